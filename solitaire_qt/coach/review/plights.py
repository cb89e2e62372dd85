"""What is stuck on a table, and what it waits for. Each fact is read from the table alone."""

from collections.abc import Sequence

from solitaire_qt.coach.advice import Cause, Fact
from solitaire_qt.coach.hints.relevance import has_place
from solitaire_qt.engine import PileKind, Position, legal_moves
from solitaire_qt.engine.assist.intent import is_pointless
from solitaire_qt.engine.cards import KING, Card, face_of, rank_of
from solitaire_qt.engine.legality import lift_refusal
from solitaire_qt.engine.rules import Spaces, Together

_OPEN_PILES = (PileKind.COLUMN, PileKind.RESERVE)


def covering(table: Position, card: Card) -> Sequence[Card]:
    """The cards that lie on a face-up card of a column or a fan."""
    pile, index = table.locate(card)
    is_open = pile.kind in _OPEN_PILES and index >= table.face_down(pile)
    return table.cards(pile)[index + 1 :] if is_open else ()


def lack_of_room(table: Position, goal: Card, *, blames_column: bool) -> Fact | None:
    """More of the cards on `goal` need a cell or an empty column than there are."""
    rules, cards = table.rules, covering(table, goal)
    if rules.together is Together.FACE_UP:  # there a card leaves with the one under it
        return None
    cells, columns = len(table.free_cells), len(table.empty_columns)
    homeless = tuple(
        card
        for card in reversed(cards)
        if not has_place(table, card)
        and not any(rules.fits(card, other) for other in cards)
        and not (columns and rules.spaces is Spaces.KINGS and rank_of(card) == KING)
    )
    room = cells + columns * (rules.spaces is Spaces.ANY)
    if len(homeless) <= room:
        return None
    if room:
        return Fact(Cause.SHORT_OF_ROOM, goal, cards=homeless, room=room)
    if not columns and (blames_column or not rules.cells):
        return Fact(Cause.NO_COLUMN, goal, cards=homeless)
    return Fact(Cause.NO_CELL, goal, cards=homeless) if rules.cells else None


def stuck(table: Position, card: Card) -> Fact | None:
    """The card has no move, though nothing stops it from being picked up or drawn."""
    pile, index = table.locate(card)
    count = len(table.cards(pile)) - index
    if pile in table.rules.stock_piles:
        return None if table.empty_columns or has_place(table, card) else Fact(Cause.NO_PLACE, card)
    if pile.kind is PileKind.FOUNDATION or lift_refusal(table, pile, count):
        return None
    moves = (move for move in legal_moves(table) if (move.source, move.count) == (pile, count))
    if not all(is_pointless(table, move) for move in moves):
        return None
    if pile.kind is not PileKind.COLUMN:
        is_cell = pile.kind is PileKind.CELL
        return Fact(Cause.STUCK_IN_CELL if is_cell else Cause.STUCK_IN_RESERVE, card)
    if index == 0:
        return Fact(Cause.STUCK_IN_COLUMN, card)
    if index == table.face_down(pile):
        return Fact(Cause.STUCK_ON_HIDDEN, card)
    return Fact(Cause.STUCK_ON, card, table.cards(pile)[index - 1])


def waiting(table: Position, card: Card) -> Fact | None:
    """The cards that could yet hold one that has no place."""
    holders = [other for other in table.rules.deck if table.rules.fits(card, other)]
    if not holders or table.is_up(card) or has_place(table, card):
        return None
    pile, index = table.locate(card)
    is_held = pile.kind is PileKind.COLUMN and index > table.face_down(pile)
    holder = table.cards(pile)[index - 1] if is_held else None
    left = {face_of(each): each for each in holders if not table.is_up(each) and each != holder}
    if holder in holders:
        cause = Cause.LEAVES_ONLY_FOR if left else Cause.CANNOT_LEAVE
    else:
        cause = Cause.WAITS_FOR if left else Cause.NO_HOLDER
    return Fact(cause, card, cards=tuple(left.values()))


def due_up(table: Position, card: Card) -> Fact | None:
    if table.base is None or table.rules.whole_suits or table.is_up(card):
        return None
    if table.is_needed(card):
        return Fact(Cause.NEXT_UP, card)
    pile = table.foundation_for(card)
    needed = table.needed(pile.number)
    is_second = table.order(card) == len(table.cards(pile)) + 1
    return Fact(Cause.SOON_UP, card, needed) if is_second and needed is not None else None
