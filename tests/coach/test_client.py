"""The window's side of the worker, with no window and the worker in this process."""

from types import SimpleNamespace

import pytest

from solitaire_qt.coach.advice import Hint, Purpose
from solitaire_qt.coach.client import deal_finder
from solitaire_qt.coach.client import judge as judge_module
from solitaire_qt.coach.client.agenda import Agenda, Topic
from solitaire_qt.coach.client.deal_finder import DealFinder
from solitaire_qt.coach.client.judge import Judge
from solitaire_qt.coach.client.ledger import Ledger
from solitaire_qt.coach.deals.grades import DealWish
from solitaire_qt.coach.worker import tasks
from solitaire_qt.coach.worker.protocol import (
    HEARTBEAT,
    Answer,
    Question,
    Task,
    decode_question,
    encode,
)
from solitaire_qt.engine import Game, read_game, rules_for, write_board
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.engine.playing import play_all
from solitaire_qt.solver import Verdict, solve
from support.coach import TRAP

FIRST, SECOND = Question(Task.JUDGE, "Deal: 1"), Question(Task.JUDGE, "Deal: 2")


class Worker:
    def __init__(self):
        self.lines = []
        self.agenda = Agenda(self.lines.append)

    @property
    def question(self):
        return decode_question(self.lines[-1])[1]

    def reply(self, answer=None):
        number, question = decode_question(self.lines[-1])
        self.agenda.receive(encode(number, answer or tasks.answer(question, lambda: False)))

    def finish(self):
        while self.agenda.awaits_reply:
            self.reply()


@pytest.fixture
def worker():
    return Worker()


def judge_of(game, worker, on_news=lambda: None):
    return Judge(SimpleNamespace(game=game, automatic=False), worker.agenda, on_news)


def test_the_most_urgent_question_goes_first_and_a_late_answer_is_dropped(worker):
    answers = []
    worker.agenda.ask(Topic.LEFT_DEAL, FIRST, lambda it: answers.append(("left", it.deal)))
    worker.agenda.ask(Topic.HINT, SECOND, lambda it: answers.append(("hint", it.deal)))
    worker.agenda.receive(encode(1, Answer(deal=1)))
    worker.agenda.receive(HEARTBEAT)
    worker.reply(Answer(deal=2))
    worker.reply(Answer(deal=3))
    assert answers == [("hint", 2), ("left", 3)]


def test_a_pause_stops_the_search_and_loses_no_question(worker):
    worker.agenda.ask(Topic.VERDICT, FIRST, print)
    worker.agenda.set_paused(True)
    worker.agenda.ask(Topic.NEXT_DEAL, SECOND, print)
    assert worker.question.task is Task.REST
    worker.reply()
    assert not worker.agenda.awaits_reply
    worker.agenda.set_paused(False)
    assert worker.question == FIRST


def test_a_question_that_keeps_killing_the_worker_is_given_up(worker):
    answers = []
    worker.agenda.ask(Topic.VERDICT, FIRST, answers.append)
    for _ in range(3):
        worker.agenda.note_death()
    assert (len(worker.lines), answers) == (3, [Answer(has_failed=True)])


def test_verdicts_spread_back_from_a_win_and_on_from_a_loss_and_outlive_their_source():
    game = read_game(write_board(TRAP) + "Moves: s s s s s s")
    ledger = Ledger()
    ledger.note_win(game.position_at(1), solve(game.position_at(1)).moves)
    ledger.note_loss(game.position_at(5))
    assert ledger.findings(game, 6).undecided == range(2, 5)
    assert ledger.verdict(game.position) is Verdict.UNWINNABLE
    assert play_all(game.start, ledger.findings(Game(game.start), 0).win).is_won


def test_hints_that_stop_short_of_the_win_can_be_followed_but_prove_nothing():
    game = read_game("Game: chameleon\nDeal: 5\nMoves: s s")
    ledger = Ledger()
    ledger.note_hints(game.start, [Hint((STOCK_MOVE,) * 3, Purpose.DRAWS_UNSEEN)], automatic=False)
    assert ledger.hint(game.position, automatic=False).moves == (STOCK_MOVE,)
    assert ledger.hint(game.start, automatic=True) is None
    assert ledger.verdict(game.position) is None


def test_a_review_reports_as_it_goes_and_is_not_done_twice(worker):
    game, news = read_game(write_board(TRAP) + "Moves: 4h s"), []
    judge = judge_of(game, worker, lambda: news.append(judge.findings(2)))
    judge.review()
    worker.finish()
    assert [(each.losing_step, bool(each.mistake)) for each in news] == [(1, False), (1, True)]
    game.play(STOCK_MOVE)
    judge.review()
    assert worker.agenda.is_idle
    game.go_to(0)
    assert judge.known_hint() == news[-1].mistake.better


def test_the_worker_is_told_what_had_been_seen_before_each_action():
    game = read_game("Game: chameleon\nDeal: 5\nMoves: s s s s")
    game.go_to(1)
    game.play(STOCK_MOVE)
    _, question = decode_question(encode(1, Question.about(Task.REVIEW, game, 2)))
    assert question.game().actions == game.actions


def test_thinking_longer_decides_what_was_not_known(worker, monkeypatch):
    monkeypatch.setattr(judge_module, "USUAL_WORK", 1)
    judge = judge_of(read_game("Deal: 1941"), worker)
    judge.find_verdict()
    worker.finish()
    assert judge.verdict() is Verdict.UNKNOWN
    judge.think_longer()
    assert judge.verdict() is None
    worker.finish()
    assert judge.verdict() is Verdict.WINNABLE


def test_the_hunt_for_a_deal_that_can_be_won_gives_up(worker, monkeypatch):
    monkeypatch.setattr(deal_finder, "WORK_LIMIT", 100)
    finder, news = DealFinder(worker.agenda), []
    finder.find(DealWish(rules_for("bakers", cells=0)), news.append)
    for _ in range(2):
        worker.reply(Answer(deals_tried=7, work=60))
    assert [(hunt.deals_tried, hunt.is_over) for hunt in news] == [(7, False), (14, True)]
    assert worker.agenda.is_idle


def test_a_hunt_in_the_background_that_gave_up_is_not_begun_again(worker):
    finder, wish = DealFinder(worker.agenda), DealWish(rules_for("bakers", cells=0))
    finder.prepare(wish)
    worker.reply(Answer(deals_tried=7, work=deal_finder.WORK_LIMIT))
    finder.prepare(wish)
    assert (worker.agenda.is_idle, finder.take(wish)) == (True, None)
