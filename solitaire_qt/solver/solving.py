"""From a position to a verdict."""

from solitaire_qt.engine import Position
from solitaire_qt.engine.steps import Step, Steps, trace
from solitaire_qt.solver import Solution, Verdict
from solitaire_qt.solver.attempt import Attempt, Proofs
from solitaire_qt.solver.budget import Budget, Cancel, bytes_in, never, positions_in
from solitaire_qt.solver.lines.plays import Play, moves_in, without_circles
from solitaire_qt.solver.lines.spelling import shortened, spelled_out
from solitaire_qt.solver.models.choice import is_kept_in_sets

_POLISH = 50  # positions, spent after the first win on finding a shorter one, with a stock
_PAST_POLISH = 120  # plays: a longer line has been straightened, and another would have to be
_ROOMY_POSITIONS = max(positions_in(0.025), 300)  # interpreted, more would hold up a hint
_ROOMY_BYTES = 20_000_000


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
    return solution_of(position, Attempt(position, position, bytes_in(memory_mb)), budget)


def glance(position: Position, nodes: int) -> Verdict:
    """A quick verdict. A loss is proved, but a win is neither spelled out nor replayed."""
    attempt = Attempt(position, position, _ROOMY_BYTES)
    attempt.advance(Budget(None, nodes, never))
    if attempt.win is not None:
        return Verdict.WINNABLE
    return Verdict.UNWINNABLE if attempt.is_lost else Verdict.UNKNOWN


def solve_with_room(position: Position, nodes: int | None, cancel: Cancel) -> Solution:
    """A quick try for a win that never fills the last cell."""
    attempt = Attempt(position, position, _ROOMY_BYTES, spare_cells=1)
    most = _ROOMY_POSITIONS if nodes is None else min(nodes, _ROOMY_POSITIONS)
    return solution_of(position, attempt, Budget(None, most, cancel))


class Solver:
    """Solves the positions of one game, and keeps what it has proved and where it had to stop."""

    def __init__(self, start: Position, memory_mb: int = 500) -> None:
        """Every position that it is given must follow from `start`."""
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
            roomy = solve_with_room(position, nodes and nodes // 2, cancel)
            if roomy.verdict is Verdict.WINNABLE:
                return roomy
            spent = roomy.nodes
        attempt = attempt or Attempt(self._start, position, self._size, self._proofs)

        def make_room_or_cancel() -> bool:
            self._make_room(self._size - attempt.bytes_held)
            return cancel()

        budget = Budget(None, nodes, make_room_or_cancel)
        budget.nodes_spent = spent
        solution = solution_of(position, attempt, budget)
        if solution.verdict is Verdict.UNKNOWN:
            self._unfinished[position] = attempt
        return solution

    def _make_room(self, size: int) -> None:
        """Drop the searches that have waited longest, until the rest fit."""
        while self._unfinished and sum(a.bytes_held for a in self._unfinished.values()) > size:
            del self._unfinished[next(iter(self._unfinished))]


def solution_of(position: Position, attempt: Attempt, budget: Budget) -> Solution:
    attempt.advance(budget)
    if attempt.win is None:
        verdict = Verdict.UNWINNABLE if attempt.is_lost else Verdict.UNKNOWN
        return Solution(verdict, (), budget.nodes_spent)
    is_worth_polish = position.rules.draw and len(attempt.win) < _PAST_POLISH
    wins = [attempt.win, *attempt.improve(budget, _POLISH if is_worth_polish else 0)]
    steps = next(filter(None, (winning_steps(position, win, budget) for win in wins[::-1])), ())
    if not (steps or position.is_won):
        raise RuntimeError("the solver's line does not win")
    return won(steps, budget)


def won(steps: Steps, budget: Budget) -> Solution:
    return Solution(Verdict.WINNABLE, tuple(step.move for step in steps), budget.nodes_spent, steps)


def winning_steps(position: Position, plays: list[Play], budget: Budget) -> Steps:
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
