"""The live verdict and the live chance in the status bar."""

from PySide6.QtCore import QEvent, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QToolButton

from solitaire_qt.coach.review.story import percent
from solitaire_qt.coach.wording import join_sentences
from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.play.coaching.chance import LiveChance
from solitaire_qt.play.coaching.verdicts import LiveVerdict
from solitaire_qt.play.session import Change, Session
from solitaire_qt.solver import Verdict
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import icon
from solitaire_qt.ui.table.draw.card_pictures import blank_pixmap, painting
from solitaire_qt.ui.text.language import later, tr
from solitaire_qt.ui.text.screen_reader import announce

_LOOKS = {
    Verdict.WINNABLE: (later("Winnable"), "check", "good"),
    Verdict.UNWINNABLE: (later("Lost"), "cross", "bad"),
    Verdict.UNKNOWN: (later("Not known"), "question", "muted"),
    None: (later("Thinking…"), "thinking", "muted"),
}
# The worker is asked after the move's first frame, and not for each move of a burst.
_VERDICT_DELAY_MS, _CHANCE_DELAY_MS = 30, 100
_WORTH_SAYING = 15  # points of change in the chance


def verdict_name(verdict: Verdict | None) -> str:
    return tr(_LOOKS[verdict][0])


def verdict_icon(verdict: Verdict | None) -> QIcon:
    _, name, colour = _LOOKS[verdict]
    return icon(name, getattr(theme.colours(), colour))


class _StatusMark(QToolButton):
    """A pill that is hidden at first. `_timer` delays its request to the worker."""

    def __init__(self, delay_ms: int) -> None:
        super().__init__(
            autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        )
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFont(theme.font(theme.Type.STRONG))
        theme.with_role(self, "pill")
        self._size_icon()
        self._timer = QTimer(self, singleShot=True, interval=delay_ms)
        self.hide()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.LanguageChange, QEvent.Type.StyleChange):
            self._size_icon()
            self._show()
        super().changeEvent(event)

    def _size_icon(self) -> None:
        """Wider than it is drawn, which keeps it clear of the text."""
        self.setIconSize(QSize(theme.scaled(22), theme.scaled(16)))

    def _set_icon(self, picture: QIcon) -> None:
        """With its margin drawn in, since a style sheet goes by the width of the picture."""
        size = self.iconSize()
        wide = blank_pixmap(QSizeF(size), self.devicePixelRatioF())
        with painting(wide) as painter:
            picture.paint(painter, 0, 0, size.height(), size.height())
        self.setIcon(wide)

    def _show(self) -> None:
        raise NotImplementedError


class VerdictMark(_StatusMark):
    """Shows whether the position can be won. `longer` is a button to put beside it."""

    def __init__(self, session: Session, queue: RequestQueue, preferences: PreferenceStore) -> None:
        super().__init__(_VERDICT_DELAY_MS)
        self.verdict: Verdict | None = None
        self._session = session
        self.live = LiveVerdict(session, queue, self._is_switched_on, self._show)
        self._preferences = preferences
        self._was_winnable = False
        self._timer.timeout.connect(self.live.find)
        self.longer = QPushButton()
        self.longer.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.longer.clicked.connect(self.live.think_longer)
        self.longer.hide()

    def on_change(self, change: Change) -> None:
        self.live.on_change(change)
        self._timer.start()

    def refresh(self) -> None:
        self.live.tell()
        self._timer.start()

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
        is_hopeless = verdict is Verdict.UNWINNABLE and self.live.is_deal_hopeless
        if is_hopeless:
            name = tr("Unwinnable deal")  # the player has had no chance to lose it
        self._set_icon(verdict_icon(verdict))
        self.setText(tr("{verdict} (peeks)", verdict=name) if peeks else name)
        self.setToolTip(
            tr("Can this position be won?")
            if session.peeks is not None
            else tr("Nobody can win this deal, so leaving it ends no streak.")
            if is_hopeless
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


class ChanceMark(_StatusMark):
    """Shows the chance. While the next is worked out, the last stays in view with an hourglass."""

    def __init__(self, session: Session, queue: RequestQueue, preferences: PreferenceStore) -> None:
        super().__init__(_CHANCE_DELAY_MS)
        self._is_under_review = False
        self.live = LiveChance(
            session,
            queue,
            lambda: preferences.values.show_chance and not self._is_under_review,
            self._show,
        )
        self._spoken: int | None = None
        self._timer.timeout.connect(self.live.find)

    def on_change(self, *, is_new_round: bool) -> None:
        if is_new_round:
            self._clear()
        self.live.forget()
        self.refresh()

    def refresh(self) -> None:
        self._timer.start()

    def set_under_review(self, is_reviewed: bool) -> None:
        """A review gives its own chances, by the cards seen at each move. Two would disagree."""
        self._is_under_review = is_reviewed
        self.live.forget()
        self.refresh()

    def _clear(self) -> None:
        self._spoken = None
        self.setText(tr("Thinking…") if self.live.is_shown else "")

    def _show(self) -> None:
        reply = self.live.reply
        self.setVisible(self.live.is_shown)
        if not self.live.is_shown or (reply is None and self._spoken is None):
            self._clear()
        self._set_icon(icon("statistics" if reply else "thinking", theme.colours().blue))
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
