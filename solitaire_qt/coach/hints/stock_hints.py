"""What a turn of the stock, or a new row, is for."""

from collections.abc import Sequence
from itertools import dropwhile, islice

from solitaire_qt.coach.advice import Hint, Purpose
from solitaire_qt.engine.assist.intent import distinct_steps
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, WASTE
from solitaire_qt.engine.rules import Build
from solitaire_qt.engine.steps import Step


def stock_hint(steps: Sequence[Step]) -> Hint:
    count = next((index for index, step in enumerate(steps) if not step.is_turn), len(steps))
    turns, shown = (STOCK_MOVE,) * count, steps[count - 1].after
    played = next((step for step in steps if step.move.source == WASTE), None)
    if played is None:
        return Hint(turns, Purpose.DRAWS_UNSEEN)
    if shown.cards(played.move.target) != played.before.cards(played.move.target):
        return Hint(turns, Purpose.DRAWS_FOR_LATER, played.card)
    if played.goes_up:
        return Hint(turns, Purpose.DRAWS_FOR_FOUNDATION, played.card)
    if played.onto is None:
        return Hint(turns, Purpose.DRAWS_FOR_SPACE, played.card)
    return Hint(turns, Purpose.DRAWS_FOR_COLUMN, played.card, played.onto)


def row_hint(steps: Sequence[Step]) -> Hint:
    table, step = steps[0].before, steps[:2][-1]
    if not step.is_turn and step.onto is not None and step.card in table.cards(STOCK):
        return Hint((STOCK_MOVE,), Purpose.DRAWS_FOR_COLUMN, step.card, step.onto)
    is_spent = not any(map(_makes_progress, distinct_steps(table)))
    return Hint((STOCK_MOVE,), Purpose.DEALS_LAST if is_spent else Purpose.DEALS_ROW)


def _makes_progress(step: Step) -> bool:
    is_in_suit = step.before.rules.build is Build.SUIT  # then every card that is built on joins
    return not step.is_turn and (step.turns_up or step.joins_suit or is_in_suit)


def fills_for_deal(steps: Sequence[Step]) -> bool:
    """Whether the first step is one of those that only fill the columns before a new row."""
    if steps[0].before.rules.deals_to_empty or steps[0].turns_up:
        return False
    others = dropwhile(lambda step: not step.is_turn and step.onto is None, steps)
    return any(step.is_deal for step in islice(others, 1))
