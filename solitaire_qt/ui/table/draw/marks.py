"""Frames, arrows and labels that point at cards. Each differs in shape, not only in colour."""

import math
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QFont, QPainterPath, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsPathItem

from solitaire_qt.engine import Move, Pile
from solitaire_qt.engine.cards import Card, rank_of
from solitaire_qt.engine.notation.moves import pile_key
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.ui.art.deck import CORNER_RADIUS
from solitaire_qt.ui.table.draw.items import Layer
from solitaire_qt.ui.table.draw.scene import Grip, TableScene

_GOLD = QColor("#ffc933")
_AZURE = QColor("#35b6ff")
_VIOLET = QColor("#b84dff")  # the colour of no suit, and neither good nor bad
_VIOLET_WASH = QColor(184, 77, 255, 50)
_DARK = QColor("#1b1d2a")


class Tone(Enum):
    """How good a move is, as the colour of its plate."""

    GOOD = "#17693f"
    MIDDLING = "#9a5b00"
    BAD = "#c01c30"
    UNKNOWN = "#55596b"


class Outcome(NamedTuple):
    """What the analysis has found of a move, in a few signs."""

    move: Move
    text: str
    tone: Tone


class Marks(QObject):
    """Say what is to be marked, through `set`; the marks then follow the table's layout."""

    focused = Signal(object)  # a Grip
    selected = Signal(object)  # a Grip
    hinted = Signal(object)  # a Move

    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self._scene = scene
        self._items: list[QGraphicsPathItem] = []
        self.selection: Grip | None = None
        self.focus: Grip | None = None
        self.target: Pile | None = None
        self.hint: Move | None = None
        self.rank: int | None = None
        self.named: frozenset[Card] = frozenset()  # by the coach
        self.held: Grip | None = None  # by the pointer
        self.outcomes: tuple[Outcome, ...] = ()  # best first
        self.shows_outcomes = False  # even while no card is picked up
        self.shows_needed = False
        self.shows_keys = False
        self.lists_moves = False  # a panel does, and may name columns by their numbers
        scene.arranged.connect(self._redraw)

    def set(self, **wanted: object) -> None:
        changes = {name: value for name, value in wanted.items() if getattr(self, name) != value}
        if changes:
            vars(self).update(changes)
            self._redraw()
        if changes.get("selection"):
            self.selected.emit(self.selection)
        elif changes.get("focus"):
            self.focused.emit(self.focus)
        if changes.get("hint"):
            self.hinted.emit(self.hint)

    def _redraw(self) -> None:
        while self._items:
            item = self._items.pop()
            self._scene.removeItem(item)
        self._badge_cards()
        self._outline_named()
        if self.hint:
            self._point_out(self.hint)
        if self.target:
            self._frame(Grip(self.target), _GOLD, tint=70)
        if self.selection:
            self._frame(self.selection, _GOLD, tint=60)
        if self.focus:
            self._frame(self.focus, _AZURE, style=Qt.PenStyle.DashLine)
        self._label_piles()
        self._label_outcomes()

    @property
    def _unit(self) -> float:
        return self._scene.layout.card.width()

    @property
    def _stroke_unit(self) -> float:
        """Lines stay thick on small cards, if the type is large."""
        return max(self._unit, 5.0 * self._scene.look.text_pixels)

    def _rect(self, grip: Grip) -> QRectF:
        return self._scene.layout.card_rect(self._scene.position, *grip)

    def _add(self, path: QPainterPath, pen: QPen, fill: QColor | None) -> QGraphicsPathItem:
        item = self._scene.addPath(path, pen, QBrush(fill) if fill else QBrush())
        item.setZValue(Layer.MARKS)
        self._items.append(item)
        return item

    def _add_shape(self, path: QPainterPath, fill: QColor) -> QGraphicsPathItem:
        pen = QPen(_DARK, max(1.0, self._unit / 90))
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return self._add(path, pen, fill)

    def _frame(
        self,
        grip: Grip,
        colour: QColor,
        *,
        tint: int = 0,
        style: Qt.PenStyle = Qt.PenStyle.SolidLine,
    ) -> None:
        line, radius = max(2.5, self._stroke_unit / 28), self._unit * CORNER_RADIUS
        path = QPainterPath()
        path.addRoundedRect(self._rect(grip), radius, radius)
        if style != Qt.PenStyle.SolidLine:
            self._add(path, QPen(_DARK, line), None)
        fill = QColor(colour.red(), colour.green(), colour.blue(), tint) if tint else None
        self._add(path, QPen(colour, line, style), fill)

    def _point_out(self, move: Move) -> None:
        source, target = Grip(move.source, move.count), Grip(move.target)
        self._frame(source, _GOLD, tint=45)
        if move.target not in self._scene.layout.slots:
            return  # the stock deals to the columns
        if move != STOCK_MOVE:
            self._frame(target, _GOLD, style=Qt.PenStyle.DashLine)
        grabbed, end = self._rect(source), self._rect(target).center()
        start = grabbed.center()
        if move.count > 1:
            # A run is grabbed by what shows of its first card: at the side, to spare the index.
            grabbed.setBottom(self._rect(Grip(move.source, move.count - 1)).top())
            aside = math.copysign(self._unit * 0.44, end.x() - start.x())
            start = grabbed.center() + QPointF(aside, 0)
        self._add_shape(_arrow(start, end, self._stroke_unit), _GOLD)

    def _badge_cards(self) -> None:
        """A triangle on each card that a foundation needs, and a dot on each of the chosen rank."""
        if not self.shows_needed and self.rank is None:
            return
        scene, hidden = self._scene, self._scene.position.hidden_cards()
        strip = scene.layout.card.height() * scene.look.deck.index_height
        side, right = strip * 0.7, self._unit * 0.93
        if scene.look.deck.has_large_print:  # whose suit leaves little of the strip
            side, right = self._unit * 0.18, self._unit * 0.98
        for item in scene.cards.values():
            is_needed = self.shows_needed and scene.position.is_needed(item.card)
            if item.card in hidden or not (is_needed or rank_of(item.card) == self.rank):
                continue
            box = QRectF(right - side, (strip - side) / 2, side, side)
            path = QPainterPath()
            if is_needed:
                path.addPolygon(
                    QPolygonF(
                        [
                            box.bottomLeft(),
                            QPointF(box.center().x(), box.top()),
                            box.bottomRight(),
                            box.bottomLeft(),
                        ]
                    )
                )
            else:
                path.addEllipse(box)
            badge = self._add_shape(path, _GOLD if is_needed else _AZURE)
            badge.setParentItem(item)
            badge.setScale(1 / item.scale())

    def _outline_named(self) -> None:
        """On the cards themselves, so that what covers a card covers its mark."""
        line, radius = max(4.0, self._stroke_unit / 18), self._unit * CORNER_RADIUS
        box = QRectF(QPointF(), self._scene.layout.card)
        for item in self._scene.cards.values() if self.named else ():
            if item.card in self.named - self._scene.position.hidden_cards():
                path = QPainterPath()
                path.addRoundedRect(box, radius, radius)
                outline = self._add(path, QPen(_VIOLET, line), _VIOLET_WASH)
                outline.setParentItem(item)
                outline.setScale(1 / item.scale())

    def _label_outcomes(self) -> None:
        """Label each place of the cards in hand, or else each card that can move."""
        in_hand, best = self.held or self.selection, dict[Grip, Outcome]()
        for outcome in self.outcomes:
            move = outcome.move
            if in_hand is None and self.shows_outcomes:
                best.setdefault(Grip(move.source, move.count), outcome)
            elif in_hand and move.source == in_hand.pile:
                # Onto a card, a selection stands for whichever part of its run fits.
                is_vague = not self.held and bool(self._scene.position.cards(move.target))
                if move.count == in_hand.size or is_vague:
                    best.setdefault(Grip(move.target), outcome)
        look = self._scene.look
        strip = self._scene.layout.card.height() * look.deck.index_height
        side = max(17.0, min(max(self._unit * 0.26, look.text_pixels * 1.25), strip))
        font = QFont()
        font.setPixelSize(round(side * 0.7))
        font.setBold(True)
        for grip, outcome in best.items():
            card, plate, words = self._rect(grip), QPainterPath(), QPainterPath()
            is_covered = grip.size > 1  # only the strip with its index shows
            is_tight = is_covered and look.deck.has_large_print
            words.addText(0, 0, font, outcome.text.rstrip(" %") if is_tight else outcome.text)
            padding = side / (5 if is_tight else 2)
            box = QRectF(0, 0, max(side, words.boundingRect().width() + padding), side)
            if is_covered:
                left = max(card.right() + side / 4 - box.width(), card.left() + self._index_width)
                box.moveTopLeft(QPointF(min(left, self._scene.width() - box.width()), card.top()))
            else:
                box.moveCenter(QPointF(card.center().x(), card.bottom() - side * 0.8))
            plate.addRoundedRect(box, side / 2, side / 2)
            words.translate(box.center() - words.boundingRect().center())
            self._add(plate, QPen(QColor("white"), side / 14), QColor(outcome.tone.value))
            self._add(words, QPen(Qt.PenStyle.NoPen), QColor("white"))

    @property
    def _index_width(self) -> float:
        return self._unit * (0.8 if self._scene.look.deck.has_large_print else 0.47)

    def _label_piles(self) -> None:
        """Each pile's key if wanted; else the columns' numbers, while the coach goes by them."""
        rules = self._scene.position.rules
        if self.shows_keys:
            labels = {pile: pile_key(rules, pile) for pile in self._scene.layout.slots}
        elif rules.decks > 1 and (self.hint not in (None, STOCK_MOVE) or self.lists_moves):
            labels = {pile: str(pile.number + 1) for pile in rules.column_piles}
        else:
            return
        side = max(16.0, self._unit * 0.2, float(self._scene.look.text_pixels))
        font = QFont()
        font.setPixelSize(round(side * 0.75))
        font.setBold(True)
        for pile, text in labels.items():
            if pile in rules.foundation_piles and rules.whole_suits:
                continue
            slot = self._scene.layout.slots[pile]
            box = QRectF(0, 0, side * (1 + 0.3 * (len(text) - 1)), side)
            # Clear of the indices: above a pile that fans down, at the foot of any other.
            if pile in rules.column_piles and self._scene.look.deck.has_large_print:
                # These indices leave no room at the head of a column.
                foot = self._rect(Grip(pile)).bottom() + side * 0.4
                lowest = self._scene.height() - side / 2
                box.moveCenter(QPointF(slot.center().x(), min(foot, lowest)))
            elif pile in rules.column_piles or (rules.fans and pile in rules.reserve_piles):
                left = min(slot.left() + self._index_width, self._scene.width() - box.width())
                box.moveTopLeft(QPointF(left, max(slot.top() - side * 0.3, 0)))
            else:
                box.moveBottomLeft(slot.bottomLeft())
            plate, letter = QPainterPath(), QPainterPath()
            plate.addRoundedRect(box, side / 4, side / 4)
            letter.addText(0, 0, font, text)
            letter.translate(box.center() - letter.boundingRect().center())
            self._add_shape(plate, _DARK)
            self._add(letter, QPen(Qt.PenStyle.NoPen), QColor("white"))


def _arrow(start: QPointF, end: QPointF, unit: float) -> QPainterPath:
    line = QLineF(start, end)
    length, shaft, head = line.length(), unit * 0.035, unit * 0.13
    neck = length - head * 2
    half = [(0.0, shaft / 2), (neck, shaft), (neck, head), (length, 0.0)]
    outline = [*half, *((along, -aside) for along, aside in reversed(half))]
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in outline]))
    path.closeSubpath()
    return QTransform().translate(start.x(), start.y()).rotate(-line.angle()).map(path)
