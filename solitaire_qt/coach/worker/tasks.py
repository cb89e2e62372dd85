"""Who answers each of the window's questions."""

from solitaire_qt.coach.worker import dealing, judging, teaching
from solitaire_qt.coach.worker.protocol import Answer, Question, Task
from solitaire_qt.solver.budget import Cancel

_ANSWERERS = {
    Task.JUDGE: judging.judge,
    Task.GUESS: judging.guess,
    Task.FAIR_HINT: judging.hint_fairly,
    Task.REVIEW: judging.review,
    Task.FIND_DEAL: dealing.find,
    Task.FIND_DAILY: dealing.find_daily,
    Task.FIND_GUIDED: dealing.find_guided,
    Task.PLAN: dealing.plan,
    Task.GRADE: dealing.grade,
    Task.PAR: dealing.par,
    Task.STUDY: teaching.study,
    Task.CHECK_ANSWER: teaching.check_answer,
    Task.MAKE_PUZZLE: teaching.make_puzzle,
}


def answer(question: Question, cancel: Cancel) -> Answer:
    if question.task is Task.REST:
        return Answer()
    return _ANSWERERS[question.task](question.game(), question, cancel)
