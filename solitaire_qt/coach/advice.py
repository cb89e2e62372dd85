"""What the coach has to say, as plain data.

Each code's value is its English sentence, which is also the key to its translations.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.piles import Move


class Purpose(StrEnum):
    """What a move is for. "It" is the move."""

    WINS = "It wins the game."
    FINISHES = "After it, all the remaining cards can go up."
    SETS_BASE = "It sets the base rank."

    NEXT_RESERVE_CARD = "It brings out the next reserve card."
    ENDS_RESERVE = "It uses up the reserve."
    REFILLS = "It empties a column, which brings out the next reserve card."
    TURNS_UP = "It turns up a face-down card."
    FINISHES_SUIT = "It finishes a suit."

    JOINS_CLUBS = "It joins two club runs into one, from {other} down to {card}."
    JOINS_DIAMONDS = "It joins two diamond runs into one, from {other} down to {card}."
    JOINS_HEARTS = "It joins two heart runs into one, from {other} down to {card}."
    JOINS_SPADES = "It joins two spade runs into one, from {other} down to {card}."
    FREES_TO_JOIN = "It frees {other} to join {card}, of its own suit."
    DIGS_TO_JOIN = "It helps to free {other}, which can then join {card}."
    FILLS_FOR_DEAL = "It fills an empty column, so that the stock can be dealt."
    LENGTHENS_SUIT = "It makes a longer run of one suit, from {other} down to {card}."
    DEALS_LAST = "No move is left that would join a suit or turn up a card."
    DEALS_ROW = "It brings new cards into play."

    UNCOVERS = "It uncovers {other}."
    FREES = "It frees {other}."
    FREES_FOR_FOUNDATION = "It frees {other} for the foundation."
    FREES_FOR_LATER = "It frees {other}, which will soon be due on the foundation."
    FREES_TO_MOVE = "It frees {other}, which can then go on {card}."
    OPENS_PLACE = "It uncovers {other}, the only place for {card}."
    FREES_AS_PLACE = "It uncovers {other}, so that {card} can go on it."
    DIGS_FOR_FOUNDATION = "It helps to free {other} for the foundation."
    LEADS_UP = "It prepares the way for {other} to go up."
    DIGS_FOR_PLACE = "It helps to uncover {other}, so that {card} can go on it."
    DIGS_FOR_FACE_DOWN = "It helps to reach a face-down card."
    DIGS_FOR_SPACE = "It helps to empty the column that {card} leaves."

    EMPTIES_COLUMN = "It empties a column."
    EMPTIES_COLUMN_FOR = "It empties a column for {other}."
    FREES_CELL = "It frees a cell."
    FREES_CELL_FOR = "It frees a cell for {other}."
    ROOM_FOR_RUN = "It makes room to move the run that starts with {other}."

    MAKES_PLACE = "It makes a place for {other}."
    PLACE_FOR_RESERVE = "It makes a place for {other} from the reserve."
    BUILDS_TO_RESERVE = "It helps to build a place for {other} from the reserve."
    GIVES_PLACE = "It gives a place to {other}, which has none."
    KEEPS_AT_HAND = "It keeps {card} at hand until it can go up."
    SAVES_FROM_WASTE = "No redeal is left, so the next turn would bury {card} in the waste."
    SHIFTS_STOCK = "With {card} gone from the waste, the next pass will show other cards."
    INTO_PLAY = "It brings {card} into play."

    LETS_FOLLOW = "It lets {other} go up after {card}."
    NEARS_UP = "It brings {other} nearer to its turn to go up."
    NOT_NEEDED = "{card} is no longer needed to hold another card."
    BUILDS_FOUNDATION = "It puts one more card on the foundation."

    DRAWS_FOR_FOUNDATION = "It shows {card}, which can go up."
    DRAWS_FOR_COLUMN = "It shows {card}, which can go on {other}."
    DRAWS_FOR_SPACE = "It shows {card}, which can fill an empty column."
    DRAWS_FOR_LATER = "It shows {card}, for which a place can be made."
    DRAWS_UNSEEN = "It shows a card that you have not seen yet."


class Cause(StrEnum):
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


@dataclass(frozen=True)
class Hint:
    """One move, or a run of stock turns, and what it is for."""

    moves: tuple[Move, ...]
    purpose: Purpose
    card: Card = 0
    other: Card = 0
    length: int = 0  # of a goal that takes several moves, with this one
    cells: int = 0  # the most free cells that those moves have filled at once


class Fact(NamedTuple):
    cause: Cause
    card: Card
    other: Card = 0
    cards: tuple[Card, ...] = ()
    room: int = 0

    @property
    def named(self) -> tuple[Card, ...]:
        """The cards that its sentence names."""
        fields = {"{card}": (self.card,), "{other}": (self.other,), "{cards}": self.cards}
        return sum((cards for field, cards in fields.items() if field in self.cause), ())


@dataclass(frozen=True)
class Mistake:
    """A move that lost a game which could still be won."""

    better: Hint  # a move that would have kept the win
    kind: Kind = Kind.OTHER
    reason: tuple[Fact, ...] = ()
    was_bad_luck: bool = False  # the move was sound on the cards seen

    @property
    def named(self) -> frozenset[Card]:
        return frozenset(card for fact in self.reason for card in fact.named)
