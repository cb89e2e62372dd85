"""The editor and the card picker, by real keys and clicks."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from solitaire_qt.engine import Game, deal, read_game, rules_for, write_board
from solitaire_qt.engine.cards import face_of
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.piles import STOCK, WASTE, cell, column
from solitaire_qt.play.editor import Place
from solitaire_qt.ui.art.deck import DeckStyle
from solitaire_qt.ui.dialogs.editor.dialog import EditorDialog
from solitaire_qt.ui.dialogs.editor.picker import CardPicker
from support.games import cards, shown, text_of
from support.player import LEFT, press_button

FREECELL = rules_for("freecell")


@pytest.fixture
def edit(launch):
    player = launch("freecell", 1)

    def open_editor(start):
        made = []
        dialog = EditorDialog(player.window, start, player.program.preferences, made.append)
        dialog.open()
        QTest.qWaitForWindowExposed(dialog)
        return dialog, made

    return open_editor


def faces(dialog, pile):
    return text_of(entry.face for entry in dialog.editor.draft.entries(pile))


def drag(source, start, target, end):
    end = source.mapFromGlobal(target.mapToGlobal(end))
    QTest.mousePress(source, LEFT, pos=start)
    QTest.mouseMove(source, end)
    QTest.mouseRelease(source, LEFT, pos=end)


def test_a_freecell_deal_is_typed_with_two_keys_a_card(edit):
    dialog, made = edit(FREECELL)
    start = deal(FREECELL, 617)
    assert not dialog.done_button.isEnabled()
    QTest.keyClicks(
        dialog.table, "".join(shown(start, key) for key in "12345678").replace("T", "10")
    )
    assert dialog.status.text().endswith("The position is ready.")
    press_button(dialog, "Analyse")
    assert made[0].start == start


def test_cards_are_typed_by_the_keys_place_on_a_russian_layout(edit):
    dialog, _ = edit(rules_for("klondike"))
    dialog.editor.select(Place(STOCK, 0))
    for letter in "7рйыфс":
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), Qt.NoModifier, letter)
        QApplication.sendEvent(dialog.table, event)
    assert faces(dialog, STOCK) == "7H QS AC"


def test_cards_are_clicked_and_dragged(edit):
    dialog, _ = edit(FREECELL)
    table, (seven, king) = dialog.table, map(dialog.deck.buttons.get, cards("7H KS"))
    QTest.mouseClick(table, LEFT, pos=table.point_of(Place(column(2), 0)))
    QTest.mouseClick(seven, LEFT)
    drag(king, king.rect().center(), table, table.point_of(Place(column(5), 0)))
    assert (faces(dialog, column(2)), faces(dialog, column(5)), seven.count) == ("7H", "KS", 0)

    drag(table, table.point_of(Place(column(2), 0)), table, table.point_of(Place(cell(1), 0)))
    drag(table, table.point_of(Place(column(5), 0)), king, king.rect().center())
    assert (faces(dialog, cell(1)), faces(dialog, column(5)), king.count) == ("7H", "", 1)
    QTest.keyClick(table, "z", Qt.ControlModifier)
    assert faces(dialog, column(5)) == "KS"


def test_a_card_deep_in_the_stock_is_reached_through_the_tray(edit):
    dialog, _ = edit(Game.dealt(rules_for("klondike"), 1))
    table, before = dialog.table, faces(dialog, STOCK).split()
    for place in (Place(STOCK, 0), Place(STOCK, 5)):
        QTest.mouseClick(table, LEFT, pos=table.point_of(place))
    QTest.keyClick(table, Qt.Key_Delete)
    assert faces(dialog, STOCK).split() == before[:5] + before[6:]


def test_a_mistake_is_told_at_once_and_escape_asks_before_losing_cards(edit):
    dialog, made = edit(FREECELL)
    QTest.keyClicks(dialog.table, "7h7h")
    assert dialog.status.text().startswith("7♥\ufe0e is on the table too often")
    QTest.keyClick(dialog.table, Qt.Key_Escape)
    assert dialog.isVisible()
    press_button(dialog.findChild(QMessageBox), "Throw Away")
    assert (dialog.isVisible(), made) == (False, [])


def test_every_game_can_be_chosen_and_every_pile_reached(edit):
    dialog, _ = edit(FREECELL)
    for game in list(GAMES)[1:]:
        QTest.keyClick(dialog.game, Qt.Key_Down)
        reached = set()
        for _ in GAMES[game].piles:
            QTest.keyClick(dialog.table, Qt.Key_Return)
            reached.add(dialog.editor.place.pile)
        assert (dialog.editor.draft.rules, reached) == (GAMES[game], set(GAMES[game].piles))


def test_the_picker_asks_for_each_card_that_was_turned(launch):
    start, named = deal(rules_for("klondike", draw=3), 1), []
    game = read_game(write_board(start, start.hidden_cards()) + "Moves: s", takes_unknown=True)
    picker = CardPicker(launch("freecell", 1).window, game, DeckStyle(), named.append)
    picker.open()
    QTest.keyClicks(picker, "jd")
    assert picker.advice.text().startswith("J♦\ufe0e is elsewhere")
    QTest.keyClicks(picker, "kc3c")
    QTest.keyClick(picker, Qt.Key_Backspace)
    QTest.keyClicks(picker, "2c")
    assert picker.question.text() == "Waste: which is new card 3 of 3?"
    QTest.mouseClick(picker.deck.buttons[cards("2H")[0]], LEFT)
    assert text_of(map(face_of, named[0].position.cards(WASTE))) == "KC 2C 2H"


def test_a_card_of_a_suit_that_the_game_lacks_is_refused_in_words(edit):
    dialog, _ = edit(rules_for("spider", suits=2))
    before = dialog.editor.draft
    QTest.keyClicks(dialog.table, "9d")
    assert dialog.status.text().startswith("This game's deck has no 9♦")
    assert dialog.editor.draft == before
