"""The cards that can do nothing better than go up. The engine's `is_safe` gives the reason."""

from solitaire_qt.solver.models import card_sets
from solitaire_qt.solver.models.layout import Layout
from solitaire_qt.solver.search import bits


class SafeCards:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._comes_down = layout.rules.comes_down
        # Only where columns are all that there is, is it known when a card is never wanted back.
        self._is_known = not (layout.rules.reserve or layout.rules.cells)

    def after(self, up: int) -> int:
        """The safe cards among those that the foundations take next."""
        ready = card_sets.ready_after(up)
        if not self._comes_down:
            # All that fits on the card is up, or is ready and can itself hold nothing.
            return self._holding_only(ready, up | self._holding_only(ready, up))
        return self._never_wanted_back(ready, up) if self._is_known else 0

    def _holding_only(self, cards: int, gone: int) -> int:
        found = 0
        while cards:
            if not self._layout.fitting[bits.lowest(cards)] & ~gone:
                found |= cards & -cards
            cards &= cards - 1
        return found

    def _never_wanted_back(self, cards: int, up: int) -> int:
        """The other colour is up to two ranks lower, and the card's twin to three lower."""
        found = 0
        while cards:
            card = bits.lowest(cards)
            first = (bits.only(card ^ 2) | bits.only(card ^ 3)) >> 8 | bits.only(card ^ 1) >> 12
            if not first & ~up:
                found |= cards & -cards
            cards &= cards - 1
        return found
