"""A card on the table, and its flight to where the game already has it. Nothing waits for that."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from solitaire_qt.engine.cards import Card, face_of
from solitaire_qt.ui.table.draw.card_pictures import CardPictures

FRAME_MS = 12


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


class Place(NamedTuple):
    """Where and how a card belongs."""

    corner: QPointF
    height: int  # in its pile
    is_face_up: bool


class _Flight(NamedTuple):
    origin: Place
    goal: Place
    starts_ms: float
    lasts_ms: float
    layer: float


class Animator:
    def __init__(self, on_frame: Callable[[], None]) -> None:
        self._flights: dict[CardItem, _Flight] = {}
        self._on_frame = on_frame
        self._stopwatch = QElapsedTimer()
        self._stopwatch.start()
        self._timer = QTimer(interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    @property
    def is_running(self) -> bool:
        return bool(self._flights)

    def goal_of(self, item: CardItem) -> Place | None:
        flight = self._flights.get(item)
        return flight and flight.goal

    def fly(self, item: CardItem, goal: Place, delay_ms: float, ms: float, layer: float) -> None:
        origin = Place(item.pos(), int(item.zValue()), item.is_face_up)
        self._flights[item] = _Flight(origin, goal, self._stopwatch.elapsed() + delay_ms, ms, layer)
        if not self._timer.isActive():
            self._timer.start()

    def put(self, item: CardItem, goal: Place) -> None:
        """Lay the card in its place at once, whatever it was doing."""
        self._flights.pop(item, None)
        item.setPos(goal.corner)
        item.setZValue(Layer.RESTING + goal.height)
        item.distort()
        item.is_face_up = goal.is_face_up

    def _advance(self) -> None:
        now = self._stopwatch.elapsed()
        for item, flight in list(self._flights.items()):
            progress = (now - flight.starts_ms) / flight.lasts_ms
            if progress >= 1:
                self.put(item, flight.goal)
            elif progress >= 0:
                self._pose(item, flight, progress)
        if not self._flights:
            self._timer.stop()
        self._on_frame()

    def _pose(self, item: CardItem, flight: _Flight, progress: float) -> None:
        origin, goal = flight.origin, flight.goal
        way = goal.corner - origin.corner
        item.setPos(origin.corner + way * (1 - (1 - progress) ** 3))
        item.setZValue(flight.layer + goal.height)
        if origin.is_face_up == goal.is_face_up:
            item.distort()
        else:
            item.distort(across=max(abs(1 - 2 * progress), 0.05))
            item.is_face_up = (goal if progress > 0.5 else origin).is_face_up
