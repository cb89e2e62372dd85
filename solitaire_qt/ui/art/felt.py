"""What the cards lie on: a felt, or the player's picture."""

from pathlib import Path

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QBrush, QColor, QLinearGradient

from solitaire_qt.storage.preferences import Felt
from solitaire_qt.ui.art.own.table import picture_brush

FELTS = {
    Felt.GREEN: ("#22814f", "#11573a"),
    Felt.BLUE: ("#2a6a9e", "#173f66"),
    Felt.WINE: ("#87344a", "#54202f"),
    Felt.SLATE: ("#4a525e", "#292e37"),
}


def felt_brush(felt: Felt, picture: str, size: QSizeF, pixel_ratio: float) -> QBrush:
    """The felt, if there is no picture that can be used."""
    if picture and not size.isEmpty():
        brush = picture_brush(Path(picture), size, pixel_ratio, QColor(FELTS[felt][0]))
        if brush:
            return brush
    gradient = QLinearGradient(0, 0, 0, size.height())
    for stop, colour in enumerate(FELTS[felt]):
        gradient.setColorAt(stop, QColor(colour))
    return QBrush(gradient)
