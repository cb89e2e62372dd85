"""The network's inputs in the games where cards go up one by one."""

from solitaire_qt.solver.fair import coding
from solitaire_qt.solver.fair.inputs import Inputs
from solitaire_qt.solver.fair.table import Table
from solitaire_qt.solver.search import bits

FACES, EMPTY, BLANK, ENDLESS = coding.FACES, coding.EMPTY, coding.BLANK, coding.ENDLESS
TALON, ROOM, FIRST_SUIT = coding.TALON, coding.ROOM, coding.FIRST_SUIT

# A card's role says where it lies. In a column it is 3 times what the card lies on,
ON_HOLDER, ON_GROUND, ON_FACE_DOWN, ON_OTHER = 0, 3, 6, 9
# plus whether it is the top card (0), in the run that ends the column (1), or buried (2).
IN_RUN, BURIED = 1, 2
RESERVE_TOP, COVERED, WASTE_TOP = 12, 13, 14
AHEAD, BEHIND = 15, 17  # turning the stock shows it in this pass, or the next; + 1 if again later
OUT_OF_STEP, NEAR_WASTE_TOP, DEEP_IN_WASTE = 19, 20, 21
UNSEEN_ANYWHERE, UNSEEN_COVERED, ROLES = 22, 23, 24

# How a card could get a place in a column: its number of rungs to be built first, plus one of:
NOW, NEXT_PASS, WITH_LUCK, TOO_LATE, NO_PLACE = 0, 6, 12, 18, 24
RUNGS = 6

# The blocks of facts. The factors are the numbers of values, as `describe` combines them.
BY_ORDER = 0
BY_WAY_UP = BY_ORDER + ROLES * 13 * 3
BY_PLACE = BY_WAY_UP + ROLES * 6 * 4 * 3
BY_NEIGHBOURS = BY_PLACE + ROLES * 25 * 3
BY_COVER = BY_NEIGHBOURS + 7 * 7 * 7 * 3
COLUMN_SHAPE = BY_COVER + 3 * 2 * 3 * 6 * 3
COLUMN_ENDS = COLUMN_SHAPE + 7 * 8 * 2
COLUMN_FOOT = COLUMN_ENDS + 14 * 14
RESERVE_LEFT = COLUMN_FOOT + 14 * 7
STOCK_LEFT = RESERVE_LEFT + 5 * 22
TALON_SIZE = STOCK_LEFT + 5 * 2 * 22
SPACES = TALON_SIZE + 5 * 3 * 22
CARDS_UP = SPACES + 5 * 4 * 2
OPTIONS = CARDS_UP + 27
SIZE = OPTIONS + 40


class CardInputs(Inputs):
    """For each card: where it lies, how far it is from going up, and from a place in a column."""

    def __init__(self) -> None:
        Inputs.__init__(self, SIZE)
        self._cards = [0] * 104  # those that are not up
        self._roles = [0] * 104
        self._listed = 0
        # By face. Of twins, the one that is easier to reach counts.
        self._depths = [0] * 54  # 0 to 3 by the cards over it, 4 in the talon, 5 unseen, 6 up
        self._indices = [0] * 54  # in the talon
        self._ways_up = [0] * 54
        self._places = [0] * 54
        self._in_step = self._movable = self._unseen = 0  # sets of faces

    def describe(self, table: Table) -> None:
        self.count = self._listed = self._in_step = self._movable = self._unseen = 0
        for face in range(BLANK + 1):
            self._depths[face], self._ways_up[face], self._places[face] = 6, 71, NO_PLACE
        unseen_in_stock = self._survey_talon(table)
        for face in range(FACES):
            if table.unseen[face]:
                self._unseen |= bits.only(face)
                self._list(face, UNSEEN_ANYWHERE if unseen_in_stock else UNSEEN_COVERED, 5)
        for pile in range(table.rules.columns, table.rules.piles):
            self._survey_reserve(table, pile)
        for column in range(table.rules.columns):
            self._survey_column(table, column)
        for column in range(table.rules.columns):
            self._find_places(table, table.top(column))
        for foundation in range(7, -1, -1):
            self._find_ways_up(table, 4 * table.heights[foundation] + (foundation >> 1))
        self._note_cards(table)
        self._note_totals(table, unseen_in_stock)

    def _list(self, card: int, role: int, depth: int) -> None:
        if card < FACES:
            self._cards[self._listed], self._roles[self._listed] = card, role
            self._listed += 1
            self._depths[card] = min(self._depths[card], depth)

    def _survey_talon(self, table: Table) -> int:
        """List the talon's cards, and return how many of them are unseen."""
        size, cursor, redeals = table.sizes[TALON], table.cursor, table.redeals
        unseen, by_one = 0, table.rules.draw == 1
        for index in range(size):
            card, is_last = table.face(TALON, index), index == size - 1
            if card == BLANK:
                unseen += 1
                continue
            if index == cursor - 1:
                role = WASTE_TOP
            elif index >= cursor and (by_one or is_last or (index - cursor) % 3 == 2):
                role = AHEAD + (redeals > 0)
            elif redeals and (by_one or index % 3 == 2):
                role = BEHIND + (redeals > 1)
            elif redeals or index >= cursor:
                role = OUT_OF_STEP
            else:
                role = NEAR_WASTE_TOP if cursor - index <= 4 else DEEP_IN_WASTE
            self._list(card, role, 4)
            if role < OUT_OF_STEP:
                self._in_step |= bits.only(card)
                self._indices[card] = index
        if not redeals:
            self._note_cover(table, TALON, 0, cursor, 2)
        return unseen

    def _survey_reserve(self, table: Table, pile: int) -> None:
        size = table.sizes[pile]
        self._movable |= bits.only(table.top(pile))
        for index in range(size):
            depth = min(size - 1 - index, 3)
            self._list(table.face(pile, index), COVERED if depth else RESERVE_TOP, depth)
        if not table.rules.refills:
            self._note_cover(table, pile, 0, size, 2)

    def _survey_column(self, table: Table, column: int) -> None:
        rules, size, down = table.rules, table.sizes[column], table.face_down[column]
        reach, breaks = 0, 0
        for index in range(size - 1, down - 1, -1):
            card = table.face(column, index)
            if index == down:
                lies_on = ON_FACE_DOWN if down else ON_GROUND
            elif rules.fitting[table.face(column, index - 1)] >> card & 1:
                lies_on = ON_HOLDER
            else:
                lies_on = ON_OTHER
            self._list(card, lies_on + reach, min(reach + breaks - (breaks > 0), 3))
            if lies_on != ON_HOLDER and (reach != BURIED or rules.moves_any_card):
                self._movable |= bits.only(card)
            breaks += lies_on != ON_HOLDER
            reach = BURIED if breaks else IN_RUN
        for index in range(down):
            self._list(table.face(column, index), COVERED, 3)
        top = table.top(column)
        foot = table.face(column, down) if size else EMPTY
        self._note(COLUMN_SHAPE + (min(down, 6) * 8 + min(size - down, 7)) * 2 + (top == BLANK))
        self._note(COLUMN_ENDS + (foot >> 2) * 14 + (top >> 2))
        if down:
            self._note(COLUMN_FOOT + (foot >> 2) * 7 + min(down, 6))
        if breaks > 1 or rules.piles > rules.columns:
            self._note_cover(table, column, down, size, 1 if down else 0)

    def _note_cover(self, table: Table, pile: int, start: int, end: int, kind: int) -> None:
        """Note each card that lies over a lower one of its suit, or over one that it fits on."""
        rules, beneath, under = table.rules, 0, EMPTY
        for index in range(start, end):
            card = table.face(pile, index)
            if card == BLANK:
                continue
            lower = min(bits.count(beneath & bits.only(card) - 1 & FIRST_SUIT << (card & 3)), 2)
            is_held = rules.fitting[under] >> card & 1
            holders = min(bits.count(beneath & rules.holders[card]), 2)
            if lower or not is_held:
                fact = ((kind * 2 + is_held) * 3 + holders) * 6 + min(end - 1 - index, 5)
                self._note(BY_COVER + fact * 3 + lower)
            beneath |= bits.only(card)
            under = card

    def _find_places(self, table: Table, holder: int) -> None:
        """Build down from a column's top card in thought, with the cards that come soonest."""
        cursor, passes, is_lucky = table.cursor, 0, False
        for rung in range(RUNGS):
            if is_lucky:
                place = WITH_LUCK + rung
            else:
                place = (TOO_LATE if passes > table.redeals else NEXT_PASS * (passes > 0)) + rung
            fitting = left = table.rules.fitting[holder]
            soonest = 2 * ROOM
            while left:
                face = bits.lowest(left)
                left &= left - 1
                self._places[face] = min(self._places[face], place)
                if self._in_step >> face & 1:
                    index = self._indices[face]
                    time = index if index >= cursor - 1 else index + ROOM
                    if time < soonest:
                        soonest, holder = time, face
            if fitting & self._movable:
                holder = bits.lowest(fitting & self._movable)
            elif soonest < 2 * ROOM:
                cursor, passes = self._indices[holder], passes + (soonest >= ROOM)
            elif fitting & self._unseen:
                holder, is_lucky = bits.lowest(fitting & self._unseen), True
            else:
                return

    def _find_ways_up(self, table: Table, face: int) -> None:
        """Follow a suit up from `face`, counting the passes and the cards that are hard to get."""
        cursor, passes, obstacles, gap = table.cursor, 0, 0, 0
        while face < FACES:
            is_drawn = self._in_step >> face & 1 != 0 and self._depths[face] > 1
            if is_drawn:
                passes += self._indices[face] < cursor - 1
                cursor = self._indices[face]
            if table.redeals == ENDLESS:
                haste = min(passes, 3)
            else:
                haste = min(max(passes - table.redeals + 2, 0), 3)
            way = (min(gap, 3 + (gap > 4) + (gap > 7)) * 4 + haste) * 3 + min(obstacles, 2)
            self._ways_up[face] = min(self._ways_up[face], way)
            obstacles += not is_drawn and self._depths[face] > 1
            face, gap = face + 4, gap + 1

    def _note_cards(self, table: Table) -> None:
        passes = min(table.redeals, 2)
        for index in range(self._listed):
            card, role = self._cards[index], self._roles[index]
            way = self._ways_up[card]
            nearness = (way >= 12) + (way >= 36)
            self._note(BY_ORDER + (role * 13 + (card >> 2)) * 3 + passes)
            self._note(BY_WAY_UP + role * 72 + way)
            self._note(BY_PLACE + (role * 25 + self._places[card]) * 3 + nearness)
            if ON_GROUND <= role <= RESERVE_TOP:
                holders, best, worst = table.rules.holders[card], 6, 0
                while holders:
                    depth = self._depths[bits.lowest(holders)]
                    best, worst = min(best, depth), max(worst, depth)
                    holders &= holders - 1
                kind = (role // 3 - 1) * 2 + (role % 3 == BURIED)
                self._note(BY_NEIGHBOURS + ((kind * 7 + best) * 7 + worst) * 3 + nearness)

    def _note_totals(self, table: Table, unseen_in_stock: int) -> None:
        rules, covered, spaces = table.rules, 0, 0
        passes, size = min(table.redeals, 4), table.sizes[TALON]
        for column in range(rules.columns):
            covered += table.face_down[column]
            spaces += not table.sizes[column]
        for pile in range(rules.columns, rules.piles):
            covered += table.sizes[pile]
        self.phase = min(passes, 3) * 3 + (2 if unseen_in_stock else covered > 0)
        stock = min((size - table.cursor + rules.decks) // (1 + rules.decks), 21)
        self._note(RESERVE_LEFT + passes * 22 + min(covered, 21))
        self._note(STOCK_LEFT + (passes * 2 + (unseen_in_stock > 0)) * 22 + stock)
        shown = 0 if not table.shows_blank else 1 + (table.top(TALON) == BLANK)
        self._note(TALON_SIZE + (passes * 3 + shown) * 22 + min(size // (1 + rules.decks), 21))
        self._note(SPACES + (passes * 4 + min(spaces, 3)) * 2 + (covered > 0))
        self._note(CARDS_UP + table.cards_up // (2 * rules.decks))
        self._note(OPTIONS + rules.columns)
        self._note(OPTIONS + 11 + rules.build * 3 + rules.moves_top_card + rules.moves_part)
        self._note(OPTIONS + 20 + passes * 2 + (rules.draw > 1))
        self._note(OPTIONS + 30 + min(bits.count(rules.column_to_space), 5))
        self._note(OPTIONS + 36 + table.has_base)
