"""What is printed on the felt, and where: empty slots, captions and the ring of ranks."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from solitaire_qt.engine import Pile, PileKind, Position
from solitaire_qt.engine.cards import ACE, KING
from solitaire_qt.engine.legality import refusal
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE
from solitaire_qt.engine.rules import Spaces
from solitaire_qt.ui.table.draw.items import Layer
from solitaire_qt.ui.table.draw.layout import Layout
from solitaire_qt.ui.table.draw.printing import picture_of
from solitaire_qt.ui.table.draw.subjects import Emblem, Ring, Subject, Tray
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr


class Slots:
    """Keeps a scene's printed items up to date, drawing only those that have changed."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.has_captions = True
        self._scene = scene
        self._items: dict[tuple[str, float, float], QGraphicsPixmapItem] = {}
        self.drawn: dict[str, QPixmap] = {}  # by a name that says all that is in the picture

    def arrange(self, position: Position, layout: Layout, ratio: float, russian: bool) -> None:
        old, self._items = self._items, {}
        known, self.drawn = self.drawn, {}

        def show(rect: QRectF, subject: Subject) -> None:
            name = repr((subject, rect.width(), rect.height(), ratio, russian))
            if name not in known:
                known[name] = picture_of(subject, rect.size(), ratio, russian)
            self.drawn[name], key = known[name], (name, rect.x(), rect.y())
            if (item := old.pop(key, None) or self._items.get(key)) is None:
                item = self._scene.addPixmap(known[name])
                item.setPos(rect.topLeft())
                item.setZValue(Layer.SLOTS)
            self._items[key] = item

        # A frame tells the foundations from the cells and columns beside them, even when full.
        margin = max(round(layout.card.width() * 0.05), 2)
        piles = position.rules.foundation_piles
        tray = layout.around(piles)
        tray = tray.united(tray.translated((layout.suit_step * (len(piles) - 1)).toPoint()))
        show(tray.adjusted(-margin, -margin, margin, margin), Tray(margin))
        for pile, rect in layout.slots.items():
            show(rect, emblem_of(position, pile))
        if self.has_captions:
            for text, rect in captions(position, layout).items():
                show(rect, text)
        if layout.ring and position.base is not None and position.base != ACE:
            show(layout.ring, Ring(position.base))
        for item in old.values():
            self._scene.removeItem(item)


def emblem_of(position: Position, pile: Pile) -> Emblem:
    if pile.kind is PileKind.FOUNDATION and position.rules.whole_suits:
        return Emblem(icon="check")
    if pile.kind is PileKind.FOUNDATION:
        return Emblem(position.base, position.rules.foundation_suits[pile.number])
    if pile == STOCK:
        can_redeal = not position.cards(STOCK) and refusal(position, STOCK_MOVE) is None
        return Emblem(icon="redeal" if can_redeal else "blocked")
    if pile.kind is PileKind.COLUMN and position.rules.spaces is Spaces.KINGS:
        return Emblem(KING)
    return Emblem()


def captions(position: Position, layout: Layout) -> dict[str, QRectF]:
    """Each caption, and the room that it may take below its piles."""
    rules, areas = position.rules, {}
    if rules.deals_to:
        packets = layout.card_rect(position, STOCK, len(position.cards(STOCK)))
        areas[wording.pass_text(position)] = packets.adjusted(0, 0, layout.suit_step.x(), 0)
    elif rules.has_stock:
        count, passes = len(position.cards(STOCK)), wording.pass_text(position)
        text = tr("Stock {count} · {passes}", count=count, passes=passes)
        areas[text] = layout.around(rules.stock_piles)
    if rules.reserve:
        count = sum(len(position.cards(pile)) for pile in rules.reserve_piles)
        area = layout.around(rules.reserve_piles)
        areas[tr("Reserve {count}", count=count)] = area.adjusted(0, 0, 0, layout.fan_depth)
    return {text: _below(area, layout) for text, area in areas.items()}


def _below(area: QRectF, layout: Layout) -> QRectF:
    spare, height = round(layout.card.width() * 0.1), max(round(layout.card.height() * 0.23), 14)
    return QRectF(area.left() - spare, round(area.bottom()), area.width() + 2 * spare, height)
