"""Whether a position can be won, and how. The solver sees the face-down cards.

What is exported here is public; the modules behind it are internal.
"""

from typing import TYPE_CHECKING

from solitaire_qt.solver.solution import Solution, Verdict

__all__ = ["Solution", "Verdict", "solve"]

if TYPE_CHECKING:
    from solitaire_qt.solver.solving import solve
else:

    def __getattr__(name: str) -> object:
        """The window needs only the verdicts, so the search is loaded on first use."""
        if name != "solve":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from solitaire_qt.solver.solving import solve

        return solve

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
