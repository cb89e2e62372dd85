"""Every store against every accident: nothing is lost, and nothing is overwritten unkept."""

import errno
import random
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

from solitaire_qt.engine import rules_for
from solitaire_qt.play.autosave import Save
from solitaire_qt.play.round import Round
from solitaire_qt.storage import guarded, saves
from solitaire_qt.storage import stores as stores_module
from solitaire_qt.storage.archive import database
from solitaire_qt.storage.profile import Profile, Trouble, spare_of
from solitaire_qt.storage.save_format import encode
from solitaire_qt.storage.stores import Stores
from support.files import disk_full, kept_copies
from support.games import random_game
from support.results import result


def played(number):
    game = random_game(rules_for("freecell"), number, 3)
    return Round(game=game, id=f"{number:016x}", has_moved=True)


class Store(NamedTuple):
    file: str
    write: Callable  # stores a number
    latest: Callable  # reads the last one back


STORES = {
    "settings": Store(
        "config/solitaire-qt/settings.ini",
        lambda stores, number: stores.preferences.update(back=str(number)),
        lambda stores: int(stores.preferences.values.back),
    ),
    "statistics": Store(
        "data/solitaire-qt/statistics/0.ini",
        lambda stores, number: stores.results.record(result(number)),
        lambda stores: len(stores.results.all()),
    ),
    "saves": Store(
        "data/solitaire-qt/saves/freecell.json",
        lambda stores, number: stores.saves.store(Save(played(number))),
        lambda stores: stores.saves.load("freecell").current.game.deal,
    ),
    "archive": Store(
        "data/solitaire-qt/archive.sqlite",
        lambda stores, number: stores.archive.keep(played(number)),
        lambda stores: len(stores.archive.summaries()),
    ),
}
SHARED = ["settings", "statistics", "archive"]


@pytest.fixture(params=STORES)
def store(request):
    return STORES[request.param]


@pytest.fixture
def start(qapp, monkeypatch):
    """Starts the stores anew, as the program does. `start.troubles` is what the player was told."""
    monkeypatch.setattr(database, "_PATIENCE_SECONDS", 0)
    started = []

    def start():
        profile = Profile()
        profile.troubled.connect(lambda trouble, _path: start.troubles.append(trouble))
        started.append(Stores(profile))
        return started[-1]

    start.troubles = []
    yield start
    for stores in started:
        stores.close()


@pytest.fixture
def path(store, start, tmp_path):
    """The store's file, with the numbers 1 and 2 written."""
    with closing(start()) as stores:
        store.write(stores, 1)
        store.write(stores, 2)
    return tmp_path / store.file


@contextmanager
def unreadable_for_now(*paths):
    read_bytes = Path.read_bytes

    def read(path):
        if path in paths:
            raise OSError(errno.EIO, "Input/output error")
        return read_bytes(path)

    with mock.patch.object(Path, "read_bytes", read), locked_by_another_program(*paths):
        yield


@contextmanager
def locked_by_another_program(*paths, how="EXCLUSIVE"):
    others = [sqlite3.connect(path) for path in paths if ".sqlite" in path.name]
    for other in others:
        other.execute(f"BEGIN {how}")
    yield
    for other in others:
        other.close()


@contextmanager
def unwritable(path):
    """This file alone cannot be written, while its neighbours can."""

    def refusing(write):
        return lambda target, data: target != path and write(target, data)

    with (
        mock.patch.object(guarded, "write_atomically", refusing(guarded.write_atomically)),
        mock.patch.object(saves, "write_atomically", refusing(saves.write_atomically)),
        mock.patch.object(saves, "write_in_place", refusing(saves.write_in_place)),
        locked_by_another_program(path, how="IMMEDIATE"),
    ):
        yield


def kill(stores):
    """The program ends with no chance to write anything more."""
    stores.flush = lambda: None
    stores.close()


# What waits unwritten


@pytest.mark.parametrize("store", SHARED, indirect=True)
@pytest.mark.parametrize("is_second_copy", [False, True])
def test_a_waiting_change_survives_to_the_next_start(store, path, start, tmp_path, is_second_copy):
    first = start()
    stores = start() if is_second_copy else first
    with unwritable(path):
        store.write(stores, 3)
        assert (store.latest(stores), stores.has_unsaved_work) == (3, False)
        kill(stores)
        kill(first)
        with closing(start()) as still_stuck:
            assert store.latest(still_stuck) == 3
    start().close()
    assert not list(tmp_path.rglob("backlog*"))
    assert store.latest(start()) == 3
    assert Trouble.DAMAGED not in start.troubles


def test_a_waiting_change_that_has_no_room_anywhere_is_asked_about(store, path, start):
    stores = start()
    with disk_full():
        store.write(stores, 3)
        assert stores.has_unsaved_work or stores.saves.unsaved_rounds()
    stores.flush()
    assert (stores.has_unsaved_work, stores.saves.unsaved_rounds()) == (False, [])


@pytest.mark.parametrize("store", ["archive"], indirect=True)
def test_a_game_and_its_day_survive_when_the_saves_fit_and_the_archive_does_not(path, start):
    with disk_full(4000), closing(start()) as stores:
        stores.archive.keep(replace(played(3), day="2026-01-02"))
    start().close()
    archive = start().archive
    assert (archive.load(played(3).id).game.deal, archive.summaries()[-1].day) == (3, "2026-01-02")


@pytest.mark.parametrize("store", ["archive"], indirect=True)
def test_a_waiting_game_can_be_taken_back(path, start):
    stores = start()
    with unwritable(path):
        stores.archive.keep(played(3))
        stores.archive.withdraw(played(3).id)
    stores.close()
    assert len(start().archive.ids()) == 2


def test_a_backlog_of_version_1_is_taken_up_and_a_damaged_one_is_kept(start, tmp_path):
    """Never edit the sample."""
    backlog = tmp_path / "data/solitaire-qt/saves/backlog-1.bin"
    backlog.parent.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("samples") / backlog.name, backlog)
    start().close()
    backlog.write_bytes(b"junk")
    stores = start()
    assert [STORES[name].latest(stores) for name in SHARED] == [1, 1, 1]
    assert (kept_copies(backlog), start.troubles) == ([b"junk"], [Trouble.DAMAGED])


# A passing fault is not damage


def test_damage_is_not_mended_while_the_spare_cannot_be_read(store, path, start):
    path.write_bytes(b"junk")
    spare = spare_of(path).read_bytes()
    with unreadable_for_now(spare_of(path)):
        stores = start()
        store.write(stores, 3)
    assert (path.read_bytes(), spare_of(path).read_bytes()) == (b"junk", spare)
    stores.close()
    assert (store.latest(start()), kept_copies(path)) == (3, [b"junk"])


def test_a_file_that_cannot_be_read_just_now_is_not_called_damaged(store, path, start):
    with unreadable_for_now(path):
        stores = start()
        assert store.latest(stores) == 2
        store.write(stores, 3)
    stores.close()
    assert store.latest(start()) == 3
    assert start.troubles == [Trouble.CANNOT_WRITE, Trouble.WRITING_AGAIN]


@pytest.mark.parametrize("store", ["saves"], indirect=True)
def test_a_save_that_could_not_be_read_is_kept_before_it_is_replaced(store, path, start):
    unseen = path.read_bytes()
    with unreadable_for_now(path, spare_of(path)):
        stores = start()
        assert stores.saves.load("freecell") is None
    store.write(stores, 3)
    assert kept_copies(path) == [unseen]


# No file is overwritten before it is kept


@pytest.mark.parametrize("fate", ["gone", "damaged", "whole"])
def test_a_damaged_spare_is_kept(store, path, start, fate):
    if (fate, path.name) == ("gone", "settings.ini"):
        fate = "damaged"  # whoever deletes the settings means to start afresh
    damaged = bytes(100) + spare_of(path).read_bytes()[100:]
    spare_of(path).write_bytes(damaged)
    if fate != "whole":
        path.unlink() if fate == "gone" else path.write_bytes(b"junk")
    store.write(start(), 3)
    assert kept_copies(spare_of(path)) == [damaged]
    assert spare_of(path).read_bytes() == path.read_bytes()


@pytest.mark.parametrize("store", ["archive"], indirect=True)
def test_the_games_come_back_from_a_spare_with_no_header(store, path, start):
    path.unlink()
    spare_of(path).write_bytes(bytes(100) + spare_of(path).read_bytes()[100:])
    assert (store.latest(start()), start.troubles) == (2, [Trouble.DAMAGED])


@pytest.mark.parametrize("store", ["statistics", "archive"], indirect=True)
def test_an_old_copy_of_the_file_does_not_overwrite_its_spare(store, path, start):
    old = path.read_bytes()
    with closing(start()) as stores:
        store.write(stores, 3)
    path.write_bytes(old)
    stores = start()
    store.write(stores, 4)
    assert (store.latest(stores), kept_copies(path)) == (4, [old])


# The spare catches up


def test_a_spare_that_missed_a_write_catches_up_by_itself(store, path, start, qtbot, monkeypatch):
    monkeypatch.setattr(stores_module, "RETRY_MS", 1)
    stores = start()
    with unwritable(spare_of(path)):
        store.write(stores, 3)
    assert spare_of(path).read_bytes() != path.read_bytes()
    qtbot.waitUntil(lambda: spare_of(path).read_bytes() == path.read_bytes())
    assert (start.troubles, list(path.parent.glob("*.kept-*"))) == ([], [])


@pytest.mark.parametrize("store", SHARED, indirect=True)
def test_a_spare_that_missed_a_write_catches_up_at_the_next_start(
    store, path, start, qtbot, monkeypatch
):
    monkeypatch.setattr(stores_module, "CHECK_MS", 0)
    with unwritable(spare_of(path)), closing(start()) as stores:
        store.write(stores, 3)
    start().check_in_background()
    qtbot.waitUntil(lambda: spare_of(path).read_bytes() == path.read_bytes())
    assert (store.latest(start()), start.troubles) == (3, [])


# A flipped bit


@pytest.mark.parametrize("store", ["statistics", "saves", "archive"], indirect=True)
@pytest.mark.parametrize("tries", [15, pytest.param(600, marks=pytest.mark.slow)])
def test_no_flipped_bit_changes_what_is_read(store, path, start, tries):
    """A flip in the version can make a file look newer, and then too its contents are used."""

    def everything():
        with closing(start()) as stores:
            save = stores.saves.load("freecell")
            rounds = [stores.archive.load(each.id) for each in stores.archive.summaries()]
            saved = [encode(each) for each in (save, *map(Save, rounds)) if each]
            return stores.results.all(), stores.archive.summaries(), saved

    good, expected, chance = path.read_bytes(), everything(), random.Random(1)
    in_use = [at for at in range(len(good)) if any(good[max(at - 2, 0) : at + 3])]
    for _ in range(tries):
        at, bit = chance.choice(in_use), 1 << chance.randrange(8)
        for other in path.parent.glob(f"{path.stem}.*"):
            other.unlink()
        spare_of(path).write_bytes(good)
        path.write_bytes(good[:at] + bytes([good[at] ^ bit]) + good[at + 1 :])
        assert everything() == expected, (at, bit)
