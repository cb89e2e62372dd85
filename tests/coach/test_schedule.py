"""When a puzzle comes back, whatever the hour, the time zone and the state of the clock."""

import time
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import fsrs
import pytest

from solitaire_qt.coach.puzzles.schedule import Memory, after_answer, is_due

MINUTE_MS, DAY_MS = 60_000, 86_400_000


@pytest.fixture(autouse=True, params=["UTC0", "EST5EDT,M3.2.0,M11.1.0", "LINT-14"])
def _time_zone(request):
    if not hasattr(time, "tzset"):
        yield
        return
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


def local_ms(*when):
    return int(datetime(*when).astimezone().timestamp() * 1000)


def intervals(hours):
    """Days between answers, after a wrong one, for a player who answers at those hours when due."""
    now = local_ms(2027, 3, 12, 21)
    memory, days = after_answer(None, False, now), [now]
    for hour in hours:
        assert is_due(memory, memory.due_ms)
        assert not is_due(memory, memory.due_ms - MINUTE_MS)
        days.append(memory.due_ms)
        memory = after_answer(memory, True, memory.due_ms + int(hour * 60 * MINUTE_MS))
    return [round((later - earlier) / DAY_MS) for earlier, later in pairwise(days[1:])]


def test_intervals_grow_whatever_the_hour_of_the_answer():
    earlier_each_day = intervals([20, 19, 18, 17, 16, 15])
    assert earlier_each_day == sorted(set(earlier_each_day))
    assert earlier_each_day == intervals([9] * 6) == intervals([0.1, 22.5] * 3)


def test_a_card_that_holds_the_true_time_of_day_counts_by_its_date():
    evening = datetime(2027, 5, 1, 23).astimezone().astimezone(UTC)
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=())
    card, _ = scheduler.review_card(fsrs.Card(card_id=0), fsrs.Rating.Again, evening)
    morning = int((evening + timedelta(hours=8)).timestamp() * 1000)
    usual = after_answer(None, False, local_ms(2027, 5, 1, 23))
    stored = Memory(usual.due_ms, card.to_json())
    assert after_answer(stored, True, morning) == after_answer(usual, True, morning)


def test_a_clock_that_was_years_ahead_postpones_nothing():
    now = local_ms(2027, 5, 1, 12)
    spoiled = after_answer(after_answer(None, True, now), True, now + 3000 * DAY_MS)
    assert is_due(spoiled, now + DAY_MS)
    assert after_answer(spoiled, True, now + DAY_MS).due_ms < now + 7 * DAY_MS


def test_a_clock_that_was_years_behind_postpones_by_a_year_at_most():
    now = local_ms(2027, 5, 1, 12)
    memory = None
    for years in (30, 20, 10, 0):
        memory = after_answer(memory, True, now - years * 365 * DAY_MS)
    assert memory.due_ms <= now + 365 * DAY_MS
