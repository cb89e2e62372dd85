"""How hard a deal is for a person.

People find a deal hard when a win needs all the room that there is, and when the obvious moves
lead nowhere. Every limit here is a count, so both builds of the solver give the same grade.
"""

import csv
from bisect import bisect_right
from dataclasses import replace
from functools import cache
from math import log2
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from solitaire_qt.coach.deals.grades import LEVELS, Grade
from solitaire_qt.coach.effort import PAR_WORK
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.engine import Position, Rules, deal
from solitaire_qt.engine.games import changed_options
from solitaire_qt.engine.notation.writing import write_options
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.attempt import Attempt
from solitaire_qt.solver.budget import Budget, Cancel, never
from solitaire_qt.solver.solving import shortest_win

BOUNDS_FILE = Path(__file__).with_name("bounds.csv")
_VERDICT_POSITIONS = 200_000
_TRY_BYTES = 20_000_000
_CELL_POSITIONS, _REDEAL_POSITIONS, _OPENING_POSITIONS = 30_000, 8000, 3000
_CELL_WEIGHTS = (2, 2, 1, 1)  # of the efforts with 0 to 3 cells taken away
_MOST_REDEALS_TAKEN = 3
_OPENINGS, _OPENING_ACTIONS = 6, 3
_SIMPLE_GAMES, _SIMPLE_ACTIONS = 8, 400  # no further game is begun after that many actions
_SIMPLE_WEIGHT = 2


class Grading(NamedTuple):
    grade: Grade
    difficulty: float | None
    positions: int  # that the verdict took


def grade_deal(rules: Rules, number: int, cancel: Cancel = never) -> Grading:
    start = deal(rules, number)
    solution = solve(start, seconds=None, nodes=_VERDICT_POSITIONS, cancel=cancel)
    if solution.verdict is not Verdict.WINNABLE:
        return Grading(Grade(solution.verdict.value), None, solution.nodes)
    effort = log2(max(solution.nodes, 1))
    if rules.is_open:
        difficulty = _with_fewer_cells(start, effort, cancel) + _after_openings(start, cancel)
    else:  # a search sees the hidden cards, and the simple player does not
        difficulty = _with_fewer_redeals(rules, number, effort, cancel)
        difficulty += _SIMPLE_WEIGHT * _shortfall(start)
    difficulty = round(difficulty, 2)
    return Grading(LEVELS[bisect_right(_bounds_for(rules), difficulty)], difficulty, solution.nodes)


def par_of(start: Position, cancel: Cancel = never) -> int | None:
    """The moves of the shortest win that a brief search finds. It is the same every time."""
    return len(shortest_win(start, seconds=None, nodes=PAR_WORK, cancel=cancel).moves) or None


def _with_fewer_cells(start: Position, effort: float, cancel: Cancel) -> float:
    """The mean effort of a win with none to three of the free cells taken away."""
    free = start.rules.cells - len(start.rules.filled_cells)
    taken = range(1, len(_CELL_WEIGHTS))
    efforts = [_effort(start, _CELL_POSITIONS, cancel, min(cells, free)) for cells in taken if free]
    return fmean([effort, *efforts], _CELL_WEIGHTS) if efforts else effort


def _with_fewer_redeals(rules: Rules, number: int, effort: float, cancel: Cancel) -> float:
    """The mean effort of a win with fewer and fewer redeals."""
    efforts = [effort]
    for taken in range(1, _MOST_REDEALS_TAKEN + 1) if rules.redeals != 0 else ():
        redeals = max((rules.redeals or _MOST_REDEALS_TAKEN) - taken, 0)
        start = deal(replace(rules, redeals=redeals), number)
        efforts.append(_effort(start, _REDEAL_POSITIONS, cancel))
    return fmean(efforts)


def _after_openings(start: Position, cancel: Cancel) -> float:
    """The effort of a win after the first moves that look obvious."""
    games = (weak_game(start, seed, longest=_OPENING_ACTIONS) for seed in range(_OPENINGS))
    efforts = (_effort(game.position, _OPENING_POSITIONS, cancel) for game in games)
    return fmean(min(effort, log2(_OPENING_POSITIONS)) for effort in efforts)


def _effort(position: Position, most: int, cancel: Cancel, spare_cells: int = 0) -> float:
    """How hard a win is to find: the logarithm of the positions that the search examines.

    With no win it is higher still, and the sooner the search runs out of moves the higher.
    """
    attempt = Attempt(position, position, _TRY_BYTES, spare_cells=spare_cells)
    budget = Budget(None, most, cancel)
    attempt.advance(budget)
    bits = log2(max(budget.nodes_spent, 1))
    return bits if attempt.win is not None else 2 * log2(most) - bits


def _shortfall(start: Position) -> float:
    """How badly the weak player does: 0 if it always wins, and 1 more for half the cards up."""
    shortfalls: list[float] = []
    actions = 0
    while len(shortfalls) < _SIMPLE_GAMES and actions < _SIMPLE_ACTIONS:
        game = weak_game(start, seed=len(shortfalls))
        actions += game.cursor
        shortfalls.append(log2((len(start.rules.deck) + 1) / (game.position.cards_up + 1)))
    return fmean(shortfalls)


def _bounds_for(rules: Rules) -> list[float]:
    """The grades' bounds for these rules, or else for the game's default ones, or else any."""
    table, options = _bounds(), write_options(changed_options(rules))
    found = table.get((rules.game, options)) or table.get((rules.game, ""))
    return found or next(iter(table.values()))


@cache
def _bounds() -> dict[tuple[str, str], list[float]]:
    """The difficulties at which medium, hard and expert begin."""
    _, *rows = csv.reader(BOUNDS_FILE.read_text("ascii").splitlines())
    return {(game, options): list(map(float, bounds)) for game, options, *bounds in rows}
