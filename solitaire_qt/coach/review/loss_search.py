"""Finds where a game was lost, in rounds of rising effort."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.engine import Game
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel, never, positions_in
from solitaire_qt.solver.solving import Solver

_FIRST_ROUND = positions_in(0.1)
# No search is counted as less, or given less: setting one up is work too.
_SMALLEST_SEARCH = positions_in(0.005)
_WIN_SHARE = 8  # one part in so many goes to the start, or else to the middle of what is open


class LossSearch:
    """Narrows the gap between a line's last winnable step and its first lost one.

    It can stop after any round, and go on later from its findings, even in another process.
    `solver` must be for this game. The more that it has proved already, the less is left to do.
    """

    def __init__(
        self, game: Game, findings: Findings, solver: Solver, cancel: Cancel = never
    ) -> None:
        self.findings = findings
        self._game = game
        self._solver = solver
        self._cancel = cancel
        if game.position_at(findings.last_step).is_won:
            self._note(last_winnable=findings.last_step, win=())

    def finish(self, work_limit: int) -> Findings:
        while self.findings.needs_search(work_limit) and not self._cancel():
            self.advance(work_limit)
        return self.findings

    def advance(self, work_limit: int) -> Findings:
        """Search for one round, as long as all the rounds before it."""
        work = self.findings.work
        self._search(min(max(work, _FIRST_ROUND), work_limit - work))
        return self.findings

    def _search(self, effort: int) -> None:
        """Spend a little work on finding a win, and the rest on the last undecided step.

        No work on that step is wasted, since the proof for the losing move contains those of all
        later steps. The win is there to offer if that proof is not reached.
        """
        self._work_on(lambda steps: steps[len(steps) // 2] if steps[0] else 0, effort // _WIN_SHARE)
        self._bisect()
        self._work_on(lambda steps: steps[-1], effort)

    def _work_on(self, choose: Callable[[range], int], effort: int) -> None:
        limit = self.findings.work + effort
        while steps := self.findings.undecided:
            verdict = self._solve(choose(steps), limit - self.findings.work)
            if verdict is Verdict.UNKNOWN or self.findings.work >= limit:
                return

    def _bisect(self) -> None:
        """Bisect with tiny searches, treating a step that stays undecided as lost."""
        steps = self.findings.undecided
        while steps:
            middle = len(steps) // 2
            is_winnable = self._solve(steps[middle], _SMALLEST_SEARCH) is Verdict.WINNABLE
            steps = steps[middle + 1 :] if is_winnable else steps[:middle]

    def _solve(self, step: int, nodes: int) -> Verdict:
        if self._cancel():
            return Verdict.UNKNOWN
        nodes = max(nodes, _SMALLEST_SEARCH)
        solution = self._solver.solve(
            self._game.position_at(step), nodes=nodes, cancel=self._cancel
        )
        spent = max(solution.nodes, _SMALLEST_SEARCH)
        if solution.verdict is Verdict.WINNABLE:
            self._note(last_winnable=step, win=solution.moves)
        elif solution.verdict is Verdict.UNWINNABLE:
            self._note(first_lost=step)
        elif not self._cancel():
            spent = nodes  # even if it gave up early, for want of memory: the rounds must end
        self._note(work=self.findings.work + spent)
        return solution.verdict

    def _note(self, **news: Any) -> None:
        self.findings = replace(self.findings, **news)
