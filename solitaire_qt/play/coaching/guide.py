"""Leads the player through a guided game, and finds a new way when they take one of their own."""

from collections.abc import Callable

from solitaire_qt.coach.guide.course import Course, Plan
from solitaire_qt.coach.worker.queue import Priority, RequestQueue
from solitaire_qt.coach.worker.requests import GameText, PlanGuide, VerdictReply
from solitaire_qt.engine import Position
from solitaire_qt.engine.steps import Step
from solitaire_qt.play.help import Aid
from solitaire_qt.play.session import Session
from solitaire_qt.solver import Verdict


class Guide:
    """The guided game at the table. `on_news` is called whenever its next step changes.

    `course` is None while no guided game is running.
    """

    def __init__(
        self, session: Session, queue: RequestQueue, on_news: Callable[[], object]
    ) -> None:
        self.course: Course | None = None
        self.has_failed = False  # the worker, in seeking a new way
        self._session = session
        self._channel = queue.channel(Priority.GUIDE)
        self._on_news = on_news
        self._without_plan: dict[Position, Verdict] = {}

    @property
    def next_step(self) -> Step | None:
        action = self.course.action_at(self._session.game.position) if self.course else ()
        return action[0] if action else None

    @property
    def obstacle(self) -> Verdict | None:
        """Why there is no next step: lost or unknown. None while a way is being sought."""
        return self._without_plan.get(self._session.game.position)

    def begin(self, plan: Plan) -> None:
        """Start guiding through the deal on the table, which `plan` wins."""
        self._session.note_help(Aid.MOVE)
        self.course, self._without_plan = Course(), {}
        self.course.add_plan(self._session.game.start, plan, automatic=self._session.automatic)
        self.follow()

    def end(self) -> None:
        self.course = None
        self._channel.cancel()

    def follow(self) -> None:
        """Catch up with the table. Call it after every change there."""
        if (course := self.course) is None:
            return
        game, self.has_failed = self._session.game, False
        if self.next_step or self.obstacle or game.position.is_won:
            self._channel.cancel()
            made = game.actions[game.cursor - 1].steps if game.cursor else ()
            course.turn_to(game.position, made)
        else:
            self._seek_plan(course)
        self._on_news()

    def _seek_plan(self, course: Course) -> None:
        game, automatic = self._session.game, self._session.automatic
        position = game.position

        def learn(reply: VerdictReply) -> None:
            course.add_plan(position, reply.moves, automatic=automatic)
            if not reply.moves:
                self._without_plan[position] = reply.verdict
            self.follow()

        request = PlanGuide(GameText.of(game), automatic)
        self._channel.ask(request, learn, self._fail)

    def _fail(self) -> None:
        self.has_failed = True
        self._on_news()
