"""Deal by number: type it, or pick it from a map of the first 32,000 that shows those won."""

from collections import Counter
from collections.abc import Callable, Sequence, Set

from PySide6.QtCore import QLocale, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from solitaire_qt.engine import InputError, Rules
from solitaire_qt.engine.notation.words import read_deal_number
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Type
from solitaire_qt.ui.dialogs.base import Button, Dialog
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.progress_wording import game_with_rules

CLASSIC_DEALS = 32_000  # those of Microsoft's first FreeCell
_BLOCK = 100
_ABREAST = 20  # of the hundreds


class _Squares(QStyledItemDelegate):
    """The chosen square is outlined, since a fill means that it is won."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        plain = QStyleOptionViewItem(option)
        plain.state &= ~(QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus)
        super().paint(painter, plain, index)
        if option.state & QStyle.StateFlag.State_Selected:
            now = theme.colours()
            painter.save()
            has_focus = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(QPen(now.text if has_focus else now.muted, 2))
            painter.drawRect(option.rect.adjusted(1, 1, -1, -1))
            painter.restore()


class _Grid(QTableWidget):
    """Its squares are numbered from 0, row by row."""

    def __init__(self, rows: int, columns: int, name: str) -> None:
        super().__init__(rows, columns)
        self.setAccessibleName(name)
        self.setItemDelegate(_Squares(self))
        self.setStyleSheet("QTableView::item:selected { background: transparent; }")
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setFont(theme.font(Type.NOTE))
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    @property
    def chosen(self) -> int:
        return self.currentRow() * self.columnCount() + self.currentColumn()

    def name_rows(self, names: Sequence[str]) -> None:
        self.setVerticalHeaderLabels(names)
        header = self.verticalHeader()
        header.setFont(self.font())
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.show()

    def choose(self, square: int) -> None:
        self.setCurrentCell(*divmod(square, self.columnCount()))

    def fill(self, square: int, text: str, description: str, share_won: float) -> None:
        item, now = QTableWidgetItem(text), theme.colours()
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        item.setToolTip(description)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, description)
        if share_won:
            item.setBackground(theme.blend(now.surface, now.good, 0.3 + 0.7 * share_won))
            item.setForeground(now.surface)
        self.setItem(*divmod(square, self.columnCount()), item)


class DealNumberDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        rules: Rules,
        won: Set[int],
        current: int | None,
        play: Callable[[int], None],
        play_next_not_won: Callable[[], None],
        *,
        leaves_loss: bool = False,
    ) -> None:
        """`won` are the deals won under `rules`, which the next deal will have."""
        super().__init__(parent, tr("Deal by Number"), Button.Ok | Button.Cancel)
        self._won = won
        self._play = play
        self.number = QLineEdit(maxLength=30)
        self.problem = theme.with_role(theme.label(), "problem")
        prompt = theme.label(tr("A &number from 1 to 8589934591:"))
        prompt.setBuddy(self.number)
        self.add(prompt, self.number, self.problem)
        by_block = Counter((number - 1) // _BLOCK for number in won if number <= CLASSIC_DEALS)
        count, total = map(QLocale().toString, (by_block.total(), CLASSIC_DEALS))
        self.summary = theme.label(
            tr(
                "{rules}: {count} of {total} deals won",
                rules=game_with_rules(rules),
                count=count,
                total=total,
            ),
            Type.HEADING,
        )
        self.blocks = _Grid(CLASSIC_DEALS // _BLOCK // _ABREAST, _ABREAST, tr("Hundreds of deals"))
        self.blocks.name_rows([*map(str, range(1, CLASSIC_DEALS, _BLOCK * _ABREAST))])
        self.deals = _Grid(10, 10, tr("Deals"))
        for block in range(CLASSIC_DEALS // _BLOCK):
            span = {"first": block * _BLOCK + 1, "last": (block + 1) * _BLOCK}
            description = tr("Deals {first} to {last}: {count} won", count=by_block[block], **span)
            self.blocks.fill(block, "", description, by_block[block] / _BLOCK)

        grids = QWidget()
        row = QHBoxLayout(grids)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.blocks, 4)
        row.addWidget(self.deals, 5)
        note = tr("Each small square is a hundred deals. Choose one, and then a deal.")
        self.add(self.summary, theme.label(note, is_muted=True), grids)
        self.warning = theme.label(tr("Your game in progress will count as a loss."))
        self.add(self.warning)
        self.warning.setVisible(leaves_loss)
        next_button = self.add_button(tr("Next Number Not Yet &Won"), super().accept)
        next_button.clicked.connect(lambda: play_next_not_won())

        self.blocks.currentCellChanged.connect(self._show_block)
        first_open = next((n for n in range(1, CLASSIC_DEALS) if n not in won), CLASSIC_DEALS)
        is_on_map = current is not None and current <= CLASSIC_DEALS
        block, square = divmod((current if current and is_on_map else first_open) - 1, _BLOCK)
        self.blocks.choose(block)
        self.deals.choose(square)
        for grid in (self.blocks, self.deals):
            grid.currentCellChanged.connect(self._take_number)
        self.deals.clicked.connect(self._take_number)
        self.deals.doubleClicked.connect(self.accept)
        self.number.setText(str(current or ""))
        self.number.selectAll()
        self.number.setFocus()
        self.prefer_size(1000, 600)

    def accept(self) -> None:
        try:
            number = read_deal_number(self.number.text())
        except InputError as error:
            self.problem.setText(error.sentence(tr))
            return
        super().accept()
        self._play(number)

    def _show_block(self) -> None:
        numbers = range(self.blocks.chosen * _BLOCK + 1, (self.blocks.chosen + 1) * _BLOCK + 1)
        for square, number in enumerate(numbers):
            is_won = number in self._won
            name = tr("Deal {deal}, won", deal=number) if is_won else tr("Deal {deal}", deal=number)
            self.deals.fill(square, str(number), name, is_won)
        self.deals.choose(next((at for at, n in enumerate(numbers) if n not in self._won), 0))

    def _take_number(self) -> None:
        self.number.setText(str(self.blocks.chosen * _BLOCK + self.deals.chosen + 1))
