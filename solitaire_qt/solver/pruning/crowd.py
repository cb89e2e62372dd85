"""The fewest runs that some cards can make, in a game of two decks that is built in suit."""

from solitaire_qt.solver.piles import coding
from solitaire_qt.solver.piles.piles import Piles
from solitaire_qt.solver.search import bits

ROOM = coding.ROOM
ACES = 0x0002000200020002
SUITS = 0x3FFF3FFF3FFF3FFF  # adding this carries one bit out of each suit that has any


class Crowd:
    """Each set of faces has a second one, for the faces of which it holds both cards.

    A card that is *free* may go up, or lie in a run. One that is also *loose* must do either.
    A *pinned* card stays at the head of its own run.
    """

    def __init__(self) -> None:
        self.free = self.both_free = self.loose = self.both_loose = 0
        self.pinned = self.both_pinned = 0

    def gather(self, piles: Piles) -> None:
        """The cards that are up or in a column's last run are loose, and the buried ones free."""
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
        """It was free, and not loose."""
        self.free ^= bits.only(card) & ~self.both_free
        self.both_free &= ~bits.only(card)

    def pin(self, card: int) -> None:
        """It was loose."""
        self.bury(card)
        self.loose ^= bits.only(card) & ~self.both_loose
        self.both_loose &= ~bits.only(card)
        self.both_pinned |= self.pinned & bits.only(card)
        self.pinned |= bits.only(card)

    def fewest_runs(self) -> int:
        """With all that can go up gone, one card of each face makes rows, and the twins more."""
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
