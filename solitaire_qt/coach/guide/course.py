"""How far a guided game has come: the move to make next, and what to explain with it."""

from collections.abc import Iterable, Iterator

from solitaire_qt.coach.guide.lessons import Lesson, Rule, lessons_after, lessons_before
from solitaire_qt.engine import Move, Position
from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.steps import Steps


class Course:
    def __init__(self) -> None:
        self.pages: list[list[Lesson]] = []  # the lessons that came up together, the latest last
        self._plan: dict[Position, Steps] = {}
        self._taught: set[Rule] = set()

    def add_plan(self, position: Position, moves: Iterable[Move], *, automatic: bool) -> None:
        """`moves` are the player's own, one for each action."""
        for move in moves:
            action = action_steps(position, [move], automatic=automatic)
            self._plan[position], position = action, action[-1].after

    def action_at(self, position: Position) -> Steps:
        """Nothing, if the player has left the plan."""
        return self._plan.get(position, ())

    def turn_to(self, position: Position, made: Steps) -> list[Lesson]:
        """The new lessons at `position`, to which the action `made` has just led."""
        lessons = lessons_after(made)
        if coming := self.action_at(position):
            has_base = position.base is not None and not position.rules.whole_suits
            opening = [Rule.GOAL, Rule.BASE] if has_base else [Rule.GOAL]
            lessons = [Lesson(rule, coming[0]) for rule in opening] + lessons
            lessons += lessons_before(coming[0])
        page = list(self._first_of_each(lessons))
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
