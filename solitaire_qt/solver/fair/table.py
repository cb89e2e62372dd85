"""A position as the player sees it, in a form that is quick to copy and to change."""

from collections.abc import Sequence, Set
from functools import cache
from random import Random

from solitaire_qt.engine import Position, Rules
from solitaire_qt.engine.cards import Card, face_of
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.rules import Base, Build, Runs, Spaces, Together
from solitaire_qt.solver.fair import coding
from solitaire_qt.solver.search import bits

FACES, EMPTY, BLANK, ENDLESS = coding.FACES, coding.EMPTY, coding.BLANK, coding.ENDLESS
TALON, FOUNDATION, ROOM = coding.TALON, coding.FOUNDATION, coding.ROOM
PILE_MASK, TARGET_SHIFT, TURNS_SHIFT = coding.PILE_MASK, coding.TARGET_SHIFT, coding.TURNS_SHIFT
COUNT_SHIFT, COUNT_MASK = coding.COUNT_SHIFT, coding.COUNT_MASK
ALL_FACES = coding.ALL_FACES
FIRST_SUIT = coding.FIRST_SUIT
KINGS = 15 << 48


class PlainRules:
    """The rules as numbers, flags and sets of faces, which compiled code reads quickly."""

    def __init__(self, rules: Rules) -> None:
        self.deck, self.decks, self.suits = len(rules.deck), rules.decks, rules.suits
        self.columns = rules.columns
        self.piles = rules.columns + len(rules.reserve_piles)
        self.draw, self.deals_to = rules.draw, rules.deals_to
        self.deals_to_empty = rules.deals_to_empty
        self.refills, self.comes_down = rules.refills, rules.comes_down
        self.whole_suits = rules.whole_suits
        self.base_comes_first = rules.base is Base.FIRST_MOVE
        self.moves_any_card = rules.together is Together.FACE_UP
        self.moves_suit_runs = rules.together is Together.SUIT_RUN
        self.moves_top_card = rules.runs is not Runs.WHOLE
        self.moves_part = rules.runs not in (Runs.WHOLE, Runs.WHOLE_OR_TOP)
        self.moves_by_room = rules.runs is Runs.BY_ROOM
        self.build = list(Build).index(rules.build)
        self.waste_to_space = KINGS if rules.spaces is Spaces.KINGS else ALL_FACES
        self.column_to_space = 0 if rules.spaces is Spaces.WASTE else self.waste_to_space
        # By face: the faces that fit on it, that it fits on, and that are picked up with it.
        self.fitting = [0] * 54
        self.holders = [0] * 54
        self.joining = [0] * 54
        for card in rules.deck:
            face = int(face_of(card))
            for lower in rules.fitting[card]:
                self.fitting[face] |= bits.only(face_of(lower))
                self.holders[face_of(lower)] |= bits.only(face)
            for lower in rules.joining[card]:
                self.joining[face] |= bits.only(face_of(lower))


_plain = cache(PlainRules)


class Table:
    """A position in which each unseen card is a blank, so that nothing that uses it can peek.

    Pile `n` starts at `cards[n * ROOM]`. In the talon, the cards before `cursor` are the waste.
    """

    def __init__(self) -> None:
        """It holds nothing until `set_up` or `copy`."""
        self.rules: PlainRules
        self.cards = [0] * 1144
        self.sizes = [0] * 11
        self.face_down = [0] * 11
        self.heights = [0] * 8  # for each suit, its lower foundation and its higher one
        self.unseen = [0] * 52  # how many cards of each face
        self.cursor = self.redeals = self.cards_up = 0
        self.has_base = True
        self.base_shift = 0  # added to the engine's faces, so that the base rank comes first
        self.shows_blank = False  # whether an unseen card has just come into view
        self.ready = self.safe = 0  # the faces that can go up, and those of no further use
        self._hash = 0

    def set_up(self, position: Position, unseen: Set[Card]) -> "Deal":
        """Stand at `position`. Returns the faces behind the blanks, as they lie there."""
        rules = position.rules
        self.rules = _plain(rules)
        self.sizes, self.face_down = [0] * 11, [0] * 11
        rows = dict(enumerate(map(position.cards, rules.column_piles + rules.reserve_piles)))
        waste = position.cards(WASTE) if rules.has_waste else ()
        rows[TALON] = [*waste, *reversed(position.cards(STOCK))] if rules.has_stock else ()
        behind: list[Card] = []
        self.base_shift = FACES - 4 * (position.base or 0)
        self.unseen = [0] * 52
        for pile, row in rows.items():
            self.sizes[pile] = len(row)
            for index, card in enumerate(row, pile * ROOM):
                face = (face_of(card) + self.base_shift) % FACES
                if card in unseen:
                    self.unseen[face] += 1
                    self.cards[index] = BLANK + len(behind)
                    behind.append(face_of(card))
                else:
                    self.cards[index] = face
        for pile, column in enumerate(rules.column_piles):
            self.face_down[pile] = position.face_down(column)
        for suit, foundations in enumerate(rules.foundations_by_suit):
            # With one deck the second foundation counts as full.
            heights = sorted([13, 13, *map(len, map(position.cards, foundations))])
            self.heights[2 * suit], self.heights[2 * suit + 1] = heights[:2]
        self.cursor, self.cards_up = len(waste), position.cards_up
        self.redeals = ENDLESS if position.redeals_left is None else position.redeals_left
        self.has_base, self.shows_blank, self._hash = position.base is not None, False, 0
        self._find_ready()
        return Deal(behind)

    def copy(self, other: "Table") -> None:
        self.rules = other.rules
        self.cards[:] = other.cards
        self.sizes[:] = other.sizes
        self.face_down[:] = other.face_down
        self.heights[:] = other.heights
        self.unseen[:] = other.unseen
        self.base_shift = other.base_shift
        self.cursor, self.redeals, self.cards_up = other.cursor, other.redeals, other.cards_up
        self.has_base, self.shows_blank = other.has_base, other.shows_blank
        self.ready, self.safe, self._hash = other.ready, other.safe, other._hash

    def key(self) -> int:
        """A hash that tells apart the positions that follow from one `set_up`."""
        talon = self.cursor | self.sizes[TALON] << 8 | self.redeals << 16
        return self._hash ^ bits.mixed(talon << 24 | self.cards_up << 16)

    def face(self, pile: int, index: int) -> int:
        return min(self.cards[pile * ROOM + index], BLANK)

    def top(self, pile: int) -> int:
        size = self.cursor if pile == TALON else self.sizes[pile]
        return self.face(pile, size - 1) if size else EMPTY

    def is_won(self) -> bool:
        return self.cards_up == self.rules.deck

    def progress(self) -> int:
        """Points for the cards that are up, face up in a column, and built in order there.

        They rise with every move that cannot be taken back, to 6 for each card of a won game.
        """
        rules, points = self.rules, 6 * self.cards_up
        for column in range(rules.columns):
            under = EMPTY
            for index in range(self.face_down[column], self.sizes[column]):
                card = self.face(column, index)
                if card == BLANK and index > self.face_down[column]:
                    break  # a row that has just been dealt
                points += 3 + (rules.fitting[under] >> card & 1) + (under == card + 4)
                under = card
        return points

    def make(self, move: int) -> None:
        for _ in range(move >> TURNS_SHIFT):
            if self.rules.deals_to:
                self._deal_row()
            else:
                self._draw()
        source, target = move & PILE_MASK, move >> TARGET_SHIFT & PILE_MASK
        count = move >> COUNT_SHIFT & COUNT_MASK
        if not count:
            return
        if source == FOUNDATION:
            self._put(self._take_down(count - 1), target)
        elif target == FOUNDATION:
            card = self.top(source)
            self._remove(source, 1)
            self._send_up(card)
        else:
            end = self.cursor if source == TALON else self.sizes[source]
            for index in range(end - count, end):
                self._put(self.cards[source * ROOM + index], target)
            self._remove(source, count)
            if self.rules.whole_suits:
                self.clear_suits(target)
                self.clear_suits(source)

    def safe_move(self) -> int:
        """A move that the program would make by itself, or 0."""
        if self.safe and not self.shows_blank:
            for pile in range(self.rules.piles):
                if self.safe >> self.top(pile) & 1:
                    return pile | FOUNDATION << TARGET_SHIFT | 1 << COUNT_SHIFT
            if self.rules.draw == 1 and self.safe >> self.top(TALON) & 1:
                return TALON | FOUNDATION << TARGET_SHIFT | 1 << COUNT_SHIFT
        return 0

    def settle(self) -> None:
        """Make the safe moves, until a blank shows."""
        move = self.safe_move()
        while move:
            self.make(move)
            move = self.safe_move()

    def _put(self, card: int, pile: int) -> None:
        index = pile * ROOM + self.sizes[pile]
        self.cards[index] = card
        self.sizes[pile] += 1
        self._hash ^= bits.mixed(bits.mixed((index + 1) << 8 | card))

    def _remove(self, pile: int, count: int) -> None:
        """Take the top cards away. What lies under them turns up, or the reserve refills."""
        if pile == TALON:
            self._hash ^= bits.mixed(bits.mixed(self.top(TALON) + 1))
            self.cursor -= 1
            self.sizes[TALON] -= 1
            for index in range(TALON * ROOM + self.cursor, TALON * ROOM + self.sizes[TALON]):
                self.cards[index] = self.cards[index + 1]
            return
        size, reserve = self.sizes[pile] - count, self.rules.columns
        for index in range(pile * ROOM + size, pile * ROOM + size + count):
            self._hash ^= bits.mixed(bits.mixed((index + 1) << 8 | self.cards[index]))
        self.sizes[pile] = size
        if size:
            self.face_down[pile] = min(self.face_down[pile], size - 1)
            self.shows_blank |= self.top(pile) == BLANK
        elif self.rules.refills and self.sizes[reserve]:
            self._put(self.top(reserve), pile)
            self._remove(reserve, 1)

    def _draw(self) -> None:
        start = self.cursor
        if start == self.sizes[TALON]:
            self.cursor = 0
            self.redeals -= self.redeals != ENDLESS
            return
        self.cursor = min(start + self.rules.draw, self.sizes[TALON])
        for index in range(start, self.cursor):
            self.shows_blank |= self.face(TALON, index) == BLANK

    def _deal_row(self) -> None:
        for column in range(min(self.rules.deals_to, self.sizes[TALON] - self.cursor)):
            self._put(self.cards[TALON * ROOM + self.cursor], column)
            self.cursor += 1
            self.shows_blank |= self.top(column) == BLANK
            self.clear_suits(column)

    def clear_suits(self, column: int) -> None:
        while self.top(column) < 4 and self.sizes[column] - self.face_down[column] >= 13:
            top = column * ROOM + self.sizes[column] - 1
            for rank in range(1, 13):
                if self.cards[top - rank] != self.cards[top] + 4 * rank:
                    return
            self._remove(column, 13)
            self.cards_up += 13

    def _send_up(self, card: int) -> None:
        """Of two foundations that are ready, the higher one takes the card."""
        if not self.has_base:
            self._set_base(card >> 2)
            card &= 3
        lower = 2 * (card & 3)
        self.heights[lower + (self.heights[lower + 1] == card >> 2)] += 1
        self.cards_up += 1
        self._find_ready()

    def _take_down(self, suit: int) -> int:
        self.heights[2 * suit] -= 1
        self.cards_up -= 1
        self._find_ready()
        return 4 * self.heights[2 * suit] + suit

    def _set_base(self, rank: int) -> None:
        self.has_base, self.base_shift = True, FACES - 4 * rank
        self._hash ^= bits.mixed(bits.mixed(self.base_shift << 20))
        unseen = [0] * 52
        for face in range(FACES):
            unseen[(face + self.base_shift) % FACES] = self.unseen[face]
        self.unseen[:] = unseen
        for pile in range(TALON + 1):
            for index in range(pile * ROOM, pile * ROOM + self.sizes[pile]):
                if self.cards[index] < FACES:
                    self.cards[index] = (self.cards[index] + self.base_shift) % FACES

    def _find_ready(self) -> None:
        """The safe faces are those of `engine.assist.automatic.is_safe`, which says why."""
        rules, gone, due = self.rules, 0, 0
        self.ready, self.safe = 0 if self.has_base else ALL_FACES, 0
        if rules.whole_suits or not self.has_base:
            return
        for suit in range(4):
            lower, higher = 4 * self.heights[2 * suit], 4 * self.heights[2 * suit + 1]
            gone |= (bits.only(lower) - 1 & FIRST_SUIT) << suit
            due |= bits.only(lower + suit) & ALL_FACES
            self.ready |= (bits.only(lower + suit) | bits.only(higher + suit)) & ALL_FACES
        useless, left = gone, 0 if rules.moves_any_card else due
        while left:
            if not rules.fitting[bits.lowest(left)] & ~gone:
                useless |= left & -left
            left &= left - 1
        while due:
            card = bits.lowest(due)
            if rules.comes_down:
                # Clubs and spades are suits 0 and 3, so `^ 3` keeps the colour.
                suit, order = card & 3, card >> 2
                other = min(self.heights[2 * (suit ^ 1)], self.heights[2 * (suit ^ 2)])
                if other >= order - 1 and self.heights[2 * (suit ^ 3)] >= order - 2:
                    self.safe |= bits.only(card)
            elif not rules.fitting[card] & ~useless:
                self.safe |= bits.only(card)
            due &= due - 1


class Deal:
    """The faces behind the blanks of a table."""

    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = [0] * 104
        self._count = len(faces)
        for index in range(self._count):
            self._faces[index] = faces[index]

    def shuffled(self, seed: int) -> "Deal":
        """The same faces in an order that depends on the seed, and not on their present order."""
        faces = sorted([self._faces[index] for index in range(self._count)])
        Random(seed).shuffle(faces)
        return Deal(faces)

    def reveal(self, table: Table) -> None:
        """Put the faces in place of the blanks that have come into view."""
        while table.shows_blank:
            table.shows_blank = False
            for index in range(table.cursor if table.rules.draw else 0):
                self._reveal_at(table, TALON * ROOM + index)
            for pile in range(table.rules.piles):
                if table.sizes[pile]:
                    self._reveal_at(table, pile * ROOM + table.sizes[pile] - 1)
                if table.rules.whole_suits:
                    table.clear_suits(pile)

    def _reveal_at(self, table: Table, index: int) -> None:
        if table.cards[index] >= BLANK:
            face = (self._faces[table.cards[index] - BLANK] + table.base_shift) % FACES
            table.cards[index] = face
            table.unseen[face] -= 1
