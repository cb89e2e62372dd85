"""The sorts of mistake."""

from solitaire_qt.coach.advice import Cause, Fact, Kind
from solitaire_qt.engine import PileKind
from solitaire_qt.engine.steps import Step

_KINDS = {
    Cause.STILL_NEEDED: Kind.UP,
    Cause.UP_TOO_EARLY: Kind.UP,
    Cause.STAYS_UP: Kind.UP,
    Cause.SHIFTED_STOCK: Kind.SHIFT,
    Cause.OUT_OF_STEP: Kind.SHIFT,
    Cause.TOOK_TWINS_PLACE: Kind.TWIN,
    Cause.WRONG_TWIN_HOLDER: Kind.TWIN,
    Cause.TURNED_TOO_SOON: Kind.STOCK,
    Cause.WASTED_REDEAL: Kind.STOCK,
    Cause.PASSED_OVER: Kind.STOCK,
    Cause.BURIED: Kind.BURIED,
    Cause.BURIED_OWN_SUIT: Kind.BURIED,
    Cause.KNOTTED: Kind.BURIED,
    Cause.TOOK_PLACE: Kind.TWIN,
    Cause.WRONG_HOLDER: Kind.TWIN,
    Cause.LEFT_COLUMN: Kind.CELL,
    Cause.TOOK_CELL: Kind.CELL,
    Cause.TOOK_COLUMN: Kind.COLUMN,
    Cause.MIXED_SUITS: Kind.SUITS,
}


def kind_of(wrong: Step, cause: Fact | None) -> Kind:
    """By its cause; or, with none, by where the card went."""
    if wrong.is_turn:
        return Kind.ROW if wrong.is_deal else Kind.STOCK
    if cause:
        return _KINDS.get(cause.cause, Kind.OTHER)
    if wrong.goes_up:
        return Kind.UP
    if wrong.move.target.kind is PileKind.CELL:
        return Kind.CELL
    return Kind.COLUMN if wrong.onto is None else Kind.OTHER
