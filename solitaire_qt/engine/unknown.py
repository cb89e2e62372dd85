"""Cards that are not known, as in a game of real cards.

A position always holds a whole deck. The cards that a board does not name lie in its unknown
places in a fixed order, and are called stand-ins. Nothing may depend on a stand-in's face.
"""

from collections.abc import Set

from solitaire_qt.engine.cards import Card, card_text, cards_with_faces, face_of
from solitaire_qt.engine.piles import WASTE
from solitaire_qt.engine.position import Position


def showing(position: Position, cards: Set[Card]) -> list[Card]:
    """Those of `cards` whose faces can be seen. In the waste, only one draw's worth can."""
    if not cards:
        return []
    shown: list[Card] = []
    # Foundations come first: a stand-in that completed a suit may have uncovered another.
    for pile in reversed(position.rules.piles):
        first = -position.rules.draw if pile == WASTE else position.face_down(pile)
        shown += (card for card in position.cards(pile)[first:] if card in cards)
    return shown


def renaming(start: Position, unknown: Set[Card], stand_in: Card, face: Card) -> dict[Card, Card]:
    """Each card's new number once `stand_in` is known to be `face`.

    The numbers are those that the start would have if it were written and read again.
    """
    spare = sorted(map(face_of, unknown))
    if stand_in not in unknown or face not in spare:
        raise ValueError(f"that card cannot be {card_text(face)}")
    spare.remove(face)
    supply = iter(spare)
    cards = [card for pile in start.rules.piles for card in start.cards(pile)]
    faces = (
        face if card == stand_in else next(supply) if card in unknown else face_of(card)
        for card in cards
    )
    return dict(zip(cards, cards_with_faces(faces), strict=True))
