"""Background reviews, attempts and practice, over the real archive and with no window."""

import itertools
import time

import pytest

from solitaire_qt.coach.puzzles import composing
from solitaire_qt.coach.puzzles.composing import compose
from solitaire_qt.coach.puzzles.puzzle import Puzzle, kinds_in
from solitaire_qt.coach.puzzles.schedule import after_answer
from solitaire_qt.coach.review.reasons.facts import Kind, facts_text
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import rules_for
from solitaire_qt.engine.notation.moves import read_move, write_move
from solitaire_qt.engine.piles import WASTE
from solitaire_qt.play.coaching import past_games, practice
from solitaire_qt.play.coaching.analysis import analysis_session
from solitaire_qt.play.coaching.attempt import PuzzleAttempt, Stage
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
    exercises = []
    session.next(exercises.append)
    return exercises[0]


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
    wrong, right = first_of(session).entry, first_of(session).entry
    session.grade(wrong, False)
    session.grade(right, True)
    assert school.due() == []
    assert [entry.id for entry in school.due(days=1)] == [wrong.id]
    assert [entry.id for entry in school.due(days=9)] == [wrong.id, right.id]


def test_puzzles_are_chosen_by_kind_and_go_with_their_game(school, spoiled):
    exercise = first_of(school.practice(Kind.CELL))
    assert (exercise.puzzle.mistake.kind, exercise.more_due) == (Kind.CELL, 0)
    school.archive.delete(spoiled[0].id)
    assert school.due() == []


def test_new_puzzles_get_harder_with_right_answers(spoiled):
    school, (round_, review) = School(), spoiled
    own = Puzzle.of(round_.game, review.moments[0])
    for level in (3, 2, 2, 1, 1, 1):
        school.puzzles.add(rules_for("freecell"), Puzzle(**vars(own) | {"level": level}))
    session, levels = school.practice(), []
    for _ in range(4):
        exercise = first_of(session)
        levels.append(exercise.entry.level)
        session.grade(exercise.entry, True)
    assert (levels, school.due(days=99)) == ([1, 1, 2, 2], [])


def test_ready_puzzles_are_filed_by_their_rules(spoiled):
    school, (round_, review) = School(), spoiled
    usual, tight = rules_for("freecell"), rules_for("freecell", cells=3)
    school.puzzles.add(usual, Puzzle.of(round_.game, review.moments[0]))
    assert [len(school.puzzles.untried(rules, None)) for rules in (usual, tight)] == [1, 0]


def test_a_puzzle_answered_by_a_clock_years_ahead_is_due_now(school):
    entry = school.due()[0]
    ahead = after_answer(None, True, int(time.time() * 1000) + 3000 * DAY_MS)
    school.puzzles.schedule(entry, ahead)
    assert entry.id in [each.id for each in school.due()]


def test_a_puzzle_of_every_kind_is_made_ahead_and_then_the_work_ends(monkeypatch):
    monkeypatch.setattr(practice, "random_deal", itertools.count(1).__next__)
    school, rules = School(), rules_for("bakers")
    Practice(school.table, school.puzzles, school.queue, rules, None).prepare()
    school.answer_all()
    assert all(school.puzzles.untried(rules, kind) for kind in kinds_in(rules))
    Practice(school.table, school.puzzles, school.queue, rules, None).prepare()
    assert school.queue.is_idle


def test_the_search_for_a_new_puzzle_gives_up(monkeypatch):
    monkeypatch.setattr(practice, "SEARCHES_WHILE_WAITING", 1)
    monkeypatch.setattr(composing, "_DEALS", 1)
    school, answers = School(), []
    school.practice(Kind.STOCK).next(answers.append)
    school.answer_all()
    assert answers == [None]


class Pupil(Worker):
    def __init__(self, puzzle):
        super().__init__()
        self.session = analysis_session(puzzle.game(), lambda it: self.attempt.on_change(it), print)
        self.attempt = PuzzleAttempt(puzzle, self.session, self.queue, lambda: None)

    def play(self, word):
        assert self.session.play([read_move(self.session.position, word)])
        self.answer_all()
        return self.attempt.stage


@pytest.fixture
def pupil(spoiled):
    return Pupil(Puzzle.of(spoiled[0].game, spoiled[1].moments[1]))


@pytest.mark.parametrize("word", ["8d", "3d"])
def test_any_move_that_keeps_the_win_is_right(pupil, word):
    assert (pupil.play(word), pupil.attempt.is_right) == (Stage.RIGHT, True)


def test_a_wrong_answer_is_told_why_and_stays_the_one_that_counts(pupil):
    assert pupil.play("4d") is Stage.WRONG
    assert facts_text(pupil.attempt.mistake.reason, Voice()).startswith("With no free cell")
    pupil.attempt.ask()
    assert (pupil.play("8d"), pupil.attempt.is_right) == (Stage.RIGHT, False)


def test_turning_a_stock_that_comes_round_is_no_answer():
    puzzles = (compose(rules_for("klondike"), seed, Kind.COLUMN) for seed in range(30))
    puzzle = next(each for each in puzzles if each and each.played[0].source == WASTE)
    pupil = Pupil(puzzle)
    start = pupil.session.position
    pupil.session.automatic = False
    while pupil.play("s") is Stage.IDLING and pupil.session.position != start:
        assert pupil.attempt.is_right is None
    assert pupil.play(write_move(start, puzzle.played[0])) is Stage.WRONG
    assert pupil.attempt.is_right is False


def test_the_line_can_be_stepped_through_followed_by_hand_and_left(pupil):
    attempt = pupil.attempt
    attempt.show_line()
    attempt.go(-1)
    assert (attempt.step, attempt.is_right) == (0, False)
    pupil.session.play(attempt.next_hint.moves)
    attempt.go(99)
    assert (attempt.stage, attempt.step, attempt.next_hint) == (
        Stage.LINE,
        len(attempt.line.hints),
        None,
    )
    attempt.go(-99)
    assert pupil.play("2d") is Stage.WRONG


def test_help_with_a_past_game_stays_with_its_deal(sitting):
    sitting.session.note_help_with(played("42"))
    assert not sitting.session.round.had_help
    sitting.dealer.start_number(1941)
    assert sitting.session.round.had_help
