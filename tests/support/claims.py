"""Checks the English sentences of a reason against a table, as a sceptical reader would.

It shares nothing with the coach: it reads the words, and uses only the engine's piles and moves.
A sentence that looks ahead is checked by trying every legal move, with no pruning.
"""

import re
from collections import deque

from solitaire_qt.engine import PileKind, legal_moves, play
from solitaire_qt.engine.cards import card_text
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, WASTE

MOST_POSITIONS = 60_000


class Table:
    """A position in which cards go by their names. Where a name has twins, any of them will do."""

    def __init__(self, position, seen=None):
        self.position, self.rules = position, position.rules
        self.seen = set(self.rules.deck) if seen is None else seen

    def pile(self, pile):
        hidden = self.position.face_down(pile) if pile.kind is PileKind.COLUMN else 0
        return ["??"] * hidden + [card_text(card) for card in self.position.cards(pile)[hidden:]]

    def piles(self, kind):
        return [self.pile(pile) for pile in self.rules.piles if pile.kind is kind]

    def lies_in(self, name, *kinds):
        return any(name in pile for kind in kinds for pile in self.piles(kind))

    def is_up(self, name):
        return self.lies_in(name, PileKind.FOUNDATION)

    def is_on(self, upper, lower, *, directly=False):
        return any(
            upper in column[index + 1 : index + 2 if directly else None]
            for column in self.piles(PileKind.COLUMN)
            for index, name in enumerate(column)
            if name == lower
        )

    def tops(self, kind=PileKind.COLUMN):
        return [pile[-1] for pile in self.piles(kind) if pile]

    def is_covered(self, name):
        return any(name in column[:-1] for column in self.piles(PileKind.COLUMN))

    def is_passed(self, name):
        return name in self.pile(WASTE)[:-1]

    def on_reserve(self, name):
        return name in self.tops(PileKind.RESERVE)

    def cards(self, name):
        return [card for card in self.rules.deck if card_text(card) == name]

    def fits(self, upper, lower):
        return self.rules.fits(self.cards(upper)[0], self.cards(lower)[0])

    def wait(self, name):
        """How many cards must go up before it."""
        order = ("A23456789TJQK".index(name[0]) - self.position.base) % 13
        up = sum(each[1] == name[1] for pile in self.piles(PileKind.FOUNDATION) for each in pile)
        return order - up // self.rules.decks

    def has_place(self, name):
        is_due = self.wait(name) <= 0 and not self.rules.whole_suits
        return is_due or any(self.fits(name, top) for top in self.tops())

    def in_play(self):
        return [card_text(card) for card in self.rules.deck if not self.position.is_up(card)]

    def holders(self, name):
        return [each for each in self.in_play() if self.fits(name, each)]

    def leads_to(self, start, name, rungs=3):
        lower = {each for each in self.in_play() if self.fits(each, start)} if rungs else ()
        return any(self.fits(name, each) or self.leads_to(each, name, rungs - 1) for each in lower)

    def hides_card_for(self, name):
        unseen = set(self.rules.deck) - self.seen
        return any(self.fits(card_text(card), name) for card in unseen)

    def moves_of(self, name):
        """The cards onto which it can be moved, with None for any other place."""
        return [
            (self.pile(move.target) or [None])[-1]
            for move in legal_moves(self.position)
            if move != STOCK_MOVE and self.pile(move.source)[-move.count] == name
        ]

    def ever_shows(self, name):
        position = self.position
        for _ in range(200):
            if name in Table(position).pile(WASTE)[-1:]:
                return True
            if STOCK_MOVE in legal_moves(position):
                position = play(position, STOCK_MOVE)
        return not self.lies_in(name, PileKind.STOCK, PileKind.WASTE)


# What each sentence says of the table as it stands. X is a card.
NOW = {
    "X is the next of its suit to go up, but is now covered in the waste": lambda t, a: (
        t.is_passed(a) and t.wait(a) == 0
    ),
    "Covered in the waste, X cannot hold the reserve's X": lambda t, a, b: (
        t.is_passed(a) and t.fits(b, a) and t.on_reserve(b)
    ),
    "Covered in the waste, X cannot hold X": lambda t, a, b: t.is_passed(a) and t.fits(b, a),
    "X is now covered in the waste, and building down from it leads to a place for the "
    "reserve's X": (lambda t, a, b: t.is_passed(a) and t.leads_to(a, b) and t.on_reserve(b)),
    "X fits on X, but is now covered in the waste": lambda t, a, b: (
        t.is_passed(a) and t.fits(a, b) and b in t.tops()
    ),
    "X is now covered in the waste, before a new card could give it a place": Table.is_passed,
    "X is now covered in the waste": Table.is_passed,
    "No redeal is left to bring X back": lambda t, a: (
        t.is_passed(a) and t.position.redeals_left == 0
    ),
    "X could have gone up, but the redeal has put it at the end of the stock": lambda t, a: (
        t.pile(STOCK)[:1] == [a] and t.wait(a) == 0
    ),
    "X fits on X, but the redeal has put it at the end of the stock": lambda t, a, b: (
        t.pile(STOCK)[:1] == [a] and t.fits(a, b) and b in t.tops()
    ),
    "The redeal has put X at the end of the stock": lambda t, a: t.pile(STOCK)[:1] == [a],
    "X no longer shows, however far the stock is turned": lambda t, a: not t.ever_shows(a),
    "X is up, so it cannot hold the reserve's X": lambda t, a, b: (
        t.is_up(a) and t.fits(b, a) and t.on_reserve(b)
    ),
    "X is up, so you cannot build down from it to a place for the reserve's X": lambda t, a, b: (
        t.is_up(a) and t.leads_to(a, b) and t.on_reserve(b)
    ),
    "With X up, no card is left to hold X": lambda t, a, b: (
        t.is_up(a) and t.fits(b, a) and b in t.in_play() and not t.holders(b)
    ),
    "With X up, only X is left to hold X": lambda t, a, b, c: (
        t.is_up(a) and t.fits(c, a) and c in t.in_play() and t.holders(c) == [b]
    ),
    "X is up, so it cannot hold X": lambda t, a, b: t.is_up(a) and t.fits(b, a),
    "X now covers X on the foundation, so X cannot be taken back": lambda t, a, b, c: (
        b == c and any(f"{b} {a}" in " ".join(pile) for pile in t.piles(PileKind.FOUNDATION))
    ),
    "X is up, and a card that fits on it is still hidden": lambda t, a: (
        t.is_up(a) and t.hides_card_for(a)
    ),
    "In a cell, X cannot hold X": lambda t, a, b: t.lies_in(a, PileKind.CELL) and t.fits(b, a),
    "X takes up a cell, and no column ends in a card that it fits on": lambda t, a: (
        t.lies_in(a, PileKind.CELL) and not t.has_place(a)
    ),
    "X now lies on X, where the reserve's X could have gone": lambda t, a, b, c: (
        t.is_on(a, b, directly=True) and t.fits(c, b) and t.on_reserve(c)
    ),
    "X now lies on X, where X could have gone": lambda t, a, b, c: (
        t.is_on(a, b, directly=True) and t.fits(c, b) and a != c
    ),
    "X now lies on X, and another card that fits there is still hidden": lambda t, a, b: (
        t.is_on(a, b, directly=True) and t.hides_card_for(b)
    ),
    "X fills the last empty column, so none is left for X": lambda t, a, b: (
        all(t.piles(PileKind.COLUMN)) and a in [each[0] for each in t.piles(PileKind.COLUMN)]
    ),
    "X is now in the way of X, which must go up before it": lambda t, a, b: (
        t.is_on(a, b) and a[1] == b[1] and t.wait(b) < t.wait(a)
    ),
    "X is now in the way of X, the next of its suit to go up": lambda t, a, b: (
        t.is_on(a, b) and t.wait(b) == 0
    ),
    "X is now in the way of X, which is closer to going up": lambda t, a, b: (
        t.is_on(a, b) and t.wait(b) < t.wait(a)
    ),
    "X is now in the way of X, which could hold X": lambda t, a, b, c: (
        t.is_on(a, b) and t.fits(c, b)
    ),
    "While X lies on it, X cannot go up and bring out a reserve card": lambda t, a, b: (
        [b, a] in [column[:2] for column in t.piles(PileKind.COLUMN)]
        and bool(t.tops(PileKind.RESERVE))
    ),
    "X fits on X, but cannot go there with X on it": lambda t, a, b, c: (
        t.fits(a, b) and b in t.tops() and t.is_on(c, a) and b not in t.moves_of(a)
    ),
    "X is of another suit, so X under it can no longer be moved": lambda t, a, b: (
        t.is_on(a, b) and a[1] != b[1]
    ),
    "The new row has covered X, where X could have gone": lambda t, a, b: (
        t.is_covered(a) and t.fits(b, a) and not t.is_on(b, a, directly=True)
    ),
    "The new row has covered X before it could go on X": lambda t, a, b: (
        t.is_covered(a) and t.fits(a, b) and not t.is_on(a, b, directly=True)
    ),
}


def _in_reserve(table, name):
    return table.lies_in(name, PileKind.RESERVE)


# What each sentence says of every table that can follow, and how many redeals it allows for.
ALWAYS = {
    "Whatever you play now, X stays buried: X can never get off it": (
        lambda t, a, b: t.is_on(b, a),
        None,
    ),
    "Whatever you play now, X can never leave the reserve": (_in_reserve, None),
    "Whatever you play now, X cannot leave the reserve in this pass": (_in_reserve, 0),
    "Whatever you play now, X cannot leave the reserve in this pass or the next": (_in_reserve, 1),
    "Whatever you play now, X can never be brought into play": (
        lambda t, a: t.lies_in(a, PileKind.STOCK, PileKind.WASTE),
        None,
    ),
    "No card that X fits on ever comes free": (lambda t, a: not t.has_place(a), None),
    "No cell ever comes free again": (lambda t: all(t.piles(PileKind.CELL)), None),
    "Freeing X now takes more than N moves": (Table.is_covered, None),
}


def sentences(text):
    return [sentence.strip() for sentence in text.split(".") if sentence]


def is_true(sentence, position, seen=None, line=()):
    """True or False, or None if there are too many ways to play on.

    `line` is a way to play on that is tried first.
    """
    names = re.findall(r"\b[A2-9TJQK][CDHS]\b", sentence)
    pattern = re.sub(r"\b[A2-9TJQK][CDHS]\b", "X", sentence)
    moves = [int(number) for number in re.findall(r"\d+", pattern)]
    pattern = re.sub(r"\d+", "N", pattern)
    if pattern in NOW:
        return bool(NOW[pattern](Table(position, seen), *names))
    test, redeals = ALWAYS[pattern]
    for count, table in enumerate(_tables(position, line, redeals, *moves)):
        if not test(Table(table), *names):
            return False
        if count > MOST_POSITIONS:
            return None
    return True


def _tables(start, line, redeals, most_moves=10_000):
    def redeals_after(position, move, left):
        is_redeal = move == STOCK_MOVE and not position.cards(STOCK)
        return left if left is None else left - is_redeal

    position, left = start, redeals
    for move in line[:most_moves]:
        if (left := redeals_after(position, move, left)) == -1:
            break
        yield (position := play(position, move))

    queue, known = deque([(start, 0, redeals)]), set()
    while queue:
        position, count, left = queue.popleft()
        yield position
        for move in legal_moves(position) if count < most_moves else ():
            after, still_left = play(position, move), redeals_after(position, move, left)
            piles = frozenset((pile.kind, after.cards(pile)) for pile in after.rules.piles)
            if (key := (piles, after.redeals_left, still_left)) not in known and still_left != -1:
                known.add(key)
                queue.append((after, count + 1, still_left))
