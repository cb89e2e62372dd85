"""The base of the search's models of one-deck games: the moves that they have in common.

Those are the moves from the talon (the stock and the waste together) and from the reserves, and the
moves to and from the foundations.
"""

from solitaire_qt.engine import Position
from solitaire_qt.engine.cards import KING, card_of
from solitaire_qt.engine.rules import Runs, Spaces
from solitaire_qt.solver.lines import plays
from solitaire_qt.solver.models import card_sets
from solitaire_qt.solver.models.dealt import DealtCards
from solitaire_qt.solver.models.table import Table
from solitaire_qt.solver.pruning.dead_ends import LastPass
from solitaire_qt.solver.rating.rating import TableRating
from solitaire_qt.solver.search import bits
from solitaire_qt.solver.search.model import Model

HOME, CELL, SPACE = plays.HOME, plays.CELL, plays.SPACE

# A listed move is a card, a place, and whether the stock is redealt on the way to the card.
CARD_MASK, PLACE_SHIFT, PLACE_MASK, REDEALT = 0xFF, 8, 0xFF, 1 << 16


class OneDeckModel(Model):
    """A model that holds its position in a `Table`. Subclasses deal with the columns.

    Turning the stock until a card shows, and playing that card, is one move.
    The depth is the number of moves that do not go to a foundation.
    """

    def __init__(self, dealt: DealtCards, rating: TableRating, width: int) -> None:
        super().__init__(width)
        rules = dealt.rules
        self.dealt = dealt
        self.table = Table(dealt)
        self.rating = rating
        self._parent = Table(dealt)
        self._moves = [0] * 1024
        self._listed = 0
        self._last_pass = LastPass(dealt)
        self._columns = rules.columns
        self._refills = rules.refills
        self._comes_down = rules.comes_down
        self._has_open_talon = rules.draw == 1 and rules.redeals is None
        is_by_room = rules.runs is Runs.BY_ROOM
        # A card that can be had at any time need not leave the talon until the move that uses it.
        self._draws_late = self._has_open_talon and not rules.cells and not is_by_room

        self._talon_to_space = card_sets.ALL
        if rules.spaces is Spaces.KINGS:
            self._talon_to_space = 15 * bits.only(dealt.renumbered([card_of(KING, 0)])[0])
        self._table_to_space = 0 if rules.spaces is Spaces.WASTE else self._talon_to_space

    def set_up(self, position: Position) -> list[tuple[int, int]]:
        gone_up: list[tuple[int, int]] = []
        self.trace = gone_up
        self.table.set_up(position)
        self._complete()
        self._settle()
        self.table.pack(self.key)
        self.trace = None
        return gone_up

    def unpack(self) -> None:
        self.table.unpack(self.key)
        self._complete()

    def list_moves(self) -> int:
        self._parent.copy(self.table)
        self._listed = 0
        self._list_moves()
        return self._listed

    def make_move(self, index: int) -> int:
        table, move = self.table, self._moves[index]
        card, place = move & CARD_MASK, move >> PLACE_SHIFT & PLACE_MASK
        table.copy(self._parent)
        if table.talon() >> card & 1:
            table.point = self.dealt.talon_index[card]
            if move & REDEALT and table.redeals > 0:
                table.redeals -= 1
        self._play(card, place)
        self._settle()
        if self._draws_late and self._parent.talon() >> card & 1 and table.up == self._parent.up:
            table.awaited = card + 1
        table.pack(self.key)
        return 0 if place == HOME else 1

    def is_goal(self) -> bool:
        return self.table.up == card_sets.ALL

    def is_hopeless(self) -> bool:
        return self._is_lost()

    def rate(self, depth: int) -> None:
        self.rating.rate(self.table, depth)
        self.stage, self.cost = self.rating.stage, self.rating.cost
        self.other_stage = self.rating.other_stage

    # What a subclass provides.

    def _list_moves(self) -> None:
        raise NotImplementedError

    def _list_builds(self, card: int, flags: int) -> None:
        """List the card's moves onto other cards."""
        raise NotImplementedError

    def _uncovered(self, cards: int) -> int:
        """Those of the cards that are in a column, and free to go up."""
        raise NotImplementedError

    def _leave_column(self, card: int) -> None:
        """Note what the card uncovers, before it is taken from its set."""

    def _enter_column(self, card: int, place: int, is_new: bool) -> None:
        """Put the card in a column. It `is_new` if it does not come from another one."""
        raise NotImplementedError

    def _is_lost(self) -> bool:
        return self._last_pass.is_lost(self.table)

    def _complete(self) -> None:
        """Work out the sets that the key does not store."""
        self.table.safe = self.dealt.safe_after(self.table.up)

    # Listing moves.

    def _list(self, card: int, place: int, flags: int) -> None:
        self._moves[self._listed] = card | place << PLACE_SHIFT | flags
        self._listed += 1

    def _list_each(self, cards: int, place: int) -> None:
        while cards:
            self._list(bits.lowest(cards), place, 0)
            cards &= cards - 1

    def _list_from_talon(self, to_home: int, to_card: int, to_space: int, to_cell: int) -> None:
        """List the moves of each talon card that has a place, from the first time that it shows.

        A second redeal would show only what the first did.
        """
        table, dealt = self.table, self.dealt
        talon = table.talon()
        wanted = talon & (to_home | to_card | to_space | to_cell)
        index, flags = max(table.point - 1, 0), 0
        to_turn = 1 if table.point else table.draw  # cards, until one shows
        while wanted:
            if index == dealt.talon_size:
                if flags or not table.redeals:
                    return
                index, flags, to_turn = 0, REDEALT, table.draw
            card = dealt.talon[index]
            index += 1
            if not talon >> card & 1:
                continue
            to_turn -= 1
            if to_turn and talon & ~dealt.talon_before[index]:
                continue
            to_turn = table.draw
            if not wanted >> card & 1:
                continue
            wanted ^= bits.only(card)
            if to_home >> card & 1:
                self._list(card, HOME, flags)
            if table.safe >> card & 1:
                if table.draw == 1:
                    return  # to turn past a safe card gains nothing
                continue
            if to_card >> card & 1:
                self._list_builds(card, flags)
            if to_space >> card & 1:
                self._list(card, SPACE, flags)
            if to_cell >> card & 1:
                self._list(card, CELL, flags)

    def _worth_fetching(self, cards: int) -> int:
        """Those of the cards that can come down from a foundation, and may be of use."""
        up, worth = self.table.up, 0
        cards &= up & ~(up >> 4) if self._comes_down else 0
        while cards:
            card = cards & -cards
            worth |= card & ~self.dealt.safe_after(up ^ card)
            cards ^= card
        return worth

    # Making moves.

    def _play(self, card: int, place: int) -> None:
        table, bit = self.table, bits.only(card)
        if self.trace is not None:
            self.trace.append((self.dealt.engine_card[card], self._engine_place(place)))
        empties_column = table.grounded & bit != 0
        is_new = not table.in_top_runs() & bit
        self._lift(card)
        if place in (HOME, CELL):
            table.tops &= ~bit
        if place == HOME:
            table.up |= bit
            table.heights += bits.only(4 * (card & 3))
            table.safe = self.dealt.safe_after(table.up)
        elif place == CELL:
            table.parked |= bit
        else:
            self._enter_column(card, place, is_new)
        if empties_column and self._refills and table.reserve_tops:
            refill = bits.lowest(table.reserve_tops)
            self._lift(refill)
            self._enter_column(refill, SPACE, True)

    def _lift(self, card: int) -> None:
        table, dealt, bit = self.table, self.dealt, bits.only(card)
        table.awaited = 0
        if table.unmoved & dealt.in_talon & bit:
            table.unmoved ^= bit
            table.rewind()
        elif table.reserve_tops & bit:
            table.unmoved ^= bit
            table.reserve_tops ^= bit
            if dealt.beneath[card]:
                table.reserve_tops |= bits.only(dealt.under[card])
        elif table.parked & bit:
            table.parked ^= bit
        elif table.up & bit:
            table.up ^= bit
            table.heights -= bits.only(4 * (card & 3))
            table.safe = self.dealt.safe_after(table.up)
        else:
            self._leave_column(card)
            if table.unmoved & bit:
                table.buried &= ~dealt.run_under[card]
            table.unmoved &= ~bit
            table.grounded &= ~bit
            table.lying &= ~bit
            table.on_odd_peer &= ~bit
            table.on_high_peer &= ~bit

    def _settle(self) -> None:
        """Send up every safe card. Drawing three, one from the waste would shift the others."""
        table = self.table
        while table.safe:
            free = table.parked | table.reserve_tops | self._uncovered(table.safe)
            if self._has_open_talon:
                free |= table.talon()
            elif table.draw == 1 and table.point:
                free |= bits.only(self.dealt.talon[table.point - 1])
            if not free & table.safe:
                return
            self._play(bits.lowest(free & table.safe), HOME)

    def _engine_place(self, place: int) -> int:
        return place if place >= HOME else self.dealt.engine_card[place]
