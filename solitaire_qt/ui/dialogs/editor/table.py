"""The editor's table: it draws a draft as the real table would, and tells what is pointed at."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QApplication, QGraphicsScene, QWidget

from solitaire_qt.engine import Pile, PileKind, Position
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.play.draft import UNKNOWN, Entry
from solitaire_qt.play.editor import Editor, Place
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.deck import CORNER_RADIUS
from solitaire_qt.ui.art.felt import felt_brush
from solitaire_qt.ui.table.draw.card_pictures import CardPictures
from solitaire_qt.ui.table.draw.layout import FAN_ACROSS, lay_out
from solitaire_qt.ui.table.draw.scene import Look
from solitaire_qt.ui.table.draw.slots import Slots
from solitaire_qt.ui.text.language import tr

_RESIZE_REST_MS = 120
_CHOSEN, _WRONG = QColor("#ffd75e"), QColor("#ff3b30")
_ROOM = QColor(70, 110, 60, 200)
_FACE_DOWN_TINT, _TRAY = QColor(20, 40, 110, 105), QColor(0, 0, 0, 190)


class _Spot(NamedTuple):
    """Where a place is drawn."""

    place: Place
    rect: QRectF
    entry: Entry | None  # None: the room for the next card
    is_filled_in: bool  # by the editor, not the player


class DraftTable(QWidget):
    """A pile whose cards hide each other is also spread out in a tray, while it is chosen."""

    clicked = Signal(object)  # a Place
    dragged = Signal(object, QPoint)  # the Place of a card, and a point of the screen
    dropped = Signal(object, QPoint)

    def __init__(self, editor: Editor, look: Look) -> None:
        super().__init__()
        self._editor = editor
        self._look = look
        self._scene = QGraphicsScene(self)  # holds what is printed on the felt
        self._slots = Slots(self._scene)
        self._pictures: CardPictures | None = None
        self._spots: list[_Spot] = []
        self._tray_spots: list[_Spot] = []
        self._tray = QRectF()
        self._zones: dict[Pile, QRectF] = {}
        self._chosen_pile: QRectF | None = None  # where no one spot on the table is chosen
        self._held: tuple[Place, QPointF] | None = None
        self._is_dragging = False
        self._resizing = QTimer(self, singleShot=True, interval=_RESIZE_REST_MS)
        self._resizing.timeout.connect(self.refresh)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Card table"))
        self.setMinimumSize(300, 220)

    # Where things are

    def refresh(self) -> None:
        position, look, ratio = self._stand_in(), self._look, self.devicePixelRatioF()
        layout = lay_out(position, QSizeF(self.size()), look.deck, left_handed=look.left_handed)
        if not self._pictures or (
            self._pictures.size != layout.card and not self._resizing.isActive()
        ):
            self._pictures = CardPictures(layout.card, ratio, look.deck)
        self._slots.arrange(position, layout, ratio, look.deck.russian_indices)
        self._zones = {pile: layout.zone(position, pile) for pile in position.rules.piles}
        self._spots = []
        for pile in position.rules.piles:
            corners = layout.card_places(position, pile)
            spots = self._spots_of(pile, corners[::-1] if pile == STOCK else corners, layout.card)
            self._spots += spots[::-1] if pile == STOCK else spots
        self._spread(layout.card, layout.floor)
        place = self._editor.place
        is_spot = not self._tray_spots and any(spot.place == place for spot in self._spots)
        is_whole = not is_spot or place.pile.kind is PileKind.FOUNDATION
        self._chosen_pile = layout.card_rect(position, place.pile) if is_whole else None
        self.update()

    def _stand_in(self) -> Position:
        """A position with piles as long as the draft's, which is all that a layout looks at."""
        draft, place = self._editor.draft.filled, self._editor.place
        piles = {pile: bytes(len(entries)) for pile, entries in draft.piles.items()}
        is_fanned = place.pile.kind is PileKind.COLUMN or (
            place.pile.kind is PileKind.RESERVE and draft.rules.fans
        )
        if is_fanned and place.depth == len(piles[place.pile]):
            piles[place.pile] += bytes(1)
        return Position.build(draft.rules, piles, base=draft.base, redeals_left=draft.redeals_left)

    def _spots_of(self, pile: Pile, corners: list[QPointF], size: QSizeF) -> list[_Spot]:
        draft = self._editor.draft
        entries, own = (*draft.filled.entries(pile), None), len(draft.entries(pile))
        return [
            _Spot(Place(pile, depth), QRectF(corner.toPoint(), size), entry, depth >= own)
            for depth, (corner, entry) in enumerate(zip(corners, entries, strict=False))
        ]

    def _spread(self, card: QSizeF, floor: float) -> None:
        pile, draft = self._editor.place.pile, self._editor.draft
        self._tray_spots, self._tray = [], QRectF()
        if not self._is_squared(pile):
            return
        count = max(len(draft.filled.entries(pile)), len(draft.entries(pile)) + 1)
        margin, step, drop = card.width() * 0.12, card.width() * FAN_ACROSS, card.height() * 0.36
        abreast = max(int((self.width() - 4 * margin - card.width()) / step) + 1, 1)
        rows = math.ceil(count / abreast)
        size = card + QSizeF(step * (min(count, abreast) - 1), drop * (rows - 1))
        first = QPointF((self.width() - size.width()) / 2, floor - margin - size.height())
        corners = [
            first + QPointF(at % abreast * step, at // abreast * drop) for at in range(count)
        ]
        self._tray = QRectF(first, size).adjusted(-margin, -margin, margin, margin)
        self._tray_spots = self._spots_of(pile, corners, card)

    def _is_squared(self, pile: Pile) -> bool:
        is_reserve = pile.kind is PileKind.RESERVE and self._editor.draft.rules.refills
        return is_reserve or pile in (STOCK, WASTE)

    def point_of(self, place: Place) -> QPoint:
        """A point at which the place can be clicked."""
        for spot in (*self._tray_spots, *self._spots):
            if spot.place == place:
                return (spot.rect.topLeft() + QPointF(6, 6)).toPoint()
        return (self._zones[place.pile].bottomLeft() + QPointF(6, -6)).toPoint()

    def place_at(self, point: QPointF) -> Place | None:
        """The card under the point, or else the end of the pile there."""
        is_in_tray = self._tray.contains(point)
        for spot in reversed(self._tray_spots if is_in_tray else self._spots):
            if spot.rect.contains(point) and (is_in_tray or not self._is_squared(spot.place.pile)):
                return self._editor.end_of(spot.place.pile) if spot.is_filled_in else spot.place
        piles = [pile for pile, zone in self._zones.items() if zone.contains(point)]
        piles = [self._editor.place.pile] if is_in_tray else piles
        return self._editor.end_of(piles[0]) if piles else None

    def picture(self, face: Card | None) -> QPixmap:
        return self._pictures.picture(face) if self._pictures else QPixmap()

    # Events

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._pictures:
            self._resizing.start()  # until the size rests, the old pictures are scaled
        self.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self.place_at(event.position())
        if place and event.button() == Qt.MouseButton.LeftButton:
            self._held = place, event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held and (card := self._card_at(self._held[0])):
            way = (event.position() - self._held[1]).manhattanLength()
            self._is_dragging |= way > QApplication.startDragDistance()
            if self._is_dragging:
                self.dragged.emit(card, event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, was_dragging = self._held, self._is_dragging
        self._held, self._is_dragging = None, False
        if held and not was_dragging:
            self.clicked.emit(held[0])
        elif held and (card := self._card_at(held[0])):
            self.dropped.emit(card, event.globalPosition().toPoint())

    def _card_at(self, place: Place) -> Place | None:
        """The card that a drag from the place takes. From a squared pile, that is the top one."""
        count = len(self._editor.draft.entries(place.pile))
        if place.depth < count:
            return place
        is_top = count and self._is_squared(place.pile) and place.pile != STOCK
        return Place(place.pile, count - 1) if is_top else None

    def paintEvent(self, event: QPaintEvent) -> None:
        look, area = self._look, QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(area, felt_brush(look.felt, None, area.size(), 1))
            self._scene.render(painter, area, area)
            self._paint_cards(painter, self._spots)
            if self._chosen_pile:
                _paint_chosen(painter, self._chosen_pile)
            if self._tray_spots:
                _paint_plate(painter, self._tray, _TRAY, Qt.PenStyle.NoPen)
                self._paint_cards(painter, self._tray_spots)

    def _paint_cards(self, painter: QPainter, spots: list[_Spot]) -> None:
        for spot, above in zip(spots, [*spots[1:], None], strict=False):
            if spot.entry is None:
                _paint_plate(painter, spot.rect, _ROOM, Qt.PenStyle.NoPen)
            elif not (above and above.rect == spot.rect):
                is_covered = above is not None and above.place.pile == spot.place.pile
                self._paint_card(painter, spot, spot.entry, is_covered=is_covered)
            if spot.place == self._editor.place and (
                spots is self._tray_spots or not self._chosen_pile
            ):
                _paint_chosen(painter, spot.rect)

    def _paint_card(
        self, painter: QPainter, spot: _Spot, entry: Entry, *, is_covered: bool
    ) -> None:
        assert self._pictures
        rect, picture = spot.rect, self.picture(entry.face)
        margin = self._pictures.margin * rect.width() / self._pictures.size.width()
        painter.setOpacity(0.6 if spot.is_filled_in and entry != UNKNOWN else 1)
        target = rect.adjusted(-margin, -margin, margin, margin)
        painter.drawPixmap(target, picture, QRectF(picture.rect()))
        painter.setOpacity(1)
        if entry.face is None:
            _paint_question_marks(painter, rect)
        elif self._editor.draft.left[entry.face] < 0:
            _paint_plate(painter, rect, QColor(255, 59, 48, 60), QPen(_WRONG, 3))
        elif entry.is_down and is_covered:
            _paint_plate(painter, rect, _FACE_DOWN_TINT, Qt.PenStyle.NoPen)


def _paint_plate(
    painter: QPainter, rect: QRectF, fill: QColor | Qt.GlobalColor, pen: QPen | Qt.PenStyle
) -> None:
    radius = min(rect.width(), rect.height()) * CORNER_RADIUS
    painter.setPen(pen)
    painter.setBrush(fill)
    painter.drawRoundedRect(rect, radius, radius)


def _paint_chosen(painter: QPainter, rect: QRectF) -> None:
    _paint_plate(painter, rect, QColor(255, 215, 94, 70), QPen(_CHOSEN, 3))


def _paint_question_marks(painter: QPainter, card: QRectF) -> None:
    """In the corner, where a face has its index."""
    width = card.width()
    label = QRectF(card.x() + width * 0.06, card.y() + width * 0.06, width * 0.36, width * 0.26)
    _paint_plate(painter, label, Qt.GlobalColor.white, Qt.PenStyle.NoPen)
    font = theme.font(theme.Type.STRONG)
    font.setPixelSize(max(round(label.height() * 0.9), 6))
    painter.setFont(font)
    painter.setPen(Qt.GlobalColor.black)
    painter.drawText(label, Qt.AlignmentFlag.AlignCenter, "??")
