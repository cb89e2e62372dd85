"""The review of a game from the archive."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from solitaire_qt.coach.client.agenda import Agenda, Topic
from solitaire_qt.coach.client.studier import Studier
from solitaire_qt.coach.practice.puzzle import Puzzle
from solitaire_qt.coach.study.lines import fork_of, game_along, main_line, path_to
from solitaire_qt.coach.study.study import Moment, Study
from solitaire_qt.engine import Game
from solitaire_qt.play.session import Change
from solitaire_qt.play.study.scratch import lay_out
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.panels.review.page import ReviewPage
from solitaire_qt.ui.panels.study.lesson_page import LessonPage
from solitaire_qt.ui.panels.study.window import StudyWindow
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr


class PastGameWindow(StudyWindow):
    def __init__(
        self,
        parent: QWidget,
        game: Game,
        study: Study,
        agenda: Agenda,
        preferences: PreferenceStore,
        keep: Callable[[Study], object],
    ) -> None:
        self._main = game_along(game, main_line(game))
        super().__init__(parent, wording.game_title(game), self._main, preferences)
        self._game = game
        self._study = study
        self._keep = keep
        self._step = self._main.cursor
        self._has_moved = False
        self._is_kept = True
        self._studier = Studier(agenda, Topic.PAST_GAME, self._learn)
        self.review, self.page = ReviewPage(), LessonPage(self, agenda)
        self.review.use_four_colours(preferences.values.four_colours)
        self.add(self.review)
        self.add(self.page)
        self.page.hide()

        self.page.add_button(tr("&Return to the Review")).clicked.connect(self._return)
        self.review.step_chosen.connect(self._go_to_step)
        self.review.moment_chosen.connect(self._go_to_moment)
        self.review.lesson_wanted.connect(self._teach)
        self.review.longer.clicked.connect(self._think_longer)
        self.changed.connect(self._follow_table)
        self.stepped.connect(self._on_step_key)
        self.finished.connect(lambda: self._studier.stop())
        self.finished.connect(lambda: self._store())
        self._studier.start(game, study, automatic=self.session.automatic)
        self._refresh()

    def go_back(self) -> None:
        if self.page.lesson:
            self._return()
        else:
            super().go_back()

    def _learn(self, study: Study) -> None:
        self._study = study
        self._is_kept = False
        if study.is_finished:
            self._store()
        self._refresh()

    def _store(self) -> None:
        if not self._is_kept:
            self._is_kept = True
            self._keep(self._study)

    def _think_longer(self) -> None:
        self._studier.think_longer(self._game, self._study, automatic=self.session.automatic)
        self._refresh()

    def _refresh(self) -> None:
        is_thinking = self._studier.is_working
        self.review.show_study(self._game, self._study, self.voice, is_thinking=is_thinking)
        if self.review.moment and not self._has_moved:
            self._go_to_moment(self.review.moment)
        elif not self.page.lesson:
            self._show_place()

    @property
    def _is_main_intact(self) -> bool:
        return len(self._main.history) == len(self._game.actions)

    def _on_step_key(self, steps: int) -> None:
        if not self.page.lesson:
            self.session.step(steps)

    def _follow_table(self, change: Change) -> None:
        self._has_moved = True
        if self.page.lesson:
            return
        if self.session.game is self._main and self._is_main_intact:
            self._step = self._main.cursor
        elif change.is_move:
            self.note.setText(tr("You are playing on. Choose a move to return to the game."))
        self._show_place()

    def _show_place(self) -> None:
        self.review.show_step(self._step)
        self.view.marks.set(named=self.review.cards_to_mark(self.session.position))

    def _go_to_step(self, step: int) -> None:
        if self.session.game is self._main and self._is_main_intact:
            self.session.go_to(step)
        else:
            self._main = game_along(self._game, main_line(self._game))
            self._main.go_to(step)
            lay_out(self.session, self._main)

    def _go_to_moment(self, moment: Moment) -> None:
        self._step = fork_of(self._game, moment.index)
        if moment.index in main_line(self._game):
            self._go_to_step(self._step)
        else:
            lay_out(self.session, game_along(self._game, path_to(self._game, moment.index)))
        self._has_moved = True
        self._show_place()

    def _teach(self, moment: Moment, shows_line: bool) -> None:
        if puzzle := Puzzle.of(self._game, moment):
            self.review.hide()
            self.page.show()
            self.page.start(puzzle, shows_line=shows_line)

    def _return(self) -> None:
        self.page.end()
        self.page.hide()
        self.review.show()
        if self.review.moment:
            self._go_to_moment(self.review.moment)
