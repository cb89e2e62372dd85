"""The one account of the player's results, which every figure that is shown comes from."""

import contextlib
from collections.abc import Callable, Collection, Container, Iterable, Sequence
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple, Protocol

from solitaire_qt.engine import Rules
from solitaire_qt.engine.games import VEGAS
from solitaire_qt.stats.results import Outcome, Result, options_text
from solitaire_qt.stats.totals import Best, Totals, records_broken, totals_of, without_replays


class StoredResults(Protocol):
    """The results on record. Both lists come with the oldest first."""

    def all(self) -> list[Result]: ...

    def under(self, rules: Rules) -> list[Result]: ...


class Victory(NamedTuple):
    """A win, and what it did for the player's figures."""

    result: Result
    totals: Totals  # under its rules, as they stood with this win
    is_repeat: bool  # the player had won this deal before
    records: list[Best]


class Bank(NamedTuple):
    """The Vegas scores, added up. A deal pays in or out only the first time that it is played."""

    balance: int  # of the games on record
    settled_deals: frozenset[tuple[str, int]]  # their options and numbers

    def with_game(self, rules: Rules, deal: int, score: int) -> int:
        """The balance with a game that may be on record already, or still in progress."""
        is_settled = (options_text(rules), deal) in self.settled_deals
        return self.balance if is_settled else self.balance + score


class Account:
    """The games that count, for the header, the notices, the statistics and the command line.

    A deal that nobody could win ends no streak. So a loss is `UNDECIDED` here for as long as its
    id is among `unjudged()`, the games whose deals the solver has yet to check.
    """

    def __init__(self, stored: StoredResults, unjudged: Callable[[], Container[str]]) -> None:
        self._stored = stored
        self._unjudged = unjudged

    def all(self) -> list[Result]:
        """Every result, with the oldest first."""
        return self._mark_undecided(self._stored.all())

    def under(self, rules: Rules) -> list[Result]:
        """The results under exactly these rules, with the oldest first."""
        return self._mark_undecided(self._stored.under(rules))

    def totals(self, rules: Rules) -> Totals:
        return totals_of(self.under(rules))

    def deals_won(self, rules: Rules) -> set[int]:
        return set(self.first_wins(rules))

    def first_wins(self, rules: Rules) -> dict[int, str]:
        """For each deal that has been won, the id of the game that won it first."""
        wins = (each for each in reversed(self.under(rules)) if each.outcome is Outcome.WON)
        return {win.deal: win.id for win in wins}

    def streak_at_stake(self, rules: Rules, deal: int) -> int:
        """How many wins in a row a loss of that deal would put an end to."""
        return 0 if deal in self.first_wins(rules) else self.totals(rules).current_streak

    def bank(self, reset_ms: int) -> Bank:
        """Add up the games that ended since the last reset. No total is ever stored."""
        first_tries: dict[tuple[str, int], Result] = {}
        for rules in VEGAS:
            for result in self.under(rules):
                first_tries.setdefault((result.options, result.deal), result)
        scores = (each.score or 0 for each in first_tries.values() if each.ended_ms > reset_ms)
        return Bank(sum(scores), frozenset(first_tries))

    def victory(self, game_id: str, rules: Rules) -> Victory | None:
        """Describe that game's win. None unless it is on record as won."""
        results = self._up_to(game_id, rules)
        if not results or results[-1].outcome is not Outcome.WON:
            return None
        is_repeat = results[-1] not in without_replays(results)
        return Victory(results[-1], totals_of(results), is_repeat, records_broken(results))

    def streak_ended_by(self, game_id: str, rules: Rules) -> int | None:
        """How many wins in a row that game put an end to. None while this is not known."""
        results = self._up_to(game_id, rules)
        outcome = results[-1].outcome if results else None
        if outcome is Outcome.UNDECIDED:
            return None
        if outcome is not Outcome.LOST:
            return 0
        return totals_of(results[:-1]).current_streak - totals_of(results).current_streak

    def _up_to(self, game_id: str, rules: Rules) -> list[Result]:
        """The results under these rules, ending with that game's. Empty if it has none."""
        results = self.under(rules)
        ends = (end for end, result in enumerate(results, start=1) if result.id == game_id)
        return results[: next(ends, 0)]

    def _mark_undecided(self, results: list[Result]) -> list[Result]:
        unjudged = self._unjudged()
        return [
            result._replace(outcome=Outcome.UNDECIDED)
            if result.outcome is Outcome.LOST and result.id in unjudged
            else result
            for result in results
        ]


def not_yet_won(results: Sequence[Result]) -> list[Result]:
    """The games whose deal the player has never won under the same rules."""
    won = {result.deal_key for result in results if result.outcome is Outcome.WON}
    return [result for result in results if result.deal_key not in won]


def days_won(results: Iterable[Result]) -> dict[date, dict[str, Result]]:
    """For each day, the first win of its deal in each game, whatever the rules."""
    won: dict[date, dict[str, Result]] = {}
    for result in results:
        if result.outcome is Outcome.WON and result.day:
            with contextlib.suppress(ValueError):
                won.setdefault(date.fromisoformat(result.day), {}).setdefault(result.game, result)
    return won


def daily_streak(won: Collection[date], today: date) -> int:
    """Count the days won in a row up to today, or up to yesterday if today is not won yet."""
    last = today if today in won else today - timedelta(1)
    return next(back for back in count() if last - timedelta(back) not in won)
