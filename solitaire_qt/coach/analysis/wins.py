"""The wins found after the moves of one position, shared among those moves.

Each move has a search of its own, and the lengths of such wins differ by luck. Left at that, a move
that only has to be taken back could seem quicker than the move that the win really starts with.
"""

from collections.abc import Sequence

from solitaire_qt.coach.restating import moves_of, replay
from solitaire_qt.engine import Move, Position, legal_moves, play
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.steps import Step, trace

Line = tuple[Move, ...]


class SharedWins:
    """The shortest known win from each position that any of the wins passes through."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        self._start = steps[0].before
        self._from: dict[Position, Line] = {}

    def after(self, step: Step) -> Line | None:
        return self._from.get(step.after)

    def add(self, win: Sequence[Move]) -> None:
        """Take a win from the start. If it is the shortest yet, try it after every other move."""
        best = self._from.get(self._start)
        self._note(self._start, win)
        if best is None or len(self._from[self._start]) < len(best):
            self._lend_best()

    def _note(self, position: Position, win: Sequence[Move]) -> None:
        """Work back from the end, so that the win takes any shorter way on that is known."""
        steps = tuple(trace(position, win))
        rest = self._from.setdefault(steps[-1].after, ())
        for step in reversed(steps):
            known = self._from.get(step.before)
            rest = (step.move, *rest) if known is None or len(known) > len(rest) + 1 else known
            self._from[step.before] = rest

    def _lend_best(self) -> None:
        best = tuple(trace(self._start, self._from[self._start]))
        for step in self._steps:
            # The same cards can often be played after another move, or that move can be taken back.
            moves, blocked = replay(step.after, best)
            if blocked is None and play_all(step.after, moves).is_won:
                self._note(self._start, (step.move, *moves))
            for back in legal_moves(step.after):
                if play(step.after, back) == self._start:
                    self._note(step.after, (back, *moves_of(best)))
        if len(self._from[self._start]) < len(best):
            self._lend_best()
