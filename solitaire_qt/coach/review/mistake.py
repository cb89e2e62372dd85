"""What there is to learn from a mistake: its kind, its reason and the better line."""

from collections.abc import Sequence
from itertools import takewhile

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.hints.following import hints_along
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.findings import Mistake
from solitaire_qt.coach.review.reasons.choosing import find_reason
from solitaire_qt.coach.review.reasons.short_line import short_win, winning_moves
from solitaire_qt.engine.action import Action
from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.piles import STOCK_MOVE, Move
from solitaire_qt.engine.steps import trace
from solitaire_qt.solver.budget import Cancel, never


def explain_loss(
    action: Action, win: Sequence[Move], *, automatic: bool, cancel: Cancel = never
) -> tuple[Mistake, tuple[Move, ...]]:
    """Why an action that is proved to lose is worse than `win`, and the win to show in its place.

    Every card must have been seen before the action.
    """
    position, played = action.before, action.moves
    view = View(position, frozenset())
    win, goal = short_win(position, win, find_reason(view, played, win)[1], cancel)
    better = hints_along(position, win, automatic=automatic, cancel=cancel)[0]
    own = tuple(takewhile(lambda move: move == STOCK_MOVE, played)) or played[:1]
    # The proof is of the whole action. It holds for the player's part if the rest was safe.
    if played not in (own, moves_of(action_steps(position, own, automatic=True))):
        return Mistake(better, goal=goal), win
    also_good = [move for move in winning_moves(position, cancel) if move != played[0]]
    return Mistake(better, *find_reason(view, played, win, also_good), goal), win


def explain(view: View, played: Sequence[Move], better: Sequence[Move]) -> Mistake:
    """Why `played` is worse than `better`, in words that hold however the unseen cards lie."""
    line = tuple(trace(view.position, better))
    return Mistake(first_hint(line), *find_reason(view, played, better))
