"""What a game is, as data."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from itertools import cycle, islice

from solitaire_qt.engine.cards import ACE, SUITS_KEPT, Card, deck_of, is_red, rank_of, suit_of
from solitaire_qt.engine.piles import STOCK, WASTE, Pile, cell, column, foundation, reserve


class Spread(StrEnum):
    """How cards are dealt to the columns."""

    WHOLE_DECK = auto()
    ONE_EACH = auto()
    TRIANGLE = auto()
    ROWS = auto()  # as `Rules.dealt_rows` lists them


class Build(StrEnum):
    """Which suits may lie on a card in a column."""

    ALTERNATE = auto()
    SUIT = auto()
    ANY = auto()


class Base(StrEnum):
    """Where the foundations' first rank comes from."""

    ACE = auto()
    DEALT = auto()
    CHOSEN = auto()
    TWOS = auto()
    FIRST_MOVE = auto()


class Together(StrEnum):
    """Which cards at the end of a column can be picked up as one."""

    RUN = auto()
    SUIT_RUN = auto()
    FACE_UP = auto()


class Runs(StrEnum):
    """How much of what can be picked up may move between columns."""

    WHOLE = auto()
    WHOLE_OR_TOP = "whole-or-top"
    ANY = auto()
    BY_ROOM = auto()
    BY_CELLS = auto()  # empty columns add no room


class Spaces(StrEnum):
    """What an empty column takes, once there is no reserve."""

    WASTE = auto()
    ANY = auto()
    KINGS = auto()


class Rows(StrEnum):
    """When the stock may deal a row of cards to the columns."""

    FILLED = auto()  # only while no column is empty
    ANYTIME = auto()


class Scoring(StrEnum):
    """How points are counted."""

    NONE = auto()
    STANDARD = auto()  # for each kind of move; the player may choose Vegas instead
    VEGAS = auto()  # for each card that is up, after a stake
    SUITS = auto()  # for each finished suit, less the moves


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One game with its options set. Get one from `rules_for`."""

    game: str
    columns: int
    spread: Spread
    dealt_rows: tuple[range, ...] = ()  # for each row of the deal, the columns that get a card
    buried: tuple[int, ...] = ()  # the cards dealt face down in each column, from the left
    filled_cells: tuple[int, ...] = ()  # the cells that get the cards left from the columns
    decks: int = 1
    suits: int = 4
    build: Build = Build.ALTERNATE
    together: Together = Together.RUN
    runs: Runs = Runs.ANY
    spaces: Spaces = Spaces.ANY
    wraps: bool = False
    base: Base = Base.ACE
    cells: int = 0
    reserve: int = 0
    fans: int = 0  # a reserve in fans lies open, and refills no column by itself
    draw: int = 0  # cards turned at a time onto the waste; 0: there is no waste
    redeals: int | None = 0  # None: unlimited
    deals_to: int = 0  # a stock move puts a card on this many columns, from the left
    rows: Rows = Rows.ANYTIME
    whole_suits: bool = False  # no single card goes up: king to ace goes by itself
    comes_down: bool = False  # from a foundation back to a column
    scoring: Scoring = Scoring.NONE
    options: tuple[str, ...] = ()
    named_redeals: tuple[int, ...] = ()  # the counts that are offered as a strictness, by name

    def __post_init__(self) -> None:
        if flaw := self._flaw():
            raise ValueError(f"{self.game} cannot be played: {flaw}")

    @property
    def is_open(self) -> bool:
        """Whether every card is face up from the start."""
        return not (self.has_stock or self.refills or any(self.dealt_face_down))

    @cached_property
    def refills(self) -> bool:
        return self.reserve > 0 and not self.fans

    @property
    def has_stock(self) -> bool:
        return self.has_waste or self.deals_to > 0

    @property
    def has_waste(self) -> bool:
        return self.draw > 0

    @property
    def deals_to_empty(self) -> bool:
        """Whether the stock may deal a row while a column is empty."""
        return self.rows is Rows.ANYTIME

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return deck_of(self.decks, self.suits)

    @cached_property
    def dealing_order(self) -> tuple[Pile, ...]:
        """Where each card goes, after the reserve and the foundations have had theirs."""
        columns, cells = self.column_piles, tuple(map(cell, self.filled_cells))
        match self.spread:
            case Spread.WHOLE_DECK:
                return (*islice(cycle(columns), max(self._to_spread - len(cells), 0)), *cells)
            case Spread.ONE_EACH:
                return columns + cells
            case Spread.TRIANGLE:
                return (*(pile for row in range(self.columns) for pile in columns[row:]), *cells)
            case Spread.ROWS:
                return (*(column(number) for row in self.dealt_rows for number in row), *cells)

    @property
    def dealt_face_down(self) -> tuple[int, ...]:
        return tuple(range(self.columns)) if self.spread is Spread.TRIANGLE else self.buried

    @cached_property
    def column_piles(self) -> tuple[Pile, ...]:
        return tuple(map(column, range(self.columns)))

    @cached_property
    def cell_piles(self) -> tuple[Pile, ...]:
        return tuple(map(cell, range(self.cells)))

    @cached_property
    def reserve_piles(self) -> tuple[Pile, ...]:
        return tuple(map(reserve, range(self.fans or self.refills)))

    @cached_property
    def stock_piles(self) -> tuple[Pile, ...]:
        return (STOCK,) * self.has_stock + (WASTE,) * self.has_waste

    @cached_property
    def foundation_piles(self) -> tuple[Pile, ...]:
        return tuple(map(foundation, range(4 * self.decks)))

    @cached_property
    def foundation_suits(self) -> tuple[int, ...]:
        """By the foundations' numbers. With one ordinary deck, the number is the suit."""
        return tuple(suit_of(card) for card in self.deck if rank_of(card) == ACE)

    @cached_property
    def foundations_by_suit(self) -> tuple[tuple[Pile, ...], ...]:
        piles, suits = self.foundation_piles, self.foundation_suits
        return tuple(
            tuple(pile for pile in piles if suits[pile.number] == suit) for suit in range(4)
        )

    @cached_property
    def playable_piles(self) -> tuple[Pile, ...]:
        """The piles whose top card can go to a foundation."""
        waste = (WASTE,) if self.has_waste else ()
        return self.column_piles + self.cell_piles + self.reserve_piles + waste

    @cached_property
    def piles(self) -> tuple[Pile, ...]:
        return self.playable_piles + ((STOCK,) if self.has_stock else ()) + self.foundation_piles

    @cached_property
    def pile_set(self) -> frozenset[Pile]:
        return frozenset(self.piles)

    @cached_property
    def slots(self) -> dict[Pile, int]:
        """The index at which a position keeps each pile."""
        return {pile: slot for slot, pile in enumerate(self.piles)}

    @cached_property
    def fitting(self) -> tuple[frozenset[Card], ...]:
        """For each card, the cards that may lie on it in a column."""
        return tuple(map(self._cards_fitting_on, range(max(self.deck) + 1)))

    @cached_property
    def joining(self) -> tuple[frozenset[Card], ...]:
        """For each card, the cards that are picked up with it when they lie on it."""
        match self.together:
            case Together.RUN:
                return self.fitting
            case Together.SUIT_RUN:
                return tuple(
                    frozenset(card for card in cards if suit_of(card) == suit_of(onto))
                    for onto, cards in enumerate(self.fitting)
                )
            case Together.FACE_UP:
                return (frozenset(self.deck),) * len(self.fitting)

    def fits(self, card: Card, onto: Card) -> bool:
        return card in self.fitting[onto]

    def _cards_fitting_on(self, onto: Card) -> frozenset[Card]:
        if rank_of(onto) == ACE and not self.wraps:
            return frozenset()
        lower = [card for card in self.deck if rank_of(card) == (rank_of(onto) - 1) % 13]
        match self.build:
            case Build.ALTERNATE:
                return frozenset(card for card in lower if is_red(card) != is_red(onto))
            case Build.SUIT:
                return frozenset(card for card in lower if suit_of(card) == suit_of(onto))
            case Build.ANY:
                return frozenset(lower)

    @property
    def _to_spread(self) -> int:
        up = {Base.DEALT: 1, Base.TWOS: 4 * self.decks}.get(self.base, 0)
        return 52 * self.decks - self.reserve - up

    def _flaw(self) -> str | None:
        """The first need of the engine, or of the notation, that these rules do not meet."""
        is_one_deck = (self.decks, self.suits) == (1, 4)
        is_plain = is_one_deck and self.build is Build.ALTERNATE and not self.wraps
        counts = self.reserve, self.draw, self.deals_to, self.redeals or 0, *self.buried
        left_over = self._to_spread - len(self.dealing_order)
        needs = {
            "there are 1 or 2 decks": self.decks in (1, 2),
            "there are 1, 2 or 4 suits": self.suits in SUITS_KEPT,
            "there are 1 to 10 columns": 1 <= self.columns <= 10,
            "there are at most 8 cells or 8 fans, and not both": (
                min(self.cells, self.fans) == 0 and self.cells + self.fans <= 8
            ),
            "every count is from 0 to 1,000": all(0 <= count <= 1000 for count in counts),
            "the deal must fit the deck": left_over >= 0,
            "the deal must fit the table": (
                set(self.dealing_order) <= {*self.column_piles, *self.cell_piles}
                and max(len(self.buried), self.deals_to) <= self.columns
            ),
            "a cell is dealt one card": len(set(self.filled_cells)) == len(self.filled_cells),
            "a stock needs a waste, or columns to deal to": self.has_stock == (left_over > 0),
            "a stock is drawn or dealt, not both": not (self.draw and self.deals_to),
            "whole suits run from king to ace, and only in the columns": not self.whole_suits
            or (self.base is Base.ACE and self.build != Build.ALTERNATE and not self.reserve),
            "redeals need a waste": self.has_waste or self.redeals == 0,
            "spaces filled from the waste need one": self.has_waste or self.spaces != Spaces.WASTE,
            "each fan needs a card": self.reserve >= self.fans,
            "a base set from a fan needs fans": self.fans or self.base != Base.FIRST_MOVE,
            "an open deal has no hidden reserve": not (
                self.spread is Spread.WHOLE_DECK and self.refills
            ),
            "alternating colours need two": self.suits > 1 or self.build != Build.ALTERNATE,
            "cards come down only with one deck, built in alternating colours from the ace": (
                not self.comes_down or (is_plain and self.base == Base.ACE)
            ),
        }
        return next((need for need, is_met in needs.items() if not is_met), None)
