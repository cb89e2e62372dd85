"""Reviews by chances in the archive, and those that archive format 1 made by peeking."""

import json
import zlib

import pytest

from solitaire_qt.coach.review.findings import Review
from solitaire_qt.engine import read_game, write_board
from solitaire_qt.play.coaching.past_games import PastReviews
from solitaire_qt.play.round import Round
from solitaire_qt.storage.archive.games import GameArchive
from solitaire_qt.storage.archive.puzzles import PuzzleStore
from solitaire_qt.storage.archive.reviews import ReviewStore, unpacked
from solitaire_qt.storage.profile import Profile
from support.chances import LAST_PASS, measured
from support.coach import TRAP
from support.reviews import Worker

DRAW = [3, 0, 4, 0, 1]


def peeking_review(*, was_bad_luck):
    """As archive format 1 stored it."""
    better = {"moves": [DRAW], "purpose": "DRAWS_UNSEEN"}
    mistake = {"better": better, "kind": "UP", "reason": [], "was_bad_luck": was_bad_luck}
    findings = {"last_step": 1, "last_winnable": 0, "win": [DRAW], "first_lost": 1}
    moments = [{"index": 0, "mistake": mistake, "win": [DRAW]}]
    review = {"findings": findings, "moments": moments, "is_finished": True}
    return zlib.compress(json.dumps(review).encode())


@pytest.fixture
def archive(qapp):
    return GameArchive(Profile())


def archived(archive, start, moves):
    round_ = Round(game=read_game(f"{write_board(start)}Moves: {moves}"), has_moved=True)
    archive.keep(round_)
    return round_.id


def review_in_background(sitting, archive):
    worker, reviews = Worker(), ReviewStore(archive.database)
    PastReviews(sitting.session, archive, reviews, worker.queue).resume(lambda: None)
    worker.answer_all()
    return reviews


def test_a_mistake_by_chance_counts_in_progress_and_becomes_a_puzzle(sitting, archive):
    archived(archive, LAST_PASS, "s")
    reviews, puzzles = review_in_background(sitting, archive), PuzzleStore(archive)
    (game,) = reviews.reviewed_games("chameleon")
    assert game.mistakes == ("stock",)
    assert (sum(game.costs) / 100, game.luck / 100) == measured((1, 0))
    (entry,) = puzzles.due("chameleon", None, 1)
    assert puzzles.load(entry).game().position == LAST_PASS


def test_a_review_that_peeked_is_made_again_and_its_puzzle_stays(sitting, archive):
    game_id = archived(archive, TRAP, "4h")
    study = "INSERT INTO studies (id, is_finished, mistakes, study) VALUES (?, 1, 'up', ?)"
    puzzle = """INSERT INTO puzzles (id, game_id, moment, game, kind, level, due_ms)
        VALUES ('old', ?, 0, 'chameleon', 'up', 0, 0)"""
    archive.database.write(
        (study, (game_id, peeking_review(was_bad_luck=False))), (puzzle, [game_id])
    )
    assert ReviewStore(archive.database).unfinished(0) == [game_id]
    reviews, puzzles = review_in_background(sitting, archive), PuzzleStore(archive)
    review = reviews.load(game_id)
    assert (review.is_finished, len(review.chances.curve), review.mistakes) == (True, 2, [])
    assert reviews.unfinished(20) == []
    (entry,) = puzzles.due("chameleon", None, 1)
    assert puzzles.load(entry).game().position == TRAP


def test_a_stroke_of_bad_luck_that_was_stored_is_no_mistake():
    assert unpacked(Review, peeking_review(was_bad_luck=True)).moments == ()


@pytest.mark.parametrize(("moves", "kinds"), [("s", [("stock",)]), ("", [])])
def test_progress_has_the_mistakes_of_a_game_that_show_me_finished(sitting, archive, moves, kinds):
    game = read_game(f"{write_board(LAST_PASS)}Moves: {moves}")
    archive.keep(Round(game=game, has_moved=True, was_shown=True))
    games = review_in_background(sitting, archive).reviewed_games("chameleon")
    assert [each.mistakes for each in games] == kinds
