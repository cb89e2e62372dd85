from datetime import date

import pytest

from solitaire_qt.stats.account import daily_streak, days_won
from solitaire_qt.stats.totals import Best, records_broken, totals_of
from support.results import history


@pytest.mark.parametrize(
    ("letters", "streaks"),
    [("WWhW", (4, 1, 2)), ("WuW", (2, 2, 2)), ("WWsW", (3, 1, 2)), ("WL", (0, 0, 1))],
)
def test_help_ends_the_unaided_streak_alone(letters, streaks):
    totals = totals_of(history(letters))
    unaided = totals.current_unaided_streak, totals.best_unaided_streak
    assert (totals.current_streak, *unaided) == streaks


def test_a_record_is_broken_by_doing_better_than_an_earlier_win():
    first, loss, again = history("WLW")
    assert records_broken([loss, first]) == records_broken([first, loss, again]) == []
    better = again._replace(seconds=first.seconds - 1, moves=first.moves - 1, score=505)
    assert records_broken([first._replace(score=500), better]) == list(Best)
    assert records_broken([first._replace(score=500), better._replace(deal=first.deal)]) == []


def test_the_daily_streak_waits_for_today_and_ends_at_a_missed_day():
    results = history("WWWLWW")
    days = ["2026-02-26", "2026-02-28", "2026-03-01", "2026-02-27", "2026-02-31"]
    won = days_won(each._replace(day=day) for each, day in zip(results, days, strict=False))
    assert [daily_streak(won, date(2026, 3, day)) for day in (1, 2, 3)] == [2, 2, 0]


def test_no_result_of_a_deal_that_was_won_before_ends_a_streak():
    first, second, *replays = history("WWLSH")
    totals = totals_of([first, second, *(each._replace(deal=first.deal) for each in replays)])
    assert (totals.current_streak, totals.current_unaided_streak) == (2, 2)
    assert (totals.played, totals.won, totals.lost, totals.shown) == (5, 3, 1, 1)
