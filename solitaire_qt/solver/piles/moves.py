"""A pile-by-pile model for each way in which cards are picked up together."""

from solitaire_qt.engine import Rules
from solitaire_qt.engine.rules import Spaces
from solitaire_qt.solver.piles import coding
from solitaire_qt.solver.piles.model import PilesModel
from solitaire_qt.solver.piles.ratings import PilesRating
from solitaire_qt.solver.pruning.deadlock import DeadlockFinder
from solitaire_qt.solver.pruning.jam import JamFinder
from solitaire_qt.solver.search import bits

RANK, KING, FACE_DOWN, GROUND = coding.RANK, coding.KING, coding.FACE_DOWN, coding.GROUND
WASTE, STOCK, FOUNDATION, ROOM = coding.WASTE, coding.STOCK, coding.FOUNDATION, coding.ROOM
DEADLOCK_SHIFT, JAM_SHIFT = 3, 7  # 8 and 128 of their steps take as long as an ordinary position


class SuitRunsModel(PilesModel):
    """Spider and Simple Simon: any suit is built on any, but only a run of one suit moves.

    A narrow model hardly ever splits such a run. It carries several through the spaces at once,
    and fills the spaces by itself before it deals.
    """

    def __init__(self, rules: Rules, rating: PilesRating, *, narrow: bool) -> None:
        PilesModel.__init__(self, rules, rating, narrow=narrow)
        self._deadlocks = DeadlockFinder()

    def is_hopeless(self) -> bool:
        if self.piles.size(STOCK):
            return False
        is_deadlocked = self._deadlocks.is_deadlocked(self.piles)
        self.effort += self._deadlocks.steps >> DEADLOCK_SHIFT
        return is_deadlocked

    def depth_to_go(self) -> int:
        """The cards, kings apart, that do not lie on the next of their suit: each must move."""
        piles, total = self.piles, 0
        for column in range(piles.columns):
            for index in range(column * ROOM, piles.tops[column]):
                card = piles.cards[index + 1]
                if piles.cards[index] != card + 1 and card & RANK != KING:
                    total += 1
        return total

    def _list_moves(self) -> None:
        piles = self.piles
        faces, spaces = piles.top_faces(), piles.spaces()
        if self.is_narrow and piles.size(STOCK) and not self._can_use_stock():
            self._list(STOCK, 0, STOCK)
        for source in range(piles.columns):
            if self.is_narrow:
                self._list_whole_runs(source, faces, spaces)
                self._list_useful_splits(source, faces)
                continue
            for count in range(1, self._run_at(piles.tops[source]) + 1):
                card = piles.cards[piles.tops[source] - count + 1]
                self._list_onto(source, count, piles.holders[card] & faces)
                self._list_to_spaces(source, count, spaces)

    def _list_whole_runs(self, source: int, faces: int, spaces: int) -> None:
        piles, top, count = self.piles, self.piles.tops[source], 0
        capacity = bits.only(bits.count(spaces))
        for runs in range(1, capacity + 1 if piles.size(source) else 0):
            count += self._run_at(top - count)
            card = piles.cards[top - count + 1]
            self._list_onto(source, count, piles.holders[card] & faces)
            if count < piles.size(source) and 2 * runs <= capacity:
                self._list(source, count, bits.lowest(spaces))
            if not self._lies_in_order(top - count + 1):
                return

    def _list_useful_splits(self, source: int, faces: int) -> None:
        """List the moves that split a run of one suit to make a longer one."""
        piles, top = self.piles, self.piles.tops[source]
        run = self._run_at(top)
        for count in range(1, run):
            holder = piles.cards[top - count]
            for target in range(piles.columns if faces >> holder & 1 else 0):
                if piles.top(target) == holder and self._run_at(piles.tops[target]) + count > run:
                    self._list(source, count, target)

    def _lies_in_order(self, index: int) -> bool:
        under = self.piles.cards[index - 1]
        return under < FACE_DOWN and self.piles.holders[self.piles.cards[index]] >> under & 1 != 0

    def _run_at(self, index: int) -> int:
        """The length of the run of one suit that ends there."""
        piles, length = self.piles, 1
        if piles.cards[index] == GROUND:
            return 0
        while piles.cards[index - length] == piles.cards[index] + length:
            length += 1
        return length

    def _use_stock(self) -> None:
        while not self._can_use_stock():
            self._fill_space()
        PilesModel._use_stock(self)

    def _fill_space(self) -> None:
        """Fill a space: with a run on a break, else one on another suit, else a single card."""
        piles, best, source, count = self.piles, 0, 0, 0
        for column in range(piles.columns):
            top = piles.tops[column]
            run = self._run_at(top)
            if run < piles.size(column):
                merit = 2 if self._lies_in_order(top - run + 1) else 3
            else:
                merit, run = 1 if run > 1 else 0, 1
            if merit > best:
                best, source, count = merit, column, run
        self._move(source, count, bits.lowest(piles.spaces()))

    def _carry(self, source: int, count: int, target: int) -> int:
        """Move several runs as one: the upper half waits in a space while the lower half moves."""
        top, runs, upper = self.piles.tops[source], 0, 0
        while upper < count:
            runs, upper = runs + 1, upper + self._run_at(top - upper)
        if runs == 1:
            self._move(source, count, target)
            return 1
        upper = 0
        for _ in range(runs // 2):
            upper += self._run_at(top - upper)
        space = bits.lowest(self.piles.spaces() & ~bits.only(target))
        moves = self._carry(source, upper, space)
        moves += self._carry(source, count - upper, target)
        return moves + self._carry(space, upper, target)


class RunsByRoomModel(PilesModel):
    """Forty Thieves: built in suit, with runs as long as the spaces can carry.

    Just after a draw the clock is 1, and only the waste is played: any other move could have come
    first. A narrow model splits a run only to free a card that can go up.
    """

    def __init__(self, rules: Rules, rating: PilesRating, *, narrow: bool) -> None:
        PilesModel.__init__(self, rules, rating, narrow=narrow)
        self._jams = JamFinder()

    def is_hopeless(self) -> bool:
        if self.piles.redeals:
            return False
        is_jammed = self._jams.is_jammed(self.piles)
        self.effort += self._jams.steps >> JAM_SHIFT
        return is_jammed

    def make_move(self, index: int) -> int:
        depth = PilesModel.make_move(self, index)
        has_drawn = self.piles.changed >> STOCK & 1
        self.key.clock = 1 if has_drawn and self.piles.heights == self._parent.heights else 0
        return depth

    def _use_stock(self) -> None:
        """Draw until the waste shows a card that has a place."""
        piles = self.piles
        places = piles.ready() | piles.top_faces() >> 1
        PilesModel._use_stock(self)
        if not piles.spaces():
            while piles.size(STOCK) and not places >> piles.top(WASTE) & 1:
                PilesModel._use_stock(self)

    def _list_moves(self) -> None:
        piles = self.piles
        faces, spaces, ready = piles.top_faces(), piles.spaces(), piles.ready()
        capacity = bits.only(bits.count(spaces))
        for source in range(WASTE if self.key.clock else 0, WASTE + 1):
            top = piles.tops[source]
            if ready >> piles.cards[top] & 1:
                self._list(source, 1, FOUNDATION)
            for count in range(1, min(1 if source == WASTE else capacity, piles.size(source)) + 1):
                card, under = piles.cards[top - count + 1], piles.cards[top - count]
                is_whole = under != card + 1 or source == WASTE
                if is_whole or ready >> under & 1 or not self.is_narrow:
                    self._list_onto(source, count, piles.holders[card] & faces)
                    if 2 * count <= capacity:
                        self._list_to_spaces(source, count, spaces)
                if is_whole:
                    break


class FaceUpModel(PilesModel):
    """Yukon and Scorpion: any face-up card moves with all that lie on it."""

    def __init__(self, rules: Rules, rating: PilesRating) -> None:
        PilesModel.__init__(self, rules, rating)
        self._least_to_space = KING if rules.spaces is Spaces.KINGS else 1  # a rank

    def _list_moves(self) -> None:
        piles = self.piles
        faces, spaces = piles.top_faces(), piles.spaces()
        ready = 0 if self._whole_suits else piles.ready()
        for source in range(piles.columns):
            if ready >> piles.top(source) & 1:
                self._list(source, 1, FOUNDATION)
            for count in range(1, piles.size(source) + 1):
                card = piles.cards[piles.tops[source] - count + 1]
                if card >= FACE_DOWN:
                    break
                if piles.holders[card] & faces:
                    self._list_onto(source, count, piles.holders[card] & faces)
                if card & RANK >= self._least_to_space:
                    self._list_to_spaces(source, count, spaces)
