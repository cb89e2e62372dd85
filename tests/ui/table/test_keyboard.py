from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from solitaire_qt.coach.review.history import side_line_ends
from solitaire_qt.engine import read_game, write_moves
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, column, foundation
from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Change
from solitaire_qt.ui.table.input import latin_keys
from support.boards import ROOM, winnable
from support.player import PLAIN

KLONDIKE = """
Game: klondike
Foundations: H-Q C-Q D-9 S-Q
Stock: TD
Waste: JD QD
: KH
: KC
: KD
: KS
:
:
:
"""


def last_move(player):
    return player.game.actions[player.game.cursor - 1].text


def send_key(player, letter, modifiers=PLAIN, *, is_repeat=False):
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, letter, is_repeat)
    QApplication.sendEvent(player.view, event)


def test_a_typed_solution_wins(launch):
    number, moves = winnable("freecell")
    player = launch("freecell", number, automatic_moves=False)
    player.type(" ".join(write_moves(player.position, moves)))
    assert player.position.is_won


def test_a_typed_move_to_an_empty_column_takes_the_longest_run_that_can_go(launch):
    player = launch(board=ROOM)
    player.type("17")
    assert last_move(player) == "17v4"


def test_the_arrow_keys_or_a_count_pick_fewer_cards(launch):
    player = launch(board=ROOM)
    player.type("1")
    player.keys(*["Down"] * 7)
    player.type("7")
    assert last_move(player) == "17v2"
    player.keys("Ctrl+Z")
    player.type("18v3")
    assert (last_move(player), player.game.cursor) == ("18v3", 1)


def test_only_a_half_typed_move_is_erased_from_the_history(launch):
    player = launch("freecell", 617, automatic_moves=False)
    player.session.replace(Round(game=read_game(ROOM)), Change.RESUMED)
    player.make("17v3")
    player.keys("Ctrl+Z")
    player.make("17v2")
    player.keys("Ctrl+Z")
    player.type("18v3")
    assert [action.text for action in player.game.history] == ["17v3", "17v2", "18v3"]
    assert side_line_ends(player.game) == [0, 1]


def test_moves_are_typed_as_they_are_written_with_spaces(launch):
    player = launch("freecell", 617)
    player.keys("Right")
    QTest.keyClicks(player.view, "83 53, 6a 6b")
    assert (player.game.cursor, last_move(player)) == (4, "6b")


@pytest.mark.parametrize("refused", ["d8", "w8", "h8"])
def test_a_refused_source_takes_its_target_with_it(launch, refused):
    player = launch("freecell", 617)
    player.type(f"{refused} 3a")
    assert (player.game.cursor, last_move(player)) == (1, "3a")


def press_by_place(player, monkeypatch, system, sign, code):
    """As that system reports it: macOS has a virtual key where the others have a scan code."""
    monkeypatch.setattr(latin_keys, "sys", SimpleNamespace(platform=system))
    codes = (0, code) if system == "darwin" else (code, 0)
    event = QKeyEvent(QEvent.Type.KeyPress, ord(sign.upper()), PLAIN, *codes, 0, sign)
    QApplication.sendEvent(player.view, event)


@pytest.mark.parametrize(("system", "code"), [("linux", 39), ("win32", 31), ("darwin", 1)])
def test_a_key_of_another_alphabet_goes_by_its_place(launch, monkeypatch, system, code):
    player = launch("chameleon", 1)
    press_by_place(player, monkeypatch, system, "σ", code)
    assert last_move(player).startswith("s")


def test_escape_drops_a_half_typed_move(launch):
    player = launch("freecell", 617)
    player.type("1")
    player.keys("Esc")
    player.type("83")
    assert last_move(player) == "83"


def test_s_completes_a_move_from_a_foundation_and_otherwise_turns_the_stock(launch):
    player = launch(board=KLONDIKE)
    player.type("h1s")
    assert last_move(player) == "h1s"
    assert len(player.position.cards(foundation(3))) == 11
    player.type("3s")
    assert last_move(player).startswith("s")


def test_a_held_key_never_runs_on_into_a_redeal(launch):
    player = launch("chameleon", 1, automatic_moves=False)
    for _ in range(40):
        send_key(player, "s", is_repeat=True)
    assert (player.position.redeals_left, len(player.position.cards(STOCK))) == (3, 0)
    send_key(player, "s")
    assert player.position.redeals_left == 2


def test_letters_and_shortcuts_work_on_a_russian_layout(launch):
    player = launch("freecell", 617)
    player.type("6")
    send_key(player, "ф")
    assert last_move(player) == "6a"
    send_key(player, "я", Qt.KeyboardModifier.ControlModifier)
    assert player.game.cursor == 0


def walk_to(player, pile):
    for _ in player.game.rules.piles * 2:
        if player.view.marks.focus and player.view.marks.focus.pile == pile:
            return
        player.keys("Right")
    raise AssertionError(f"the arrow keys do not reach {pile}")


def test_a_game_is_won_by_arrow_keys_and_space_alone(launch):
    number, moves = winnable("chameleon")
    player = launch("chameleon", number, automatic_moves=False)
    for move in moves:
        walk_to(player, move.source)
        player.keys(*["Up"] * (move.count - 1), "Space")
        if move != STOCK_MOVE:
            walk_to(player, move.target)
            player.keys("Space")
    assert player.game.moves == list(moves)
    assert player.notice == "You won!"


def test_up_and_down_go_between_the_rows_and_enter_sends_a_card(launch):
    player = launch("freecell", 617)
    player.keys("Right", "Left", "Down")
    assert player.view.marks.focus.pile == column(7)
    player.keys("Return")
    assert last_move(player) == "82"


@pytest.mark.parametrize(("typed", "made"), [("17v4", ["17v4"]), ("17v9", [])])
def test_a_count_changes_nothing_if_it_agrees_and_leaves_no_move_if_illegal(launch, typed, made):
    player = launch(board=ROOM)
    player.type(typed)
    assert [action.text for action in player.game.actions[: player.game.cursor]] == made


@pytest.mark.parametrize("signs", ['_"', "áš"])
@pytest.mark.parametrize(
    ("system", "codes"), [("linux", (17, 12)), ("win32", (9, 4)), ("darwin", (28, 20))]
)
def test_the_digit_row_types_moves_on_french_and_czech_layouts(
    launch, monkeypatch, signs, system, codes
):
    player = launch("freecell", 617)
    for sign, code in zip(signs, codes, strict=True):
        press_by_place(player, monkeypatch, system, sign, code)
    assert last_move(player) == "83"
