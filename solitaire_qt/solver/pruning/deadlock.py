"""Proves that no suit can be finished, in Spider with no stock left and in Simple Simon.

Most moves there only shuffle runs between holders of one rank, and can be taken back. So forget
which holder has which run, and search the other moves alone: those of the *head* of a *chain*,
which is the cards over a column's last break. A rank is *open* while a card of it is bare, and
every rank while a column is empty.
"""

from solitaire_qt.solver.piles import coding
from solitaire_qt.solver.piles.piles import Piles
from solitaire_qt.solver.search import bits
from solitaire_qt.solver.search.model import Key
from solitaire_qt.solver.search.store import Store

RANK, KING, FACE_DOWN, ROOM = coding.RANK, coding.KING, coding.FACE_DOWN, coding.ROOM
ALL_RANKS = 0x7FFF  # and the one above the king, which only an empty column has
EACH_SUIT = 0x0001000100010001  # times a set of ranks: their faces
HOLDERS = 0x3FFC3FFC3FFC3FFC  # the faces from the twos to the kings
MOST_STEPS, MOST_SPACES = 1000, 2  # with more of either, a suit is taken to be within reach
_DIGS_KEPT = 30_000


class DeadlockFinder:
    def __init__(self) -> None:
        self.steps = 0  # that the last call took: each is one move of a head
        self._calls = self._spaces = 0
        self._faces = 0  # of the cards in chains
        self._links = 0  # the faces among them that hold the next card of their suit
        self._bare = [0] * 16  # by rank; less than 0 counts the columns that wait for such a holder
        self._heads = [0] * 10  # by column: an index, or 0 once its bottom card has moved
        self._mixed = [0] * 10  # by column: the ranks at which its chain changes suit
        self._key = Key(2)  # how far each column is dug, and the ranks that have been open
        self._digs = Store(2, _DIGS_KEPT)

    def is_deadlocked(self, piles: Piles) -> bool:
        if self._digs.size + MOST_STEPS >= self._digs.limit:
            self._digs = Store(2, _DIGS_KEPT)
        self._calls += 1
        self.steps = self._spaces = self._faces = self._links = 0
        for rank in range(RANK):
            self._bare[rank] = 0
        for column in range(piles.columns):
            self._uncover(piles, column, piles.tops[column])
        return self._spaces < piles.columns and not self._may_finish(piles, 0, 0)

    def _uncover(self, piles: Piles, column: int, index: int) -> None:
        """Add the chain that ends at `index` to the cards that are within reach."""
        self._heads[column] = self._mixed[column] = 0
        if index == column * ROOM:
            self._spaces += 1
            return
        card = piles.cards[index] & ~FACE_DOWN
        self._spaces += self._bare[card & RANK] < 0
        self._bare[card & RANK] += 1
        self._faces |= bits.only(card)
        while piles.holders[card] >> min(piles.cards[index - 1], FACE_DOWN - 1) & 1:
            holder = piles.cards[index - 1]
            self._faces |= bits.only(holder)
            if holder == card + 1:
                self._links |= bits.only(holder)
            else:
                self._mixed[column] |= bits.only(holder & RANK)
            index, card = index - 1, holder
        self._heads[column] = index

    def _may_finish(self, piles: Piles, dug: int, opened: int) -> bool:
        """Whether some order of moving the heads might join a whole suit.

        Two cards can be parted or joined only once the holder's rank has been open.
        """
        open_now = ALL_RANKS if self._spaces else 0
        for rank in range(2, KING + 1):
            open_now |= bits.only(rank) if self._bare[rank] > 0 else 0
        opened |= open_now
        links = self._links | opened * EACH_SUIT & self._faces & self._faces << 1
        has_whole_suit = (links & HOLDERS) + (EACH_SUIT << 2) & EACH_SUIT << KING + 1 != 0
        if has_whole_suit or self.steps == MOST_STEPS or self._spaces > MOST_SPACES:
            return True
        self._key.words[0], self._key.words[1] = dug, self._calls << RANK | opened
        if self._digs.find(self._key):
            return False
        self._digs.add(self._key, 0, 0, 0)
        self.steps += 1
        stride = 1
        for column in range(piles.columns):
            head = self._heads[column]
            has_place = head != 0 and open_now >> (piles.cards[head] & RANK) + 1 & 1 != 0
            is_movable = has_place and self._mixed[column] & ~opened == 0
            if is_movable and self._may_finish_after(piles, column, dug + stride, opened):
                return True
            stride *= piles.size(column) + 1
        return False

    def _may_finish_after(self, piles: Piles, column: int, dug: int, opened: int) -> bool:
        """Move the column's head, and take the move back if it leads nowhere."""
        spaces, faces, links = self._spaces, self._faces, self._links
        head, mixed = self._heads[column], self._mixed[column]
        holder = (piles.cards[head] & RANK) + 1
        self._bare[holder] -= 1
        self._spaces -= self._bare[holder] < 0
        self._uncover(piles, column, head - 1)
        if self._may_finish(piles, dug, opened):
            return True
        self._bare[holder] += 1
        self._bare[piles.cards[head - 1] & RANK] -= 1  # the ground's rank is never read
        self._spaces, self._faces, self._links = spaces, faces, links
        self._heads[column], self._mixed[column] = head, mixed
        return False
