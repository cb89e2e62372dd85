"""Where every card lies."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from solitaire_qt.engine.cards import Card, card_of, face_of, rank_of, suit_of
from solitaire_qt.engine.piles import COLUMN, RESERVE, STOCK, Pile
from solitaire_qt.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable, hashable table. Get one from `deal`, `play` or `read_game`."""

    rules: Rules = field(hash=False)
    base: int | None  # the foundations' first rank, from 0 for the ace; None until it is set
    redeals_left: int | None  # None: unlimited
    _piles: tuple[bytes, ...]
    _face_down: bytes

    def cards(self, pile: Pile) -> Sequence[Card]:
        """The pile's cards, from the bottom one to the top one, which the stock gives next.

        A pile that the game lacks is empty.
        """
        slot = self.rules.slots.get(pile)
        return b"" if slot is None else self._piles[slot]

    def top(self, pile: Pile) -> Card | None:
        cards = self.cards(pile)
        return cards[-1] if cards else None

    def face_down(self, pile: Pile) -> int:
        """How many of the pile's bottom cards the player cannot see."""
        if not (cards := self.cards(pile)):
            return 0
        if pile.kind is COLUMN:
            return self._face_down[pile.number]
        if pile == STOCK:
            return len(cards)
        if pile.kind is RESERVE and self.rules.refills:
            return len(cards) - 1
        return 0

    @property
    def cards_up(self) -> int:
        return sum(map(len, self._piles[self.rules.slots[self.rules.foundation_piles[0]] :]))

    @property
    def is_won(self) -> bool:
        return self.cards_up == len(self.rules.deck)

    # What follows is internal.

    @classmethod
    def build(
        cls,
        rules: Rules,
        piles: Mapping[Pile, Iterable[Card]],
        *,
        base: int | None,
        redeals_left: int | None,
        face_down: Iterable[int] = (),
    ) -> Self:
        """A position from its parts, which are not checked."""
        hidden = bytes(face_down).ljust(rules.columns, b"\0")
        empty = (b"",) * len(rules.piles)
        return cls(rules, base, redeals_left, empty, hidden).with_piles(piles)

    def with_piles(self, piles: Mapping[Pile, Iterable[Card]]) -> Self:
        """This position with some piles replaced, and any uncovered card turned up."""
        slots = list(self._piles)
        for pile, cards in piles.items():
            if (packed := bytes(cards)) or pile in self.rules.slots:
                slots[self.rules.slots[pile]] = packed
        return self._with_slots(slots)

    def with_cards_moved(self, source: Pile, target: Pile, count: int) -> Self:
        """This position with the top `count` cards of `source` on `target`, legal or not."""
        slots, start, end = list(self._piles), self.rules.slots[source], self.rules.slots[target]
        slots[end] += slots[start][-count:]
        slots[start] = slots[start][:-count]
        return self._with_slots(slots)

    def _with_slots(self, slots: list[bytes]) -> Self:
        face_down = self._face_down
        if any(face_down):
            columns = zip(face_down, slots, strict=False)
            face_down = bytes(min(down, max(len(cards) - 1, 0)) for down, cards in columns)
        return type(self)(self.rules, self.base, self.redeals_left, tuple(slots), face_down)

    def renamed(self, names: bytes) -> Self:
        """This position with each card replaced as a table from `bytes.maketrans` says."""
        piles = tuple([cards.translate(names) for cards in self._piles])
        return type(self)(self.rules, self.base, self.redeals_left, piles, self._face_down)

    def hidden_cards(self) -> set[Card]:
        piles = self.rules.piles
        return {card for pile in piles for card in self.cards(pile)[: self.face_down(pile)]}

    @property
    def free_cells(self) -> list[Pile]:
        return [pile for pile in self.rules.cell_piles if not self.cards(pile)]

    @property
    def empty_columns(self) -> list[Pile]:
        return [pile for pile in self.rules.column_piles if not self.cards(pile)]

    @property
    def has_reserve_cards(self) -> bool:
        return any(map(self.cards, self.rules.reserve_piles))

    @property
    def deals_left(self) -> int:
        """Where the stock is dealt to the columns, how many more times."""
        return math.ceil(len(self.cards(STOCK)) / self.rules.deals_to)

    def locate(self, card: Card) -> tuple[Pile, int]:
        """The card's pile, and its index from the bottom."""
        for slot, cards in enumerate(self._piles):
            if card in cards:
                return self.rules.piles[slot], cards.index(card)
        raise ValueError(f"card {card} is not on the table")

    def needed(self, foundation: int) -> Card | None:
        """The face that the foundation of that number takes next, if there is just one."""
        height = len(self.cards(self.rules.foundation_piles[foundation]))
        if self.base is None or height == 13:
            return None
        return card_of((self.base + height) % 13, self.rules.foundation_suits[foundation])

    def foundation_for(self, card: Card) -> Pile:
        """Of its suit's foundations, the first that is ready for it, or else the lowest."""
        piles = self.rules.foundations_by_suit[suit_of(card)]
        if len(piles) == 1:
            return piles[0]
        heights, order = [len(self.cards(pile)) for pile in piles], self.order(card)
        return piles[heights.index(order if order in heights else min(heights))]

    def is_needed(self, card: Card) -> bool:
        """Whether it could go up now, if it were on top."""
        needed = self.needed(self.foundation_for(card).number)
        return needed == face_of(card) and not self.rules.whole_suits

    def is_up(self, card: Card) -> bool:
        for pile in self.rules.foundations_by_suit[suit_of(card)]:
            if card in self.cards(pile):
                return True
        return False

    def order(self, card: Card) -> int:
        """How many cards of its suit go up before this one."""
        return (rank_of(card) - (self.base or 0)) % 13
