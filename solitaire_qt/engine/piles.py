"""The places where cards lie, and moves between them."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple


class PileKind(IntEnum):
    COLUMN = 0
    CELL = 1
    RESERVE = 2
    STOCK = 3
    WASTE = 4
    FOUNDATION = 5


# For the code that runs at every move: in Python 3.11 `PileKind.COLUMN` costs as much as a call.
COLUMN, CELL, RESERVE = PileKind.COLUMN, PileKind.CELL, PileKind.RESERVE
FOUNDATION = PileKind.FOUNDATION


class Pile(NamedTuple):
    """A pile, numbered from 0 among its kind. With one deck, a foundation's number is its suit."""

    kind: PileKind
    number: int = 0


@dataclass(frozen=True, slots=True)
class Move:
    """`count` cards go from `source` to `target`. Stock to waste is any stock move."""

    source: Pile
    target: Pile
    count: int = 1


def column(number: int) -> Pile:
    return Pile(PileKind.COLUMN, number)


def cell(number: int) -> Pile:
    return Pile(PileKind.CELL, number)


def reserve(number: int = 0) -> Pile:
    return Pile(PileKind.RESERVE, number)


def foundation(number: int) -> Pile:
    return Pile(PileKind.FOUNDATION, number)


STOCK = Pile(PileKind.STOCK)
WASTE = Pile(PileKind.WASTE)
FOUNDATIONS = tuple(map(foundation, range(4)))  # of one deck; in general, `Rules.foundation_piles`
STOCK_MOVE = Move(STOCK, WASTE)  # a draw, a redeal, or a deal to the columns
