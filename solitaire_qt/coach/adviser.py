"""The window's hints without a window: one for a record, or a whole game of them."""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire_qt.coach.advice import Hint
from solitaire_qt.coach.effort import QUICK_WORK, USUAL_WORK
from solitaire_qt.coach.fair.guess import rule_of_thumb
from solitaire_qt.coach.fair.hint import fair_hint
from solitaire_qt.coach.hints.following import hints_to_win
from solitaire_qt.coach.hints.placing import hints_by_position
from solitaire_qt.coach.wording import Remark
from solitaire_qt.engine import Game, Position
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import Cancel, never


class Advice(NamedTuple):
    hint: Hint | None
    remarks: tuple[Remark, ...]


class Adviser:
    """Advises on one game as it goes on, and keeps to a win once it has found one."""

    def __init__(self, game: Game, *, peeks: bool, automatic: bool, cancel: Cancel = never) -> None:
        self._game = game
        self._is_fair = not (peeks or game.rules.is_open)
        self._automatic = automatic
        self._cancel = cancel
        self._planned: dict[Position, Hint] = {}
        self._is_lost = False

    def recall(self) -> None:
        """Find again the win that earlier hints came from, if the game has been following one.

        Hints that each came from a new search could send a card to and fro for ever.
        """
        for step in _milestones(self._game.cursor):
            if self._needs_search:
                self._plan(self._game.position_at(step), QUICK_WORK)

    def advise(self) -> Advice:
        game = self._game
        if self._is_fair:
            hint = fair_hint(game, automatic=self._automatic, cancel=self._cancel)
            return Advice(hint, (Remark.FAIR if hint else Remark.NO_MOVE,))
        if self._needs_search:
            self._plan(game.position, USUAL_WORK)
        peek = () if game.rules.is_open else (Remark.PEEKS,)
        if hint := self._planned.get(game.position):
            return Advice(hint, peek)
        if hint := rule_of_thumb(game, automatic=self._automatic):
            return Advice(hint, (*peek, Remark.LOST) if self._is_lost else (Remark.UNDECIDED,))
        return Advice(None, (Remark.NO_MOVE,))

    @property
    def _needs_search(self) -> bool:
        return not (self._is_fair or self._is_lost or self._game.position in self._planned)

    def _plan(self, position: Position, work: int) -> None:
        automatic, cancel = self._automatic, self._cancel
        solution = solve(position, seconds=None, nodes=work, cancel=cancel)
        self._is_lost = solution.verdict is Verdict.UNWINNABLE
        if solution.moves:
            hints = hints_to_win(position, solution.moves, automatic=automatic, cancel=cancel)
            self._planned = hints_by_position(position, hints, automatic=automatic)


def play_by_hints(start: Position, cancel: Cancel = never) -> Game:
    """With no peeking and no undo, until the game is won or the hints run out."""
    game = Game(start)
    adviser = Adviser(game, peeks=False, automatic=True, cancel=cancel)
    visited = set()
    while not game.position.is_won and (visit := (game.position, len(game.seen))) not in visited:
        visited.add(visit)
        if (hint := adviser.advise().hint) is None or cancel():
            break
        game.act(hint.moves, automatic=True)
    return game


def _milestones(step: int) -> Iterator[int]:
    """A few earlier steps that change ever more rarely: for 45 they are 0, 32, 40 and 44."""
    for bit in reversed(range(step.bit_length())):
        if step >> bit & 1:
            yield step >> (bit + 1) << (bit + 1)
