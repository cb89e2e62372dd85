"""What is stuck on a table, and what it waits for. Each fact is read from the table alone."""

from collections.abc import Iterable, Sequence

from solitaire_qt.coach.choices import has_place
from solitaire_qt.coach.review.reasons.facts import Cause, Fact
from solitaire_qt.engine import PileKind, Position, legal_moves
from solitaire_qt.engine.assist.intent import is_pointless
from solitaire_qt.engine.cards import KING, Card, face_of, rank_of
from solitaire_qt.engine.legality import lift_refusal
from solitaire_qt.engine.rules import Runs, Spaces, Together

_OPEN_PILES = (PileKind.COLUMN, PileKind.RESERVE)


def covering(table: Position, card: Card) -> Sequence[Card]:
    """The cards that lie on a face-up card of a column or a fan."""
    pile, index = table.locate(card)
    is_open = pile.kind in _OPEN_PILES and index >= table.face_down(pile)
    return table.cards(pile)[index + 1 :] if is_open else ()


def is_at_hand(table: Position, card: Card) -> bool:
    """Whether it can be picked up or drawn, with no other card moved first."""
    pile, index = table.locate(card)
    count = len(table.cards(pile)) - index
    return pile in table.rules.stock_piles or lift_refusal(table, pile, count) is None


def room_aside(table: Position) -> int:
    """The free cells, and the empty columns that take any card."""
    return len(table.free_cells) + len(table.empty_columns) * (table.rules.spaces is Spaces.ANY)


def is_held(table: Position, card: Card) -> bool:
    """Whether it lies in a column on a card that it fits."""
    under = card_under(table, card)
    return under is not None and table.rules.fits(card, under)


def card_under(table: Position, card: Card) -> Card | None:
    """In a column, if that one is face up."""
    pile, index = table.locate(card)
    is_shown = pile.kind is PileKind.COLUMN and index > table.face_down(pile)
    return table.cards(pile)[index - 1] if is_shown else None


def _fits_any(table: Position, card: Card, others: Iterable[Card]) -> bool:
    return any(table.rules.fits(card, other) for other in others)


def lack_of_room(table: Position, goal: Card, *, blames_column: bool) -> Fact | None:
    """More of the cards on `goal` need a cell or an empty column than there are."""
    rules, cards = table.rules, covering(table, goal)
    if rules.together is Together.FACE_UP:  # there a card leaves with the one under it
        return None
    columns, room = len(table.empty_columns), room_aside(table)
    homeless = tuple(
        card
        for card in reversed(cards)
        if not has_place(table, card)
        and not _fits_any(table, card, cards)
        and not (columns and rules.spaces is Spaces.KINGS and rank_of(card) == KING)
    )
    if len(homeless) == room == 1 and rules.runs is not Runs.ANY:
        # That room would take the card, but one that lies on it must be put aside first.
        on_it, others = covering(table, homeless[0])[:1], set(cards) - set(homeless)
        if on_it and not (has_place(table, on_it[0]) or _fits_any(table, on_it[0], others)):
            homeless = (*on_it, *homeless)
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
    if room_aside(table):  # beside that, "nowhere to go" would read as false
        under = card_under(table, card)
        return None if under is None else lack_of_room(table, under, blames_column=False)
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
    holder = card_under(table, card)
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
