"""The real choices in a position, and whether one of them alone keeps the win."""

from collections.abc import Callable

from solitaire_qt.engine import Move, Position, legal_moves, play
from solitaire_qt.engine.action import Action
from solitaire_qt.engine.assist.automatic import is_safe
from solitaire_qt.engine.assist.intent import distinct_moves, gist
from solitaire_qt.engine.steps import Step, trace
from solitaire_qt.solver import Verdict

_FEWEST_TRAPS = 2


def is_only_move(action: Action, judge: Callable[[Position], Verdict]) -> bool:
    """Whether every other move is proved to lose. The action must be known to keep the win."""
    position = action.before
    own = next(trace(position, action.moves))
    if own.is_turn or (own.goes_up and is_safe(position, own.card)):
        return False  # nobody has to find those
    others = [
        Step(position, move, play(position, move))
        for move in distinct_moves(position)
        if gist(position, move) != gist(position, own.move)
    ]
    if len(others) < _FEWEST_TRAPS or any(map(_can_be_taken_back, others)):
        return False
    return all(judge(other.after) is Verdict.UNWINNABLE for other in others)


def _can_be_taken_back(step: Step) -> bool:
    back = Move(step.move.target, step.move.source, step.move.count)
    return back in legal_moves(step.after) and play(step.after, back) == step.before
