"""The archive's tables, the checksums of their rows, and how an archive is rebuilt from its rows.

To store something new, add a table or a column to `TABLES`. A table needs a primary key, and a new
column must allow NULL or have a default. An archive with other tables than these is rebuilt when
it is opened, column by name, which is all the migration there is. If the present `FORMAT` has been
released, raise it too, so that the release before leaves the new file alone.
"""

import contextlib
import sqlite3
import zlib
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import Any, Literal, NamedTuple

import msgspec

from solitaire_qt.stats.results import Outcome, stored_rules
from solitaire_qt.storage.guarded import Condition, Reading

FORMAT = 2

TABLES = {
    "games": """
        id TEXT PRIMARY KEY, ended_ms INTEGER NOT NULL, game TEXT NOT NULL, options TEXT NOT NULL,
        deal INTEGER NOT NULL, outcome TEXT NOT NULL, seconds INTEGER NOT NULL,
        moves INTEGER NOT NULL, cards_up INTEGER NOT NULL, had_help INTEGER NOT NULL,
        round BLOB NOT NULL, score INTEGER, undos INTEGER, restarts INTEGER,
        no_undo INTEGER NOT NULL DEFAULT 0, day TEXT""",
    "facts": "name TEXT NOT NULL, id TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (name, id)",
    "studies": """
        id TEXT PRIMARY KEY, is_finished INTEGER NOT NULL, was_winnable INTEGER,
        mistakes TEXT NOT NULL, study BLOB NOT NULL, costs TEXT, luck INTEGER""",
    "puzzles": """
        id TEXT PRIMARY KEY, game_id TEXT, moment INTEGER, game TEXT NOT NULL, kind TEXT NOT NULL,
        level INTEGER NOT NULL, due_ms INTEGER, memory TEXT, puzzle BLOB, options TEXT,
        rating REAL""",
    "answers": """
        id TEXT PRIMARY KEY, game TEXT NOT NULL, at_ms INTEGER NOT NULL, kind TEXT NOT NULL,
        is_right INTEGER NOT NULL, rating REAL NOT NULL, deviation REAL NOT NULL,
        volatility REAL NOT NULL""",
    "levels": "game TEXT PRIMARY KEY, level REAL NOT NULL",
}

# Places in the header of an SQLite file: https://www.sqlite.org/fileformat.html
_HEADER_SIZE = 100
_MAGIC = slice(0, 16)
_FIXED = slice(0, 24)  # the same in every archive
_CHANGE_COUNTER = slice(24, 28)
_PAGE_COUNTS = slice(28, 40)
_VERSION = slice(60, 64)
_VALID_FOR = slice(92, 96)  # a copy of the change counter

_FAULTS = (sqlite3.Error, ValueError, MemoryError)  # a damaged length can ask for gigabytes


class Row(NamedTuple):
    table: str
    values: dict[str, Any]  # by column
    is_trusted: bool  # if not, it looks right but lacks its checksum


class Salvage(NamedTuple):
    """What could be read of one archive."""

    rows: list[Row]
    is_current: bool  # it has this release's version and tables


def has_current_tables(database: sqlite3.Connection) -> bool:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    tables = database.execute("SELECT sql FROM sqlite_master WHERE type = 'table'")
    return bool(version == FORMAT) and {sql for (sql,) in tables} == set(_definitions())


def keep_checksums(database: sqlite3.Connection) -> None:
    """From now on, every change through this connection updates the table `checksums`.

    The triggers are temporary, so that the file stays one that any SQLite program can use.
    """
    database.create_function("checksum", -1, _checksum, deterministic=True)
    database.execute("PRAGMA temp_store = MEMORY")
    database.execute("PRAGMA recursive_triggers = ON")  # or REPLACE would not count as a deletion
    for table in TABLES:
        columns = _columns(database, table)
        old, new = (
            f"checksum('{_heading(table, columns)}', {', '.join(f'{row}.{c}' for c in columns)})"
            for row in ("old", "new")
        )
        for event, action in {
            "INSERT": f"INSERT INTO checksums VALUES ({new})",
            "UPDATE": f"UPDATE checksums SET value = {new} WHERE value = {old}",
            "DELETE": f"DELETE FROM checksums WHERE value = {old}",
        }.items():
            database.execute(
                f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON {table} BEGIN {action}; END"
            )


def rebuilt(rows: Iterable[Row]) -> sqlite3.Connection:
    """A new archive in memory. Of two rows with one key it takes the first."""
    database = sqlite3.connect(":memory:")
    database.execute(f"PRAGMA user_version = {FORMAT}")
    for definition in _definitions():
        database.execute(definition)
    keep_checksums(database)
    columns = {table: _columns(database, table) for table in TABLES}
    with database:
        for table, values, _ in rows:
            if names := [name for name in columns.get(table, ()) if name in values]:
                database.execute(
                    f"INSERT OR IGNORE INTO {table} ({', '.join(names)}) "
                    f"VALUES ({', '.join('?' * len(names))})",
                    [values[name] for name in names],
                )
    return database


def change_count(data: bytes) -> int:
    """SQLite's own count of the transactions that have changed the file."""
    return int.from_bytes(data[_CHANGE_COUNTER])


def bytes_of(database: sqlite3.Connection, changes: int) -> bytes:
    data = bytearray(database.serialize())
    data[_CHANGE_COUNTER] = data[_VALID_FOR] = (changes % 2**32).to_bytes(4)
    return bytes(data)


def salvage(data: bytes) -> Reading[Salvage]:
    """Check an archive's bytes, and read every row that can be read."""
    version = int.from_bytes(data[_VERSION]) if data[_MAGIC] == _new_header()[_MAGIC] else 0
    is_whole = is_current = False
    with contextlib.suppress(*_FAULTS), contextlib.closing(_opened(data)) as database:
        is_current = has_current_tables(database)
        is_whole = database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    is_whole = is_whole and version > 0 and data[_FIXED] == _new_header()[_FIXED]
    rows: list[Row] = []
    readable = data if is_whole or version > FORMAT else _new_header() + data[_HEADER_SIZE:]
    with contextlib.closing(_opened(readable or _new_header())) as database:
        database.text_factory = lambda text: text.decode(errors="replace")
        database.execute("PRAGMA writable_schema = ON")  # or a cut file is not read at all
        unmatched = {row["value"] for row in _readable_rows(database, "checksums")}
        has_checksums = version != 1 and version <= FORMAT
        for table in TABLES:
            for values in _readable_rows(database, table):
                checksum = _checksum(_heading(table, values), *values.values())
                if checksum in unmatched:
                    unmatched.remove(checksum)
                    rows.append(Row(table, values, is_trusted=True))
                elif _looks_right(table, values):
                    rows.append(Row(table, values, is_trusted=not has_checksums))
                    is_whole = is_whole and not has_checksums
                else:
                    is_whole = False
    condition = Condition.WHOLE if is_whole and not unmatched else Condition.DAMAGED
    contents = Salvage(rows, is_current)
    return Reading(Condition.NEWER if version > FORMAT else condition, data, contents)


def _definitions() -> list[str]:
    tables = TABLES | {"checksums": "value INTEGER PRIMARY KEY"}
    return [f"CREATE TABLE {table} ({columns})" for table, columns in tables.items()]


def _columns(database: sqlite3.Connection, table: str) -> list[str]:
    return [name for _, name, *_ in database.execute(f"PRAGMA table_info({table})")]


def _heading(table: str, columns: Iterable[str]) -> str:
    return " ".join([table, *columns])


def _checksum(heading: str, *values: object) -> int:
    """63 bits, so that no two rows of an archive are likely to have the same."""
    data = msgspec.msgpack.encode([heading, *values])
    return (zlib.adler32(data) >> 1) << 32 | zlib.crc32(data)


@cache
def _new_header() -> bytes:
    """A header under which the pages of any archive can be read, whatever became of its own."""
    with contextlib.closing(rebuilt(())) as database:
        header = bytearray(database.serialize()[:_HEADER_SIZE])
    header[_PAGE_COUNTS] = bytes(12)  # SQLite then goes by the file's size
    return bytes(header)


def _opened(data: bytes) -> sqlite3.Connection:
    database = sqlite3.connect(":memory:")
    database.deserialize(data)
    return database


def _readable_rows(database: sqlite3.Connection, table: str) -> list[dict[str, Any]]:
    """From the first row up to any damage, and then from the last row back to it."""
    rows = {}
    for order in ("ASC", "DESC"):
        with contextlib.suppress(*_FAULTS):
            cursor = database.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid {order}")
            names = [column[0] for column in cursor.description[1:]]
            for rowid, *values in cursor:
                rows[rowid] = dict(zip(names, values, strict=True))
            break
    return [rows[rowid] for rowid in sorted(rows)]


class _Card(msgspec.Struct):
    """What `fsrs` needs of a puzzle's schedule."""

    card_id: int
    state: Literal[1, 2, 3]
    step: int | None
    stability: float
    difficulty: float
    due: datetime
    last_review: datetime


def _looks_right(table: str, values: dict[str, Any]) -> bool:
    """The best check there is for a row without a checksum, as every row of version 1 is."""
    try:
        for value in values.values():
            if isinstance(value, bytes):
                zlib.decompress(value)
        if table == "games":
            Outcome(values["outcome"])
            return stored_rules(values["game"], values["options"]) is not None
        if table == "facts":
            msgspec.json.decode(values["value"])
        if table == "puzzles" and values["memory"] is not None:
            msgspec.json.decode(values["memory"], type=_Card)
    except (zlib.error, msgspec.DecodeError, ValueError, TypeError, LookupError, AttributeError):
        return False
    return True
