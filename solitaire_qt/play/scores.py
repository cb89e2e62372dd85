"""A game's score: a function of the moves up to the cursor, which no loop of moves raises."""

from collections.abc import Sequence
from functools import lru_cache

from solitaire_qt.engine import Game, Move, PileKind, Position
from solitaire_qt.engine.action import Action
from solitaire_qt.engine.game import LONGEST_GAME
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.rules import Scoring
from solitaire_qt.engine.steps import Step, trace

_REDEAL = -100


def score_of(game: Game, cursor: int | None = None) -> int | None:
    """The score after `cursor` actions, by default the game's own. None if it has no score."""
    cursor = game.cursor if cursor is None else cursor
    cards_up = game.position_at(cursor).cards_up
    match game.rules.scoring:
        case Scoring.NONE:
            return None
        case Scoring.VEGAS:
            return 5 * cards_up - len(game.rules.deck)
        case Scoring.SUITS:
            return 500 - game.moves_at(cursor) + 100 * (cards_up // 13)
        case Scoring.STANDARD:
            return _standard_score(game.actions[:cursor]) if cursor <= LONGEST_GAME else None


def _standard_score(actions: Sequence[Action]) -> int:
    """Add up Klondike's points, never showing less than 0.

    A redeal takes only the points that there are. But the cost of a card taken down stays owed,
    or at 0 the player could gain 10 by taking a card down and putting it back.
    """
    score = 0
    for action in actions:
        for points in _points_of(action.before, action.moves):
            score += -min(max(score, 0), -_REDEAL) if points == _REDEAL else points
    return max(score, 0)


@lru_cache(maxsize=LONGEST_GAME)
def _points_of(position: Position, moves: tuple[Move, ...]) -> tuple[int, ...]:
    return tuple(map(_points, trace(position, moves)))


def _points(step: Step) -> int:
    before, source = step.before, step.move.source
    if step.is_turn:
        return _REDEAL if before.rules.draw == 1 and not before.cards(STOCK) else 0
    if source.kind is PileKind.FOUNDATION:
        return -15
    return 5 * step.turns_up + (10 if step.goes_up else 5 if source == WASTE else 0)
