"""Where a player's files live, what goes wrong with them, and how one is written or locked."""

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from typing import Any

from PySide6.QtCore import QIODevice, QLockFile, QObject, QSaveFile, QStandardPaths, Signal

_Location = QStandardPaths.StandardLocation
# Qt makes a lock file and then locks it: in between, a live lock looks like a stale one.
_SETTLING_SECONDS = 0.25
_POLL_SECONDS = 0.002


class Trouble(Enum):
    DAMAGED = auto()
    NEWER_FORMAT = auto()
    CANNOT_WRITE = auto()
    WRITING_AGAIN = auto()


class Profile(QObject):
    """The folders, and one signal for all that the player should be told about them."""

    troubled = Signal(Trouble, Path)
    backlog_changed = Signal()  # a write was tried, so more or less may be waiting

    def __init__(self) -> None:
        super().__init__()
        _alias_folders_that_qt_cannot_name()
        self.config = _folder("config", _Location.GenericConfigLocation)
        self.data = _folder("data", _Location.GenericDataLocation)
        self.state = _folder("state", _Location.GenericStateLocation)
        self.cache = _folder("cache", _Location.GenericCacheLocation)
        self.left_unwritten: dict[str, list[Any]] = {}  # by the last run, for each file's name
        self._unwritten: set[Path] = set()

    def report_write(self, path: Path, succeeded: bool) -> None:
        """Tell the player once when saving fails, and once when it all works again."""
        was_failing = bool(self._unwritten)
        (self._unwritten.discard if succeeded else self._unwritten.add)(path)
        if was_failing != bool(self._unwritten):
            self.troubled.emit(Trouble.WRITING_AGAIN if succeeded else Trouble.CANNOT_WRITE, path)


def _alias_folders_that_qt_cannot_name() -> None:
    """Qt opens only paths that are UTF-8. Linux allows others, and has a name for any open one."""
    homes = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME")
    for variable in (*homes, "SOLITAIRE_QT_PROFILE"):
        folder = os.environ.get(variable, "")
        if sys.platform == "linux" and os.fsencode(folder) != folder.encode(errors="replace"):
            with contextlib.suppress(OSError):
                Path(folder).mkdir(parents=True, exist_ok=True)
                os.environ[variable] = f"/proc/{os.getpid()}/fd/{os.open(folder, os.O_PATH)}"


def _folder(kind: str, location: _Location) -> Path:
    # On Windows and macOS no variable moves Qt's folders, so there is one of our own.
    if profile := os.environ.get("SOLITAIRE_QT_PROFILE"):
        return Path(profile, kind, "solitaire-qt").absolute()
    return Path(QStandardPaths.writableLocation(location), "solitaire-qt")


def spare_of(path: Path) -> Path:
    """Where the last good copy of a file is."""
    return path.with_name(path.name + ".bak")


def write_atomically(path: Path, data: bytes) -> bool:
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    file = QSaveFile(str(path))
    if not file.open(QIODevice.OpenModeFlag.WriteOnly):
        return False
    # Before Qt 6.8.2, `commit` does not notice that its own flush met a full disk.
    if file.write(data) != len(data) or not file.flush():
        return False
    # Windows will not replace a file that another program has open, but may let it be written.
    return file.commit() or (sys.platform == "win32" and write_in_place(path, data))


def write_in_place(path: Path, data: bytes) -> bool:
    try:
        with path.open("r+b" if path.exists() else "wb") as file:
            file.write(data)
            file.truncate()
    except OSError:
        return False
    return True


def unused_name(path: Path, label: str) -> Path:
    """A name beside `path`, with a label and the time."""
    stem = f"{path.name}.{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_name(f"{stem}-{count}" if count else stem) for count in range(10**6))
    return next(name for name in names if not name.exists())


def take_lock(path: Path, patience: float = 0) -> QLockFile:
    """Try for a lock until another program has held it for `patience` seconds.

    A lock that a killed program has left behind is removed.
    """
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(path))
    lock.setStaleLockTime(0)
    while not lock.tryLock(0) and is_held_elsewhere(lock):
        age = _age(path)
        # By itself Qt leaves an empty lock file alone. This removes none that is still held.
        is_live = age > _SETTLING_SECONDS and not lock.removeStaleLockFile()
        if is_live and age > patience:
            break
        time.sleep(_POLL_SECONDS)
    return lock


def is_held_elsewhere(lock: QLockFile) -> bool:
    """Whether another program has the lock. In a read-only folder a lock file proves nothing."""
    is_there = lock.error() == QLockFile.LockError.LockFailedError
    return is_there and os.access(Path(lock.fileName()).parent, os.W_OK)


@contextlib.contextmanager
def locked(path: Path, patience: float) -> Iterator[None]:
    """Hold a lock for the length of a `with` block. Raises `OSError` if it cannot be had."""
    lock = take_lock(path, patience)
    if not lock.isLocked():
        raise OSError(f"cannot lock {path}")
    try:
        yield
    finally:
        lock.unlock()


def _age(path: Path) -> float:
    try:
        return abs(time.time() - path.lstat().st_mtime)
    except OSError:
        return 0
