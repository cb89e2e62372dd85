"""More inputs for the games with a reserve and few passes, where timing decides the game.

They forecast when each card could go up, and when it could get a place in a column. Time is told
by a *clock*, which counts the talon's cards as they are turned, through all the passes.
"""

from solitaire_qt.solver.fair import coding
from solitaire_qt.solver.fair.card_inputs import CardInputs
from solitaire_qt.solver.fair.table import Table
from solitaire_qt.solver.search import bits

FACES, BLANK, TALON = coding.FACES, coding.BLANK, coding.TALON
NEVER = 1 << 20  # on the clock
RUNGS = 8  # the most cards that are built on a column in thought

# Where a card lies.
TALON_CARD, COLUMN_CARD, FOOT, RESERVE_TOP, UNSEEN = 0, 1, 2, 3, 4
# The numbers of values that `_wait`, `_left` and `_blockers` can return.
WAITS, LEFTS, BLOCKERS = 9, 10, 5

# The blocks of facts, which follow those of `CardInputs`.
GOING_UP = CardInputs().size
WAYS_OUT = GOING_UP + 5 * WAITS * BLOCKERS * 4
TIME_OUT = WAYS_OUT + 3 * WAITS * WAITS * 4
COLUMN_WAYS = TIME_OUT + 3 * LEFTS * 14
COLUMN_SIZE = COLUMN_WAYS + WAITS * WAITS * BLOCKERS * 2
TIME_LEFT = COLUMN_SIZE + 13 * 8 * BLOCKERS
TIME_OF_SPACE = TIME_LEFT + 2 * 17 * 14
TWO_SPACES = TIME_OF_SPACE + 2 * LEFTS * 14
FORECAST = TWO_SPACES + WAITS * WAITS
LOW_SUITS = FORECAST + 3 * 16 * 14
SIZE = LOW_SUITS + 8 * 8 * 4


class ReserveInputs(CardInputs):
    def __init__(self) -> None:
        CardInputs.__init__(self)
        self.size = SIZE
        self._now = self._lap = self._deadline = 0  # on the clock; a lap is one pass
        # By face.
        self._above = [0] * 54  # the card that lies on it in a column, or BLANK
        self._kinds = [0] * 54
        self._up_times = [0] * 54  # if the unseen cards came just when they were wanted
        self._needs = [0] * 54  # the unseen cards that must go up before it
        self._place_times = [0] * 54

    def describe(self, table: Table) -> None:
        CardInputs.describe(self, table)
        self._lap, self._now = table.sizes[TALON] + 1, table.cursor
        self._deadline = (min(table.redeals, 3) + 1) * self._lap
        for face in range(BLANK + 1):
            self._above[face], self._kinds[face] = BLANK, TALON_CARD
            self._up_times[face] = self._place_times[face] = NEVER
        for column in range(table.rules.columns):
            for index in range(table.sizes[column]):
                card = table.face(column, index)
                self._kinds[card] = COLUMN_CARD if index else FOOT
                if index:
                    self._above[table.face(column, index - 1)] = card
        self._kinds[table.top(table.rules.columns)] = RESERVE_TOP
        self._forecast_going_up(table)
        for column in range(table.rules.columns):
            self._forecast_building(table, column)
        self._note_forecasts(table)

    def _drawn_at(self, card: int, time: int) -> int:
        """When the talon next shows the card, from that time on."""
        place, spot = self._indices[card] + 1, time % self._lap
        if place >= spot - (time > self._now):  # taking a card uncovers the one before it
            return time + max(place - spot, 0)
        return time + place - spot + self._lap

    def _forecast_going_up(self, table: Table) -> None:
        for card in range(FACES):
            if card >> 2 < table.heights[2 * (card & 3)]:
                self._up_times[card], self._needs[card] = self._now, 0
                continue
            time, needs = self._now, 0
            if card >= 4:
                time = self._up_times[card - 4]
                needs = self._needs[card - 4] | self._unseen & bits.only(card - 4)
            above = self._above[card]
            if above < card:
                time, needs = max(time, self._up_times[above]), needs | self._needs[above]
            elif above != BLANK:
                needs |= bits.only(BLANK)  # the column wraps, so something must move first
            elif self._in_step >> card & 1:
                time = self._drawn_at(card, time)
            elif self._depths[card] == 4:  # in the talon, where no turn shows it
                time += self._deadline
            self._up_times[card], self._needs[card] = time, needs

    def _forecast_building(self, table: Table, column: int) -> None:
        """Build on the column's top card, and on each card that going up would uncover."""
        time, own = self._now, 0
        for index in range(table.sizes[column]):
            own |= bits.only(table.face(column, index))
        for index in range(table.sizes[column] - 1, -1, -1):
            card = table.face(column, index)
            self._build(table, card, time, own)
            time = self._up_times[card]
            if self._needs[card] or time >= self._deadline:
                return

    def _build(self, table: Table, holder: int, time: int, own: int) -> None:
        for _ in range(RUNGS):
            left, soonest = table.rules.fitting[holder] & ~own, NEVER
            while left:
                face = bits.lowest(left)
                left &= left - 1
                self._place_times[face] = min(self._place_times[face], time)
                if self._in_step >> face & 1:
                    ready = self._drawn_at(face, time)
                elif self._kinds[face] != TALON_CARD and self._above[face] == BLANK:
                    ready = time
                else:
                    continue
                if ready < soonest:
                    soonest, holder = ready, face
            if soonest >= self._deadline:
                return
            time = soonest

    def _wait(self, time: int) -> int:
        """The wait until then: 0 for none, 1 to 6 by its length, 7 if too long, 8 if endless."""
        if time >= self._deadline:
            return 7 + (time == NEVER)
        wait = 20 * (time - self._now)
        lap = self._lap
        return (
            (wait > 0)
            + (wait > 4 * lap)
            + (wait > 9 * lap)
            + (wait > 15 * lap)
            + (wait > 22 * lap)
            + (wait > 32 * lap)
        )

    def _left(self, time: int) -> int:
        """The half passes that will be left then, or 8 if it is too late, or 9 if never."""
        if time >= self._deadline:
            return 8 + (time == NEVER)
        return 2 * (self._deadline - 1 - time) // self._lap

    def _blockers(self, card: int) -> int:
        """How many unseen cards must go up first, up to 3. It is 4 if a column wraps in the way."""
        if self._needs[card] >> BLANK:
            return 4
        return min(bits.count(self._needs[card]), 3)

    def _sure_up_time(self, card: int) -> int:
        return NEVER if self._needs[card] else self._up_times[card]

    def _note_forecasts(self, table: Table) -> None:
        """Note the prospects of the columns, then of the cards, and then of the whole table."""
        reserve, passes = min(table.sizes[table.rules.columns], 13), min(table.redeals, 3)
        is_known = self.phase % 3 != 2  # the whole stock is
        space = second = NEVER  # when one column, and then another, could be emptied
        for column in range(table.rules.columns):
            foot = table.face(column, 0)
            if not table.sizes[column] or foot == BLANK:
                continue
            up, merge = self._up_times[foot], self._place_times[foot]
            ways = (self._wait(up) * WAITS + self._wait(merge)) * BLOCKERS + self._blockers(foot)
            self._note(COLUMN_WAYS + ways * 2 + is_known)
            shape = (foot >> 2) * 8 + min(table.sizes[column], 8) - 1
            self._note(COLUMN_SIZE + shape * BLOCKERS + self._blockers(foot))
            time = min(self._sure_up_time(foot), merge)
            space, second = min(space, time), min(second, max(space, time))
        self._note(TIME_OF_SPACE + (is_known * LEFTS + self._left(space)) * 14 + reserve)
        self._note(TWO_SPACES + self._wait(space) * WAITS + self._wait(second))
        quarters = 4 * (self._deadline - self._now) // self._lap
        self._note(TIME_LEFT + (is_known * 17 + quarters) * 14 + reserve)

        nearness = (self._wait(space) > 1) + (self._wait(space) > 3) + (self._wait(space) > 6)
        now = soon = ever = 0  # how many cards can go up in this pass, by the next, and at all
        for index in range(self._listed):
            card = self._cards[index]
            is_unseen = self._unseen >> card & 1
            kind, blockers = UNSEEN if is_unseen else self._kinds[card], self._blockers(card)
            up = self._sure_up_time(card)
            if blockers <= 1 or (kind != TALON_CARD and is_known):
                fact = (kind * WAITS + self._wait(self._up_times[card])) * BLOCKERS + blockers
                self._note(GOING_UP + fact * 4 + passes)
            if kind >= RESERVE_TOP:
                case, place = 2 if kind == RESERVE_TOP else is_known, self._place_times[card]
                if case or min(up, place) < NEVER:
                    ways = (case * WAITS + self._wait(up)) * WAITS + self._wait(place)
                    self._note(WAYS_OUT + ways * 4 + nearness)
                if case:
                    left = self._left(min(min(up, place), space))
                    self._note(TIME_OUT + (case * LEFTS + left) * 14 + reserve)
            else:
                now += up < self._lap
                soon += up < min(2 * self._lap, self._deadline)
                ever += up < self._deadline
        self._note(FORECAST + min(now, 15) * 14 + reserve)
        self._note(FORECAST + (16 + min(soon, 15)) * 14 + reserve)
        self._note(FORECAST + (32 + min(ever, 15)) * 14 + reserve)
        black = min(table.heights[0], table.heights[6])
        red = min(table.heights[2], table.heights[4])
        self._note(LOW_SUITS + (min(min(black, red), 7) * 8 + min(max(black, red), 7)) * 4 + passes)
