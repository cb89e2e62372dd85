"""Chooses the win to show after a mistake: one that comes to the point in the fewest moves."""

from collections.abc import Sequence
from itertools import islice

from solitaire_qt.coach.goals import LENGTHS, Aim, Goal, counted_moves, goals_along, ways_to
from solitaire_qt.coach.restating import moves_of, replay
from solitaire_qt.coach.review.reasons.claims import Claim, Point
from solitaire_qt.engine import Move, Position
from solitaire_qt.engine.assist.automatic import is_safe
from solitaire_qt.engine.assist.intent import distinct_steps
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.steps import Steps, trace
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import Cancel, never, positions_in
from solitaire_qt.solver.solving import glance

_GLANCE = max(positions_in(0.01), 100)
_FOR_A_WIN = max(_GLANCE, 600)  # even the interpreted search must find most wins
_HORIZON = 24  # steps of the win in which goals are looked for
_MOST_GOALS = 3  # of those
_EFFORT = 120  # positions, in the search for ways to one goal
_DETOUR = 3.5  # moves that it is worth to reach the very card that the reason names
_ABOUT_STUCK_CARDS = (Point.BURIED_FOR_GOOD, Point.OUT_OF_REACH, Point.RESERVE_FOR_GOOD)
_MOST_WAYS = 5  # to one goal, each of which the solver must judge


def short_win(
    start: Position, win: Sequence[Move], reason: Sequence[Claim], cancel: Cancel = never
) -> tuple[tuple[Move, ...], Goal | None]:
    """A win that begins with the shortest way found to a goal, and that goal.

    The solver's own line often goes a long way round. The best goal is the card that the reason
    says is stuck. With a stock the line is kept as it is, since its draws depend on its order.
    """
    win = point_first(start, win)
    line = tuple(islice(trace(start, win), _HORIZON))
    own_ways = [(goal, line[:steps]) for steps, goal in goals_along(line)]
    ways = [(goal, way) for goal, way in own_ways if counted_moves(way) in LENGTHS]
    stuck = [claim.other for claim in reason if claim.point in _ABOUT_STUCK_CARDS]
    if start.rules.is_open:
        goals = [Goal(Aim.SEND_UP if start.is_needed(card) else Aim.FREE, card) for card in stuck]
        in_cells = (card for pile in start.rules.cell_piles for card in start.cards(pile))
        goals += (Goal(Aim.LEAVE_CELL, card) for card in in_cells)
        goals += (goal for goal, _ in own_ways[:_MOST_GOALS])
        for goal in (each for each in dict.fromkeys(goals) if not cancel()):
            found = list(islice(ways_to(start, goal, effort=_EFFORT), _MOST_WAYS))
            if all(counted_moves(way) in LENGTHS for way in found):  # else the rest are padded
                ways += ((goal, way) for way in found)

    def cost(goal: Goal, way: Steps) -> tuple[float, int]:
        is_to_the_point = not goal.named.isdisjoint(stuck)
        return counted_moves(way) - _DETOUR * is_to_the_point, -len(way[-1].after.free_cells)

    for goal, way in sorted(ways, key=lambda each: cost(*each)):
        if way == line[: len(way)]:
            return win, goal
        rest = solve(way[-1].after, seconds=None, nodes=_FOR_A_WIN, cancel=cancel)
        if rest.verdict is Verdict.WINNABLE:
            return (*moves_of(way), *rest.moves), goal
    return win, None


def point_first(start: Position, win: Sequence[Move]) -> tuple[Move, ...]:
    """The win with its first real choice put before the safe moves up, which teach nothing."""
    line = tuple(trace(start, win))
    for index, step in enumerate(line):
        if not step.is_turn and not (step.goes_up and is_safe(step.before, step.card)):
            moves, _ = replay(start, (step, *line[:index], *line[index + 1 :]))
            return tuple(moves if play_all(start, moves).is_won else win)
    return tuple(win)


def winning_moves(position: Position, cancel: Cancel = never) -> list[Move]:
    """The moves after which the solver finds a win at a glance."""
    steps = (step for step in distinct_steps(position) if not cancel())
    return [step.move for step in steps if glance(step.after, _GLANCE) is Verdict.WINNABLE]
