"""Flies cards to where the game already has them. Nothing ever waits for it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QPointF, Qt, QTimer

from solitaire_qt.ui.table.draw.items import CardItem, Layer

FRAME_MS = 12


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
