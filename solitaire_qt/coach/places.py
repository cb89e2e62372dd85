"""Where a card could go on the table as it stands, if it were free."""

from solitaire_qt.engine import Position
from solitaire_qt.engine.cards import Card


def can_go_up(table: Position, card: Card) -> bool:
    return table.is_needed(card) and not table.is_up(card)


def has_place(table: Position, card: Card) -> bool:
    """Whether its foundation, or the top card of a column, would take it."""
    tops = (table.top(pile) for pile in table.rules.column_piles)
    return can_go_up(table, card) or any(
        top is not None and table.rules.fits(card, top) for top in tops
    )
