"""Show Me: points out each move of a win and plays it, until any other input stops it."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QSizePolicy, QToolBar

from solitaire_qt.coach.hints.hint import HintReply, reply_text
from solitaire_qt.coach.wording import join_sentences
from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.play.coaching.hints import ShowMe
from solitaire_qt.play.coaching.verdicts import LiveVerdict
from solitaire_qt.play.session import Session
from solitaire_qt.solver import Verdict
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import icon
from solitaire_qt.ui.panels.message_line import MessageLine
from solitaire_qt.ui.table.draw.marks import Marks
from solitaire_qt.ui.table.input_watch import InputWatch
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr

SPEEDS = {0.25: "¼×", 0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×"}


class ShowControls(QToolBar):
    """The buttons of Show Me. Their keys work only while they are showing."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.pause, self.step, self.slower = (self.addAction("") for _ in range(3))
        self.speed = theme.label(wraps=False)
        self.addWidget(self.speed)
        self.faster, self.stop = self.addAction(""), self.addAction("")
        self.pause.setShortcut(Qt.Key.Key_Space)
        self.step.setShortcut(Qt.Key.Key_Right)
        self.slower.setShortcut(Qt.Key.Key_Minus)
        self.faster.setShortcuts(QKeySequence.listFromString("+; ="))
        self.hide()

    def show_state(self, *, is_paused: bool, speed: float) -> None:
        for action, text, picture in (
            (self.pause, *((tr("Resume"), "play") if is_paused else (tr("Pause"), "pause"))),
            (self.step, tr("Next Move"), "step"),
            (self.slower, tr("Slower"), ""),
            (self.faster, tr("Faster"), ""),
            (self.stop, tr("Stop"), "close"),
        ):
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText) or "Esc"
            action.setText(text)
            action.setToolTip(f"{text} ({keys})")
            if picture:
                action.setIcon(icon(picture, theme.colours().text))
        self.setIconSize(theme.toolbar_icon_size())
        for action, sign in ((self.slower, "−"), (self.faster, "+")):
            action.setFont(theme.font(theme.Type.HEADING))
            action.setIconText(sign)
        self.speed.setFont(theme.font(theme.Type.STRONG))
        self.speed.setText(SPEEDS[speed])
        self.speed.setAlignment(Qt.AlignmentFlag.AlignCenter)
        # Of one width, so that the buttons stay under the pointer.
        self.speed.setFixedWidth(
            max(map(self.speed.fontMetrics().horizontalAdvance, SPEEDS.values()))
        )
        self.show()


STEP_MS = 1000
_WORDS_IN_A_STEP = 8  # a longer text is given more time


class ShowMePanel(QObject):
    """Points out each move, and sets the pace."""

    starting = Signal()

    def __init__(
        self,
        session: Session,
        verdict: LiveVerdict,
        queue: RequestQueue,
        marks: Marks,
        messages: MessageLine,
        preferences: PreferenceStore,
    ) -> None:
        super().__init__()
        self.show = ShowMe(session, verdict, queue, self._refresh)
        self._session = session
        self._marks = marks
        self._messages = messages
        self._preferences = preferences
        self._is_paused = False
        self._speed = 1.0
        self.controls = ShowControls()
        self.controls.pause.triggered.connect(self._toggle_pause)
        self.controls.step.triggered.connect(self._step_once)
        self.controls.slower.triggered.connect(lambda: self._change_speed(0.5))
        self.controls.faster.triggered.connect(lambda: self._change_speed(2))
        self.controls.stop.triggered.connect(self.show.stop)
        self._watch = InputWatch(self.show.stop, swallows_input=True, spared=self.controls)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.show.step)

    def start(self) -> None:
        self.starting.emit()
        self._is_paused = False
        self._watch.start()
        self._messages.show_progress(tr("Thinking…"))
        self.show.start()

    def _toggle_pause(self) -> None:
        self._is_paused = not self._is_paused
        self._keep_pace()

    def _change_speed(self, factor: float) -> None:
        self._speed = min(max(self._speed * factor, min(SPEEDS)), max(SPEEDS))
        self._keep_pace()

    def _step_once(self) -> None:
        self._is_paused = True
        self._keep_pace()
        self.show.step()

    def _keep_pace(self) -> None:
        """Count down to the next move, but only while one is pointed out."""
        self.controls.show_state(is_paused=self._is_paused, speed=self._speed)
        if self.show.reply and not self._is_paused:
            steps = max(len(self._text_of(self.show.reply).split()) / _WORDS_IN_A_STEP, 1)
            self._timer.start(round(STEP_MS * steps / self._speed))
        else:
            self._timer.stop()

    def _refresh(self) -> None:
        reply, is_running = self.show.reply, self.show.is_running
        hint = reply.hint if reply and is_running else None
        self._marks.set(hint=hint.moves[0] if hint else None)
        if is_running:
            self._is_paused = self._is_paused or self.show.is_warning
            self._keep_pace()
        else:
            self._timer.stop()
            self._watch.stop()
            self.controls.hide()
        if reply:
            self._messages.say(self._text_of(reply))
        elif not is_running:
            self._messages.clear_message()

    def _text_of(self, reply: HintReply) -> str:
        if reply.verdict is Verdict.UNKNOWN:
            return tr("The solver found no win from here, though there may be one.")
        if reply.verdict is Verdict.UNWINNABLE:
            peek = wording.peek_note(self._session.game.rules)
            return join_sentences(peek, tr("This position is lost: there is no win to show."))
        voice = wording.table_voice(self._preferences.values.russian_indices)
        text = reply_text(self._session.position, reply, voice)
        return join_sentences(text, tr("Press Space to go on.") if reply.long_win else "")
