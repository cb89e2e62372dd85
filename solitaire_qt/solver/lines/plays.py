"""Plays: moves named by card and place rather than by pile, with the stock's turns left out.

A play keeps its meaning when the plays before it change, which is what shortening needs.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import filterfalse
from operator import attrgetter
from typing import NamedTuple, TypeAlias, TypeVar

from solitaire_qt.engine import IllegalMoveError, Move, Pile, PileKind, Position, play
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.piles import COLUMN, STOCK, STOCK_MOVE, WASTE

# A place is the card to lie on, or one of these.
SPACE_NUMBERED = 240  # plus the number of a column, where it matters which is filled
TURN = 251  # no place: the play is a stock move, whatever its card
HOME, CELL, SPACE = 252, 253, 254
ANY_HOLDER = 255  # any card that it fits on

Play: TypeAlias = tuple[Card, int]  # the card takes along the cards that lie on it
_Leg = TypeVar("_Leg")


class Played(NamedTuple):
    """A play that was made: the engine's moves for it, and the position that they lead to."""

    card: Card
    place: int
    moves: tuple[Move, ...]
    after: Position


def play_of(position: Position, move: Move) -> Play:
    if move.source == STOCK:
        return 0, TURN
    card = position.cards(move.source)[-move.count]
    if move.target.kind is PileKind.COLUMN:
        onto = position.top(move.target)
        space = SPACE_NUMBERED + move.target.number if position.rules.deals_to else SPACE
        return card, space if onto is None else onto
    return card, CELL if move.target.kind is PileKind.CELL else HOME


def place_of(position: Position, card: Card) -> int | None:
    """Where the card lies, if that is a place that a play can lead to."""
    pile, index = position.locate(card)
    if pile.kind is PileKind.COLUMN:
        return position.cards(pile)[index - 1] if index else SPACE
    return {PileKind.CELL: CELL, PileKind.FOUNDATION: HOME}.get(pile.kind)


def make_play(position: Position, card: Card, place: int) -> Played | None:
    """Turn the stock until the card shows, if it is there, and move it. None if illegal."""
    if place == TURN:
        return Played(card, place, (STOCK_MOVE,), play(position, STOCK_MOVE))
    target = _target(position, card, place)
    if target is None:
        return None
    source, index = position.locate(card)
    turns, count = 0, len(position.cards(source)) - index
    if source in (STOCK, WASTE):
        turned = _turned_to(position, card)
        if turned is None:
            return None
        turns, position = turned
        source, count = WASTE, 1
    move = Move(source, target, count)
    try:
        return Played(card, place, (STOCK_MOVE,) * turns + (move,), play(position, move))
    except IllegalMoveError:
        return None


def make_plays(position: Position, plays: Iterable[Play]) -> list[Played]:
    """The plays as far as they are legal."""
    line = []
    for card, place in plays:
        if (played := make_play(position, card, place)) is None:
            break
        line.append(played)
        position = played.after
    return line


def without_circles(
    start: Position, line: Sequence[_Leg], end_of: Callable[[_Leg], Position] = attrgetter("after")
) -> list[_Leg]:
    """The line without the stretches that come back to a position already reached."""
    last_visit = {end_of(leg): index for index, leg in enumerate(line, start=1)}
    kept, index = [], last_visit.get(start, 0)
    while index < len(line):
        kept.append(line[index])
        index = last_visit[end_of(line[index])]
    return kept


def moves_in(line: Iterable[Played]) -> tuple[Move, ...]:
    return tuple(move for played in line for move in played.moves)


def _target(position: Position, card: Card, place: int) -> Pile | None:
    if place == HOME:
        return position.foundation_for(card)
    if SPACE_NUMBERED <= place < TURN:
        return position.rules.column_piles[place - SPACE_NUMBERED]
    piles = position.rules.cell_piles if place == CELL else position.rules.column_piles
    if place in (CELL, SPACE):
        return next(filterfalse(position.cards, piles), None)
    pile, _ = position.locate(place)
    return pile if pile.kind is COLUMN and position.top(pile) == place else None


def _turned_to(position: Position, card: Card) -> tuple[int, Position] | None:
    """How many stock moves bring `card` to the top of the waste, and the position then."""
    talon = [*position.cards(WASTE), *reversed(position.cards(STOCK))]
    size, draw, redeals = len(talon), position.rules.draw, position.redeals_left
    end = talon.index(card) + 1
    this_pass = [*range(len(position.cards(WASTE)), size, draw), size]
    stops = this_pass + ([*range(0, size, draw), size] if redeals != 0 else [])
    if end not in stops:
        return None
    if end not in this_pass and redeals:
        position = replace(position, redeals_left=redeals - 1)
    return stops.index(end), position.with_piles({WASTE: talon[:end], STOCK: talon[end:][::-1]})
