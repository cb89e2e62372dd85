"""The coach at the table, with no window and with the worker in this process."""

import pytest

from solitaire_qt.coach.deals.grades import DealWish
from solitaire_qt.coach.hints.policy import play_by_hints
from solitaire_qt.coach.review.report import report, tally_text
from solitaire_qt.coach.wording import Voice
from solitaire_qt.coach.worker.queue import Priority
from solitaire_qt.coach.worker.requests import (
    HEARTBEAT,
    FindDailyDeal,
    FoundDeal,
    Rest,
    RulesText,
    encode_reply,
)
from solitaire_qt.engine import Game, legal_moves, read_game, rules_for, write_board
from solitaire_qt.engine.playing import play_all
from solitaire_qt.play.coaching import deals, verdicts
from solitaire_qt.play.coaching.deals import DealFinder
from solitaire_qt.play.coaching.hints import Hints
from solitaire_qt.play.coaching.review import LiveReview, Rewind
from solitaire_qt.play.coaching.verdicts import KnownVerdicts, LiveVerdict
from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Change
from solitaire_qt.solver import Verdict, solve
from support.boards import winnable
from support.chances import LAST_PASS, measured
from support.coach import TRAP
from support.reviews import OPENING, Worker, played

FIRST, SECOND = (FindDailyDeal(RulesText("freecell", ""), day) for day in ("first", "second"))


@pytest.fixture
def worker():
    return Worker()


def verdict_on(game, sitting, worker, *, is_on=True):
    sitting.session.replace(Round(game=game), Change.RESUMED)
    return LiveVerdict(sitting.session, worker.queue, lambda: is_on, lambda: None)


def test_the_most_urgent_request_goes_first_and_a_late_reply_is_dropped(worker):
    replies = []
    worker.queue.channel(Priority.LEFT_DEAL).ask(FIRST, lambda it: replies.append(("left", it)))
    worker.queue.channel(Priority.HINT).ask(SECOND, lambda it: replies.append(("hint", it)))
    worker.queue.receive(encode_reply(1, 1))
    worker.queue.receive(HEARTBEAT)
    worker.reply(2)
    worker.reply(3)
    assert replies == [("hint", 2), ("left", 3)]


def test_a_pause_stops_the_search_and_loses_no_request(worker):
    worker.queue.channel(Priority.VERDICT).ask(FIRST, print)
    worker.queue.set_paused(True)
    worker.queue.channel(Priority.NEXT_DEAL).ask(SECOND, print)
    assert worker.request == Rest()
    worker.reply()
    assert not worker.queue.awaits_reply
    worker.queue.set_paused(False)
    assert worker.request == FIRST


def test_a_request_that_keeps_killing_the_worker_is_given_up(worker):
    events = []
    worker.queue.channel(Priority.VERDICT).ask(FIRST, events.append, lambda: events.append("fail"))
    worker.fail()
    assert (len(worker.lines), events, worker.queue.is_idle) == (3, ["fail"], True)


def test_verdicts_spread_back_from_a_win_and_on_from_a_loss_and_outlive_their_source():
    game = read_game(write_board(TRAP) + "Moves: s s s s s s")
    known = KnownVerdicts()
    known.note_win(game.position_at(1), solve(game.position_at(1)).moves)
    known.note_loss(game.position_at(5))
    assert known.findings(game).undecided == range(2, 5)
    assert known.verdict(game.position) is Verdict.UNWINNABLE
    assert play_all(game.start, known.findings(Game(game.start)).win).is_won


def test_a_win_that_stops_short_proves_nothing():
    game = read_game("Game: chameleon\nDeal: 5\nMoves: s s")
    known = KnownVerdicts()
    known.note_win(game.start, game.moves)
    assert known.verdict(game.start) is None


@pytest.mark.parametrize("name", ["freecell", "chameleon"])
def test_the_table_and_autoplay_give_the_same_hints(sitting, worker, name):
    game = Game.dealt(rules_for(name), winnable(name)[0])
    hints = Hints(sitting.session, verdict_on(game, sitting, worker), worker.queue, lambda: None)
    sitting.session.automatic = True
    expected = play_by_hints(game.start)
    while game.cursor < min(expected.cursor, 25):
        hints.request(peeks=False)
        worker.answer_all()
        hints.play()
    assert game.position == expected.position_at(game.cursor)


def test_a_review_reports_as_it_goes_and_its_mistake_is_not_sought_twice(sitting, worker):
    game, news = played(f"{OPENING} 43"), []

    def note():
        review = live.run.review
        news.append((review.findings.losing_step, bool(review.losing_moment(game))))

    live = LiveReview(sitting.session, verdict_on(game, sitting, worker), worker.queue, note)
    live.open()
    worker.answer_all()
    assert list(dict.fromkeys(news)) == [(None, False), (15, False), (15, True)]
    assert sitting.session.round.had_help
    sitting.session.play(legal_moves(game.position)[:1])
    live.on_change(Change.MOVED)
    live.open()
    assert (news[-1], live.run.is_thinking) == ((15, True), False)


def test_a_review_by_chances_follows_the_game_and_keeps_its_mistake(sitting, worker):
    game = read_game(write_board(LAST_PASS) + "Moves: s")
    live = LiveReview(sitting.session, verdict_on(game, sitting, worker), worker.queue, list)
    live.open()
    worker.reply()
    assert (len(live.run.review.chances.curve), live.run.is_thinking) == (2, True)
    worker.answer_all()
    (mistake,) = live.run.review.mistakes
    sitting.play("s")
    live.on_change(Change.MOVED)
    live.open()
    worker.answer_all()
    assert live.run.review.mistakes == [mistake]
    assert live.run.review.chances.curve == measured((1, 0, 0))
    assert (live.offers_win, live.run.can_think_longer) == (False, False)


def test_a_review_does_not_deny_a_mistake_that_it_counts(sitting, worker):
    game, said = played(f"{OPENING} 43 < 16"), []

    def note():
        review = live.run.review
        said.append(f"{report(game, review, Voice())} {tally_text(game, review, Voice())}")

    live = LiveReview(sitting.session, verdict_on(game, sitting, worker), worker.queue, note)
    live.open()
    worker.answer_all()
    assert said[-1] == "The game can still be won. 1 mistake. 1 narrow place passed."
    assert not any("No mistake" in text for text in said)


def test_a_verdict_that_is_switched_off_is_no_help(sitting, worker):
    verdict = verdict_on(Game(TRAP), sitting, worker, is_on=False)
    verdict.find()
    verdict.learn(Verdict.UNWINNABLE, ())
    round_ = sitting.session.round
    assert (worker.queue.is_idle, round_.had_help, round_.was_told_lost) == (True, False, False)


def test_thinking_longer_decides_what_was_not_known(sitting, worker, monkeypatch):
    monkeypatch.setattr(verdicts, "USUAL_WORK", 1)
    live = verdict_on(read_game("Deal: 1941"), sitting, worker)
    live.find()
    worker.answer_all()
    assert live.verdict is Verdict.UNKNOWN
    live.think_longer()
    assert live.verdict is None
    worker.answer_all()
    assert live.verdict is Verdict.WINNABLE


def test_the_search_for_a_deal_that_can_be_won_gives_up(worker, monkeypatch):
    monkeypatch.setattr(deals, "WORK_LIMIT", 100)
    finder, news = DealFinder(worker.queue), []
    finder.find(DealWish(rules_for("bakers", cells=0)), news.append)
    for _ in range(2):
        worker.reply(FoundDeal(None, 7, 60))
    assert [(each.deals_tried, each.is_over) for each in news] == [(7, False), (14, True)]
    assert worker.queue.is_idle


def test_a_search_in_the_background_that_gave_up_is_not_begun_again(worker):
    finder, wish = DealFinder(worker.queue), DealWish(rules_for("bakers", cells=0))
    finder.prepare(wish)
    worker.reply(FoundDeal(None, 7, deals.WORK_LIMIT))
    finder.prepare(wish)
    assert (worker.queue.is_idle, finder.take(wish)) == (True, None)


def test_rewind_tells_of_its_progress_and_starts_from_the_game_not_the_move_looked_at(
    sitting, worker
):
    verdict = verdict_on(played(f"{OPENING} 43"), sitting, worker, is_on=False)
    session, shares, ends = sitting.session, [], []
    session.look_at(2)
    Rewind(session, verdict, worker.queue).start(ends.append, shares.append)
    worker.answer_all()
    assert (shares[0], shares, ends[0].moves_back) == (0, sorted(shares), 1)
    assert (session.position, session.is_looking) == (played(OPENING).position, False)
