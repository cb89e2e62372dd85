import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.piles import WASTE
from solitaire_qt.ui.dialogs.editor.dialog import EditorDialog
from solitaire_qt.ui.panels.seen_cards import SeenCardsPanel
from solitaire_qt.ui.text import screen_reader, wording
from support.boards import ALMOST_WON
from support.player import wait_until
from support.reviews import OPENING

NAME = QAccessible.Text.Name


@pytest.fixture
def spoken(monkeypatch):
    """A screen reader is listening, and is sent these announcements."""
    said = []
    monkeypatch.setattr(screen_reader, "is_listening", lambda: True)
    monkeypatch.setattr(screen_reader, "_FOLLOWS_ONLY_FOCUS", False)
    monkeypatch.setattr(screen_reader, "_send_announcement", lambda _, text: said.append(text))
    return said


def focus():
    return QAccessible.queryAccessibleInterface(QApplication.focusWidget())


def objects_on(table):
    canvas = QAccessible.queryAccessibleInterface(table).child(0)
    return [canvas.child(index) for index in range(canvas.childCount())]


def test_piles_and_cards_take_the_focus(launch, spoken):
    player = launch("freecell", 617)
    player.keys("Right")
    assert focus().text(NAME) == "Column 1: jack of diamonds, 7 cards."
    assert focus().rect().contains(player.view.mapToGlobal(player.card_point("JD")))
    player.keys("Shift+Up")
    assert focus().text(NAME) == "four of spades, 2 from the top."


def test_a_screen_reader_can_move_the_focus_and_play_from_there(launch, spoken):
    player = launch("freecell", 617)
    piles = {each.text(NAME).partition(":")[0]: each for each in objects_on(player.view)}
    for pile in ("Column 8", "Column 3"):
        piles[pile].object().setFocus()
        player.keys("Space")
    assert focus().text(NAME) == "Column 3: queen of hearts, 8 cards."


def test_the_pointer_plays_through_the_objects(launch, spoken):
    player = launch("freecell", 617)
    assert player.view.viewport().childAt(player.card_point("QH")) is None


def test_with_no_screen_reader_there_are_no_objects(launch):
    assert objects_on(launch("freecell", 617).view) == []


def test_moves_refusals_and_hints_are_spoken(launch, spoken):
    player = launch("freecell", 617)
    player.type("83 13")
    assert "Picked up: queen of hearts, 1 card." in spoken
    assert "queen of hearts onto king of clubs." in spoken
    assert spoken[-1] == "jack of diamonds cannot go on queen of hearts: colours must alternate."
    player.choose("hint")
    wait_until(lambda: "Enter plays the hint" in spoken[-1])
    assert re.fullmatch(r"From: Column \d\. To: .*", spoken[-2])


def test_orca_is_told_through_the_focus_even_the_same_thing_twice(launch, spoken, monkeypatch):
    monkeypatch.setattr(screen_reader, "_FOLLOWS_ONLY_FOCUS", True)
    player = launch("freecell", 617)
    heard = [""]
    for _ in range(2):
        player.type("13")
        wait_until(lambda: player.view.accessibleDescription() not in heard)
        heard.append(player.view.accessibleDescription())
        assert "jack of diamonds cannot go on king of clubs" in heard[-1]
    assert spoken == []


def test_a_card_that_turns_up_is_named(launch, spoken):
    player = launch("chameleon", 5)
    player.type("s")
    assert spoken[-1].endswith(f"Turned up: {wording.spoken_name(player.position.top(WASTE))}.")


def test_the_result_is_spoken(launch, spoken):
    launch(board=ALMOST_WON).type("1a")
    assert any(text.startswith("You won!") for text in spoken)


def test_a_pause_hides_the_cards_from_a_screen_reader_too(launch, spoken):
    player = launch("freecell", 617)
    player.keys("Right")
    player.choose("pause")
    assert objects_on(player.view) == []
    player.choose("pause")
    assert len(objects_on(player.view)) == 52 + 8
    assert "Now at move 0 of 0." in spoken


def test_a_review_says_what_it_found_each_time_that_it_opens(launch, spoken):
    player = launch(board=f"Deal: 1941\nMoves: {OPENING} 43")
    for _ in range(2):
        spoken.clear()
        player.choose("review")
        wait_until(lambda: any(text.startswith("The game was lost at move") for text in spoken))
        reason = screen_reader.spell_out_cards(player.program.coaching.review.reason.text())
        assert reason
        assert reason in spoken[-1]
        player.choose("review")


@pytest.mark.parametrize("game", [game for game, rules in GAMES.items() if not rules.is_open])
def test_every_pile_is_there_and_hidden_cards_stay_hidden(launch, spoken, game):
    player = launch(game, 5)
    player.type("s")
    names = [each.text(NAME) for each in objects_on(player.view)]
    rules = player.game.rules
    assert sum(":" in name for name in names) == len(player.table.layout.slots)
    text = re.sub(r"needs \w+ of \w+", "", " ".join(spoken + names))
    named = {name for name in map(wording.spoken_name, rules.deck) if name in text}
    assert named
    assert named <= set(map(wording.spoken_name, player.game.seen))


def test_no_card_is_read_as_a_loose_label_when_the_board_opens(launch, spoken):
    player = launch("freecell", 617)
    player.keys("Ctrl+Shift+A")
    cards = objects_on(player.board.view)
    assert len(cards) == 52 + 8
    assert all(card.relations() for card in cards)
    assert not any(text.startswith("Now at move") for text in spoken)


def test_tab_goes_from_a_card_to_the_panel_and_escape_stays_on_the_card(launch, spoken):
    player = launch("freecell", 617)
    player.keys("Ctrl+Shift+A")
    player.board.keys("Right")
    player.board.keys("Esc")
    assert focus().text(NAME) == "Column 1: jack of diamonds, 7 cards."
    player.board.keys("Tab")
    assert focus().role() == QAccessible.Role.PageTabList


def test_the_editor_says_the_card_put_and_the_card_at_the_chosen_place(launch, spoken):
    player = launch("klondike", 1)
    player.choose("set_up")
    editor = player.window.findChild(EditorDialog)
    QTest.keyClicks(editor, "7h")
    assert spoken[-1].startswith("seven of hearts. Column 2, card 2. Cards left")
    QTest.keyClick(editor, Qt.Key.Key_Up)
    assert spoken[-1].startswith("Column 2, card 1. unknown card.")
    QTest.keyClicks(editor, "8s")
    QTest.keyClick(editor, Qt.Key.Key_Up)
    assert spoken[-1].startswith("Column 2, card 1. eight of spades, face down.")


def test_the_seen_cards_are_read_in_order(launch, spoken):
    player = launch("chameleon", 5, automatic_moves=False)
    player.choose("show_seen_cards")
    player.type("sss")
    words = player.window.findChild(SeenCardsPanel).accessibleDescription()
    waste = ", ".join(map(wording.spoken_name, player.position.cards(WASTE)))
    assert words == f"In the waste, the top card last: {waste}. Not yet seen: 32 cards"


def test_the_best_move_is_selected_on_entering_the_list_and_after_each_move(launch, spoken):
    player = launch(board=ALMOST_WON, automatic_moves=False)
    player.keys("Ctrl+Shift+A")
    wait_until(lambda: "Best:" in spoken[-1])
    player.board.keys("Tab")
    player.board.keys("Tab")
    moves = QApplication.focusWidget()
    assert [each.row() for each in moves.selectedIndexes()] == [0]
    spoken.clear()
    player.board.keys("Return")
    wait_until(lambda: any("Best:" in text for text in spoken))
    assert [each.row() for each in moves.selectedIndexes()] == [0]
