"""Moves that could have led to a position, whether or not they did, by the kind of mistake."""

from collections.abc import Iterator

from solitaire_qt.coach.review.reasons.facts import Kind
from solitaire_qt.engine import Move, Pile, PileKind, Position
from solitaire_qt.engine.cards import Card, suit_of
from solitaire_qt.engine.legality import run_length
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, WASTE
from solitaire_qt.engine.rules import Spread

Retraction = tuple[Position, Move]  # the table before, and a move that may yet be illegal there


def retractions(after: Position, kind: Kind) -> Iterator[Retraction]:
    rules = after.rules
    match kind:
        case Kind.STOCK:
            yield from _turn_taken_back(after)
        case Kind.ROW:
            yield from _row_taken_back(after)
        case Kind.CELL | Kind.UP:
            piles = rules.cell_piles if kind is Kind.CELL else rules.foundation_piles
            for pile in filter(after.cards, piles):
                yield from _cards_taken_back(after, pile, 1)
        case Kind.SHIFT:
            found = (each for other in (Kind.UP, Kind.TWIN) for each in retractions(after, other))
            yield from (each for each in found if each[1].source == WASTE)
        case _:
            for pile in rules.column_piles:
                for count in range(1, run_length(after, pile) + 1):
                    if _could_be(kind, after, pile, count):
                        yield from _cards_taken_back(after, pile, count)


def _could_be(kind: Kind, after: Position, column: Pile, count: int) -> bool:
    cards = after.cards(column)
    if count == len(cards):
        return kind is Kind.COLUMN and not (after.rules.refills and after.has_reserve_cards)
    if kind is Kind.COLUMN or count == len(cards) - after.face_down(column):
        return False
    return kind is not Kind.SUITS or suit_of(cards[-count]) != suit_of(cards[-count - 1])


def _cards_taken_back(after: Position, target: Pile, count: int) -> Iterator[Retraction]:
    cards = after.cards(target)
    left, (card, *on_it) = cards[:-count], cards[-count:]
    for source in after.rules.playable_piles:
        if source == WASTE:  # the cards on it came from there later
            waste = [*on_it, *after.cards(WASTE), card]
            yield after.with_piles({target: left, WASTE: waste}), Move(WASTE, target)
        elif source != target and _could_hold(after, source, card, count):
            piles = {target: left, source: [*after.cards(source), card, *on_it]}
            yield after.with_piles(piles), Move(source, target, count)


def _could_hold(table: Position, pile: Pile, card: Card, count: int) -> bool:
    rules, top = table.rules, table.top(pile)
    if pile.kind is PileKind.COLUMN:
        has_only_runs = rules.spread in (Spread.ONE_EACH, Spread.TRIANGLE)
        return top is None or not has_only_runs or rules.fits(card, top)
    size = rules.reserve // len(rules.reserve_piles) if pile.kind is PileKind.RESERVE else 1
    return count == 1 and len(table.cards(pile)) < size


def _turn_taken_back(after: Position) -> Iterator[Retraction]:
    waste, draw = after.cards(WASTE), after.rules.draw
    if len(waste) > draw:
        stock = [*after.cards(STOCK), *waste[-draw:][::-1]]
        yield after.with_piles({WASTE: waste[:-draw], STOCK: stock}), STOCK_MOVE


def _row_taken_back(after: Position) -> Iterator[Retraction]:
    """The last row only."""
    columns = {pile: after.cards(pile) for pile in after.rules.column_piles[: after.rules.deals_to]}
    is_showing = all(len(cards) > after.face_down(pile) + 1 for pile, cards in columns.items())
    if is_showing and not after.cards(STOCK):
        piles = {pile: cards[:-1] for pile, cards in columns.items()}
        row = [cards[-1] for cards in columns.values()]
        yield after.with_piles({**piles, STOCK: row[::-1]}), STOCK_MOVE
