"""The cards that the pointer is carrying."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from solitaire_qt.engine import Move
from solitaire_qt.engine.assist.intent import aim
from solitaire_qt.engine.legality import refusal
from solitaire_qt.ui.table.draw.items import Layer
from solitaire_qt.ui.table.draw.printing import blank_pixmap, paint_shadow, painting
from solitaire_qt.ui.table.draw.scene import Grip, TableScene

_SHADOW = 0.11  # of a card's width


class Drag:
    def __init__(self, scene: TableScene, grip: Grip, held_at: QPointF) -> None:
        """`held_at` is where on its first card the run was grabbed."""
        self._scene = scene
        self._grip = grip
        self._zones = {pile: scene.layout.zone(scene.position, pile) for pile in scene.layout.slots}
        self._items = scene.lend(scene.position.cards(grip.pile)[-grip.size :])
        corner = self._items[0].pos()
        self._offsets = [item.pos() - corner - held_at for item in self._items]

        run = self._items[0].rect.united(self._items[-1].rect).translated(-corner)
        reach = round(run.width() * _SHADOW)
        shadow = blank_pixmap(run.size() + QSizeF(reach, reach) * 2, scene.pixel_ratio)
        with painting(shadow) as painter:
            paint_shadow(painter, run.translated(reach, reach), run.width(), reach, darkness=80)
        self._shadow = scene.addPixmap(shadow)
        self._shadow.setOffset(-reach, -reach)
        self._shadow.setZValue(Layer.HELD - 1)
        scene.picked_up.emit()

    def move_to(self, pointer: QPointF) -> None:
        for item, offset in zip(self._items, self._offsets, strict=True):
            item.setPos(pointer + offset)
        self._shadow.setPos(self._items[0].pos())

    def intended_move(self) -> Move | None:
        """To the legal pile most overlapped; failing that, to the pile most overlapped."""
        position, held = self._scene.position, self._items[0].rect
        source, count = self._grip
        choices: list[tuple[bool, float, Move | None]] = []
        for pile, zone in self._zones.items():
            overlap = _area(zone.intersected(held))
            if overlap and pile == source:
                # Putting the cards back is always allowed, but seldom what was meant.
                choices.append((True, overlap / 4, None))
            elif overlap:
                move = aim(position, source, pile, count)
                choices.append((refusal(position, move) is None, overlap, move))
        return max(choices, key=lambda choice: choice[:2], default=(False, 0, None))[2]

    def let_go(self) -> None:
        self._scene.removeItem(self._shadow)
        self._scene.take_back()


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()
