"""Proves that Forty Thieves' waste cannot be cleared, because its cards need too many columns.

When a card leaves the waste, all that were drawn after it have left too. So the cards that are then
out of the talon must fit on the table, with each column dug down to one of its breaks or emptied.
"""

from solitaire_qt.solver.piles import coding
from solitaire_qt.solver.piles.piles import Piles
from solitaire_qt.solver.search import bits
from solitaire_qt.solver.search.model import Key
from solitaire_qt.solver.search.store import Store

WASTE, STOCK, ROOM = coding.WASTE, coding.STOCK, coding.ROOM
CODES_A_WORD, CODE_BITS = 9, 7
MOST_BURIED = 54  # codes: more than any deal has
MOST_STEPS = 20_000  # for one set of cards; after that they are taken to fit
LOOK_UP = 4  # in steps
_KEY_WIDTH, _ANSWERS_KEPT = 8, 200_000
ACES = 0x0002000200020002
SUITS = 0x3FFF3FFF3FFF3FFF  # adding this carries one bit out of each suit that has any


class Crowd:
    """The cards that are out of the talon, for counting the fewest runs that they can make.

    Each set of faces has a second one, `both_…`, for the faces of which it holds both cards.
    A card that is *free* may go up, or lie in a run. One that is also *loose* must do either.
    A *pinned* card stays at the head of its own run.
    """

    def __init__(self) -> None:
        self.free = self.both_free = self.loose = self.both_loose = 0
        self.pinned = self.both_pinned = 0

    def gather(self, piles: Piles) -> None:
        """Take in the table. Cards up or in a column's last run are loose, the others free."""
        self.loose = self.both_loose = self.pinned = self.both_pinned = 0
        for suit in range(4):
            self.loose |= bits.only(piles.higher_height(suit) + 1) - 2 << 16 * suit
            self.both_loose |= bits.only(piles.lower_height(suit) + 1) - 2 << 16 * suit
        self.free, self.both_free = self.loose, self.both_loose
        for column in range(piles.columns):
            head = piles.run_head(column)
            for index in range(column * ROOM + 1, piles.tops[column] + 1):
                self._set_free(piles.cards[index])
                if index >= head:
                    self.loosen(piles.cards[index])

    def copy(self, other: "Crowd") -> None:
        self.free, self.both_free = other.free, other.both_free
        self.loose, self.both_loose = other.loose, other.both_loose
        self.pinned, self.both_pinned = other.pinned, other.both_pinned

    def add(self, card: int) -> None:
        self._set_free(card)
        self.loosen(card)

    def loosen(self, card: int) -> None:
        self.both_loose |= self.loose & bits.only(card)
        self.loose |= bits.only(card)

    def bury(self, card: int) -> None:
        """Take out a card that was free, but not loose."""
        self.free ^= bits.only(card) & ~self.both_free
        self.both_free &= ~bits.only(card)

    def pin(self, card: int) -> None:
        """Pin a card that was loose."""
        self.bury(card)
        self.loose ^= bits.only(card) & ~self.both_loose
        self.both_loose &= ~bits.only(card)
        self.both_pinned |= self.pinned & bits.only(card)
        self.pinned |= bits.only(card)

    def fewest_runs(self) -> int:
        """A lower bound on the columns needed, once every card that can go up has gone."""
        up = self.free & ~(self.free + ACES)
        both_up = self.both_free & ~(self.both_free + ACES)
        left, both_left = (self.free & ~up | self.both_free) & ~both_up, self.both_free & ~up
        loose = (self.loose & ~up | self.both_loose) & left
        heads = _heads(left, loose, self.pinned & ~loose)
        twins_pinned = self.both_pinned | self.pinned & left
        twin_heads = _heads(both_left, self.both_loose & both_left, twins_pinned)
        # Cards that stay down instead can join one run of each suit to a pinned card above it.
        above_a_head = (up + (heads & up)) ^ up | heads & up
        joined = (above_a_head & self.pinned) + SUITS & ~SUITS
        pins = bits.count(self.pinned) + bits.count(self.both_pinned)
        return pins + bits.count(heads) + bits.count(twin_heads) - bits.count(joined)

    def _set_free(self, card: int) -> None:
        self.both_free |= self.free & bits.only(card)
        self.free |= bits.only(card)


def _heads(faces: int, loose: int, pinned: int) -> int:
    """A mark above each row of faces that has a loose card, unless a pinned one ends the row.

    A carry runs up the row from its lowest loose card.
    """
    return (faces & ~pinned) + loose & ~(faces | pinned)


class JamFinder:
    """Tests positions for a jam, and remembers which sets of cards fit on the table."""

    def __init__(self) -> None:
        self.steps = 0  # that the last call took: each is one way of digging a column
        self._last_step = 0
        self._crowds = [Crowd() for _ in range(WASTE + 1)]  # before each column is decided
        self._key = Key(_KEY_WIDTH)  # the free cards, then the buried ones
        self._answers = Store(_KEY_WIDTH, _ANSWERS_KEPT)  # a key's clock is 1 if the cards fit

    def is_jammed(self, piles: Piles) -> bool:
        """Whether some card cannot leave the waste, however many are drawn before it does."""
        self.steps = 0
        if not self._pack_buried(piles):
            return False
        crowd = self._crowds[0]
        crowd.gather(piles)
        next_drawn = piles.tops[STOCK]
        for index in range(piles.tops[WASTE], WASTE * ROOM, -1):
            crowd.add(piles.cards[index])
            while not self._may_fit(piles, crowd):
                if next_drawn == STOCK * ROOM:
                    return True
                crowd.add(piles.cards[next_drawn])
                next_drawn -= 1
        return False

    def _pack_buried(self, piles: Piles) -> bool:
        """Write the buried cards into the key. False if there are too many."""
        key, count = self._key, 0
        for index in range(key.width):
            key.words[index] = 0
        for column in range(piles.columns):
            head = piles.run_head(column)
            for index in range(column * ROOM, head + 1 if head > column * ROOM + 1 else 0):
                if count == MOST_BURIED:
                    return False
                shift = count % CODES_A_WORD * CODE_BITS
                key.words[2 + count // CODES_A_WORD] |= piles.cards[index] << shift
                count += 1
        return True

    def _may_fit(self, piles: Piles, crowd: Crowd) -> bool:
        self.steps += LOOK_UP
        if crowd.fewest_runs() > piles.columns:
            return False
        key, answers = self._key, self._answers
        key.words[0], key.words[1] = crowd.free, crowd.both_free
        known = answers.find(key)
        if known:
            return answers.clock(known) == 1
        self._last_step = self.steps + MOST_STEPS
        key.clock = 1 if self._can_dig(piles, crowd, 0) else 0
        answers.add(key, 0, 0, 0)
        if answers.size == answers.limit:
            self._answers = Store(_KEY_WIDTH, _ANSWERS_KEPT)
        return key.clock == 1

    def _can_dig(self, piles: Piles, crowd: Crowd, column: int) -> bool:
        """Whether this column and the later ones can be dug so that the cards fit."""
        while column < piles.columns and piles.run_head(column) <= column * ROOM + 1:
            column += 1
        if column == piles.columns or self.steps > self._last_step:
            return True
        bottom, head = column * ROOM + 1, piles.run_head(column)
        dug = self._crowds[column + 1]
        for stop in range(bottom, head + 1):
            if piles.cards[stop - 1] == piles.cards[stop] + 1:
                continue
            self.steps += 1
            dug.copy(crowd)
            for index in range(stop, head):
                dug.loosen(piles.cards[index])
            for index in range(bottom, stop):
                dug.bury(piles.cards[index])
            if stop > bottom:
                dug.pin(piles.cards[stop])
            if dug.fewest_runs() <= piles.columns and self._can_dig(piles, dug, column + 1):
                return True
        return False
