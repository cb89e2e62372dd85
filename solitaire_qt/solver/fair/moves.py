"""Move generation for the fair player, the computer player that knows only the seen cards."""

from solitaire_qt.solver.fair import coding
from solitaire_qt.solver.fair.table import Table
from solitaire_qt.solver.search import bits

EMPTY, BLANK, TALON, FOUNDATION = coding.EMPTY, coding.BLANK, coding.TALON, coding.FOUNDATION
TARGET_SHIFT, COUNT_SHIFT, TURNS_SHIFT = coding.TARGET_SHIFT, coding.COUNT_SHIFT, coding.TURNS_SHIFT
ALL_FACES = coding.ALL_FACES
MOST_MOVES = 1024


class MoveList:
    """The moves worth trying in one position, each packed into an integer.

    Turning the stock until a seen card shows, and playing that card, is one move.

    Of the empty columns only the first is used, and no whole column moves there. A list that is
    not `wide` also leaves out the moves that break up a run for no gain.
    """

    def __init__(self) -> None:
        self.moves = [0] * 1024
        self.count = 0
        self.is_wide = False
        self._tops = self._spaces = self._space = 0
        self._placeable = 0  # the faces that fit on some column

    def fill(self, table: Table) -> None:
        rules = table.rules
        self.count = self._tops = self._spaces = self._placeable = 0
        in_reserve = 0
        for pile in range(rules.columns - 1, -1, -1):
            top = table.top(pile)
            self._tops |= bits.only(top)
            self._placeable |= rules.fitting[top]
            if top == EMPTY:
                self._spaces, self._space = self._spaces + 1, pile
        for pile in range(rules.columns, rules.piles):
            in_reserve += table.sizes[pile]
            if table.sizes[pile] and rules.base_comes_first and not table.has_base:
                self._add(pile, 1, FOUNDATION, 0)
            elif table.sizes[pile]:
                self._add_card(table, pile, table.top(pile), ALL_FACES, 0)
        if rules.base_comes_first and not table.has_base:
            return
        for pile in range(rules.columns):
            if table.sizes[pile]:
                self._add_column(table, pile, 0 if in_reserve else rules.column_to_space)
        if rules.comes_down:
            self._add_cards_down(table)
        if rules.draw:
            self._add_talon(table, 0 if in_reserve else rules.waste_to_space)
        elif table.cursor < table.sizes[TALON] and self._may_deal(table):
            self._add(0, 0, 0, 1)

    def _add(self, source: int, count: int, target: int, turns: int) -> None:
        if self.count < MOST_MOVES:
            move = source | target << TARGET_SHIFT | count << COUNT_SHIFT | turns << TURNS_SHIFT
            self.moves[self.count] = move
            self.count += 1

    def _add_onto(self, table: Table, source: int, count: int, faces: int, turns: int) -> None:
        """The moves to each other column that ends in one of these faces."""
        for target in range(table.rules.columns if faces & self._tops else 0):
            if faces >> table.top(target) & 1 and target != source:
                self._add(source, count, target, turns)

    def _add_card(self, table: Table, source: int, card: int, to_space: int, turns: int) -> None:
        """The moves of a card from the waste or a reserve."""
        if table.ready >> card & 1:
            self._add(source, 1, FOUNDATION, turns)
        self._add_onto(table, source, 1, table.rules.holders[card], turns)
        if self._spaces and to_space >> card & 1:
            self._add(source, 1, self._space, turns)

    def _add_column(self, table: Table, column: int, to_space: int) -> None:
        rules, size = table.rules, table.sizes[column]
        if table.ready >> table.top(column) & 1:
            self._add(column, 1, FOUNDATION, 0)
        capacity = bits.only(self._spaces) if rules.moves_by_room else 2 * size
        for count in range(1, min(size - table.face_down[column], capacity) + 1):
            card = table.face(column, size - count)
            is_first = size - count == table.face_down[column]
            under = EMPTY if is_first else table.face(column, size - count - 1)
            splits = rules.joining[under] >> card & 1
            if rules.moves_part or count == size or (count == 1 and rules.moves_top_card):
                is_plain = rules.moves_any_card or not (rules.moves_part and splits)
                is_useful = self.is_wide or is_plain or table.ready >> under & 1 != 0
                if is_useful:
                    self._add_onto(table, column, count, rules.holders[card], 0)
                elif rules.moves_suit_runs and self._tops >> under & 1:
                    self._add_longer_runs(table, column, count, under)
                fits_space = to_space >> card & 1 != 0 and count < size and 2 * count <= capacity
                # A row may have to wait until each space is filled, even by a card from a run.
                fills = (
                    count == 1 and not rules.deals_to_empty and table.cursor < table.sizes[TALON]
                )
                if self._spaces and fits_space and (is_useful or fills):
                    self._add(column, count, self._space, 0)
            if not splits:
                return

    def _add_longer_runs(self, table: Table, column: int, count: int, holder: int) -> None:
        """The moves of part of a run of one suit that make a longer run than it was."""
        for target in range(table.rules.columns):
            if table.top(target) == holder and (
                self._run_length(table, target) + count > self._run_length(table, column)
            ):
                self._add(column, count, target, 0)

    def _run_length(self, table: Table, column: int) -> int:
        index = table.sizes[column] - 1
        while index > table.face_down[column] and (
            table.face(column, index - 1) == table.face(column, index) + 4
        ):
            index -= 1
        return table.sizes[column] - index

    def _add_cards_down(self, table: Table) -> None:
        rules = table.rules
        for suit in range(4):
            card = 4 * table.heights[2 * suit] - 4 + suit
            if card >= 0:
                self._add_onto(table, FOUNDATION, suit + 1, rules.holders[card], 0)
                if self._spaces and rules.column_to_space >> card & 1:
                    self._add(FOUNDATION, suit + 1, self._space, 0)

    def _add_talon(self, table: Table, to_space: int) -> None:
        """Go once round the stock, or as far as an unseen card or one that goes up by itself."""
        draw, size, start = table.rules.draw, table.sizes[TALON], table.cursor
        wanted = table.ready | self._placeable | (to_space if self._spaces else 0)
        cursor, turns, is_redealt = start, 0, False
        while size:
            card = table.face(TALON, cursor - 1) if cursor else EMPTY
            if draw == 1 and table.safe >> card & 1:
                self._add(TALON, 1, FOUNDATION, turns)
                return
            if wanted >> card & 1:
                self._add_card(table, TALON, card, to_space, turns)
            if cursor == size:
                if not table.redeals:
                    return
                cursor, turns, is_redealt = 0, turns + 1, True
            end, turns = min(cursor + draw, size), turns + 1
            for index in range(cursor, end):
                if table.face(TALON, index) == BLANK:
                    self._add(0, 0, 0, turns)
                    return
            cursor = end
            if is_redealt and (cursor == size or (cursor >= start and not (cursor - start) % draw)):
                return

    def _may_deal(self, table: Table) -> bool:
        cards = 0
        for column in range(table.rules.columns):
            cards += table.sizes[column]
        return table.rules.deals_to_empty or not self._spaces or cards < table.rules.columns
