"""Whether a position can be won, and how. The solver sees the face-down cards.

What is exported here is public; the modules behind it are internal.
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from solitaire_qt.engine import Move
from solitaire_qt.engine.steps import Steps

__all__ = ["Solution", "Verdict", "solve"]


class Verdict(StrEnum):
    WINNABLE = auto()
    UNWINNABLE = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...]  # every move of a win, stock and foundation moves too; else none
    nodes: int  # how many positions were examined
    steps: Steps = field(default=(), compare=False, repr=False)  # internal: the moves as replayed


if TYPE_CHECKING:
    from solitaire_qt.solver.solving import solve
else:

    def __getattr__(name: str) -> object:
        """Load the search on first use, since the window needs only the verdicts."""
        if name != "solve":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from solitaire_qt.solver.solving import solve

        return solve

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
