"""The window of puzzles."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from solitaire_qt.coach.puzzles.puzzle import LEVELS, kinds_in
from solitaire_qt.coach.review.reasons.facts import Kind
from solitaire_qt.coach.wording import join_sentences
from solitaire_qt.engine import Game, Rules
from solitaire_qt.engine.games import GAMES
from solitaire_qt.play.coaching.practice import Exercise, Practice
from solitaire_qt.play.session import Change
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space
from solitaire_qt.ui.panels.analysis.board import Board, Controller
from solitaire_qt.ui.panels.puzzle.page import PuzzlePage
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr, trn
from solitaire_qt.ui.text.mistake_wording import kind_name


class PracticePage(Controller):
    has_coach = False

    def __init__(
        self,
        board: Board,
        game: str,
        practice_of: Callable[[Rules, Kind | None], Practice],
    ) -> None:
        super().__init__(board)
        self.setWindowTitle(tr("Practice"))
        self._practice_of = practice_of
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
        self.page = PuzzlePage(board)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(choices)
        whole.addWidget(self.page, 1)
        self.next = self.page.add_button(tr("&Next Puzzle"))
        self.page.finished.connect(lambda is_finished: theme.primary(self.next, is_finished))
        self.next.clicked.connect(self._next)

    @property
    def _kind(self) -> Kind | None:
        return Kind(value) if (value := self.kinds.currentData()) else None

    def start(self, kind: Kind | None) -> None:
        self._leave_exercise()
        rules = self.board.preferences.rules(self.games.currentData())
        with QSignalBlocker(self.kinds):
            self.kinds.clear()
            self.kinds.addItem(tr("Every kind of mistake"), "")
            for each in kinds_in(rules):
                self.kinds.addItem(kind_name(each), each.value)
            self.kinds.setCurrentIndex(max(self.kinds.findData(kind and kind.value), 0))
        self._practice = self._practice_of(rules, self._kind)
        self._next()

    def on_change(self, change: Change) -> None:
        self.page.on_change(change)

    def step(self, steps: int) -> None:
        self.page.step(steps)

    def finish(self) -> None:
        if self.page.attempt and self.page.attempt.is_right is None:
            self._exercise = None  # it was not skipped, and waits for next time
        self._leave_exercise()

    def _leave_exercise(self) -> None:
        """Only now is the answer final: `25` may yet become `25v3`."""
        if self._practice:
            self._practice.stop()
            if self._exercise and self.page.attempt:
                self._practice.grade(self._exercise.entry, self.page.attempt.is_right)
        self._exercise = None
        self.page.finish()

    def _next(self) -> None:
        self._leave_exercise()
        if self._practice:
            self._practice.next(self._pose)
        if self._exercise is None:
            self.board.view.cover(True)
            self.source.clear()
            self.next.hide()
            self.page.say(tr("Thinking…"), tr("Looking for a puzzle in new deals."))

    def _pose(self, exercise: Exercise | None) -> None:
        self._exercise = exercise
        self.next.show()
        if exercise is None:
            advice = tr("None of the deals tried gave one. Try again, or choose another kind.")
            has_failed = self._practice and self._practice.has_failed
            self.page.say(tr("No puzzle"), wording.failure_note() if has_failed else advice)
            return
        self.board.view.cover(False)
        self.page.start(exercise.puzzle)
        self.source.setText(_source_text(exercise, self.board.session.game))


def _source_text(exercise: Exercise, game: Game) -> str:
    entry, more = exercise.entry, exercise.more_due
    if entry.game_id:
        source = tr("From your own game: {title}.", title=wording.game_title(game))
    elif entry.is_untried:
        source = tr("A new puzzle, level {level} of {most}.", level=entry.level, most=LEVELS[-1])
    else:
        source = tr("A puzzle that you have missed before.")
    return join_sentences(source, trn("%n more is due.", "%n more are due.", more) if more else "")
