"""The live verdict in the status bar."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QToolButton

from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.play.coaching.verdicts import LiveVerdict
from solitaire_qt.play.session import Change, Session
from solitaire_qt.solver import Verdict
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import icon
from solitaire_qt.ui.text.language import later, tr
from solitaire_qt.ui.text.screen_reader import announce

_LOOKS = {
    Verdict.WINNABLE: (later("Winnable"), "check", "good"),
    Verdict.UNWINNABLE: (later("Lost"), "cross", "bad"),
    Verdict.UNKNOWN: (later("Not known"), "question", "muted"),
    None: (later("Thinking…"), "thinking", "muted"),
}
# After the move's first frame, and not at all for moves that come in a burst.
_DELAY_MS = 30


def verdict_name(verdict: Verdict | None) -> str:
    return tr(_LOOKS[verdict][0])


def verdict_icon(verdict: Verdict | None) -> QIcon:
    _, name, colour = _LOOKS[verdict]
    return icon(name, getattr(theme.colours(), colour))


class VerdictMark(QToolButton):
    """Shows whether the position can be won. `longer` is a button to put beside it."""

    def __init__(self, session: Session, queue: RequestQueue, preferences: PreferenceStore) -> None:
        super().__init__(
            autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        )
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFont(theme.font(theme.Type.STRONG))
        theme.with_role(self, "pill")
        self.verdict: Verdict | None = None
        self._session = session
        self.live = LiveVerdict(session, queue, self._is_switched_on, self._show)
        self._preferences = preferences
        self._was_winnable = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.live.find)
        self.longer = QPushButton()
        self.longer.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.longer.clicked.connect(self.live.think_longer)
        self.longer.hide()
        self.hide()

    def on_change(self, change: Change) -> None:
        self.live.on_change(change)
        self._timer.start()

    def refresh(self) -> None:
        self.live.tell()
        self._timer.start()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.LanguageChange, QEvent.Type.StyleChange):
            self._show()
        super().changeEvent(event)

    def _is_switched_on(self) -> bool:
        values = self._preferences.values
        is_open = self._session.game.rules.is_open
        if self._session.peeks is not None:
            return is_open or self._session.peeks
        return values.verdict_in_open_games if is_open else values.verdict_in_hidden_games

    def _show(self) -> None:
        session, is_shown = self._session, self.live.is_shown
        verdict = self.verdict = self.live.verdict if is_shown else None
        self.setVisible(is_shown)
        self.longer.setText(tr("Think Longer"))
        self.longer.setVisible(verdict is Verdict.UNKNOWN)
        if not is_shown:
            return
        is_won = session.position.is_won
        peeks = not (session.game.rules.is_open or is_won)
        name = tr("Solved") if is_won else verdict_name(verdict)
        if verdict is Verdict.UNWINNABLE and not session.game.cursor:
            name = tr("Unwinnable deal")  # the player has had no chance to lose it
        self.setIcon(verdict_icon(verdict))
        self.setText(tr("{verdict} (peeks)", verdict=name) if peeks else name)
        self.setToolTip(
            tr("Can this position be won?")
            if session.peeks is not None
            else tr(
                "Can this position be won? The solver looks at the face-down cards, so this "
                "counts as help."
            )
            if peeks
            else tr("Can this position be won? Click to review the game.")
        )
        if verdict in (Verdict.WINNABLE, Verdict.UNWINNABLE):
            if self._was_winnable and verdict is Verdict.UNWINNABLE:
                announce(self, self.text())
            self._was_winnable = verdict is Verdict.WINNABLE
