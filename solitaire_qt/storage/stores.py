"""All of a player's stored data, and the upkeep that it needs."""

import contextlib
import zlib
from pathlib import Path
from typing import Any

import msgspec
from PySide6.QtCore import QObject, QTimer

from solitaire_qt.storage.analyses import AnalysisStore
from solitaire_qt.storage.archive.games import GameArchive
from solitaire_qt.storage.guarded import GuardedFile, keep_copy
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.storage.profile import Profile, Trouble, unused_name, write_atomically
from solitaire_qt.storage.results import ResultStore
from solitaire_qt.storage.saves import SaveStore

RETRY_MS = 5000
CHECK_MS = 20
_BACKLOG = "backlog-1.bin"  # the number is the version of its format


class Stores(QObject):
    """Changes that cannot be written are tried again by a timer.

    Meanwhile they are noted in a small file among the saves, the backlog, from which the next
    start takes them up.
    """

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.profile = profile
        self.saves = SaveStore(profile)
        self._backlog_path = self.saves.folder.path / _BACKLOG
        self._backlog_on_disk = self._take_up(self._backlog_path)
        adopted = [*filter(self._take_up, self.saves.folder.abandoned_files(_BACKLOG))]
        self.preferences = PreferenceStore(profile)
        self.results = ResultStore(profile)
        self.archive = GameArchive(profile)
        self.analyses = AnalysisStore(profile)
        self._shared_files: list[GuardedFile[Any, Any]] = [
            self.preferences.file,
            *self.results.files,
            self.archive.database,
            self.analyses,
        ]
        self._unchecked: list[GuardedFile[Any, Any]] = []
        self._check = QTimer(self, interval=CHECK_MS)
        self._check.timeout.connect(self._check_next)
        self._retry = QTimer(self, interval=RETRY_MS)
        self._retry.timeout.connect(self.flush)
        profile.backlog_changed.connect(self._on_write)
        for path in adopted if self._write_backlog() else ():
            with contextlib.suppress(OSError):
                path.unlink()

    def check_in_background(self) -> None:
        """Look for damage a file at a time, so that the table stays quick."""
        self._unchecked = self._shared_files[::-1]
        self._check.start()
        self.flush()

    def flush(self) -> None:
        """Write whatever could not be written before."""
        for file in self._files:
            file.flush()

    @property
    def has_unsaved_work(self) -> bool:
        """Whether quitting now would lose a result, a past game or a setting."""
        is_waiting = any(file.has_unsaved_work for file in self._shared_files)
        return is_waiting and self._backlog() != self._backlog_on_disk

    def close(self) -> None:
        self.flush()
        self._retry.stop()
        self._check.stop()
        self.saves.close()

    @property
    def _files(self) -> list[GuardedFile[Any, Any]]:
        return [*self._shared_files, *self.saves.files.values()]

    def _check_next(self) -> None:
        file = self._unchecked.pop()
        file.repair()
        if not self._unchecked:
            self._check.stop()
            self._upgrade_results()

    def _upgrade_results(self) -> None:
        """Copy the scores and days that an earlier release kept in the archive to the results."""
        facts = self.archive.facts
        scores = facts("score_standard") | facts("score_vegas") | facts("score_suits")
        self.results.add_details(scores, facts("day"))

    def _on_write(self) -> None:
        if not any(file.needs_retry for file in self._files):
            self._retry.stop()
        elif not self._retry.isActive():
            self._retry.start()
        self._write_backlog()

    def _backlog(self) -> bytes:
        """The waiting changes by the name of their file, or no bytes if there are none."""
        waiting = {file.name: file.waiting for file in self._shared_files if file.waiting}
        return zlib.compress(msgspec.msgpack.encode(waiting)) if waiting else b""

    def _write_backlog(self) -> bool:
        """Returns whether the file is up to date."""
        if (backlog := self._backlog()) != self._backlog_on_disk:
            with contextlib.suppress(OSError), self.saves.folder.held():
                if not self._backlog_on_disk:
                    keep_copy(self._backlog_path)  # one that could not be read at the start
                if not backlog:
                    self._backlog_path.unlink(missing_ok=True)
                if not backlog or write_atomically(self._backlog_path, backlog):
                    self._backlog_on_disk = backlog
        return backlog == self._backlog_on_disk

    def _take_up(self, path: Path) -> bytes:
        """Make the changes in a backlog wait again. Returns its bytes, if it could be read."""
        try:
            data = path.read_bytes()
            waiting = msgspec.msgpack.decode(zlib.decompress(data), type=dict[str, list[Any]])
        except OSError:
            return b""
        except (zlib.error, msgspec.DecodeError):
            self.profile.troubled.emit(Trouble.DAMAGED, path)
            with contextlib.suppress(OSError):
                path.rename(unused_name(path, "kept"))
            return b""
        for name, changes in waiting.items():
            self.profile.left_unwritten.setdefault(name, []).extend(changes)
        return data
