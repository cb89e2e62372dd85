"""The odds of any rules: those that are shipped, and those that the worker has measured."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Protocol

from solitaire_qt.coach.deals.odds import Odds, shipped_odds, without_score
from solitaire_qt.coach.worker.queue import Priority, RequestQueue
from solitaire_qt.coach.worker.requests import MeasureOdds, RulesText
from solitaire_qt.engine import Rules
from solitaire_qt.engine.games import rule_set_key
from solitaire_qt.solver.build import IS_COMPILED

# Raise it when the solver or the fair player has grown stronger, and all is measured afresh.
_EDITION = 1


class OddsStore(Protocol):
    def measured_odds(self, key: str) -> str: ...

    def keep_odds(self, key: str, text: str) -> None: ...


class KnownOdds:
    """Looks odds up, and has those that are missing measured in the background and stored."""

    def __init__(self, queue: RequestQueue, store: OddsStore) -> None:
        self._channel = queue.channel(Priority.ODDS)
        self._store = store
        self._in_progress: dict[Rules, Odds] = {}
        self._wanted: list[Rules] = []
        self._on_news: Callable[[], object] | None = None

    def of(self, rules: Rules) -> Odds:
        """What is known so far. Show the figures only once they are complete."""
        rules = without_score(rules)
        return shipped_odds().get(rules) or self._in_progress.get(rules) or self._stored(rules)

    def measure(self, rule_sets: Iterable[Rules], on_news: Callable[[], object]) -> None:
        """Measure these in order, in place of any that were asked for before."""
        self._wanted, self._on_news = list(map(without_score, rule_sets)), on_news
        self._ask()

    def stop_telling(self) -> None:
        """Call `on_news` no more. The measuring goes on."""
        self._on_news = None

    def _stored(self, rules: Rules) -> Odds:
        with suppress(ValueError, TypeError):
            odds = Odds(*map(int, self._store.measured_odds(_key(rules)).split()))
            undecided = odds.solved - odds.winnable - odds.unwinnable
            if min(*odds, undecided, odds.played - odds.won) >= 0:
                return odds
        return Odds()

    def _ask(self) -> None:
        rules = next((rules for rules in self._wanted if not self.of(rules).is_complete), None)
        if rules is None:
            self._channel.cancel()
        else:
            request = MeasureOdds(RulesText.of(rules), self.of(rules))
            self._channel.ask(request, lambda odds: self._note(rules, odds))

    def _note(self, rules: Rules, odds: Odds) -> None:
        self._in_progress[rules] = odds
        if odds.is_complete:
            self._store.keep_odds(_key(rules), " ".join(map(str, odds)))
        self._ask()
        if self._on_news:
            self._on_news()


def _key(rules: Rules) -> str:
    """The name under which the odds of these rules are stored.

    The interpreted build decides fewer deals in the time, so its figures are kept apart.
    """
    return f"{rule_set_key(rules)}_{_EDITION}{'' if IS_COMPILED else '_interpreted'}"
