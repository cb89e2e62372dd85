"""Which model suits a game, chosen from the rules' data."""

from solitaire_qt.engine import Position, Rules
from solitaire_qt.engine.rules import Runs
from solitaire_qt.solver.models.columns import ColumnsModel
from solitaire_qt.solver.models.dealt import DealtCards
from solitaire_qt.solver.models.peers import PeersModel
from solitaire_qt.solver.piles.choice import is_kept_in_piles, piles_model
from solitaire_qt.solver.rating.open_cards import OpenRating
from solitaire_qt.solver.rating.stock import StockRating
from solitaire_qt.solver.search.model import Model

_OPEN_BREADTH = 5  # a broad first pass finds a short win
_OPEN_DIVE = -150  # where that fails, the other queues prefer long lines


def model_for(
    start: Position, base: int, *, exact: bool = False, narrow: bool = False, spare_cells: int = 0
) -> Model:
    """A model of `start` and all that follows from it. An `exact` one tells peers apart.

    A `narrow` one, if the game has such, leaves out the moves that seldom help.
    """
    if is_kept_in_piles(start.rules):
        return piles_model(start.rules, narrow=narrow)
    rules, dealt = start.rules, DealtCards(start, base)
    if not exact and can_merge_peers(rules):
        return PeersModel(dealt, StockRating(dealt, merges_peers=True))
    cells = rules.cells - spare_cells
    if rules.draw:
        return ColumnsModel(dealt, StockRating(dealt, merges_peers=False), cells)
    model = ColumnsModel(dealt, OpenRating(dealt, cells), cells)
    model.breadth, model.other_depth_cost = _OPEN_BREADTH, _OPEN_DIVE
    return model


def can_merge_peers(rules: Rules) -> bool:
    is_free = rules.runs is Runs.ANY and not is_kept_in_piles(rules)
    return is_free and not rules.cells and not (rules.comes_down and rules.reserve)
