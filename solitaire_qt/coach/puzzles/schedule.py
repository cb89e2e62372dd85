"""When a puzzle comes back: spaced repetition, by the `fsrs` library."""

from datetime import UTC, date, datetime, time
from typing import NamedTuple

import fsrs

# Days only: a position that comes back within minutes is remembered, not understood.
_SCHEDULER = fsrs.Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
)
_NOON = time(12, tzinfo=UTC)


class Memory(NamedTuple):
    """How well the player knows a puzzle, and when it is due."""

    due_ms: int
    state: str  # the library's card, as JSON


def after_answer(memory: Memory | None, is_right: bool, now_ms: int) -> Memory:
    """The new schedule of a puzzle. `memory` is None for one that has never been answered."""
    card, today = fsrs.Card(card_id=0), _at_noon(_local_date(now_ms))
    if memory and not _is_from_the_future(memory, now_ms):
        card = fsrs.Card.from_json(memory.state)
        card.last_review = min(_at_noon(_last_answered(card)), today)
    rating = fsrs.Rating.Good if is_right else fsrs.Rating.Again
    card, _ = _SCHEDULER.review_card(card, rating, today)
    local_midnight = datetime.combine(card.due.date(), time()).astimezone()
    return Memory(int(local_midnight.timestamp() * 1000), card.to_json())


def is_due(memory: Memory, now_ms: int) -> bool:
    return memory.due_ms <= now_ms or _is_from_the_future(memory, now_ms)


def _is_from_the_future(memory: Memory, now_ms: int) -> bool:
    """Whether the last answer was given by a clock that was ahead, so its schedule is worthless.

    One day is allowed for a player who has travelled west.
    """
    return (_last_answered(fsrs.Card.from_json(memory.state)) - _local_date(now_ms)).days > 1


def _local_date(ms: int) -> date:
    return datetime.fromtimestamp(ms / 1000, UTC).astimezone().date()


def _at_noon(day: date) -> datetime:
    """A local date at a fixed hour, since `fsrs` takes less than 24 hours for the same day."""
    return datetime.combine(day, _NOON)


def _last_answered(card: fsrs.Card) -> date:
    """The local date of the last answer. Archive format 1 stored the true time of day."""
    moment = card.last_review or card.due
    return moment.date() if moment.timetz() == _NOON else moment.astimezone().date()
