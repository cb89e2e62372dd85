"""Translates between the engine's cards and piles and the codes that these models use.

Twins, the cards with the same face, have one code, so the models never tell them apart.
"""

from functools import cache

from solitaire_qt.engine import Move, Pile, Position, Rules, play
from solitaire_qt.engine.cards import Card, rank_of, suit_of
from solitaire_qt.engine.piles import STOCK as STOCK_PILE
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.engine.piles import WASTE as WASTE_PILE
from solitaire_qt.solver.lines.plays import HOME, SPACE_NUMBERED, TURN, Play

# A code is the suit times 16, plus the rank from 1. So the next card of a suit has the next code,
# and a set of faces fits in a word.
RANK, SUIT_SHIFT, KING = 0xF, 4, 13
FACE_DOWN = 64  # added to a card in a column; no card fits on such a code
GROUND = 15  # what every pile lies on
CODES = 128

# The columns come first.
WASTE, STOCK, PILES, FOUNDATION = 10, 11, 12, 12
ROOM = 107  # for the ground and two decks, in each pile

ENDLESS = 0xFF  # as a count of redeals

Column = tuple[int, list[int]]  # the model's number for it, and its codes


def code_of(card: Card) -> int:
    return suit_of(card) << SUIT_SHIFT | rank_of(card) + 1


def codes_in(position: Position, pile: Pile) -> list[int]:
    face_down = 0 if pile == STOCK_PILE else position.face_down(pile)
    return [
        code_of(card) + FACE_DOWN * (height < face_down)
        for height, card in enumerate(position.cards(pile))
    ]


@cache
def holders_by_code(rules: Rules) -> list[int]:
    """The set of faces that each code may lie on."""
    holders = [0] * CODES
    for upper in rules.deck:
        for lower in rules.fitting[upper]:
            holders[code_of(lower)] |= 1 << code_of(upper)
    return holders


class Recorder:
    """Writes a model's moves down as plays, by making each of them on a real table too.

    The model cannot: it tells neither twins apart, nor columns that are interchangeable.
    """

    def __init__(self, position: Position) -> None:
        self.position = position

    def stock_move(self) -> Play:
        self.position = play(self.position, STOCK_MOVE)
        return 0, TURN

    def card_move(
        self, source: Column | None, count: int, target: Column | None, fixed: int
    ) -> Play:
        """Make a move of cards on the real table, and return it as a play.

        A `source` of None is the waste, and a `target` of None a foundation. The first `fixed`
        columns keep their places.
        """
        position = self.position
        start = WASTE_PILE if source is None else self._find(source, fixed, None)
        card = position.cards(start)[-count]
        if target is None:
            end, place = position.foundation_for(card), HOME
        else:
            end = self._find(target, fixed, start)
            place = position.cards(end)[-1] if position.cards(end) else SPACE_NUMBERED + end.number
        self.position = play(position, Move(start, end, count))
        return card, place

    def _find(self, column: Column, fixed: int, other_than: Pile | None) -> Pile:
        (number, codes), position = column, self.position
        piles = position.rules.column_piles
        if number < fixed:
            return piles[number]
        return next(
            pile
            for pile in piles[fixed:]
            if len(position.cards(pile)) == len(codes)
            and pile != other_than
            and codes_in(position, pile) == codes
        )
