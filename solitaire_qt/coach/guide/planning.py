"""Chooses a deal that shows many rules early, and a way to win it a move at a time."""

from collections.abc import Iterator, Sequence
from itertools import islice

from solitaire_qt.coach.guide.course import Course, GuidedDeal, Plan
from solitaire_qt.coach.restating import restate
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.engine import Move, Position, Rules, deal
from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.engine.steps import Steps, trace
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import Cancel, never, positions_in

_DEALS = range(500_001, 501_001)  # far from those that players work through
_POSITIONS_A_DEAL = {1: 5000, 2: 30_000}  # by the number of decks
_CANDIDATES = 12
_PLAIN_ACTIONS, _PLAIN_TRIES = 5000, 4
_ENOUGH_WORK, _MOST_WORK = positions_in(0.1), positions_in(15)  # with a candidate, and with none
_COMFORTABLE_PAGE = 3  # lessons


def _plan_along(position: Position, win: Sequence[Move], *, automatic: bool) -> Plan:
    """Turn a win into the player's own moves, with each turn of the stock apart.

    The plan stops short of the win if the automatic moves spoil it.
    """
    plan: list[Move] = []
    for step in trace(position, win):
        is_done = step.is_draw
        while not is_done:
            moves = restate(position, step)
            if moves is None:
                return tuple(plan)
            plan += moves[:1]
            if moves:
                position = action_steps(position, moves[:1], automatic=automatic)[-1].after
            is_done = step.is_turn or moves[:1] != (STOCK_MOVE,)
    return tuple(plan)


def plan_from(
    position: Position, work: int, automatic: bool, cancel: Cancel
) -> tuple[Verdict, Plan]:
    """Find a plan that wins from `position`, by the obvious moves if they will do."""
    for seed in range(_PLAIN_TRIES if position.rules.has_waste else 0):
        if (game := weak_game(position, seed)).position.is_won:
            return Verdict.WINNABLE, _plan_along(position, game.moves, automatic=automatic)
    solution = solve(position, seconds=None, nodes=work, cancel=cancel)
    return solution.verdict, _plan_along(position, solution.moves, automatic=automatic)


def guided_deal(rules: Rules, *, automatic: bool, cancel: Cancel = never) -> GuidedDeal | None:
    """Choose the deal that teaches best. None under rules by which hardly any can be won."""
    for wins in (_plain_wins(rules, cancel), _solved_wins(rules, cancel)):
        candidates = [
            GuidedDeal(number, _plan_along(deal(rules, number), win, automatic=automatic))
            for number, win in islice(wins, _CANDIDATES)
        ]
        if candidates:
            return max(
                candidates, key=lambda each: _merit(deal(rules, each.number), each.plan, automatic)
            )
    return None


def _plain_wins(rules: Rules, cancel: Cancel) -> Iterator[tuple[int, Sequence[Move]]]:
    """Yield deals that the obvious moves win, with those moves.

    They teach better than the solver's wins: it knows the stock, and turns past cards that fit for
    reasons that no beginner could see.
    """
    actions = 0
    for number in _DEALS if rules.has_waste else ():
        if actions > _PLAIN_ACTIONS or cancel():
            return
        game = weak_game(deal(rules, number), 0)
        actions += game.cursor
        if game.position.is_won:
            yield number, game.moves


def _solved_wins(rules: Rules, cancel: Cancel) -> Iterator[tuple[int, Sequence[Move]]]:
    """Yield deals that the solver wins quickly, with its moves."""
    work, limit, positions = 0, _MOST_WORK, _POSITIONS_A_DEAL[rules.decks]
    for number in _DEALS:
        if work > limit or cancel():
            return
        solution = solve(deal(rules, number), seconds=None, nodes=positions, cancel=cancel)
        work += solution.nodes
        if solution.verdict is Verdict.WINNABLE:
            limit = _ENOUGH_WORK
            yield number, solution.moves


def _merit(position: Position, plan: Plan, automatic: bool) -> tuple[int, ...]:
    """A sort key for guided deals.

    The best is won, teaches most rules, never shows too many at once, and shows them early.
    """
    course = Course()
    course.add_plan(position, plan, automatic=automatic)
    made: Steps = ()
    lateness = 0
    for index in range(len(plan)):
        lateness += index * len(course.turn_to(position, made))
        made = course.action_at(position)
        position = made[-1].after
    sizes = list(map(len, course.pages))
    crowding = sum(max(size - _COMFORTABLE_PAGE, 0) for size in sizes)
    return position.is_won, sum(sizes), -crowding, -lateness
