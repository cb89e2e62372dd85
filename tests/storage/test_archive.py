import json
import os
import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solitaire_qt.coach.puzzles.schedule import after_answer
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.engine import rules_for
from solitaire_qt.play.round import Round
from solitaire_qt.stats.results import Outcome
from solitaire_qt.storage.archive import tables
from solitaire_qt.storage.archive.games import GameArchive
from solitaire_qt.storage.archive.puzzles import PuzzleStore
from solitaire_qt.storage.archive.reviews import ReviewStore
from solitaire_qt.storage.profile import Profile, Trouble, spare_of
from support.files import disk_full, kept_copies, read_only
from support.games import random_game


def played(number, game="freecell"):
    game = random_game(rules_for(game), number, 12)
    return Round(game=game, id=f"{number:016x}", has_moved=True)


def deals(archive):
    return sorted(archive.load(each.id).game.deal for each in archive.summaries())


@pytest.fixture
def path(profile):
    return profile.data / "archive.sqlite"


@pytest.fixture
def archive(profile):
    archive = GameArchive(profile)
    for number in (1, 2, 3):
        archive.keep(played(number))
    return archive


def test_reading_an_empty_archive_makes_no_file(profile, path):
    assert GameArchive(profile).summaries() == []
    assert not path.parent.exists()


def test_a_game_is_kept_with_its_side_lines_and_what_was_seen(profile, troubles):
    round_ = played(7, "klondike")
    round_.game.go_to(3)
    round_.game.act(round_.game.actions[3].moves)
    GameArchive(profile).keep(round_)
    kept = GameArchive(profile).load(round_.id).game
    assert [(each.number, each.text, each.seen_before) for each in kept.history] == [
        (each.number, each.text, each.seen_before) for each in round_.game.history
    ]
    (summary,) = GameArchive(profile).summaries()
    assert (summary.game, summary.deal, summary.outcome) == ("klondike", 7, Outcome.LOST)
    assert troubles == []


def note(archive, game_id, name, value):
    insert = "INSERT OR REPLACE INTO facts (name, id, value) VALUES (?, ?, ?)"
    archive.database.write((insert, (name, game_id, json.dumps(value))))


def test_deleting_games_leaves_their_facts(archive):
    note(archive, played(2).id, "score", 40)
    archive.delete(played(2).id)
    assert deals(archive) == [1, 3]
    archive.delete_all()
    assert deals(archive) == []
    assert archive.facts("score") == {played(2).id: 40}


def _run(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def _replace_in(path, old, new):
    data = path.read_bytes()
    assert old in data
    path.write_bytes(data.replace(old, new, 1))


def _flip_a_game(path):
    with closing(sqlite3.connect(path)) as database:
        (blob,) = database.execute("SELECT round FROM games").fetchone()
    path.write_bytes(path.read_bytes().replace(blob, blob[:40] + b"xx" + blob[42:]))


ACCIDENTS = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "overwritten": lambda path: path.write_bytes(b"not a database" * 999),
    "one game spoilt": _flip_a_game,
    "a flipped bit": lambda path: _replace_in(path, b"cells=4", b"aells=4"),
    "a row changed": lambda path: _run(path, "UPDATE games SET seconds = 1 WHERE deal = 2"),
    "a row lost": lambda path: _run(path, "DELETE FROM games WHERE deal = 2"),
    "a column misnamed": lambda path: _replace_in(path, b"cards_up", b"cards_uq"),
}


@pytest.mark.parametrize("accident", ACCIDENTS)
def test_a_damaged_archive_is_kept_and_comes_back_whole(archive, path, troubles, accident):
    before = archive.summaries()
    ACCIDENTS[accident](path)
    os.utime(path, (0, 0))  # or the accident may fall in the same tick as the last write
    damaged = path.read_bytes()
    assert (deals(archive), archive.summaries()) == ([1, 2, 3], before)
    assert (troubles, kept_copies(path)) == ([Trouble.DAMAGED], [damaged])


def test_each_of_the_two_files_brings_back_the_other(archive, path):
    spare_of(path).write_bytes(b"nonsense")
    archive.keep(played(4))
    path.unlink()
    archive.keep(played(5))
    assert deals(archive) == [1, 2, 3, 4, 5]


def test_with_no_spare_the_other_games_survive_a_spoilt_one(archive, path):
    spare_of(path).unlink()
    _flip_a_game(path)
    assert archive.load(played(1).id) is None
    assert deals(archive) == [2, 3]


def test_a_newer_archive_is_read_and_left_untouched(archive, profile, path, troubles):
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA user_version = 99; ALTER TABLE games ADD COLUMN more")
    newer = path.read_bytes()
    archive.keep(played(4))
    assert deals(GameArchive(Profile())) == [1, 2, 3, 4]
    assert (troubles, path.read_bytes()) == ([Trouble.NEWER_FORMAT], newer)


@pytest.mark.parametrize("obstacle", [lambda _: disk_full(), read_only])
def test_a_game_that_cannot_be_written_waits(archive, path, troubles, obstacle):
    round_ = played(4)
    with obstacle(path.parent):
        archive.keep(round_)
    archive.database.flush()
    assert troubles == [Trouble.CANNOT_WRITE, Trouble.WRITING_AGAIN]
    assert (deals(archive), kept_copies(path)) == ([1, 2, 3, 4], [])


def test_two_copies_write_at_once(profile):
    def keep(numbers):
        archive = GameArchive(Profile())
        for number in numbers:
            archive.keep(played(number))

    copies = [threading.Thread(target=keep, args=[range(first, 9, 2)]) for first in (1, 2)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert deals(GameArchive(profile)) == list(range(1, 9))


def test_an_archive_of_version_1_opens_whole(profile, path, troubles):
    """Never edit the sample. If a name in it must change, read the old one too."""
    path.parent.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("samples") / "archive-1.sqlite", path)
    archive = GameArchive(profile)
    studies, puzzles = ReviewStore(archive.database), PuzzleStore(archive)
    (game_id,) = archive.ids()
    assert (deals(archive), archive.facts("day")) == ([1941], {game_id: "2026-01-02"})
    assert studies.load(game_id).kinds == [Kind.BURIED, Kind.CELL]
    entries = [*puzzles.due("freecell", None, 2**62), *puzzles.untried(rules_for("freecell"), None)]
    assert [puzzles.load(entry).game().cursor for entry in entries] == [14, 15, 14]
    assert after_answer(entries[0].memory, True, 2 * 10**12).due_ms > 2 * 10**12
    assert (puzzles.rating("freecell").value, troubles) == (1400, [])


def test_an_archive_of_version_2_opens_whole(profile, path, troubles):
    """Never edit the sample."""
    path.parent.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("samples") / "archive-2.sqlite", path)
    archive = GameArchive(profile)
    reviews, puzzles = ReviewStore(archive.database), PuzzleStore(archive)
    freecell, chameleon = archive.summaries()
    assert (deals(archive), freecell.undos, chameleon.score) == ([1941, 232683], 1, 13)
    mistakes = [each.mistake for each in reviews.load(freecell.id).moments if each.mistake]
    assert [(each.kind, len(each.reason)) for each in mistakes] == [
        (Kind.BURIED, 1),
        (Kind.CELL, 2),
    ]
    assert reviews.load(chameleon.id).chances.points
    assert [game.luck for game in reviews.reviewed_games("chameleon")] == [-77]
    (ready,) = puzzles.untried(rules_for("freecell"), None)
    assert puzzles.load(ready).goal.aim.name == "FREE"
    assert len(puzzles.due("freecell", None, 2**62)) == 2
    assert (puzzles.rating("freecell").value, troubles) == (1562, [])


RELEASED = Path(__file__).parents[1] / "compatibility/second_profile/data/solitaire-qt"


def contents(path):
    """Every row of the tables and columns that version 1 had."""
    with closing(sqlite3.connect(RELEASED / path.name)) as old:
        names = [
            name for (name,) in old.execute("SELECT name FROM sqlite_master WHERE type='table'")
        ]
        columns = {
            name: ", ".join(each[1] for each in old.execute(f"PRAGMA table_info({name})"))
            for name in names
        }
    with closing(sqlite3.connect(path)) as database:
        return [
            database.execute(f"SELECT {columns[name]} FROM {name}").fetchall() for name in names
        ]


@pytest.fixture
def released(path):
    """Puts an archive of version 1 in place, and returns its rows."""
    path.parent.mkdir(parents=True)
    for each in (path, spare_of(path)):
        shutil.copy(RELEASED / each.name, each)
    return contents(path)


def test_migration_keeps_every_row_and_its_place(profile, path, troubles, released):
    assert len(GameArchive(profile).ids()) == 6
    assert tables.salvage(path.read_bytes()).contents.is_current
    assert (contents(path), troubles) == (released, [])
    assert path.read_bytes() == spare_of(path).read_bytes()


def test_an_archive_that_cannot_be_migrated_yet_is_read_all_the_same(profile, path, released):
    before = path.read_bytes()
    with disk_full(1000):
        assert len(GameArchive(profile).ids()) == 6
    assert path.read_bytes() == before


@pytest.mark.parametrize("is_migrated", [False, True])
@pytest.mark.parametrize(
    "flip", [(b"cells=4", b"aells=4"), (b'"stability"', b'"stabilitx"'), (b'"2026', b"#2026")]
)
def test_a_flipped_bit_is_mended_from_the_spare(
    profile, path, troubles, released, is_migrated, flip
):
    if is_migrated:
        GameArchive(profile).ids()
    _replace_in(path, *flip)
    GameArchive(profile).ids()
    assert (contents(path), troubles) == (released, [Trouble.DAMAGED])


def test_a_row_that_is_damaged_in_both_files_is_found_by_the_check(profile, path, released):
    GameArchive(profile).ids()
    for each in (path, spare_of(path)):
        _replace_in(each, b'"stability"', b'"stabilitx"')
    GameArchive(profile).database.repair()
    assert b"stabilitx" not in path.read_bytes()
    assert len(kept_copies(path)) == 1


def test_a_new_table_or_column_takes_one_line(archive, profile, path, troubles, monkeypatch):
    monkeypatch.setitem(tables.TABLES, "games", tables.TABLES["games"] + ", mood INTEGER DEFAULT 7")
    monkeypatch.setitem(tables.TABLES, "tries", "id INTEGER PRIMARY KEY, rating REAL")
    archive.database.write(("INSERT INTO tries (rating) VALUES (?)", [1500]))
    assert archive.database.read("SELECT mood FROM games", (), int) == [7, 7, 7]
    assert (tables.salvage(path.read_bytes()).is_whole, troubles) == (True, [])
    _run(path, "UPDATE tries SET rating = 3")
    os.utime(path, (0, 0))
    assert archive.database.read("SELECT rating FROM tries", (), float) == [1500]


def test_every_table_has_a_key():
    """Two equal rows would share one checksum, and a rebuild could not tell them apart."""
    assert all("PRIMARY KEY" in columns for columns in tables.TABLES.values())


def test_a_faulty_statement_is_reported_and_blocks_nothing(archive, troubles):
    with pytest.raises(sqlite3.OperationalError, match="no such table"):
        archive.database.write(("DELETE FROM games", ()), ("DELETE FROM nowhere", ()))
    archive.keep(played(4))
    assert (deals(archive), troubles) == ([1, 2, 3, 4], [])


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(1, 6), st.none() | st.integers(0, 9000)), max_size=12))
def test_any_changes_leave_both_files_whole_and_alike(profile, tmp_path_factory, changes):
    profile.data = tmp_path_factory.mktemp("data")
    archive, path = GameArchive(profile), profile.data / "archive.sqlite"
    archive.keep(played(1))
    for number, length in changes:
        if length is None:
            archive.delete(played(number).id)
        else:
            archive.keep(played(number))
            note(archive, played(number).id, "remark", "я" * length)
        assert path.read_bytes() == spare_of(path).read_bytes()
    assert tables.salvage(path.read_bytes()).is_whole


def test_a_windows_network_path_reaches_sqlite_as_a_plain_name(archive, monkeypatch):
    """SQLite refuses `file://server/`. No host is contacted: the path only pretends to exist."""

    class NetworkPath(PureWindowsPath):
        def stat(self):
            pass

    connect, names = sqlite3.connect, []
    monkeypatch.setattr(
        sqlite3, "connect", lambda name, *_: names.append(str(name)) or connect(":memory:")
    )
    path = NetworkPath("//server/share/archive.sqlite")
    with suppress(sqlite3.DatabaseError), archive.database._opened(path):
        pass
    assert names == [r"\\server\share\archive.sqlite"]


def test_a_folder_s_name_may_have_the_signs_of_an_address(profile, tmp_path):
    profile.data = tmp_path / "50% #1 &mode=ro"
    GameArchive(profile).keep(played(1))
    assert deals(GameArchive(profile)) == [1]
