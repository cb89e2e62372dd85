"""Whether a game is lost in a way that the player can see, without a solver."""

from collections import deque
from collections.abc import Iterator, Set
from enum import Enum, auto

from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.legality import legal_moves
from solitaire_qt.engine.piles import STOCK, WASTE, Move, PileKind
from solitaire_qt.engine.playing import play
from solitaire_qt.engine.position import Position

SEARCH_LIMIT = 2000


class Loss(Enum):
    NO_MOVES = auto()
    CIRCLES = auto()


def search_for_loss(start: Position, seen: Set[Card]) -> Iterator[Loss | None]:
    """Yield None after each step, so that a window can breathe, and last the loss if any."""
    if start.is_won or not all(card in seen for card in start.cards(STOCK)):
        return
    if not legal_moves(start):
        yield Loss.NO_MOVES
        return
    known, waiting = {start}, deque([start])
    while waiting:
        position = waiting.pop()
        for move in legal_moves(position):
            after = play(position, move)
            if _is_progress(start, position, move, after):
                return
            if after not in known:
                known.add(after)
                waiting.appendleft(after)
        if len(known) > SEARCH_LIMIT:
            return
        yield None
    yield Loss.CIRCLES


def _is_progress(start: Position, before: Position, move: Move, after: Position) -> bool:
    if move.target.kind is PileKind.FOUNDATION and not start.is_up(before.cards(move.source)[-1]):
        return True
    if start.rules.whole_suits and after.cards_up > before.cards_up:
        return True
    if move.source == STOCK:
        return not start.rules.has_waste
    return (
        move.source == WASTE
        or any(after.cards(pile) != before.cards(pile) for pile in start.rules.reserve_piles)
        or after.face_down(move.source) < before.face_down(move.source)
    )
