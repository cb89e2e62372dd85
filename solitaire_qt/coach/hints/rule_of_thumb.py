"""A move by rule of thumb, for a game with every card open where the solver has no win."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import count, pairwise, takewhile

from solitaire_qt.coach.hints.hint import Hint
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.engine import Game, Position
from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.assist.intent import distinct_moves
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.steps import Steps

LOOK_AHEAD = 200  # positions

# Points for each:
MOVE = -1
CARD_UP = 24
EMPTY_COLUMN = 18
FULL_CELL = -24
RUN_OVER_LOWER = -14
CARD_OVER_LOWER = -40


def rule_of_thumb(game: Game, *, automatic: bool) -> Hint | None:
    """The first move of the best short line that sends a card up or tidies the table.

    A line must leave the table tidier than it has been since the last card went up, and no move
    brings back an earlier position. So following these hints comes to an end.
    """
    start = game.position
    earlier = map(game.position_at, range(game.cursor, -1, -1))
    known = set(takewhile(lambda position: position.cards_up == start.cards_up, earlier))
    to_beat, limit, order = max(map(_points, known)), len(known) + LOOK_AHEAD, count()
    waiting: list[tuple[int, int, Steps]] = [(0, next(order), ())]
    gains = []
    while waiting and len(known) < limit:
        *_, line = heappop(waiting)
        position = line[-1].after if line else start
        for move in distinct_moves(position):
            longer = line + action_steps(position, [move], automatic=automatic)
            if (reached := longer[-1].after) in known:
                continue
            known.add(reached)
            points = _points(reached)
            entry = -(points + MOVE * len(longer)), next(order), longer
            heappush(waiting, entry)
            if points > to_beat or reached.cards_up > start.cards_up:
                gains.append(entry)
    return first_hint(min(gains)[-1]) if gains else None


def _points(position: Position) -> int:
    """A rough score: the higher, the nearer to a win."""
    full_cells = position.rules.cells - len(position.free_cells)
    points = CARD_UP * position.cards_up + FULL_CELL * full_cells
    for cards in map(position.cards, position.rules.column_piles):
        points += _disorder(position, cards) if cards else EMPTY_COLUMN
    return points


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
