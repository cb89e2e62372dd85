"""The analysis board, through the window and with the real solver process."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsPathItem

from solitaire_qt.engine import Game, deal, read_game, rules_for, write_board
from solitaire_qt.engine.cards import card_text
from solitaire_qt.engine.piles import column
from solitaire_qt.ui.table.draw.marks import Tone
from support.boards import ROOM, winnable
from support.player import LEFT, PLAIN, press_button, wait_until
from support.results import result
from support.reviews import OPENING, played

RECORD = "Game: freecell\nDeal: 617\nMoves: 83 53 6a\n"
KLONDIKE = deal(rules_for("klondike"), 1)
MASKED = write_board(KLONDIKE, KLONDIKE.hidden_cards())


def rows(view):
    return [view.rows.row_at(row) for row in range(view.rows.count)]


def click_row(view, text):
    (row,) = (row for row, each in enumerate(rows(view)) if text in each.text.replace("\ufe0e", ""))
    view.scrollTo(index := view.rows.index(row))
    QTest.mouseClick(view.viewport(), LEFT, PLAIN, view.visualRect(index).center())


def judged(board):
    moves = board.window.controller.moves
    wait_until(lambda: not moves.live.is_thinking)
    return moves


def estimated(board):
    """The rows of the first answer, which comes before the playouts."""
    moves = board.window.controller.moves
    wait_until(lambda: moves.live.judgements)
    return rows(moves.list)


def plates(board):
    """The tones of the marks that are drawn on the table."""
    colours = {tone.value: tone for tone in Tone}
    paths = (item for item in board.table.items() if isinstance(item, QGraphicsPathItem))
    fills = (item.brush().color().name() for item in paths)
    return [colours[fill] for fill in fills if fill in colours]


def copied(player, keys):
    player.keys(keys)
    return QGuiApplication.clipboard().text()


def test_a_pasted_position_leaves_the_game_and_the_streak_alone(launch):
    player = launch("freecell", 617)
    player.program.stores.results.record(result(5))
    player.type("83")
    position, results = player.position, player.results
    player.paste(ROOM)
    player.board.type("1d")
    player.board.keys("Escape")
    assert player.board.game.cursor == 1
    press_button(player.board.window, "Close")
    assert (player.position, player.results) == (position, results)
    assert not player.session.round.had_help


def test_every_move_is_judged_in_the_list_and_on_the_cards(launch):
    player = launch("chameleon", 1)
    player.paste(f"Game: freecell\nDeal: 1941\nMoves: {OPENING}")
    board = player.board
    moves = judged(board)
    figures = [row.figure for row in rows(moves.list)]
    assert (figures[0][:8], figures[-1]) == ("wins in ", "loses")
    assert (moves.summary.text()[:14], plates(board)) == ("Winning moves:", [])

    board.press(start := board.point(column(3)))
    board.move_to(start + start / 2)
    places = [each for each in moves.live.for_every_place if each.move.source == column(3)]
    assert len(plates(board)) == len(places) > 1
    assert Tone.BAD in plates(board)
    board.keys("Escape")
    assert plates(board) == []
    press_button(moves, "Show on Cards")
    assert Tone.GOOD in plates(board)

    best = moves.live.judgements[0].move
    click_row(moves.list, rows(moves.list)[0].text.replace("\ufe0e", ""))
    assert board.game.actions[-1].moves[0] == best


def test_the_table_s_position_is_analysed_by_chances_until_the_player_peeks(launch):
    player = launch("klondike", 1)
    player.keys("Ctrl+Shift+A")
    board = player.board
    assert (board.position, player.session.round.had_help) == (KLONDIKE, True)
    assert {row.figure[-1] for row in estimated(board)} == {"%"}
    assert not board.window.coach.mark.isVisible()
    assert copied(board, "Ctrl+C") == MASKED
    press_button(board.window, "Peek")
    wait_until(lambda: board.window.coach.mark.text() == "Winnable (peeks)")
    assert copied(board, "Ctrl+C") == write_board(KLONDIKE)


def test_no_help_keeps_the_game_in_progress_off_the_board(launch):
    player = launch("freecell", 617, no_help=True)
    player.paste(RECORD)
    assert "No Help" in player.dialog.text()
    assert (player.board, player.session.round.had_help) == (None, False)


@pytest.mark.parametrize("no_help", [False, True])
def test_a_past_game_of_the_deal_in_progress_is_help_with_it(launch, no_help):
    player = launch("freecell", 617, no_help=no_help)
    player.type("83")
    player.program.dealer.start_number(617)
    player.choose("past")
    press_button(player.dialog, "Review")
    assert (player.board is not None, player.session.round.had_help) == (not no_help, not no_help)


def test_a_hint_is_given_and_played_on_the_board(launch):
    player = launch("chameleon", 1)
    player.paste(f"Deal: {winnable('freecell')[0]}\nMoves: 1a")
    board = player.board
    played = len(board.game.moves)
    board.keys("Ctrl+H")
    wait_until(lambda: board.view.marks.hint)
    hinted = board.view.marks.hint
    board.keys("Return")
    assert (board.game.moves[played], player.session.round.had_help) == (hinted, False)


def test_branches_marks_and_notes_are_copied_and_come_back_after_a_restart(launch):
    player = launch("chameleon", 1)
    player.paste(RECORD)
    board = player.board
    assert copied(board, "Ctrl+Shift+C") == RECORD
    board.keys("Ctrl+Z", "Ctrl+Z")
    board.type("1b")
    lines = board.window.controller.lines
    assert [(row.text[:2], row.depth) for row in rows(lines.list)] == [
        *[("St", 0), ("1.", 0), ("2.", 0), ("2.", 1), ("3.", 0)]
    ]
    board.keys("Ctrl+M")
    QTest.keyClicks(lines.note, "<b>too slow</b>")
    click_row(lines.list, "3.")
    assert (board.position, lines.note.toPlainText()) == (read_game(RECORD).position, "")
    record = copied(board, "Ctrl+Shift+C")
    assert record == RECORD + "#branch 2: 1b\n#mark\n# <b>too slow</b>\n"

    board.keys("Ctrl+Q")
    player.quit()
    player = launch()
    assert copied(player.board, "Ctrl+Shift+C") == record
    press_button(player.board.window, "Close")
    player.quit()
    player = launch()
    assert player.board is None
    player.choose("board")
    assert copied(player.board, "Ctrl+Shift+C") == record


def test_the_board_asks_for_a_card_that_a_move_turns_up(launch):
    player = launch("freecell", 1)
    player.paste(MASKED)
    board = player.board

    def picker():
        wait_until(lambda: player.dialog is not board.window)
        assert not any(board.table.cards[card].is_face_up for card in board.game.unknown)
        return player.dialog

    board.type("s")
    press_button(picker(), "Take the Move Back")
    assert board.game.cursor == 0
    board.type("s")
    QTest.keyClicks(picker(), "2c")
    press_button(board.window, "Name It Again")
    QTest.keyClicks(picker(), "as")
    assert "Waste: AS" in board.session.board_text()
    assert "A♠\ufe0e → foundation" in [row.text for row in estimated(board)]


@pytest.mark.slow
def test_a_game_of_real_cards_is_played_to_its_end_on_the_board_s_hints(launch):
    real = Game.dealt(rules_for("chameleon"), 3)
    player = launch("freecell", 617)
    player.paste(write_board(real.start, real.start.hidden_cards()))
    board = player.board
    hints = board.window.coach.hint.hints
    while not board.position.is_won:
        board.window.trigger("hint")
        wait_until(lambda: hints.reply)
        if hints.hint is None:
            break
        hints.play()
        real.act(board.game.actions[-1].moves)
        while board.game.cards_to_name:
            QTest.qWait(1)
            if player.dialog is not board.window:
                pile, index = board.position.locate(board.game.cards_to_name[0])
                QTest.keyClicks(player.dialog, card_text(real.position.cards(pile)[index]).lower())
    assert board.game.moves == real.moves
    assert board.position.cards_up == real.position.cards_up > 13
    assert (player.game.history, player.session.round.had_help) == ([], False)


def test_the_clock_stands_still_while_a_position_is_set_up(launch):
    player = launch("freecell", 617)
    player.type("83")
    player.choose("set_up")
    assert not player.session.clock.is_running
    player.close_dialog("Cancel")
    assert player.session.clock.is_running


def test_a_position_is_edited_and_analysed_again(launch):
    player = launch("chameleon", 1)
    player.paste(RECORD)
    board = player.board
    board.window.trigger("edit")
    press_button(player.dialog, "Analyse")
    assert (board.game.deal, board.game.start) == (None, read_game(RECORD).position)


def test_the_review_of_a_pasted_game_keeps_its_notes(launch):
    player = launch("chameleon", 1)
    player.paste(f"Game: freecell\nDeal: 1941\nMoves: {OPENING}\n# careful\n43 1d")
    board = player.board
    board.keys("Ctrl+E")
    wait_until(lambda: board.window.controller.review.moment)
    assert board.position == played(f"{OPENING} 43").position
    board.keys("Ctrl+E", "Ctrl+Z")
    assert board.window.controller.lines.note.toPlainText() == "careful"


@pytest.mark.parametrize("way_in", ["analyse", "practice"])
def test_keys_go_by_their_place_on_a_russian_layout(launch, way_in):
    player = launch("freecell", 617)
    player.choose(way_in)
    board = player.board

    def press_with_control(letter):
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), Qt.KeyboardModifier.ControlModifier)
        QApplication.sendEvent(board.view, event)

    if way_in == "analyse":
        board.type("83")
        press_with_control("Я")
        assert board.game.cursor == 0
        press_with_control("С")
        assert QGuiApplication.clipboard().text() == write_board(board.position)
    press_with_control("Ц")
    assert player.board is None
