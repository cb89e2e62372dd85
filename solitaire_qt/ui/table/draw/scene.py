"""Shows a position. What it draws depends on the position and the look alone."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QFontInfo, QGuiApplication
from PySide6.QtWidgets import QGraphicsScene

from solitaire_qt.engine import Pile, PileKind, Position
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.legality import run_length
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.engine.rules import Together
from solitaire_qt.storage.preferences import Felt, Preferences, Speed
from solitaire_qt.ui.art.deck import DeckStyle
from solitaire_qt.ui.art.felt import felt_brush
from solitaire_qt.ui.art.own.copies import Role, SafeCopy, ready_copy
from solitaire_qt.ui.table.draw.card_pictures import CardPictures, PictureCache
from solitaire_qt.ui.table.draw.items import Animator, CardItem, Layer, Place
from solitaire_qt.ui.table.draw.layout import Layout, lay_out
from solitaire_qt.ui.table.draw.slots import Slots

_FLIGHT_MS = {Speed.OFF: 0, Speed.FAST: 80, Speed.NORMAL: 150, Speed.SLOW: 320}
_RESIZE_REST_MS = 120


class Grip(NamedTuple):
    """The top `size` cards of a pile."""

    pile: Pile
    size: int = 1


class Look(NamedTuple):
    deck: DeckStyle
    felt: Felt
    table_picture: SafeCopy | None
    flight_ms: int
    left_handed: bool = False
    text_pixels: int = 0  # the size of ordinary type


def look_of(preferences: Preferences) -> Look:
    """Our own art stands in for a file of the player's that has not been copied yet."""
    deck = DeckStyle(
        four_colours=preferences.four_colours,
        large_index=preferences.large_index,
        large_print=preferences.large_print,
        russian_indices=preferences.russian_indices,
        back=preferences.back,
        other_deck=ready_copy(Role.DECK, preferences.deck_file),
        back_picture=ready_copy(Role.BACK, preferences.back_picture),
    )
    return Look(
        deck,
        preferences.felt,
        ready_copy(Role.TABLE, preferences.table_picture),
        _FLIGHT_MS[preferences.animation],
        preferences.left_handed,
        QFontInfo(QGuiApplication.font()).pixelSize(),
    )


class TableScene(QGraphicsScene):
    arranged = Signal()
    came_to_rest = Signal()
    picked_up = Signal()

    def __init__(self, position: Position, look: Look) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.position = position
        self.unknown: frozenset[Card] = frozenset()  # cards that have no face to show
        self.look = look
        self.layout = lay_out(position, QSizeF(), look.deck)
        self.pixel_ratio = 1.0
        self.cards: dict[Card, CardItem] = {}
        self._size = QSizeF()
        self.places: dict[Card, Place] = {}
        self._lent: set[Card] = set()
        self.pictures: CardPictures | None = None
        self.cache: PictureCache | None = None
        self.slots = Slots(self)
        self._animator = Animator(self._on_frame)
        self._resizing = QTimer(self, singleShot=True, interval=_RESIZE_REST_MS)
        self._resizing.timeout.connect(self._paint_felt)
        self._resizing.timeout.connect(self.refresh)
        self._take_deck()

    @property
    def is_at_rest(self) -> bool:
        return not (self._animator.is_running or self._lent or self._resizing.isActive())

    def resize(self, size: QSizeF, pixel_ratio: float) -> None:
        """Until the size rests, the cards' old pictures are scaled."""
        self._size, self.pixel_ratio = size, pixel_ratio
        self.setSceneRect(QRectF(QPointF(), size))
        if self.pictures:
            self._resizing.start()
        if not (self.pictures and self.look.table_picture):  # too slow to fit in every frame
            self._paint_felt()
        self.refresh()

    def stop_resizing(self) -> None:
        self._resizing.stop()

    def set_look(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            self._paint_felt()
            self.refresh()

    def refresh(self) -> None:
        self.show_position(self.position)

    def show_position(self, position: Position, turns: Mapping[Card, float] | None = None) -> None:
        """With `turns`, cards fly to their places, each after so many flights' time."""
        self.position = position
        self._take_deck()
        if self._size.isEmpty():
            return
        self.layout = lay_out(
            position,
            self._size,
            self.look.deck,
            left_handed=self.look.left_handed,
            text_pixels=self.look.text_pixels,
        )
        self._dress()
        self.slots.arrange(position, self.layout, self.pixel_ratio, self.look.deck.russian_indices)
        self.places = places_of(position, self.layout, self.pixel_ratio)
        for card in self.unknown:
            self.places[card] = self.places[card]._replace(is_face_up=False)
        free = [item for item in self.cards.values() if item.card not in self._lent]
        self._send_home(free, turns)
        self.arranged.emit()

    def show_deal(self, position: Position) -> None:
        """Gather the cards face down, and deal them out row by row."""
        self.show_position(position)
        if not self.places:
            return
        pack = self.layout.slots.get(STOCK)
        corner = pack.topLeft() if pack else QPointF(self.width() / 2, self.height())
        in_stock = set(position.cards(STOCK))
        dealt = [card for card in self.cards if card not in in_stock]
        dealt.sort(key=lambda card: (self.places[card].height, self.places[card].corner.x()))
        for turn, card in enumerate(dealt):
            self._animator.put(self.cards[card], Place(corner, Layer.FLYING - 1 - turn, False))
        self.show_position(
            position, {card: 2.5 * turn / len(dealt) for turn, card in enumerate(dealt)}
        )

    def lend(self, cards: Sequence[Card]) -> list[CardItem]:
        """Hand cards over, at rest and on top, to be moved about until `take_back`."""
        for height, card in enumerate(cards):
            self._animator.put(
                self.cards[card], self.places[card]._replace(height=Layer.HELD + height)
            )
        self._lent.update(cards)
        self._hide_buried_cards()
        return [self.cards[card] for card in cards]

    def take_back(self) -> None:
        lent, self._lent = self._lent, set()
        if lent:
            self._send_home([self.cards[card] for card in lent], {})

    def grip_of(self, card: Card) -> Grip:
        pile, index = self.position.locate(card)
        return Grip(pile, len(self.position.cards(pile)) - index)

    def flying_cards_at(self, point: QPointF) -> list[Card]:
        """Those under the point that are not yet where they belong, the uppermost first."""
        items = [
            item
            for item in self.cards.values()
            if self._animator.goal_of(item) and item.rect.contains(point)
        ]
        return [item.card for item in sorted(items, key=CardItem.zValue, reverse=True)]

    def card_at(self, point: QPointF) -> Card | None:
        """The uppermost card whose place is under the point, whether it has arrived or not."""
        under = [
            (place.height, card)
            for card, place in self.places.items()
            if QRectF(place.corner, self.layout.card).contains(point)
        ]
        return max(under)[1] if under else None

    def pile_at(self, point: QPointF) -> Pile | None:
        piles = self.position.rules.piles
        return next(
            (pile for pile in piles if self.layout.zone(self.position, pile).contains(point)), None
        )

    def _take_deck(self) -> None:
        """An item for each card of the game's deck, and for no other."""
        deck = self.position.rules.deck
        for card in self.cards.keys() - deck:
            item = self.cards.pop(card)
            self._animator.put(item, Place(QPointF(), 0, False))  # ends its flight
            for badge in item.childItems():  # `Marks` removes it, so it must outlive the card
                badge.setParentItem(None)  # type: ignore[arg-type]
            self.removeItem(item)
        for card in deck:
            if card not in self.cards:
                self.cards[card] = CardItem(card)
                self.addItem(self.cards[card])

    def _dress(self) -> None:
        wanted = self.layout.card, self.pixel_ratio, self.look.deck
        pictures = self.pictures
        if pictures is None or (
            (pictures.size, pictures.pixel_ratio, pictures.style) != wanted
            and not self._resizing.isActive()
        ):
            pictures = self.pictures = CardPictures(*wanted)
            if self.cache:
                self.slots.drawn |= self.cache.fill(pictures)
        shaded = pinned_cards(self.position)
        for item in self.cards.values():
            item.dress(pictures, self.layout.card, is_shaded=item.card in shaded)

    def _send_home(self, items: Sequence[CardItem], turns: Mapping[Card, float] | None) -> None:
        for item in items:
            if turns is None or not self.look.flight_ms:
                self._animator.put(item, self.places[item.card])
            else:
                self._fly(item, turns.get(item.card, 0))
        self._hide_buried_cards()

    def _fly(self, item: CardItem, turn: float) -> None:
        goal, ms = self.places[item.card], self.look.flight_ms
        if self._animator.goal_of(item) == goal:
            return
        if (item.pos(), item.is_face_up) == (goal.corner, goal.is_face_up):
            self._animator.put(item, goal)
            return
        # A card that only shifts within its pile, or turns over, stays under those that cross.
        way = (goal.corner - item.pos()).manhattanLength()
        stays = item.zValue() == goal.height and way < self.layout.card.width()
        self._animator.fly(item, goal, turn * ms, ms, Layer.RESTING if stays else Layer.FLYING)

    def _on_frame(self) -> None:
        self._hide_buried_cards()
        if self.is_at_rest:
            self.came_to_rest.emit()

    def _hide_buried_cards(self) -> None:
        """A card right under another is not drawn: it would cost time and darken the shadow."""
        covered = set()
        for item in sorted(self.cards.values(), key=CardItem.zValue, reverse=True):
            spot = item.x(), item.y()
            item.show_side(item.is_face_up, spot not in covered)
            if item.card not in self._lent and item.transform().isIdentity():
                covered.add(spot)

    def _paint_felt(self) -> None:
        look = self.look
        self.setBackgroundBrush(
            felt_brush(look.felt, look.table_picture, self._size, self.pixel_ratio)
        )


def pinned_cards(position: Position) -> set[Card]:
    """Where a run that looks whole may not move, the face-up cards under the part that does."""
    if position.rules.together is not Together.SUIT_RUN:
        return set()
    return {
        card
        for pile in position.rules.column_piles
        for card in position.cards(pile)[position.face_down(pile) : -run_length(position, pile)]
    }


def places_of(position: Position, layout: Layout, pixel_ratio: float) -> dict[Card, Place]:
    places = {}
    for pile in position.rules.piles:
        corners, hidden = layout.card_places(position, pile), position.face_down(pile)
        # Finished suits overlap, so each lies above the one before.
        is_suit = position.rules.whole_suits and pile.kind is PileKind.FOUNDATION
        under = 13 * pile.number if is_suit else 0
        for height, (card, corner) in enumerate(zip(position.cards(pile), corners, strict=True)):
            on_a_pixel = QPointF((corner * pixel_ratio).toPoint()) / pixel_ratio
            places[card] = Place(on_a_pixel, under + height, height >= hidden)
    return places
