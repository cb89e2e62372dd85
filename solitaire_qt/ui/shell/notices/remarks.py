"""A line on what has just happened to the player's result, where the table does not show it."""

from PySide6.QtCore import QObject, QTimer

from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.engine.rules import Scoring
from solitaire_qt.play.scores import score_of
from solitaire_qt.play.session import Change, Session, Unasked
from solitaire_qt.ui.panels.message_line import MessageLine
from solitaire_qt.ui.shell.header.standing import Standing
from solitaire_qt.ui.text.language import later, tr

_UNASKED_HELP = {
    Unasked.UNDO: later(
        "Going back in a game that was shown to be lost counts as help. This game is now marked "
        "“With help”."
    ),
    Unasked.REVIEW: later(
        "What the review shows counts as help. This game is now marked “With help”."
    ),
}


class Remarks(QObject):
    """A remark waits until the change has been shown, and gives way to any other message.

    One on help does take the place of a message that was there before the help.
    """

    def __init__(self, messages: MessageLine, session: Session, standing: Standing) -> None:
        super().__init__(messages)
        self._messages = messages
        self._session = session
        self._standing = standing
        self._of_help = self._of_change = self._stale = ""
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._say)

    def on_help(self, unasked: Unasked | None) -> None:
        if unasked:
            self._of_help, self._stale = tr(_UNASKED_HELP[unasked]), self._messages.text()
            self._timer.start()

    def on_change(self, change: Change) -> None:
        if change.is_new_round:
            self._of_help = ""
        self._of_change = self._remark_on(change)
        if self._of_change:
            self._timer.start()

    def _remark_on(self, change: Change) -> str:
        round_, game = self._session.round, self._session.game
        if change is Change.DEALT and self._standing.is_replay:
            return tr("You have won this deal before. Win or lose, your streaks stay as they are.")
        if change is Change.DEALT and round_.had_help and round_.counts:
            return tr("You have had help with this deal before, so it is marked “With help”.")
        if change is Change.TRAVELLED and not game.cursor:
            if round_.has_won:
                return tr("This game is already won, so its result and its time stay as they are.")
            return tr("Back at the start. Redo brings your moves back.")
        if change is Change.MOVED and (cost := self._cost_of_redeal()):
            return tr("A redeal costs up to 100 points. This one cost {points}.", points=cost)
        return ""

    def _cost_of_redeal(self) -> int:
        game = self._session.game
        is_scored = game.rules.scoring is Scoring.STANDARD and self._standing.score is not None
        if not (is_scored and game.actions[game.cursor - 1].moves == (STOCK_MOVE,)):
            return 0
        return (score_of(game, game.cursor - 1) or 0) - (score_of(game) or 0)

    def _say(self) -> None:
        text, self._of_help, self._of_change = self._of_help or self._of_change, "", ""
        stale, self._stale = self._stale, ""
        if text and self._messages.text() in ("", stale):
            self._messages.say(text)
