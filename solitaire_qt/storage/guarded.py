"""What protects every stored file, whatever its format.

- A *spare* beside the file is given every change too, and mends the file if that is damaged.
- A damaged file or spare is *kept* under another name before it is overwritten.
- A file from a newer release is left alone, and changes go to a *stand-in* beside it.
- A change that cannot be written *waits*, and is tried again.

A passing fault, such as a full disk or another program's lock, is an `OSError` here. It makes a
change wait, and is never taken for damage.
"""

import contextlib
import os
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path
from typing import Generic, TypeVar

from solitaire_qt.storage.profile import (
    Profile,
    Trouble,
    locked,
    spare_of,
    unused_name,
    write_atomically,
)

Contents = TypeVar("Contents")
Change = TypeVar("Change")

_PATIENCE_SECONDS = 2


class Condition(Enum):
    WHOLE = auto()
    DAMAGED = auto()
    NEWER = auto()  # written by a later release
    MISSING = auto()
    BUSY = auto()  # it cannot be read just now


_PRESENT = (Condition.WHOLE, Condition.DAMAGED)


@dataclass(frozen=True)
class Reading(Generic[Contents]):
    """The bytes of one file, and as much as could be understood of them."""

    condition: Condition
    data: bytes = b""
    contents: Contents | None = None

    @property
    def is_whole(self) -> bool:
        return self.condition is Condition.WHOLE


class GuardedFile(ABC, Generic[Contents, Change]):
    """A file and its spare. A subclass supplies the format, by `_parse` and `_compose`."""

    def __init__(self, profile: Profile, path: Path, version: int) -> None:
        self.name = path.name
        self.waiting: list[Change] = profile.left_unwritten.pop(self.name, [])
        self.has_unsaved_work = False  # whether the player would miss any of what is waiting
        self._profile = profile
        self._path = self._usual_path = path
        self._lock_path = Path(f"{path}.lock")
        self._version = version
        self._newer: list[Reading[Contents]] = []  # what the stand-in stands in for
        self._latest: Reading[Contents] | None = None  # so that no bytes are parsed twice
        self._is_spare_behind = False
        self._has_told_of_damage = False

    @property
    def needs_retry(self) -> bool:
        return bool(self.waiting) or self._is_spare_behind

    def submit(self, change: Change, *, is_dispensable: bool = False) -> None:
        """Write a change now, or as soon as possible.

        The player is not asked about losing a dispensable one, such as the window's size.
        """
        self.waiting.append(change)
        self.has_unsaved_work |= not is_dispensable
        self.flush()

    def flush(self) -> None:
        """Try to write what is waiting, and to bring the spare up to date."""
        if not self.needs_retry:
            return
        with contextlib.suppress(OSError), self._locked():
            self._commit()
        self.has_unsaved_work &= bool(self.waiting)
        self._profile.report_write(self._usual_path, not self.waiting)
        self._profile.backlog_changed.emit()

    def repair(self) -> None:
        """Look for damage, and mend it if that can be done now."""
        file, spare = self._inspect()
        if file.condition is Condition.DAMAGED or file.data != spare.data:
            with contextlib.suppress(OSError), self._locked():
                self._rewrite([])
            self._profile.backlog_changed.emit()

    # What a format supplies

    @abstractmethod
    def _parse(self, path: Path, data: bytes) -> Reading[Contents]: ...

    @abstractmethod
    def _compose(
        self, sources: list[Reading[Contents]], changes: list[Change]
    ) -> Reading[Contents]:
        """A whole file with the best of `sources`, and then the changes."""

    def _has_lost_part(self, file: Reading[Contents], spare: Reading[Contents]) -> bool:
        """Whether the spare shows that a file which looks whole is not."""
        return False

    # What a format may do in its own way

    def _locked(self) -> contextlib.AbstractContextManager[None]:
        return locked(self._lock_path, _PATIENCE_SECONDS)

    def _read_bytes(self, path: Path) -> bytes:
        return path.read_bytes()

    def _write_bytes(self, path: Path, data: bytes) -> bool:
        return write_atomically(path, data)

    def _commit(self) -> None:
        """Write the waiting changes, and forget them. The lock is held."""
        self._rewrite(self.waiting)
        self.waiting.clear()

    # The protection itself

    def _rewrite(self, changes: list[Change]) -> None:
        """Make the file whole, with the changes, and then its spare. The lock is held."""
        file, spare = self._inspect()
        if not file.is_whole and Condition.BUSY in (file.condition, spare.condition):
            raise OSError(f"{self._path} or its spare cannot be read just now")
        if file.condition is Condition.DAMAGED:
            keep_copy(self._path)
        if spare.condition is Condition.DAMAGED and not file.is_whole:
            keep_copy(spare_of(self._path))  # it may be all that there is
        new = self._compose(self._sources(file, spare), changes)
        is_as_wanted = file.is_whole and file.data == new.data
        if not (is_as_wanted or self._write_bytes(self._path, new.data)):
            raise OSError(f"cannot write {self._path}")
        self._latest, self._has_told_of_damage = new, False
        self._is_spare_behind = not self._update_spare(spare, new.data)

    def _update_spare(self, spare: Reading[Contents], data: bytes) -> bool:
        path = spare_of(self._path)
        try:
            if spare.condition is Condition.DAMAGED:
                keep_copy(path)
        except OSError:
            return False
        is_busy = spare.condition is Condition.BUSY
        return not is_busy and (spare.data == data or self._write_bytes(path, data))

    def _sources(
        self, file: Reading[Contents], spare: Reading[Contents]
    ) -> list[Reading[Contents]]:
        """The readings that have something to give: the file first, then its spare."""
        readings = [file] if file.is_whole else [file, spare]
        return [each for each in readings + self._newer if each.contents is not None]

    def _inspect(self) -> tuple[Reading[Contents], Reading[Contents]]:
        """Read the file and its spare, and tell the player of any trouble. Nothing is written."""
        # The spare comes first: another copy of the program may be writing, and does so last.
        spare, file = self._read(spare_of(self._path)), self._read(self._path)
        if Condition.NEWER in (file.condition, spare.condition):
            if not self._newer:
                self._profile.troubled.emit(Trouble.NEWER_FORMAT, self._path)
            self._newer += [file, spare]
            self._path = self._path.with_suffix(f".format-{self._version}{self._path.suffix}")
            return self._inspect()
        is_gone = file.condition is Condition.MISSING and spare.condition in _PRESENT
        if is_gone or (file.is_whole and spare.is_whole and self._has_lost_part(file, spare)):
            file = replace(file, condition=Condition.DAMAGED)
        if file.condition is Condition.DAMAGED and not self._has_told_of_damage:
            self._has_told_of_damage = True
            self._profile.troubled.emit(Trouble.DAMAGED, self._path)
        return file, spare

    def _read(self, path: Path) -> Reading[Contents]:
        try:
            data = self._read_bytes(path)
            if self._latest is None or self._latest.data != data:
                self._latest = self._parse(path, data)
        except (FileNotFoundError, NotADirectoryError):
            return Reading(Condition.MISSING)
        except OSError:
            return Reading(Condition.DAMAGED if _is_never_readable(path) else Condition.BUSY)
        return self._latest


def keep_copy(path: Path) -> None:
    """Copy a file aside, if it is there. Raises `OSError`, and then it must not be overwritten."""
    if _is_never_readable(path):
        path.rename(unused_name(path, "kept"))
    elif path.exists():
        data = path.read_bytes()
        # A repair that is tried again and again must not fill the disk with copies.
        copies = (each for each in path.parent.glob(f"{path.name}.kept-*") if _is_readable(each))
        is_kept = any(copy.read_bytes() == data for copy in copies)
        if not (is_kept or write_atomically(unused_name(path, "kept"), data)):
            raise OSError(f"cannot keep a copy of {path}")


def _is_readable(path: Path) -> bool:
    return os.access(path, os.R_OK) and not path.is_dir()


def _is_never_readable(path: Path) -> bool:
    """Whether waiting will not help: a folder is in the file's place, or its mode forbids it."""
    return os.access(path, os.F_OK) and not _is_readable(path)
