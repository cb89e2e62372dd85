"""The cards that the player has not seen, and tables on which they lie somewhere else."""

from collections.abc import Iterable, Iterator, Set
from random import Random
from typing import NamedTuple, Self

from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.piles import Move
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import Step, Steps, trace


class View(NamedTuple):
    """All that the player knows of a position, and no more.

    The unseen cards lie in `position` in a fixed order, so two tables that look alike have the
    same view. Whatever is worked out from a view alone cannot have peeked.
    """

    position: Position
    unseen: frozenset[Card]

    @classmethod
    def of(cls, position: Position, seen: Set[Card]) -> Self:
        unseen = frozenset(card for card in position.rules.deck if card not in seen)
        return cls(_lay_out(position, unseen, sorted(unseen)), unseen)

    @property
    def is_certain(self) -> bool:
        """Whether every card's place is known. The last unseen card can be only in one."""
        return len(self.unseen) <= 1

    def shuffles(self) -> Iterator[bytes]:
        """Ways to rename the unseen cards, at random and without end.

        They stay the same until a new card is seen, so no chance wavers from move to move.
        """
        in_order, cards = bytes(sorted(self.unseen)), bytearray(sorted(self.unseen))
        random = Random(in_order)
        while True:
            random.shuffle(cards)
            yield bytes.maketrans(in_order, cards)

    def possible_deals(self) -> Iterator[Position]:
        """Tables that look like this one."""
        return map(self.position.renamed, self.shuffles())

    def is_news(self, step: Step) -> bool:
        """Whether the step shows an unseen card."""
        after, move = step.after, step.move
        if after.rules.whole_suits:  # a row covers many columns, and a suit may leave any of them
            return any(after.top(pile) in self.unseen for pile in after.rules.column_piles)
        if step.is_turn:
            return not self.unseen.isdisjoint(after.cards(move.target)[-after.rules.draw :])
        return any(
            after.top(pile) in self.unseen for pile in (move.source, *after.rules.reserve_piles)
        )

    def known_steps(self, moves: Iterable[Move]) -> Steps:
        """Play `moves` from this position, as far as the first that shows an unseen card."""
        return self.until_news(trace(self.position, moves))

    def until_news(self, steps: Iterable[Step]) -> Steps:
        """The steps up to the first that shows an unseen card. What follows it is unknown."""
        known = []
        for step in steps:
            known.append(step)
            if self.is_news(step):
                break
        return tuple(known)


def _lay_out(position: Position, unseen: Set[Card], cards: Iterable[Card]) -> Position:
    supply = iter(cards)
    return position.with_piles(
        {
            pile: [next(supply) if card in unseen else card for card in position.cards(pile)]
            for pile in position.rules.piles
        }
    )
