"""Icons that need no icon theme, in any colour."""

from functools import cache
from itertools import product

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap

from solitaire_qt.ui.art.drawings import paint_centred
from solitaire_qt.ui.assets import resource

_OPACITIES = {QIcon.Mode.Normal: 1.0, QIcon.Mode.Disabled: 0.35}
TOOLBAR_SIDE = 20
_SIDES = (16, TOOLBAR_SIDE, 24)  # in menus, on the toolbar and in lists


def app_icon() -> QIcon:
    return QIcon(str(resource("icons", "solitaire-qt.svg")))


def icon(name: str, colour: QColor) -> QIcon:
    """The line icon of that name in resources/icons/line, sharp on each screen."""
    ratios = {screen.devicePixelRatio() for screen in QGuiApplication.screens()}
    sides = frozenset(round(side * ratio) for side in _SIDES for ratio in {2, *ratios})
    return _icon(name, colour.rgba(), sides)


def paint_icon(painter: QPainter, rect: QRectF, name: str, colour: QColor) -> None:
    paint_centred(painter, rect, f"icons/line/{name}.svg", colour)


@cache
def _icon(name: str, rgba: int, sides: frozenset[int]) -> QIcon:
    result = QIcon()
    for side, (mode, opacity) in product(sides, _OPACITIES.items()):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setOpacity(opacity)
            paint_icon(painter, QRectF(pixmap.rect()), name, QColor.fromRgba(rgba))
        result.addPixmap(pixmap.copy(), mode)  # the original keeps its paint engine, of 20 kB
    return result
