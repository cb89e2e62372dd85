"""The search's heuristic for Forty Thieves, where each card drawn buries the one before."""

from solitaire_qt.engine import Rules
from solitaire_qt.solver.piles import coding
from solitaire_qt.solver.piles.piles import Piles
from solitaire_qt.solver.piles.ratings import PilesRating
from solitaire_qt.solver.pruning.jam import Crowd
from solitaire_qt.solver.search import bits

RANK, KING = coding.RANK, coding.KING
WASTE, STOCK, ROOM = coding.WASTE, coding.STOCK, coding.ROOM
PHASES = ("first quarter", "second quarter", "third quarter", "last quarter", "no stock")
QUARTER_SHIFT = 4
EASY_RUNS = 6
SOON, LATER = 6, 16  # cards of the stock


class WasteRating(PilesRating):
    """Rates Forty Thieves, mostly by how hard the waste and the stock will be to place.

    A *rehearsal* goes through a row of cards, and counts a new space for each that has no place.
    A card is *in reach* if it could go up with no more cards from the stock.
    """

    def __init__(self, family: str, rules: Rules) -> None:
        PilesRating.__init__(self, family, rules)
        self._crowd = Crowd()
        self._ready = self._wanted = self._bare = self._in_reach = self._in_columns = 0

    def weigh(self, piles: Piles, depth: int) -> None:
        stock, waste = piles.size(STOCK), piles.size(WASTE)
        up = self._deck - stock - waste - piles.cards_in_columns()
        drawn = max(self._dealt_stock - stock, 0)
        if stock:
            self._begin(drawn, min(drawn >> QUARTER_SHIFT, 3))
            self.other_stage = drawn
        else:
            self._begin(drawn + (self._dealt_stock - min(waste, self._dealt_stock) >> 1), 4)
            self.other_stage = drawn + (up >> 2)
        self.disorder = stock + waste
        self._note("depth", depth)
        self._note("up", up)
        self._survey(piles)
        self._weigh_columns(piles)
        self._weigh_waste(piles)
        self._weigh_stock(piles)
        self._weigh_crowd(piles)

    def _survey(self, piles: Piles) -> None:
        in_columns = in_waste = bare = higher = gaps = 0
        for column in range(piles.columns):
            head = piles.run_head(column)
            for index in range(column * ROOM + 1, piles.tops[column] + 1):
                in_columns |= bits.only(piles.cards[index])
                bare |= bits.only(piles.cards[index]) if index >= head else 0
        for index in range(WASTE * ROOM + 1, piles.tops[WASTE] + 1):
            in_waste |= bits.only(piles.cards[index])
        for suit in range(4):
            height = piles.higher_height(suit)
            higher += height
            gaps += (height - piles.lower_height(suit)) * (height - piles.lower_height(suit))
        ready = piles.ready()
        self._bare, self._in_columns = bare, in_columns
        self._in_reach = _chains(ready, in_columns | in_waste)
        self._note("on the higher foundations", higher)
        self._note("gaps between foundations, squared", gaps >> 3)
        self._note("in reach", bits.count(self._in_reach))
        self._note("in reach from the columns", bits.count(_chains(ready, in_columns)))
        self._note("in reach from the last runs", bits.count(_chains(ready, self._bare)))

    def _weigh_columns(self, piles: Piles) -> None:
        ready, faces = piles.ready(), piles.top_faces()
        breaks = squares = over_suit = over_holder = over_ready = over_reach = heads_placed = 0
        spaces = singles = clean = one_break = grounded = grounded_in_reach = heads_near = 0
        heads_in_reach = clean_ends = kings = long_heads = clean_placed = stuck_breaks = ends = 0
        for column in range(piles.columns):
            top, size = piles.tops[column], piles.size(column)
            own = beneath = head = start = 0
            for index in range(column * ROOM + 1, top + 1):
                card = piles.cards[index]
                if piles.cards[index - 1] != card + 1:
                    head, start = card, index
                    if beneath:
                        own += 1
                        over_suit += beneath & _lower_faces(card) != 0
                        over_holder += beneath >> card + 1 & 1
                        stuck_breaks += not (self._in_reach | self._in_columns >> 1) >> card & 1
                        kings += card & RANK == KING
                over_ready += top - index if ready >> card & 1 else 0
                over_reach += self._in_reach >> card & 1 if index < start or own == 0 else 0
                beneath |= bits.only(card)
            breaks += own
            squares += own * own
            spaces += size == 0
            singles += size == 1
            one_break += own == 1
            ends += piles.top(column) & RANK if size else 0
            if own:
                heads_placed += faces >> head + 1 & 1
                heads_near += self._bare >> head + 1 & 1
                heads_in_reach += self._in_reach >> head & 1
                long_heads += top - start
            elif size:
                clean += 1
                grounded += head & RANK
                grounded_in_reach += self._in_reach >> head & 1
                clean_placed += faces >> head + 1 & 1
                clean_ends += top - start
        self._note("breaks", breaks)
        self._note("breaks, squared by column", squares >> 1)
        self._note("breaks over own suit", over_suit)
        self._note("breaks over their holder", over_holder)
        self._note("breaks with nowhere to go", stuck_breaks)
        self._note("kings over a break", kings)
        self._note("over ready", over_ready >> 1)
        self._note("in reach on the ground", over_reach)
        self._note("last breaks with a place", heads_placed)
        self._note("last breaks with a holder out", heads_near)
        self._note("last breaks in reach", heads_in_reach)
        self._note("built on last breaks", long_heads)
        self._note("spaces", spaces)
        self._note("a space", spaces > 0)
        self._note("two spaces", spaces > 1)
        self._note("columns of one card", singles)
        self._note("columns with one break", one_break)
        self._note("lone runs", clean)
        self._note("ranks of lone runs", grounded >> 1)
        self._note("lone runs in reach", grounded_in_reach)
        self._note("lone runs with a place", clean_placed)
        self._note("built on lone runs", clean_ends)
        self._note("ranks on top", ends >> 2)
        self._note("faces on top", bits.count(faces))

    def _weigh_waste(self, piles: Piles) -> None:
        top, size = piles.tops[WASTE], piles.size(WASTE)
        beneath = twice = ranks = over_suit = over_twins = over_ready = in_reach = held = 0
        ready = piles.ready()
        for index in range(WASTE * ROOM + 1, top + 1):
            card = piles.cards[index]
            ranks += card & RANK
            over_suit += beneath & _lower_faces(card) != 0
            over_twins += twice & _lower_faces(card) != 0
            held += beneath >> card + 1 & 1
            in_reach += self._in_reach >> card & 1
            over_ready += top - index if ready >> card & 1 else 0
            twice |= beneath & bits.only(card)
            beneath |= bits.only(card)
        self._note("waste", size)
        self._note("waste, squared", size * size >> 4)
        self._note("ranks in the waste", ranks >> 2)
        self._note("waste over own suit", over_suit)
        self._note("waste over lower twins", over_twins)
        self._note("waste over its holder", held)
        self._note("twins in the waste", bits.count(twice))
        self._note("waste in reach", in_reach)
        self._note("waste over ready", over_ready >> 2)
        self._note("waste with a place", bits.count(beneath & piles.top_faces() >> 1))
        self._begin_rehearsal(piles)
        self._note("spaces for the top of the waste", self._rehearse(piles, top, min(size, 1)))
        self._note("spaces for 3 more", self._rehearse(piles, top - 1, min(size - 1, 3)))
        self._note("spaces for 6 more", self._rehearse(piles, top - 4, min(size - 4, 6)))
        self._note("spaces for the rest", self._rehearse(piles, top - 10, size - 10))

    def _weigh_stock(self, piles: Piles) -> None:
        top, size, waste = piles.tops[STOCK], piles.size(STOCK), piles.size(WASTE)
        self._begin_rehearsal(piles)
        self._note("spaces for the stock, soon", self._rehearse(piles, top, min(size, SOON)))
        later = self._rehearse(piles, top - SOON, min(size, LATER) - SOON)
        self._note("spaces for the stock, later", later)
        self._note("spaces for the stock, last", self._rehearse(piles, top - LATER, size - LATER))
        self._note("spaces for the waste after it", self._rehearse(piles, piles.tops[WASTE], waste))

    def _weigh_crowd(self, piles: Piles) -> None:
        crowd, peak, excess, total = self._crowd, 0, 0, 0
        crowd.gather(piles)
        self._note("runs", crowd.fewest_runs())
        for index in range(piles.tops[STOCK], STOCK * ROOM, -1):
            crowd.add(piles.cards[index])
            runs = crowd.fewest_runs()
            peak, excess = max(peak, runs), excess + max(runs - EASY_RUNS, 0)
        self._note("most runs through the stock", peak)
        self._note("runs too many through the stock", excess >> 2)
        peak = excess = 0
        for index in range(piles.tops[WASTE], WASTE * ROOM, -1):
            crowd.add(piles.cards[index])
            runs = crowd.fewest_runs()
            peak, excess, total = max(peak, runs), excess + max(runs - EASY_RUNS, 0), total + runs
        self._note("most runs through the waste", peak)
        self._note("runs too many through the waste", excess >> 1)
        self._note("runs through the waste", total >> 3)

    def _begin_rehearsal(self, piles: Piles) -> None:
        self._ready, self._wanted = piles.ready(), piles.top_faces() >> 1
        self._in_columns = self._bare

    def _rehearse(self, piles: Piles, first: int, count: int) -> int:
        """How many spaces these cards take."""
        spaces = 0
        for offset in range(count):
            face = bits.only(piles.cards[first - offset])
            if self._ready & face:
                self._ready = self._ready ^ face | face << 1
                while self._ready & self._in_columns:
                    going = self._ready & self._in_columns
                    self._ready = self._ready ^ going | going << 1
                    self._in_columns ^= going
            else:
                spaces += self._wanted & face == 0
                self._wanted = self._wanted & ~face | face >> 1
                self._in_columns |= face
        return spaces


def _lower_faces(card: int) -> int:
    return bits.only(card) - bits.only(card & ~RANK)


def _chains(ready: int, faces: int) -> int:
    """Those of the faces that could go up one after another."""
    return faces & ~(faces + (ready & faces)) | ready & faces
