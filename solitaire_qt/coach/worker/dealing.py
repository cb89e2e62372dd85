"""Answers the questions on deals: finding one, grading it, and guiding a player through it."""

from solitaire_qt.coach.deals.finding import daily_deal, find_deal
from solitaire_qt.coach.deals.grades import DealWish
from solitaire_qt.coach.deals.grading import grade_deal
from solitaire_qt.coach.guide.planning import guided_deal, plan_from
from solitaire_qt.coach.worker.protocol import Answer, Question
from solitaire_qt.engine import Game
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel
from solitaire_qt.solver.lines.shortest import shortest_win


def find(game: Game, question: Question, cancel: Cancel) -> Answer:
    number, tried, work = find_deal(DealWish(game.rules, question.kind), question.work, cancel)
    return Answer(deal=number, deals_tried=tried, work=work)


def find_daily(game: Game, question: Question, cancel: Cancel) -> Answer:
    return Answer(deal=daily_deal(game.rules, question.day, cancel))


def find_guided(game: Game, question: Question, cancel: Cancel) -> Answer:
    found = guided_deal(game.rules, automatic=question.automatic, cancel=cancel)
    return Answer(Verdict.WINNABLE, plan=found.plan, deal=found.number) if found else Answer()


def plan(game: Game, question: Question, cancel: Cancel) -> Answer:
    verdict, moves = plan_from(game.position, question.work, question.automatic, cancel)
    return Answer(verdict, plan=moves)


def grade(game: Game, question: Question, cancel: Cancel) -> Answer:
    return Answer(grade=grade_deal(game.rules, game.deal, cancel).grade if game.deal else None)


def par(game: Game, question: Question, cancel: Cancel) -> Answer:
    solution = shortest_win(game.start, seconds=None, nodes=question.work, cancel=cancel)
    return Answer(solution.verdict, solution.moves)
