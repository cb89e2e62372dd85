"""Reads the player's own pictures and decks, within limits, and says why one cannot be used."""

import zlib
from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageReader

from solitaire_qt.ui.assets import stamp_of

_Art = TypeVar("_Art")

MOST_MEGABYTES = 40
MOST_MEGAPIXELS = 60
_MOST_BYTES = MOST_MEGABYTES * 10**6


class Problem(StrEnum):
    UNREADABLE = "{file} cannot be read."
    TOO_LARGE = "{file} is larger than {limit} MB."
    TOO_MANY_PIXELS = "{file} has more than {limit} million pixels."
    NOT_A_PICTURE = "{file} is not a picture, or is damaged."
    NOT_A_DECK = "{file} is not a deck of KDE or Aisleriot, or is damaged."
    CARD_MISSING = "{file} lacks the card “{card}”."


class UnusableFileError(Exception):
    def __init__(self, problem: Problem, path: Path, **fields: object) -> None:
        self.problem, self.fields = problem, {"file": path.name, **fields}
        super().__init__(problem.format(**self.fields))


def remembered(read: Callable[[Path], _Art]) -> Callable[[Path], _Art]:
    """Keeps what came of the last file, a refusal too, until the file changes."""

    @lru_cache(maxsize=1)
    def attempt(path: Path, _stamp: object) -> _Art | UnusableFileError:
        try:
            return read(path)
        except UnusableFileError as error:
            return error

    def recall(path: Path) -> _Art:
        outcome = attempt(path, stamp_of(path))
        if isinstance(outcome, UnusableFileError):
            raise outcome.with_traceback(None)
        return outcome

    return recall


def read_file(path: Path) -> bytes:
    """Unpacked, if it is gzipped."""
    try:
        if not path.is_file():  # a pipe would never end
            raise UnusableFileError(Problem.UNREADABLE, path)
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
        if data.startswith(b"\x1f\x8b") and len(data) <= _MOST_BYTES:
            data = zlib.decompressobj(wbits=31).decompress(data, _MOST_BYTES + 1)
    except (OSError, zlib.error):
        raise UnusableFileError(Problem.UNREADABLE, path) from None
    if len(data) > _MOST_BYTES:
        raise UnusableFileError(Problem.TOO_LARGE, path, limit=MOST_MEGABYTES)
    return data


def read_picture(path: Path, longest_side: int) -> QImage:
    buffer = QBuffer()
    buffer.setData(QByteArray(read_file(path)))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 10**6:
        raise UnusableFileError(Problem.TOO_MANY_PIXELS, path, limit=MOST_MEGAPIXELS)
    if max(size.width(), size.height()) > longest_side:
        fitted = size.scaled(longest_side, longest_side, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    picture = reader.read()
    if picture.isNull():
        raise UnusableFileError(Problem.NOT_A_PICTURE, path)
    return picture


def middle_of(picture: QImage, shape: QSizeF) -> QRectF:
    """The largest part of the picture that has the proportions of `shape`."""
    part = QRectF()
    part.setSize(shape.scaled(QSizeF(picture.size()), Qt.AspectRatioMode.KeepAspectRatio))
    part.moveCenter(QRectF(picture.rect()).center())
    return part
