"""Paints cards, composing the deck's options from the drawings in resources/cards."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform

from solitaire_qt.engine.cards import Card, rank_of, suit_of
from solitaire_qt.ui.art.deck_style import CORNER_RADIUS, DeckStyle
from solitaire_qt.ui.art.drawings import drawing, paint_centred
from solitaire_qt.ui.art.own.decks import read_deck
from solitaire_qt.ui.art.own.files import UnusableFileError, middle_of, read_picture, remembered
from solitaire_qt.ui.art.pips import pips

BACKS: tuple[str, ...] = ("blue", "red", "green", "violet")
DECKS_OWN_BACK = "deck"

# Every length below is in the units of the drawings, in which a card is 200 wide.
_WIDTH, _HEIGHT = 200, 280
_INDEX_RIGHT = 89
_INDEX_GAP = 3
_WIDEST_GLYPH, _WIDEST_TEN = 39, 44  # wider ranks are condensed, to leave room for the suit

_PAPER = "#fffefb"
_EDGE = "#a9a8a6"
_TWO_COLOURS = ("#1b1d2a", "#cc1f33", "#cc1f33", "#1b1d2a")
# Red suits stay warm and black ones cool, so that alternating runs still read as such.
_FOUR_COLOURS = ("#135fb8", "#dc6a00", "#cc1f33", "#1b1d2a")

_SUITS = ("clubs", "diamonds", "hearts", "spades")
_RANKS = ("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")


class _Metrics(NamedTuple):
    margin: float
    rank_height: float
    suit_size: float
    picture_scale: float


_NORMAL = _Metrics(margin=10, rank_height=39, suit_size=35, picture_scale=1)
_LARGE = _Metrics(margin=8, rank_height=56, suit_size=42, picture_scale=0.84)


def paint_face(painter: QPainter, rect: QRectF, card: Card, style: DeckStyle) -> None:
    """From our own deck, if the style's file cannot be used."""
    if style.file and _paint_from_file(painter, rect, card, Path(style.file)):
        return
    rank, suit = rank_of(card), suit_of(card)
    colour = (_FOUR_COLOURS if style.four_colours else _TWO_COLOURS)[suit]
    metrics = _metrics(style)
    with _blank_card(painter, rect):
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
        with suppress(UnusableFileError):
            _paint_picture_back(painter, rect, back_picture(Path(style.back_picture)))
            return
    is_decks_own = style.file and style.back == DECKS_OWN_BACK
    if is_decks_own and _paint_from_file(painter, rect, None, Path(style.file)):
        return
    name = style.back if style.back in BACKS else BACKS[0]
    with _blank_card(painter, rect):
        _paint_picture(painter, f"cards/back-{name}.svg", _PAPER)


@remembered
def back_picture(path: Path) -> QImage:
    return read_picture(path, longest_side=1200)


def paint_suit(painter: QPainter, rect: QRectF, suit: int, colour: QColor) -> None:
    paint_centred(painter, rect, _suit_path(suit), colour)


def paint_rank(
    painter: QPainter, rect: QRectF, rank: int, colour: QColor, *, russian: bool
) -> None:
    paint_centred(painter, rect, _rank_path(rank, russian), colour)


def _metrics(style: DeckStyle) -> _Metrics:
    return _LARGE if style.has_large_index else _NORMAL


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


def _paint_from_file(painter: QPainter, rect: QRectF, card: Card | None, path: Path) -> bool:
    try:
        deck = read_deck(path)
    except UnusableFileError:
        return False
    image = QImage(_pixels(painter, rect).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(_PAPER))
    with QPainter(image) as inner:
        inner.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        deck.paint(inner, QRectF(image.rect()), card)
    _paint_rounded(painter, rect, image, QPen(QColor(_EDGE), 0))
    return True


def _paint_picture_back(painter: QPainter, rect: QRectF, picture: QImage) -> None:
    """Within a white border, which tells one card of a fan from the next."""
    with _blank_card(painter, rect):
        border = round(rect.width() * 0.04)
    inner = rect.adjusted(border, border, -border, -border)
    image = picture.copy(middle_of(picture, inner.size()).toAlignedRect()).scaled(
        _pixels(painter, inner).toSize(), mode=Qt.TransformationMode.SmoothTransformation
    )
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
