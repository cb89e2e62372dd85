"""The network's inputs in Spider and Scorpion, where whole suits are built in the columns."""

from solitaire_qt.solver.fair import coding
from solitaire_qt.solver.fair.inputs import Inputs
from solitaire_qt.solver.fair.table import Table
from solitaire_qt.solver.search import bits

BLANK, TALON, FIRST_SUIT = coding.BLANK, coding.TALON, coding.FIRST_SUIT

# What a run lies on. The last three are *breaks*.
GROUND, OTHER_SUIT, FACE_DOWN, LOWER_CARD, HIGHER_CARD = 0, 1, 2, 3, 4
# How hard it is to get at the end of a run: on top, under runs in order, under 1 or more breaks.
ON_TOP, IN_ORDER, UNDER_BREAKS, ABSENT = 0, 1, 3, 4

# The blocks of facts. The factors are the numbers of values, as `describe` combines them.
RUN_RANKS = 0
RUN_HEAD = RUN_RANKS + 13 * 13 * 2
RUN_HOLDERS = RUN_HEAD + 5 * 4 * 13 * 2
RUN_STAGE = RUN_HOLDERS + 5 * 4 * 5 * 5 * 2
RUN_KNOT = RUN_STAGE + 5 * 4 * 12
COLUMN_SHAPE = RUN_KNOT + 5 * 2 * 2 * 4 * 3
COLUMN_STAGE = COLUMN_SHAPE + 6 * 6 * 5
COLUMN_TOP = COLUMN_STAGE + 6 * 6 * 12
RANK_SUPPLY = COLUMN_TOP + 14 * 3 * 2
SUIT_RANKS = RANK_SUPPLY + 3 * 3 * 5 * 2
SPACES = SUIT_RANKS + 3 * 14
SUITS_UP = SPACES + 4 * 12
HIDDEN = SUITS_UP + 9 * 6
OPTIONS = HIDDEN + 23 * 6
SIZE = OPTIONS + 10


class RunInputs(Inputs):
    """For each run of one suit: its ranks, what it lies on and under, and where it could go.

    A row of blanks that has just been dealt is left out. The *stage* tells of it instead.
    """

    def __init__(self) -> None:
        Inputs.__init__(self, SIZE)
        self._heads = [0] * 104  # each run's highest card
        self._kinds = [0] * 104  # what it lies on, times 4, plus how hard it is to get at
        self._runs = 0
        self._ends = [0] * 4  # by how hard they are to get at: the faces that end a run
        self._reachable = [0] * 4  # likewise: all the faces
        self._wanting = [0] * 13  # by rank: the runs in order that lie on a break
        self._topping = [0] * 13  # by rank: the columns that end in it
        self._stage = self._is_dealt = 0

    def describe(self, table: Table) -> None:
        rules = table.rules
        self.count = self._runs = spaces = face_down = 0
        for depth in range(4):
            self._ends[depth] = self._reachable[depth] = 0
        for rank in range(13):
            self._wanting[rank] = self._topping[rank] = 0
        rows = min((table.sizes[TALON] - table.cursor + rules.deals_to - 1) // rules.deals_to, 5)
        self._is_dealt = 1
        for column in range(3):
            self._is_dealt &= table.top(column) == BLANK
        self._stage = 2 * rows + self._is_dealt
        for column in range(rules.columns):
            self._survey_column(table, column)
            spaces += not table.sizes[column]
            face_down += table.face_down[column]
        self.phase = rows + 6 * (rules.suits == 1)
        for depth in range(1, 4):
            self._reachable[depth] |= self._reachable[depth - 1]
        self._note_holders(table)
        self._note_ranks(table)
        self._note(SPACES + min(spaces, 3) * 12 + self._stage)
        self._note(SUITS_UP + table.cards_up // 13 * 6 + rows)
        self._note(HIDDEN + min((face_down + 1) // 2, 22) * 6 + rows)
        self._note(OPTIONS + 2 * rules.suits + rules.deals_to_empty)

    def _survey_column(self, table: Table, column: int) -> None:
        down, index = table.face_down[column], table.sizes[column] - 1
        if index >= 0 and table.top(column) == BLANK:
            index -= 1
        top = table.face(column, index) >> 2 if index >= down else 13
        breaks = mixed = 0
        while index >= down:
            end, head = index, table.face(column, index)
            depth = min(breaks + 1, UNDER_BREAKS) if breaks else min(mixed, IN_ORDER)
            self._ends[depth] |= bits.only(head)
            self._reachable[depth] |= bits.only(head)
            while index > down and head < 48 and table.face(column, index - 1) == head + 4:
                index, head = index - 1, head + 4
                self._reachable[depth] |= bits.only(head)
            lies_on = self._what_is_under(table, column, index)
            rank, kind = min(head >> 2, 12), lies_on * 4 + depth
            self._heads[self._runs], self._kinds[self._runs] = head, kind
            self._runs += 1
            self._note(RUN_RANKS + (rank * 13 + end - index) * 2 + (breaks > 0))
            self._note(RUN_HEAD + (kind * 13 + rank) * 2 + (self._stage > 0))
            self._note(RUN_STAGE + kind * 12 + self._stage)
            if table.rules.moves_any_card:
                self._note_knot(table, column, index, lies_on)
            self._wanting[rank] += lies_on != OTHER_SUIT and not breaks
            breaks += lies_on >= FACE_DOWN
            mixed += lies_on == OTHER_SUIT
            index -= 1
        if top < 13:
            self._topping[top] += 1
        shape = min(down, 5) * 6 + min(breaks, 5)
        self._note(COLUMN_SHAPE + shape * 5 + min(mixed, 4))
        self._note(COLUMN_STAGE + shape * 12 + self._stage)
        self._note(COLUMN_TOP + (top * 3 + min(breaks, 2)) * 2 + self._is_dealt)

    def _what_is_under(self, table: Table, column: int, index: int) -> int:
        if index == table.face_down[column]:
            return FACE_DOWN if index else GROUND
        card, under = table.face(column, index), table.face(column, index - 1)
        if table.rules.fitting[under] >> card & 1:
            return OTHER_SUIT
        return LOWER_CARD if under >> 2 <= card >> 2 else HIGHER_CARD

    def _note_knot(self, table: Table, column: int, index: int, lies_on: int) -> None:
        """Where a card moves with all that lie on it, its own holder may be among them."""
        holders, beneath, above = table.rules.holders[table.face(column, index)], 0, 0
        for other in range(table.face_down[column], index):
            beneath |= holders >> table.face(column, other) & 1
        for other in range(index + 1, table.sizes[column]):
            above |= holders >> table.face(column, other) & 1
        fact = ((lies_on * 2 + beneath) * 2 + above) * 4 + min(table.face_down[column], 3)
        self._note(RUN_KNOT + fact * 3 + min(index - table.face_down[column], 2))

    def _note_holders(self, table: Table) -> None:
        for run in range(self._runs):
            holders = table.rules.holders[self._heads[run]]
            own_suit = holders & FIRST_SUIT << (self._heads[run] & 3)
            own = other = ABSENT
            for depth in range(UNDER_BREAKS, -1, -1):
                own = depth if self._ends[depth] & own_suit else own
                other = depth if self._ends[depth] & holders & ~own_suit else other
            fact = (self._kinds[run] * 5 + own) * 5 + other
            self._note(RUN_HOLDERS + fact * 2 + self._is_dealt)

    def _note_ranks(self, table: Table) -> None:
        """What the next unseen card may be good for, and how complete each suit is."""
        for rank in range(13):
            unseen = 0
            for suit in range(4):
                unseen += table.unseen[4 * rank + suit]
            places = min(self._topping[rank + 1], 2) if rank < 12 else 0
            takers = min(self._wanting[rank - 1], 2) if rank else 0
            fact = (places * 3 + takers) * 5 + min((unseen + 1) // 2, 4)
            self._note(RANK_SUPPLY + fact * 2 + self._is_dealt)
        for suit in range(4 - table.rules.suits, 4):
            for depth in range(1, 4):
                ranks = bits.count(self._reachable[depth] & FIRST_SUIT << suit)
                self._note(SUIT_RANKS + (depth - 1) * 14 + ranks)
