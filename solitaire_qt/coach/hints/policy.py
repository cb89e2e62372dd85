"""Decides which hint to give. The window, `hint` and `autoplay` all get their hints here."""

from collections.abc import Iterator, Sequence

from solitaire_qt.coach.effort import QUICK_WORK, USUAL_WORK
from solitaire_qt.coach.fair.guess import rule_of_thumb
from solitaire_qt.coach.fair.hint import fair_hint
from solitaire_qt.coach.hints.following import hints_by_position, hints_to_win, steps_of
from solitaire_qt.coach.hints.hint import Hint, HintReply, Remark
from solitaire_qt.engine import Game, Move, Position
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel, never
from solitaire_qt.solver.solving import Solver


class HintPolicy:
    """The hints for one game.

    It keeps to a win once it has found one, because hints that each came from a new search
    could send a card to and fro for ever.
    """

    def __init__(self, solver: Solver, *, automatic: bool) -> None:
        self._solver = solver
        self._automatic = automatic  # whether safe cards go up by themselves
        self._planned: dict[Position, Hint] = {}

    def hint(
        self,
        game: Game,
        *,
        peeks: bool,
        verdict: Verdict | None = None,
        win: Sequence[Move] = (),
        cancel: Cancel = never,
    ) -> HintReply:
        """The hint for the game's position. Pass a `verdict` or a `win` that is already known."""
        if not (peeks or game.rules.is_open):
            hint = fair_hint(game, automatic=self._automatic, cancel=cancel)
            return HintReply(hint, (Remark.FAIR if hint else Remark.NO_MOVE,))

        position = game.position
        new_win: tuple[Move, ...] = ()
        if position not in self._planned and verdict in (None, Verdict.WINNABLE):
            # A known win may have the player's detours in it, so look briefly for a better one.
            verdict, new_win = self._plan(position, QUICK_WORK if win else USUAL_WORK, win, cancel)
        peek = () if game.rules.is_open else (Remark.PEEKS,)
        if hint := self._planned.get(position):
            return HintReply(hint, peek, Verdict.WINNABLE, new_win)

        is_lost = verdict is Verdict.UNWINNABLE
        hint = rule_of_thumb(game, automatic=self._automatic)
        remarks = (*peek, Remark.LOST) if is_lost else (Remark.UNDECIDED,)
        verdict = Verdict.UNWINNABLE if is_lost else Verdict.UNKNOWN
        return HintReply(hint, remarks if hint else (Remark.NO_MOVE,), verdict)

    def recall(self, game: Game) -> None:
        """Find again the win that the game has been following, for a process that is new to it."""
        for step in _milestones(game.cursor):
            if game.position in self._planned:
                return
            if self._plan(game.position_at(step), QUICK_WORK, (), never)[0] is Verdict.UNWINNABLE:
                return

    def _plan(
        self, position: Position, work: int, known_win: Sequence[Move], cancel: Cancel
    ) -> tuple[Verdict, tuple[Move, ...]]:
        """Search for a win and remember its hints. Returns the verdict, and the hints' moves."""
        solution = self._solver.solve(position, nodes=work, cancel=cancel)
        if not (win := solution.moves or known_win):
            return solution.verdict, ()
        hints = hints_to_win(position, win, automatic=self._automatic, cancel=cancel)
        if cancel():
            return Verdict.UNKNOWN, ()
        # Where the new line crosses an old one it replaces it, so hints never go in circles.
        self._planned |= hints_by_position(position, hints, automatic=self._automatic)
        steps = [
            step for each in steps_of(position, hints, automatic=self._automatic) for step in each
        ]
        is_whole = bool(steps) and steps[-1].after.is_won
        return Verdict.WINNABLE, tuple(step.move for step in steps) if is_whole else tuple(win)


def play_by_hints(start: Position, cancel: Cancel = never) -> Game:
    """Play with no peeking and no undo, until the game is won or the hints run out."""
    game, policy = Game(start), HintPolicy(Solver(start), automatic=True)
    visited = set()
    while not game.position.is_won and (visit := (game.position, len(game.seen))) not in visited:
        visited.add(visit)
        if (hint := policy.hint(game, peeks=False, cancel=cancel).hint) is None or cancel():
            break
        game.act(hint.moves, automatic=True)
    return game


def _milestones(step: int) -> Iterator[int]:
    """A few earlier steps that change ever more rarely: for 45 they are 0, 32, 40 and 44."""
    for bit in reversed(range(step.bit_length())):
        if step >> bit & 1:
            yield step >> (bit + 1) << (bit + 1)
