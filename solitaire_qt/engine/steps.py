"""Moves together with the positions that they join."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple, Self

from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.legality import run_length
from solitaire_qt.engine.piles import STOCK, Move, PileKind, reserve
from solitaire_qt.engine.playing import play
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Together


class Step(NamedTuple):
    before: Position
    move: Move
    after: Position

    @classmethod
    def of(cls, position: Position, move: Move) -> Self:
        return cls(position, move, play(position, move))

    @property
    def card(self) -> Card:
        """The card that moves, or the first of the run. A turn of the stock has none."""
        return self.before.cards(self.move.source)[-self.move.count]

    @property
    def onto(self) -> Card | None:
        """The card in a column that the move covers."""
        target = self.move.target
        return self.before.top(target) if target.kind is PileKind.COLUMN else None

    @property
    def is_turn(self) -> bool:
        return self.move.source == STOCK

    @property
    def is_deal(self) -> bool:
        """Whether it is a turn of the stock that puts a new row on the columns."""
        return self.is_turn and self.before.rules.deals_to > 0

    @property
    def is_draw(self) -> bool:
        """Whether it is a turn of the stock onto the waste, or a redeal."""
        return self.is_turn and not self.is_deal

    @property
    def joins_suit(self) -> bool:
        """Where only runs of one suit move, whether it makes two of them into one."""
        rules = self.before.rules
        if rules.together is not Together.SUIT_RUN or (onto := self.onto) is None:
            return False
        is_whole_run = self.move.count == run_length(self.before, self.move.source)
        return is_whole_run and self.card in rules.joining[onto]

    @property
    def turns_up(self) -> bool:
        """Whether it uncovers a face-down card in a column."""
        source = self.move.source
        is_from_column = source.kind is PileKind.COLUMN
        return is_from_column and self.after.face_down(source) < self.before.face_down(source)

    @property
    def refills(self) -> bool:
        """Whether it empties a column, which the reserve then fills."""
        is_from_column = self.move.source.kind is PileKind.COLUMN
        return is_from_column and self.after.cards(reserve()) != self.before.cards(reserve())

    @property
    def finishes_suit(self) -> bool:
        return self.before.rules.whole_suits and self.after.cards_up > self.before.cards_up

    @property
    def goes_up(self) -> bool:
        return self.move.target.kind is PileKind.FOUNDATION


Steps = tuple[Step, ...]


def trace(position: Position, moves: Iterable[Move]) -> Iterator[Step]:
    for move in moves:
        before, position = position, play(position, move)
        yield Step(before, move, position)


def before_next_row(steps: Iterable[Step]) -> Steps:
    """The moves of cards until a new row is dealt, which covers whatever they leave."""
    until_row = takewhile(lambda step: not step.is_deal, steps)
    return tuple(step for step in until_row if not step.is_turn)
