"""A position that is being set up in the editor: its cards, what it still lacks, and its game.

The player names what can be seen. The rest is filled in: on the foundations where it can only be
there, and otherwise in the stock, as unknown cards.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, cached_property
from typing import NamedTuple, Self

from solitaire_qt.engine import Game, Pile, PileKind, Position, Rules, deal, read_game, write_board
from solitaire_qt.engine.cards import Card, card_of, cards_with_faces, face_of
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.rules import Base


class Entry(NamedTuple):
    """A card as it is laid out."""

    face: Card | None  # None: it is not known
    is_down: bool = False  # in a column


UNKNOWN = Entry(None, True)


class Flaw(Enum):
    """Why a layout is not yet a position."""

    TWICE = auto()
    TOO_MANY_UNKNOWN = auto()
    DOWN_ON_UP = auto()
    CARDS_LEFT = auto()
    NO_BASE = auto()
    UNNAMED_TOP = auto()
    UNFILLED_COLUMN = auto()
    PART_OF_A_ROW = auto()

    @property
    def is_mistake(self) -> bool:
        """Whether something must be changed, and not merely added."""
        return self in (Flaw.TWICE, Flaw.TOO_MANY_UNKNOWN, Flaw.DOWN_ON_UP)


class Finding(NamedTuple):
    flaw: Flaw
    pile: Pile | None = None
    face: Card = 0
    amount: int = 0


@dataclass(frozen=True)
class Draft:
    """A layout, which need not be whole or right.

    Each pile is listed as a board has it: from its bottom card, but the stock in drawing order.
    """

    rules: Rules
    piles: Mapping[Pile, tuple[Entry, ...]]
    base: int | None
    redeals_left: int | None

    @classmethod
    def blank(cls, rules: Rules) -> Self:
        """A deal with its face-up cards still to be named, and its hidden cards unknown."""
        start = deal(rules, 1)
        piles = {pile: (UNKNOWN,) * start.face_down(pile) for pile in rules.piles} | {STOCK: ()}
        draft = cls(rules, piles, None if rules.base is Base.DEALT else start.base, rules.redeals)
        if rules.base is Base.TWOS:
            return draft.with_piles({pile: draft.built(pile, 1) for pile in rules.foundation_piles})
        return draft

    @classmethod
    def of(cls, game: Game) -> Self:
        position, piles = game.position, {}
        for pile in game.rules.piles:
            hidden = position.face_down(pile) if pile.kind is PileKind.COLUMN else 0
            entries = tuple(
                UNKNOWN if card in game.unknown else Entry(face_of(card), depth < hidden)
                for depth, card in enumerate(position.cards(pile))
            )
            piles[pile] = entries[::-1] if pile == STOCK else entries
        return cls(game.rules, piles, position.base, position.redeals_left)

    def entries(self, pile: Pile) -> tuple[Entry, ...]:
        return self.piles.get(pile, ())

    def with_piles(self, piles: Mapping[Pile, Sequence[Entry]]) -> Self:
        changed = {pile: tuple(entries) for pile, entries in piles.items()}
        return replace(self, piles={**self.piles, **changed})

    def built(self, foundation: Pile, height: int) -> tuple[Entry, ...]:
        """The cards of a foundation that is so high."""
        suit, base = self.rules.foundation_suits[foundation.number], self.base or 0
        return tuple(Entry(card_of((base + step) % 13, suit)) for step in range(height))

    @cached_property
    def left(self) -> Counter[Card]:
        """How many of each face are not named yet. Below zero, it is named too often."""
        left = Counter(map(face_of, self.rules.deck))
        left.subtract(entry.face for entry in self._all if entry.face is not None)
        return left

    @property
    def unplaced(self) -> int:
        """How many cards have no place, not even as unknown ones."""
        return len(self.rules.deck) - len(self._all)

    @property
    def _all(self) -> list[Entry]:
        return [entry for entries in self.piles.values() for entry in entries]

    @cached_property
    def filled(self) -> Self:
        """The layout with the cards that are left on the foundations, or else in the stock."""
        if up := self._rest_on_foundations():
            return self.with_piles(up)
        stock = self.entries(STOCK)
        room = dealt_heights(self.rules).get(STOCK, 0) - len(stock) - len(self.entries(WASTE))
        return self.with_piles({STOCK: stock + (UNKNOWN,) * min(room, self.unplaced)})

    def _rest_on_foundations(self) -> dict[Pile, tuple[Entry, ...]] | None:
        """The foundations, if they can take every card that is left."""
        if self.base is None or UNKNOWN in self._all or self.unplaced == len(self.rules.deck):
            return None
        left, piles = self.left.copy(), {}
        for pile in self.rules.foundation_piles:
            height, whole = len(self.entries(pile)), self.built(pile, 13)
            while height < 13 and (face := whole[height].face) is not None and left[face] > 0:
                left[face] -= 1
                height += 1
            if self.rules.whole_suits and height % 13:
                return None
            piles[pile] = whole[:height]
        return None if left.total() else piles

    def finding(self) -> Finding | None:
        """What is wrong with the layout, else what it still lacks, else None."""
        rules, filled = self.rules, self.filled
        if twice := [face for face, count in self.left.items() if count < 0]:
            return Finding(Flaw.TWICE, face=twice[0])
        if self.unplaced < 0:
            return Finding(Flaw.TOO_MANY_UNKNOWN, amount=-self.unplaced)
        for pile in rules.column_piles:
            sides = [entry.is_down for entry in self.entries(pile)]
            if sides != sorted(sides, reverse=True):
                return Finding(Flaw.DOWN_ON_UP, pile)
        if filled.unplaced:
            return Finding(Flaw.CARDS_LEFT, amount=filled.unplaced)
        if self.base is None and rules.base is Base.DEALT:
            return Finding(Flaw.NO_BASE)
        for pile in rules.playable_piles:
            if UNKNOWN in self.entries(pile)[-(rules.draw if pile == WASTE else 1) :]:
                return Finding(Flaw.UNNAMED_TOP, pile)
        empty = [pile for pile in rules.column_piles if not self.entries(pile)]
        if empty and rules.refills and self.entries(rules.reserve_piles[0]):
            return Finding(Flaw.UNFILLED_COLUMN, empty[0])
        if rules.deals_to and len(filled.entries(STOCK)) % rules.deals_to:
            return Finding(Flaw.PART_OF_A_ROW, amount=len(filled.entries(STOCK)))
        return None

    def game(self) -> Game:
        """A game that starts here. Raises `ValueError` while there is a `finding`."""
        if finding := self.finding():
            raise ValueError(f"the layout is not a position: {finding.flaw.name}")
        filled, spare = self.filled, self.filled.left.elements()
        entries = filled._all
        cards = cards_with_faces(next(spare) if face is None else face for face, _ in entries)
        unknown = {card for card, entry in zip(cards, entries, strict=True) if entry.face is None}
        supply = iter(cards)
        piles = {pile: [next(supply) for _ in own] for pile, own in filled.piles.items()}
        piles.get(STOCK, []).reverse()
        columns = map(self.entries, self.rules.column_piles)
        hidden = [sum(entry.is_down for entry in column) for column in columns]
        position = Position.build(
            self.rules, piles, base=self.base, redeals_left=self.redeals_left, face_down=hidden
        )
        # Reading numbers the twins and the stand-ins as the game's record will.
        return read_game(write_board(position, unknown), takes_unknown=True)


@cache
def dealt_heights(rules: Rules) -> dict[Pile, int]:
    start = deal(rules, 1)
    return {pile: len(start.cards(pile)) for pile in rules.piles}


def can_hide(rules: Rules, pile: Pile) -> bool:
    """Whether a card that is not known could lie in the pile."""
    if pile.kind is PileKind.COLUMN:
        return any(rules.dealt_face_down)
    return pile in (STOCK, WASTE) or (pile.kind is PileKind.RESERVE and rules.refills)
