"""The lessons of a guided game: which rules a move brings up, and which are still to teach."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from solitaire_qt.engine import Move, Position
from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.cards import ACE, rank_of
from solitaire_qt.engine.piles import STOCK, PileKind
from solitaire_qt.engine.steps import Step, Steps


class Rule(Enum):
    """A rule of play that a lesson can teach."""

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
    """A rule, with a move of the guided game that shows it."""

    rule: Rule
    step: Step  # the example


def lessons_before(step: Step) -> list[Lesson]:
    """The rules that the player must know to see why this move is allowed."""
    return [Lesson(rule, step) for rule in _rules_used(step)]


def lessons_after(action: Steps) -> list[Lesson]:
    """The rules behind what the table has just done by itself, such as turning a card up."""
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


def _has_stacked_reserve(position: Position) -> bool:
    """Its lesson needs no example, and so can fill a wait for the right card from the stock."""
    return not position.rules.fans and any(map(position.cards, position.rules.reserve_piles))


def _effects(step: Step) -> Iterator[Rule]:
    if step.before.base != step.after.base:
        yield Rule.BASE
    if step.refills:
        yield from (Rule.RESERVE, Rule.REFILL)
    if step.turns_up:
        yield Rule.TURN_UP
    if step.finishes_suit:
        yield Rule.WHOLE_SUIT


Plan: TypeAlias = tuple[Move, ...]  # the player's own moves, one for each action


class GuidedDeal(NamedTuple):
    number: int
    plan: Plan


class Course:
    """How far a guided game has come: the move to make next, and what to explain with it."""

    def __init__(self) -> None:
        self.pages: list[list[Lesson]] = []  # the lessons that came up together, the latest last
        self._plan: dict[Position, Steps] = {}
        self._taught: set[Rule] = set()

    def add_plan(self, position: Position, moves: Iterable[Move], *, automatic: bool) -> None:
        """Add a way to win from `position`. `moves` are the player's own, one for each action."""
        for move in moves:
            action = action_steps(position, [move], automatic=automatic)
            self._plan[position], position = action, action[-1].after

    def action_at(self, position: Position) -> Steps:
        """The steps of the planned action. Empty if the player has left the plan."""
        return self._plan.get(position, ())

    def turn_to(self, position: Position, made: Steps) -> list[Lesson]:
        """Go on to `position`, reached by the action `made`, and return its new lessons."""
        lessons = lessons_after(made)
        if coming := self.action_at(position):
            has_base = position.base is not None and not position.rules.whole_suits
            opening = [Rule.GOAL, Rule.BASE] if has_base else [Rule.GOAL]
            lessons = [Lesson(rule, coming[0]) for rule in opening] + lessons
            lessons += lessons_before(coming[0])
        page = list(self._first_of_each(lessons))
        if coming and not page and coming[0].is_turn and _has_stacked_reserve(position):
            page = list(self._first_of_each([Lesson(Rule.RESERVE, coming[0])]))
        if coming and not page and self._has_taught_all(position):
            page = list(self._first_of_each([Lesson(Rule.ENDING, coming[0])]))
        if page:
            self.pages.append(page)
        return page

    def _first_of_each(self, lessons: Iterable[Lesson]) -> Iterator[Lesson]:
        for lesson in lessons:
            if lesson.rule not in self._taught:
                self._taught.add(lesson.rule)
                yield lesson

    def _has_taught_all(self, position: Position) -> bool:
        for _ in self._plan:  # plans that cross can lead round in a circle
            if not (action := self.action_at(position)):
                break
            lessons = lessons_before(action[0]) + lessons_after(action)
            if any(lesson.rule not in self._taught for lesson in lessons):
                return False
            position = action[-1].after
        return True
