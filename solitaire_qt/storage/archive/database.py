"""The archive's SQLite file, and its spare.

Every transaction is made in both, so they stay the same byte for byte. When they differ, one is
damaged or has missed a change, and the checksums of the rows tell which.
"""

import contextlib
import filecmp
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from solitaire_qt.storage.archive import tables
from solitaire_qt.storage.archive.tables import Salvage
from solitaire_qt.storage.guarded import Condition, GuardedFile, Reading
from solitaire_qt.storage.profile import Profile, spare_of

Statement: TypeAlias = tuple[str, Sequence[object]]
Transaction: TypeAlias = Sequence[Statement]
_Row = TypeVar("_Row")

_PATIENCE_SECONDS = 1
_CHECKED_AT_START = 2_000_000  # bytes; a larger archive is only compared with its spare
# Faults of the disk or of the moment. Any other is in the file, or in the statement.
_PASSING = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM, sqlite3.SQLITE_CANTOPEN),
)


class Database(GuardedFile[Salvage, Transaction]):
    def __init__(self, profile: Profile) -> None:
        super().__init__(profile, profile.data / "archive.sqlite", tables.FORMAT)
        self._lock_path = profile.data / "archive.lock"
        # While the file cannot be used, reading goes on from a copy that has the waiting changes.
        self._in_memory: sqlite3.Connection | None = None
        self._was_busy = False

    def read(self, query: str, values: Sequence[object], make: Callable[..., _Row]) -> list[_Row]:
        """Run a query, and give each row's columns to `make`. Waiting changes are seen too."""
        rows = []
        for row in self._fetch(query, values):
            with contextlib.suppress(ValueError, zlib.error):  # only a newer release can use it
                rows.append(make(*row))
        return rows

    def write(self, *statements: Statement, is_dispensable: bool = False) -> None:
        """Make all of the changes or none. What can be worked out again is dispensable."""
        if self._in_memory:
            _execute(self._in_memory, statements)
        self.submit(statements, is_dispensable=is_dispensable)

    def repair(self) -> None:
        if not (self._matches_spare() and self._path.stat().st_size > _CHECKED_AT_START):
            super().repair()
            self._latest = None

    # Reading

    def _fetch(self, query: str, values: Sequence[object]) -> list[Any]:
        def from_file() -> list[Any]:
            with self._opened(self._path) as database:
                rows = database.execute(query, values).fetchall()
            self._in_memory = None
            return rows

        if not self.waiting:
            with contextlib.suppress(OSError, sqlite3.Error):
                if self._matches_spare():
                    return from_file()
            with contextlib.suppress(OSError):
                if self._path.exists() or spare_of(self._path).exists():
                    with self._locked():
                        self._mend()
                    return from_file()
        if self._in_memory is None:
            self._in_memory = _united(self._sources(*self._inspect()))
            for transaction in self.waiting:
                with contextlib.suppress(sqlite3.Error):  # `_commit` will report it
                    _execute(self._in_memory, transaction)
        return self._in_memory.execute(query, values).fetchall()

    # Writing

    def _commit(self) -> None:
        if self._is_spare_behind or not self._matches_spare():
            self._mend()
        while self.waiting:
            try:
                self._transact(self._path, self.waiting[0])
            except sqlite3.Error:
                self._mend()
                try:
                    self._transact(self._path, self.waiting[0])
                except sqlite3.Error:  # the statement is at fault, and must not block the others
                    del self.waiting[0]
                    raise
            transaction = self.waiting.pop(0)
            try:
                if not self._is_spare_behind:
                    self._transact(spare_of(self._path), transaction)
            except (OSError, sqlite3.Error):
                self._is_spare_behind = True
        self._in_memory = None
        self._was_busy &= self._is_spare_behind

    def _transact(self, path: Path, transaction: Transaction) -> None:
        filecmp.clear_cache()
        with self._opened(path) as database:
            database.execute("PRAGMA secure_delete = ON")
            tables.keep_checksums(database)
            _execute(database, transaction)

    def _mend(self) -> None:
        """Check both files in full, and make them whole, current and alike. The lock is held."""
        self._rewrite([])
        self._latest = None  # it holds every row
        filecmp.clear_cache()

    def _matches_spare(self) -> bool:
        """`filecmp` remembers its answer until either file changes."""
        with contextlib.suppress(OSError):
            return filecmp.cmp(self._path, spare_of(self._path), shallow=False)
        return False

    @contextlib.contextmanager
    def _opened(self, path: Path) -> Iterator[sqlite3.Connection]:
        """Nothing stays open, so another copy of the program may replace the file in between.

        Raises `OSError` for a passing fault, and `sqlite3.Error` for a file that needs mending.
        """
        path.stat()  # SQLite would create a missing file
        # Waiting again and again for a program that holds the file would freeze the window.
        patience = 0 if self._was_busy else _PATIENCE_SECONDS
        try:
            # A plain name, since SQLite refuses the URI of a Windows network path.
            with contextlib.closing(sqlite3.connect(path, patience)) as database:
                if not tables.has_current_tables(database):
                    raise sqlite3.DatabaseError("not this release's archive")
                yield database
        except UnicodeDecodeError as error:  # SQLite's message quotes a damaged name
            raise sqlite3.DatabaseError from error
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            self._was_busy |= code == sqlite3.SQLITE_BUSY
            if code in _PASSING:
                raise OSError(str(error)) from error
            raise

    # The format

    def _read_bytes(self, path: Path) -> bytes:
        # Opening it undoes a transaction that a kill cut short, and shows if it is locked.
        with contextlib.suppress(sqlite3.Error), self._opened(path):
            pass
        return path.read_bytes()

    def _write_bytes(self, path: Path, data: bytes) -> bool:
        with contextlib.suppress(OSError):
            Path(f"{path}-journal").unlink()  # the old file's, which would spoil the new one
        return super()._write_bytes(path, data)

    def _parse(self, path: Path, data: bytes) -> Reading[Salvage]:
        return tables.salvage(data)

    def _has_lost_part(self, file: Reading[Salvage], spare: Reading[Salvage]) -> bool:
        """The file is always written first, so its spare cannot rightly be ahead of it."""
        is_ahead = tables.change_count(spare.data) > tables.change_count(file.data)
        return _is_current(spare) and (is_ahead or not _is_current(file))

    def _compose(
        self, sources: list[Reading[Salvage]], changes: list[Transaction]
    ) -> Reading[Salvage]:
        """There are no changes here, since `_commit` makes them in SQL."""
        if sources and _is_current(sources[0]):
            return sources[0]
        counts = [tables.change_count(each.data) for each in sources if each.is_whole]
        with contextlib.closing(_united(sources)) as database:
            return Reading(Condition.WHOLE, tables.bytes_of(database, max(counts, default=0) + 1))


def _is_current(reading: Reading[Salvage]) -> bool:
    return reading.is_whole and reading.contents is not None and reading.contents.is_current


def _united(sources: list[Reading[Salvage]]) -> sqlite3.Connection:
    """An archive in memory with the rows of all. A doubtful row is used only as a last resort."""
    best_first = sorted(sources, key=lambda each: not each.is_whole)
    rows = [row for each in best_first if each.contents for row in each.contents.rows]
    doubtful = [] if any(each.is_whole for each in sources) else rows
    return tables.rebuilt([row for row in rows if row.is_trusted] + doubtful)


def _execute(database: sqlite3.Connection, transaction: Transaction) -> None:
    with database:
        for statement, values in transaction:
            database.execute(statement, values)
