"""Has the worker study one game, round after round."""

from collections.abc import Callable
from dataclasses import replace

from solitaire_qt.coach.client.agenda import Agenda, Topic
from solitaire_qt.coach.effort import USUAL_WORK, longer
from solitaire_qt.coach.study.study import Study
from solitaire_qt.coach.worker.protocol import Answer, Question, Task
from solitaire_qt.engine import Game
from solitaire_qt.engine.game import LONGEST_GAME


def can_study(game: Game) -> bool:
    return len(game.history) <= LONGEST_GAME


class Studier:
    def __init__(self, agenda: Agenda, topic: Topic, on_news: Callable[[Study], object]) -> None:
        self._agenda = agenda
        self._topic = topic
        self._on_news = on_news

    @property
    def is_working(self) -> bool:
        return self._agenda.is_open(self._topic)

    def start(self, game: Game, study: Study, *, automatic: bool, limit: int = USUAL_WORK) -> None:
        """Go on from `study`, with news after each round, until it is finished."""
        if study.is_finished or not can_study(game):
            self.stop()
            return

        def go_on(answer: Answer) -> None:
            if answer.study:
                self.start(game, answer.study, automatic=automatic, limit=limit)
            self._on_news(answer.study or study)

        details = {"study": study, "automatic": automatic, "work": limit}
        self._agenda.ask(self._topic, Question.about_history(Task.STUDY, game, **details), go_on)

    def think_longer(self, game: Game, study: Study, *, automatic: bool) -> None:
        again = replace(study, lines_done=(), lines_undecided=0, work=0, is_finished=False)
        self.start(game, again, automatic=automatic, limit=longer(study.findings.work))

    def stop(self) -> None:
        self._agenda.drop(self._topic)
