"""When a puzzle comes back, and how hard the next new one should be."""

from datetime import UTC, datetime
from typing import NamedTuple

import fsrs

from solitaire_qt.coach.puzzles.puzzle import LEVELS

# Days only: a position that comes back within minutes is remembered, not understood.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_RISE, _FALL = 1 / 3, 1 / 2


class Memory(NamedTuple):
    due_ms: int
    state: str  # the library's card, as JSON


def after_answer(state: str | None, is_right: bool, now_ms: int) -> Memory:
    card = fsrs.Card.from_json(state) if state else fsrs.Card(card_id=0)
    rating = fsrs.Rating.Good if is_right else fsrs.Rating.Again
    card, _ = _SCHEDULER.review_card(card, rating, datetime.fromtimestamp(now_ms / 1000, UTC))
    # Due from the start of that day, for whoever plays earlier in it than last time.
    day = card.due.astimezone().replace(hour=0, minute=0, second=0, microsecond=0)
    return Memory(int(day.timestamp() * 1000), card.to_json())


def next_level(level: float, is_right: bool) -> float:
    return min(max(level + (_RISE if is_right else -_FALL), LEVELS[0]), LEVELS[-1])
