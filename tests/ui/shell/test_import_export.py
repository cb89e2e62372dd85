import os
import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from solitaire_qt.engine import deal, read_game, rules_for, write_board
from solitaire_qt.engine.piles import column
from solitaire_qt.ui.shell import import_export
from support.boards import ALMOST_WON, BASE_SEVEN, ROOM
from support.player import LEFT, PLAIN, press_button, wait_until

RECORD = "Game: freecell\nDeal: 617\nMoves: 83 53 6a\n"


def pick_file(player, path):
    player.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    player.dialog.accept()
    player.wait_for_reading()


def test_the_position_and_the_record_are_copied(launch):
    player = launch("freecell", 617)
    player.type("83 53 6a")
    player.keys("Ctrl+C")
    assert read_game(QGuiApplication.clipboard().text()).position == player.position
    player.keys("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().text() == RECORD


def test_unseen_cards_are_copied_only_by_a_command_that_is_help(launch):
    player = launch("klondike", 1, automatic_moves=False)
    player.type("s")
    player.keys("Ctrl+C")
    copied = QGuiApplication.clipboard().text()
    assert (copied.count("??"), player.session.round.had_help) == (44, False)
    assert copied.count("\n: JD\n: <??> ") == 1
    player.choose("copy_all")
    assert read_game(QGuiApplication.clipboard().text()).position == player.position
    assert player.session.round.had_help


def test_with_no_help_the_unseen_cards_cannot_be_copied(launch):
    player = launch("chameleon", 1, no_help=True)
    player.program.import_export.copy_board(tells_secrets=True)
    assert QGuiApplication.clipboard().text().count("??") == 46
    assert not player.session.round.had_help


def test_a_pasted_record_of_an_unfinished_game_stands_after_its_moves(launch):
    player = launch("chameleon", 1)
    player.paste(RECORD)
    board = player.board
    assert (board.game.deal, board.game.cursor) == (617, 3)
    board.keys(*["Ctrl+Z"] * 5)
    assert (board.game.deal, board.game.cursor, player.game.deal) == (617, 0, 1)


def test_a_solution_opens_at_its_start_and_stepping_through_it_wins_nothing(launch):
    player = launch()
    player.paste(ALMOST_WON + "Moves: 1a 1h ah" + " 2h 3h 4h" * 4)
    board = player.board
    assert (board.game.cursor, len(board.game.actions)) == (0, 15)
    board.keys("Ctrl+End")
    assert (board.position.is_won, player.results) == (True, [])


def test_a_pasted_number_is_that_deal_of_the_game_on_the_table(launch):
    player = launch("chameleon", 1)
    player.paste("№11 982")
    assert player.window.windowTitle().startswith("Chameleon, deal 11982")


def test_a_pasted_number_asks_before_it_replaces_a_game_in_progress(launch):
    player = launch("freecell", 617)
    player.type("83")
    player.paste("5")
    player.close_dialog("Cancel")
    assert (player.game.deal, player.game.cursor, player.results) == (617, 1, [])
    player.paste(ROOM)
    player.board.paste("5")
    player.close_dialog("Replace")
    assert (player.board, player.game.deal) == (None, 5)


def test_an_opened_board_keeps_nothing_of_the_last_deals_number(launch, tmp_path):
    player = launch("freecell", 617)
    player.type("83")
    (tmp_path / "board.txt").write_text(ROOM, encoding="utf-16")
    player.choose("open")
    pick_file(player, tmp_path / "board.txt")
    player = player.board
    player.type("1d")
    player.keys("Ctrl+R", "Ctrl+S")
    assert "617" not in player.dialog.selectedFiles()[0].rpartition("/")[2]
    pick_file(player, tmp_path / "saved.txt")
    saved = (tmp_path / "saved.txt").read_text()
    assert read_game(saved).position == read_game(ROOM).position
    assert "617" not in saved + player.window.windowTitle()


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # older Qt has no other constructor
def test_a_file_dropped_on_the_window_opens(launch, tmp_path):
    player = launch()
    (tmp_path / "board.txt").write_text(BASE_SEVEN)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "board.txt")])
    details = Qt.DropAction.CopyAction, data, LEFT, PLAIN
    middle = player.window.rect().center()
    for event in (QDragEnterEvent(middle, *details), QDropEvent(QPointF(middle), *details)):
        QApplication.sendEvent(player.window.windowHandle(), event)
    wait_until(lambda: player.board and player.board.position == read_game(BASE_SEVEN).position, 5)


def test_wrong_text_is_refused_with_its_cause_as_plain_text_and_nothing_is_lost(launch):
    player = launch("freecell", 617)
    player.paste(ROOM.replace("QD", "<b>x</b>"))
    assert "line 6" in player.message
    shown = QTextDocumentFragment.fromHtml(QLabel.text(player.window.messages.words))
    assert shown.toPlainText() == player.message
    assert player.game.deal == 617


def test_a_file_that_holds_a_number_does_what_pasting_it_does(launch, tmp_path):
    player = launch("chameleon", 1)
    (tmp_path / "deal.txt").write_text("617\r\n", encoding="utf-16")
    player.choose("open")
    pick_file(player, tmp_path / "deal.txt")
    assert player.window.windowTitle().startswith("Chameleon, deal 617")


def test_a_board_that_names_no_game_is_of_the_game_on_the_table_and_shows_its_cells(launch):
    player = launch("bakers", 1)
    player.paste("FC: - -\n" + write_board(deal(rules_for("freecell"), 5)))
    assert player.board.position == deal(rules_for("bakers", cells=2), 5)
    assert "the 2 free cells" in player.board.message


@pytest.mark.parametrize(("answer", "height"), [("A Row", 2), ("A Column", 3)])
def test_the_player_is_asked_whether_the_lines_are_rows(launch, answer, height):
    player = launch("freecell", 1)
    player.paste("Foundations: H-Q C-Q D-Q S-J\nKH KC KD\nKS QS\n")
    press_button(player.dialog, answer)
    player.wait_for_reading()
    assert len(player.board.position.cards(column(0))) == height


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")
def test_a_pipe_is_refused(launch, tmp_path):
    player = launch("freecell", 617)
    os.mkfifo(tmp_path / "pipe")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "pipe")])
    player.window.dropped.emit(data)
    player.wait_for_reading()
    assert player.message == "Cannot open pipe: this is not an ordinary file"


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_the_window_answers_while_a_text_is_being_read(launch, monkeypatch, is_cancelled):
    player, gate, read = launch("freecell", 1), threading.Event(), import_export.read_record
    monkeypatch.setattr(
        import_export, "read_record", lambda *text, **how: gate.wait() and read(*text, **how)
    )
    QGuiApplication.clipboard().setText(RECORD)
    player.keys("Ctrl+V")
    assert player.message == "Opening…"
    if is_cancelled:
        press_button(player.window.messages, "Cancel")
    gate.set()
    wait_until(lambda: not import_export._under_way)
    player.wait_for_reading()
    assert (player.board and player.board.game.deal) == (None if is_cancelled else 617)


def test_the_coach_looks_only_at_the_end_of_a_very_long_game(launch):
    player = launch(board="Deal: 617\nMoves: 1a" + " ab ba" * 2600, verdict_in_open_games=True)
    wait_until(lambda: player.program.coaching.coach.mark.text() == "Winnable")
    for keys in ("Ctrl+E", "Ctrl+B"):
        player.window.messages.clear_message()
        player.keys(keys)
        assert player.message == "This game is too long to review."
