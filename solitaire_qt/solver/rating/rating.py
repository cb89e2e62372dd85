"""The heuristic that orders a search: a weighted sum of named features of a position."""

from solitaire_qt.solver.models.table import Table
from solitaire_qt.solver.rating.weights import MOST_FEATURES, weights_of


class Rating:
    """Works out the stage and the cost of a position. Each phase of a game has its own weights."""

    def __init__(self, family: str) -> None:
        self.family = family
        self.weights = weights_of(family)
        self.stage = self.other_stage = self.phase = self.cost = 0
        self.features: dict[str, int] | None = None  # filled in, for the tool that fits weights
        self._next, self._row = 0, MOST_FEATURES

    def _begin(self, stage: int, phase: int) -> None:
        self.stage, self.phase, self.cost = stage, phase, 0
        self._next = phase * self._row

    def _note(self, name: str, amount: int) -> None:
        """Add a feature to the cost. They must come in the order of the weights' file."""
        self.cost += self.weights[self._next] * amount
        self._next += 1
        if self.features is not None:
            self.features[name] = amount


class TableRating(Rating):
    """A rating of the one-deck models."""

    def rate(self, table: Table, depth: int) -> None:
        raise NotImplementedError
