"""The sentences from which a reason is made, and the kinds of mistake."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from solitaire_qt.coach.wording import Sentence, Voice
from solitaire_qt.engine.cards import Card


class Cause(Sentence):
    """One thing that is true of a losing move, or of the table after it."""

    # What the move did.
    STILL_NEEDED = "{card} went up while {other} still needed it."
    UP_TOO_EARLY = "{card} went up, and can no longer hold {other}."
    WRONG_BASE = "{card} set the base rank, but the winning line sets it with {other}."
    TURNED_TOO_SOON = "{card} had to be played before the stock was turned."
    WASTED_REDEAL = "The redeal came too soon: {card} had to be played first."
    PASSED_OVER = "{card} was passed over."
    SHIFTED_STOCK = (
        "Taking {card} from the waste changed what later passes show: "
        "{other} no longer comes when the winning line needs it."
    )
    OUT_OF_STEP = (
        "With {card} gone from the waste, {other} no longer shows, however far the stock is turned."
    )
    STAYS_UP = "{card} went up, so {other} can no longer come down."
    LEFT_COLUMN = "In a cell, {card} can no longer hold {other}."
    BURIED = "{card} now covers {other}."
    BURIED_OWN_SUIT = "{card} now covers {other}, which must go up before it."
    TOOK_PLACE = "{card} took the place that {other} needed."
    TOOK_TWINS_PLACE = "{card} took the place that another {other} needed."
    WRONG_TWIN_HOLDER = "{card} belonged on another {other}."
    WRONG_HOLDER = "{card} belonged on {other}, not on {cards}."
    TOOK_CELL = "The winning line needs that cell to move {other}."
    TOOK_COLUMN = "The winning line needs that column to move {other}."
    DEALT_OVER_JOIN = "The new row came too soon: it parted {card} from {other}, of its own suit."
    DEALT_TOO_SOON = "The new row came too soon: {card} can no longer go on {other}."
    DEALT_OVER_SPACE = "The new row came too soon: {card} can no longer go to an empty column."
    DEALT_OVER_PLACE = "The new row came too soon: it covered {other}, the place for {card}."
    DEALT_OVER_CARD = "The new row came too soon: {card} cannot move without taking {other} along."
    ROW_FALLS = "The next row will now fall on {card}, instead of on {other}."
    KNOTTED = "{card} can no longer go on {other}: they are now in one column."
    MIXED_SUITS = "{card} is of another suit, so the run from {other} under it cannot move."

    # What is stuck.
    NO_CELL = "With no free cell, there is nowhere to put {cards}, so {card} stays buried."
    NO_COLUMN = "With no empty column, there is nowhere to put {cards}, so {card} stays buried."
    SHORT_OF_ROOM = (
        "{card} lies under {cards}, which fit on no free card, and only {count} can be put aside."
    )
    STUCK_ON = "{card} has nowhere to go, so {other} stays buried."
    STUCK_ON_HIDDEN = "{card} has nowhere to go, so the card under it stays face down."
    STUCK_IN_RESERVE = "{card} has nowhere to go, and blocks the reserve."
    STUCK_IN_CELL = "{card} has nowhere to go, so its cell stays full."
    STUCK_IN_COLUMN = "{card} has nowhere to go, so its column cannot be emptied."
    NO_PLACE = "No column can take {card} now."
    LAST_PASS = "No redeal is left to bring {card} back."

    # What it waits for, and why it matters.
    WAITS_FOR = "{card} waits for a place on {cards}."
    NO_HOLDER = "Every card that could hold {card} has gone up."
    LEAVES_ONLY_FOR = "The only other place for {card} is on {cards}."
    CANNOT_LEAVE = "No other card is left to hold {card}."
    NEXT_UP = "{card} is the next of its suit to go up."
    SOON_UP = "{card} goes up right after {other}."
    PLACE_FOR = "{card} is the place that {other} waits for."
    WOULD_HOLD = "In a column, {card} would have been a place for {other}."
    WOULD_REACH_RESERVE = "Building down from {card} leads to a place for {other} from the reserve."
    HAD_PLACE = "There was a place for {card} on {other}."
    WOULD_FREE = "Moving {card} would have freed {other}."
    WOULD_EMPTY = "Moving {card} would have emptied its column."
    WOULD_EMPTY_FOR = "Moving {card} would have emptied its column for {other}."
    WOULD_REFILL = "Moving {card} would have brought out the next reserve card."
    LINE_BREAKS = "The winning line puts {card} on {other}, and this move gets in its way."
    DUG_OUT = "The winning line digs {card} out from under {cards}."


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


class Joint(StrEnum):
    AND = "{first} and {last}"
    OR = "{first} or {last}"


@dataclass(frozen=True)
class Fact:
    cause: Cause
    card: Card
    other: Card = 0
    cards: tuple[Card, ...] = ()
    room: int = 0

    @property
    def named(self) -> tuple[Card, ...]:
        """The cards that its sentence names."""
        fields = {"{card}": (self.card,), "{other}": (self.other,), "{cards}": self.cards}
        return sum((cards for field, cards in fields.items() if field in self.cause.text), ())


def facts_text(facts: Sequence[Fact], voice: Voice) -> str:
    return " ".join(_fact_text(fact, voice) for fact in facts)


def _fact_text(fact: Fact, voice: Voice) -> str:
    *names, last = [*map(voice.name, fact.cards)] or [""]
    joint = Joint.OR if fact.cause in (Cause.WAITS_FOR, Cause.LEAVES_ONLY_FOR) else Joint.AND
    cards = voice.tr(joint, first=", ".join(names), last=last) if names else last
    card, other = voice.name(fact.card), voice.name(fact.other)
    return voice.tr(fact.cause.text, card=card, other=other, cards=cards, count=fact.room)
