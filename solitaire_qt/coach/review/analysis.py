"""Finds where a game was lost, in rounds of rising effort."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.review.mistake import explain_loss, point_first
from solitaire_qt.engine import Game
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel, never, positions_in
from solitaire_qt.solver.solving import Solver

_FIRST_ROUND = positions_in(0.1)
_LONGEST_ROUND = positions_in(120)
# No search is counted as less, or given less: setting one up is work too.
_SMALLEST_SEARCH = positions_in(0.005)
_WIN_TO_COMPARE = positions_in(3)
_WIN_SHARE = 8  # one part in so many goes to the start, or else to the middle of what is open


class Analysis:
    """It can stop after any round, and go on later from its findings, even in another process.

    `solver` must be for this game. The more that it has proved already, the less is left to do.
    """

    def __init__(
        self,
        game: Game,
        findings: Findings,
        solver: Solver,
        *,
        automatic: bool,
        cancel: Cancel = never,
    ) -> None:
        self.findings = findings
        self._game = game
        self._solver = solver
        self._automatic = automatic
        self._cancel = cancel
        if game.position_at(findings.last_step).is_won:
            self._note(last_winnable=findings.last_step, win=())

    def finish(self, work_limit: int) -> Findings:
        while not self.findings.is_finished(work_limit):
            was_settled = not self.findings.undecided
            self.advance(work_limit)
            # A losing move that is found at the last moment still gets its better move.
            if self._cancel() and (was_settled or self.findings.undecided):
                break
        return self.findings

    def advance(self, work_limit: int) -> Findings:
        """One round of search, as long as all before it; when no step is left, the conclusion."""
        findings = self.findings
        if findings.undecided:
            effort = min(max(findings.work, _FIRST_ROUND), _LONGEST_ROUND)
            self._search(min(effort, work_limit - findings.work))
        elif findings.losing_step is not None:
            self._explain(findings.losing_step)
        elif findings.is_won:
            own = self._solver.solve(self._game.start, nodes=_WIN_TO_COMPARE, cancel=self._cancel)
            self._note(solver_moves=len(own.moves))
        return self.findings

    def _search(self, effort: int) -> None:
        """Most work goes to the last undecided step, where none is wasted.

        The proof for the losing move contains those of all later steps. The rest of the work
        buys a win to offer if that proof is not reached.
        """
        self._work_on(lambda steps: steps[len(steps) // 2] if steps[0] else 0, effort // _WIN_SHARE)
        self._glance()
        self._work_on(lambda steps: steps[-1], effort)

    def _work_on(self, choose: Callable[[range], int], effort: int) -> None:
        limit = self.findings.work + effort
        while steps := self.findings.undecided:
            verdict = self._judge(choose(steps), limit - self.findings.work)
            if verdict is Verdict.UNKNOWN or self.findings.work >= limit:
                return

    def _glance(self) -> None:
        """By halves, for what is cheap. A step that holds out is taken for a lost one."""
        steps = self.findings.undecided
        while steps:
            middle = len(steps) // 2
            is_winnable = self._judge(steps[middle], _SMALLEST_SEARCH) is Verdict.WINNABLE
            steps = steps[middle + 1 :] if is_winnable else steps[:middle]

    def _judge(self, step: int, nodes: int) -> Verdict:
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

    def _explain(self, step: int) -> None:
        game = self._game
        win = tuple(point_first(game.position_at(step - 1), self.findings.win))
        mistake = explain_loss(game, step, win, automatic=self._automatic, cancel=self._cancel)
        self._note(win=win, mistake=mistake)

    def _note(self, **news: Any) -> None:
        self.findings = replace(self.findings, **news)
