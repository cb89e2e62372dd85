"""Glicko-2, and the strong and weak kinds."""

import pytest

from solitaire_qt.coach.puzzles.ratings import (
    Answer,
    Rating,
    after_games,
    after_puzzle,
    strong_and_weak,
)
from solitaire_qt.coach.review.reasons.claims import Kind


def test_glickmans_worked_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    value, deviation, volatility = after_games(Rating(1500, 200, 0.06), games)
    assert (value, deviation) == pytest.approx((1464.06, 151.52), abs=0.02)
    assert volatility == pytest.approx(0.05999, abs=1e-5)


def test_the_player_and_the_puzzle_move_apart_and_more_so_after_a_surprise():
    player, puzzle = after_puzzle(Rating(), 1500, True)
    assert player.value > 1500 > puzzle
    assert after_puzzle(Rating(), 1900, True)[0].value > player.value


@pytest.mark.parametrize("is_right", [False, True])
def test_a_long_streak_leaves_a_sensible_rating(is_right):
    rating = Rating()
    for _ in range(2000):
        rating, _ = after_puzzle(rating, 1500, is_right)
    assert 0 < rating.value < 3500


def test_a_kind_is_strong_or_weak_only_after_a_few_answers():
    results = {Kind.CELL: "1111", Kind.UP: "001", Kind.COLUMN: "110", Kind.TWIN: "00"}
    answers = [
        Answer(0, kind, each == "1", Rating()) for kind, text in results.items() for each in text
    ]
    assert strong_and_weak(answers) == ((Kind.CELL, 4, 4), (Kind.UP, 1, 3))
    assert strong_and_weak(answers[:4]) == ((Kind.CELL, 4, 4), None)
    assert strong_and_weak([]) == (None, None)
