"""Makes one curve of the instant estimates and of the playouts, each by how far it is trusted.

Estimates come at every move, but can be far out. Playouts are sound, but few and noisy. A Kalman
smoother combines them: each gives opinions on the chance at a point, and on the changes.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from solitaire_qt.coach.chances.playouts import Mean
from solitaire_qt.coach.review.chances import Trial
from solitaire_qt.coach.review.decisions import likely_fall

_EXACT = 0.0005  # the standard error of what is known for certain
_ESTIMATE_ERROR = 0.25  # large, since the estimates along a game tend to err together
_CARD_ERROR = 0.04  # of an estimate of a card's luck, besides a share of its size
_SHARE_IN_DOUBT = 0.3
_SOUND_DEALS = 24  # so many playouts say more of a card's luck than the estimate does
_PLAYER_ERROR = 0.05  # of any number of playouts, for the oversights that they all share


def smoothed(
    estimates: Sequence[float],
    moves: Mapping[int, Trial],
    cards: Mapping[int, Trial],
    known: Mapping[int, float],
) -> tuple[float, ...]:
    """The chance at each point of `estimates`.

    `moves` and `cards` are the trials by step, and `known` has the points that must not move.
    """
    changes = [Mean(0.0, 1.0)]
    opinions: list[list[Mean]] = [[Mean(estimates[0], _ESTIMATE_ERROR / 2)]]
    for point, (earlier, chance) in enumerate(pairwise(estimates), start=1):
        change, is_card = chance - earlier, point % 2 == 0
        doubt = _SHARE_IN_DOUBT * abs(change)
        if is_card and (trial := cards.get(point // 2)) and trial.deals >= _SOUND_DEALS:
            fall, error = likely_fall(trial)
            changes.append(Mean(-fall, error if change or fall else _EXACT))
        elif is_card:
            changes.append(Mean(change, doubt + _CARD_ERROR if change else _EXACT))
        elif (trial := moves.get((point + 1) // 2)) and trial.deals:
            fall, error = likely_fall(trial)
            changes.append(Mean(-max(fall - error, 0), error / 2))
        else:  # a move with no trial is the fair player's own, and costs nothing
            changes.append(Mean(min(change, 0), doubt + _EXACT) if trial else Mean(0.0, _EXACT))
        opinions.append([Mean(chance, _ESTIMATE_ERROR)] if is_card and change else [])
    for trials, back in ((moves, 2), (cards, 1)):
        for step, trial in trials.items():
            if trial.deals:
                opinions[2 * step - back].append(_measured(trial.before, trial.deals))
                opinions[2 * step - back + 1].append(_measured(trial.after, trial.deals))
    for point, chance in known.items():
        opinions[point] = [Mean(chance, _EXACT)]
    return tuple(
        round(known.get(point, min(max(chance, 0.0), 1.0)), 3)
        for point, chance in enumerate(_smooth(changes, opinions))
    )


def _measured(chance: float, deals: int) -> Mean:
    """A few playouts that all end alike are no certainty, so two of each kind are added."""
    share = (chance * deals + 2) / (deals + 4)
    return Mean(chance, (share * (1 - share) / deals + _PLAYER_ERROR**2) ** 0.5)


def _smooth(changes: Iterable[Mean], opinions: Iterable[Iterable[Mean]]) -> list[float]:
    """The likeliest series, given how each value differs from the last and opinions of each."""
    value, variance = 0.5, 0.0
    forward = []
    for change, views in zip(changes, opinions, strict=True):
        predicted, spread = value + change.value, variance + change.error**2
        share = variance / spread  # of a later correction that belongs to the previous value
        value, variance = predicted, spread
        for opinion in views:
            weight = variance / (variance + opinion.error**2)
            value, variance = value + weight * (opinion.value - value), (1 - weight) * variance
        forward.append((predicted, value, share))
    series, correction = [], 0.0
    for predicted, value, share in reversed(forward):
        series.append(value + correction)
        correction = share * (series[-1] - predicted)
    return series[::-1]
