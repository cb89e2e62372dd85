"""Studies a game in short rounds: its main line, then each side line, then the only moves."""

from dataclasses import replace
from typing import Any

from solitaire_qt.coach.review.analysis import Analysis
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.study.lines import game_along, main_line, path_to, side_line_ends
from solitaire_qt.coach.study.only_moves import is_only_move
from solitaire_qt.coach.study.study import Moment, Study
from solitaire_qt.engine import Game, Position
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel, never, positions_in
from solitaire_qt.solver.solving import Solver, glance

# A round that is interrupted is not counted, so none may be long.
_LONGEST_ROUND = positions_in(1)
_GLANCE = positions_in(0.05)
_QUICK_PROOF = positions_in(0.02)
_SMALLEST_SEARCH = positions_in(0.02)  # spelling out a win is work too
_SIDE_LINE_SHARE = 5  # no side line gets more than one part in so many
_MOVES_A_ROUND = 12


class StudyAnalysis:
    """The main line may take `work_limit` positions, and all the rest as many again."""

    def __init__(
        self,
        game: Game,
        study: Study,
        solver: Solver,
        work_limit: int,
        *,
        automatic: bool,
        cancel: Cancel = never,
    ) -> None:
        self._game = game
        self._study = study
        self._solver = solver
        self._limit = work_limit
        self._automatic = automatic
        self._cancel = cancel
        self._main = main_line(game)

    def advance(self) -> Study:
        study = self._study
        lines = sorted(set(side_line_ends(self._game)) - set(study.lines_done))
        self._note_mistake(self._main, study.findings)
        if not study.findings.is_finished(self._limit):
            limit = min(self._limit, study.findings.work + _LONGEST_ROUND)
            self._note(findings=self._analysis(self._game, study.findings).advance(limit))
            self._note_mistake(self._main, self._study.findings)
        elif study.work >= self._limit:
            self._note(lines_undecided=study.lines_undecided + len(lines), is_finished=True)
        elif lines:
            self._examine_line(lines[0])
        elif moves := self._moves_to_examine():
            for index in moves[:_MOVES_A_ROUND]:
                self._examine_move(index)
        else:
            self._note(is_finished=True)
        return self._study

    def _examine_line(self, end: int) -> None:
        self._note(lines_done=(*self._study.lines_done, end))
        path = path_to(self._game, end)
        is_explained = any(each.mistake and each.index in path for each in self._study.moments)
        if is_explained or self._study.was_winnable is False:
            return
        if self._judge(self._game.history[end].after) is Verdict.WINNABLE:
            return
        analysis = self._analysis(game_along(self._game, path), Findings(len(path)))
        findings = analysis.finish(self._limit // _SIDE_LINE_SHARE)
        undecided = self._study.lines_undecided + bool(findings.undecided)
        self._note(work=self._study.work + findings.work, lines_undecided=undecided)
        self._note_mistake(path, findings)

    def _moves_to_examine(self) -> list[int]:
        study = self._study
        kept_the_win = self._main[: study.findings.last_winnable or 0]
        shown = {self._main[step - 1] for step in study.shown_steps if step <= len(self._main)}
        return sorted(set(kept_the_win) - shown - set(study.moves_done))

    def _examine_move(self, index: int) -> None:
        self._note(moves_done=(*self._study.moves_done, index))
        if is_only_move(self._game.history[index], self._is_lost):
            self._add(Moment(index))

    def _is_lost(self, position: Position) -> bool:
        self._note(work=self._study.work + _QUICK_PROOF // 4)  # most end far sooner
        return not self._cancel() and glance(position, _QUICK_PROOF) is Verdict.UNWINNABLE

    def _judge(self, position: Position) -> Verdict:
        solution = self._solver.solve(position, nodes=_GLANCE, cancel=self._cancel)
        self._note(work=self._study.work + max(solution.nodes, _SMALLEST_SEARCH))
        return solution.verdict

    def _analysis(self, game: Game, findings: Findings) -> Analysis:
        automatic, cancel = self._automatic, self._cancel
        return Analysis(game, findings, self._solver, automatic=automatic, cancel=cancel)

    def _note_mistake(self, path: list[int], findings: Findings) -> None:
        if findings.mistake and (step := findings.losing_step):
            self._add(Moment(path[step - 1], findings.mistake, findings.win))

    def _add(self, moment: Moment) -> None:
        """A move that was undone and made again is one moment: the main line's, if it has it."""
        history = self._game.history

        def is_same(other: Moment) -> bool:
            one, two = history[moment.index], history[other.index]
            return (one.before, one.after) == (two.before, two.after)

        others = [each for each in self._study.moments if not is_same(each)]
        if len(others) == len(self._study.moments) or moment.index in self._main:
            self._note(moments=tuple(sorted([*others, moment], key=lambda each: each.index)))

    def _note(self, **news: Any) -> None:
        self._study = replace(self._study, **news)
