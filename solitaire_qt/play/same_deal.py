"""Recognises a deal in a position that may have no number, or may be many moves on."""

from collections.abc import Iterator, Set
from itertools import pairwise

from solitaire_qt.engine import Game, Position
from solitaire_qt.engine.cards import Card, face_of
from solitaire_qt.engine.piles import STOCK, WASTE

# Two shuffles have about one pair of neighbours in common, or four with two decks.
_TELLING_PAIRS = 16
_FEWEST_CLUES = 3
_RECENT_ACTIONS = 1000


def is_same_deal(played: Game, other: Game) -> bool:
    """Whether `other` starts or stands in a position that comes from the deal of `played`."""
    if other.start == played.start:
        return True
    dealt = {*_neighbours(played.start), *_neighbours(played.position)}
    passed = [played.start, *(action.after for action in played.history[-_RECENT_ACTIONS:])]
    for position in (other.start, other.position):
        pairs = set(_neighbours(position, other.unknown))
        if len(pairs & dealt) >= min(max(len(pairs) / 2, _FEWEST_CLUES), _TELLING_PAIRS):
            return True
        if any(_looks_like(position, each, other.unknown) for each in passed):
            return True
    return False


def _neighbours(position: Position, unknown: Set[Card] = frozenset()) -> Iterator[bytes]:
    """The faces of cards that lie on each other because they were dealt so, and not built.

    They come in pairs, or in threes where the deck has so few suits that pairs would tell nothing.
    """
    rules = position.rules
    size = 2 if len(set(map(face_of, rules.deck))) == 52 else 3
    talon = [*position.cards(WASTE), *reversed(position.cards(STOCK))]
    for cards in (talon, *map(position.cards, (*rules.reserve_piles, *rules.column_piles))):
        for first in range(len(cards) - size + 1):
            group = cards[first : first + size]
            is_built = any(rules.fits(over, under) for under, over in pairwise(group))
            if not is_built and unknown.isdisjoint(group):
                yield bytes(map(face_of, group))


def _looks_like(position: Position, other: Position, unknown: Set[Card]) -> bool:
    """Whether the columns and the reserve agree in every card that is known."""
    piles = (*position.rules.column_piles, *position.rules.reserve_piles)
    if any(len(position.cards(pile)) != len(other.cards(pile)) for pile in piles):
        return False
    agreements = [
        face_of(card) == face_of(others)
        for pile in piles
        for card, others in zip(position.cards(pile), other.cards(pile), strict=True)
        if card not in unknown
    ]
    return len(agreements) >= _FEWEST_CLUES and all(agreements)
