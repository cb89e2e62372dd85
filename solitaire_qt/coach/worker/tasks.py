"""Answers the window's questions."""

from functools import lru_cache

from solitaire_qt.coach.fair.guess import rule_of_thumb
from solitaire_qt.coach.fair.hint import fair_hint
from solitaire_qt.coach.hints.following import hints_along, hints_to_win
from solitaire_qt.coach.review.analysis import Analysis
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.worker import dealing, teaching
from solitaire_qt.coach.worker.protocol import Answer, Question, Task
from solitaire_qt.engine import Game, Position
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel
from solitaire_qt.solver.solving import Solver


def answer(question: Question, cancel: Cancel) -> Answer:
    if question.task is Task.REST:
        return Answer()
    game, automatic = question.game(), question.automatic
    match question.task:
        case Task.JUDGE:
            return _judge(game, question, cancel)
        case Task.REVIEW:
            return _review(game, question, cancel)
        case Task.STUDY:
            return teaching.study(game, question, cancel)
        case Task.CHECK_ANSWER:
            return teaching.check_answer(game, question, cancel)
        case Task.MAKE_PUZZLE:
            return teaching.make_puzzle(game, question, cancel)
        case Task.GUESS:
            hint = rule_of_thumb(game, automatic=automatic)
            return Answer(hints=(hint,) if hint else ())
        case Task.FAIR_HINT:
            hint = fair_hint(game, automatic=automatic, cancel=cancel)
            return Answer(hints=(hint,) if hint else ())
        case Task.FIND_DEAL:
            return dealing.find(game, question, cancel)
        case Task.FIND_DAILY:
            return dealing.find_daily(game, question, cancel)
        case Task.FIND_GUIDED:
            return dealing.find_guided(game, question, cancel)
        case Task.PLAN:
            return dealing.plan(game, question, cancel)
        case Task.GRADE:
            return dealing.grade(game, cancel)
        case Task.PAR:
            return dealing.par(game, question, cancel)


@lru_cache(maxsize=1)
def _solver_for(start: Position) -> Solver:
    """Verdicts, hints and the review of a game share what has been proved, until the next game."""
    return Solver(start)


def _judge(game: Game, question: Question, cancel: Cancel) -> Answer:
    position = game.position
    solution = _solver_for(game.start).solve(position, nodes=question.work, cancel=cancel)
    if not (win := solution.moves or question.win):
        return Answer(solution.verdict)
    hints = hints_to_win(position, win, automatic=question.automatic, cancel=cancel)
    return Answer(Verdict.WINNABLE, win, tuple(hints))


def _review(game: Game, question: Question, cancel: Cancel) -> Answer:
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
