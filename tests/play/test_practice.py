"""Background reviews and practice, over the real archive and with no window."""

import itertools
import time

import pytest

from solitaire_qt.coach.chances.estimates import IS_ROUGH
from solitaire_qt.coach.puzzles.finding import find_puzzle
from solitaire_qt.coach.puzzles.principles import contrast_in
from solitaire_qt.coach.puzzles.puzzle import Puzzle, RatedPuzzle
from solitaire_qt.coach.puzzles.schedule import after_answer
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.coach.worker.requests import decode_request
from solitaire_qt.engine import rules_for
from solitaire_qt.play.coaching import past_games, practice
from solitaire_qt.play.coaching.past_games import PastReviews
from solitaire_qt.play.coaching.practice import Practice
from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Change
from solitaire_qt.storage.archive.games import GameArchive
from solitaire_qt.storage.archive.puzzles import PuzzleStore
from solitaire_qt.storage.archive.reviews import ReviewStore
from solitaire_qt.storage.profile import Profile
from support.reviews import OPENING, Worker, played, reviewed
from support.sitting import Sitting

DAY_MS = 86_400_000


@pytest.fixture(scope="module")
def spoiled():
    game = played(f"{OPENING} 43 < 16 2d")
    return Round(game=game, has_moved=True), reviewed(game)


class School(Worker):
    def __init__(self):
        super().__init__()
        self.table = Sitting().session
        self.archive = GameArchive(Profile())
        self.reviews, self.puzzles = ReviewStore(self.archive.database), PuzzleStore(self.archive)

    def practice(self, kind=None):
        return Practice(self.table, self.puzzles, self.queue, rules_for("freecell"), kind)

    def due(self, days=0):
        return self.puzzles.due("freecell", None, time.time() * 1000 + days * DAY_MS)


@pytest.fixture
def school(spoiled):
    school, (round_, review) = School(), spoiled
    school.archive.keep(round_)
    school.reviews.store(round_.id, round_.game, review)
    return school


def first_of(session):
    posed = []
    session.next(posed.append)
    return posed[0]


def test_only_the_latest_games_are_studied_and_then_the_work_ends(spoiled, monkeypatch):
    monkeypatch.setattr(past_games, "LATEST_GAMES", 1)
    monkeypatch.setattr(practice, "SEARCHES_AHEAD", 0)
    school = School()
    school.archive.keep(Round(game=played("42"), has_moved=True))
    school.archive.keep(spoiled[0])
    work = PastReviews(school.table, school.archive, school.reviews, school.queue)
    work.resume(school.practice().prepare)
    work.on_change(Change.MOVED)
    assert school.queue.is_idle
    work.resume(school.practice().prepare)
    school.answer_all()
    assert school.reviews.mistake_counts() == {spoiled[0].id: 2}


def test_a_mistake_comes_back_sooner_after_a_wrong_answer_than_after_a_right_one(school):
    session = school.practice()
    wrong, right = first_of(session), first_of(session)
    session.grade(wrong, False)
    session.grade(right, True)
    assert school.due() == []
    assert [entry.id for entry in school.due(days=1)] == [wrong.entry.id]
    assert [entry.id for entry in school.due(days=9)] == [wrong.entry.id, right.entry.id]


def test_only_the_first_answer_to_a_puzzle_is_rated(school, monkeypatch):
    session = school.practice(Kind.CELL)
    posed = first_of(session)
    expected = session.rating_after(posed.entry, False)
    session.grade(posed, False)
    assert session.rating == expected
    assert expected.value < 1500
    monkeypatch.setattr(practice, "now_ms", lambda: int(time.time() * 1000) + DAY_MS)
    again = first_of(session := school.practice(Kind.CELL))
    assert again.entry.rating > posed.entry.rating
    session.grade(again, True)
    assert [answer.is_right for answer in school.puzzles.answers("freecell")] == [False]
    assert school.puzzles.rating("chameleon").value == 1500


def test_puzzles_are_chosen_by_kind_and_go_with_their_game(school, spoiled):
    posed = first_of(school.practice(Kind.CELL))
    assert (posed.puzzle.mistake.kind, posed.more_due) == (Kind.CELL, 0)
    school.archive.delete(spoiled[0].id)
    assert school.due() == []


def test_new_puzzles_follow_the_rating_and_a_round_ends_in_a_summary(spoiled):
    school, (round_, review) = School(), spoiled
    own = Puzzle.of(round_.game, review.mistakes[0])
    for rating in range(1000, 2300, 200):
        school.puzzles.add(rules_for("freecell"), RatedPuzzle(own, rating))
    session, ratings = school.practice(), []
    for is_right in (True, True, False, False, True):
        assert session.end_round() is None
        posed = first_of(session)
        ratings.append(posed.entry.rating)
        session.grade(posed, is_right)
    assert ratings[:3] == [1400, 1600, 1800]
    taught = [contrast.principle] if (contrast := contrast_in(own)) else []
    assert session.end_round() == (3, [own.mistake.kind] * 2, 1500, session.rating.value, taught)
    assert (session.answered, len(school.due(days=99))) == (0, 2)


def test_one_kind_of_puzzle_does_not_follow_itself_if_another_is_ready(spoiled):
    school, (round_, review) = School(), spoiled
    first, second = (Puzzle.of(round_.game, moment) for moment in review.mistakes)
    for puzzle, rating in (first, 1400), (first, 1500), (second, 1600):
        school.puzzles.add(rules_for("freecell"), RatedPuzzle(puzzle, rating))
    session = school.practice()
    session.grade(first_of(session), True)
    assert first_of(session).puzzle.mistake.kind == second.mistake.kind != first.mistake.kind


@pytest.mark.slow
@pytest.mark.skipif(IS_ROUGH, reason="it takes many games to find two principles")
def test_a_principle_that_has_been_taught_gives_way_to_another():
    school, rules = School(), rules_for("freecell")
    found = filter(None, (find_puzzle(rules, seed, Kind.CELL) for seed in range(99)))
    first = next(found).puzzle
    taught = contrast_in(first).principle
    other = next(it.puzzle for it in found if contrast_in(it.puzzle).principle is not taught)
    for puzzle, rating in (first, 1400), (first, 1410), (other, 1550):
        school.puzzles.add(rules, RatedPuzzle(puzzle, rating))
    session = school.practice()
    assert [first_of(session).puzzle for _ in range(2)] == [first, other]


def test_the_standard_is_not_lowered_for_a_rare_kind_while_puzzles_are_ready(spoiled):
    school, (round_, review), misses = School(), spoiled, []
    found = RatedPuzzle(Puzzle.of(round_.game, review.mistakes[0]), 1400)
    school.puzzles.add(rules_for("freecell"), found)
    school.practice().prepare()
    while school.queue.awaits_reply:
        misses.append(school.request.misses)
        school.reply(None)
    assert len(misses) > practice.SEARCHES_AHEAD
    assert not any(misses)


def test_ready_puzzles_are_filed_by_their_rules(spoiled):
    school, (round_, review) = School(), spoiled
    usual, tight = rules_for("freecell"), rules_for("freecell", cells=3)
    school.puzzles.add(usual, RatedPuzzle(Puzzle.of(round_.game, review.mistakes[0]), 1500))
    assert [len(school.puzzles.untried(rules, None)) for rules in (usual, tight)] == [1, 0]


def test_a_puzzle_answered_by_a_clock_years_ahead_is_due_now(school):
    entry = school.due()[0]
    ahead = after_answer(None, True, int(time.time() * 1000) + 3000 * DAY_MS)
    school.puzzles.update(entry._replace(memory=ahead))
    assert entry.id in [each.id for each in school.due()]


@pytest.mark.slow
def test_puzzles_are_found_ahead_and_then_the_work_ends(monkeypatch):
    monkeypatch.setattr(practice, "random_deal", itertools.count(1).__next__)
    school, rules = School(), rules_for("bakers")
    Practice(school.table, school.puzzles, school.queue, rules, None).prepare()
    school.answer_all()
    assert len(school.puzzles.untried(rules, None)) >= 2


def test_the_other_games_get_a_puzzle_once_the_chosen_one_needs_none(spoiled, monkeypatch):
    monkeypatch.setattr(practice, "SEARCHES_AHEAD", 1)
    monkeypatch.setattr(practice, "kinds_in", lambda rules: [])
    school, (round_, review) = School(), spoiled
    found = RatedPuzzle(Puzzle.of(round_.game, review.mistakes[0]), 1400)
    both = rules_for("freecell"), rules_for("bakers")
    Practice(school.table, school.puzzles, school.queue, both[0], None, both[1:]).prepare()
    for ready in ([1, 0], [1, 1]):
        school.reply(found)
        assert [len(school.puzzles.untried(rules, None)) for rules in both] == ready
    assert school.queue.is_idle


def test_a_search_for_a_rare_puzzle_gives_way_when_few_are_left(spoiled):
    school, (round_, review), sent = School(), spoiled, []
    for _ in range(3):
        found = RatedPuzzle(Puzzle.of(round_.game, review.mistakes[0]), 1400)
        school.puzzles.add(rules_for("freecell"), found)
    queue = RequestQueue(lambda line: sent.append(decode_request(line)[1]))
    session = Practice(school.table, school.puzzles, queue, rules_for("freecell"), None)
    for _ in range(3):
        first_of(session)
    assert [(each.kind is None, each.is_urgent) for each in sent] == [(False, False), (True, True)]


def test_the_search_for_a_new_puzzle_gives_up(monkeypatch):
    monkeypatch.setattr(practice, "SEARCHES_WHILE_WAITING", 2)
    school, answers = School(), []
    school.practice(Kind.STOCK).next(answers.append)
    for _ in range(2):
        assert not answers
        school.reply(None)
    assert answers == [None]


def test_help_with_a_past_game_stays_with_its_deal(sitting):
    sitting.session.note_help_with(played("42"))
    assert not sitting.session.round.had_help
    sitting.dealer.start_number(1941)
    assert sitting.session.round.had_help
