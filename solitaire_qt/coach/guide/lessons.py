"""The rules that a move brings up."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from solitaire_qt.engine.cards import ACE, rank_of
from solitaire_qt.engine.piles import STOCK, PileKind
from solitaire_qt.engine.steps import Step, Steps


class Rule(Enum):
    GOAL = auto()
    BASE = auto()
    UP = auto()
    RING_UP = auto()
    BUILD = auto()
    RING_DOWN = auto()
    RUN = auto()
    CELL = auto()
    SPACE = auto()
    RESERVE = auto()
    REFILL = auto()
    STOCK = auto()
    WASTE = auto()
    REDEAL = auto()
    NEW_ROW = auto()
    TURN_UP = auto()
    WHOLE_SUIT = auto()
    COME_DOWN = auto()
    AUTOMATIC = auto()
    ENDING = auto()


class Lesson(NamedTuple):
    rule: Rule
    step: Step  # the example


def lessons_before(step: Step) -> list[Lesson]:
    """What the player must know to see why this move is allowed."""
    return [Lesson(rule, step) for rule in _rules_used(step)]


def lessons_after(action: Steps) -> list[Lesson]:
    """What the table has just done by itself."""
    lessons = [Lesson(Rule.AUTOMATIC, step) for step in action[1:2]]
    lessons += (Lesson(Rule.RING_UP, step) for step in action[1:] if _rounds_the_corner(step))
    return lessons + [Lesson(rule, step) for step in action for rule in _effects(step)]


def _rules_used(step: Step) -> Iterator[Rule]:
    before, source, target = step.before, step.move.source, step.move.target
    if step.is_turn:
        drawing = Rule.STOCK if before.cards(STOCK) else Rule.REDEAL
        yield drawing if before.rules.has_waste else Rule.NEW_ROW
        return
    is_column = target.kind is PileKind.COLUMN
    is_used = {
        Rule.RESERVE: source.kind is PileKind.RESERVE,
        Rule.WASTE: source.kind is PileKind.WASTE,
        Rule.COME_DOWN: source.kind is PileKind.FOUNDATION,
        Rule.CELL: PileKind.CELL in (source.kind, target.kind),
        Rule.UP: step.goes_up and before.base is not None,
        Rule.RING_UP: _rounds_the_corner(step),
        Rule.BUILD: step.onto is not None,
        Rule.RING_DOWN: step.onto is not None and rank_of(step.onto) == ACE,
        Rule.RUN: step.move.count > 1,
        Rule.SPACE: is_column and step.onto is None,
    }
    yield from (rule for rule in is_used if is_used[rule])


def _rounds_the_corner(step: Step) -> bool:
    return step.goes_up and rank_of(step.card) == ACE and step.before.base not in (ACE, None)


def _effects(step: Step) -> Iterator[Rule]:
    if step.before.base != step.after.base:
        yield Rule.BASE
    if step.refills:
        yield from (Rule.RESERVE, Rule.REFILL)
    if step.turns_up:
        yield Rule.TURN_UP
    if step.finishes_suit:
        yield Rule.WHOLE_SUIT
