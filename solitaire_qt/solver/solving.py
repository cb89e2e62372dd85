"""The ways to ask the solver: for a verdict, a short win, or all the positions of one game."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire_qt.engine import Move, PileKind, Position, play
from solitaire_qt.engine.steps import Step, Steps, trace
from solitaire_qt.solver import Solution, Verdict
from solitaire_qt.solver.attempt import Attempt, Branch, Proofs, branches_of
from solitaire_qt.solver.budget import Budget, Cancel, bytes_in, never, positions_in
from solitaire_qt.solver.lines.plays import Play, moves_in, without_circles
from solitaire_qt.solver.lines.spelling import moves_along, shortened, spelled_out
from solitaire_qt.solver.models.choice import is_kept_in_sets, model_for
from solitaire_qt.solver.search.best_first import Search

_POLISH = 50  # with a stock, the positions spent on finding a shorter win after the first
_PAST_POLISH = 120  # plays; a longer win is not polished, since each new one needs straightening
_ROOMY_POSITIONS = max(positions_in(0.025), 300)  # more would delay a hint in the interpreted build
_ROOMY_BYTES = 20_000_000
_CHILDREN = 30  # a trial has room for that many positions reached, for each one examined


def solve(
    position: Position,
    *,
    seconds: float | None = 10,
    nodes: int | None = None,
    cancel: Cancel | None = None,
    memory_mb: int = 300,
) -> Solution:
    """Find a win from `position`, or prove that there is none.

    The verdict is unknown if `seconds` pass, `nodes` positions have been examined or `cancel`
    returns true first. Unless the clock or `cancel` stops it, the same call gives the same answer.
    In Spider, Simple Simon and Forty Thieves a position that is slow to examine counts as several.

    `memory_mb` bounds a process that holds little else. A search that reaches the bound starts
    again another way: it can still find a win, but hardly prove a loss.
    """
    budget = Budget(seconds, nodes, cancel or never)
    return _solution_of(position, Attempt(position, position, bytes_in(memory_mb)), budget)


def shortest_win(
    position: Position, *, seconds: float | None, nodes: int | None = None, cancel: Cancel = never
) -> Solution:
    """The shortest win found in the time. The search that won goes on, for ever shorter ones."""
    attempt = Attempt(position, position, bytes_in(300))
    return _shortest(position, attempt, Budget(seconds, nodes, cancel))


def _shortest(position: Position, attempt: Attempt, budget: Budget) -> Solution:
    first = _solution_of(position, attempt, budget)
    if not (best := first.steps):
        return first
    for plays in attempt.improve(budget, math.inf):
        best = min(best, _winning_steps(position, plays, budget) or best, key=len)
    return _won(best, budget)


def glance(position: Position, nodes: int, cancel: Cancel = never) -> Verdict:
    """A quick verdict with no moves. A loss is proved, but the engine does not replay a win."""
    attempt = Attempt(position, position, _ROOMY_BYTES)
    attempt.advance(Budget(None, nodes, cancel))
    if attempt.win is not None:
        return Verdict.WINNABLE
    return Verdict.UNWINNABLE if attempt.is_lost else Verdict.UNKNOWN


class Trial(NamedTuple):
    """What one small search has found."""

    examined: int
    is_lost: bool
    win: Iterator[Move] | None  # worked out only if it is read, and not checked


def trial(position: Position, positions: int) -> Trial:
    """One plain search of so many positions. It is cheap enough to run on hundreds of shuffles."""
    examined, is_lost = 0, True
    branches = branches_of(position)
    for branch in branches:
        model = model_for(position, branch.base)
        branch.safe_plays = model.set_up(branch.position)
        search = Search(model, _CHILDREN * positions + 4096)
        examined += search.advance(positions // len(branches))
        if search.goals:
            return Trial(examined, False, _line(position, branch, search, search.goals[0]))
        is_lost = is_lost and search.is_exhausted and not search.model.is_narrow
    return Trial(examined, is_lost, None)


def _line(position: Position, branch: Branch, search: Search, goal: int) -> Iterator[Move]:
    yield from moves_along(position, branch.plays_to(search, goal))


def roomy_win(position: Position, line: Sequence[Move], cancel: Cancel = never) -> tuple[Move, ...]:
    """A short win that keeps a cell free, as a beginner is told to, if one is soon found.

    Otherwise it is `line`, or a shorter win that fills the cells.
    """
    wins = [tuple(line)]
    for spare_cells in (1, 0) if position.rules.cells > 1 else ():
        attempt = Attempt(position, position, _ROOMY_BYTES, spare_cells=spare_cells)
        if win := _shortest(position, attempt, Budget(None, _ROOMY_POSITIONS, cancel)).moves:
            wins.append(win)
            break
    return min(wins, key=lambda win: (fills_last_cell(position, win), len(win)))


def fills_last_cell(position: Position, line: Sequence[Move]) -> bool:
    for move in line:
        position = play(position, move)
        if move.target.kind is PileKind.CELL and all(
            map(position.cards, position.rules.cell_piles)
        ):
            return True
    return False


def _solve_with_room(position: Position, nodes: int | None, cancel: Cancel) -> Solution:
    """A short search for a win that never fills the last free cell."""
    attempt = Attempt(position, position, _ROOMY_BYTES, spare_cells=1)
    most = _ROOMY_POSITIONS if nodes is None else min(nodes, _ROOMY_POSITIONS)
    return _solution_of(position, attempt, Budget(None, most, cancel))


class Solver:
    """Solves the positions of one game. It keeps its proofs of loss and its unfinished searches."""

    def __init__(self, start: Position, memory_mb: int = 500) -> None:
        """Make a solver for `start`, and for the positions that follow from it."""
        self._start = start
        self._size = bytes_in(memory_mb) // 2
        self._proofs = Proofs(self._size)
        self._unfinished: dict[Position, Attempt] = {}

    def solve(self, position: Position, *, nodes: int | None, cancel: Cancel = never) -> Solution:
        """Examine up to `nodes` more positions. The same calls give the same answers.

        These wins become hints, so one that keeps a cell free is preferred.
        """
        attempt = self._unfinished.pop(position, None)
        spent = 0
        if attempt is None and position.rules.cells > 1:
            roomy = _solve_with_room(position, nodes and nodes // 2, cancel)
            if roomy.verdict is Verdict.WINNABLE:
                return roomy
            spent = roomy.nodes
        attempt = attempt or Attempt(self._start, position, self._size, self._proofs)

        def make_room_or_cancel() -> bool:
            self._make_room(self._size - attempt.bytes_held)
            return cancel()

        budget = Budget(None, nodes, make_room_or_cancel)
        budget.nodes_spent = spent
        solution = _solution_of(position, attempt, budget)
        if solution.verdict is Verdict.UNKNOWN:
            self._unfinished[position] = attempt
        return solution

    def _make_room(self, size: int) -> None:
        """Drop the searches that have waited longest, until the rest fit."""
        while self._unfinished and sum(a.bytes_held for a in self._unfinished.values()) > size:
            del self._unfinished[next(iter(self._unfinished))]


def _solution_of(position: Position, attempt: Attempt, budget: Budget) -> Solution:
    attempt.advance(budget)
    if attempt.win is None:
        verdict = Verdict.UNWINNABLE if attempt.is_lost else Verdict.UNKNOWN
        return Solution(verdict, (), budget.nodes_spent)
    is_worth_polish = position.rules.draw and len(attempt.win) < _PAST_POLISH
    wins = [attempt.win, *attempt.improve(budget, _POLISH if is_worth_polish else 0)]
    steps = next(filter(None, (_winning_steps(position, win, budget) for win in wins[::-1])), ())
    if not (steps or position.is_won):
        raise RuntimeError("the solver's line does not win")
    return _won(steps, budget)


def _won(steps: Steps, budget: Budget) -> Solution:
    return Solution(Verdict.WINNABLE, tuple(step.move for step in steps), budget.nodes_spent, steps)


def _winning_steps(position: Position, plays: list[Play], budget: Budget) -> Steps:
    """The plays as moves that the engine has replayed, or nothing if they do not win."""
    line = spelled_out(position, plays) or []
    if not is_kept_in_sets(position.rules):
        line = without_circles(position, line)  # runs carried through the spaces may come back
    elif position.rules.draw:
        line = shortened(position, line, budget.is_out_of_time)
    if position.rules.draw:  # spelling skips through the stock, so the engine must play it all
        steps = tuple(trace(position, moves_in(line)))
    else:
        afters = [played.after for played in line]
        steps = tuple(map(Step, [position, *afters], moves_in(line), afters))
    return steps if steps and steps[-1].after.is_won else ()
