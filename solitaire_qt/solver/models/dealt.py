"""What never changes in a game with one deck: its rules, and where the cards lay at its start.

Cards are renumbered so that every foundation runs from rank 0 to rank 12, and so that the suits
of one colour are neighbours.
"""

from collections.abc import Sequence
from functools import lru_cache

from solitaire_qt.engine import Position, Rules
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.rules import Build
from solitaire_qt.solver.models import card_sets
from solitaire_qt.solver.search import bits

_SUIT_ORDER = (0, 2, 3, 1)  # clubs and spades, then diamonds and hearts
_PEERS = {Build.SUIT: 1, Build.ALTERNATE: 2, Build.ANY: 4}


@lru_cache(maxsize=13)
def _numbering(base: int) -> tuple[bytes, tuple[int, ...]]:
    """A `translate` table from the engine's card numbers to ours, and the way back."""
    ours = bytes((card // 4 + 13 - base) % 13 * 4 + _SUIT_ORDER[card % 4] for card in range(52))
    return ours.ljust(256), tuple(map(ours.index, range(52)))


@lru_cache(maxsize=64)
def _building(rules: Rules, base: int) -> tuple[list[int], list[int]]:
    ours, theirs = _numbering(base)
    fitting = [sum([bits.only(ours[lower]) for lower in rules.fitting[card]]) for card in theirs]
    holders = [0] * 52
    for upper in range(52):
        for lower in rules.fitting[theirs[upper]]:
            holders[ours[lower]] |= bits.only(upper)
    return fitting, holders


class DealtCards:
    """Look-up tables for one game: which cards fit on which, and what lay under each at the start.

    Cards are *peers* if the same cards fit on them. A rank's peers are one card when building in
    suit, two in alternating colours, and all four in any suit.
    """

    def __init__(self, start: Position, base: int) -> None:
        rules = start.rules
        self.rules = rules
        self._ours, self.engine_card = _numbering(base)
        self.peers = _PEERS[rules.build]
        fitting, holders = _building(rules, base)
        self.fitting = fitting  # by card: the cards that may lie on it
        self.holders = holders  # by card: the cards that it may lie on
        self._comes_down = rules.comes_down
        # With cells or a reserve there is no proof that a card is never wanted back down.
        self._knows_what_comes_back = not (rules.reserve or rules.cells)
        self._builders = 0
        for card in range(52):
            self._builders |= self.fitting[card]

        self.under = [-1] * 52  # the card that it lay on, in a column or a reserve
        self.beneath = [0] * 52  # all that it lay over
        self.run_under = [0] * 52  # what is free to move once it has left a column
        self.in_columns = self.in_reserve = 0
        self.over_own_suit = 0  # the cards that lay over a lower one of their suit
        self.over_lower = 0  # of any suit
        self.over_holder = 0  # those that lay over one that they fit on
        for pile in rules.column_piles:
            cards = self.renumbered(start.cards(pile))
            self.in_columns |= self._stack(cards)
            self._find_runs(cards, start.face_down(pile))
        for pile in rules.reserve_piles:
            self.in_reserve |= self._stack(self.renumbered(start.cards(pile)))

        # The talon is the waste from bottom to top, then the stock in drawing order. Turning the
        # stock never changes that order. It only moves the point where the waste ends.
        talon = self.talon_of(start)
        self.talon_size = len(talon)
        self.talon = list(talon.ljust(52))
        self.talon_index = [0] * 52
        self.talon_before = [0] * 53  # by point
        for index in range(self.talon_size):
            card = self.talon[index]
            self.talon_index[card] = index
            self.talon_before[index + 1] = self.talon_before[index] | bits.only(card)
        self.in_talon = self.talon_before[self.talon_size]

    def renumbered(self, cards: Sequence[int]) -> bytes:
        return bytes(cards).translate(self._ours)

    def talon_of(self, position: Position) -> bytes:
        if not self.rules.draw:
            return b""
        return self.renumbered(position.cards(WASTE)) + self.renumbered(position.cards(STOCK))[::-1]

    def fitting_on(self, cards: int) -> int:
        """The cards that may lie on any of these."""
        return self.rank_below(self.with_peers(cards))

    def with_peers(self, cards: int) -> int:
        if self.peers > 1:
            cards |= (cards & card_sets.EVEN_SUITS) << 1 | cards >> 1 & card_sets.EVEN_SUITS
        if self.peers > 2:
            cards |= (cards & card_sets.FIRST_COLOUR) << 2 | cards >> 2 & card_sets.FIRST_COLOUR
        return cards

    def rank_below(self, cards: int) -> int:
        """One card that may lie on each of these. Different peers give different cards."""
        cards = cards >> 4 | (cards & 15) << 48
        if self.peers == 2:
            cards = (cards & card_sets.FIRST_COLOUR) << 2 | cards >> 2 & card_sets.FIRST_COLOUR
        return cards & self._builders

    def safe_after(self, up: int) -> int:
        """The cards that go up next and are of no more use on the table: see `is_safe`."""
        ready = card_sets.ready_after(up)
        if not self._comes_down:
            # All that fits on the card is up, or is ready and can itself hold nothing.
            return self._holding_only(ready, up | self._holding_only(ready, up))
        return self._never_wanted_back(ready, up) if self._knows_what_comes_back else 0

    def _holding_only(self, cards: int, gone: int) -> int:
        """Those of the cards on which nothing but the `gone` ones would fit."""
        found = 0
        while cards:
            if not self.fitting[bits.lowest(cards)] & ~gone:
                found |= cards & -cards
            cards &= cards - 1
        return found

    def _never_wanted_back(self, cards: int, up: int) -> int:
        """Those of the cards that would never be fetched down again.

        That is so once the other colour is up to two ranks lower, and the card's peer to three.
        """
        found = 0
        while cards:
            card = bits.lowest(cards)
            first = (bits.only(card ^ 2) | bits.only(card ^ 3)) >> 8 | bits.only(card ^ 1) >> 12
            if not first & ~up:
                found |= cards & -cards
            cards &= cards - 1
        return found

    def _stack(self, cards: bytes) -> int:
        under, beneath = -1, 0
        for card in cards:
            self.under[card], self.beneath[card] = under, beneath
            if beneath & card_sets.lower_in_suit(card):
                self.over_own_suit |= bits.only(card)
            if beneath & card_sets.lower_in_rank(card):
                self.over_lower |= bits.only(card)
            if beneath & self.holders[card]:
                self.over_holder |= bits.only(card)
            under, beneath = card, beneath | bits.only(card)
        return beneath

    def _find_runs(self, cards: bytes, face_down: int) -> None:
        run = 0
        for height, card in enumerate(cards):
            self.run_under[card] = run
            if height <= face_down or not self.holders[card] >> self.under[card] & 1:
                run = 0
            run |= bits.only(card)
