"""The live chance in the status bar."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QToolButton

from solitaire_qt.coach.review.story import percent
from solitaire_qt.coach.wording import join_sentences
from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.play.coaching.chance import LiveChance
from solitaire_qt.play.session import Session
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import icon
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.screen_reader import announce

_DELAY_MS = 100  # moves that come in a burst are not judged one by one
_WORTH_SAYING = 15  # points of change


class ChanceMark(QToolButton):
    """While the next chance is worked out, the last stays in view with an hourglass."""

    def __init__(self, session: Session, queue: RequestQueue, preferences: PreferenceStore) -> None:
        super().__init__(
            autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        )
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFont(theme.font(theme.Type.STRONG))
        theme.with_role(self, "pill")
        self.live = LiveChance(session, queue, lambda: preferences.values.show_chance, self._show)
        self._spoken: int | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.live.find)
        self.hide()

    def on_change(self, *, is_new_round: bool) -> None:
        if is_new_round:
            self._clear()
        self.live.forget()
        self.refresh()

    def refresh(self) -> None:
        self._timer.start()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.LanguageChange, QEvent.Type.StyleChange):
            self._show()
        super().changeEvent(event)

    def _clear(self) -> None:
        self._spoken = None
        self.setText(tr("Thinking…") if self.live.is_shown else "")

    def _show(self) -> None:
        reply = self.live.reply
        self.setVisible(self.live.is_shown)
        if not self.live.is_shown or (reply is None and self._spoken is None):
            self._clear()
        self.setIcon(icon("statistics" if reply else "thinking", theme.colours().blue))
        if reply is None or not self.live.is_shown:
            return
        chance = percent(reply.chance)
        self.setText(
            tr("Chances: roughly {chance} %", chance=chance)
            if reply.is_rough
            else tr("Chances: about {chance} %", chance=chance)
        )
        meaning = tr("How often good play wins from here, on the cards seen. It counts as help.")
        caveat = tr("This is a rough estimate, since the solver is not compiled.")
        self.setToolTip(join_sentences(meaning, caveat if reply.is_rough else ""))
        if self._spoken is None or abs(chance - self._spoken) >= _WORTH_SAYING:
            self._spoken = chance
            announce(self, self.text())
