"""Lines that a player could follow without peeking: each ends where an unseen card shows."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.restating import stock_turns
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import Steps, trace
from solitaire_qt.solver.lines.plays import Play
from solitaire_qt.solver.lines.spelling import moves_along
from solitaire_qt.solver.trials import lines_to_news, trial

PLAIN_LINES = 8
LINES_LOOKED_AT = 300
WINNING_LINES = 8


def candidates(view: View, positions: int) -> list[Steps]:
    """The plainest ways to a new card, and how the wins of some possible deals begin.

    Each search examines up to `positions`. Of lines with one outcome the shortest is kept.
    """
    lines = chain(
        islice(_plain_lines(view, positions), PLAIN_LINES),
        _beginnings(view, islice(view.possible_deals(), WINNING_LINES), positions),
    )
    by_outcome: dict[object, Steps] = {}
    for line in sorted(filter(None, lines), key=len):
        by_outcome.setdefault(_unordered(line[-1].after), line)
    return list(by_outcome.values())


def _plain_lines(view: View, positions: int) -> Iterator[Steps]:
    """Those with no needless move: none holds all the plays of a shorter one."""
    if not view.unseen.isdisjoint(view.position.cards(STOCK)):
        if view.position.base is not None:
            yield view.until_news(stock_turns(view.position))
        return
    known: list[set[Play]] = []
    for plays in islice(lines_to_news(view.position, view.unseen, positions), LINES_LOOKED_AT):
        own = {(card, place) for card, place in plays if card not in view.unseen}
        if not any(shorter <= own for shorter in known):
            known.append(own)
            yield view.until_news(trace(view.position, moves_along(view.position, plays)))


def _beginnings(view: View, deals: Iterable[Position], positions: int) -> Iterator[Steps]:
    for deal in deals:
        if (win := trial(deal, positions).win) is not None:
            yield view.until_news(trace(view.position, win))


def _unordered(position: Position) -> object:
    columns = frozenset(map(position.cards, position.rules.column_piles))
    emptied = position.with_piles(dict.fromkeys(position.rules.column_piles, ()))
    return columns, emptied
