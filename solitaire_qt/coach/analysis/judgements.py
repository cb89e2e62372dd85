"""What is known of each legal move in a position."""

from collections.abc import Iterable
from typing import NamedTuple

from solitaire_qt.engine import Move
from solitaire_qt.solver import Verdict

_VERDICT_ORDER = (Verdict.WINNABLE, None, Verdict.UNKNOWN, Verdict.UNWINNABLE)


class Judgement(NamedTuple):
    """One move, and how good it is."""

    move: Move
    verdict: Verdict | None = None  # None if it would take a look at an unseen card
    length: int | None = None  # of the shortest win found, this move included
    chance: float | None = None  # None in a game with no hidden cards
    rest: tuple[Move, ...] = ()  # of that win, after this move


class Analysis(NamedTuple):
    """The legal moves, best first. Until it is finished, a later round may know more."""

    judgements: tuple[Judgement, ...] = ()
    is_finished: bool = False
    can_improve: bool = False  # whether more work might change the answer


def best_first(judgements: Iterable[Judgement]) -> tuple[Judgement, ...]:
    """Sort by verdict, then by the shorter win, then by the higher chance. The sort is stable."""

    def rank(each: Judgement) -> tuple[float, ...]:
        return _VERDICT_ORDER.index(each.verdict), each.length or 0, -(each.chance or 0)

    return tuple(sorted(judgements, key=rank))
