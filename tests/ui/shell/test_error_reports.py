import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication

from solitaire_qt.storage.preferences import Language
from solitaire_qt.ui.dialogs.prompts import show_fault
from support.player import wait_until


@pytest.fixture
def played(launch):
    """A profile with a loss on record and a game in progress."""
    player = launch("freecell", 617, large_index=True)
    player.type("83")
    player.keys("Ctrl+N")
    player.type("1a")
    player.quit()
    return player


@pytest.mark.parametrize("pattern", ["settings.ini", "freecell.json", "?.ini"])
@pytest.mark.parametrize("spoil", [lambda data: data[: len(data) // 2], lambda _: b"\xff\0[junk"])
def test_a_damaged_file_is_kept_rescued_and_mentioned(launch, played, tmp_path, pattern, spoil):
    (path,) = tmp_path.rglob(pattern)
    damaged = spoil(path.read_bytes())
    path.write_bytes(damaged)
    player = launch(preferences=None)
    wait_until(lambda: "Found damaged" in player.message and list(path.parent.glob("*.kept-*")))
    assert [kept.read_bytes() for kept in path.parent.glob("*.kept-*")] == [damaged]
    assert player.position == played.position
    assert player.program.preferences.values.large_index
    assert [result.deal for result in player.results] == [617]


def test_every_damaged_file_is_mentioned(launch, played, tmp_path):
    for path in (*tmp_path.rglob("*.ini"), *tmp_path.rglob("*.json")):
        path.write_text("[junk")
    player = launch(preferences=None)
    wait_until(lambda: "the settings, a saved game, the statistics" in player.message)


def test_play_goes_on_where_nothing_can_be_written_and_saving_resumes(launch, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    player = launch("freecell", 617)
    assert player.message.startswith("Cannot save")
    warnings = []
    player.program.stores.profile.troubled.connect(lambda *trouble: warnings.append(trouble))
    player.type("83")
    player.keys("Ctrl+N")
    player.type("1a")
    assert warnings == []

    (tmp_path / "data").unlink()
    player.program.stores.flush()
    assert player.message == "Saving works again."
    player.quit()
    again = launch()
    assert (again.position, len(again.results)) == (player.position, 1)


def test_a_fault_is_logged_and_shown_with_the_record_and_play_goes_on(launch, tmp_path):
    player = launch("freecell", 617)
    player.type("83")
    player.program.error_reports.report_fault(ZeroDivisionError, ZeroDivisionError("oops"), None)
    player.close_dialog("Copy the Report")
    report = QGuiApplication.clipboard().text()
    assert "ZeroDivisionError: oops" in report
    assert "Deal: 617\nMoves: 83" in report
    assert report in (tmp_path / "state/solitaire-qt/errors.log").read_text()
    player.type("53")
    assert player.game.cursor == 2


FAULTY_PROGRAM = """
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication
from solitaire_qt.cli import main
from solitaire_qt.ui.shell import app, error_reports
from solitaire_qt.ui.table.input.keyboard import Keyboard

def open_and_press_a_key(request, open_program=app.open_program, **options):
    program = open_program(request, **options)
    key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_1, Qt.KeyboardModifier.NoModifier)
    QApplication.postEvent(program.window.view, key)
    return program

def report_and_end(*fault, report=error_reports.ErrorReports.report_fault):
    report(*fault)
    QApplication.exit(7)

app.open_program, error_reports.ErrorReports.report_fault = open_and_press_a_key, report_and_end
Keyboard.press = lambda *_: 1 / 0
raise SystemExit(main([]))
"""


def test_an_exception_in_an_event_reaches_the_report_in_the_real_event_loop(tmp_path):
    command = [sys.executable, "-c", FAULTY_PROGRAM]
    ended = subprocess.run(command, cwd=Path(__file__).parents[3], timeout=30, capture_output=True)
    assert ended.returncode == 7
    assert "ZeroDivisionError" in (tmp_path / "state/solitaire-qt/errors.log").read_text()


def test_the_buttons_of_a_fault_report_are_whole_in_russian(launch):
    box = show_fault(launch("freecell", 1, language=Language.RUSSIAN).window, "report", Path("log"))
    assert all(each.width() >= each.sizeHint().width() for each in box.buttons())
