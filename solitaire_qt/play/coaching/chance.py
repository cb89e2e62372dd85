"""The live chance of the game on the table, where cards are hidden."""

from collections.abc import Callable

from solitaire_qt.coach.worker.queue import Priority, RequestQueue
from solitaire_qt.coach.worker.requests import ChanceReply, FindChance, GameText
from solitaire_qt.play.help import Aid
from solitaire_qt.play.session import Session


class LiveChance:
    """Asks the worker for the chance of the table's position, if the player has it switched on.

    Showing it counts as help. `on_news` is called whenever it may have changed.
    """

    def __init__(
        self,
        session: Session,
        queue: RequestQueue,
        is_switched_on: Callable[[], bool],
        on_news: Callable[[], object],
    ) -> None:
        self.reply: ChanceReply | None = None  # for the present position, once it is known
        self._session = session
        self._channel = queue.channel(Priority.VERDICT)
        self._is_switched_on = is_switched_on
        self._on_news = on_news

    @property
    def is_shown(self) -> bool:
        session = self._session
        has_chance = not (session.game.rules.is_open or session.position.is_won)
        return self._is_switched_on() and session.allows_help and has_chance

    def forget(self) -> None:
        self._channel.cancel()
        self.reply = None
        self._on_news()

    def find(self) -> None:
        if self.is_shown and self.reply is None and not self._session.game.cards_to_name:
            self._channel.ask(FindChance(GameText.of(self._session.as_seen())), self._hear)
        self._on_news()

    def _hear(self, reply: ChanceReply) -> None:
        if self.is_shown:
            self.reply = reply
            self._session.note_help(Aid.CHANCE)
        self._on_news()
