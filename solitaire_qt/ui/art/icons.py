"""Our SVG drawings in any colour, and the icons made of them, which need no icon theme."""

from functools import cache, lru_cache
from itertools import product

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from solitaire_qt.ui.assets import resource

_OPACITIES = {QIcon.Mode.Normal: 1.0, QIcon.Mode.Disabled: 0.35}
TOOLBAR_SIDE = 20
_SIDES = (16, TOOLBAR_SIDE, 24)  # in menus, on the toolbar and in lists


@lru_cache(maxsize=256)
def drawing(path: str, colour: str = "#000000") -> QSvgRenderer:
    """The resource at `path`, with `colour` wherever it says currentColor."""
    return QSvgRenderer(resource(path).read_bytes().replace(b"currentColor", colour.encode()))


def paint_centred(painter: QPainter, rect: QRectF, path: str, colour: QColor) -> None:
    """Paints a drawing as large as fits in `rect`, keeping its proportions."""
    if rect.isEmpty():  # QtSvg would take that to mean the whole device
        return
    renderer = drawing(path, colour.name())
    size = renderer.viewBoxF().size()
    scale = min(rect.width() / size.width(), rect.height() / size.height())
    target = QRectF(0, 0, size.width() * scale, size.height() * scale)
    target.moveCenter(rect.center())
    painter.save()
    painter.setOpacity(painter.opacity() * colour.alphaF())
    renderer.render(painter, target)
    painter.restore()


def app_icon() -> QIcon:
    return QIcon(str(resource("icons", "solitaire-qt.svg")))


def icon(name: str, colour: QColor) -> QIcon:
    """The line icon of that name in resources/icons/line, sharp on each screen."""
    ratios = {screen.devicePixelRatio() for screen in QGuiApplication.screens()}
    sides = frozenset(round(side * ratio) for side in _SIDES for ratio in ratios)
    sides |= {2 * max(_SIDES)}  # Qt scales this one down for large type, or a sharper screen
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
