"""Keeps a winnable or graded deal ready, so that New deal is instant."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire_qt.coach.client.agenda import Agenda, Topic
from solitaire_qt.coach.deals.grades import DealWish
from solitaire_qt.coach.worker.protocol import Answer, Question, Task
from solitaire_qt.engine import Game, Rules
from solitaire_qt.solver.budget import positions_in

_WORK_A_REPORT = positions_in(0.5)
# Under some rules hardly any deal can be won; the processor must not stay busy for ever.
WORK_LIMIT = positions_in(15)
_GRADED_PATIENCE = 4  # times as long, for only some of the winnable deals will do


class Hunt(NamedTuple):
    """How the search for a deal stands."""

    deal: int | None = None
    deals_tried: int = 0
    work: int = 0

    @property
    def is_over(self) -> bool:
        return self.deal is not None or self.work >= WORK_LIMIT


class DealFinder:
    def __init__(self, agenda: Agenda) -> None:
        self._agenda = agenda
        self._ahead: dict[DealWish, Hunt] = {}

    def take(self, wish: DealWish) -> int | None:
        is_ready = self._ahead.get(wish, Hunt()).deal is not None
        return self._ahead.pop(wish).deal if is_ready else None

    def prepare(self, wish: DealWish | None) -> None:
        """Look in the background; None stops looking."""
        if wish is None or (hunt := self._ahead.get(wish, Hunt())).is_over:
            self._agenda.drop(Topic.NEXT_DEAL)
        else:
            self._go_on(Topic.NEXT_DEAL, wish, hunt, lambda now: self._ahead.update({wish: now}))

    def find(self, wish: DealWish, on_news: Callable[[Hunt], None]) -> None:
        """Look until the hunt is over or `cancel` is called."""
        self._agenda.drop(Topic.NEXT_DEAL)
        self._go_on(Topic.WANTED_DEAL, wish, Hunt(), on_news)

    def find_daily(self, rules: Rules, day: str, then: Callable[[Answer], None]) -> None:
        self._agenda.ask(Topic.WANTED_DEAL, _question(Task.FIND_DAILY, rules, day=day), then)

    def find_guided(self, rules: Rules, automatic: bool, then: Callable[[Answer], None]) -> None:
        question = _question(Task.FIND_GUIDED, rules, automatic=automatic)
        self._agenda.ask(Topic.WANTED_DEAL, question, then)

    def cancel(self) -> None:
        self._agenda.drop(Topic.WANTED_DEAL)

    def _go_on(
        self, topic: Topic, wish: DealWish, hunt: Hunt, on_news: Callable[[Hunt], None]
    ) -> None:
        def report(answer: Answer) -> None:
            cost = answer.work // (_GRADED_PATIENCE if wish.kind.grade else 1)
            work = WORK_LIMIT if answer.has_failed else hunt.work + cost
            now = Hunt(answer.deal, hunt.deals_tried + answer.deals_tried, work)
            if not now.is_over:
                self._go_on(topic, wish, now, on_news)
            on_news(now)

        question = _question(Task.FIND_DEAL, wish.rules, kind=wish.kind, work=_WORK_A_REPORT)
        self._agenda.ask(topic, question, report)


def _question(task: Task, rules: Rules, **details: object) -> Question:
    return Question.about(task, Game.dealt(rules, 1), 0, **details)
