"""What the models that keep piles share: the stock, the foundations, and making a move."""

from solitaire_qt.engine import Position, Rules
from solitaire_qt.engine.rules import Build
from solitaire_qt.solver.piles import coding
from solitaire_qt.solver.piles.coding import Column, Recorder
from solitaire_qt.solver.piles.piles import Piles, key_width
from solitaire_qt.solver.piles.ratings import PilesRating
from solitaire_qt.solver.search import bits
from solitaire_qt.solver.search.model import Model

RANK, SUIT_SHIFT, KING = coding.RANK, coding.SUIT_SHIFT, coding.KING
WASTE, STOCK, FOUNDATION, ROOM = coding.WASTE, coding.STOCK, coding.FOUNDATION, coding.ROOM
ALL_PILES = (1 << coding.PILES) - 1
ENDLESS = coding.ENDLESS

# A listed move is a source, a target and a count of cards.
PILE_MASK, TARGET_SHIFT, COUNT_SHIFT = 0xF, 4, 8
WORDS_SHIFT = 5  # making 32 words of keys takes as long as an ordinary position


class PilesModel(Model):
    """A model that holds every pile card for card. Subclasses list the moves of cards.

    The depth is the number of moves of cards that do not go to a foundation.
    """

    def __init__(self, rules: Rules, rating: PilesRating, *, narrow: bool = False) -> None:
        super().__init__(key_width(rules))
        self.is_narrow = narrow
        self.piles = Piles(rules)
        self.rating = rating
        self._parent = Piles(rules)
        self._moves = [0] * 1024
        self._listed = 0
        self._deals_to, self._deals_to_empty = rules.deals_to, rules.deals_to_empty
        self._whole_suits = rules.whole_suits
        self._in_suit = rules.build is Build.SUIT
        self._root: Position | None = None
        self._recorder: Recorder | None = None

    def set_up(self, position: Position) -> list[tuple[int, int]]:
        gone_up: list[tuple[int, int]] = []
        self.trace, self._root, self.key.clock = gone_up, position, 0
        self.piles.set_up(position)
        self._settle()
        self.piles.pack(self.key)
        if gone_up:
            self._root = self._recorder_here().position
        self.trace = None
        return gone_up

    def unpack(self) -> None:
        self.piles.unpack(self.key)

    def list_moves(self) -> int:
        self._parent.copy(self.piles, ALL_PILES)
        self.piles.changed = self._listed = 0
        if self._can_use_stock():
            self._list(STOCK, 0, STOCK)
        self._list_moves()
        self.effort += self._listed * self.key.width >> WORDS_SHIFT
        return self._listed

    def make_move(self, index: int) -> int:
        piles, move, depth = self.piles, self._moves[index], 0
        source, target = move & PILE_MASK, move >> TARGET_SHIFT & PILE_MASK
        piles.copy(self._parent, piles.changed)
        if source == STOCK:
            self._use_stock()
        elif target == FOUNDATION:
            self._send_up(source)
        else:
            depth = self._carry(source, move >> COUNT_SHIFT, target)
        self._settle()
        piles.pack(self.key)
        return depth

    def is_goal(self) -> bool:
        piles = self.piles
        return not (piles.size(STOCK) or piles.size(WASTE) or piles.cards_in_columns())

    def is_hopeless(self) -> bool:
        return False

    def rate(self, depth: int) -> None:
        self.rating.weigh(self.piles, depth)
        self.stage, self.cost = self.rating.stage, self.rating.cost
        self.other_stage = self.rating.other_stage

    def _can_use_stock(self) -> bool:
        piles = self.piles
        if not piles.size(STOCK):
            return piles.redeals != 0 and piles.size(WASTE) != 0
        if self._deals_to_empty or not piles.spaces():
            return True
        return piles.cards_in_columns() < piles.columns

    # Listing moves.

    def _list_moves(self) -> None:
        """List the moves of cards."""
        raise NotImplementedError

    def _list(self, source: int, count: int, target: int) -> None:
        self._moves[self._listed] = source | target << TARGET_SHIFT | count << COUNT_SHIFT
        self._listed += 1

    def _list_onto(self, source: int, count: int, faces: int) -> None:
        """List the move to every other column that ends in one of these faces."""
        for target in range(self.piles.columns if faces else 0):
            if faces >> self.piles.top(target) & 1 and target != source:
                self._list(source, count, target)

    def _list_to_spaces(self, source: int, count: int, spaces: int) -> None:
        """List the move to each empty column, but to just one of those that are interchangeable."""
        fixed = self.piles.fixed_columns()
        while spaces:
            target = bits.lowest(spaces)
            if min(source, target) < fixed or source == WASTE or count < self.piles.size(source):
                self._list(source, count, target)
            spaces = spaces & spaces - 1 if target < fixed else 0

    # Making moves.

    def _carry(self, source: int, count: int, target: int) -> int:
        """Make a listed move between piles. Returns how many moves that takes."""
        self._move(source, count, target)
        return 1

    def _move(self, source: int, count: int, target: int) -> None:
        if self.trace is not None:
            self._write(source, count, target)
        self.piles.move(source, count, target)
        if self._whole_suits:
            self._clear_suits(source)
            self._clear_suits(target)

    def _send_up(self, pile: int) -> None:
        if self.trace is not None:
            self._write(pile, 1, FOUNDATION)
        self.piles.send_up(pile)

    def _use_stock(self) -> None:
        piles = self.piles
        if self.trace is not None:
            self.trace.append(self._recorder_here().stock_move())
        if self._deals_to:
            for column in range(piles.fixed_columns()):
                piles.move(STOCK, 1, column)
                self._clear_suits(column)
        elif piles.size(STOCK):
            piles.move(STOCK, 1, WASTE)
        else:
            while piles.size(WASTE):
                piles.move(WASTE, 1, STOCK)
            if piles.redeals != ENDLESS:
                piles.redeals -= 1

    def _clear_suits(self, column: int) -> None:
        piles = self.piles
        while piles.top(column) & RANK == 1:
            top = piles.tops[column]
            for below in range(1, KING):
                if piles.cards[top - below] != piles.cards[top] + below:
                    return
            piles.remove(column, KING)

    def _settle(self) -> None:
        """Send up each card that can hold no other, and that no twin is waiting to replace."""
        if self._whole_suits:
            return
        piles, pile, safe = self.piles, 0, self._safe_faces()
        while pile <= WASTE:
            if safe >> piles.top(pile) & 1:
                self._send_up(pile)
                pile, safe = 0, self._safe_faces()
            else:
                pile += 1

    def _safe_faces(self) -> int:
        piles, safe = self.piles, 0
        for suit in range(4):
            height = piles.lower_height(suit)
            # Clubs and spades are suits 0 and 3, so this names the two of the other colour.
            others = min(piles.lower_height(suit ^ 1), piles.lower_height(suit ^ 2))
            if self._in_suit or others >= height:
                safe |= bits.only(suit << SUIT_SHIFT | height + 1)
        return safe

    # Writing a line down.

    def _write(self, source: int, count: int, target: int) -> None:
        assert self.trace is not None
        fixed = self.piles.fixed_columns()
        start, end = self._column(source), self._column(target)
        self.trace.append(self._recorder_here().card_move(start, count, end, fixed))

    def _column(self, pile: int) -> Column | None:
        piles = self.piles
        if pile >= WASTE:
            return None
        return pile, [piles.cards[index + 1] for index in range(pile * ROOM, piles.tops[pile])]

    def _recorder_here(self) -> Recorder:
        """The recorder of this trace. A new trace starts at the position that was set up."""
        if self._recorder is None or not self.trace:
            assert self._root is not None
            self._recorder = Recorder(self._root)
        return self._recorder
