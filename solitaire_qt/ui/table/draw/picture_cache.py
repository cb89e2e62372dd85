"""Keeps the table's pictures on disk as pixels, so that the next start need not draw them."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from threading import Thread

from PySide6.QtGui import QImage, QPixmap

from solitaire_qt import __version__
from solitaire_qt.engine.cards import Card
from solitaire_qt.ui.assets import resource, stamp_of
from solitaire_qt.ui.table.draw.card_pictures import CardPictures

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


_LONGEST_SIDE = 2**14
_Name = Card | str | None  # of a face, of something printed on the felt, or of the back


class PictureCache:
    """One file: a line on the deck, a line of names and sizes, and the pixels. Any may be lost."""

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
            is_wanted = file.readline(len(key)) == key
            for name, width, height in json.loads(file.readline(10**5)) if is_wanted else ():
                if not all(
                    type(side) is int and 0 < side < _LONGEST_SIDE for side in (width, height)
                ):
                    raise ValueError("a size is damaged")
                image = QImage(width, height, _FORMAT)
                if image.isNull() or file.readinto(image.bits()) != image.sizeInBytes():
                    raise ValueError("the file is cut short")
                image.setDevicePixelRatio(pixel_ratio)
                found[name] = QPixmap.fromImageInPlace(image)
            if is_wanted and file.read(1):
                raise ValueError("the sizes are damaged")
        return found

    def _write(self, key: bytes, images: dict[_Name, QImage]) -> None:
        draft = self._path.with_suffix(".new")
        contents = [(name, each.width(), each.height()) for name, each in images.items()]
        with suppress(OSError):
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)  # another writer's, which must not be mixed with this
            with draft.open("xb") as file:
                file.write(key + f"{json.dumps(contents)}\n".encode())
                for image in images.values():
                    file.write(image.constBits())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path)


def _key(cards: CardPictures) -> bytes:
    style = cards.style
    files = [resource("cards"), *map(Path, filter(None, (style.file, style.back_picture)))]
    sizes = cards.size.toTuple(), cards.pixel_ratio
    return f"{(__version__, sizes, style, [*map(stamp_of, files)])!a}\n".encode()
