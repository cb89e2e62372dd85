"""Many small searches, for a player who does not see every card."""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire_qt.engine import Move, Position
from solitaire_qt.solver.attempt import Branch, branches_of
from solitaire_qt.solver.lines.spelling import moves_along
from solitaire_qt.solver.models.choice import model_for
from solitaire_qt.solver.search.best_first import Search

_CHILDREN = 30  # room for that many positions reached, for each one examined


class Trial(NamedTuple):
    examined: int
    is_lost: bool
    win: Iterator[Move] | None  # worked out only if it is read, and not checked


def trial(position: Position, positions: int) -> Trial:
    examined, is_lost = 0, True
    branches = branches_of(position)
    for branch in branches:
        model = model_for(position, branch.base)
        branch.safe_plays = model.set_up(branch.position)
        search = Search(model, _CHILDREN * positions + 4096)
        examined += search.advance(positions // len(branches))
        if search.goals:
            return Trial(examined, False, _line(position, branch, search, search.goals[0]))
        is_lost = is_lost and search.is_exhausted and not search.model.is_narrow
    return Trial(examined, is_lost, None)


def _line(position: Position, branch: Branch, search: Search, goal: int) -> Iterator[Move]:
    yield from moves_along(position, branch.plays_to(search, goal))
