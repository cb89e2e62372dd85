"""Sets a puzzle, says how each try turns out, and steps through the better line."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from solitaire_qt.coach.client.agenda import Agenda
from solitaire_qt.coach.practice.puzzle import Puzzle
from solitaire_qt.coach.wording import facts_text, hint_text, join_sentences
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.play.session import Change
from solitaire_qt.play.study.lesson import Lesson, Stage
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.panels.coach_text import CoachText
from solitaire_qt.ui.panels.seen_cards import SeenCardsPanel
from solitaire_qt.ui.panels.study.window import StudyWindow
from solitaire_qt.ui.text.language import later, tr
from solitaire_qt.ui.text.screen_reader import announce

_WORDS = {
    Stage.ASKING: (later("Your move"), later("Find a move that keeps the win.")),
    Stage.IDLING: (later("Go on"), later("That keeps the win, but decides nothing yet.")),
    Stage.CHECKING: (later("Thinking…"), ""),
    Stage.RIGHT: (later("Right!"), later("That keeps the win. Play on if you like.")),
    Stage.WRONG: (later("That loses"), ""),
    Stage.UNLUCKY: (
        later("Bad luck"),
        later("That was sound on the cards seen, but it loses this deal."),
    ),
    Stage.UNDECIDED: (
        later("Not known"),
        later("The solver found no win after that move, and no proof of a loss. Try another."),
    ),
    Stage.LINE: (later("The better line"), ""),
    Stage.PLAYING_ON: (later("Playing on"), later("Nothing that you play here is counted.")),
}
_ROOMY = 36  # lines in the height of a window
_MISSED = Stage.WRONG, Stage.UNLUCKY, Stage.UNDECIDED


class LessonPage(QWidget):
    finished = Signal(bool)  # whether nothing is left to do in the lesson

    def __init__(self, window: StudyWindow, agenda: Agenda) -> None:
        super().__init__()
        self.lesson: Lesson | None = None
        self._window = window
        self._agenda = agenda
        self.verdict, self.words = theme.label("", Type.TITLE), CoachText()
        self.words.four_colours = window.preferences.values.four_colours
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._seen = SeenCardsPanel(window.session, window.preferences, indent=0)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(*[Space.APART] * 4)
        self._column.setSpacing(Space.NEAR)
        self.back, self.forward = theme.side_button(), theme.primary(theme.side_button())
        steps = QHBoxLayout()
        for button, text, step in (self.back, tr("&Back"), -1), (self.forward, tr("&Forward"), 1):
            button.setText(text)
            button.clicked.connect(lambda _=False, step=step: self._step(step))
            steps.addWidget(button)
        task = theme.tile()
        lines = QVBoxLayout(task)
        lines.addWidget(self.verdict)
        lines.addWidget(self.words, 1)
        self._column.addWidget(task)
        self._column.addLayout(steps)
        self._column.addWidget(self._seen, 100)
        self._column.addStretch(1)
        self.again = self.add_button(tr("Tr&y Again"))
        self.line = self.add_button(tr("Show the Better L&ine"))
        self.again.clicked.connect(lambda: self.lesson and self.lesson.ask())
        self.line.clicked.connect(lambda: self.lesson and self.lesson.show_line())
        window.changed.connect(self._on_change)
        window.stepped.connect(self._step)
        window.finished.connect(self.end)

    def add_button(self, text: str) -> QPushButton:
        button = theme.side_button(text)
        self._column.insertWidget(self._column.count() - 2, button)
        return button

    def start(self, puzzle: Puzzle, *, shows_line: bool = False) -> None:
        self.end()
        self.lesson = Lesson(puzzle, self._window.session, self._agenda, self._refresh)
        if shows_line:
            self.lesson.show_line()
        else:
            self.lesson.ask()
        self._window.view.setFocus()

    def end(self) -> None:
        if self.lesson:
            self.lesson.stop()
            self.lesson = None
        self._window.view.marks.set(named=frozenset(), hint=None)

    def say(self, verdict: str, words: str) -> None:
        """With no lesson, nothing else shows."""
        self.verdict.setText(verdict)
        self.words.setText(words)
        announce(self.words, f"{verdict} {words}")
        stage = self.lesson and self.lesson.stage
        for button in (self.back, self.forward):
            button.setVisible(stage is Stage.LINE)
        self.again.setVisible(stage not in (None, Stage.ASKING))
        theme.primary(self.again, stage in _MISSED)
        self.line.setVisible(stage not in (None, Stage.LINE))
        game = self._window.session.game
        is_stock_seen = not game.seen.isdisjoint(game.position.cards(STOCK))
        self._seen.setVisible(bool(stage) and (game.rules.has_waste or is_stock_seen))
        self._seen.refresh()
        self._keep_room()
        self.finished.emit(stage in (None, Stage.RIGHT, Stage.PLAYING_ON))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._keep_room()

    def _keep_room(self) -> None:
        """For a long sentence, so that the buttons stay put, unless the seen cards need it."""
        line = self.words.fontMetrics().lineSpacing()
        is_crowded = not self._seen.isHidden() and self._window.height() < line * _ROOMY
        self.words.setMinimumHeight(0 if is_crowded else line * 6)

    def _on_change(self, change: Change) -> None:
        if self.lesson:
            self.lesson.on_change(change)

    def _step(self, steps: int) -> None:
        if self.lesson:
            self.lesson.go(steps)

    def _refresh(self) -> None:
        if not (lesson := self.lesson):
            return
        voice, hint, mistake = self._window.voice, lesson.next_hint, lesson.mistake
        verdict, words = (text and tr(text) for text in _WORDS[lesson.stage])
        if mistake:
            words = join_sentences(words, facts_text(mistake.reason, voice))
        elif lesson.stage is Stage.LINE:
            words = self._line_text(lesson)
        named = mistake.named if mistake else frozenset()
        self._window.view.marks.set(hint=hint.moves[0] if hint else None, named=named)
        self.back.setEnabled(lesson.step > 0)
        self.forward.setEnabled(hint is not None)
        self.say(verdict, words)

    def _line_text(self, lesson: Lesson) -> str:
        voice, (hints, goal, is_up) = self._window.voice, lesson.line
        if hint := lesson.next_hint:
            place = tr("{number} of {total}:", number=lesson.step + 1, total=len(hints))
            return f"{place} {hint_text(self._window.session.position, hint, voice)}"
        reached = tr("{card} is up.") if is_up else tr("{card} has been built on.")
        return join_sentences(
            "" if goal is None else reached.format(card=voice.name(goal)),
            tr("The game can be won from here. Play on if you like."),
        )
