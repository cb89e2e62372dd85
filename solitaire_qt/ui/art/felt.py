"""What the cards lie on: a felt, or the player's picture."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QTransform

from solitaire_qt.storage.preferences import Felt
from solitaire_qt.ui.art.own.copies import SafeCopy, fitted_picture

FELTS = {
    Felt.GREEN: ("#22814f", "#11573a"),
    Felt.BLUE: ("#2a6a9e", "#173f66"),
    Felt.WINE: ("#87344a", "#54202f"),
    Felt.SLATE: ("#4a525e", "#292e37"),
}
_LIGHTEST = 100  # of 255, on average: what is printed on the table is white


def felt_brush(felt: Felt, picture: SafeCopy | None, size: QSizeF, pixel_ratio: float) -> QBrush:
    if picture and not size.isEmpty():
        brush = QBrush(_shaded(fitted_picture(picture, size * pixel_ratio), felt))
        brush.setTransform(QTransform.fromScale(1 / pixel_ratio, 1 / pixel_ratio))
        return brush
    gradient = QLinearGradient(0, 0, 0, size.height())
    for stop, colour in enumerate(FELTS[felt]):
        gradient.setColorAt(stop, QColor(colour))
    return QBrush(gradient)


def _shaded(picture: QImage, felt: Felt) -> QImage:
    """Lay a picture on the felt, and darken it if it is light."""
    result = QImage(picture.size(), QImage.Format.Format_RGB32)
    result.fill(QColor(FELTS[felt][0]))
    average = picture.scaled(32, 32).scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation)
    shade = max(1 - _LIGHTEST / max(average.pixelColor(0, 0).lightness(), 1), 0)
    with QPainter(result) as painter:
        painter.drawImage(0, 0, picture)
        painter.fillRect(QRectF(result.rect()), QColor.fromRgbF(0, 0, 0, shade))
    return result
