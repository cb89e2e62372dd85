"""The fair player's search, and the games that it plays by it."""

from array import array

from solitaire_qt.solver.fair import coding
from solitaire_qt.solver.fair.inputs import Inputs
from solitaire_qt.solver.fair.moves import MoveList
from solitaire_qt.solver.fair.network import Network
from solitaire_qt.solver.fair.table import Deal, Table

TALON, FOUNDATION, ENDLESS = coding.TALON, coding.FOUNDATION, coding.ENDLESS
PILE_MASK, TARGET_SHIFT, TURNS_SHIFT = coding.PILE_MASK, coding.TARGET_SHIFT, coding.TURNS_SHIFT
MOST_MOVES = 1024
NONE = -1  # as a node

MOVE_DISCOUNT, ROW_DISCOUNT = coding.MOVE_DISCOUNT, coding.ROW_DISCOUNT
REDEAL_DISCOUNT = coding.REDEAL_DISCOUNT

# Added to a rating for each point of progress, so that the search has a direction even where
# every line looks won, or lost.
PROGRESS_BONUS = 0.001
END_BONUS = 0.0002  # likewise where a line ends: there it only breaks ties

# Unless it is wide, a search ends when the best position in the queue is so far below the best line
MARGIN = 0.1
# or, once the usual number of positions is spent, less than this far above it.
PROMISE = 0.08
OVERTIME = 4  # times the usual number, at the most
LAST_RESORT = 24  # likewise, while no line has an end; with two decks, nor progress


class Player:
    """A best-first search for the best line that shows an unseen card or wins.

    If there is none within reach, it takes the best line that makes progress.
    """

    def __init__(self, inputs: Inputs, network: Network, positions: int) -> None:
        self.inputs, self.network = inputs, network
        self.moves = MoveList()
        self.positions = positions
        self.work = 0  # the positions that it has reached so far, in all its searches
        self.end = Table()  # where the line that was last chosen ends
        self.worth = self.chance = 0.0  # at that end
        self.rating = 0.0  # the worth, less the cost of the line's moves
        self._child = Table()
        self._tables: list[Table] = []  # of the nodes that have been expanded
        # A node is a position that has been reached. These are indexed by node.
        room = LAST_RESORT * positions + MOST_MOVES + 1
        self._parents = array("q", bytes(8 * room))  # the index of the parent's table
        self._last_moves = array("q", bytes(8 * room))
        self._discounts = array("d", bytes(8 * room))
        self._priorities = array("d", bytes(8 * room))
        self._is_end = array("q", bytes(8 * room))
        self._nodes = array("q", bytes(8 * room))  # by the index of a table
        self._queue = array("q", bytes(8 * room))  # a binary heap of nodes
        self._slots = 1 << (2 * room).bit_length()
        self._keys = array("q", bytes(8 * self._slots))  # a transposition table
        self._stamps = array("q", bytes(8 * self._slots))  # the search that filled each slot
        self._first_move = self._searches = self._size = self._expanded = self._waiting = 0
        self._best = self._furthest = NONE  # the best that ends a line; that makes progress
        self._has_won, self._is_thorough, self._progress = False, False, 0

    def choose(self, table: Table, first_move: int = 0, is_wide: bool = False) -> bool:
        """Search from `table`, for any line or for one that begins with `first_move`.

        Returns whether there is a useful line.
        """
        self._first_move, self.moves.is_wide = first_move, is_wide
        self._is_thorough = table.rules.decks == 1
        self._searches += 1
        self._size = self._expanded = self._waiting = 0
        self._best = self._furthest = NONE
        self._has_won, self._progress, self.rating = False, table.progress(), -1.0
        if first_move:
            self._is_new(table)  # no line comes back here
        self._reach(table, 0, self._child)
        self._admit(NONE, 0, self._discount_of(table, first_move) if first_move else 1.0)
        while self._waiting and not self._is_decided():
            self._expand(table, self._pop())
        if self._best == NONE and self._furthest != NONE:
            self._best, self.rating = self._furthest, self._priorities[self._furthest]
        if self._best == NONE:
            self.worth = self.chance = self.rating = 0.0
            return False
        self._reach(table, self._best, self.end)
        self._rate(self.end)
        if not (self._waiting or self.end.shows_blank or self.end.is_won()):
            self.chance = 0.0  # every line was tried
        return True

    def line(self, table: Table) -> list[int]:
        """The moves of the line that was last chosen from `table`, with the safe ones."""
        return self._line_to(table, self._best)

    def rivals(self, table: Table, count: int) -> list[tuple[list[int], float]]:
        """The next best lines to an unseen card that the last search met, with their chances."""
        ends = [(self._priorities[node], node) for node in range(self._size) if self._is_end[node]]
        lines = []
        for _, end in sorted(ends, reverse=True)[: count + 1]:
            if end != self._best:
                self._reach(table, end, self._child)
                self._rate(self._child)
                lines.append((self._line_to(table, end), self.chance))
        return lines

    def _line_to(self, table: Table, node: int) -> list[int]:
        chosen = []
        while node:
            chosen.append(self._last_moves[node])
            node = self._nodes[self._parents[node]]
        line = [self._first_move] if self._first_move else []
        self._child.copy(table)
        self._child.make(self._first_move)
        while move := self._child.safe_move() or (chosen.pop() if chosen else 0):
            line.append(move)
            self._child.make(move)
        return line

    def play_out(self, table: Table, deal: Deal, lines: int, settled: float = 0) -> float:
        """Play on from `table`, and return 1 for a win, 0 for a loss.

        If the game is not over after that many `lines`, return its chance then. Likewise as soon as
        the chance is within `settled` of 0 or 1.
        """
        for _ in range(lines):
            deal.reveal(table)
            if not self.choose(table):
                return 0.0
            table.copy(self.end)
            if table.is_won() or self.chance <= settled or self.chance > 1 - settled:
                break
        return self.chance

    def redeal_discount(self) -> float:
        """What the chosen line's redeals leave of its worth."""
        discount, node = 1.0, self._best
        while node:
            if self._is_free_redeal(self._tables[self._parents[node]], self._last_moves[node]):
                discount *= REDEAL_DISCOUNT
            node = self._nodes[self._parents[node]]
        return discount

    def passed_table(self, choice: int) -> Table:
        """One of the positions that the chosen line passes through, picked by any number."""
        length, node = 0, self._best
        while node:
            length, node = length + 1, self._nodes[self._parents[node]]
        if not length:
            return self.end
        node = self._best
        for _ in range(choice % length):
            node = self._nodes[self._parents[node]]
        return self._tables[self._parents[node]]

    def _is_decided(self) -> bool:
        if self._best == NONE and (self._furthest == NONE or self._is_thorough):
            return self._size >= LAST_RESORT * self.positions
        if self._has_won or self._size >= OVERTIME * self.positions:
            return True
        lead = self._priorities[self._queue[0]] - self.rating
        if self._size >= self.positions:
            return lead < PROMISE
        return lead < -MARGIN and not self.moves.is_wide

    def _expand(self, root: Table, node: int) -> None:
        if self._expanded == len(self._tables):
            self._tables.append(Table())
        table = self._tables[self._expanded]
        self._reach(root, node, table)
        self._nodes[self._expanded] = node
        self.moves.fill(table)
        for index in range(self.moves.count):
            move = self.moves.moves[index]
            self._child.copy(table)
            self._child.make(move)
            self._child.settle()
            self._admit(
                self._expanded, move, self._discounts[node] * self._discount_of(table, move)
            )
        self._expanded += 1

    def _discount_of(self, table: Table, move: int) -> float:
        if table.rules.deals_to and move >> TURNS_SHIFT:
            return ROW_DISCOUNT
        discount = 1.0 if move >> TARGET_SHIFT & PILE_MASK == FOUNDATION else MOVE_DISCOUNT
        return discount * REDEAL_DISCOUNT if self._is_free_redeal(table, move) else discount

    def _is_free_redeal(self, table: Table, move: int) -> bool:
        stock = table.sizes[TALON] - table.cursor
        turns = move >> TURNS_SHIFT
        return table.redeals == ENDLESS and (turns - 1) * table.rules.draw >= stock

    def _reach(self, root: Table, node: int, table: Table) -> None:
        """Make `table` the position of that node."""
        if node:
            table.copy(self._tables[self._parents[node]])
            table.make(self._last_moves[node])
        else:
            table.copy(root)
            table.make(self._first_move)
        table.settle()

    def _is_new(self, table: Table) -> bool:
        """Whether this search has not met the position before. From now on it has."""
        key = table.key()
        slot = key & self._slots - 1
        while self._stamps[slot] == self._searches:
            if self._keys[slot] == key:
                return False
            slot = slot + 1 & self._slots - 1
        self._stamps[slot], self._keys[slot] = self._searches, key
        return True

    def _admit(self, parent: int, move: int, discount: float) -> None:
        """Rate the position in `_child` if it is new, and queue it unless it ends a line."""
        if not self._is_new(self._child):
            return
        node = self._size
        self._size += 1
        self.work += 1
        self._parents[node], self._last_moves[node], self._discounts[node] = parent, move, discount
        self._rate(self._child)
        gain = self._child.progress() - self._progress
        bonus = END_BONUS if self._child.shows_blank else PROGRESS_BONUS
        rating = self.worth * discount + bonus * gain
        self._priorities[node], self._is_end[node] = rating, self._child.shows_blank
        if self._child.is_won():
            self._best, self.rating, self._has_won = node, rating, True
        elif not self._child.shows_blank:
            self._push(node)
            if gain > 0 and (self._furthest == NONE or rating > self._priorities[self._furthest]):
                self._furthest = node
        elif rating > self.rating and not self._has_won:
            self._best, self.rating = node, rating

    def _rate(self, table: Table) -> None:
        if table.is_won():
            self.worth = self.chance = 1.0
        else:
            self.inputs.describe(table)
            self.network.rate(self.inputs)
            self.worth, self.chance = self.network.worth, self.network.chance

    def _push(self, node: int) -> None:
        index = self._waiting
        self._waiting += 1
        while index and self._priorities[self._queue[index - 1 >> 1]] < self._priorities[node]:
            self._queue[index] = self._queue[index - 1 >> 1]
            index = index - 1 >> 1
        self._queue[index] = node

    def _pop(self) -> int:
        self._waiting -= 1
        first, node, index = self._queue[0], self._queue[self._waiting], 0
        while 2 * index + 1 < self._waiting:
            child = 2 * index + 1
            child += self._priorities[self._queue[child + 1]] > self._priorities[self._queue[child]]
            if self._priorities[self._queue[child]] <= self._priorities[node]:
                break
            self._queue[index], index = self._queue[child], child
        self._queue[index] = node
        return first
