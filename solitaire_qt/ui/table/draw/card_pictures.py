"""Cards as pixmaps at the table's size, with their shadows baked in: effects are far too slow."""

import math
from functools import cached_property

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPixmap

from solitaire_qt.engine.cards import Card
from solitaire_qt.ui.art.deck import DeckStyle
from solitaire_qt.ui.table.draw.printing import CardPress

_SHADOW = 0.035  # of a card's width


class CardPictures:
    """One size and style of the deck. A face is drawn when it is first asked for."""

    def __init__(self, size: QSizeF, pixel_ratio: float, style: DeckStyle) -> None:
        self.size = size
        self.pixel_ratio = pixel_ratio
        self.style = style
        self.margin = math.ceil(size.width() * _SHADOW * pixel_ratio + 1) / pixel_ratio
        self.drawn: dict[Card | None, QPixmap] = {}  # a shaded face is under `~card`

    def picture(self, card: Card | None) -> QPixmap:
        """A card's face, or the back for None."""
        if card not in self.drawn:
            self.drawn[card] = self._press.picture(card)
        return self.drawn[card]

    def shaded(self, card: Card) -> QPixmap:
        if ~card not in self.drawn:
            self.drawn[~card] = self._press.shaded(self.picture(card))
        return self.drawn[~card]

    @cached_property
    def _press(self) -> CardPress:
        return CardPress(self.size, self.margin, self.pixel_ratio, self.style)
