"""The search's heuristic for one-deck games with a stock, such as Chameleon and Klondike.

It is a weighted sum of the features noted here. The *talon* is the stock and the waste together.
*Piled* cards are in a reserve, or still where they were dealt.
"""

from solitaire_qt.solver.models import card_sets
from solitaire_qt.solver.models.dealt import DealtCards
from solitaire_qt.solver.models.table import Table
from solitaire_qt.solver.rating.rating import TableRating
from solitaire_qt.solver.search import bits

_PASSES = ("last pass", "one redeal", "more redeals", "endless by one", "endless by three")
PHASES = tuple(f"{passes}{piles}" for passes in _PASSES for piles in ("", "; none piled"))
AMPLE_REDEALS, ENDLESS_BY_ONE, ENDLESS_BY_THREE = 2, 3, 4
MOST_REDEALS, STAGES_A_PHASE = 3, 64
LAST_RANK = 0b1111 << 48


class StockRating(TableRating):
    def __init__(self, dealt: DealtCards, *, merges_peers: bool) -> None:
        family = "stacks" if dealt.rules.comes_down else "runs" if merges_peers else "columns"
        TableRating.__init__(self, family)
        self._knows_columns = not merges_peers

    def rate(self, table: Table, depth: int) -> None:
        talon, in_runs = table.talon(), table.in_top_runs()
        piled = table.unmoved & ~talon
        waste = table.waste() if table.redeals >= 0 else 0
        self._choose_stage(table, piled)
        self._note("depth", depth)
        self._rate_amounts(table, talon, waste, piled)
        self._rate_suits(table, talon, waste, piled, in_runs)
        self._rate_places(table, talon, waste, piled, in_runs)
        self._rate_talon_order(table, talon, waste)
        self._rate_wraps(table)

    def _choose_stage(self, table: Table, piled: int) -> None:
        """Set the stage from the pass and the cards set free.

        Before the last pass, the cards turned past count too.
        The other stage is the pass and the cards up.
        """
        is_clear = piled == 0
        progress = 52 - bits.count(table.unmoved)
        if table.redeals < 0:
            passes, used = ENDLESS_BY_ONE if table.draw == 1 else ENDLESS_BY_THREE, 0
        else:
            passes, used = min(table.redeals, AMPLE_REDEALS), MOST_REDEALS - table.redeals
            progress += bits.count(table.waste()) if table.redeals else 0
        self._begin(STAGES_A_PHASE * (2 * used + is_clear) + progress, 2 * passes + is_clear)
        self.other_stage = STAGES_A_PHASE * used + bits.count(table.up)

    def _rate_amounts(self, table: Table, talon: int, waste: int, piled: int) -> None:
        dealt = table.dealt
        self._note("up", bits.count(table.up))
        self._note("ranks up", card_sets.sum_of_ranks(table.up))
        self._note("columns", bits.count(table.grounded))
        self._note("ranks grounded", card_sets.sum_of_ranks(table.grounded))
        self._note("ranks on top", card_sets.sum_of_ranks(table.tops))
        self._note("piled", bits.count(piled))
        self._note("piled, squared", bits.count(piled) * bits.count(piled) >> 3)
        self._note("ranks piled", card_sets.sum_of_ranks(piled))
        self._note("piled over own suit", bits.count(piled & dealt.over_own_suit))
        self._note("piled over lower", bits.count(piled & dealt.over_lower))
        self._note("piled over holder", bits.count(piled & dealt.over_holder))
        self._note("in talon", bits.count(talon))
        self._note("ranks in talon", card_sets.sum_of_ranks(talon))
        self._note("in waste", bits.count(waste))
        self._note("ranks in waste", card_sets.sum_of_ranks(waste))

    def _rate_suits(self, table: Table, talon: int, waste: int, piled: int, in_runs: int) -> None:
        """Note the features that show what keeps cards from the foundations."""
        ready, stock = card_sets.ready_after(table.up), talon ^ waste
        after_piled, after_waste = card_sets.waiting_for(piled), card_sets.waiting_for(waste)
        after_stock = card_sets.waiting_for(stock)
        self._note("ready in waste", bits.count(ready & waste))
        self._note("ready in stock", bits.count(ready & stock))
        self._note("ready piled", bits.count(ready & piled))
        self._note("ready on top", bits.count(ready & table.tops))
        self._note("waiting for piled", bits.count(after_piled))
        self._note("waiting for waste", bits.count(after_waste))
        self._note("in runs, waiting for piled", bits.count(in_runs & after_piled))
        self._note("in runs, waiting for waste", bits.count(in_runs & after_waste))
        self._note("in runs, waiting for stock", bits.count(in_runs & after_stock))
        self._note("in talon, waiting for piled", bits.count(talon & after_piled))
        self._note("in waste, waiting for stock", bits.count(waste & after_stock))
        self._note("in stock, waiting for waste", bits.count(stock & after_waste))
        self._note("piled, waiting for talon", bits.count(piled & (after_stock | after_waste)))
        self._note("in talon, next to one there", bits.count(talon & talon << 4))
        self._note("in runs, next to one there", bits.count(in_runs & in_runs << 4))

    def _rate_places(self, table: Table, talon: int, waste: int, piled: int, in_runs: int) -> None:
        """Note which cards can be built, now or by way of cards from the talon."""
        dealt = table.dealt
        keys = table.reserve_tops | piled & in_runs
        wanted = dealt.fitting_on(table.tops)
        second = dealt.fitting_on(wanted & talon) & ~wanted
        third = dealt.fitting_on(second & talon) & ~(wanted | second)
        self._note("keys with a place", bits.count(keys & wanted))
        self._note("keys two from a place", bits.count(keys & second))
        self._note("keys three from a place", bits.count(keys & third))
        self._note("keys ready", bits.count(keys & card_sets.ready_after(table.up)))
        self._note("columns with a place", bits.count(table.grounded & wanted))
        self._note("columns two from a place", bits.count(table.grounded & second))
        self._note("piled near a place", bits.count(piled & (wanted | second)))
        self._note("in talon with a place", bits.count(talon & wanted))
        self._note("in waste with a place", bits.count(waste & wanted))
        self._note("in talon two from a place", bits.count(talon & second))
        shown = self._shown(table, talon)
        self._note("shown with a place", bits.count(shown & wanted))
        self._note("shown and ready", bits.count(shown & card_sets.ready_after(table.up)))

        with_holder = dealt.fitting_on(card_sets.ALL ^ table.up)
        with_holder_to_come = dealt.fitting_on(table.unmoved | table.tops)
        self._note("piled with no holder", bits.count(piled & ~with_holder))
        self._note("in talon with no holder", bits.count(talon & ~with_holder))
        self._note("piled with holders covered", bits.count(piled & ~with_holder_to_come))
        self._note("in talon with holders covered", bits.count(talon & ~with_holder_to_come))
        self._note("columns with no holder", bits.count(table.grounded & ~with_holder_to_come))
        self._note("in talon with a holder there", bits.count(talon & dealt.fitting_on(talon)))
        self._note("peers of cards in runs", bits.count(dealt.with_peers(in_runs)))

    def _shown(self, table: Table, talon: int) -> int:
        """The waste's top card or, with endless redeals, those that a whole pass shows."""
        dealt = table.dealt
        shown = bits.only(dealt.talon[table.point - 1]) if table.point else 0
        if table.redeals < 0 and table.draw > 1:
            turned = 0
            for index in range(dealt.talon_size):
                turned += talon >> dealt.talon[index] & 1
                if turned == table.draw:
                    shown, turned = shown | bits.only(dealt.talon[index]), 0
        return shown

    def _rate_talon_order(self, table: Table, talon: int, waste: int) -> None:
        """Note the talon's *breaks*: cards that come before the next lower one of their suit."""
        breaks = most_breaks = passes_waited = breaks_from_here = early = over_own_suit = 0
        for suit in range(4):
            cards = talon & card_sets.FIRST_SUIT << suit
            in_suit = last = last_from_here = latest = 0
            earliest = 64
            while cards:
                index, is_in_waste = (
                    table.dealt.talon_index[bits.lowest(cards)],
                    waste & cards & -cards != 0,
                )
                from_here = index + 64 * is_in_waste
                in_suit += index < last
                passes_waited += in_suit
                breaks_from_here += from_here < last_from_here
                early += index < latest
                over_own_suit += is_in_waste if index > earliest else 0
                last, last_from_here = index, from_here
                latest, earliest = max(latest, index), min(earliest, index)
                cards &= cards - 1
            breaks += in_suit
            most_breaks = max(most_breaks, in_suit)
        self._note("breaks", breaks)
        self._note("breaks in the worst suit", most_breaks)
        self._note("breaks from here", breaks_from_here)
        self._note("passes waited", passes_waited)
        self._note("in talon before own suit", early)
        self._note("in waste over own suit", over_own_suit)

    def _rate_wraps(self, table: Table) -> None:
        """Note the runs that wrap round, where alone a card can lie over a lower one."""
        wraps = table.lying & LAST_RANK
        over_wrap = under_wrap = tangled = 0
        tops = table.tops if wraps and self._knows_columns else 0
        while tops:
            card, run = bits.lowest(tops), tops & -tops
            tops ^= run
            over = 0
            while table.lying >> card & 1:
                over = run if wraps >> card & 1 else over
                card = table.holder(card)
                run |= bits.only(card)
            if over:
                over_wrap |= over
                under_wrap |= run ^ over
                tangled |= over & card_sets.waiting_for(run ^ over)
        self._note("wraps", bits.count(wraps))
        self._note("over a wrap", bits.count(over_wrap))
        self._note("under a wrap", bits.count(under_wrap))
        self._note("over own suit in a run", bits.count(tangled))
