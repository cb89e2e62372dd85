"""Whether a game is lost in a way that the player can see, without a solver."""

from collections import deque
from collections.abc import Iterator, Set
from enum import Enum, auto

from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.legality import legal_moves
from solitaire_qt.engine.piles import STOCK, PileKind
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import Step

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
            step = Step.of(position, move)
            if _is_progress(start, step):
                return
            if step.after not in known:
                known.add(step.after)
                waiting.appendleft(step.after)
        if len(known) > SEARCH_LIMIT:
            return
        yield None
    yield Loss.CIRCLES


def _is_progress(start: Position, step: Step) -> bool:
    if step.is_turn:
        return step.is_deal
    is_new_card = step.move.source.kind in (PileKind.WASTE, PileKind.RESERVE)
    is_newly_up = step.goes_up and not start.is_up(step.card)
    return is_new_card or is_newly_up or step.refills or step.turns_up or step.finishes_suit
