"""Quitting when nothing can be saved, log-out, and games left in a second copy."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtWidgets import QLineEdit

from solitaire_qt.engine import read_game
from solitaire_qt.storage.archive.games import GameArchive
from solitaire_qt.storage.profile import Profile
from support.boards import winnable
from support.files import ROOT, disk_full
from support.player import press_button, wait_until


@pytest.fixture
def unsaved(launch, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    return launch("freecell", 617)


def test_quitting_with_unsaved_moves_warns_and_offers_save_as(unsaved, tmp_path):
    unsaved.type("83")
    unsaved.keys("Ctrl+Q")
    assert "could not be saved" in unsaved.dialog.text()
    unsaved.close_dialog("Cancel")
    unsaved.keys("Ctrl+Q")
    press_button(unsaved.dialog, "Save As…")
    assert unsaved.window.isVisible()
    unsaved.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "kept.txt"))
    unsaved.dialog.accept()
    assert read_game((tmp_path / "kept.txt").read_text()).position == unsaved.position
    assert not unsaved.window.isVisible()


def test_the_player_may_quit_all_the_same(unsaved):
    unsaved.type("83")
    unsaved.keys("Ctrl+Q")
    press_button(unsaved.dialog, "Quit Anyway")
    assert not unsaved.window.isVisible()


def test_with_nothing_to_lose_there_is_no_question(unsaved):
    unsaved.keys("Ctrl+Q")
    assert not unsaved.window.isVisible()


@pytest.mark.skipif(sys.platform == "win32", reason="no such signal")
def test_log_out_closes_as_quit_does(tmp_path):
    saves = tmp_path / "data/solitaire-qt/saves"
    with subprocess.Popen([sys.executable, "-m", "solitaire_qt"], cwd=ROOT) as process:
        try:
            wait_until((saves / "freecell.json").exists)
            process.send_signal(signal.SIGTERM)
            assert process.wait(30) == 0
        finally:
            process.kill()
    assert not (saves / "in-use.lock").exists()
    assert "geometry" in (tmp_path / "config/solitaire-qt/settings.ini").read_text()


@pytest.mark.parametrize(
    ("answer", "deal", "is_offered_again"),
    [("Continue It", 617, False), ("Not Now", 1, True), ("Forget It", 1, False)],
)
def test_a_game_left_in_a_second_copy_is_offered(launch, answer, deal, is_offered_again):
    first, second = launch("freecell", 1), launch("freecell", 617)
    second.type("83")
    second.quit()
    first.quit()
    player = launch()
    assert player.notice == "A game was left in another window"
    press_button(player.program.notices.banner, answer)
    player.quit()
    again = launch()
    assert (again.game.deal, again.game.cursor) == (deal, deal == 617)
    assert bool(again.notice) == is_offered_again


@pytest.mark.slow
def test_a_daily_win_reaches_an_archive_that_was_locked_until_after_quitting(launch, tmp_path):
    player = launch("freecell", 617)
    player.type("83")
    player.program.dealer.start_number(1)
    with closing(sqlite3.connect(tmp_path / "data/solitaire-qt/archive.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        player.session.round.day, won = "2026-01-02", player.session.round.id
        player.session.automatic = False
        for move in winnable("freecell")[1]:
            player.session.play([move])
        player.keys("Ctrl+Q")
        assert not player.window.isVisible()
        player.quit()
    launch().quit()
    assert not list(tmp_path.rglob("backlog*"))
    assert GameArchive(Profile()).load(won).day == "2026-01-02"


def test_quitting_with_a_setting_that_cannot_be_saved_asks(launch):
    player = launch("freecell", 617)
    with disk_full():
        player.program.preferences.update(left_handed=True)
        player.keys("Ctrl+Q")
    assert "could not be saved" in player.dialog.text()


def test_what_the_program_notes_by_itself_is_not_asked_about(launch):
    player = launch("freecell", 617)
    with disk_full():
        player.choose("choose klondike")
        player.keys("Ctrl+Q")
    assert not player.window.isVisible()
