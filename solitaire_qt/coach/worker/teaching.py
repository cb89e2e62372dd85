"""Answers the questions of past games and of practice."""

from functools import lru_cache

from solitaire_qt.coach.practice.composing import compose
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.review.mistake import explain_loss
from solitaire_qt.coach.study.study import Study
from solitaire_qt.coach.study.studying import StudyAnalysis
from solitaire_qt.coach.worker.protocol import Answer, Question
from solitaire_qt.engine import Game, Position
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel
from solitaire_qt.solver.solving import Solver


@lru_cache(maxsize=1)
def _solver_for(start: Position) -> Solver:
    """Its own, so that what has been proved of the game on the table is not thrown away."""
    return Solver(start, memory_mb=300)


def study(game: Game, question: Question, cancel: Cancel) -> Answer:
    known, automatic = question.study or Study(Findings(game.cursor)), question.automatic
    solver = _solver_for(game.start)
    analysis = StudyAnalysis(game, known, solver, question.work, automatic=automatic, cancel=cancel)
    now = analysis.advance()
    if now.is_finished:
        _solver_for.cache_clear()
    return Answer(study=now)


def check_answer(game: Game, question: Question, cancel: Cancel) -> Answer:
    """The verdict on the last action, and why it loses. The question may bring the better line."""
    solver, step = _solver_for(game.start), game.cursor
    verdict = solver.solve(game.position, nodes=question.work, cancel=cancel).verdict
    if verdict is not Verdict.UNWINNABLE:
        return Answer(verdict)
    before = game.position_at(step - 1)
    if not (win := question.win or solver.solve(before, nodes=question.work, cancel=cancel).moves):
        return Answer()
    mistake = explain_loss(game, step, win, automatic=question.automatic, cancel=cancel)
    return Answer(verdict, mistake=mistake)


def make_puzzle(game: Game, question: Question, cancel: Cancel) -> Answer:
    return Answer(puzzle=compose(game.rules, game.deal or 0, question.mistake_kind, cancel))
