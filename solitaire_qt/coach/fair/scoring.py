"""How well a game stands, judged only by the cards that the player has seen."""

from collections.abc import Sequence
from itertools import pairwise

from solitaire_qt.coach.chances.view import View
from solitaire_qt.engine.cards import DECK, Card
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.position import Position

# Points for each:
CARD_UP = 24
EMPTY_COLUMN = 18
FULL_CELL = -24
BURIED_CARD = -26  # in the reserve, or face down in a column
STOCK_CARD = -8
RUN_OVER_LOWER = -14
CARD_OVER_LOWER = -40
# For a card that holds others back, by how many cards must come before it has a place.
NEAR_A_PLACE = (10, 6, 4, 2, 1)


def progress(position: Position) -> int:
    """The cards up plus the cards in play. Only taking a card down can lower it."""
    return position.cards_up + len(DECK) - _buried(position) - _in_stock(position)


def is_scouting(view: View) -> bool:
    """Whether this is a first look through the stock, with another pass to come."""
    position = view.position
    has_unseen_stock = not view.unseen.isdisjoint(position.cards(STOCK))
    return has_unseen_stock and position.redeals_left != 0 and _buried(position) > 0


def promise(view: View, *, patient: bool) -> int:
    """A rough score: the higher, the nearer to a win.

    A `patient` player does not value a card for merely leaving the stock, since it may take a
    place that a better card needs.
    """
    position = view.position
    points = CARD_UP * position.cards_up + BURIED_CARD * _buried(position)
    points += FULL_CELL * sum(len(position.cards(pile)) for pile in position.rules.cell_piles)
    for pile in position.rules.column_piles:
        face_up = position.cards(pile)[position.face_down(pile) :]
        points += _disorder(position, face_up) if face_up else EMPTY_COLUMN
    return points + (_nearness(view) if patient else STOCK_CARD * _in_stock(position))


def _buried(position: Position) -> int:
    rules = position.rules
    in_reserve = sum(len(position.cards(pile)) for pile in rules.reserve_piles)
    return in_reserve + sum(map(position.face_down, rules.column_piles))


def _in_stock(position: Position) -> int:
    return len(position.cards(STOCK)) + len(position.cards(WASTE))


def _disorder(position: Position, cards: Sequence[Card]) -> int:
    """The penalty for cards that lie over one that must go up before them."""
    points, lowest = 0, position.order(cards[0])
    for below, card in pairwise(cards):
        order = position.order(card)
        if order <= lowest:
            lowest = order
        else:
            points += RUN_OVER_LOWER if position.rules.fits(card, below) else CARD_OVER_LOWER
    return points


def _nearness(view: View) -> int:
    """The reward for columns that are built down towards a card that holds others back.

    Such a card is on top of the reserve, or is the first face-up card of a column.
    """
    position, rules = view.position, view.position.rules
    columns = [position.cards(pile)[position.face_down(pile) :] for pile in rules.column_piles]
    columns = [cards for cards in columns if cards and cards[0] not in view.unseen]
    keys = {cards[0] for cards in columns} | set(map(position.top, rules.reserve_piles))
    keys -= view.unseen
    to_come = {*position.cards(STOCK), *position.cards(WASTE), *view.unseen}
    holders = {cards[-1] for cards in columns}
    points = 0
    for reward in NEAR_A_PLACE:
        placed = {card for holder in holders for card in rules.fitting[holder]}
        points += reward * len(placed & keys)
        keys -= placed
        holders = placed & to_come
    return points
