"""The search's heuristics for Spider, Simple Simon, Yukon and Scorpion: weighted features.

A card makes a *break* if it lies on one that it does not fit on, or that is face down. No move of
cards makes a new break, so the stages count the cards that are past being one.
"""

from solitaire_qt.engine import Rules
from solitaire_qt.solver.piles import coding
from solitaire_qt.solver.piles.piles import Piles
from solitaire_qt.solver.rating.rating import Rating
from solitaire_qt.solver.search import bits

RANK, KING, FACE_DOWN, GROUND = coding.RANK, coding.KING, coding.FACE_DOWN, coding.GROUND
STOCK, ROOM = coding.STOCK, coding.ROOM
SUIT = 0xFFFF  # the faces of the first suit
EACH_SUIT = 0x0001000100010001  # times a set of ranks: their faces


class PilesRating(Rating):
    def __init__(self, family: str, rules: Rules) -> None:
        Rating.__init__(self, family)
        self.disorder = 0  # how far off a win is, for the tool that fits weights
        self._deck = len(rules.deck)
        self._dealt_stock = len(rules.deck) - len(rules.dealing_order)

    def weigh(self, piles: Piles, depth: int) -> None:
        raise NotImplementedError


class SuitRunsRating(PilesRating):
    """Spider and Simple Simon. A *chain* is the cards over a column's last break."""

    def weigh(self, piles: Piles, depth: int) -> None:
        breaks = mixed = hidden = rising = kings = run_squares = break_squares = 0
        clean = one_break = two_breaks = grounded = spaces = chain_runs = ranks_broken = 0
        in_chains = chain_heads = next_heads = run_heads = uncovered = ranks_mixed = last_runs = 0
        for column in range(piles.columns):
            own_breaks = own_mixed = run = 0
            for index in range(piles.tops[column], column * ROOM, -1):
                card, under = piles.cards[index], piles.cards[index - 1]
                run += 1
                if not own_breaks:
                    in_chains |= bits.only(card)
                if under == card + 1 and under < FACE_DOWN:
                    continue
                run_squares += run * run
                run, rank = 0, card & RANK
                if not own_breaks:
                    run_heads |= bits.only(card)
                    chain_runs += 1
                if under == GROUND:
                    grounded += rank
                    if not own_breaks:
                        chain_heads |= bits.only(rank)
                elif under < FACE_DOWN and under & RANK == rank + 1:
                    own_mixed += 1
                    ranks_mixed += rank
                else:
                    if not own_breaks:
                        chain_heads |= bits.only(rank)
                        uncovered |= bits.only(under & RANK)
                    elif own_breaks == 1:
                        next_heads |= bits.only(rank)
                    own_breaks += 1
                    ranks_broken += rank
                    hidden += under >= FACE_DOWN
                    rising += under & RANK < rank
                    kings += rank == KING
            breaks += own_breaks
            mixed += own_mixed
            break_squares += own_breaks * own_breaks
            spaces += not piles.size(column)
            clean += own_breaks == 0
            one_break += own_breaks == 1
            two_breaks += own_breaks == 2
            last_runs += own_breaks + own_mixed == 0

        stock, faces = piles.size(STOCK), piles.top_faces()
        up = self._deck - stock - piles.cards_in_columns()
        settled = self._deck - stock - breaks
        self._begin(settled + (max(self._dealt_stock - stock, 0) >> 2), 0)
        self.other_stage = settled
        self.disorder = 2 * (stock + breaks) + mixed
        wanted = _ranks_in(faces) >> 1
        self._note("depth", depth)
        self._note("stock", stock)
        self._note("suits up", up // KING)
        self._note("breaks", breaks)
        self._note("face down", hidden)
        self._note("breaks over a lower card", rising)
        self._note("kings over a break", kings)
        self._note("ranks over a break", ranks_broken >> 2)
        self._note("breaks, squared by column", break_squares >> 2)
        self._note("changes of suit", mixed)
        self._note("ranks at changes of suit", ranks_mixed >> 2)
        self._note("runs, squared", run_squares >> 3)
        self._note("runs in chains", chain_runs)
        self._note("spaces", spaces)
        self._note("a space", spaces > 0)
        self._note("two spaces", spaces > 1)
        self._note("columns with no break", clean)
        self._note("columns of one run", last_runs)
        self._note("columns with one break", one_break)
        self._note("columns with two breaks", two_breaks)
        self._note("ranks grounded", grounded >> 1)
        self._note("ranks on top", bits.count(wanted))
        self._note("ranks in chains", bits.count(_ranks_in(in_chains)))
        self._note("faces in chains", bits.count(in_chains))
        self._note("faces in chains, squared by suit", _squares_by_suit(in_chains) >> 3)
        self._note("chains with a place", bits.count(chain_heads & wanted))
        self._note("chains with a holder out", bits.count(chain_heads & _ranks_in(in_chains) >> 1))
        self._note("chains with a holder next", bits.count(chain_heads & uncovered >> 1))
        self._note("next chains with a place", bits.count(next_heads & wanted))
        self._note("runs with their own holder on top", bits.count(run_heads & faces >> 1))
        self._note("runs with their own holder out", bits.count(run_heads & in_chains >> 1))


class BuriedCardsRating(PilesRating):
    """Yukon and Scorpion: which cards lie over which."""

    def weigh(self, piles: Piles, depth: int) -> None:
        ready, faces = piles.ready(), piles.top_faces()
        breaks = hidden = kings = over_suit = built_over_suit = over_holder = over_lower = 0
        over_ready = over_next = grounded = spaces = clean = singles = one_break = squares = 0
        movable = ranks_broken = over_hidden = crowned = heads = 0
        for column in range(piles.columns):
            own_breaks = own_hidden = beneath = head = 0
            top, lowest = piles.tops[column], KING
            for index in range(column * ROOM + 1, top + 1):
                card, under = piles.cards[index] & ~FACE_DOWN, piles.cards[index - 1]
                rank, holders = card & RANK, piles.holders[card]
                is_over_suit = beneath & bits.only(card) - bits.only(card - rank) != 0
                if under == GROUND:
                    grounded += rank
                    crowned += rank == KING
                    head = card
                elif under < FACE_DOWN and holders >> under & 1:
                    built_over_suit += is_over_suit
                else:
                    own_breaks += 1
                    own_hidden += under >= FACE_DOWN
                    kings += rank == KING
                    ranks_broken += rank
                    over_suit += is_over_suit
                    over_lower += rank > lowest
                    over_holder += holders & beneath != 0
                    movable += holders & faces != 0
                    head = card
                if ready >> card & 1:
                    over_ready += top - index
                elif ready << 1 >> card & 1:
                    over_next += top - index
                beneath |= bits.only(card)
                lowest = min(lowest, rank)
            size = piles.size(column)
            breaks += own_breaks
            squares += own_breaks * own_breaks
            hidden += own_hidden
            over_hidden += size - own_hidden if own_hidden else 0
            spaces += size == 0
            singles += size == 1
            clean += own_breaks == 0
            one_break += own_breaks == 1
            heads += piles.holders[head] & faces != 0

        stock = piles.size(STOCK)
        up = self._deck - stock - piles.cards_in_columns()
        drawn = max(self._dealt_stock - stock, 0)
        self._begin(self._deck - stock - breaks, 0)
        self.other_stage = drawn if stock else drawn + (self._deck - breaks + up >> 1)
        self.disorder = 2 * (stock + breaks)
        self._note("depth", depth)
        self._note("stock", stock)
        self._note("up", up)
        self._note("breaks", breaks)
        self._note("face down", hidden)
        self._note("over face down", over_hidden)
        self._note("kings over a break", kings)
        self._note("ranks over a break", ranks_broken >> 2)
        self._note("breaks over own suit", over_suit)
        self._note("built over own suit", built_over_suit)
        self._note("breaks over a lower card", over_lower)
        self._note("breaks over their holder", over_holder)
        self._note("breaks with a place", movable)
        self._note("last breaks with a place", heads)
        self._note("breaks, squared by column", squares >> 2)
        self._note("over ready", over_ready >> 1)
        self._note("over next to ready", over_next >> 1)
        self._note("spaces", spaces)
        self._note("a space", spaces > 0)
        self._note("columns of one card", singles)
        self._note("columns with no break", clean)
        self._note("columns with one break", one_break)
        self._note("ranks grounded", grounded >> 1)
        self._note("kings grounded", crowned)
        self._note("aces on top", bits.count(faces & EACH_SUIT << 1))


def _ranks_in(faces: int) -> int:
    faces |= faces >> 32
    return (faces | faces >> 16) & SUIT


def _squares_by_suit(faces: int) -> int:
    total = 0
    while faces:
        total += bits.count(faces & SUIT) * bits.count(faces & SUIT)
        faces >>= 16
    return total
