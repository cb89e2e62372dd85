"""Ratings of the player and of the puzzles, by Glicko-2, and the kinds that the player is good at.

An answer is a game between the player and the puzzle. The steps are those of Mark Glickman's
"Example of the Glicko-2 system".
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from solitaire_qt.coach.review.reasons.claims import Kind

_SCALE = 173.7178
_TAU = 0.5  # how quickly the volatility may change
_PUZZLE_DEVIATION = 150  # a puzzle's first rating is only an estimate
_RARELY = 0.02  # no puzzle is rated as if it were solved, or missed, less often
_RECENT = 100  # answers from which the strong and weak kinds are read
_FEWEST = 3  # answers of a kind, before anything is said of it


class Rating(NamedTuple):
    """A strength, and how unsure and how changeable it is."""

    value: float = 1500
    deviation: float = 200  # with Glickman's 350, one early answer could move it by 500
    volatility: float = 0.06


class Answer(NamedTuple):
    """The player's first answer to a puzzle."""

    at_ms: int
    kind: Kind
    is_right: bool
    rating: Rating  # the player's, after it


class KindRecord(NamedTuple):
    """How many puzzles of one kind the player has solved lately."""

    kind: Kind
    solved: int
    tried: int


def after_games(rating: Rating, games: Sequence[tuple[Rating, float]]) -> Rating:
    """The rating after some games, each an opponent and a score from 0 to 1."""
    mu, phi = (rating.value - 1500) / _SCALE, rating.deviation / _SCALE
    information = surprise = 0.0
    for opponent, score in games:
        weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-weight * (rating.value - opponent.value) / _SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    volatility = _volatility(rating.volatility, phi**2 + 1 / information, surprise / information)
    phi = 1 / math.sqrt(1 / (phi**2 + volatility**2) + information)
    return Rating(1500 + _SCALE * (mu + phi**2 * surprise), _SCALE * phi, volatility)


def _volatility(earlier: float, variance: float, improvement: float) -> float:
    """Step 5, which finds the root of a falling function. Bisection is quick enough here."""
    centre = 2 * math.log(earlier)
    low, high = centre - 10, centre + 10
    while high - low > 1e-6:
        middle = (low + high) / 2
        total = variance + math.exp(middle)
        pull = math.exp(middle) * (improvement**2 - total) / (2 * total**2)
        low, high = (middle, high) if pull > (middle - centre) / _TAU**2 else (low, middle)
    return math.exp(low / 2)


def after_puzzle(player: Rating, puzzle: float, is_right: bool) -> tuple[Rating, float]:
    """The player's rating and the puzzle's, after an answer."""
    opponent = Rating(puzzle, _PUZZLE_DEVIATION)
    return (
        after_games(player, [(opponent, is_right)]),
        after_games(opponent, [(player, not is_right)]).value,
    )


def rating_when_solved(share: float) -> float:
    """The rating of a puzzle that a player of the starting rating solves so often."""
    share = min(max(share, _RARELY), 1 - _RARELY)
    return Rating().value + _SCALE * math.log((1 - share) / share)


def rating_of_level(level: float) -> float:
    """Archive format 1 had levels from 1 to 5 instead, and 0 for the player's own mistakes."""
    return 900 + 200 * level if level else Rating().value


def strong_and_weak(answers: Sequence[Answer]) -> tuple[KindRecord | None, KindRecord | None]:
    """The kind that is solved most often, if mostly; and the one missed most often, if often."""
    results = defaultdict[Kind, list[bool]](list)
    for answer in answers[-_RECENT:]:
        results[answer.kind].append(answer.is_right)
    records = [
        KindRecord(kind, sum(rights), len(rights))
        for kind, rights in results.items()
        if len(rights) >= _FEWEST and kind is not Kind.OTHER
    ]
    records.sort(key=lambda each: (each.solved + 1) / (each.tried + 2))  # Laplace's rule
    strong = [each for each in records if each.solved / each.tried >= 2 / 3]
    weak = [each for each in records if each not in strong]
    return strong[-1] if strong else None, weak[0] if weak else None
