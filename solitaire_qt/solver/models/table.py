"""A position of a game with one deck, as sets of cards, and its packing into a key.

A card is stored by what it lies on, so positions that differ only in the order of the columns or
the cells have the same key. The *talon* is the waste and the stock, as one sequence.
"""

from solitaire_qt.engine import Position, Rules
from solitaire_qt.engine.piles import FOUNDATIONS, WASTE
from solitaire_qt.engine.rules import Build
from solitaire_qt.solver.models import card_sets
from solitaire_qt.solver.models.dealt import DealtCards
from solitaire_qt.solver.search import bits
from solitaire_qt.solver.search.model import Key

# A card has one bit in each word of a key:
#
#   word 1   word 0               word 2, if there is one
#     0      unmoved              parked
#     1      on the odd peer      on one of the higher two peers
#
# A card with no bit set is up or at the bottom of a column; the heights tell which. They and the
# phase are the side bits, half of which lie above the cards in each of the first two words.
SIDE_SHIFT, HALF_SIDE, HALF_SIDE_MASK = 52, 11, 0x7FF
HEIGHTS_MASK, PHASE_SHIFT = 0xFFFF, 16

# A clock is the passes used, and then the point in the talon.
PASS_SHIFT, POINT_MASK = 6, 0x3F
MOST_REDEALS = 3
ENDLESS = -1


def key_can_hold(rules: Rules) -> bool:
    """Whether the phase has bits enough for the game's redeals, and for the cards drawn at once."""
    return rules.draw <= 4 and (rules.redeals or 0) <= MOST_REDEALS


def key_width(rules: Rules, *, merges_peers: bool) -> int:
    return 3 if rules.cells or (rules.build is Build.ANY and not merges_peers) else 2


class Table:
    def __init__(self, dealt: DealtCards) -> None:
        self.dealt = dealt
        self.draw = dealt.rules.draw or 1
        self._is_endless = dealt.rules.redeals is None

        # Every card is in one of these sets.
        self.up = 0
        self.unmoved = 0  # in the talon or a reserve, or on a card that it was dealt on
        self.lying = 0  # built on a face-up card
        self.grounded = 0  # at the bottom of a column
        self.parked = 0  # in a cell

        self.on_odd_peer = self.on_high_peer = 0  # which of its holders each lying card is on
        self.heights = 0  # of the foundations, four bits each
        self.point = 0  # the talon before it is the waste
        self.redeals = 0
        self.awaited = 0  # if the next move must use a card, one more than its number

        # These follow from the rest. The models keep them true.
        self.safe = 0  # ready, and of no more use on the table
        self.reserve_tops = 0
        self.buried = 0  # in a column, under its top run
        self.tops = 0  # of the columns; while peers are merged, any card that could be

    def copy(self, other: "Table") -> None:
        self.up, self.unmoved, self.lying = other.up, other.unmoved, other.lying
        self.grounded, self.parked = other.grounded, other.parked
        self.on_odd_peer, self.on_high_peer = other.on_odd_peer, other.on_high_peer
        self.heights, self.point, self.redeals = other.heights, other.point, other.redeals
        self.awaited, self.safe, self.reserve_tops = other.awaited, other.safe, other.reserve_tops
        self.buried, self.tops = other.buried, other.tops

    def talon(self) -> int:
        return self.unmoved & self.dealt.in_talon

    def waste(self) -> int:
        return self.unmoved & self.dealt.talon_before[self.point]

    def reserve(self) -> int:
        return self.unmoved & self.dealt.in_reserve

    def in_top_runs(self) -> int:
        return (self.lying | self.grounded | self.unmoved & self.dealt.in_columns) & ~self.buried

    def holder(self, card: int) -> int:
        """The card that a lying one is on."""
        peer = (self.on_odd_peer >> card & 1) + 2 * (self.on_high_peer >> card & 1)
        return bits.lowest(self.dealt.holders[card]) + peer

    def build(self, card: int, onto: int) -> None:
        peer = onto & self.dealt.peers - 1
        self.lying |= bits.only(card)
        self.on_odd_peer |= (peer & 1) << card
        self.on_high_peer |= (peer >> 1) << card

    def rewind(self) -> None:
        """Put the point just after the waste's top card."""
        while self.point and not self.unmoved >> self.dealt.talon[self.point - 1] & 1:
            self.point -= 1

    def pack(self, key: Key) -> None:
        """Write the position into `key`.

        The clock is how far the stock has been turned. Drawing three, turning reaches only every
        third card, so the key also holds a *phase*: which third that is.
        """
        point, passes, phase = self.point, 0, 0
        if self.draw > 1 and self.waste() != self.talon():
            phase = bits.count(self.waste()) % self.draw  # 0: every later pass stops here too
        if self._is_endless:
            point = point if phase else 0
        else:
            passes = MOST_REDEALS - self.redeals
            phase |= passes << 2 if phase else 0
        key.clock = passes << PASS_SHIFT | point
        side = self.heights | (phase | self.awaited) << PHASE_SHIFT
        key.words[0] = self.unmoved | self.on_odd_peer | (side & HALF_SIDE_MASK) << SIDE_SHIFT
        key.words[1] = self.lying | (side >> HALF_SIDE) << SIDE_SHIFT
        key.words[2] = self.parked | self.on_high_peer

    def unpack(self, key: Key) -> None:
        first, third = key.words[0] & card_sets.ALL, key.words[2] if key.width > 2 else 0
        side = key.words[0] >> SIDE_SHIFT | (key.words[1] >> SIDE_SHIFT) << HALF_SIDE
        self.lying = key.words[1] & card_sets.ALL
        self.unmoved, self.on_odd_peer = first & ~self.lying, first & self.lying
        self.parked, self.on_high_peer = third & ~self.lying, third & self.lying
        self.heights = side & HEIGHTS_MASK
        self.awaited = side >> PHASE_SHIFT if self.draw == 1 else 0
        self.point = key.clock & POINT_MASK
        self.redeals = ENDLESS if self._is_endless else MOST_REDEALS - (key.clock >> PASS_SHIFT)
        self.up = 0
        for suit in range(4):
            height = self.heights >> 4 * suit & 15
            self.up |= card_sets.FIRST_SUIT << suit & bits.only(4 * height) - 1
        self.grounded = card_sets.ALL & ~(self.up | first | third | self.lying)
        self._find_covered()

    def set_up(self, position: Position) -> None:
        """Take over `position`, which must be the game's start or follow from it."""
        dealt, rules = self.dealt, position.rules
        self.copy(Table(dealt))
        for pile in FOUNDATIONS:
            for card in dealt.renumbered(position.cards(pile)):
                self.up |= bits.only(card)
                self.heights += bits.only(4 * (card & 3))
        for pile in rules.column_piles:
            self._lay_column(dealt.renumbered(position.cards(pile)), position.face_down(pile))
        for pile in rules.cell_piles:
            for card in dealt.renumbered(position.cards(pile)):
                self.parked |= bits.only(card)
        self.unmoved = card_sets.ALL & ~(self.up | self.lying | self.grounded | self.parked)
        if rules.draw:
            for card in dealt.renumbered(position.cards(WASTE)):
                self.point = dealt.talon_index[card] + 1
        self.redeals = ENDLESS if position.redeals_left is None else position.redeals_left
        self._find_covered()

    def _lay_column(self, cards: bytes, face_down: int) -> None:
        height = under = 0
        for card in cards:
            if not height:
                self.grounded |= bits.only(card)
            elif height > face_down and self.dealt.holders[card] >> under & 1:
                self.build(card, under)
            height, under = height + 1, card

    def _find_covered(self) -> None:
        """Work out `buried` and `reserve_tops`. An unmoved card still covers all that it did."""
        dealt = self.dealt
        covered, cards = 0, self.unmoved & ~dealt.in_talon
        while cards:
            covered |= dealt.beneath[bits.lowest(cards)]
            cards &= (cards - 1) & ~covered
        self.buried = covered & dealt.in_columns
        self.reserve_tops = self.reserve() & ~covered
