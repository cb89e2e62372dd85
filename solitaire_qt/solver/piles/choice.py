"""Chooses the pile-by-pile model that suits a game's rules."""

from solitaire_qt.engine import Rules
from solitaire_qt.engine.rules import Base, Build, Runs, Spaces, Together
from solitaire_qt.solver.piles.coding import ENDLESS
from solitaire_qt.solver.piles.knots import OneHolderModel, TwoHoldersModel
from solitaire_qt.solver.piles.model import PilesModel
from solitaire_qt.solver.piles.moves import RunsByRoomModel, SuitRunsModel
from solitaire_qt.solver.piles.ratings import BuriedCardsRating, SuitRunsRating
from solitaire_qt.solver.piles.waste_rating import WasteRating


def is_kept_in_piles(rules: Rules) -> bool:
    """Whether one of this package's models covers these rules exactly."""
    return _model_class(rules) is not None


def piles_model(rules: Rules, *, narrow: bool) -> PilesModel:
    """The model for rules that are kept in piles."""
    kind = _model_class(rules)
    if kind is SuitRunsModel:
        is_hardest = rules.suits == 4 and rules.deals_to
        family = "piles/four_suits_dealt" if is_hardest else "piles/suit_runs"
        return SuitRunsModel(rules, SuitRunsRating(family, rules), narrow=narrow)
    if kind is RunsByRoomModel:
        return RunsByRoomModel(rules, WasteRating("piles/waste", rules), narrow=narrow)
    if kind is TwoHoldersModel:
        return TwoHoldersModel(rules, BuriedCardsRating("piles/face_up", rules))
    assert kind is OneHolderModel
    return OneHolderModel(rules, BuriedCardsRating("piles/one_holder", rules))


def _model_class(rules: Rules) -> type[PilesModel] | None:
    has_extras = rules.cells or rules.reserve or rules.wraps or rules.comes_down
    has_own_foundations = rules.whole_suits or rules.suits == 4
    if has_extras or rules.base is not Base.ACE or not has_own_foundations:
        return None
    is_one_deck = (rules.decks, rules.suits) == (1, 4)
    match rules.together, rules.build, rules.runs, rules.spaces, rules.draw, rules.whole_suits:
        case Together.SUIT_RUN, Build.ANY, Runs.ANY, Spaces.ANY, 0, True:
            return SuitRunsModel
        case Together.RUN, Build.SUIT, Runs.BY_ROOM, Spaces.ANY, 1, False if rules.decks == 2:
            is_covered = (rules.redeals or 0) < ENDLESS and not any(rules.dealt_face_down)
            return RunsByRoomModel if is_covered else None
        case Together.FACE_UP, Build.ALTERNATE, Runs.ANY, _, 0, False if is_one_deck:
            return None if rules.deals_to else TwoHoldersModel
        case Together.FACE_UP, Build.SUIT, Runs.ANY, Spaces.KINGS, 0, True if is_one_deck:
            return OneHolderModel if rules.deals_to_empty else None
    return None
