"""Hints that do not peek: they follow a plan made from the seen cards alone."""

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.fair.blind_play import blind_hint
from solitaire_qt.coach.fair.guess import rule_of_thumb
from solitaire_qt.coach.fair.scoring import is_scouting, progress
from solitaire_qt.coach.fair.voting import plan_for
from solitaire_qt.coach.hints.hint import Hint
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.restating import stock_turns
from solitaire_qt.engine.assist.automatic import action_steps, automatic_moves
from solitaire_qt.engine.game import Game
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.solver.budget import Cancel, never
from solitaire_qt.solver.piles.choice import is_kept_in_piles


def fair_hint(game: Game, *, automatic: bool, cancel: Cancel = never) -> Hint | None:
    """The best guess on the cards seen. None if nothing useful is left, and on `cancel`.

    A look through the stock that costs nothing comes first. If it costs a redeal, the rule of
    thumb decides during it: so much is unseen that votes are slow and say little.
    """
    if is_kept_in_piles(game.rules):
        return blind_hint(game, cancel)
    view = View.of(game.position, game.seen)
    if _is_look_free(view) and not automatic_moves(view.position):
        return first_hint(view.until_news(stock_turns(view.position)))
    hint = None if is_scouting(view) else _planned_hint(game, view, automatic, cancel)
    if cancel():
        return None
    return hint or rule_of_thumb(game, automatic=automatic)


def _is_look_free(view: View) -> bool:
    """Whether the stock has unseen cards, and can be turned right round at no cost."""
    position = view.position
    is_in_step = len(position.cards(WASTE)) % (position.rules.draw or 1) == 0
    has_unseen = not view.unseen.isdisjoint(position.cards(STOCK))
    return has_unseen and position.redeals_left is None and is_in_step and position.base is not None


def _planned_hint(game: Game, now: View, automatic: bool, cancel: Cancel) -> Hint | None:
    """A new vote at every move would be slow, and could send a card to and fro.

    So the hint comes from the plan made when the last new card showed; if the player has left
    that, from the one made at the last progress; and only then from a new one.
    """
    news = _last_news(game)
    indices = range(news, game.cursor + 1)
    furthest = max(indices, key=lambda index: progress(game.position_at(index)))
    for start in (news, furthest):
        plan = plan_for(_view_at(game, start), cancel)
        # Taking the last visit to a position cuts out any circle in the plan.
        visits = {step.before: index for index, step in enumerate(plan)}
        if now.position in visits:
            return first_hint(plan[visits[now.position] :])
    if not plan or not (plan := plan_for(now, cancel)):
        return None
    hint = first_hint(plan)
    reached = now.until_news(action_steps(now.position, hint.moves, automatic=automatic))[-1].after
    leads_back = any(_view_at(game, index).position == reached for index in indices)
    return None if leads_back else hint


def _view_at(game: Game, index: int) -> View:
    return View.of(game.position_at(index), game.seen)


def _last_news(game: Game) -> int:
    """Where in the history the last of the cards shown so far came to light."""
    hidden, news = game.start.hidden_cards(), 0
    for index in range(1, game.cursor + 1):
        if not hidden:
            break
        if not hidden <= (still_hidden := game.position_at(index).hidden_cards()):
            hidden, news = hidden & still_hidden, index
    return news
