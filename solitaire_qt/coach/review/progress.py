"""How the player is getting on, by the games that the coach has studied."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from solitaire_qt.coach.review.reasons.facts import Kind
from solitaire_qt.stats.totals import moving_mean

_RECENT_GAMES = 50  # older habits may be gone


class ReviewedGame(NamedTuple):
    id: str
    ended_ms: int
    mistakes: tuple[Kind, ...]


def mistakes_a_game(games: Sequence[ReviewedGame], span: int) -> list[float]:
    return moving_mean((len(game.mistakes) for game in games), span)


def commonest_kind(games: Sequence[ReviewedGame]) -> tuple[Kind, int] | None:
    """With how often it was made in the recent games."""
    kinds = Counter(kind for game in games[-_RECENT_GAMES:] for kind in game.mistakes)
    del kinds[Kind.OTHER]
    return kinds.most_common(1)[0] if kinds else None
