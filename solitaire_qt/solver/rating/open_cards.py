"""The search's heuristic for games with no stock, such as FreeCell.

It estimates how far a position is from a win, as a weighted sum of the features noted here.
"""

from solitaire_qt.solver.models import card_sets
from solitaire_qt.solver.models.dealt import DealtCards
from solitaire_qt.solver.models.table import Table
from solitaire_qt.solver.rating.rating import TableRating
from solitaire_qt.solver.search import bits

PHASES = ("throughout",)


class OpenRating(TableRating):
    """Rates an open game. The stage is the number of cards that have moved since the deal."""

    def __init__(self, dealt: DealtCards, cells: int) -> None:
        TableRating.__init__(self, "cells" if dealt.peers > 1 else "cells_in_suit")
        self._cells, self._columns = cells, dealt.rules.columns

    def rate(self, table: Table, depth: int) -> None:
        self._begin(52 - bits.count(table.unmoved), 0)
        self.other_stage = bits.count(table.up)
        dealt = table.dealt
        unmoved, parked = table.unmoved, table.parked
        free_cells = self._cells - bits.count(parked)
        spaces = self._columns - bits.count(table.grounded)
        self._note("depth", depth)
        self._note("up", bits.count(table.up))
        self._note("ranks up", card_sets.sum_of_ranks(table.up))
        self._note("parked", bits.count(parked))
        self._note("ranks parked", card_sets.sum_of_ranks(parked))
        self._note("spaces", spaces)
        self._note("no room", free_cells + spaces == 0)
        self._note("room for one", free_cells + spaces == 1)
        self._note("cells taken by unmoved", bits.count(parked) * bits.count(unmoved) >> 3)
        self._note("spaces by unmoved", spaces * bits.count(unmoved) >> 3)
        self._note("ranks grounded", card_sets.sum_of_ranks(table.grounded))
        self._note("unmoved", bits.count(unmoved))
        self._note("ranks unmoved", card_sets.sum_of_ranks(unmoved))
        self._note("unmoved over own suit", bits.count(unmoved & dealt.over_own_suit))
        self._note("unmoved over lower", bits.count(unmoved & dealt.over_lower))
        self._note("unmoved over holder", bits.count(unmoved & dealt.over_holder))

        in_runs = table.in_top_runs()
        heads = in_runs & ~table.lying
        wanted, later = dealt.fitting_on(table.tops), dealt.fitting_on(in_runs | parked)
        self._note("parked with a place", bits.count(parked & wanted))
        self._note("parked with a holder out", bits.count(parked & later))
        self._note("runs with a place", bits.count(heads & unmoved & wanted))
        self._note("runs with a holder out", bits.count(heads & unmoved & later))
        self._note("columns with a place", bits.count(heads & table.grounded & wanted))
        self._note("buried with a place", bits.count(table.buried & unmoved & wanted))
        self._note("waiting for buried", bits.count(card_sets.waiting_for(table.buried)))
        self._rate_columns(table)

    def _rate_columns(self, table: Table) -> None:
        dealt, ready = table.dealt, card_sets.ready_after(table.up)
        over_own_suit = over_lower = over_ready = over_next = heads = blocking = squares = 0
        tops = table.tops
        while tops:
            card, run = bits.lowest(tops), tops & -tops
            tops ^= run
            while table.lying >> card & 1:
                card = table.holder(card)
                run |= bits.only(card)
            if not table.unmoved >> card & 1:
                continue
            beneath = dealt.beneath[card]
            in_the_way = run & card_sets.waiting_for(beneath)
            over_own_suit |= in_the_way & table.lying
            blocking += in_the_way != 0
            over_lower |= run & table.lying & ~card_sets.lower_in_rank(bits.lowest(beneath) + 4)
            over_ready += self._cover(dealt, beneath & ready, run | beneath)
            over_next += self._cover(dealt, beneath & ready << 4, run | beneath)
            breaks = bits.count((run | beneath) & table.unmoved)
            heads += breaks * bits.count(beneath & ready)
            squares += breaks * breaks
        self._note("built over own suit", bits.count(over_own_suit))
        self._note("built over lower", bits.count(over_lower))
        self._note("runs over own suit", blocking)
        self._note("over ready", over_ready)
        self._note("over next to ready", over_next)
        self._note("breaks in a column with a ready card", heads)
        self._note("breaks, squared by column", squares)

    def _cover(self, dealt: DealtCards, cards: int, column: int) -> int:
        """How many cards lie over each of these buried ones."""
        total = 0
        while cards:
            total += bits.count(column & ~dealt.beneath[bits.lowest(cards)]) - 1
            cards &= cards - 1
        return total
