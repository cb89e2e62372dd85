import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire_qt.stats.account import not_yet_won
from solitaire_qt.stats.results import Outcome
from solitaire_qt.stats.totals import Totals, by_rule_set, moving_win_rate, totals_of
from support.results import history, result


def test_no_games_have_no_rate_and_no_records():
    assert totals_of([]) == Totals(
        0, 0, 0, 0, None, 0, 0, None, None, None, None, 0, 0, 0, 0, None, None, 0, 0
    )


def test_times_and_moves_come_from_wins_and_cards_up_from_losses():
    results = [
        result(1, seconds=300, moves=80, score=208, no_undo=True),
        result(2, seconds=100, moves=95, had_help=True),
        result(3, Outcome.LOST, seconds=5, moves=2, cards_up=4, score=-32, no_undo=True),
        result(4, Outcome.UNWINNABLE, cards_up=8),
        result(5, Outcome.SHOWN, seconds=1, moves=1, cards_up=52),
    ]
    assert totals_of(results) == Totals(
        played=5,
        won=2,
        won_without_help=1,
        unwinnable=1,
        win_rate=0.4,
        current_streak=0,
        best_streak=2,
        best_seconds=100,
        average_seconds=200,
        fewest_moves=80,
        average_cards_up_when_lost=6,
        current_unaided_streak=0,
        best_unaided_streak=1,
        won_with_no_undo=1,
        total_seconds=506,
        best_score=208,
        average_score=88,
        lost=1,
        shown=1,
    )


@pytest.mark.parametrize(
    ("letters", "current", "best"), [("WWWLWW", 2, 3), ("WL", 0, 1), ("WUW", 2, 2), ("WSW", 2, 2)]
)
def test_only_wins_lengthen_a_streak_and_only_losses_end_it(letters, current, best):
    totals = totals_of(history(letters))
    assert (totals.current_streak, totals.best_streak) == (current, best)


@settings(max_examples=30)
@given(st.text("WLUS"))
def test_streaks_are_the_runs_of_wins_between_losses(letters):
    runs = [run.count("W") for run in letters.split("L")]
    totals = totals_of(history(letters))
    assert (totals.current_streak, totals.best_streak, totals.won) == (
        runs[-1],
        max(runs),
        sum(runs),
    )


def test_rule_sets_come_in_the_order_of_the_menu():
    results = [result(game="poker"), result(game="bakers"), result(), result(options="cells=2")]
    assert list(by_rule_set(results)) == [
        ("freecell", "cells=2"),
        ("freecell", "cells=4"),
        ("bakers", "cells=4"),
        ("poker", "cells=4"),
    ]


def test_the_moving_win_rate_looks_back_over_its_span():
    assert moving_win_rate(history("WLLWW"), 2) == [1, 0.5, 0, 0.5, 1]


def test_a_deal_won_later_under_the_same_rules_is_won():
    harder = result(1, Outcome.LOST, options="cells=2")
    assert not_yet_won([result(1, Outcome.LOST), harder, result(1)]) == [harder]
