"""Leads the player through a guided game, and finds a new way when they take one of their own."""

from collections.abc import Callable

from solitaire_qt.coach.client.agenda import Agenda, Topic
from solitaire_qt.coach.client.judge import Table
from solitaire_qt.coach.effort import QUICK_WORK
from solitaire_qt.coach.guide.course import Course
from solitaire_qt.coach.worker.protocol import Answer, Question, Task
from solitaire_qt.engine import Position
from solitaire_qt.engine.steps import Step
from solitaire_qt.solver import Verdict


class Guide:
    def __init__(self, table: Table, agenda: Agenda, on_news: Callable[[], object]) -> None:
        self.course: Course | None = None
        self._table = table
        self._agenda = agenda
        self._on_news = on_news
        self._without_plan: dict[Position, Verdict] = {}

    @property
    def next_step(self) -> Step | None:
        action = self.course.action_at(self._table.game.position) if self.course else ()
        return action[0] if action else None

    @property
    def obstacle(self) -> Verdict | None:
        """Why there is no next step: lost or unknown. None while a way is being sought."""
        return self._without_plan.get(self._table.game.position)

    def begin(self, found: Answer) -> None:
        """The deal that was found is on the table."""
        self.course, self._without_plan = Course(), {}
        self.course.add_plan(self._table.game.start, found.plan, automatic=self._table.automatic)
        self.follow()

    def end(self) -> None:
        self.course = None
        self._agenda.drop(Topic.GUIDE)

    def follow(self) -> None:
        """Call it after every change on the table."""
        if (course := self.course) is None:
            return
        game = self._table.game
        if self.next_step or self.obstacle or game.position.is_won:
            self._agenda.drop(Topic.GUIDE)
            made = game.actions[game.cursor - 1].steps if game.cursor else ()
            course.turn_to(game.position, made)
        else:
            self._seek_plan(course)
        self._on_news()

    def _seek_plan(self, course: Course) -> None:
        game, automatic = self._table.game, self._table.automatic
        position = game.position

        def learn(answer: Answer) -> None:
            course.add_plan(position, answer.plan, automatic=automatic)
            if not answer.plan:
                self._without_plan[position] = answer.verdict
            self.follow()

        details = {"automatic": automatic, "work": QUICK_WORK}
        self._agenda.ask(
            Topic.GUIDE, Question.about(Task.PLAN, game, game.cursor, **details), learn
        )
