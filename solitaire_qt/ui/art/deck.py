"""Paints cards, composing the deck's options from the drawings in resources/cards."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform

from solitaire_qt.engine.cards import Card, rank_of, suit_of
from solitaire_qt.ui.art.icons import drawing, paint_centred
from solitaire_qt.ui.art.own.copies import SafeCopy, fitted_picture
from solitaire_qt.ui.art.own.decks import deck_of

BACKS: tuple[str, ...] = ("blue", "red", "green", "violet")
DECKS_OWN_BACK = "deck"
CORNER_RADIUS = 0.07  # of a card's width

# Every length below is in the units of the drawings, in which a card is 200 wide.
_WIDTH, _HEIGHT = 200, 280
_INDEX_RIGHT = 89
_INDEX_GAP = 3
_WIDEST_GLYPH, _WIDEST_TEN = 39, 44  # wider ranks are condensed, to leave room for the suit
# Large print. The rank and the left half of the big suit show even in the waste's fan.
_HUGE_RANK, _SUIT_BESIDE_IT = QRectF(9, 9, 81, 84), QRectF(94, 18, 66, 66)
_HUGE_SUIT = QRectF(17, 104, 166, 166)

_PAPER = "#fffefb"
_EDGE = "#a9a8a6"
_TWO_COLOURS = ("#1b1d2a", "#cc1f33", "#cc1f33", "#1b1d2a")
# Red suits stay warm and black ones cool, so that alternating runs still read as such.
_FOUR_COLOURS = ("#135fb8", "#b35900", "#cc1f33", "#1b1d2a")

_SUITS = ("clubs", "diamonds", "hearts", "spades")
_RANKS = ("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")

_LEFT, _MIDDLE, _RIGHT = 50, 100, 150
_CENTRE_Y = 140

# Pips: the heights of the side columns' pips and of the middle column's.
_ROWS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (84, 196)),
    3: ((), (82, 140, 198)),
    4: ((84, 196), ()),
    5: ((84, 196), (140,)),
    6: ((82, 140, 198), ()),
    7: ((82, 140, 198), (111,)),
    8: ((82, 140, 198), (111, 169)),
    9: ((76, 118.5, 161.5, 204), (140,)),
    10: ((76, 118.5, 161.5, 204), (97, 183)),
}


class DeckStyle(NamedTuple):
    """Which cards the player wants."""

    four_colours: bool = False
    large_index: bool = False
    large_print: bool = False  # one huge rank and suit, and no picture
    russian_indices: bool = False
    back: str = "blue"
    other_deck: SafeCopy | None = None  # another program's
    back_picture: SafeCopy | None = None

    def suit_colour(self, suit: int) -> str:
        return (_FOUR_COLOURS if self.four_colours else _TWO_COLOURS)[suit]

    @property
    def index_height(self) -> float:
        """The fraction of a card's height that must show for its index to be read."""
        if self.has_large_print:
            return (_HUGE_RANK.bottom() + 8) / _HEIGHT
        return (68 if self.large_index or self.other_deck else 53) / _HEIGHT

    @property
    def has_large_print(self) -> bool:
        return self.large_print and not self.other_deck

    @property
    def aspect(self) -> float:
        """A card's height, in widths."""
        return self.other_deck.aspect if self.other_deck else _HEIGHT / _WIDTH


class Pip(NamedTuple):
    x: float
    y: float
    size: float

    @property
    def inverted(self) -> bool:
        return self.y > _CENTRE_Y


def pips(count: int) -> list[Pip]:
    """Return where the pips of a two to a ten lie."""
    sides, middle = _ROWS[count]
    size = 50 if count <= 5 else 46 if count == 6 else 43 if count <= 8 else 39
    columns = ((_LEFT, sides), (_MIDDLE, middle), (_RIGHT, sides))
    return [Pip(x, y, size) for x, heights in columns for y in heights]


class _Metrics(NamedTuple):
    margin: float
    rank_height: float
    suit_size: float
    picture_scale: float


_NORMAL = _Metrics(margin=10, rank_height=39, suit_size=35, picture_scale=1)
_LARGE = _Metrics(margin=8, rank_height=56, suit_size=42, picture_scale=0.84)


def paint_face(painter: QPainter, rect: QRectF, card: Card, style: DeckStyle) -> None:
    if style.other_deck:
        _paint_other_deck(painter, rect, card, style.other_deck)
        return
    rank, suit = rank_of(card), suit_of(card)
    colour = style.suit_colour(suit)
    metrics = _metrics(style)
    with _blank_card(painter, rect):
        if style.large_print:
            _paint_large_print(painter, card, colour, style)
            return
        for _ in range(2):
            _paint_index(painter, card, colour, style)
            _turn(painter)
        painter.translate(_WIDTH / 2, _HEIGHT / 2)
        painter.scale(metrics.picture_scale, metrics.picture_scale)
        painter.translate(-_WIDTH / 2, -_HEIGHT / 2)
        if _is_lettered(rank):
            _paint_picture(painter, f"cards/{_RANKS[rank]}-{_SUITS[suit]}.svg", colour)
        else:
            _paint_pips(painter, rank + 1, suit, colour)


def paint_back(painter: QPainter, rect: QRectF, style: DeckStyle) -> None:
    """Paints the style's back, or the first one if this version has none of that name."""
    if style.back_picture:
        _paint_picture_back(painter, rect, style.back_picture)
    elif style.other_deck and style.back == DECKS_OWN_BACK:
        _paint_other_deck(painter, rect, None, style.other_deck)
    else:
        name = style.back if style.back in BACKS else BACKS[0]
        with _blank_card(painter, rect):
            _paint_picture(painter, f"cards/back-{name}.svg", _PAPER)


def paint_suit(painter: QPainter, rect: QRectF, suit: int, colour: QColor) -> None:
    paint_centred(painter, rect, _suit_path(suit), colour)


def paint_rank(
    painter: QPainter, rect: QRectF, rank: int, colour: QColor, *, russian: bool
) -> None:
    paint_centred(painter, rect, _rank_path(rank, russian), colour)


def _metrics(style: DeckStyle) -> _Metrics:
    return _LARGE if style.large_index else _NORMAL


def _is_lettered(rank: int) -> bool:
    return _RANKS[rank].isalpha()


def _suit_path(suit: int) -> str:
    return f"cards/suit-{_SUITS[suit]}.svg"


def _rank_path(rank: int, russian: bool) -> str:
    return f"cards/rank-{_RANKS[rank]}{'-ru' if russian and _is_lettered(rank) else ''}.svg"


@contextmanager
def _blank_card(painter: QPainter, rect: QRectF) -> Iterator[None]:
    """Paints the paper, and lends the painter in the drawings' units."""
    edge = max(1 / painter.device().devicePixelRatioF(), rect.width() / 260)
    inset = edge / 2
    radius = rect.width() * CORNER_RADIUS - inset
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(_EDGE), edge))
        painter.setBrush(QColor(_PAPER))
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / _WIDTH, rect.height() / _HEIGHT)
        yield
    finally:
        painter.restore()


def _paint_other_deck(painter: QPainter, rect: QRectF, card: Card | None, deck: SafeCopy) -> None:
    image = QImage(_pixels(painter, rect).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(_PAPER))
    with QPainter(image) as inner:
        inner.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        deck_of(deck).paint(inner, QRectF(image.rect()), card)
    _paint_rounded(painter, rect, image, QPen(QColor(_EDGE), 0))


def _paint_picture_back(painter: QPainter, rect: QRectF, picture: SafeCopy) -> None:
    """Within a white border, which tells one card of a fan from the next."""
    with _blank_card(painter, rect):
        border = round(rect.width() * 0.04)
    inner = rect.adjusted(border, border, -border, -border)
    image = fitted_picture(picture, _pixels(painter, inner))
    _paint_rounded(painter, inner, image, QPen(Qt.PenStyle.NoPen))


def _pixels(painter: QPainter, rect: QRectF) -> QSizeF:
    return rect.size() * painter.device().devicePixelRatioF()


def _paint_rounded(painter: QPainter, rect: QRectF, image: QImage, edge: QPen) -> None:
    """As a brush, since a clip would leave the corners jagged."""
    scale = 1 / painter.device().devicePixelRatioF()
    brush = QBrush(image)
    brush.setTransform(QTransform(scale, 0, 0, scale, rect.left(), rect.top()))
    inset, radius = scale / 2, rect.width() * CORNER_RADIUS
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(edge)
    painter.setBrush(brush)
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
    painter.restore()


def _turn(painter: QPainter) -> None:
    painter.translate(_WIDTH, _HEIGHT)
    painter.scale(-1, -1)


def _paint_index(painter: QPainter, card: Card, colour: str, style: DeckStyle) -> None:
    metrics = _metrics(style)
    margin, height = metrics.margin, metrics.rank_height
    glyph = drawing(_rank_path(rank_of(card), style.russian_indices), colour)
    box = glyph.viewBoxF()
    widest = _WIDEST_TEN if _RANKS[rank_of(card)] == "10" else _WIDEST_GLYPH
    width = min(height * box.width() / box.height(), widest)
    glyph.render(painter, QRectF(margin, margin, width, height))

    left = margin + width + _INDEX_GAP
    size = min(metrics.suit_size, _INDEX_RIGHT - left)
    sign = drawing(_suit_path(suit_of(card)), colour)
    sign.render(painter, QRectF(left, margin + (height - size) / 2, size, size))


def _paint_large_print(painter: QPainter, card: Card, colour: str, style: DeckStyle) -> None:
    glyph = drawing(_rank_path(rank_of(card), style.russian_indices), colour)
    shape, box = glyph.viewBoxF(), QRectF(_HUGE_RANK)
    box.setWidth(min(box.height() * shape.width() / shape.height(), box.width()))
    box.moveCenter(_HUGE_RANK.center())
    glyph.render(painter, box)
    for place in (_SUIT_BESIDE_IT, _HUGE_SUIT):
        drawing(_suit_path(suit_of(card)), colour).render(painter, place)


def _paint_picture(painter: QPainter, path: str, colour: str) -> None:
    drawing(path, colour).render(painter, QRectF(0, 0, _WIDTH, _HEIGHT))


def _paint_pips(painter: QPainter, count: int, suit: int, colour: str) -> None:
    sign = drawing(_suit_path(suit), colour)
    layout = pips(count)
    for pip in layout:
        if not pip.inverted:
            sign.render(painter, _square(pip.x, pip.y, pip.size))
    _turn(painter)
    for pip in layout:
        if pip.inverted:
            sign.render(painter, _square(_WIDTH - pip.x, _HEIGHT - pip.y, pip.size))


def _square(x: float, y: float, size: float) -> QRectF:
    return QRectF(x - size / 2, y - size / 2, size, size)
