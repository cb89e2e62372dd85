"""Sees that a waste cannot be cleared, because its cards would need more columns than there are.

When a card leaves the waste, all that were drawn after it have left too. So the cards that are then
out of the talon must fit on the table, with each column dug down to one of its breaks or emptied.
"""

from solitaire_qt.solver.piles import coding
from solitaire_qt.solver.piles.piles import Piles
from solitaire_qt.solver.pruning.crowd import Crowd
from solitaire_qt.solver.search.model import Key
from solitaire_qt.solver.search.store import Store

WASTE, STOCK, ROOM = coding.WASTE, coding.STOCK, coding.ROOM
CODES_A_WORD, CODE_BITS = 9, 7
MOST_BURIED = 54  # codes: more than any deal has
MOST_STEPS = 20_000  # for one set of cards; after that they are taken to fit
LOOK_UP = 4  # in steps
_KEY_WIDTH, _ANSWERS_KEPT = 8, 200_000


class JamFinder:
    def __init__(self) -> None:
        self.steps = 0  # that the last call took: each is one way of digging a column
        self._last_step = 0
        self._crowds = [Crowd() for _ in range(WASTE + 1)]  # before each column is decided
        self._key = Key(_KEY_WIDTH)  # the free cards, then the buried ones
        self._answers = Store(_KEY_WIDTH, _ANSWERS_KEPT)  # a key's clock is 1 if the cards fit

    def is_jammed(self, piles: Piles) -> bool:
        """Whether some card cannot leave the waste, however many are drawn before it does."""
        self.steps = 0
        if not self._pack_buried(piles):
            return False
        crowd = self._crowds[0]
        crowd.gather(piles)
        next_drawn = piles.tops[STOCK]
        for index in range(piles.tops[WASTE], WASTE * ROOM, -1):
            crowd.add(piles.cards[index])
            while not self._may_fit(piles, crowd):
                if next_drawn == STOCK * ROOM:
                    return True
                crowd.add(piles.cards[next_drawn])
                next_drawn -= 1
        return False

    def _pack_buried(self, piles: Piles) -> bool:
        """Whether there was room in the key."""
        key, count = self._key, 0
        for index in range(key.width):
            key.words[index] = 0
        for column in range(piles.columns):
            head = piles.run_head(column)
            for index in range(column * ROOM, head + 1 if head > column * ROOM + 1 else 0):
                if count == MOST_BURIED:
                    return False
                shift = count % CODES_A_WORD * CODE_BITS
                key.words[2 + count // CODES_A_WORD] |= piles.cards[index] << shift
                count += 1
        return True

    def _may_fit(self, piles: Piles, crowd: Crowd) -> bool:
        self.steps += LOOK_UP
        if crowd.fewest_runs() > piles.columns:
            return False
        key, answers = self._key, self._answers
        key.words[0], key.words[1] = crowd.free, crowd.both_free
        known = answers.find(key)
        if known:
            return answers.clock(known) == 1
        self._last_step = self.steps + MOST_STEPS
        key.clock = 1 if self._can_dig(piles, crowd, 0) else 0
        answers.add(key, 0, 0, 0)
        if answers.size == answers.limit:
            self._answers = Store(_KEY_WIDTH, _ANSWERS_KEPT)
        return key.clock == 1

    def _can_dig(self, piles: Piles, crowd: Crowd, column: int) -> bool:
        """Whether this column and the later ones can be dug so that the cards fit."""
        while column < piles.columns and piles.run_head(column) <= column * ROOM + 1:
            column += 1
        if column == piles.columns or self.steps > self._last_step:
            return True
        bottom, head = column * ROOM + 1, piles.run_head(column)
        dug = self._crowds[column + 1]
        for stop in range(bottom, head + 1):
            if piles.cards[stop - 1] == piles.cards[stop] + 1:
                continue
            self.steps += 1
            dug.copy(crowd)
            for index in range(stop, head):
                dug.loosen(piles.cards[index])
            for index in range(bottom, stop):
                dug.bury(piles.cards[index])
            if stop > bottom:
                dug.pin(piles.cards[stop])
            if dug.fewest_runs() <= piles.columns and self._can_dig(piles, dug, column + 1):
                return True
        return False
