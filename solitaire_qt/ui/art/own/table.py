"""The player's own picture in place of the felt."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from solitaire_qt.ui.art.own.files import UnusableFileError, middle_of, read_picture, remembered

_LONGEST_SIDE = 3840
_LIGHTEST = 100  # of 255, on average: what is printed on the table is white


@remembered
def table_picture(path: Path) -> QImage:
    return read_picture(path, _LONGEST_SIDE)


def picture_brush(path: Path, size: QSizeF, pixel_ratio: float, ground: QColor) -> QBrush | None:
    """None if the file cannot be used."""
    try:
        brush = QBrush(_fitted(table_picture(path), size * pixel_ratio, ground))
    except UnusableFileError:
        return None
    brush.setTransform(QTransform.fromScale(1 / pixel_ratio, 1 / pixel_ratio))
    return brush


def _fitted(picture: QImage, size: QSizeF, ground: QColor) -> QImage:
    stretched, smooth = (
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
    part = picture.copy(middle_of(picture, size).toAlignedRect())
    result = QImage(size.toSize(), QImage.Format.Format_RGB32)
    result.fill(ground)
    with QPainter(result) as painter:
        painter.drawImage(0, 0, part.scaled(result.size(), stretched, smooth))
        sample = part.scaled(32, 32).scaled(1, 1, stretched, smooth).pixelColor(0, 0)
        shade = max(1 - _LIGHTEST / max(sample.lightness(), 1), 0)
        painter.fillRect(QRectF(result.rect()), QColor.fromRgbF(0, 0, 0, shade))
    return result
