"""What a move does."""

from collections.abc import Iterable
from dataclasses import replace

from solitaire_qt.engine.cards import card_of, face_of, rank_of, suit_of
from solitaire_qt.engine.errors import IllegalMoveError
from solitaire_qt.engine.legality import refusal
from solitaire_qt.engine.piles import (
    COLUMN,
    FOUNDATION,
    STOCK,
    WASTE,
    Move,
    Pile,
    reserve,
)
from solitaire_qt.engine.position import Position


def play(position: Position, move: Move) -> Position:
    """The position after `move`, with its refill, turned card or finished suit.

    Raises `IllegalMoveError`.
    """
    if (refused := refusal(position, move)) is not None:
        raise IllegalMoveError(refused)
    after = _with_cards_moved(position, move)
    return with_whole_suits_up(after) if position.rules.whole_suits else after


def _with_cards_moved(position: Position, move: Move) -> Position:
    if move.source == STOCK:
        return _deal_row(position) if position.rules.deals_to else _turn_stock(position)

    source, target = move.source, move.target
    after = position.with_cards_moved(source, target, move.count)
    if after.base is None and target.kind is FOUNDATION:
        after = replace(after, base=rank_of(after.cards(target)[0]))
    if after.rules.refills and source.kind is COLUMN and not after.cards(source):
        return after.with_cards_moved(reserve(), source, 1) if after.cards(reserve()) else after
    return after


def play_all(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = play(position, move)
    return position


def with_whole_suits_up(position: Position) -> Position:
    for pile in position.rules.column_piles:
        while _ends_in_whole_suit(position, pile):
            cards = position.cards(pile)
            home = position.foundation_for(cards[-1])
            position = position.with_piles({pile: cards[:-13], home: cards[-13:][::-1]})
    return position


def _ends_in_whole_suit(position: Position, pile: Pile) -> bool:
    cards = position.cards(pile)
    if len(cards) < 13 or len(cards) - position.face_down(pile) < 13:
        return False
    suit = suit_of(cards[-1])
    return all(face_of(cards[-1 - rank]) == card_of(rank, suit) for rank in range(13))


def _deal_row(position: Position) -> Position:
    stock, columns = position.cards(STOCK), position.rules.column_piles[: position.rules.deals_to]
    row = zip(columns, reversed(stock), strict=False)
    piles = {pile: [*position.cards(pile), card] for pile, card in row}
    return position.with_piles({STOCK: stock[: -len(piles)], **piles})


def _turn_stock(position: Position) -> Position:
    stock, waste = position.cards(STOCK), position.cards(WASTE)
    if stock:
        draw = position.rules.draw
        return position.with_piles({STOCK: stock[:-draw], WASTE: [*waste, *stock[-draw:][::-1]]})
    if position.redeals_left is not None:
        position = replace(position, redeals_left=position.redeals_left - 1)
    return position.with_piles({STOCK: waste[::-1], WASTE: ()})
