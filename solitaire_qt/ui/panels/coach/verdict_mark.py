"""The live verdict in the status bar."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QToolButton

from solitaire_qt.coach.client.agenda import Topic
from solitaire_qt.coach.client.judge import Judge
from solitaire_qt.play.help import Aid
from solitaire_qt.play.session import Session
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
    """`longer` is a button to put beside it."""

    def __init__(self, session: Session, judge: Judge, preferences: PreferenceStore) -> None:
        super().__init__(
            autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        )
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFont(theme.font(theme.Type.STRONG))
        theme.with_role(self, "pill")
        self.verdict: Verdict | None = None
        self._session = session
        self._judge = judge
        self._preferences = preferences
        self._was_winnable = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._inquire)
        self.longer = QPushButton()
        self.longer.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.longer.clicked.connect(self._think_longer)
        self.longer.hide()
        self.hide()

    @property
    def _is_wanted(self) -> bool:
        values = self._preferences.values
        is_open = self._session.game.rules.is_open
        is_on = values.verdict_in_open_games if is_open else values.verdict_in_hidden_games
        return is_on and self._session.allows_help

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.LanguageChange, QEvent.Type.StyleChange):
            self.show_known()
        super().changeEvent(event)

    def refresh(self) -> None:
        self._judge.agenda.drop(Topic.VERDICT)
        self._timer.start()
        self.show_known()

    def _inquire(self) -> None:
        if self._is_wanted:
            self._judge.find_verdict()
        self.show_known()

    def _think_longer(self) -> None:
        self._judge.think_longer()
        self.show_known()

    def show_known(self) -> None:
        session = self._session
        verdict = self.verdict = self._judge.verdict() if self._is_wanted else None
        self.setVisible(self._is_wanted)
        self.longer.setText(tr("Think Longer"))
        self.longer.setVisible(verdict is Verdict.UNKNOWN)
        if not self._is_wanted:
            return
        is_won = session.position.is_won
        peeks = not (session.game.rules.is_open or is_won)
        name = tr("Solved") if is_won else verdict_name(verdict)
        self.setIcon(verdict_icon(verdict))
        self.setText(tr("{verdict} (peeks)", verdict=name) if peeks else name)
        self.setToolTip(
            tr(
                "Can this position be won? The solver looks at the face-down cards, so this "
                "counts as help."
            )
            if peeks
            else tr("Can this position be won? Click to review the game.")
        )
        if verdict in (Verdict.WINNABLE, Verdict.UNWINNABLE):
            if not is_won:
                session.note_help(Aid.VERDICT)
            if verdict is Verdict.UNWINNABLE:
                session.note_told_lost()
            if self._was_winnable and verdict is Verdict.UNWINNABLE:
                announce(self, self.text())
            self._was_winnable = verdict is Verdict.WINNABLE
