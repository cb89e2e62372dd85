"""Totals, streaks and records, all worked out from a list of results with the oldest first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from solitaire_qt.engine.games import GAMES
from solitaire_qt.stats.results import Outcome, Result


class Totals(NamedTuple):
    """The figures of the statistics. The `stats` command prints them under these names."""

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
    won_with_no_undo: int
    total_seconds: int
    best_score: int | None
    average_score: float | None
    lost: int  # not counting the unwinnable deals
    shown: int


class Best(Enum):
    """A kind of record that a win can break."""

    TIME = auto()
    MOVES = auto()
    SCORE = auto()
    STREAK = auto()
    UNAIDED_STREAK = auto()


def totals_of(results: Sequence[Result]) -> Totals:
    """Add up the results. A deal that was won before counts, but not in streaks or records."""
    wins = [each for each in results if each.outcome is Outcome.WON]
    losses = [each for each in results if each.outcome not in (Outcome.WON, Outcome.SHOWN)]
    fresh = list(without_replays(results))
    first_wins = [each for each in fresh if each.outcome is Outcome.WON]
    streak, best_streak = _streaks(
        each.outcome is Outcome.WON for each in fresh if each.outcome in (Outcome.WON, Outcome.LOST)
    )
    unaided_streak, best_unaided_streak = _streaks(
        each.outcome is Outcome.WON and not each.had_help
        for each in fresh
        if each.outcome in (Outcome.WON, Outcome.LOST, Outcome.SHOWN)
    )
    return Totals(
        played=len(results),
        won=len(wins),
        won_without_help=sum(not win.had_help for win in wins),
        unwinnable=sum(loss.outcome is Outcome.UNWINNABLE for loss in losses),
        win_rate=len(wins) / len(results) if results else None,
        current_streak=streak,
        best_streak=best_streak,
        best_seconds=min((win.seconds for win in first_wins), default=None),
        average_seconds=_mean([win.seconds for win in wins]),
        fewest_moves=min((win.moves for win in first_wins), default=None),
        average_cards_up_when_lost=_mean([loss.cards_up for loss in losses]),
        current_unaided_streak=unaided_streak,
        best_unaided_streak=best_unaided_streak,
        won_with_no_undo=sum(win.no_undo for win in wins),
        total_seconds=sum(result.seconds for result in results),
        best_score=max(_scores(fresh), default=None),
        average_score=_mean(_scores(results)),
        lost=sum(loss.outcome is not Outcome.UNWINNABLE for loss in losses),
        shown=len(results) - len(wins) - len(losses),
    )


def without_replays(results: Iterable[Result]) -> Iterator[Result]:
    """Leave out each game of a deal that had been won before under the same rules."""
    won = set()
    for result in results:
        if result.deal_key not in won:
            yield result
        if result.outcome is Outcome.WON:
            won.add(result.deal_key)


def records_broken(results: Sequence[Result]) -> list[Best]:
    """The records that the last result, a win, has broken. The player's first win breaks none."""
    before, now = totals_of(results[:-1]), totals_of(results)
    if not before.won:
        return []
    is_broken = {
        Best.TIME: now.best_seconds != before.best_seconds,
        Best.MOVES: now.fewest_moves != before.fewest_moves,
        Best.SCORE: before.best_score not in (None, now.best_score),
        Best.STREAK: now.best_streak > before.best_streak,
        Best.UNAIDED_STREAK: now.best_unaided_streak > max(before.best_unaided_streak, 1),
    }
    return [best for best in Best if is_broken[best]]


def by_rule_set(results: Iterable[Result]) -> dict[tuple[str, str], list[Result]]:
    """Group the results by game and options, in the order of the game menu."""
    groups = defaultdict(list)
    for result in results:
        groups[result.game, result.options].append(result)
    menu = {game: place for place, game in enumerate(GAMES)}
    return {key: groups[key] for key in sorted(groups, key=lambda key: (menu.get(key[0], 99), key))}


def moving_win_rate(results: Sequence[Result], span: int) -> list[float]:
    """After each result, the share of wins among the last `span`."""
    return moving_mean((result.outcome is Outcome.WON for result in results), span)


def moving_mean(values: Iterable[int], span: int) -> list[float]:
    """After each value, the mean of the last `span`."""
    sums = [0, *accumulate(values)]
    return [(sums[end] - sums[max(end - span, 0)]) / min(end, span) for end in range(1, len(sums))]


def _streaks(successes: Iterable[bool]) -> tuple[int, int]:
    """The length of the current run of successes, and of the longest."""
    lengths = list(accumulate(successes, lambda run, goes_on: (run + 1) * goes_on, initial=0))
    return lengths[-1], max(lengths)


def _scores(results: Iterable[Result]) -> list[int]:
    return [result.score for result in results if result.score is not None]


def _mean(values: Sequence[int]) -> float | None:
    return sum(values) / len(values) if values else None
