"""A list of moves, with the cards in their colours. A row that is too long takes two lines."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QStaticText
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space
from solitaire_qt.ui.panels.review.steps_model import Index


class MovesView(QListView):
    """It takes what room is left, and needs only one row."""

    def __init__(self) -> None:
        super().__init__(uniformItemSizes=True)
        self.four_colours = False
        self.setItemDelegate(_Rows(self))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def height_of(self, rows: int) -> int:
        return rows * self.sizeHintForRow(0) + 2 * self.frameWidth()

    def sizeHint(self) -> QSize:
        return QSize(0, self.height_of(1))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class _Rows(QStyledItemDelegate):
    def __init__(self, view: MovesView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        height = max(super().sizeHint(option, index).height(), 2 * option.fontMetrics.lineSpacing())
        return QSize(0, height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, style = QStyleOptionViewItem(option), self._view.style()
        self.initStyleOption(row, index)
        room = style.subElementRect(QStyle.SubElement.SE_ItemViewItemText, row, self._view)
        room.adjust(Space.TIGHT, 0, 0, 0)
        words = QStaticText(theme.cards_in_colour(row.text, four_colours=self._view.four_colours))
        row.text = ""
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, row, painter, self._view)

        words.setTextFormat(Qt.TextFormat.RichText)
        words.setTextWidth(room.width())
        words.prepare(font=row.font)
        top = row.rect.top() + max(row.rect.height() - words.size().height(), 0) / 2
        painter.save()
        painter.setClipRect(row.rect)
        painter.setFont(row.font)
        painter.setPen(theme.colours().text)
        painter.drawStaticText(QPointF(room.left(), top), words)
        painter.restore()
