"""How much a search may spend."""

import math
import time
from collections.abc import Callable
from typing import TypeAlias

from solitaire_qt.solver.build import IS_COMPILED

Cancel: TypeAlias = Callable[[], bool]  # asked now and then whether to give up

_POSITIONS_A_SECOND = 400_000 if IS_COMPILED else 2_000
_OVERHEAD_MB = 30  # the interpreter, the program and the queues


def never() -> bool:
    return False


def positions_in(seconds: float) -> int:
    """About how many positions this build examines in that time.

    A budget in positions, unlike one in seconds, gives the same answer on a busy machine.
    """
    return round(seconds * _POSITIONS_A_SECOND)


def bytes_in(memory_mb: int) -> int:
    """How many bytes a process of that size has left for positions."""
    return max(memory_mb - _OVERHEAD_MB, 1) * 1_000_000


class Budget:
    """A limit in seconds and in positions, and a count of the positions spent."""

    def __init__(self, seconds: float | None, nodes: int | None, cancel: Cancel) -> None:
        if seconds is not None and math.isnan(seconds):
            raise ValueError("seconds must be a number, or None for no limit")
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds
        self._nodes = nodes
        self._cancel = cancel
        self._was_cancelled = False
        self.nodes_spent = 0

    def allowance(self, wanted: int) -> int:
        """How many of the `wanted` positions may be examined now."""
        if self.is_out_of_time():
            return 0
        if self._nodes is None:
            return wanted
        return max(min(wanted, self._nodes - self.nodes_spent), 0)

    def is_out_of_time(self) -> bool:
        """Whether the deadline has passed, or the work was cancelled."""
        if not self._was_cancelled:
            self._was_cancelled = self._cancel()
        return self._was_cancelled or time.monotonic() >= self._deadline
