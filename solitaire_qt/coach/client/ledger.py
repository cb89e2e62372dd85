"""What is known about the positions of one game, so that nothing is searched for twice."""

from collections.abc import Sequence

from solitaire_qt.coach.advice import Hint
from solitaire_qt.coach.effort import RECENT
from solitaire_qt.coach.hints.placing import hints_by_position, steps_of
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.engine import Game, Move, Position
from solitaire_qt.engine.game import LONGEST_GAME
from solitaire_qt.engine.steps import Step, trace
from solitaire_qt.solver import Verdict


class Ledger:
    """Facts are filed under their position, so a late answer can never land on the wrong one."""

    def __init__(self) -> None:
        # A position is winnable only by a step to one that was known to be: each has its win.
        self._winning_steps: dict[Position, Step] = {}
        self._lost: set[Position] = set()
        self._hints: dict[bool, dict[Position, Hint]] = {False: {}, True: {}}

    @property
    def has_loss(self) -> bool:
        return bool(self._lost)

    def note_win(self, position: Position, moves: Sequence[Move]) -> None:
        self._note_steps(tuple(trace(position, moves)))

    def note_loss(self, position: Position) -> None:
        self._lost.add(position)

    def note_hints(self, position: Position, hints: Sequence[Hint], *, automatic: bool) -> None:
        """A new line replaces older hints where it crosses them, so hints never go in circles."""
        self._hints[automatic] |= hints_by_position(position, hints, automatic=automatic)
        actions = steps_of(position, hints, automatic=automatic)
        self._note_steps([step for steps in actions for step in steps])

    def spread(self, game: Game) -> None:
        """A position before a winnable one is winnable; one after a lost one is lost."""
        actions = game.actions
        if len(actions) > LONGEST_GAME:
            actions = actions[max(game.cursor - RECENT, 0) : game.cursor + RECENT]
        for action in reversed(actions):
            if self._is_winnable(action.after) and not self._is_winnable(action.before):
                self.note_win(action.before, action.moves)
        for action in actions:
            if action.before in self._lost:
                self._lost.add(action.after)

    def verdict(self, position: Position) -> Verdict | None:
        if self._is_winnable(position):
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if position in self._lost else None

    def hint(self, position: Position, *, automatic: bool) -> Hint | None:
        return self._hints[automatic].get(position)

    def win(self, position: Position) -> tuple[Move, ...]:
        """Every move from `position` to the win, or none if no way is known."""
        moves = []
        while not position.is_won and (step := self._winning_steps.get(position)):
            moves.append(step.move)
            position = step.after
        return tuple(moves)

    def findings(self, game: Game, last_step: int) -> Findings:
        self.spread(game)
        positions = [game.position_at(step) for step in range(last_step + 1)]
        winnable = [step for step, each in enumerate(positions) if self._is_winnable(each)]
        lost = next((step for step, each in enumerate(positions) if each in self._lost), None)
        if not winnable:
            return Findings(last_step, first_lost=lost)
        return Findings(last_step, winnable[-1], self.win(positions[winnable[-1]]), lost)

    def _is_winnable(self, position: Position) -> bool:
        return position in self._winning_steps or position.is_won

    def _note_steps(self, steps: Sequence[Step]) -> None:
        for step in reversed(steps):
            if self._is_winnable(step.after):
                self._winning_steps.setdefault(step.before, step)
