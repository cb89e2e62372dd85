"""After a win the cards leave the foundations, wheel round the table, and go home."""

import math

from PySide6.QtCore import QAbstractAnimation, QObject, QPointF, QVariantAnimation, Signal

from solitaire_qt.ui.table.draw.items import CardItem
from solitaire_qt.ui.table.draw.scene import TableScene
from solitaire_qt.ui.table.input_watch import InputWatch

_SECONDS = 7.0
_UNCOVERED_SECONDS = 2.5
_RISING_SECONDS = 0.7
_SCALE = 0.62


class Celebration(QObject):
    made_way = Signal()  # it has been seen or cut short, so a notice may cover it

    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self.wants_the_table = False
        self._scene = scene
        self._homes: list[tuple[CardItem, QPointF]] = []
        self._animation = QVariantAnimation(startValue=0.0, endValue=_SECONDS)
        self._animation.setDuration(round(_SECONDS * 1000))
        self._animation.valueChanged.connect(self._pose)
        self._animation.finished.connect(self.stop)
        self._watch = InputWatch(self.stop)
        self._is_due = False
        scene.came_to_rest.connect(self._begin_if_due)

    @property
    def is_running(self) -> bool:
        return self._is_due or self._animation.state() == QAbstractAnimation.State.Running

    def start(self) -> None:
        """It begins when the last card has landed."""
        self._is_due = self.wants_the_table = self._scene.look.flight_ms > 0
        if self._is_due:
            self._watch.start()

    def stop(self) -> None:
        self._is_due = False
        self._make_way()
        self._watch.stop()
        self._animation.stop()
        if self._homes:
            self._homes = []
            self._scene.take_back()

    def _make_way(self) -> None:
        if self.wants_the_table:
            self.wants_the_table = False
            self.made_way.emit()

    def _begin_if_due(self) -> None:
        if self._is_due:
            self._is_due = False
            position = self._scene.position
            cards = [
                card for pile in position.rules.foundation_piles for card in position.cards(pile)
            ]
            self._homes = [(item, item.pos()) for item in self._scene.lend(cards)]
            self._animation.start()

    def _pose(self, seconds: float) -> None:
        if seconds > _UNCOVERED_SECONDS:
            self._make_way()
        table, card = self._scene.sceneRect(), self._scene.layout.card
        rim = card.height() * _SCALE * 0.6
        across, down = table.width() / 2 - rim, table.height() / 2 - rim
        for index, (item, home) in enumerate(self._homes):
            # Kings leave first, as they lie on top.
            leaves = (12 - index % 13) * 0.09 + index // 13 * 0.02
            risen = 1 - (1 - min(max((seconds - leaves) / _RISING_SECONDS, 0), 1)) ** 3
            angle = math.tau * index / len(self._homes) + seconds * 0.55
            centre = table.center() + QPointF(math.sin(angle) * across, -math.cos(angle) * down)
            goal = centre - QPointF(card.width(), card.height()) / 2
            item.setPos(home + (goal - home) * risen)
            scale = 1 - (1 - _SCALE) * risen
            item.distort(across=scale, down=scale, degrees=math.degrees(angle) * risen)
