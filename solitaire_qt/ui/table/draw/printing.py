"""Paints the table's pixmaps."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontInfo, QFontMetricsF, QPainter, QPen, QPixmap

from solitaire_qt.engine.cards import Card
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.deck import (
    CORNER_RADIUS,
    DeckStyle,
    paint_back,
    paint_face,
    paint_rank,
    paint_suit,
)
from solitaire_qt.ui.art.icons import paint_icon
from solitaire_qt.ui.table.draw.subjects import Emblem, Ring, Subject, Tray

_SHADE = QColor(20, 30, 40, 48)
_INK = QColor(255, 255, 255, 225)
_FAINT_INK = QColor(255, 255, 255, 120)
_GOLD = QColor("#ffd75e")


class CardPress:
    """Cards of one size, each on a shadow that reaches `margin` beyond it."""

    def __init__(self, size: QSizeF, margin: float, pixel_ratio: float, style: DeckStyle) -> None:
        self._style = style
        self._shadow = blank_pixmap(size + QSizeF(margin, margin) * 2, pixel_ratio)
        # Whole device pixels keep the cards' edges sharp at fractional scales.
        self._card = QRectF(
            QPointF(margin, margin), QSizeF((size * pixel_ratio).toSize()) / pixel_ratio
        )
        with painting(self._shadow) as painter:
            paint_shadow(painter, self._card, size.width(), margin, darkness=70)

    def picture(self, card: Card | None) -> QPixmap:
        pixmap = self._shadow.copy()
        with painting(pixmap) as painter:
            if card is None:
                paint_back(painter, self._card, self._style)
            else:
                paint_face(painter, self._card, card, self._style)
        return pixmap

    def shaded(self, picture: QPixmap) -> QPixmap:
        pixmap = picture.copy()
        with painting(pixmap) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(self._card, _SHADE)
        return pixmap


def picture_of(subject: Subject, size: QSizeF, pixel_ratio: float, russian: bool) -> QPixmap:
    match subject:
        case Emblem():
            return _slot_picture(subject, size, pixel_ratio, russian)
        case Tray(margin):
            return _tray_picture(margin, size, pixel_ratio)
        case Ring(base):
            return _ring_picture(base, size, pixel_ratio, russian)
        case str():
            return _caption_picture(subject, size, pixel_ratio)


def blank_pixmap(size: QSizeF, pixel_ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(size.width() * pixel_ratio), math.ceil(size.height() * pixel_ratio))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting(pixmap: QPixmap) -> Iterator[QPainter]:
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


def paint_shadow(
    painter: QPainter, rect: QRectF, card_width: float, reach: float, darkness: int
) -> None:
    """A soft edge that falls a little downward, built of faint layers."""
    layers = 6
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, darkness // layers))
    for layer in range(1, layers + 1):
        spread = reach * layer / layers
        radius = card_width * CORNER_RADIUS + spread
        around = rect.adjusted(-spread * 0.7, -spread * 0.45, spread * 0.7, spread)
        painter.drawRoundedRect(around, radius, radius)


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
        line = max(1.0, width / 70)
        painter.setPen(QPen(QColor(255, 255, 255, 70), line))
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
    pixmap = blank_pixmap(size, pixel_ratio)
    with painting(pixmap) as painter:
        font = theme.font(theme.Type.COACH_LARGE)  # no caption speaks louder than the coach
        font.setPixelSize(max(min(round(size.height() * 0.42), QFontInfo(font).pixelSize()), 12))
        overflow = QFontMetricsF(font).horizontalAdvance(text) / size.width()
        font.setPixelSize(max(math.floor(font.pixelSize() / max(overflow * 1.03, 1)), 1))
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
