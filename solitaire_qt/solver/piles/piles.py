"""The solver's compact position for Spider, Yukon, Forty Thieves and their kin.

Each pile is a row of card codes, which `coding` defines. A position packs into a key for the
transposition table.
"""

from solitaire_qt.engine import Position, Rules, piles
from solitaire_qt.solver.piles import coding
from solitaire_qt.solver.search import bits
from solitaire_qt.solver.search.model import Key

RANK, SUIT_SHIFT, KING = coding.RANK, coding.SUIT_SHIFT, coding.KING
FACE_DOWN, GROUND = coding.FACE_DOWN, coding.GROUND
WASTE, STOCK, PILES, ROOM = coding.WASTE, coding.STOCK, coding.PILES, coding.ROOM

# A key's first word holds these fields. The others hold the codes, pile after pile, each pile
# from its bottom card to its top one and then `GROUND`.
HEIGHTS_MASK = 0xFFFFFFFF
STOCK_SHIFT, STOCK_MASK = 32, 0x7F
REDEALS_SHIFT = 39
CODE_BITS, CODE_MASK, WORD_BITS = 7, 0x7F, 63

ENDLESS = coding.ENDLESS


def _packed_piles(rules: Rules) -> list[int]:
    """The piles that a key lists. With no redeal, the size of the stock tells its cards."""
    return [*range(rules.columns), *[WASTE] * rules.has_waste, *[STOCK] * (rules.redeals != 0)]


def key_width(rules: Rules) -> int:
    codes = len(rules.deck) + len(_packed_piles(rules))
    return 1 + (CODE_BITS * codes + WORD_BITS - 1) // WORD_BITS


class Piles:
    """All the piles of one position, in one flat array.

    Pile `n` has its ground at `cards[n * ROOM]`, and its top card at `cards[tops[n]]`.
    """

    def __init__(self, rules: Rules) -> None:
        self.columns = rules.columns
        self.holders = coding.holders_by_code(rules)
        self.cards = [GROUND for _ in range(PILES * ROOM)]
        self.tops = [pile * ROOM for pile in range(PILES)]
        self.heights = 0  # four bits for each foundation: two for a suit, the lower one first
        self.redeals = 0
        self.changed = 0  # the set of piles that have changed since `copy`
        self._deals_to = rules.deals_to
        packed = _packed_piles(rules)
        self._packed_piles = len(packed)
        self._order = packed + [0] * (PILES - len(packed))

    def size(self, pile: int) -> int:
        return self.tops[pile] - pile * ROOM

    def top(self, pile: int) -> int:
        return self.cards[self.tops[pile]]

    def top_faces(self) -> int:
        faces = 0
        for column in range(self.columns):
            faces |= bits.only(self.top(column))
        return faces & ~bits.only(GROUND)

    def spaces(self) -> int:
        """The set of empty columns."""
        spaces = 0
        for column in range(self.columns):
            if not self.size(column):
                spaces |= bits.only(column)
        return spaces

    def cards_in_columns(self) -> int:
        total = 0
        for column in range(self.columns):
            total += self.size(column)
        return total

    def fixed_columns(self) -> int:
        """How many columns, from the left, the stock will deal to. The rest are interchangeable."""
        return min(self._deals_to, self.size(STOCK))

    def lower_height(self, suit: int) -> int:
        return self.heights >> 8 * suit & RANK

    def higher_height(self, suit: int) -> int:
        return self.heights >> 8 * suit + 4 & RANK

    def run_head(self, pile: int) -> int:
        """The index of the first card of the run in one suit that ends the pile."""
        index = self.tops[pile]
        while index > pile * ROOM + 1 and self.cards[index - 1] == self.cards[index] + 1:
            index -= 1
        return index

    def ready(self) -> int:
        """The faces that the foundations take next."""
        faces = 0
        for foundation in range(8):
            height = self.heights >> 4 * foundation & RANK
            if height < KING:
                faces |= bits.only((foundation >> 1) << SUIT_SHIFT | height + 1)
        return faces

    def move(self, source: int, count: int, target: int) -> None:
        start, end = self.tops[source] - count + 1, self.tops[target] + 1
        for offset in range(count):
            self.cards[end + offset] = self.cards[start + offset]
        self.tops[target] += count
        self.changed |= bits.only(target)
        self.remove(source, count)

    def remove(self, pile: int, count: int) -> None:
        self.tops[pile] -= count
        self.cards[self.tops[pile]] &= ~FACE_DOWN
        self.changed |= bits.only(pile)

    def send_up(self, pile: int) -> None:
        """Put the pile's top card on a foundation: the higher one, if both are ready."""
        card = self.top(pile)
        shift = 8 * (card >> SUIT_SHIFT)
        if (self.heights >> shift + 4 & RANK) + 1 == card & RANK:
            shift += 4
        self.heights += bits.only(shift)
        self.remove(pile, 1)

    def copy(self, other: "Piles", wanted: int) -> None:
        """Take over the other's foundations and redeals, and that set of its piles."""
        self.heights, self.redeals, self.changed = other.heights, other.redeals, 0
        while wanted:
            pile = bits.lowest(wanted)
            self.tops[pile] = other.tops[pile]
            for index in range(pile * ROOM + 1, other.tops[pile] + 1):
                self.cards[index] = other.cards[index]
            wanted &= wanted - 1

    def pack(self, key: Key) -> None:
        self._sort_columns()
        key.words[0] = (
            self.heights | self.size(STOCK) << STOCK_SHIFT | self.redeals << REDEALS_SHIFT
        )
        filled, packed, shift = 1, 0, 0
        for place in range(self._packed_piles):
            pile = self._order[place]
            end = self.tops[pile] + 1
            self.cards[end] = GROUND
            for index in range(pile * ROOM + 1, end + 1):
                packed |= self.cards[index] << shift
                shift += CODE_BITS
                if shift == WORD_BITS:
                    key.words[filled] = packed
                    filled, packed, shift = filled + 1, 0, 0
        for index in range(filled, key.width):
            key.words[index] = packed
            packed = 0

    def unpack(self, key: Key) -> None:
        self.heights = key.words[0] & HEIGHTS_MASK
        self.redeals = key.words[0] >> REDEALS_SHIFT
        self.tops[STOCK] = STOCK * ROOM + (key.words[0] >> STOCK_SHIFT & STOCK_MASK)
        read, packed = 0, 0
        for place in range(self._packed_piles):
            pile = place if place < self.columns else self._order[place]
            index = pile * ROOM
            while True:
                if not packed:  # no code is 0
                    read += 1
                    packed = key.words[read]
                card = packed & CODE_MASK
                packed >>= CODE_BITS
                if card == GROUND:
                    break
                index += 1
                self.cards[index] = card
            self.tops[pile] = index

    def set_up(self, position: Position) -> None:
        rules = position.rules
        theirs = {**dict(enumerate(rules.column_piles)), WASTE: piles.WASTE, STOCK: piles.STOCK}
        for pile, their_pile in theirs.items():
            self.tops[pile] = pile * ROOM
            for code in coding.codes_in(position, their_pile):
                self.tops[pile] += 1
                self.cards[self.tops[pile]] = code
        self.redeals = ENDLESS if position.redeals_left is None else position.redeals_left
        self.heights = 0
        for suit, foundations in enumerate(() if rules.whole_suits else rules.foundations_by_suit):
            # With one deck the second foundation counts as full.
            heights = sorted([KING, *map(len, map(position.cards, foundations))])
            self.heights |= (heights[0] | heights[1] << 4) << 8 * suit

    def _sort_columns(self) -> None:
        """Put the interchangeable columns in a fixed order, so that like positions share a key."""
        first = self.fixed_columns()
        for column in range(self.columns):
            place, mark = column, self._mark(column)
            while place > first and self._mark(self._order[place - 1]) < mark:
                self._order[place] = self._order[place - 1]
                place -= 1
            self._order[place] = column

    def _mark(self, column: int) -> int:
        size = self.size(column)
        bottom = self.cards[column * ROOM + 1] if size else 0
        return (bottom << CODE_BITS | size) << CODE_BITS | self.top(column)
