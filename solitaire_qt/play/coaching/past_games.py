"""The archived games: reviews the latest while the player thinks, and opens any on request."""

from collections.abc import Callable
from typing import Protocol

from solitaire_qt.coach.review.findings import Review, can_review
from solitaire_qt.coach.worker.queue import Priority, RequestQueue
from solitaire_qt.engine import Game
from solitaire_qt.play.coaching.review import ReviewRun, first_review
from solitaire_qt.play.coaching.verdicts import KnownVerdicts
from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Change, Session

LATEST_GAMES = 20  # an older one is reviewed when it is opened


class Rounds(Protocol):
    def load(self, game_id: str) -> Round | None: ...


class Reviews(Protocol):
    def load(self, game_id: str) -> Review | None: ...

    def store(self, game_id: str, game: Game, review: Review) -> None: ...

    def unfinished(self, latest: int) -> list[str]: ...


class PastReviews:
    """Keeps the reviews of the archived games up to date. `session` is the game in progress."""

    def __init__(
        self, session: Session, rounds: Rounds, reviews: Reviews, queue: RequestQueue
    ) -> None:
        self._session = session
        self._rounds = rounds
        self._reviews = reviews
        self._channel = queue.channel(Priority.BACKGROUND)
        self._in_hand: tuple[str, ReviewRun] | None = None
        self._tried: set[str] = set()  # so that a full disk or a dying worker means no more work
        self._when_done: Callable[[], object] = lambda: None

    def resume(self, when_done: Callable[[], object]) -> None:
        """Review those of the latest games that lack one, each within a bound."""
        self._when_done = when_done
        self._in_hand = self._in_hand or self._take_next()
        if self._in_hand:
            self._in_hand[1].start()
            self._hear()
        else:
            when_done()

    def put_down(self) -> None:
        """Stop, and store how far the work has got."""
        self._channel.cancel()
        if self._in_hand:
            (game_id, run), self._in_hand = self._in_hand, None
            self._reviews.store(game_id, run.game, run.review)

    def on_change(self, change: Change) -> None:
        """Pause the work after a move, and mark as outdated the review of a game taken up again."""
        self._channel.cancel()
        if change is Change.RESUMED:
            self._tried.discard(game_id := self._session.round.id)
            if self._in_hand and self._in_hand[0] == game_id:
                self._in_hand = None

    def note_left(self, left: Round, known: KnownVerdicts) -> None:
        """Keep a loss that was proved at the table, so that it need not be proved again."""
        if can_review(left.game):
            findings = known.findings(left.game)
            if findings.first_lost is not None:
                self._reviews.store(left.id, left.game, first_review(left, findings))

    def open(self, game_id: str) -> tuple[Game, Review] | None:
        """A game with its review so far, to show to the player."""
        self.put_down()
        round_ = self._rounds.load(game_id)
        if round_ is None or not can_review(round_.game):
            return None
        return round_.game, self._reviews.load(game_id) or first_review(round_)

    def _take_next(self) -> tuple[str, ReviewRun] | None:
        for game_id in self._reviews.unfinished(LATEST_GAMES):
            if game_id not in self._tried and (round_ := self._rounds.load(game_id)):
                review = self._reviews.load(game_id) or first_review(round_)
                automatic = self._session.automatic
                run = ReviewRun(round_.game, review, self._channel, self._hear, automatic=automatic)
                return game_id, run
        return None

    def _hear(self) -> None:
        if self._in_hand and not self._channel.is_waiting:
            self._tried.add(self._in_hand[0])
            self.put_down()
            self.resume(self._when_done)
