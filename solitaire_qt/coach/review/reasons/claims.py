"""The sentences from which a reason is made, and the kinds of mistake.

A reason is a few *claims*. Each is about the table alone, so that `checking` can test it on the
table after any move.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from solitaire_qt.coach.wording import Sentence, Voice
from solitaire_qt.engine.cards import Card


class Kind(StrEnum):
    """The sort of a mistake. The values are stored."""

    CELL = auto()
    UP = auto()
    BURIED = auto()
    COLUMN = auto()
    STOCK = auto()
    SHIFT = auto()
    TWIN = auto()
    ROW = auto()
    SUITS = auto()
    OTHER = auto()


class Point(Sentence):
    """What a claim says. {card} is in the way or out of play, and {other} suffers for it."""

    # A card has been passed over.
    PASSED_DUE = "{card} is the next of its suit to go up, but is now covered in the waste."
    PASSED_FOR_RESERVE = "Covered in the waste, {card} cannot hold the reserve's {other}."
    PASSED_RUNG = (
        "{card} is now covered in the waste, and building down from it leads to a place for the "
        "reserve's {other}."
    )
    PASSED_HOLDER = "Covered in the waste, {card} cannot hold {other}."
    PASSED_PLACE = "{card} fits on {holder}, but is now covered in the waste."
    PASSED_BLIND = "{card} is now covered in the waste, before a new card could give it a place."
    PASSED = "{card} is now covered in the waste."
    LAST_PASS = "No redeal is left to bring {card} back."
    REDEALT_DUE = "{card} could have gone up, but the redeal has put it at the end of the stock."
    REDEALT_PLACE = "{card} fits on {holder}, but the redeal has put it at the end of the stock."
    REDEALT = "The redeal has put {card} at the end of the stock."
    OUT_OF_STEP = "{other} no longer shows, however far the stock is turned."

    # A card has left the columns.
    UP_FOR_RESERVE = "{card} is up, so it cannot hold the reserve's {other}."
    UP_RUNG = "{card} is up, so you cannot build down from it to a place for the reserve's {other}."
    UP_LAST_HOLDER = "With {card} up, no card is left to hold {other}."
    UP_ONE_HOLDER = "With {card} up, only {holder} is left to hold {other}."
    UP_HOLDER = "{card} is up, so it cannot hold {other}."
    UP_ON_WANTED = "{card} now covers {other} on the foundation, so {other} cannot be taken back."
    UP_UNSEEN = "{card} is up, and a card that fits on it is still hidden."
    IN_CELL = "In a cell, {card} cannot hold {other}."
    HOLDS_CELL = "{card} takes up a cell, and no column ends in a card that it fits on."

    # A card has been put in the way.
    TOOK_RESERVE_PLACE = "{card} now lies on {holder}, where the reserve's {other} could have gone."
    TOOK_PLACE = "{card} now lies on {holder}, where {other} could have gone."
    TOOK_HIDDEN_PLACE = (
        "{card} now lies on {holder}, and another card that fits there is still hidden."
    )
    TOOK_COLUMN = "{card} fills the last empty column, so none is left for {other}."
    COVERS_OWN_SUIT = "{card} is now in the way of {other}, which must go up before it."
    COVERS_DUE = "{card} is now in the way of {other}, the next of its suit to go up."
    COVERS_SOONER = "{card} is now in the way of {other}, which is closer to going up."
    COVERS_LONE = "While {card} lies on it, {other} cannot go up and bring out a reserve card."
    COVERS_MOVER = "{other} fits on {holder}, but cannot go there with {card} on it."
    COVERS_HOLDER = "{card} is now in the way of {holder}, which could hold {other}."
    MIXED_SUITS = "{card} is of another suit, so {other} under it can no longer be moved."
    ROW_ON_PLACE = "The new row has covered {holder}, where {other} could have gone."
    ROW_ON_MOVER = "The new row has covered {other} before it could go on {holder}."

    # What follows, as a search of every way to play on has shown.
    BURIED_FOR_GOOD = "Whatever you play now, {other} stays buried: {card} can never get off it."
    RESERVE_FOR_GOOD = "Whatever you play now, {other} can never leave the reserve."
    RESERVE_THIS_PASS = "Whatever you play now, {other} cannot leave the reserve in this pass."
    RESERVE_NEXT_PASS = (
        "Whatever you play now, {other} cannot leave the reserve in this pass or the next."
    )
    STOCK_FOR_GOOD = "Whatever you play now, {other} can never be brought into play."
    NO_PLACE_FOR_GOOD = "No card that {card} fits on ever comes free."
    NO_CELL_FOR_GOOD = "No cell ever comes free again."
    OUT_OF_REACH = "Freeing {other} now takes more than {count} moves."


@dataclass(frozen=True)
class Claim:
    """One sentence of a reason. The fields are stored."""

    point: Point
    card: Card = 0
    other: Card = 0
    holder: Card = 0
    count: int = 0

    @property
    def named(self) -> frozenset[Card]:
        """The cards that its sentence names."""
        fields = {"{card}": self.card, "{other}": self.other, "{holder}": self.holder}
        return frozenset(card for field, card in fields.items() if field in self.point.text)

    def text(self, voice: Voice) -> str:
        card, other, holder = map(voice.name, (self.card, self.other, self.holder))
        return voice.tr(self.point.text, card=card, other=other, holder=holder, count=self.count)


def reason_text(reason: Iterable[Claim], voice: Voice) -> str:
    return " ".join(claim.text(voice) for claim in reason)
