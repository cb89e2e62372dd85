"""Turns presses, drags and clicks into commands."""

from typing import NamedTuple

from PySide6.QtCore import QDeadlineTimer, QLineF, QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QApplication

from solitaire_qt.engine import Move, PileKind
from solitaire_qt.engine.assist.intent import aim
from solitaire_qt.engine.legality import lift_refusal, refusal
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.storage.preferences import ClickMode
from solitaire_qt.ui.table.draw.card_pictures import blank_pixmap, paint_shadow, painting
from solitaire_qt.ui.table.draw.items import Layer
from solitaire_qt.ui.table.draw.scene import Grip, TableScene
from solitaire_qt.ui.table.input.commands import Commands

_SHADOW = 0.11  # of a card's width
# A hand that clicks quickly may slide this far, and mean no drag.
_QUICK_CLICK_MS, _SLIDE_PIXELS = 400, 24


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


class _Press(NamedTuple):
    point: QPointF
    grip: Grip | None
    held_at: QPointF  # from the card's corner
    is_second: bool  # of a double click
    while_quick: QDeadlineTimer


class Pointer:
    def __init__(self, scene: TableScene, commands: Commands) -> None:
        self.click_mode = ClickMode.BEST_PLACE
        self._scene = scene
        self._commands = commands
        self._press: _Press | None = None
        self._drag: Drag | None = None
        self._last_click_moved = False

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    def press(self, point: QPointF, *, is_second: bool) -> None:
        self.cancel()
        if self._scene.pile_at(point) == STOCK:
            self._commands.turn_stock(may_redeal=not is_second)
        else:
            self._press = _Press(
                point, *self._grab(point), is_second, QDeadlineTimer(_QUICK_CLICK_MS)
            )

    def move(self, point: QPointF) -> None:
        press = self._press
        if press is None or press.grip is None:
            return
        if self._drag is None:
            if QLineF(press.point, point).length() <= self._slack(press):
                return
            self._commands.deselect()
            if not self._commands.can_lift(press.grip):
                self._press = None
                return
            self._drag = Drag(self._scene, press.grip, press.held_at)
        self._drag.move_to(point)
        move = self._drag.intended_move()
        is_legal = move is not None and refusal(self._scene.position, move) is None
        self._commands.marks.set(held=press.grip, target=move.target if move and is_legal else None)

    def release(self, point: QPointF) -> None:
        self.move(point)
        press, drag = self._press, self._drag
        if drag and (move := drag.intended_move()):
            self._commands.session.play([move])
        self.cancel()
        if press and not drag:
            self._last_click_moved = self._click(press)

    def press_right(self, point: QPointF) -> None:
        """On bare table, send cards up; on a card, show it whole until the button is let go."""
        was_dragging = self.is_dragging
        self.cancel()
        if was_dragging:
            return
        card = self._scene.card_at(point)
        if card is None:
            self._commands.send_up_safe_cards()
        elif card not in self._scene.position.hidden_cards():
            self._scene.lend([card])

    def cancel(self) -> None:
        drag, self._drag, self._press = self._drag, None, None
        self._commands.marks.set(held=None, target=None)
        if drag:
            drag.let_go()
        self._scene.take_back()

    def _slack(self, press: _Press) -> float:
        """How far the pointer may move before a drag begins."""
        slide = min(_SLIDE_PIXELS, self._scene.layout.card.width() * 0.4)
        return max(QApplication.startDragDistance(), 0 if press.while_quick.hasExpired() else slide)

    def _grab(self, point: QPointF) -> tuple[Grip | None, QPointF]:
        """A card in flight if it can be picked up, else the card that belongs at the point."""
        scene = self._scene
        for flying in scene.flying_cards_at(point)[:1]:
            grip = scene.grip_of(flying)
            if grip.pile.kind is not PileKind.FOUNDATION and not lift_refusal(
                scene.position, *grip
            ):
                return grip, point - scene.cards[flying].pos()
        if (card := scene.card_at(point)) is None:
            return None, point
        return scene.grip_of(card), point - scene.places[card].corner

    def _click(self, press: _Press) -> bool:
        """Returns whether a move was made, for a double click makes one and not two."""
        commands, selection = self._commands, self._commands.marks.selection
        if press.is_second and self._last_click_moved:
            return False
        target = self._scene.pile_at(press.point)
        if selection and target and target != selection.pile:
            return commands.put_down(selection, target)
        if press.grip and (self.click_mode is ClickMode.BEST_PLACE or press.is_second):
            return commands.send_to_best_place(press.grip)
        if press.grip and press.grip != selection:
            commands.select(press.grip)
        else:
            commands.deselect()
        return False
