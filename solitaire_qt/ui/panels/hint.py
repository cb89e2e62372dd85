"""Shows a hint on the table and in the message line, and tells what a rewind did."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from solitaire_qt.coach.hints.hint import HintReply, PassedOver, Remark, reply_text
from solitaire_qt.coach.review.findings import can_review
from solitaire_qt.coach.wording import Voice, join_sentences, move_text
from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.engine import Position
from solitaire_qt.play.coaching.hints import Hints
from solitaire_qt.play.coaching.review import Rewind, Rewound
from solitaire_qt.play.coaching.verdicts import LiveVerdict
from solitaire_qt.play.session import Session
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.panels.message_line import MessageLine
from solitaire_qt.ui.table.banner import Buttons
from solitaire_qt.ui.table.draw.marks import Marks
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr, trn

_PATIENCE_MS = 150  # most hints come sooner, and "Thinking…" would only flash
_HINTS_WITH_KEY = 3  # after so many, the player knows what Enter does


class HintPanel(QObject):
    changed = Signal(bool)  # whether a hint is showing or on its way
    review_wanted = Signal()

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
        self.hints = Hints(session, verdict, queue, self._show)
        self._rewind = Rewind(session, verdict, queue)
        self.after_hopeless: Callable[[], Buttons] = dict  # what to offer in place of a rewind
        self._session = session
        self._verdict = verdict
        self._marks = marks
        self._messages = messages
        self._preferences = preferences
        self._afterword = ""
        self._remarked_in: Position | None = None  # the start of the last game with `Remark.FAIR`
        self._passed_over: tuple[Position, PassedOver | None] | None = None  # by the last hint
        self._hints_shown = 0
        self._waiting = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._waiting.timeout.connect(lambda: messages.show_progress(tr("Thinking…")))

    def request(self) -> None:
        self._afterword = ""
        peeks = self._session.peeks
        self.hints.request(peeks=self._preferences.values.hints_peek if peeks is None else peeks)

    def request_win(self) -> None:
        """Show the first move of the win that a review has found."""
        self.hints.dismiss()
        self._afterword = tr("Show Me plays the whole win.")
        self.hints.request(peeks=True)

    def rewind(self) -> None:
        self.hints.dismiss()
        if can_review(self._session.game):
            self._rewind.start(self._tell_of_rewind, self._show_rewinding)
        else:
            self._messages.say(tr("This game is too long to review."))

    def dismiss(self) -> None:
        self.hints.dismiss()
        self._rewind.cancel()

    @property
    def _voice(self) -> Voice:
        return wording.table_voice(self._preferences.values.russian_indices)

    def _show(self) -> None:
        reply, hint = self.hints.reply, self.hints.hint
        self._marks.set(hint=hint.moves[0] if hint else None)
        if self.hints.is_waiting:
            self._waiting.start()
        else:
            self._waiting.stop()
        if reply is None:
            self._messages.clear_message()
        else:
            text = reply_text(self._session.position, self._without_repeat(reply), self._voice)
            if hint:
                self._hints_shown += 1
                key = tr("Enter plays the hint.") if self._hints_shown <= _HINTS_WITH_KEY else ""
                text = join_sentences(text, key, self._afterword)
            self._messages.say(text, self._ways_out() if reply.is_hopeless else None)
        self.changed.emit(self.hints.is_waiting or hint is not None)

    def _without_repeat(self, reply: HintReply) -> HintReply:
        """Leave out what has been said: what fair hints rest on, and the last hint's objection."""
        start, position = self._session.game.start, self._session.position
        last, self._passed_over = self._passed_over, (position, reply.passed_over)
        if last and last[0] != position and last[1] == reply.passed_over:
            reply = replace(reply, passed_over=None)
        if start == self._remarked_in:
            remarks = tuple(each for each in reply.remarks if each is not Remark.FAIR)
            return replace(reply, remarks=remarks)
        if Remark.FAIR in reply.remarks:
            self._remarked_in = start
        return reply

    def _ways_out(self) -> Buttons:
        if self._verdict.is_deal_hopeless:
            return self.after_hopeless()
        return {tr("Rewind the Game"): self.rewind} if self._session.can_go_back else {}

    def _show_rewinding(self, share: float) -> None:
        figure = f"{share * 100:.0f}\N{NO-BREAK SPACE}%" if share else ""
        text = join_sentences(tr("Looking for the last winnable position…"), figure)
        self._messages.show_progress(text)

    def _tell_of_rewind(self, rewound: Rewound) -> None:
        if rewound.has_failed:
            self._messages.say(wording.failure_note())
            return
        text = join_sentences(wording.peek_note(self._session.game.rules), self._rewound(rewound))
        buttons = self.after_hopeless() if rewound.findings.first_lost == 0 else {}
        if rewound.moves_back and not self._session.game.rules.is_open:
            buttons = {tr("See the Review"): self.review_wanted.emit}
        elif rewound.moves_back and not rewound.moves_undecided:
            buttons = {tr("Why?"): self.review_wanted.emit}
        self._messages.say(text, buttons)

    def _rewound(self, rewound: Rewound) -> str:
        findings, back, undecided, _ = rewound
        if findings.first_lost == 0:
            return tr("This game could not be won from the start.")
        if findings.last_winnable is None:
            return tr("The solver could not prove any position of this game winnable.")
        if not back:
            return tr("You can still win from here.")
        went_back = trn(
            "Went back %n move: you can win from here.",
            "Went back %n moves: you can win from here.",
            back,
        )
        if undecided:
            later = trn(
                "%n later move is undecided, and may be winnable too.",
                "%n later moves are undecided, and may be winnable too.",
                undecided,
            )
            return join_sentences(went_back, later)
        game = self._session.game
        if not game.rules.is_open:
            hindsight = tr("That is hindsight: it does not make your next move a mistake.")
            return join_sentences(went_back, hindsight)
        move = move_text(game.position, game.actions[game.cursor].moves, self._voice)
        return join_sentences(went_back, tr("Your next move lost the game:"), move)
