"""Safe copies of the player's decks and pictures, and the cache that keeps them between starts."""

import os
import zlib
from enum import StrEnum, auto
from functools import lru_cache, partial
from pathlib import Path

import msgspec
from PySide6.QtCore import QObject, QProcess, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage

from solitaire_qt import __version__
from solitaire_qt.coach.worker.command import worker_command
from solitaire_qt.storage.preferences import Preferences
from solitaire_qt.storage.profile import Profile, write_atomically
from solitaire_qt.ui.assets import Stamp, stamp_of


class Role(StrEnum):
    DECK = auto()
    BACK = auto()
    TABLE = auto()


class Problem(StrEnum):
    UNREADABLE = "{file} cannot be read."
    TOO_LARGE = "{file} is larger than {limit} MB."
    TOO_MANY_PIXELS = "{file} has more than {limit} million pixels."
    TOO_COSTLY = "{file} takes too much time or memory to draw."
    REACHES_OUT = "{file} needs “{other}”, which is not a picture in its own folder."
    NOT_A_PICTURE = "{file} is not a picture, or is damaged."
    NOT_A_DECK = "{file} is not a deck of KDE or Aisleriot, or is damaged."
    CARD_MISSING = "{file} lacks the card “{card}”."


class Unusable(msgspec.Struct, tag=True):
    """Why a file cannot be used."""

    problem: Problem
    fields: dict[str, str | int]  # of the problem's sentence


class SafeCopy(msgspec.Struct, tag=True, frozen=True):
    """A PNG of a picture, or an SVG of a deck that needs no other file and is quick to draw."""

    data: bytes
    aspect: float  # a card's height in widths, if it is a deck
    sources: tuple[tuple[bytes, Stamp], ...]  # each file that it was made from, by its path

    @property
    def is_up_to_date(self) -> bool:
        return all(stamp_of(Path(os.fsdecode(path))) == stamp for path, stamp in self.sources)

    def __repr__(self) -> str:
        return f"SafeCopy({self.sources})"


def ready_copy(role: Role, file: str) -> SafeCopy | None:
    """Return the copy of a file, if one has been made since it last changed. This never waits."""
    copy = _shelf(role, Path(file)).copy if file else None
    return copy if copy and copy.is_up_to_date else None


class Copier(QProcess):
    """The child process that makes a copy. It starts at once, and ends itself if it overruns."""

    def __init__(self, role: Role, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._role, self._path = role, path
        program, *arguments = worker_command("copy-art")
        self.start(program, [*arguments, role, str(path.absolute())])

    def outcome(self) -> SafeCopy | Unusable:
        """Wait for the process. From then on `ready_copy` has the copy, if one was made."""
        self.waitForFinished(-1)
        answer = self.readAllStandardOutput().data()
        try:
            outcome: SafeCopy | Unusable = msgspec.msgpack.decode(answer, type=SafeCopy | Unusable)
        except msgspec.DecodeError:
            return Unusable(Problem.TOO_COSTLY, {"file": self._path.name})
        if isinstance(outcome, SafeCopy):
            _shelf(self._role, self._path).put(outcome)
        return outcome


class BackgroundCopying(QObject):
    """Copies the files that the preferences name, so that the window never waits for one."""

    copied = Signal()
    refused = Signal(Unusable)

    def __init__(self) -> None:
        super().__init__()
        self._copiers: dict[tuple[Role, str], Copier] = {}  # at work, or refused and not to retry

    def copy_what_is_new(self, now: Preferences) -> None:
        files = now.deck_file, now.back_picture, now.table_picture
        for role, file in zip(Role, files, strict=True):
            if file and (role, file) not in self._copiers and not ready_copy(role, file):
                copier = self._copiers[role, file] = Copier(role, Path(file), self)
                copier.finished.connect(partial(self._report, role, file))

    def stop(self) -> None:
        for copier in self._copiers.values():
            copier.blockSignals(True)
            copier.kill()
            copier.waitForFinished()

    def _report(self, role: Role, file: str, *_exit_status: object) -> None:
        outcome = self._copiers[role, file].outcome()
        if isinstance(outcome, Unusable):
            self.refused.emit(outcome)
        else:
            self._copiers.pop((role, file)).deleteLater()
            self.copied.emit()


class _Shelf:
    """Where one file's copy is kept: in memory, and on disk behind a checksum."""

    def __init__(self, role: Role, path: Path) -> None:
        name = f"{role}-{zlib.crc32(os.fsencode(path)):08x}"
        self._path = Profile().cache / "art" / name
        self.copy: SafeCopy | None = None
        try:
            stored = memoryview(self._path.read_bytes())
            if stored[:4] == _checksum(stored[4:]):
                self.copy = msgspec.msgpack.decode(stored[4:], type=SafeCopy)
        except (OSError, msgspec.DecodeError):
            pass

    def put(self, copy: SafeCopy) -> None:
        self.copy, data = copy, msgspec.msgpack.encode(copy)
        write_atomically(self._path, _checksum(data) + data)


_shelf = lru_cache(maxsize=6)(_Shelf)


def _checksum(data: bytes | memoryview) -> bytes:
    """It covers the version too, so that each release makes its own copies."""
    return zlib.crc32(data, zlib.crc32(__version__.encode())).to_bytes(4)


def fitted_picture(copy: SafeCopy, size: QSizeF) -> QImage:
    """Return the middle of a picture, cropped and scaled to fill `size`."""
    picture = _decoded(copy)
    part = QRectF()
    part.setSize(size.scaled(QSizeF(picture.size()), Qt.AspectRatioMode.KeepAspectRatio))
    part.moveCenter(QRectF(picture.rect()).center())
    smooth = Qt.TransformationMode.SmoothTransformation
    return picture.copy(part.toAlignedRect()).scaled(size.toSize(), mode=smooth)


@lru_cache(maxsize=2)  # the back and the table
def _decoded(copy: SafeCopy) -> QImage:
    return QImage.fromData(copy.data)
