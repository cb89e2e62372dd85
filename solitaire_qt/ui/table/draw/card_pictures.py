"""Cards as pixmaps at the table's size, and the cache that keeps them for the next start.

Their shadows are baked in, since Qt's graphics effects are far too slow.
"""

import json
import math
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QThreadPool
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from solitaire_qt import __version__
from solitaire_qt.engine.cards import Card
from solitaire_qt.storage.profile import write_atomically
from solitaire_qt.ui.art.deck import CORNER_RADIUS, DeckStyle, paint_back, paint_face
from solitaire_qt.ui.assets import resource, stamp_of

_SHADE, _LIGHT_SHADE = QColor(20, 30, 40, 48), QColor(20, 30, 40, 28)
_SHADOW = 0.035  # of a card's width
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_LONGEST_SIDE = 2**14
_Name = Card | str | None  # of a face, of something printed on the felt, or of the back


class CardPictures:
    """One size and style of the deck. A face is drawn when it is first asked for."""

    def __init__(self, size: QSizeF, pixel_ratio: float, style: DeckStyle) -> None:
        self.size = size
        self.pixel_ratio = pixel_ratio
        self.style = style
        self.margin = math.ceil(size.width() * _SHADOW * pixel_ratio + 1) / pixel_ratio
        self.drawn: dict[Card | None, QPixmap] = {}  # a shaded face is under `~card`
        # Whole device pixels keep the cards' edges sharp at fractional scales.
        whole = QSizeF((size * pixel_ratio).toSize()) / pixel_ratio
        self._card = QRectF(QPointF(self.margin, self.margin), whole)

    def picture(self, card: Card | None) -> QPixmap:
        """A card's face, or the back for None."""
        if card not in self.drawn:
            self.drawn[card] = self._draw(card)
        return self.drawn[card]

    def shaded(self, card: Card) -> QPixmap:
        if ~card not in self.drawn:
            pixmap = self.drawn[~card] = self.picture(card).copy()
            with painting(pixmap) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                painter.fillRect(self._card, _LIGHT_SHADE if self.style.has_large_print else _SHADE)
        return self.drawn[~card]

    def _draw(self, card: Card | None) -> QPixmap:
        pixmap = self._shadow.copy()
        with painting(pixmap) as painter:
            if card is None:
                paint_back(painter, self._card, self.style)
            else:
                paint_face(painter, self._card, card, self.style)
        return pixmap

    @cached_property
    def _shadow(self) -> QPixmap:
        pixmap = blank_pixmap(self.size + QSizeF(self.margin, self.margin) * 2, self.pixel_ratio)
        with painting(pixmap) as painter:
            paint_shadow(painter, self._card, self.size.width(), self.margin, darkness=70)
        return pixmap


def blank_pixmap(size: QSizeF, pixel_ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(size.width() * pixel_ratio), math.ceil(size.height() * pixel_ratio))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting(pixmap: QPixmap) -> Iterator[QPainter]:
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


def paint_shadow(
    painter: QPainter, rect: QRectF, card_width: float, reach: float, darkness: int
) -> None:
    """A soft edge that falls a little downward, built of faint layers."""
    layers = 6
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, darkness // layers))
    for layer in range(1, layers + 1):
        spread = reach * layer / layers
        radius = card_width * CORNER_RADIUS + spread
        around = rect.adjusted(-spread * 0.7, -spread * 0.45, spread * 0.7, spread)
        painter.drawRoundedRect(around, radius, radius)


class PictureCache:
    """One file: a line on the deck, a line of names, sizes and checksums, and the pixels."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._kept: object = None

    def fill(self, cards: CardPictures) -> dict[str, QPixmap]:
        """Gives `cards` their pictures, and returns those of the felt."""
        key = _key(cards)
        try:
            found = self._read(key, cards.pixel_ratio)
        except (OSError, ValueError, TypeError):
            return {}
        self._kept = key, set(found)
        cards.drawn |= {name: each for name, each in found.items() if not isinstance(name, str)}
        return {name: each for name, each in found.items() if isinstance(name, str)}

    def keep(self, cards: CardPictures, printed: Mapping[str, QPixmap]) -> None:
        """Write the pictures in the background, if any of them is new."""
        key = _key(cards)
        pixmaps: dict[_Name, QPixmap] = dict([*cards.drawn.items(), *printed.items()])
        if self._kept == (key, set(pixmaps)):
            return
        self._kept = key, set(pixmaps)
        images = {name: each.toImage().convertToFormat(_FORMAT) for name, each in pixmaps.items()}
        QThreadPool.globalInstance().start(lambda: self._write(key, images))

    def _read(self, key: bytes, pixel_ratio: float) -> dict[_Name, QPixmap]:
        found = {}
        with self._path.open("rb") as file:
            if file.readline(len(key)) != key:
                return {}
            for name, width, height, checksum in json.loads(file.readline(10**5)):
                if not (0 < width < _LONGEST_SIDE and 0 < height < _LONGEST_SIDE):
                    raise ValueError("a size is damaged")
                image = QImage(width, height, _FORMAT)
                is_whole = file.readinto(image.bits()) == image.sizeInBytes()
                if not is_whole or _checksum(name, image) != checksum:
                    raise ValueError("a picture is damaged")
                image.setDevicePixelRatio(pixel_ratio)
                found[name] = QPixmap.fromImageInPlace(image)
        return found

    def _write(self, key: bytes, images: dict[_Name, QImage]) -> None:
        contents = [
            (name, image.width(), image.height(), _checksum(name, image))
            for name, image in images.items()
        ]
        pixels = (image.constBits() for image in images.values())
        write_atomically(self._path, b"".join([key, json.dumps(contents).encode(), b"\n", *pixels]))


def _checksum(name: _Name, image: QImage) -> int:
    return zlib.crc32(image.constBits(), zlib.crc32(ascii((name, image.width())).encode()))


def _key(cards: CardPictures) -> bytes:
    """All that the pictures depend on. The style names each of the player's files by its stamp."""
    sizes = cards.size.toTuple(), cards.pixel_ratio
    return f"{(__version__, stamp_of(resource('cards')), sizes, cards.style)!a}\n".encode()
