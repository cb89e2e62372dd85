"""What is printed on the felt, and where: empty slots, captions and the ring of ranks."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontInfo, QFontMetricsF, QGuiApplication, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from solitaire_qt.engine import Pile, PileKind, Position
from solitaire_qt.engine.cards import ACE, KING
from solitaire_qt.engine.legality import refusal
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE
from solitaire_qt.engine.rules import Spaces
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.deck import CORNER_RADIUS, paint_rank, paint_suit
from solitaire_qt.ui.art.icons import paint_icon
from solitaire_qt.ui.table.draw.card_pictures import blank_pixmap, painting
from solitaire_qt.ui.table.draw.items import Layer
from solitaire_qt.ui.table.draw.layout import Layout
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr

_INK = QColor(255, 255, 255, 225)
_FAINT_INK = QColor(255, 255, 255, 165)
_GOLD = QColor("#ffd75e")


class Emblem(NamedTuple):
    """What an empty slot shows."""

    rank: int | None = None
    suit: int | None = None
    icon: str | None = None


class Tray(NamedTuple):
    """The frame round the foundations."""

    margin: int


class Ring(NamedTuple):
    """The ranks in the order that they go up."""

    base: int


Subject = Emblem | Tray | Ring | str  # a text is a caption


class Slots:
    """Keeps a scene's printed items up to date, drawing only those that have changed."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.has_captions = True
        self._scene = scene
        self._items: dict[tuple[str, float, float], QGraphicsPixmapItem] = {}
        self.drawn: dict[str, QPixmap] = {}  # by a name that says all that is in the picture

    def arrange(self, position: Position, layout: Layout, ratio: float, russian: bool) -> None:
        old, self._items = self._items, {}
        known, self.drawn = self.drawn, {}
        font = QGuiApplication.font().key()

        def show(rect: QRectF, subject: Subject) -> None:
            name = repr((subject, rect.width(), rect.height(), ratio, russian, font))
            if name not in known:
                known[name] = _picture_of(subject, rect.size(), ratio, russian)
            self.drawn[name], key = known[name], (name, rect.x(), rect.y())
            if (item := old.pop(key, None) or self._items.get(key)) is None:
                item = self._scene.addPixmap(known[name])
                item.setPos(rect.topLeft())
                item.setZValue(Layer.SLOTS)
            self._items[key] = item

        # A frame tells the foundations from the cells and columns beside them, even when full.
        margin = max(round(layout.card.width() * 0.05), 2)
        piles = position.rules.foundation_piles
        tray = layout.around(piles)
        tray = tray.united(tray.translated((layout.suit_step * (len(piles) - 1)).toPoint()))
        show(tray.adjusted(-margin, -margin, margin, margin), Tray(margin))
        for pile, rect in layout.slots.items():
            show(rect, emblem_of(position, pile))
        if self.has_captions:
            for text, rect in captions(position, layout).items():
                show(rect, text)
        if layout.ring and position.base is not None and position.base != ACE:
            show(layout.ring, Ring(position.base))
        for item in old.values():
            self._scene.removeItem(item)


def emblem_of(position: Position, pile: Pile) -> Emblem:
    if pile.kind is PileKind.FOUNDATION and position.rules.whole_suits:
        return Emblem(icon="check")
    if pile.kind is PileKind.FOUNDATION:
        return Emblem(position.base, position.rules.foundation_suits[pile.number])
    if pile == STOCK:
        can_redeal = not position.cards(STOCK) and refusal(position, STOCK_MOVE) is None
        return Emblem(icon="redeal" if can_redeal else "blocked")
    if pile.kind is PileKind.COLUMN and position.rules.spaces is Spaces.KINGS:
        return Emblem(KING)
    return Emblem()


def captions(position: Position, layout: Layout) -> dict[str, QRectF]:
    """Each caption, and the room that it may take below its piles."""
    rules, areas = position.rules, {}
    if rules.deals_to:
        packets = layout.card_rect(position, STOCK, len(position.cards(STOCK)))
        areas[wording.pass_text(position)] = packets.adjusted(0, 0, layout.suit_step.x(), 0)
    elif rules.has_stock:
        count, passes = len(position.cards(STOCK)), wording.pass_text(position)
        text = tr("Stock {count} · {passes}", count=count, passes=passes)
        areas[text] = layout.around(rules.stock_piles)
    if rules.reserve:
        count = sum(len(position.cards(pile)) for pile in rules.reserve_piles)
        area = layout.around(rules.reserve_piles)
        areas[tr("Reserve {count}", count=count)] = area.adjusted(0, 0, 0, layout.fan_depth)
    return {text: _below(area, layout) for text, area in areas.items()}


def _below(area: QRectF, layout: Layout) -> QRectF:
    spare = round(max(layout.card.width() * 0.1, layout.gap * 0.45))
    height = layout.caption_height
    return QRectF(area.left() - spare, round(area.bottom()), area.width() + 2 * spare, height)


def _picture_of(subject: Subject, size: QSizeF, pixel_ratio: float, russian: bool) -> QPixmap:
    match subject:
        case Emblem():
            return _slot_picture(subject, size, pixel_ratio, russian)
        case Tray(margin):
            return _tray_picture(margin, size, pixel_ratio)
        case Ring(base):
            return _ring_picture(base, size, pixel_ratio, russian)
        case str():
            return _caption_picture(subject, size, pixel_ratio)


def _tray_picture(margin: int, size: QSizeF, pixel_ratio: float) -> QPixmap:
    pixmap = blank_pixmap(size, pixel_ratio)
    with painting(pixmap) as painter:
        line = max(1.0, margin / 4)
        painter.setPen(QPen(QColor(255, 215, 94, 150), line))
        painter.setBrush(QColor(255, 215, 94, 22))
        frame = QRectF(QPointF(), size).adjusted(line / 2, line / 2, -line / 2, -line / 2)
        painter.drawRoundedRect(frame, margin * 2.2, margin * 2.2)
    return pixmap


def _slot_picture(emblem: Emblem, size: QSizeF, pixel_ratio: float, russian: bool) -> QPixmap:
    pixmap = blank_pixmap(size, pixel_ratio)
    width, height = size.width(), size.height()

    def square(side: float, down: float) -> QRectF:
        return QRectF(
            width * (1 - side) / 2, height * down - width * side / 2, width * side, width * side
        )

    with painting(pixmap) as painter:
        line = max(1.5, width / 60)
        painter.setPen(QPen(_FAINT_INK, line))
        painter.setBrush(QColor(0, 0, 0, 34))
        frame = QRectF(QPointF(), size).adjusted(line, line, -line, -line)
        painter.drawRoundedRect(frame, width * CORNER_RADIUS, width * CORNER_RADIUS)
        has_both = emblem.rank is not None and emblem.suit is not None
        if emblem.rank is not None:
            paint_rank(
                painter,
                square(0.4, 0.33 if has_both else 0.5),
                emblem.rank,
                _FAINT_INK,
                russian=russian,
            )
        if emblem.suit is not None:
            paint_suit(painter, square(0.38, 0.68 if has_both else 0.5), emblem.suit, _FAINT_INK)
        if emblem.icon:
            ink = _INK if emblem.icon == "redeal" else _FAINT_INK
            paint_icon(painter, square(0.56, 0.5), emblem.icon, ink)
    return pixmap


def _caption_picture(text: str, size: QSizeF, pixel_ratio: float) -> QPixmap:
    """On one line or two, whichever allows the larger type."""
    font = theme.font(theme.Type.COACH_LARGE)  # no caption speaks louder than the coach
    ordinary = QFontInfo(theme.font(theme.Type.BODY)).pixelSize()
    wanted = max(min(round(size.height() * 0.42), QFontInfo(font).pixelSize()), ordinary)
    font.setPixelSize(wanted)

    def fitting_size(lines: str) -> int:
        needed = QFontMetricsF(font).size(0, lines)
        scale = min(size.width() / needed.width() / 1.03, size.height() / needed.height(), 1)
        return max(math.floor(wanted * scale), 1)

    broken = text.replace(" · ", "\n") if " · " in text else "\n".join(text.rsplit(" ", 1))
    text = max(text, broken, key=fitting_size)
    font.setPixelSize(fitting_size(text))
    pixmap = blank_pixmap(size, pixel_ratio)
    with painting(pixmap) as painter:
        painter.setFont(font)
        painter.setPen(_INK)
        painter.drawText(QRectF(QPointF(), size), Qt.AlignmentFlag.AlignCenter, text)
    return pixmap


def _ring_picture(base: int, size: QSizeF, pixel_ratio: float, russian: bool) -> QPixmap:
    """The ranks clockwise in the order that they go up, with the base at the top and centre."""
    pixmap = blank_pixmap(size, pixel_ratio)
    width = size.width()
    centre = QPointF(width, size.height()) / 2

    def put(painter: QPainter, rank: int, at: QPointF, side: float, colour: QColor) -> None:
        box = QRectF(0, 0, side * 1.15, side)
        box.moveCenter(at)
        paint_rank(painter, box, rank, colour, russian=russian)

    with painting(pixmap) as painter:
        radius = width * 0.39
        painter.setPen(QPen(QColor(0, 0, 0, 50), width * 0.21))
        painter.drawEllipse(centre, radius, radius)
        for step in range(13):
            angle = math.tau * step / 13
            at = centre + QPointF(math.sin(angle), -math.cos(angle)) * radius
            put(painter, (base + step) % 13, at, width * 0.115, _INK if step else _GOLD)
        put(painter, base, centre, width * 0.3, _GOLD)
    return pixmap
