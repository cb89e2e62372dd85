"""How the player is getting on, by the games that the coach has reviewed."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.stats.totals import moving_mean

_RECENT_GAMES = 50  # older habits may be gone


class ReviewedGame(NamedTuple):
    """The summary of one game's review.

    Costs and luck are in points of chance, and are known only where cards were hidden.
    """

    id: str
    ended_ms: int
    mistakes: tuple[Kind, ...]
    costs: tuple[int, ...] = ()  # of each mistake
    luck: int | None = None


def mistakes_a_game(games: Sequence[ReviewedGame], span: int) -> list[float]:
    return moving_mean((len(game.mistakes) for game in games), span)


def thrown_away_a_game(games: Sequence[ReviewedGame], span: int) -> list[float]:
    return moving_mean((sum(game.costs) for game in games), span)


def luck_a_game(games: Sequence[ReviewedGame], span: int) -> list[float]:
    return moving_mean((game.luck or 0 for game in games), span)


def commonest_kind(games: Sequence[ReviewedGame]) -> tuple[Kind, int] | None:
    """The commonest kind of mistake in the recent games, and how often it was made."""
    kinds = Counter(kind for game in games[-_RECENT_GAMES:] for kind in game.mistakes)
    del kinds[Kind.OTHER]
    return kinds.most_common(1)[0] if kinds else None


def costs_by_kind(games: Sequence[ReviewedGame]) -> list[tuple[Kind, float]]:
    """What each kind of mistake has cost a game lately, the costliest first."""
    recent, totals = games[-_RECENT_GAMES:], Counter[Kind]()
    for game in recent:
        for kind, cost in zip(game.mistakes, game.costs, strict=False):
            totals[kind] += cost
    return [(kind, total / len(recent)) for kind, total in totals.most_common()]
