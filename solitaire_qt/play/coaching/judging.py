"""Has the worker judge every move of the position on the board."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from solitaire_qt.coach.analysis.judgements import Analysis, Judgement
from solitaire_qt.coach.effort import USUAL_WORK, longer
from solitaire_qt.coach.worker.queue import Priority, RequestQueue
from solitaire_qt.coach.worker.requests import AdvanceAnalysis, GameText
from solitaire_qt.engine import IllegalMoveError, Move, Position, legal_moves, play
from solitaire_qt.engine.assist.intent import gist, is_pointless
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.steps import trace
from solitaire_qt.play.session import Session


class LiveAnalysis:
    """The judgements of the position's moves so far. `on_news` is called when they change."""

    def __init__(
        self, session: Session, queue: RequestQueue, on_news: Callable[[], object]
    ) -> None:
        self.has_failed = False
        self._session = session
        self._channel = queue.channel(Priority.ANALYSIS)
        self._on_news = on_news
        self._analysis = Analysis()
        self._request: AdvanceAnalysis | None = None
        # So that a position shows the same figures, and at once, when the player comes back to it.
        self._finished: dict[tuple[GameText, bool], tuple[Analysis, int]] = {}
        self._work = USUAL_WORK
        self._wins: dict[Position, tuple[Move, ...]] = {}  # after the moves that were last judged

    @property
    def is_thinking(self) -> bool:
        return self._channel.is_waiting

    @property
    def can_think_longer(self) -> bool:
        return not self.is_thinking and (self._analysis.can_improve or self.has_failed)

    @property
    def judgements(self) -> list[Judgement]:
        """Best first, with one free cell or empty column standing for all."""
        position = self._session.position
        return [each for each in self._analysis.judgements if not is_pointless(position, each.move)]

    @property
    def for_every_place(self) -> list[Judgement]:
        """Best first, with a judgement for each of the free cells and empty columns."""
        position = self._session.position
        moves = [(gist(position, move), move) for move in legal_moves(position)]
        return [
            each._replace(move=move)
            for each in self.judgements
            for alike, move in moves
            if alike == gist(position, each.move)
        ]

    def start(self) -> None:
        """Turn to the position that is now on the board."""
        self.stop()
        session = self._session
        if not (session.position.is_won or session.game.cards_to_name):
            game, peeks = GameText.of(session.as_seen()), bool(session.peeks)
            self._request = AdvanceAnalysis(game, peeks, self._win_in_hand(), USUAL_WORK)
            self._analysis, self._work = self._finished.get((game, peeks), (Analysis(), USUAL_WORK))
            self._note_wins()
            if not self._analysis.is_finished:
                self._ask()
        self._on_news()

    def think_longer(self) -> None:
        self._work = self._work if self.has_failed else longer(self._work)
        self._ask()
        self._on_news()

    def stop(self) -> None:
        self._channel.cancel()
        self._analysis, self._request, self.has_failed = Analysis(), None, False

    def _note_wins(self) -> None:
        position, judgements = self._session.position, self._analysis.judgements
        self._wins = {play(position, each.move): each.rest for each in judgements if each.rest}

    def _win_in_hand(self) -> tuple[Move, ...]:
        """What is left of the win that was found for the move just made, if it still holds."""
        game = self._session.game
        if not game.cursor:
            return ()
        after = game.actions[game.cursor - 1].first_step.after
        # Automatic moves have sent some of its cards up early.
        steps = trace(after, self._wins.get(after, ()))
        rest = [each.move for each in steps if each.is_turn or not game.position.is_up(each.card)]
        with suppress(IllegalMoveError):
            if play_all(game.position, rest).is_won:
                return tuple(rest)
        return ()

    def _ask(self) -> None:
        if request := self._request:
            self.has_failed = False
            self._channel.ask(replace(request, work=self._work), self._hear, self._fail)

    def _hear(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._note_wins()
        if not analysis.is_finished:
            self._ask()
        elif self._request:
            self._finished[self._request.game, self._request.peeks] = analysis, self._work
        self._on_news()

    def _fail(self) -> None:
        self.has_failed = True
        self._on_news()
