"""Two tests that prove a position of a one-deck game lost, long before the search would."""

from solitaire_qt.engine.rules import Runs, Spaces
from solitaire_qt.solver.models import card_sets
from solitaire_qt.solver.models.dealt import DealtCards
from solitaire_qt.solver.models.table import Table
from solitaire_qt.solver.search import bits
from solitaire_qt.solver.search.store import zeros

MEMO_MASK = 0x7FFF


class LastPass:
    """Detects a waste that can never be emptied, once no redeal is left.

    To win, the waste must shrink past each of its cards. At that moment the buried cards are the
    waste below, some end of the stock and some bottom of the reserve. A card that is not buried but
    follows a buried one of its suit cannot be up, so it must lie in a column. If those cards make
    more runs than there are columns, whatever else is kept down to join them, the game is lost.
    """

    def __init__(self, dealt: DealtCards) -> None:
        rules = dealt.rules
        self._dealt = dealt
        self._columns, self._peers = rules.columns, dealt.peers
        self._up_in_way = 0  # the cards that are up in the last way that was found
        has_last_pass = rules.has_waste and rules.redeals is not None
        self._applies = has_last_pass and not (rules.cells or rules.fans or rules.comes_down)
        self._memo = zeros("q", 2 * (MEMO_MASK + 1) if self._applies else 1)

    def is_lost(self, table: Table) -> bool:
        """Whether some waste card can never be reached, however much of the stock is drawn."""
        if table.redeals or table.buried or not self._applies:
            return False
        dealt = self._dealt
        waste, stock = table.waste(), table.talon() & ~table.waste()
        below, ahead = table.point, table.point
        while waste:
            while not self._can_be_shown(table, waste | stock):
                if not stock:
                    return True
                while not stock >> dealt.talon[ahead] & 1:
                    ahead += 1
                stock ^= bits.only(dealt.talon[ahead])
            while not waste >> dealt.talon[below - 1] & 1:
                below -= 1
            waste ^= bits.only(dealt.talon[below - 1])
        return False

    def _can_be_shown(self, table: Table, talon: int) -> bool:
        """Whether the columns can hold what they must with this talon, and some of the reserve.

        Answers are memoised. A yes stays true with fewer cards up, and a no with more.
        """
        buried = talon | table.reserve()
        slot = 2 * (bits.mixed(buried) & MEMO_MASK)
        entry, up = self._memo[slot], self._memo[slot + 1]
        if entry >> 1 == buried and not (table.up & ~up if entry & 1 else up & ~table.up):
            return entry & 1 != 0
        can_be_shown = self._find_way(table, talon)
        self._memo[slot] = buried << 1 | can_be_shown
        self._memo[slot + 1] = self._up_in_way if can_be_shown else table.up
        return can_be_shown != 0

    def _find_way(self, table: Table, talon: int) -> bool:
        reserve, after_talon = table.reserve(), card_sets.waiting_for(talon)
        elsewhere = card_sets.ALL & ~(table.up | talon)
        if self._fewest_runs(elsewhere & after_talon & ~reserve, elsewhere) > self._columns:
            return False
        top = bits.lowest(table.reserve_tops) if reserve else 0
        while True:
            free = elsewhere ^ reserve
            self._up_in_way = table.up | free
            if self._can_lie(free & (after_talon | card_sets.waiting_for(reserve)), free, 0):
                return True
            if not reserve:
                return False
            reserve, top = self._dealt.beneath[top], self._dealt.under[top]

    def _can_lie(self, needed: int, allowed: int, suit: int) -> bool:
        """Whether the columns can hold the needed cards, with some of the allowed ones.

        A card that is kept down keeps the higher ones of its suit down too. For the suits before
        `suit` it has been chosen which are.
        """
        if self._runs(self._sorted(needed)) <= self._columns:
            self._up_in_way ^= needed
            return True
        if needed == allowed or self._fewest_runs(needed, allowed) > self._columns:
            return False
        optional = allowed & ~needed & card_sets.FIRST_SUIT << suit
        kept = optional
        while not self._can_lie(needed | kept, allowed ^ optional | kept, suit + 1):
            if not kept:
                return False
            kept &= kept - 1
        return True

    def _fewest_runs(self, needed: int, allowed: int) -> int:
        """A lower bound on the runs of allowed cards that hold every needed one.

        With peers sorted, a stretch of allowed cards takes one run if it has a needed card. Each
        is followed down from those: by one rank, then two, four and eight.
        """
        reached, allowed = self._sorted(needed), self._sorted(allowed)
        reached |= allowed & self._rank_below(reached)
        allowed &= self._rank_below(allowed)
        reached |= allowed & _lowered(reached, 2)
        allowed &= _lowered(allowed, 2)
        reached |= allowed & _lowered(reached, 4)
        allowed &= _lowered(allowed, 4)
        reached |= allowed & _lowered(reached, 8)
        allowed &= _lowered(allowed, 8)
        return self._runs(reached | allowed & _lowered(reached, 16 - 13))

    def _runs(self, cards: int) -> int:
        return bits.count(cards & ~self._rank_below(cards))

    def _rank_below(self, cards: int) -> int:
        """A card that may lie on each of these. Ranks always wrap here, which only joins runs."""
        cards = _lowered(cards, 1)
        if self._peers == 2:
            cards = (cards & card_sets.FIRST_COLOUR) << 2 | cards >> 2 & card_sets.FIRST_COLOUR
        return cards

    def _sorted(self, cards: int) -> int:
        """The cards, with those of each set of peers replaced by as many of its first ones."""
        if self._peers > 1:
            cards = _exchanged(cards, 1, card_sets.EVEN_SUITS)
        if self._peers > 2:
            cards = _exchanged(cards, 2, card_sets.FIRST_COLOUR)
            cards = _exchanged(cards, 1, card_sets.FIRST_SUIT << 1)
        return cards


def _lowered(cards: int, ranks: int) -> int:
    return cards >> 4 * ranks | (cards & bits.only(4 * ranks) - 1) << 52 - 4 * ranks


def _exchanged(cards: int, distance: int, targets: int) -> int:
    """Each card moved down by `distance` bits, if that is a free place among `targets`."""
    moved = cards >> distance & ~cards & targets
    return cards ^ (moved | moved << distance)


class Tangles:
    """Detects cards in the columns that can never be parted.

    Where ranks wrap, a card can lie over a lower one of its own suit. It must then move to another
    column before either goes up, and for that it needs a second card that it fits on.
    """

    def __init__(self, dealt: DealtCards) -> None:
        rules = dealt.rules
        # Under `runs=whole` no card leaves the one that it lies on, except to go up.
        self._is_glued = rules.runs is Runs.WHOLE
        is_cramped = rules.runs is Runs.WHOLE_OR_TOP and rules.spaces is Spaces.WASTE
        has_escape = rules.cells or rules.comes_down or not (self._is_glued or is_cramped)
        self._can_form = not has_escape

    def is_lost(self, table: Table) -> bool:
        """Whether any cards remain after removing each top card that might ever leave."""
        if not self._can_form or table.buried:
            return False
        left, tops, before = table.lying | table.grounded, table.tops, 0
        while left != before:
            before = left
            cards = tops
            while cards:
                card, bit = bits.lowest(cards), cards & -cards
                cards ^= bit
                if table.lying & bit:
                    holders = 0 if self._is_glued else table.dealt.holders[card]
                    is_held_down = left & card_sets.lower_in_suit(card)
                    if is_held_down and not holders & ~(table.up | left & ~tops):
                        continue
                    tops |= bits.only(table.holder(card))
                    cards |= bits.only(table.holder(card))
                left ^= bit
                tops ^= bit
        return left != 0
