"""A card on the table, and the layers that everything there is drawn in."""

from enum import IntEnum

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from solitaire_qt.engine.cards import Card, face_of
from solitaire_qt.ui.table.draw.card_pictures import CardPictures


class Layer(IntEnum):
    """Z values. A card adds its height in its pile, or its turn to fly."""

    SLOTS = -100
    RESTING = 0
    MARKS = 150
    FLYING = 200
    HELD = 1000


class CardItem(QGraphicsPixmapItem):
    """Its position is the card's top left corner; the shadow lies around that."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self.card = card
        self.is_face_up = False
        self.is_shaded = False
        self._is_turned = False
        self._size = QSizeF()
        self._pictures: CardPictures | None = None
        self._shown: bool | None = None  # which side the pixmap has
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    @property
    def rect(self) -> QRectF:
        return QRectF(self.pos(), self._size)

    def dress(self, pictures: CardPictures, size: QSizeF, *, is_shaded: bool) -> None:
        """While the window is being resized, `size` differs and the pictures are scaled."""
        if pictures is not self._pictures:
            # Let go of the old deck before the new one is drawn, or both would be in memory.
            self._shown = None
            self.setPixmap(QPixmap())
        if is_shaded != self.is_shaded:
            self._shown = None
        self._pictures, self._size, self.is_shaded = pictures, size, is_shaded
        self.setScale(size.width() / pictures.size.width())

    def show_side(self, is_face_up: bool, is_visible: bool = True) -> None:
        self.is_face_up = is_face_up
        self.setVisible(is_visible)
        pictures = self._pictures
        if is_visible and pictures and self._shown != is_face_up:
            self._shown = is_face_up
            face = face_of(self.card)
            if self.is_shaded and is_face_up:
                self.setPixmap(pictures.shaded(face))
            else:
                self.setPixmap(pictures.picture(face if is_face_up else None))
            self.setOffset(-pictures.margin, -pictures.margin)

    def distort(self, *, across: float = 1, down: float = 1, degrees: float = 0) -> None:
        """Squeeze or turn the card about its centre; with no arguments, lay it flat."""
        centre = QPointF(self._size.width(), self._size.height()) / 2
        transform = QTransform()
        if (across, down, degrees) != (1, 1, 0):
            transform.translate(centre.x(), centre.y()).rotate(degrees).scale(across, down)
            transform.translate(-centre.x(), -centre.y())
        self.setTransform(transform)
        if bool(degrees) != self._is_turned:
            self._is_turned, modes = bool(degrees), Qt.TransformationMode
            self.setTransformationMode(
                modes.SmoothTransformation if degrees else modes.FastTransformation
            )
