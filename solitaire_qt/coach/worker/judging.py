"""Answers the questions on the game on the table: its verdict, hints and review."""

from functools import lru_cache

from solitaire_qt.coach.fair.guess import rule_of_thumb
from solitaire_qt.coach.fair.hint import fair_hint
from solitaire_qt.coach.hints.following import hints_along, hints_to_win
from solitaire_qt.coach.review.analysis import Analysis
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.worker.protocol import Answer, Question
from solitaire_qt.engine import Game, Position
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel
from solitaire_qt.solver.solving import Solver


@lru_cache(maxsize=1)
def _solver_for(start: Position) -> Solver:
    """Verdicts, hints and the review of a game share what has been proved, until the next game."""
    return Solver(start)


def judge(game: Game, question: Question, cancel: Cancel) -> Answer:
    position = game.position
    solution = _solver_for(game.start).solve(position, nodes=question.work, cancel=cancel)
    if not (win := solution.moves or question.win):
        return Answer(solution.verdict)
    hints = hints_to_win(position, win, automatic=question.automatic, cancel=cancel)
    return Answer(Verdict.WINNABLE, win, tuple(hints))


def review(game: Game, question: Question, cancel: Cancel) -> Answer:
    """One round. The last comes with hints, by which the player can follow the win."""
    known, automatic = question.findings or Findings(game.cursor), question.automatic
    solver = _solver_for(game.start)
    analysis = Analysis(game, known, solver, automatic=automatic, cancel=cancel)
    findings = analysis.advance(question.work)
    step = findings.last_winnable
    if step is None or step == findings.last_step or not findings.is_finished(question.work):
        return Answer(findings=findings)
    hints = hints_along(game.position_at(step), findings.win, automatic=automatic, cancel=cancel)
    return Answer(hints=tuple(hints), findings=findings)


def guess(game: Game, question: Question, cancel: Cancel) -> Answer:
    hint = rule_of_thumb(game, automatic=question.automatic)
    return Answer(hints=(hint,) if hint else ())


def hint_fairly(game: Game, question: Question, cancel: Cancel) -> Answer:
    hint = fair_hint(game, automatic=question.automatic, cancel=cancel)
    return Answer(hints=(hint,) if hint else ())
