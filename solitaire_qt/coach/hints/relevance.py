"""Whether a purpose is to the point on the table as it stands, and not only later in the line."""

from solitaire_qt.coach.advice import Purpose
from solitaire_qt.coach.places import can_go_up, has_place
from solitaire_qt.engine.cards import Card, face_of
from solitaire_qt.engine.steps import Step


def is_to_the_point(step: Step, purpose: Purpose, card: Card | None, other: Card) -> bool:
    before, after = step.before, step.after
    match purpose:
        case Purpose.MAKES_PLACE | Purpose.PLACE_FOR_RESERVE | Purpose.BUILDS_TO_RESERVE:
            return not has_place(before, other)
        case Purpose.FREES_AS_PLACE | Purpose.DIGS_FOR_PLACE if card is not None:
            return not has_place(after.with_piles({step.move.source: []}), card)
        case Purpose.FREES_FOR_FOUNDATION | Purpose.DIGS_FOR_FOUNDATION:
            return can_go_up(after, other)
        case Purpose.EMPTIES_COLUMN_FOR:
            is_ambiguous = face_of(other) in (face_of(step.card), face_of(step.onto or step.card))
            return not (before.empty_columns or is_ambiguous)
        case Purpose.DIGS_FOR_SPACE:
            return after.empty_columns >= before.empty_columns
    return True
