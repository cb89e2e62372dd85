"""Chooses the fastest model that covers a game's rules."""

from solitaire_qt.engine import Position, Rules
from solitaire_qt.engine.rules import Runs, Together
from solitaire_qt.solver.models.columns import ColumnsModel
from solitaire_qt.solver.models.dealt import DealtCards
from solitaire_qt.solver.models.general import GeneralModel
from solitaire_qt.solver.models.peers import PeersModel
from solitaire_qt.solver.models.table import key_can_hold
from solitaire_qt.solver.piles.choice import is_kept_in_piles, piles_model
from solitaire_qt.solver.rating.open_cards import OpenRating
from solitaire_qt.solver.rating.stock import StockRating
from solitaire_qt.solver.search.model import Model

_OPEN_BREADTH = 5  # a broad first pass finds a short win
_OPEN_DIVE = -150  # where that fails, the other queues prefer long lines


def model_for(
    start: Position, base: int, *, exact: bool = False, narrow: bool = False, spare_cells: int = 0
) -> Model:
    """A model of `start` and of every position that follows from it.

    An `exact` model tells peers apart. A `narrow` one, where the game has one, leaves out the
    moves that seldom help. With `spare_cells`, that many cells are never used.
    """
    if is_kept_in_piles(start.rules):
        return piles_model(start.rules, narrow=narrow)
    if not is_kept_in_sets(start.rules):
        return GeneralModel(start.rules)
    rules, dealt = start.rules, DealtCards(start, base)
    if not exact and can_merge_peers(rules):
        return PeersModel(dealt, StockRating(dealt, merges_peers=True))
    cells = rules.cells - spare_cells
    if rules.draw:
        return ColumnsModel(dealt, StockRating(dealt, merges_peers=False), cells)
    model = ColumnsModel(dealt, OpenRating(dealt, cells), cells)
    model.breadth, model.other_depth_cost = _OPEN_BREADTH, _OPEN_DIVE
    return model


def is_kept_in_sets(rules: Rules) -> bool:
    """Whether the one-deck models, which hold a position as sets of cards, cover these rules."""
    is_one_deck = (rules.decks, rules.suits) == (1, 4)
    is_plain = rules.together is Together.RUN and not (rules.whole_suits or rules.deals_to)
    return is_one_deck and is_plain and key_can_hold(rules)


def can_merge_peers(rules: Rules) -> bool:
    """Whether a run can always pass between peers, so that it does not matter which it lies on."""
    is_free = rules.runs is Runs.ANY and is_kept_in_sets(rules)
    return is_free and not rules.cells and not (rules.comes_down and rules.reserve)
