"""Shows the guided game's next move and its lessons, the latest first."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QVBoxLayout, QWidget

from solitaire_qt.coach.guide.course import Lesson, Plan
from solitaire_qt.coach.wording import join_sentences
from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.play.coaching.guide import Guide
from solitaire_qt.play.session import Change, Session
from solitaire_qt.solver import Verdict
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.panels.coach_text import CoachText
from solitaire_qt.ui.panels.guide.sentences import explanation, instruction, lesson_words
from solitaire_qt.ui.table.draw.marks import Marks
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.screen_reader import announce

_TALL = 44  # lines of a window that has room for a page in the coach's type


class GuidePanel(QWidget):
    toggled = Signal()  # the guide has begun or ended
    left = Signal()  # by the player, who plays on

    def __init__(
        self, session: Session, queue: RequestQueue, marks: Marks, preferences: PreferenceStore
    ) -> None:
        super().__init__()
        self.guide = Guide(session, queue, self.refresh)
        self._session = session
        self._marks = marks
        self._preferences = preferences
        self._pages_shown = 0
        self.instruction = CoachText()
        self._how = theme.label(is_muted=True)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self.leave_button = QPushButton(self)  # for the coach's bar
        self.leave_button.hide()
        self.leave_button.clicked.connect(self.leave)
        self.toggled.connect(lambda: self.leave_button.setVisible(self.is_running))
        for widget in (self._scroll, self.leave_button):  # a click leaves the table its keys
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        task = theme.tile()
        lines = QVBoxLayout(task)
        lines.addWidget(self.instruction)
        lines.addWidget(self._how)
        column = QVBoxLayout(theme.surface(self))
        column.setContentsMargins(Space.APART, Space.NEAR, Space.APART, Space.TIGHT)
        column.addWidget(task)
        column.addWidget(self._scroll, 1)
        self.retranslate()

    @property
    def is_running(self) -> bool:
        return self.guide.course is not None

    def sizeHint(self) -> QSize:
        return QSize(theme.panel_width(self), 200)

    def begin(self, plan: Plan) -> None:
        self._pages_shown = 0
        self.guide.begin(plan)
        self.toggled.emit()
        self.retranslate()  # now that it knows its window

    def end(self) -> None:
        if self.is_running:
            self.guide.end()
            self._marks.set(hint=None)
            self.toggled.emit()

    def leave(self) -> None:
        self.end()
        self.left.emit()

    def on_change(self, change: Change) -> None:
        if change.is_new_round or self._session.position.is_won:
            self.end()
        self.guide.follow()

    def retranslate(self) -> None:
        self.setWindowTitle(tr("Guided game"))
        self.leave_button.setText(tr("Play On Alone"))
        self._pages_shown = 0
        self.refresh()

    def refresh(self) -> None:
        if (course := self.guide.course) is None:
            return
        step = self.guide.next_step
        self._marks.set(hint=step.move if step else None)
        self._how.setText(explanation(step) if step else "")
        self.instruction.setText(instruction(step, self._name) if step else self._obstacle_text())
        news = [lesson for page in course.pages[self._pages_shown :] for lesson in page]
        if news:
            self._show_pages(course.pages)
        texts = (lesson_words(lesson, self._name)[1] for lesson in news)
        announce(self, join_sentences(*texts, self.instruction.text()))

    @property
    def _name(self) -> wording.CardNamer:
        return wording.short_names(self._preferences.values.russian_indices)

    def _obstacle_text(self) -> str:
        if self.guide.has_failed:
            return wording.failure_note()
        if self.guide.obstacle is None:
            return tr("Thinking…")
        if self.guide.obstacle is Verdict.UNWINNABLE:
            return tr("That move is allowed, but the game cannot be won after it. Press Undo.")
        return tr("That move is allowed, but no win is in sight after it. Press Undo.")

    def _show_pages(self, pages: list[list[Lesson]]) -> None:
        self._pages_shown = len(pages)
        sheet = theme.surface(QWidget())
        column = QVBoxLayout(sheet)
        column.setContentsMargins(0, 0, Space.TIGHT, 0)
        column.setSpacing(Space.TIGHT)
        for page in reversed(pages):
            for lesson in page:
                self._add_lesson(column, lesson, is_new=page is pages[-1])
        column.addStretch()
        self._scroll.setWidget(sheet)

    def _add_lesson(self, column: QVBoxLayout, lesson: Lesson, *, is_new: bool) -> None:
        heading, text = lesson_words(lesson, self._name)
        column.addSpacing(Space.NEAR + Space.TIGHT)
        column.addWidget(
            theme.label(heading, Type.HEADING if is_new else Type.STRONG, is_muted=not is_new)
        )
        if is_new:
            words = CoachText()
            if self.window().height() < self.fontMetrics().height() * _TALL:
                words.setFont(theme.font(Type.BODY))
            words.four_colours = self._preferences.values.four_colours
            words.setText(text)
            column.addWidget(words)
        else:
            column.addWidget(theme.label(theme.unbroken(text), is_muted=True))
