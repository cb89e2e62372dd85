"""A read-only table of any rows, which stays quick with many thousands."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from solitaire_qt.ui.art.theme import Space

_Role = Qt.ItemDataRole
_Align = Qt.AlignmentFlag
Index = QModelIndex | QPersistentModelIndex


class Column(NamedTuple):
    title: str
    value: Callable[[Any], Any]  # of a row; it is what sorts
    text: Callable[[Any], str] = str  # of a value
    is_number: bool = True


class RowsModel(QAbstractTableModel):
    def __init__(self, columns: Sequence[Column]) -> None:
        super().__init__()
        self.rows: list[Any] = []
        self._columns = columns

    def show(self, rows: Sequence[Any]) -> None:
        self.beginResetModel()
        self.rows = list(rows)
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self._columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self._columns[section].title
        if role == _Role.TextAlignmentRole and orientation == Qt.Orientation.Horizontal:
            side = _Align.AlignRight if self._columns[section].is_number else _Align.AlignLeft
            return side | _Align.AlignBottom
        return None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        column = self._columns[index.column()]
        if role in (_Role.DisplayRole, _Role.ToolTipRole):
            value = column.value(self.rows[index.row()])
            text = "—" if value is None else column.text(value)
            # A tooltip would be read as HTML, and a game's name is the player's own text.
            return f"<nobr>{escape(text)}</nobr>" if role == _Role.ToolTipRole else text
        if role == _Role.TextAlignmentRole and column.is_number:
            return _Align.AlignRight | _Align.AlignVCenter
        return None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        is_descending = order == Qt.SortOrder.DescendingOrder

        def key(row: object) -> tuple[bool, Any]:
            value = self._columns[column].value(row)
            return value is not None, value

        self.show(sorted(self.rows, key=key, reverse=is_descending))


class RowsView(QTableView):
    def __init__(self, columns: Sequence[Column], squeezed: int, name: str) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAccessibleName(name)
        self.setAlternatingRowColors(True)
        self._squeezed = squeezed
        self._titles = [column.title for column in columns]
        self._widths: list[int] = []
        self.rows = RowsModel(columns)
        self.setModel(self.rows)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(30)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.rows.modelReset.connect(self._measure)

    def updateGeometries(self) -> None:
        """The columns share the spare room. With too little one gives way, and then it scrolls."""
        widths = self._widths.copy()
        spare = self.viewport().width() - sum(widths)
        if widths and spare < 0:
            least = min(self.fontMetrics().averageCharWidth() * 11, widths[self._squeezed])
            widths[self._squeezed] = max(widths[self._squeezed] + spare, least)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + max(spare, 0) // sum(map(bool, widths)))
        super().updateGeometries()

    def _measure(self) -> None:
        """The header's own sizes have room for a sorting arrow, which the theme puts above."""
        titles = (self.fontMetrics().size(0, title).width() for title in self._titles)
        self._widths = [
            max(title + Space.NEAR + Space.TIGHT, self.sizeHintForColumn(column))
            * (not self.isColumnHidden(column))
            for column, title in enumerate(titles)
        ]
        self.updateGeometries()
