"""Counts the time that a round is really being played."""

import time
from collections.abc import Callable

from solitaire_qt.play.round import Round

# The clock is read every second, so a much longer gap means that the computer was asleep.
_LONGEST_GAP = 5


def now_ms() -> int:
    """Since 1970, UTC."""
    return time.time_ns() // 1_000_000


class Clock:
    """It runs from the first move, while the table shows and the game is not over."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._timed: Round | None = None
        self._since = 0.0

    @property
    def is_running(self) -> bool:
        return self._timed is not None

    def watch(self, showing: Round | None) -> None:
        """Bring the time up to now, and go on with the round that is showing, if any."""
        now = self._now()
        if self._timed:
            self._timed.seconds += min(now - self._since, _LONGEST_GAP)
        self._timed = showing if showing and _is_under_way(showing) else None
        self._since = now


def _is_under_way(round_: Round) -> bool:
    has_begun = round_.has_moved or bool(round_.shown_steps)
    return has_begun and not (round_.has_won or round_.game.position.is_won)
