"""Asks the worker about deals: for one to play, for its grade and par, and whether it was lost."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from solitaire_qt.coach.deals.grades import DealWish, Grade
from solitaire_qt.coach.guide.course import GuidedDeal
from solitaire_qt.coach.worker import requests
from solitaire_qt.coach.worker.queue import Channel, Priority, RequestQueue
from solitaire_qt.coach.worker.requests import GameText, RulesText
from solitaire_qt.engine import Game, Position, Rules
from solitaire_qt.play.coaching.verdicts import KnownVerdicts
from solitaire_qt.play.round import Round
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import positions_in
from solitaire_qt.stats.results import Outcome, Result

_WORK_A_REPORT = positions_in(0.5)
# Under some rules hardly any deal can be won; the processor must not stay busy for ever.
WORK_LIMIT = positions_in(15)
_GRADED_PATIENCE = 4  # a search for a grade goes on so many times as long


class SearchProgress(NamedTuple):
    """How the search for a deal stands."""

    deal: int | None = None
    deals_tried: int = 0
    work: int = 0
    has_failed: bool = False

    @property
    def is_over(self) -> bool:
        return self.deal is not None or self.work >= WORK_LIMIT or self.has_failed


class DealFinder:
    """Finds deals that can be won, and keeps one ready so that New Deal is instant."""

    def __init__(self, queue: RequestQueue) -> None:
        self._wanted = queue.channel(Priority.WANTED_DEAL)
        self._next = queue.channel(Priority.NEXT_DEAL)
        self._ahead: dict[DealWish, SearchProgress] = {}

    def take(self, wish: DealWish) -> int | None:
        """The deal that is ready, if there is one."""
        is_ready = self._ahead.get(wish, SearchProgress()).deal is not None
        return self._ahead.pop(wish).deal if is_ready else None

    def prepare(self, wish: DealWish | None) -> None:
        """Look in the background; None stops looking."""
        if wish is None or (progress := self._ahead.get(wish, SearchProgress())).is_over:
            self._next.cancel()
        else:
            _search(self._next, wish, progress, lambda now: self._ahead.update({wish: now}))

    def find(self, wish: DealWish, on_news: Callable[[SearchProgress], None]) -> None:
        """Look until the search is over or `cancel` is called."""
        self._next.cancel()
        _search(self._wanted, wish, SearchProgress(), on_news)

    def find_daily(
        self,
        rules: Rules,
        day: str,
        then: Callable[[int | None], object],
        on_failure: Callable[[], object],
    ) -> None:
        self._wanted.ask(requests.FindDailyDeal(RulesText.of(rules), day), then, on_failure)

    def find_guided(
        self,
        rules: Rules,
        automatic: bool,
        then: Callable[[GuidedDeal | None], object],
        on_failure: Callable[[], object],
    ) -> None:
        self._wanted.ask(requests.FindGuidedDeal(RulesText.of(rules), automatic), then, on_failure)

    def cancel(self) -> None:
        self._wanted.cancel()


def _search(
    channel: Channel,
    wish: DealWish,
    progress: SearchProgress,
    on_news: Callable[[SearchProgress], None],
) -> None:
    def hear(found: requests.FoundDeal) -> None:
        cost = found.work // (_GRADED_PATIENCE if wish.kind.grade else 1)
        now = SearchProgress(found.deal, progress.deals_tried + found.tried, progress.work + cost)
        if not now.is_over:
            _search(channel, wish, now, on_news)
        on_news(now)

    request = requests.FindDeal(RulesText.of(wish.rules), wish.kind, _WORK_A_REPORT)
    channel.ask(request, hear, lambda: on_news(progress._replace(has_failed=True)))


class GradeAndPar:
    """The grade and the par of the game on the table, found in the background."""

    def __init__(self, queue: RequestQueue, on_news: Callable[[], object]) -> None:
        self._grading = queue.channel(Priority.GRADE_AND_PAR)
        self._solving = queue.channel(Priority.GRADE_AND_PAR)
        self._on_news = on_news
        self._grades: dict[Position, Grade] = {}
        self._pars: dict[Position, int | None] = {}

    def grade(self, game: Game) -> Grade | None:
        return self._grades.get(game.start)

    def par(self, game: Game) -> int | None:
        """The moves of the shortest win that the solver has found."""
        return self._pars.get(game.start)

    def find(self, game: Game, *, wants_grade: bool, wants_par: bool) -> None:
        def note_grade(grade: Grade) -> None:
            self._grades[game.start] = grade
            self._on_news()

        def note_par(par: int | None) -> None:
            self._pars[game.start] = par
            self._on_news()

        if wants_grade and game.deal is not None and game.start not in self._grades:
            self._grading.ask(requests.GradeDeal(RulesText.of(game.rules), game.deal), note_grade)
        else:
            self._grading.cancel()
        if wants_par and game.start not in self._pars:
            self._solving.ask(requests.FindPar(GameText.of(Game(game.start, game.deal))), note_par)
        else:
            self._solving.cancel()


class LeftResults(Protocol):
    def find(self, game_id: str) -> Result | None: ...

    def amend(self, game_id: str, outcome: Outcome) -> None: ...


class LeftDeals:
    """Checks each deal that the player has left: one that nobody could win breaks no streak.

    The ids of those that wait are stored by `keep`, so quitting only puts the check off.
    """

    def __init__(
        self,
        queue: RequestQueue,
        results: LeftResults,
        waiting: Sequence[str],
        keep: Callable[[list[str]], object],
    ) -> None:
        self._channel = queue.channel(Priority.LEFT_DEAL)
        self._results = results
        self._waiting = list(waiting)
        self._keep = keep

    def add(self, round_: Round, known: KnownVerdicts) -> None:
        known.spread(round_.game)
        if verdict := known.verdict(round_.game.start):
            self._settle(round_.id, verdict)
        else:
            self._waiting.append(round_.id)
            self._keep(self._waiting)
            self.check_next()

    def check_next(self) -> None:
        for game_id in self._waiting:
            result = self._results.find(game_id)
            if result and (rules := result.rules):
                self._check(game_id, requests.CheckDeal(RulesText.of(rules), result.deal))
                return

    def _check(self, game_id: str, request: requests.CheckDeal) -> None:
        def hear(verdict: Verdict) -> None:
            self._settle(game_id, verdict)
            del self._waiting[: self._waiting.index(game_id) + 1]  # those before it have no result
            self._keep(self._waiting)
            self.check_next()

        self._channel.ask(request, hear)  # after a failure it waits for the next start

    def _settle(self, game_id: str, verdict: Verdict) -> None:
        if verdict is Verdict.UNWINNABLE:
            self._results.amend(game_id, Outcome.UNWINNABLE)
