"""A picture of a table, for the chooser and the rules."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from solitaire_qt.engine import Pile, Position
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.table.draw.card_pictures import blank_pixmap, painting
from solitaire_qt.ui.table.draw.scene import Look, TableScene


def snapshot(
    position: Position,
    look: Look,
    size: QSizeF,
    pixel_ratio: float,
    *,
    zoom: float = 1,
    names: Mapping[str, Sequence[Pile]] | None = None,
) -> QPixmap:
    """With a `zoom` below 1 it is a larger table seen from afar. It ends below any `names`."""
    scene = TableScene(position, look)
    scene.slots.has_captions = False  # they would be too small to read
    scene.resize(size / zoom, pixel_ratio * zoom)
    whole = QRectF(0, 0, size.width(), size.height())
    table = blank_pixmap(size, pixel_ratio)
    with painting(table) as painter:
        scene.render(painter, whole)
        plates: list[QRectF] = []
        for name, piles in (names or {}).items():
            area = scene.layout.around(piles)
            for pile in piles:
                area |= scene.layout.card_rect(position, pile)
            _paint_name(painter, name, area, zoom, plates)
    scene.deleteLater()
    if plates:
        lowest = max(plate.bottom() for plate in plates) + theme.Space.NEAR
        whole.setHeight(min(round(lowest), size.height()))
    rounded = blank_pixmap(whole.size(), pixel_ratio)
    with painting(rounded) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.black)
        painter.drawRoundedRect(whole, theme.RADIUS, theme.RADIUS)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.drawPixmap(0, 0, table)
    return rounded


def _paint_name(
    painter: QPainter, name: str, piles: QRectF, zoom: float, plates: list[QRectF]
) -> None:
    """On a plate, which keeps within the picture and clear of the earlier ones."""
    painter.setFont(theme.font(theme.Type.NOTE))
    plate = QRectF(painter.fontMetrics().boundingRect(name)) + QMarginsF(5, 1, 5, 1)
    plate.moveCenter(QPointF(piles.center().x(), piles.bottom()) * zoom + QPointF(0, 4))
    width = painter.viewport().width() / painter.device().devicePixelRatioF()
    plate.moveLeft(min(max(plate.left(), 2), width - plate.width() - 2))
    if plates and plates[-1].intersects(plate) and plates[-1].right() < plate.center().x():
        plate.moveLeft(min(plates[-1].right() + 2, width - plate.width() - 2))
    while any(plate.intersects(other) for other in plates):
        plate.translate(0, -plate.height() - 2)
        # It is now over the cards, where it must not seem to name the pile to the left.
        plate.moveLeft(min(max(plate.left(), piles.left() * zoom), width - plate.width() - 2))
    plates.append(plate)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(20, 22, 28, 225))
    painter.drawRoundedRect(plate, 4, 4)
    painter.setPen(Qt.GlobalColor.white)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, name)
