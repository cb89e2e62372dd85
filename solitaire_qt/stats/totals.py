"""Totals and streaks. Nothing here is stored: it is all derived from the results."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from solitaire_qt.engine.games import GAMES
from solitaire_qt.stats.results import Outcome, Result


class Totals(NamedTuple):
    played: int
    won: int
    won_without_help: int
    unwinnable: int
    win_rate: float | None
    current_streak: int
    best_streak: int
    best_seconds: int | None
    average_seconds: float | None
    fewest_moves: int | None
    average_cards_up_when_lost: float | None
    current_unaided_streak: int
    best_unaided_streak: int


def totals_of(results: Sequence[Result]) -> Totals:
    """`results` come oldest first."""
    wins = [result for result in results if result.outcome is Outcome.WON]
    losses = [result for result in results if result.outcome in (Outcome.LOST, Outcome.UNWINNABLE)]
    contested = [result for result in results if result.outcome is not Outcome.UNWINNABLE]
    streak, best_streak = _streaks(
        each.outcome is Outcome.WON for each in contested if each.outcome is not Outcome.SHOWN
    )
    unaided_streak, best_unaided_streak = _streaks(
        each.outcome is Outcome.WON and not each.had_help for each in contested
    )
    return Totals(
        played=len(results),
        won=len(wins),
        won_without_help=sum(not win.had_help for win in wins),
        unwinnable=sum(loss.outcome is Outcome.UNWINNABLE for loss in losses),
        win_rate=len(wins) / len(results) if results else None,
        current_streak=streak,
        best_streak=best_streak,
        best_seconds=min((win.seconds for win in wins), default=None),
        average_seconds=_mean([win.seconds for win in wins]),
        fewest_moves=min((win.moves for win in wins), default=None),
        average_cards_up_when_lost=_mean([loss.cards_up for loss in losses]),
        current_unaided_streak=unaided_streak,
        best_unaided_streak=best_unaided_streak,
    )


def _streaks(successes: Iterable[bool]) -> tuple[int, int]:
    """The present one and the longest."""
    lengths = list(accumulate(successes, lambda run, goes_on: (run + 1) * goes_on, initial=0))
    return lengths[-1], max(lengths)


def by_rule_set(results: Iterable[Result]) -> dict[tuple[str, str], list[Result]]:
    """The results of each game and set of options, in the order of the game menu."""
    groups = defaultdict(list)
    for result in results:
        groups[result.game, result.options].append(result)
    menu = {game: place for place, game in enumerate(GAMES)}
    return {key: groups[key] for key in sorted(groups, key=lambda key: (menu.get(key[0], 99), key))}


def moving_win_rate(results: Sequence[Result], span: int) -> list[float]:
    return moving_mean((result.outcome is Outcome.WON for result in results), span)


def moving_mean(values: Iterable[int], span: int) -> list[float]:
    """After each value, the mean of the last `span`."""
    sums = [0, *accumulate(values)]
    return [(sums[end] - sums[max(end - span, 0)]) / min(end, span) for end in range(1, len(sums))]


def not_yet_won(results: Sequence[Result]) -> list[Result]:
    """The games whose deal the player has never won under the same rules."""
    won = {(win.game, win.options, win.deal) for win in results if win.outcome is Outcome.WON}
    return [result for result in results if (result.game, result.options, result.deal) not in won]


def _mean(values: Sequence[int]) -> float | None:
    return sum(values) / len(values) if values else None
