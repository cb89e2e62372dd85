"""Fair hints where too much is unseen for a vote: Spider, Scorpion, Yukon and Forty Thieves."""

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.fair.plans import Plans
from solitaire_qt.coach.hints.hint import Hint
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.engine.game import Game
from solitaire_qt.engine.steps import Steps, trace
from solitaire_qt.solver import solve
from solitaire_qt.solver.budget import Cancel, never, positions_in
from solitaire_qt.solver.piles.blind import blind_line

LOOK_AHEAD = 800  # positions; more wins no more games
WORK_WHEN_CERTAIN = max(positions_in(0.2), 10_000)


def blind_hint(game: Game, cancel: Cancel = never) -> Hint | None:
    """A new plan at every move could send a card to and fro.

    So a plan is made when a card shows, and again only where the player has left it.
    """
    plan: Steps = ()
    for index in range(_last_showing(game), game.cursor + 1):
        view = View.of(game.position_at(index), game.seen)
        plan = _rest_of(plan, view) or _plan_for(view, cancel)
        if not plan:
            plan = _plan_for(View.of(game.position, game.seen), cancel)
            break
    return first_hint(plan) if plan else None


def _last_showing(game: Game) -> int:
    """Where in the history the hidden cards became those that they are now."""
    hidden, index = game.position.hidden_cards(), game.cursor
    while index and game.position_at(index - 1).hidden_cards() == hidden:
        index -= 1
    return index


def _rest_of(plan: Steps, view: View) -> Steps:
    return next((plan[at:] for at, step in enumerate(plan) if step.before == view.position), ())


@Plans
def _plan_for(view: View, cancel: Cancel) -> Steps:
    """The steps to the next unseen card, or to the win."""
    if view.is_certain:
        moves = solve(view.position, seconds=None, nodes=WORK_WHEN_CERTAIN, cancel=cancel).moves
    else:
        moves = blind_line(view.position, view.unseen, LOOK_AHEAD)
    steps: Steps = ()
    for step in trace(view.position, moves):
        steps += (step,)
        if not view.unseen <= step.after.hidden_cards():
            break
    return steps
