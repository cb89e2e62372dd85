"""The one-deck model for games in which any run may move, such as Klondike and Kansas.

A run can pass to and fro between peers, so it does not matter which of them it lies on. The model
keeps only which cards lie in runs. A set of peers has an opening if more of them are in runs than
there are cards lying on them.
"""

from solitaire_qt.engine.rules import Spaces
from solitaire_qt.solver.lines import plays
from solitaire_qt.solver.models import card_sets
from solitaire_qt.solver.models.dealt import DealtCards
from solitaire_qt.solver.models.one_deck import OneDeckModel
from solitaire_qt.solver.models.table import key_width
from solitaire_qt.solver.rating.rating import TableRating
from solitaire_qt.solver.search import bits

HOME, SPACE, ANY_HOLDER = plays.HOME, plays.SPACE, plays.ANY_HOLDER


class PeersModel(OneDeckModel):
    def __init__(self, dealt: DealtCards, rating: TableRating) -> None:
        rules = dealt.rules
        OneDeckModel.__init__(self, dealt, rating, key_width(rules, merges_peers=True))
        # Elsewhere a card's taking a space depends on when it comes.
        self._draws_late &= rules.spaces is Spaces.KINGS and not rules.wraps

    def _list_moves(self) -> None:
        table, dealt = self.table, self.dealt
        in_runs = table.in_top_runs()
        openings = self._uncovered(in_runs)
        to_home, singles = card_sets.ready_after(table.up), table.reserve_tops
        has_space = bits.count(table.grounded) < self._columns
        is_free_space = has_space and not table.reserve_tops
        if table.awaited:
            openings &= dealt.with_peers(bits.only(table.awaited - 1))
            to_home &= openings
            has_space = is_free_space = False
        wanted = dealt.fitting_on(openings)
        self._list_each((openings | singles) & to_home, HOME)

        # A card that may take a space does: it can still join another column later. For the
        # same reason two columns need not be joined until there is no other space.
        to_space = self._table_to_space if is_free_space else 0
        singles |= self._worth_fetching(wanted | to_space)
        if has_space:
            to_space = (in_runs & ~table.grounded | singles) & to_space | table.reserve_tops
            in_runs &= ~table.grounded
        self._list_each(to_space, SPACE)
        self._list_each((in_runs & ~table.lying | singles) & wanted & ~to_space, ANY_HOLDER)
        to_space = self._talon_to_space if is_free_space else 0
        self._list_from_talon(to_home, wanted & ~to_space, to_space, 0)

    def rate(self, depth: int) -> None:
        self.table.tops = self._uncovered(card_sets.ALL)
        OneDeckModel.rate(self, depth)

    def _list_builds(self, card: int, flags: int) -> None:
        self._list(card, ANY_HOLDER, flags)

    def _uncovered(self, cards: int) -> int:
        dealt, in_runs = self.dealt, self.table.in_top_runs()
        lying, uncovered = self.table.lying & in_runs, 0
        cards &= in_runs
        while cards:
            peers = dealt.with_peers(cards & -cards) & in_runs
            if bits.count(peers) > bits.count(lying & dealt.fitting[bits.lowest(cards)]):
                uncovered |= peers & cards
            cards &= ~peers
        return uncovered

    def _enter_column(self, card: int, place: int, is_new: bool) -> None:
        if place == SPACE:
            self.table.grounded |= bits.only(card)
        else:
            self.table.lying |= bits.only(card)

    def _complete(self) -> None:
        OneDeckModel._complete(self)
        self.table.on_odd_peer = self.table.on_high_peer = 0
