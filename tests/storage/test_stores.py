import os
import sys
from contextlib import ExitStack

import pytest
from PySide6.QtCore import QTimer

from solitaire_qt.engine import read_game
from solitaire_qt.play.autosave import Save
from solitaire_qt.play.round import Round
from solitaire_qt.storage import stores as stores_module
from solitaire_qt.storage.preferences import Felt
from solitaire_qt.storage.profile import Profile, Trouble
from solitaire_qt.storage.stores import Stores
from support.files import kept_copies
from support.results import result


def test_folders_that_cannot_be_made_are_told_once_and_retried(
    profile, troubles, qtbot, monkeypatch
):
    monkeypatch.setattr(stores_module, "RETRY_MS", 1)
    obstacles = [profile.config.parent, profile.data.parent]
    for obstacle in obstacles:
        obstacle.touch()
    stores = Stores(profile)
    stores.preferences.update(felt=Felt.WINE)
    stores.results.record(result(1))
    stores.saves.store(Save(Round(game=read_game("Deal: 617"))))
    assert (stores.results.all(), troubles) == ([result(1)], [Trouble.CANNOT_WRITE])

    for obstacle in obstacles:
        obstacle.unlink()
    qtbot.waitUntil(lambda: troubles == [Trouble.CANNOT_WRITE, Trouble.WRITING_AGAIN])
    stores.close()
    again = Stores(profile)
    assert (again.preferences.values.felt, again.results.all()) == (Felt.WINE, [result(1)])
    assert again.saves.load("freecell").current.game.deal == 617


def test_the_background_check_repairs_files_that_play_does_not_touch(profile, troubles, qtbot):
    stores = Stores(profile)
    stores.results.record(result(1, id="f" * 16))
    path = profile.data / "statistics" / "f.ini"
    good = path.read_bytes()
    path.write_bytes(b"junk")
    stores.check_in_background()
    qtbot.waitUntil(lambda: path.read_bytes() == good)
    assert (kept_copies(path), troubles) == ([b"junk"], [Trouble.DAMAGED])


def test_files_that_another_program_is_reading_are_all_written(profile, troubles, qapp, tmp_path):
    """Windows lets no open file be replaced, and its indexers and scanners open every new one."""
    stores = Stores(profile)

    def write_all(number, felt):
        round_ = Round(game=read_game(f"Deal: {number}"), has_moved=True)
        stores.preferences.update(felt=felt)
        stores.results.record(result(number))
        stores.saves.store(Save(round_))
        stores.archive.keep(round_)

    write_all(1, Felt.WINE)
    with ExitStack() as readers:
        for path in tmp_path.rglob("*.*"):
            if path.suffix != ".lock":
                readers.enter_context(path.open("rb"))
        write_all(2, Felt.BLUE)
    stores.close()
    again = Stores(profile)
    assert (again.preferences.values.felt, troubles) == (Felt.BLUE, [])
    assert again.saves.load("freecell").current.game.deal == 2
    assert len(again.results.all()) == len(again.archive.ids()) == 2


def test_closing_ends_the_upkeep(profile, qapp):
    stores = Stores(profile)
    stores.check_in_background()
    stores.close()
    assert [timer.isActive() for timer in stores.findChildren(QTimer)] == [False, False]


def test_one_variable_moves_the_profile_on_every_system(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLITAIRE_QT_PROFILE", str(tmp_path / "other"))
    profile = Profile()
    assert [profile.config, profile.data, profile.state] == [
        tmp_path / "other" / kind / "solitaire-qt" for kind in ("config", "data", "state")
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such variables")
def test_the_desktop_s_variables_move_the_profile(tmp_path, monkeypatch):
    monkeypatch.delenv("SOLITAIRE_QT_PROFILE")
    profile = Profile()
    assert [profile.config, profile.data, profile.state] == [
        tmp_path / kind / "solitaire-qt" for kind in ("config", "data", "state")
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_home_folder_whose_name_is_not_utf_8_works(tmp_path, monkeypatch, qapp):
    home = tmp_path / os.fsdecode("Вера".encode("koi8-r"))
    monkeypatch.delenv("SOLITAIRE_QT_PROFILE")
    for name in ("CONFIG", "DATA", "STATE"):
        monkeypatch.delenv(f"XDG_{name}_HOME")
    monkeypatch.setenv("HOME", str(home))
    stores = Stores(Profile())
    stores.preferences.update(felt=Felt.WINE)
    stores.results.record(result(1))
    stores.saves.store(Save(Round(game=read_game("Deal: 617"))))
    stores.close()
    assert list(tmp_path.iterdir()) == [home]

    monkeypatch.setenv("HOME", str(home))
    again = Stores(Profile())
    assert (again.preferences.values.felt, again.results.all()) == (Felt.WINE, [result(1)])
    assert again.saves.load("freecell").current.game.deal == 617
