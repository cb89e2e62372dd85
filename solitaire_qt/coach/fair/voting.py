"""A plan that does not peek: try each candidate line on random deals of the unseen cards."""

import math
from collections.abc import Sequence
from itertools import chain

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.fair.candidates import candidates
from solitaire_qt.coach.fair.plans import Plans
from solitaire_qt.coach.hints.following import follow
from solitaire_qt.coach.restating import moves_of, stock_turns
from solitaire_qt.engine.assist.automatic import automatic_moves
from solitaire_qt.engine.legality import legal_moves
from solitaire_qt.engine.piles import STOCK_MOVE, Move
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import Steps, trace
from solitaire_qt.solver.budget import Cancel, positions_in
from solitaire_qt.solver.solving import Solver
from solitaire_qt.solver.trials import trial

WORK = positions_in(0.1)  # positions, for one plan
TRIAL = 500  # positions, for one deal after one line
TRIAL_OVERHEAD = 60  # what setting one up takes, in positions
WORK_WHEN_CERTAIN = max(positions_in(0.25), 3000)
EASE = 0.5  # how much less a win counts if it takes the whole trial to find
UNDECIDED = 0.2
MOVE_COST = 0.002  # of each move of cards
TURN_COST = 0.006  # where passes are counted: one who cannot peek needs more of them


@Plans
def plan_for(view: View, cancel: Cancel) -> Steps:
    """The steps to the next unseen card or to the win; only the safe ones if no deal was won."""
    safe = tuple(trace(view.position, automatic_moves(view.position)))
    position = safe[-1].after if safe else view.position
    moves = legal_moves(position)
    forced = trace(position, moves if len(moves) == 1 else ())
    obvious = view.until_news(chain(safe, forced))
    if obvious and view.is_news(obvious[-1]):
        return obvious
    best = _best_moves(View(position, view.unseen), cancel)
    steps = tuple(chain.from_iterable(follow(position, best, automatic=True)))
    if best and best[-1] == STOCK_MOVE:  # `follow` turns only to a card that is played
        steps += tuple(stock_turns(steps[-1].after if steps else position))
    return (*safe, *view.until_news(steps))


def _best_moves(view: View, cancel: Cancel) -> Sequence[Move]:
    if view.is_certain:
        return (
            Solver(view.position).solve(view.position, nodes=WORK_WHEN_CERTAIN, cancel=cancel).moves
        )
    lines = candidates(view, 2 * TRIAL)
    return moves_of(_vote(view, lines, cancel)) if lines else ()


def _vote(view: View, lines: list[Steps], cancel: Cancel) -> Steps:
    """Every line is tried on the same deals. After each round the worse half drops out."""
    shuffles = view.shuffles()
    points = dict.fromkeys(range(len(lines)), 0.0)
    turn_cost = 0 if view.position.redeals_left is None else TURN_COST
    costs = [sum(turn_cost if step.is_turn else MOVE_COST for step in line) for line in lines]
    rounds = math.ceil(math.log2(len(lines)))
    for _ in range(rounds):
        work = WORK // max(rounds, 2)
        while work > 0 and not cancel():
            shuffle = next(shuffles)
            for index in points:
                score, examined = _score(lines[index][-1].after.renamed(shuffle))
                points[index] += score - costs[index]
                work -= examined + TRIAL_OVERHEAD
        best = sorted(points, key=lambda index: -points[index])[: (len(points) + 1) // 2]
        points = {index: points[index] for index in best}
    return lines[next(iter(points))]


def _score(deal: Position) -> tuple[float, int]:
    """A win that is soon found is one that a player who cannot peek is likely to find too."""
    examined, is_lost, win = trial(deal, TRIAL)
    if win is not None:
        return 1 - EASE * examined / TRIAL, examined
    return 0 if is_lost else UNDECIDED, examined
