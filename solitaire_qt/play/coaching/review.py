"""Has the worker review a game: the one on the table, a past one, or just enough to rewind."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from solitaire_qt.coach.effort import USUAL_WORK, longer
from solitaire_qt.coach.puzzles.puzzle import Puzzle
from solitaire_qt.coach.review.chances import Chances
from solitaire_qt.coach.review.findings import Findings, Moment, Review, can_review
from solitaire_qt.coach.review.history import game_along, main_line
from solitaire_qt.coach.worker.queue import Channel, Priority, RequestQueue
from solitaire_qt.coach.worker.requests import AdvanceReview, GameText
from solitaire_qt.engine import Game, Position
from solitaire_qt.play.coaching.verdicts import KnownVerdicts, LiveVerdict
from solitaire_qt.play.help import Aid
from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Change, Session


def first_review(round_: Round, findings: Findings | None = None) -> Review:
    known = findings or Findings(len(round_.game.actions))
    return Review(known, shown_steps=tuple(round_.shown_steps))


class ReviewRun:
    """The review of one game, which grows round by round. `on_news` is called after each.

    For the game on the table, `known` shares verdicts with the hints and the live verdict.
    """

    def __init__(
        self,
        game: Game,
        review: Review,
        channel: Channel,
        on_news: Callable[[], object],
        *,
        automatic: bool,
        known: KnownVerdicts | None = None,
    ) -> None:
        self.game = game
        self.has_failed = False
        self._channel = channel
        self._on_news = on_news
        self._automatic = automatic
        self._known = known
        self._limit = USUAL_WORK
        self.review = self._merged(review.suited_to(game))

    @property
    def is_working(self) -> bool:
        return self._channel.is_waiting

    @property
    def is_thinking(self) -> bool:
        """Whether it is still at work, and cannot yet sum the game up."""
        return self.is_working and not self.review.can_sum_up(self.game, self._limit)

    @property
    def is_provisional(self) -> bool:
        """Whether work on the main line goes on, so that what is said of it may still change."""
        return self.is_working and not self.review.is_main_line_done(self.game, self._limit)

    @property
    def can_think_longer(self) -> bool:
        """Whether to offer more work: after a failure, or if a review by verdicts is undecided."""
        review = self.review
        is_undecided = not review.chances and (review.findings.undecided or review.lines_undecided)
        return bool(is_undecided or self.has_failed) and not self.is_thinking

    def start(self) -> None:
        self.has_failed = False
        if not self.review.is_finished and can_review(self.game):
            game, is_on_table = GameText.with_side_lines(self.game), self._known is not None
            request = AdvanceReview(game, self.review, self._automatic, self._limit, is_on_table)
            self._channel.ask(request, self._hear, self._fail)

    def think_longer(self) -> None:
        self._limit = longer(self.review.findings.work)
        self.review = self.review.reopened()
        self.start()
        self._on_news()

    def stop(self) -> None:
        self._channel.cancel()

    def _merged(self, review: Review) -> Review:
        findings = self._known.merge(self.game, review.findings) if self._known else review.findings
        return replace(review, findings=findings)

    def _hear(self, review: Review) -> None:
        self.review = self._merged(review)
        self.start()
        self._on_news()

    def _fail(self) -> None:
        self.has_failed = True
        self._on_news()


class LiveReview:
    """The review of the game on the table. It works, and counts as help, only while it is open."""

    def __init__(
        self,
        session: Session,
        verdict: LiveVerdict,
        queue: RequestQueue,
        on_news: Callable[[], object],
    ) -> None:
        self.run: ReviewRun | None = None  # while it is open, and up to date with the game
        self._session = session
        self._verdict = verdict
        self._channel = queue.channel(Priority.REVIEW)
        self._on_news = on_news
        self._earlier = Review(Findings(0))  # its moments still hold after more moves
        self._searched: tuple[Position, ...] = ()  # the undecided positions of `_earlier`

    @property
    def can_open(self) -> bool:
        return can_review(self._session.game)

    @property
    def offers_win(self) -> bool:
        """Whether the losing move was not found, so that the last known win is offered instead."""
        run = self.run
        if run is None or run.is_thinking or run.review.chances:
            return False
        return bool(run.review.findings.undecided and run.review.was_winnable)

    def open(self) -> None:
        session, known = self._session, self._verdict.known
        findings = known.findings(session.game)
        if self._undecided(findings) == self._searched:  # moves made after the loss cost no work
            findings = replace(findings, work=self._earlier.findings.work)
        shown = tuple(session.round.shown_steps)
        chances = self._earlier.chances and self._earlier.chances.outdated()
        review = replace(
            self._earlier, findings=findings, chances=chances, shown_steps=shown, is_finished=False
        )
        self.run = ReviewRun(
            session.game,
            review,
            self._channel,
            self._tell,
            automatic=session.automatic,
            known=known,
        )
        self.run.start()
        self._tell()

    def try_again(self, moment: Moment) -> Puzzle | None:
        """The position before a mistake, as a puzzle. Its answer is help with the game."""
        if puzzle := Puzzle.of(self._session.game, moment):
            self._session.note_help(Aid.MOVE)
        return puzzle

    def think_longer(self) -> None:
        if self.run:
            self.run.think_longer()

    def close(self) -> None:
        self._channel.cancel()
        self.run = None

    def on_change(self, change: Change) -> None:
        """Close the review on any change but a step through the history. `open` updates it."""
        if change is not Change.TRAVELLED:
            self.close()
        if change.is_new_round or change is Change.RETRACTED:
            self._earlier, self._searched = Review(Findings(0)), ()

    def _undecided(self, findings: Findings) -> tuple[Position, ...]:
        return tuple(map(self._session.game.position_at, findings.undecided))

    def _tell(self) -> None:
        if self.run is None:
            return
        review = self._earlier = self.run.review
        self._searched = self._undecided(review.findings)
        if review.chances or review.findings.losing_step or review.mistakes or self.offers_win:
            self._session.note_help(Aid.TURNING_POINT)
        self._verdict.tell()
        self._on_news()


class Rewound(NamedTuple):
    """What came of a rewind."""

    findings: Findings
    moves_back: int
    moves_undecided: int  # of those taken back: the game may be winnable after them too
    has_failed: bool


class Rewind:
    """Takes the game back to the last position that is proved winnable."""

    def __init__(self, session: Session, verdict: LiveVerdict, queue: RequestQueue) -> None:
        self._session = session
        self._verdict = verdict
        self._channel = queue.channel(Priority.HINT)

    def start(
        self, then: Callable[[Rewound], object], on_progress: Callable[[float], object]
    ) -> None:
        """`on_progress` is given the share of the allowed work that has been spent."""

        def check() -> None:
            findings = run.review.findings
            if run.has_failed or not findings.needs_search(USUAL_WORK):
                run.stop()
                then(self._go_back(run))
            else:
                on_progress(findings.work / USUAL_WORK)

        session = self._session
        line = game_along(session.game, main_line(session.game)[: session.round.own_cursor])
        # Only the proofs are wanted, so no time is spent on chances.
        review = Review(Findings(line.cursor), chances=Chances(is_done=True))
        known = self._verdict.known
        run = ReviewRun(
            line, review, self._channel, check, automatic=session.automatic, known=known
        )
        run.start()
        check()

    def cancel(self) -> None:
        self._channel.cancel()

    def _go_back(self, run: ReviewRun) -> Rewound:
        findings, moves_at = run.review.findings, run.game.moves_at
        goal, undecided = findings.last_winnable, findings.undecided
        if run.has_failed:
            return Rewound(findings, 0, 0, has_failed=True)
        back = 0 if goal is None else moves_at(findings.last_step) - moves_at(goal)
        self._session.note_help(Aid.TURNING_POINT if back else Aid.VERDICT)
        if goal is not None:
            self._session.go_to(goal)
        self._verdict.tell()
        unsure = moves_at(undecided[-1]) - moves_at(goal or 0) if undecided else 0
        return Rewound(findings, back, unsure, has_failed=False)
