"""Which of these models suits a game, chosen from the rules' data."""

from solitaire_qt.engine import Rules
from solitaire_qt.engine.rules import Base, Build, Runs, Spaces, Together
from solitaire_qt.solver.piles.knots import OneHolderModel, TwoHoldersModel
from solitaire_qt.solver.piles.model import PilesModel
from solitaire_qt.solver.piles.moves import RunsByRoomModel, SuitRunsModel
from solitaire_qt.solver.piles.ratings import BuriedCardsRating, SuitRunsRating
from solitaire_qt.solver.piles.waste_rating import WasteRating


def is_kept_in_piles(rules: Rules) -> bool:
    """Whether the rules go beyond what the models of one deck know."""
    is_one_deck = (rules.decks, rules.suits) == (1, 4)
    is_plain = rules.together is Together.RUN and not (rules.whole_suits or rules.deals_to)
    return not (is_one_deck and is_plain)


def piles_model(rules: Rules, *, narrow: bool, blind: bool = False) -> PilesModel:
    """Rules that no model has are refused, since a model of other rules would tell lies.

    A `blind` model rates positions for a player who does not see every card.
    """
    folder = "blind" if blind else "piles"
    has_extras = rules.cells or rules.reserve or rules.wraps or rules.comes_down
    has_own_foundations = rules.whole_suits or rules.suits == 4
    has_no_twins = len(rules.deck) == 13 * rules.suits
    if rules.base is Base.ACE and has_own_foundations and not has_extras:
        match rules.together, rules.build, rules.runs, rules.spaces, rules.draw, rules.whole_suits:
            case Together.SUIT_RUN, Build.ANY, Runs.ANY, Spaces.ANY, 0, True:
                is_hardest = rules.suits == 4 and rules.deals_to and not blind
                family = "piles/four_suits_dealt" if is_hardest else f"{folder}/suit_runs"
                return SuitRunsModel(rules, SuitRunsRating(family, rules), narrow=narrow)
            case Together.RUN, Build.SUIT, Runs.BY_ROOM, Spaces.ANY, 1, False:
                return RunsByRoomModel(rules, WasteRating(f"{folder}/waste", rules), narrow=narrow)
            case Together.FACE_UP, Build.ALTERNATE, Runs.ANY, _, 0, False if has_no_twins:
                return TwoHoldersModel(rules, BuriedCardsRating("piles/face_up", rules))
            case Together.FACE_UP, Build.SUIT, Runs.ANY, Spaces.KINGS, 0, True if has_no_twins:
                return OneHolderModel(rules, BuriedCardsRating("piles/one_holder", rules))
    raise ValueError(f"the solver has no model of {rules.game}")
