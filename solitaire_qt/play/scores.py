"""A game's score: a function of the moves up to the cursor, which no loop of moves raises."""

from functools import lru_cache

from solitaire_qt.engine import Game, Move, PileKind, Position, Rules
from solitaire_qt.engine.game import LONGEST_GAME
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.rules import Scoring
from solitaire_qt.engine.steps import Step, trace

_REDEAL = -100


def scoring_of(rules: Rules, *, prefers_vegas: bool) -> Scoring:
    return Scoring.VEGAS if prefers_vegas and rules.scoring is Scoring.STANDARD else rules.scoring


def score_of(game: Game, scoring: Scoring) -> int | None:
    match scoring:
        case Scoring.NONE:
            return None
        case Scoring.VEGAS:
            return 5 * game.position.cards_up - len(game.rules.deck)
        case Scoring.SUITS:
            return 500 - game.move_count + 100 * (game.position.cards_up // 13)
        case Scoring.STANDARD:
            return _standard_score(game) if game.cursor <= LONGEST_GAME else None


def _standard_score(game: Game) -> int:
    """A redeal takes no more than there is. What a card taken down costs stays owed, unseen:
    were it forgiven at 0, putting the card back would gain 10."""
    score = 0
    for action in game.actions[: game.cursor]:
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
