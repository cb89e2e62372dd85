"""Choosing a card: from a deck of small buttons, or by typing its rank and suit."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QApplication, QGridLayout, QSizePolicy, QWidget

from solitaire_qt.engine.cards import DECK, RANKS, SUITS, Card, card_of, rank_of, suit_of
from solitaire_qt.engine.notation.words import find_rank
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.deck import DeckStyle, paint_rank, paint_suit
from solitaire_qt.ui.table.input.latin_keys import latin_letter
from solitaire_qt.ui.text import wording

_SUIT_ROWS = "SHCD"  # so that the colours alternate


class CardTyping:
    """Reads `7h`, `th` or `10h` from keys, by their place on the keyboard."""

    def __init__(self) -> None:
        self._rank_keys = ""

    @property
    def rank(self) -> int | None:
        """The rank that waits for its suit."""
        return find_rank(self._rank_keys)

    def cancel(self) -> None:
        self._rank_keys = ""

    def press(self, event: QKeyEvent) -> Card | None:
        """The card, if this key completes one."""
        key, rank = latin_letter(event).upper(), self.rank
        if not key or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return None
        if key in SUITS:
            self.cancel()
            return None if rank is None else card_of(rank, SUITS.index(key))
        is_second_digit = self._rank_keys == "1" and key in "0123"
        self._rank_keys = "1" + key if is_second_digit else RANKS[9] if key == "0" else key
        return None


class CardButton(QAbstractButton):
    """One face of the deck. It is faint once there is none left."""

    dragged = Signal(QPoint)  # to a point of the screen
    dropped = Signal(QPoint)

    def __init__(self, face: Card, style: DeckStyle) -> None:
        super().__init__()
        self.face = face
        self.count = 1
        self.is_typed = False  # its rank has been typed
        self._style = style
        self._pressed_at = QPoint()
        self._is_dragging = False
        self.setAccessibleName(wording.spoken_name(face))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(round(line * 2.8), round(line * 1.7))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().height(), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, frame = theme.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        is_lit = self.isEnabled() and (self.underMouse() or self.is_typed)
        ink = QColor(self._style.suit_colour(suit_of(self.face)))
        side = min(frame.height() * 0.58, frame.width() * 0.4)
        suit = QRectF(frame.center().x() + 1, frame.center().y() - side / 2, side, side)
        if self.count > 1:  # make way for the count
            suit.moveLeft(max(min(suit.left(), frame.right() - 1.6 * side), side + 4))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.count > 0 else 0.2)
            painter.setPen(QPen(colours.accent, 2) if is_lit else QPen(colours.muted, 0.6))
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawRoundedRect(frame, 4, 4)
            rank, russian = suit.translated(-side - 2, 0), self._style.russian_indices
            paint_rank(painter, rank, rank_of(self.face), ink, russian=russian)
            paint_suit(painter, suit, suit_of(self.face), ink)
            if self.count > 1:
                font = theme.font(theme.Type.STRONG)
                font.setPixelSize(max(round(side * 0.7), 9))
                painter.setFont(font)
                painter.setPen(Qt.GlobalColor.black)
                corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
                painter.drawText(frame.adjusted(0, 0, -2, 0), corner, str(self.count))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._is_dragging = event.position().toPoint(), False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        is_far = (point - self._pressed_at).manhattanLength() > QApplication.startDragDistance()
        if self._is_dragging or (self.isDown() and is_far and not self.rect().contains(point)):
            self._is_dragging = True
            self.dragged.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._is_dragging:
            self._is_dragging = False
            self.setDown(False)
            self.dropped.emit(event.globalPosition().toPoint())
        super().mouseReleaseEvent(event)


class DeckGrid(QWidget):
    """A button for each face, a suit to a row, showing how many of it are left."""

    chosen = Signal(int)

    def __init__(self, style: DeckStyle, *, is_upright: bool = False) -> None:
        """Upright, it has a suit to a column, and takes the height that it is given."""
        super().__init__()
        self.buttons = {face: CardButton(face, style) for face in DECK}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(1)
        for face, button in self.buttons.items():
            suit, rank = _SUIT_ROWS.index(SUITS[suit_of(face)]), rank_of(face)
            if is_upright:
                button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
                grid.addWidget(button, rank, suit)
            else:
                grid.addWidget(button, suit, rank)
            button.clicked.connect(lambda _checked=False, face=face: self.chosen.emit(face))

    def show_left(self, left: Mapping[Card, int], typed_rank: int | None) -> None:
        """A face that is not in `left` is not in the game."""
        for face, button in self.buttons.items():
            button.setVisible(face in left)
            button.count, button.is_typed = left.get(face, 0), rank_of(face) == typed_rank
            button.update()
