"""Sets a puzzle, says how each try turns out, and steps through the better line."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout

from solitaire_qt.coach.hints.hint import Remark, hint_text
from solitaire_qt.coach.puzzles.puzzle import Puzzle
from solitaire_qt.coach.review.reasons.facts import facts_text
from solitaire_qt.coach.wording import join_sentences
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.play.coaching.attempt import PuzzleAttempt, Stage
from solitaire_qt.play.session import Change
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.panels.analysis.board import Board, Controller
from solitaire_qt.ui.panels.coach_text import CoachText
from solitaire_qt.ui.panels.seen_cards import SeenCardsPanel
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
    Stage.FAILED: (later("Not known"), Remark.FAILED.text),
    Stage.LINE: (later("The better line"), ""),
    Stage.PLAYING_ON: (later("Playing on"), later("Nothing that you play here is counted.")),
}
_ROOMY = 36  # lines in the height of a window
_MISSED = Stage.WRONG, Stage.UNLUCKY, Stage.UNDECIDED, Stage.FAILED


class PuzzlePage(Controller):
    finished = Signal(bool)  # whether nothing is left to do in the attempt

    has_coach = False

    def __init__(self, window: Board) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("A Second Try"))
        self.attempt: PuzzleAttempt | None = None
        self._window = window
        self._queue = window.queue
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
            button.clicked.connect(lambda _=False, step=step: self.step(step))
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
        self.again.clicked.connect(lambda: self.attempt and self.attempt.ask())
        self.line.clicked.connect(lambda: self.attempt and self.attempt.show_line())

    def add_button(self, text: str) -> QPushButton:
        button = theme.side_button(text)
        self._column.insertWidget(self._column.count() - 2, button)
        return button

    def start(self, puzzle: Puzzle, *, shows_line: bool = False) -> None:
        self.finish()
        self.attempt = PuzzleAttempt(puzzle, self._window.session, self._queue, self._refresh)
        if shows_line:
            self.attempt.show_line()
        else:
            self.attempt.ask()
        self._window.view.setFocus()

    def finish(self) -> None:
        if self.attempt:
            self.attempt.stop()
            self.attempt = None
        self._window.view.marks.set(named=frozenset(), hint=None)

    def say(self, verdict: str, words: str) -> None:
        """With no attempt, nothing else shows."""
        self.verdict.setText(verdict)
        self.words.setText(words)
        announce(self.words, f"{verdict} {words}")
        stage = self.attempt and self.attempt.stage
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

    def on_change(self, change: Change) -> None:
        if self.attempt:
            self.attempt.on_change(change)

    def step(self, steps: int) -> None:
        if self.attempt:
            self.attempt.go(steps)

    def _refresh(self) -> None:
        if not (attempt := self.attempt):
            return
        voice, hint, mistake = self._window.voice, attempt.next_hint, attempt.mistake
        verdict, words = (text and tr(text) for text in _WORDS[attempt.stage])
        if mistake:
            words = join_sentences(words, facts_text(mistake.reason, voice))
        elif attempt.stage is Stage.LINE:
            words = self._line_text(attempt)
        named = mistake.named if mistake else frozenset()
        self._window.view.marks.set(hint=hint.moves[0] if hint else None, named=named)
        self.back.setEnabled(attempt.step > 0)
        self.forward.setEnabled(hint is not None)
        self.say(verdict, words)

    def _line_text(self, attempt: PuzzleAttempt) -> str:
        voice, (hints, goal, is_up) = self._window.voice, attempt.line
        if hint := attempt.next_hint:
            place = tr("{number} of {total}:", number=attempt.step + 1, total=len(hints))
            return f"{place} {hint_text(self._window.session.position, hint, voice)}"
        reached = tr("{card} is up.") if is_up else tr("{card} has been built on.")
        return join_sentences(
            "" if goal is None else reached.format(card=voice.name(goal)),
            tr("The game can be won from here. Play on if you like."),
        )
