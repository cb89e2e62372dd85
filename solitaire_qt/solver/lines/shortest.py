"""The shortest win that can be found in the time."""

import math

from solitaire_qt.engine import Position
from solitaire_qt.solver import Solution
from solitaire_qt.solver.attempt import Attempt
from solitaire_qt.solver.budget import Budget, Cancel, bytes_in, never
from solitaire_qt.solver.solving import solution_of, winning_steps, won


def shortest_win(
    position: Position, *, seconds: float | None, nodes: int | None = None, cancel: Cancel = never
) -> Solution:
    """The search that won goes on, and looks only for wins with fewer moves of cards."""
    budget = Budget(seconds, nodes, cancel)
    attempt = Attempt(position, position, bytes_in(300))
    first = solution_of(position, attempt, budget)
    if not (best := first.steps):
        return first
    for plays in attempt.improve(budget, math.inf):
        best = min(best, winning_steps(position, plays, budget) or best, key=len)
    return won(best, budget)
