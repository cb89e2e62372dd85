"""The one-deck model that knows exactly which card lies on which: FreeCell, Chameleon and kin."""

from solitaire_qt.engine.rules import Runs
from solitaire_qt.solver.lines import plays
from solitaire_qt.solver.models import card_sets
from solitaire_qt.solver.models.dealt import DealtCards
from solitaire_qt.solver.models.one_deck import OneDeckModel
from solitaire_qt.solver.models.table import key_width
from solitaire_qt.solver.pruning.dead_ends import Tangles
from solitaire_qt.solver.rating.rating import TableRating
from solitaire_qt.solver.search import bits

HOME, CELL, SPACE = plays.HOME, plays.CELL, plays.SPACE
ANY_LENGTH = 128


class ColumnsModel(OneDeckModel):
    def __init__(self, dealt: DealtCards, rating: TableRating, cells: int) -> None:
        """With fewer `cells` than the rules give, its wins are real but its losses are not."""
        rules = dealt.rules
        OneDeckModel.__init__(self, dealt, rating, key_width(rules, merges_peers=False))
        self._cells = cells
        self._targets = 0  # the cards that the moves being listed may go on
        self._is_by_room = rules.runs in (Runs.BY_ROOM, Runs.BY_CELLS)
        self._spaces_carry = rules.runs is not Runs.BY_CELLS
        self._longest_part = {Runs.WHOLE: 0, Runs.WHOLE_OR_TOP: 1}.get(rules.runs, ANY_LENGTH)
        self._tangles = Tangles(dealt)

    def _is_lost(self) -> bool:
        return self._tangles.is_lost(self.table) or self._last_pass.is_lost(self.table)

    def depth_to_go(self) -> int:
        """The cards that still lie over a lower one of their suit: each must move aside once."""
        return bits.count(self.table.unmoved & self.dealt.over_own_suit)

    def _list_moves(self) -> None:
        table = self.table
        ready, spaces = card_sets.ready_after(table.up), self._columns - bits.count(table.grounded)
        self._targets = table.tops
        if table.awaited:
            self._targets, ready, spaces = bits.only(table.awaited - 1), 0, 0
        wanted = self.dealt.fitting_on(self._targets)
        is_free_space = spaces > 0 and not table.reserve_tops
        to_space = self._table_to_space if is_free_space else 0
        free_cells = max(self._cells - bits.count(table.parked), 0)
        capacity = free_cells + 1 if self._is_by_room else ANY_LENGTH
        capacity <<= spaces if self._is_by_room and self._spaces_carry else 0

        singles = table.parked | table.reserve_tops
        self._list_each((table.tops | singles) & ready, HOME)
        singles |= self._worth_fetching(wanted | to_space)
        self._list_each(singles & (table.reserve_tops if spaces else 0) | singles & to_space, SPACE)
        singles &= wanted
        while singles:
            self._list_builds(bits.lowest(singles), 0)
            singles &= singles - 1
        tops = table.tops
        while tops:
            self._list_from_column(bits.lowest(tops), capacity, to_space)
            tops &= tops - 1
        to_cell = card_sets.ALL if free_cells else 0
        self._list_each(to_cell & (table.tops | table.reserve_tops), CELL)
        self._list_from_talon(ready, wanted, self._talon_to_space if is_free_space else 0, to_cell)

    def _list_from_column(self, top: int, capacity: int, to_space: int) -> None:
        table, card = self.table, top
        others = self._targets & ~bits.only(top)
        space_capacity = capacity >> 1 if self._spaces_carry else capacity
        for count in range(1, capacity + 1):
            is_whole = table.grounded >> card & 1
            if is_whole or count <= self._longest_part:
                self._list_onto(card, self.dealt.holders[card] & others, 0)
                if not is_whole and to_space >> card & 1 and count <= space_capacity:
                    self._list(card, SPACE, 0)
            if not table.lying >> card & 1:
                return
            card = table.holder(card)

    def _list_builds(self, card: int, flags: int) -> None:
        self._list_onto(card, self.dealt.holders[card] & self._targets, flags)

    def _list_onto(self, card: int, holders: int, flags: int) -> None:
        while holders:
            self._list(card, bits.lowest(holders), flags)
            holders &= holders - 1

    def _uncovered(self, cards: int) -> int:
        return cards & self.table.tops

    def _leave_column(self, card: int) -> None:
        table = self.table
        if table.lying >> card & 1:
            table.tops |= bits.only(table.holder(card))
        elif table.unmoved >> card & 1:
            table.tops |= bits.only(self.dealt.under[card])

    def _enter_column(self, card: int, place: int, is_new: bool) -> None:
        if is_new:
            self.table.tops |= bits.only(card)
        if place == SPACE:
            self.table.grounded |= bits.only(card)
        else:
            self.table.build(card, place)
            self.table.tops ^= bits.only(place)

    def _complete(self) -> None:
        OneDeckModel._complete(self)
        table = self.table
        table.tops = table.in_top_runs()
        lying = table.lying & table.tops
        while lying:
            table.tops ^= bits.only(table.holder(bits.lowest(lying)))
            lying &= lying - 1
