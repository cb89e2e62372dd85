"""The weights of each family of games: a row for each feature, a column for each phase.

`tests/benchmarks/fit_weights.py` writes them.
"""

import csv
from functools import cache
from pathlib import Path

MOST_FEATURES, MOST_PHASES = 80, 10
FOLDER = Path(__file__).parent


@cache
def weights_of(family: str) -> list[int]:
    """The weights of a family of games in one flat list, phase after phase."""
    weights = [0] * (MOST_FEATURES * MOST_PHASES)
    for feature, (_, *values) in enumerate(_rows(family)):
        for phase, value in enumerate(values):
            weights[phase * MOST_FEATURES + feature] = int(value)
    return weights


def feature_names(family: str) -> list[str]:
    return [row[0] for row in _rows(family)]


def _rows(family: str) -> list[list[str]]:
    return list(csv.reader((FOLDER / f"{family}.csv").read_text("ascii").splitlines()))[1:]
