"""The window of puzzles."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from solitaire_qt.coach.advice import Kind
from solitaire_qt.coach.client.agenda import Agenda
from solitaire_qt.coach.practice.puzzle import LEVELS, kinds_in
from solitaire_qt.coach.wording import join_sentences
from solitaire_qt.engine import Game
from solitaire_qt.engine.games import GAMES
from solitaire_qt.play.dealer import new_round
from solitaire_qt.play.study.practice import Exercise, Practice, Shelf
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space
from solitaire_qt.ui.panels.study.lesson_page import LessonPage
from solitaire_qt.ui.panels.study.window import StudyWindow
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr, trn
from solitaire_qt.ui.text.mistake_wording import kind_name


class PracticeWindow(StudyWindow):
    posed = Signal(Game)

    def __init__(
        self, parent: QWidget, game: str, shelf: Shelf, agenda: Agenda, preferences: PreferenceStore
    ) -> None:
        super().__init__(
            parent, tr("Practice"), new_round(preferences.rules(game)).game, preferences
        )
        self._shelf = shelf
        self._agenda = agenda
        self._practice: Practice | None = None
        self._exercise: Exercise | None = None
        self.games, self.kinds, self.source = QComboBox(), QComboBox(), theme.label(is_muted=True)
        for name in GAMES:
            self.games.addItem(wording.game_name(name), name)
        self.games.setCurrentIndex(self.games.findData(game))
        choices = QWidget()
        column = QVBoxLayout(choices)
        column.setContentsMargins(Space.APART, Space.NEAR, Space.APART, 0)
        for box, name in (self.games, tr("Game")), (self.kinds, tr("Kind of mistake")):
            box.setAccessibleName(name)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.activated.connect(lambda: self.start(self._kind))
            column.addWidget(box)
        column.addWidget(self.source)
        self.page = LessonPage(self, agenda)
        self.add(choices, 0)
        self.add(self.page)
        self.next = self.page.add_button(tr("&Next Puzzle"))
        self.page.finished.connect(lambda is_finished: theme.primary(self.next, is_finished))
        self.next.clicked.connect(self._next)

    @property
    def _kind(self) -> Kind | None:
        return Kind(value) if (value := self.kinds.currentData()) else None

    def start(self, kind: Kind | None) -> None:
        self._leave_exercise()
        rules = self.preferences.rules(self.games.currentData())
        with QSignalBlocker(self.kinds):
            self.kinds.clear()
            self.kinds.addItem(tr("Every kind of mistake"), "")
            for each in kinds_in(rules):
                self.kinds.addItem(kind_name(each), each.value)
            self.kinds.setCurrentIndex(max(self.kinds.findData(kind and kind.value), 0))
        self._practice = Practice(self._shelf, self._agenda, rules, self._kind)
        self._next()

    def done(self, result: int) -> None:
        if self.page.lesson and self.page.lesson.is_right is None:
            self._exercise = None  # it was not skipped, and waits for next time
        self._leave_exercise()
        super().done(result)

    def _leave_exercise(self) -> None:
        """Only now is the answer final: `25` may yet become `25v3`."""
        if self._practice:
            self._practice.stop()
            if self._exercise and self.page.lesson:
                self._practice.grade(self._exercise.entry, self.page.lesson.is_right)
        self._exercise = None
        self.page.end()

    def _next(self) -> None:
        self._leave_exercise()
        if self._practice:
            self._practice.next(self._pose)
        if self._exercise is None:
            self.view.cover(True)
            self.source.clear()
            self.next.hide()
            self.page.say(tr("Thinking…"), tr("Looking for a puzzle in new deals."))

    def _pose(self, exercise: Exercise | None) -> None:
        self._exercise = exercise
        self.next.show()
        if exercise is None:
            advice = tr("None of the deals tried gave one. Try again, or choose another kind.")
            self.page.say(tr("No puzzle"), advice)
            return
        self.view.cover(False)
        self.page.start(exercise.puzzle)
        self.source.setText(_source_text(exercise, self.session.game))
        if exercise.entry.game_id:
            self.posed.emit(self.session.game)


def _source_text(exercise: Exercise, game: Game) -> str:
    entry, more = exercise.entry, exercise.more_due
    if entry.game_id:
        source = tr("From your own game: {title}.", title=wording.game_title(game))
    elif entry.is_untried:
        source = tr("A new puzzle, level {level} of {most}.", level=entry.level, most=LEVELS[-1])
    else:
        source = tr("A puzzle that you have missed before.")
    return join_sentences(source, trn("%n more is due.", "%n more are due.", more) if more else "")
