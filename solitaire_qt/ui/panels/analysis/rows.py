"""A list of moves: each row has an icon, a sentence with coloured cards, and a figure."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFocusEvent, QFontMetrics, QIcon, QKeyEvent, QPainter, QStaticText
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from solitaire_qt.engine import Move, PileKind
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.engine.steps import Step
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.table.input.keyboard import ENTER_KEYS
from solitaire_qt.ui.text.language import tr

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_DEEPEST = 4  # levels of indent; deeper branches would leave no room for their words


class Row(NamedTuple):
    text: str
    figure: str = ""  # at the end of the row
    ink: QColor | None = None  # of the figure; with none it is a quiet remark
    icon: QIcon | None = None
    depth: int = 0
    starts_branch: bool = False
    spoken: str = ""  # for a screen reader, in place of the text


def short_move_text(step: Step, name: Callable[[Card], str]) -> str:
    """A move in as few words as will fit beside a figure."""
    if step.is_deal:
        return tr("New row")
    if step.is_turn:
        return tr("Draw from stock") if step.before.cards(STOCK) else tr("Redeal")
    if step.onto is not None:
        place = name(step.onto)
    elif step.goes_up:
        place = tr("foundation")
    else:
        place = tr("free cell") if step.move.target.kind is PileKind.CELL else tr("empty column")
    text = f"{name(step.card)} → {place}"
    # Where cards have twins, their names do not say which is meant.
    columns = _columns_text(step.move) if step.before.rules.decks > 1 else ""
    return f"{text} ({columns})" if columns else text


def _columns_text(move: Move) -> str:
    source, target = move.source.number + 1, move.target.number + 1
    match move.source.kind, move.target.kind:
        case PileKind.COLUMN, PileKind.COLUMN:
            return tr("from {source} to {target}", source=source, target=target)
        case PileKind.COLUMN, _:
            return tr("from {source}", source=source)
        case _, PileKind.COLUMN:
            return tr("to {target}", target=target)
    return ""


class RowList(QListView):
    """Rows are made only when they are drawn, so that a long game costs nothing."""

    chosen = Signal(int)  # by a click or by Enter
    pointed = Signal(int)  # by the pointer; -1 for none
    stepped_to = Signal(int)  # by the arrow keys

    def __init__(self, name: str, *, four_colours: bool) -> None:
        super().__init__(uniformItemSizes=True)
        self.setMouseTracking(True)
        self.four_colours = four_colours
        self.rows = _Model()
        self.setModel(self.rows)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the table its keys
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))
        self.entered.connect(lambda index: self.pointed.emit(index.row()))
        self.viewportEntered.connect(lambda: self.pointed.emit(-1))

    def show_rows(self, count: int, row_at: Callable[[int], Row], current: int = -1) -> None:
        """Rows that are as many as before change in place, and the list does not scroll."""
        self.rows.fill(count, row_at)
        if current >= 0:
            self.setCurrentIndex(self.rows.index(current))
            self.scrollTo(self.currentIndex())

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt makes the first row current without selecting it, so a screen reader would skip it."""
        super().focusInEvent(event)
        self.setCurrentIndex(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex().row()
        if event.key() in ENTER_KEYS and before >= 0:
            self.chosen.emit(before)
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()  # Ctrl+C is the board's
        else:
            super().keyPressEvent(event)
            if self.currentIndex().row() != before:
                self.stepped_to.emit(self.currentIndex().row())

    def leaveEvent(self, event: object) -> None:
        self.pointed.emit(-1)


class _Model(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.count = 0
        self.row_at: Callable[[int], Row] = lambda _: Row("")

    def fill(self, count: int, row_at: Callable[[int], Row]) -> None:
        if count == self.count:
            self.row_at = row_at
            self.dataChanged.emit(self.index(0), self.index(count - 1))
        else:
            self.beginResetModel()
            self.count, self.row_at = count, row_at
            self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else self.count

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role not in (_Role.AccessibleTextRole, _Role.ToolTipRole):
            return None
        row = self.row_at(index.row())
        if role == _Role.ToolTipRole:
            return theme.cards_in_colour(row.figure) if row.figure and not row.ink else None
        return f"{row.spoken or row.text} {row.figure}".strip()


class _Painter(QStyledItemDelegate):
    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, option.fontMetrics.lineSpacing() + Space.NEAR + Space.TIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colours = self._view, theme.colours()
        row = view.rows.row_at(index.row())
        view.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, view)
        room = option.rect.adjusted(Space.TIGHT, 0, -Space.NEAR, 0)
        painter.save()
        painter.setPen(colours.accent)
        for level in range(depth := min(row.depth, _DEEPEST)):
            gap = Space.NEAR if row.starts_branch and level == depth - 1 else 0
            left = room.left() + Space.TIGHT
            painter.drawLine(left, room.top() + gap, left, room.bottom())
            room.setLeft(left + Space.NEAR)
        if row.icon:
            side = option.fontMetrics.height()
            row.icon.paint(painter, QRect(room.left(), room.top(), side, room.height()))
            room.setLeft(room.left() + side + Space.TIGHT)

        # A figure has the first claim on the room, and a remark the last.
        plain, strong = QFontMetrics(option.font), theme.font(Type.STRONG)
        wanted = plain.horizontalAdvance(row.text) + Space.APART + Space.NEAR
        figure = row.figure
        if row.ink is None:
            figure = plain.elidedText(figure, Qt.TextElideMode.ElideRight, room.width() - wanted)
        painter.setFont(strong if row.ink else option.font)
        painter.setPen(row.ink or colours.muted)
        at_end = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(room, at_end, figure)
        room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(figure) - Space.APART)

        text = plain.elidedText(row.text, Qt.TextElideMode.ElideRight, room.width())
        words = QStaticText(theme.cards_in_colour(text, four_colours=view.four_colours))
        words.setTextFormat(Qt.TextFormat.RichText)
        words.setTextWidth(2 * option.rect.width())
        words.prepare(font=option.font)
        painter.setFont(option.font)
        painter.setPen(colours.text)
        top = room.top() + (room.height() - words.size().height()) / 2
        painter.drawStaticText(QPointF(room.left(), top), words)
        painter.restore()
