"""Hint and Show Me at the table: asks the worker for a move, and plays it when told to."""

from collections.abc import Callable
from dataclasses import replace

from solitaire_qt.coach.hints.hint import Hint, HintReply, Remark
from solitaire_qt.coach.worker.queue import Priority, RequestQueue
from solitaire_qt.coach.worker.requests import FindHint, GameText
from solitaire_qt.engine import Position
from solitaire_qt.play.coaching.verdicts import LiveVerdict
from solitaire_qt.play.help import Aid
from solitaire_qt.play.session import Change, Session
from solitaire_qt.solver import Verdict


class Hints:
    """The hint that is showing or on its way. `on_news` is called whenever that changes."""

    def __init__(
        self,
        session: Session,
        verdict: LiveVerdict,
        queue: RequestQueue,
        on_news: Callable[[], object],
    ) -> None:
        self.reply: HintReply | None = None
        self._session = session
        self._verdict = verdict
        self._channel = queue.channel(Priority.HINT)
        self._on_news = on_news
        self._plays_on_arrival = False
        self._asked: tuple[Position, bool] | None = None
        self._rank = 0

    @property
    def hint(self) -> Hint | None:
        return self.reply.hint if self.reply else None

    @property
    def is_waiting(self) -> bool:
        return self._channel.is_waiting

    def request(self, *, peeks: bool) -> None:
        """Ask for a hint. While one is showing, ask for the next best move."""
        if self.is_waiting:
            return
        asked, self._asked = self._asked, (self._session.position, peeks)
        self._rank = self._rank + 1 if self.hint and asked == self._asked else 0
        session, known = self._session, self._verdict.known
        known.spread(session.game)
        self.reply, self._plays_on_arrival = None, False
        verdict, win = self._verdict.verdict, known.win(session.position)
        request = FindHint(
            GameText.of(session.as_seen()), peeks, session.automatic, verdict, win, self._rank
        )
        self._channel.ask(request, self._give, self._fail)
        self._on_news()

    def play(self) -> None:
        """Play the hint. A player who is quicker than the solver need not press again."""
        if self.hint:
            self._session.play(self.hint.moves)
        else:
            self._plays_on_arrival = self.is_waiting

    def dismiss(self) -> None:
        if self.reply or self.is_waiting:
            self.reply = None
            self._channel.cancel()
            self._on_news()

    def _give(self, reply: HintReply) -> None:
        self.reply = reply
        if reply.verdict:
            self._verdict.learn(reply.verdict, reply.win)
        if reply.hint or reply.verdict is Verdict.UNWINNABLE:
            self._session.note_help(Aid.MOVE)
        self._on_news()
        if self._plays_on_arrival:
            self.play()

    def _fail(self) -> None:
        self._give(HintReply(None, (Remark.FAILED,)))


class ShowMe:
    """Plays a win one hint at a time. Whoever shows it calls `step` after each pause."""

    def __init__(
        self,
        session: Session,
        verdict: LiveVerdict,
        queue: RequestQueue,
        on_news: Callable[[], object],
    ) -> None:
        self.is_running = self._has_warned = False
        self._session = session
        self._hints = Hints(session, verdict, queue, self._hear)
        self._on_news = on_news

    @property
    def reply(self) -> HintReply | None:
        """The move that comes next or, once it has stopped for want of a win, why."""
        if (reply := self._hints.reply) is None:
            return None
        # Its moves are the fair player's, except where a remark says otherwise.
        remarks = tuple(remark for remark in reply.remarks if remark is not Remark.PEEKS)
        return replace(reply, remarks=remarks, long_win=0 if self._has_warned else reply.long_win)

    @property
    def is_warning(self) -> bool:
        """Whether the reply tells of a win that the player may find too long to watch."""
        return bool(self.reply and self.reply.long_win)

    def start(self) -> None:
        self.is_running, self._has_warned = True, False
        self._hints.request(peeks=True)

    def step(self) -> None:
        if self.is_running and (hint := self._hints.hint):
            self._session.play(hint.moves, Change.SHOWN)
            if self.is_running:
                self._has_warned = self._has_warned or self.is_warning
                self._hints.request(peeks=True)

    def stop(self) -> None:
        if self.is_running:
            self.is_running = False
            self._hints.dismiss()

    def on_change(self, change: Change) -> None:
        if change is not Change.SHOWN or self._session.position.is_won:
            self.stop()

    def _hear(self) -> None:
        if self.reply and self.reply.verdict is not Verdict.WINNABLE:
            self.is_running = False
        self._on_news()
