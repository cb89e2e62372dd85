"""Keeps the table's pictures on disk as pixels, so that the next start need not draw them."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from threading import Thread

from PySide6.QtGui import QImage, QPixmap

from solitaire_qt import __version__
from solitaire_qt.engine.cards import Card
from solitaire_qt.storage.profile import write_atomically
from solitaire_qt.ui.assets import resource, stamp_of
from solitaire_qt.ui.table.draw.card_pictures import CardPictures

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_LONGEST_SIDE = 2**14
_Name = Card | str | None  # of a face, of something printed on the felt, or of the back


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

    def keep(self, cards: CardPictures, printed: Mapping[str, QPixmap]) -> Thread | None:
        """Returns the thread that is writing, if there is anything new."""
        key = _key(cards)
        pixmaps: dict[_Name, QPixmap] = dict([*cards.drawn.items(), *printed.items()])
        if self._kept == (key, set(pixmaps)):
            return None
        self._kept = key, set(pixmaps)
        images = {name: each.toImage().convertToFormat(_FORMAT) for name, each in pixmaps.items()}
        writer = Thread(target=self._write, args=(key, images))
        writer.start()
        return writer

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
