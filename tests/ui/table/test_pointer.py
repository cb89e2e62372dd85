import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication

from solitaire_qt.engine.cards import card_text
from solitaire_qt.engine.notation.words import read_card
from solitaire_qt.engine.piles import STOCK, WASTE, Move, cell, column, foundation
from solitaire_qt.storage.preferences import ClickMode, Speed
from support.boards import ALMOST_WON, ROOM
from support.files import CASES
from support.player import RIGHT, wait_until


def names(player, pile):
    return " ".join(map(card_text, player.position.cards(pile)))


def item(player, name):
    return player.table.cards[read_card(name, None)]


def played(player):
    return [action.text for action in player.game.actions[: player.game.cursor]]


def test_a_dragged_card_stays_where_it_was_grabbed_above_all_others(launch):
    player = launch("freecell", 617)
    queen, start = item(player, "QH"), player.card_point("QH")
    grabbed_at = QPointF(start) - queen.pos()
    player.press(start)
    player.move_to(QPoint(300, 200))
    assert queen.pos() + grabbed_at == QPointF(300, 200)
    assert queen.zValue() == max(card.zValue() for card in player.table.cards.values())


def test_the_pile_about_to_receive_a_card_lights_up_if_the_move_is_legal(launch):
    player = launch("freecell", 617)
    player.press(player.card_point("QH"))
    player.move_to(player.card_point("KC"))
    assert player.view.marks.target == column(2)
    player.move_to(player.card_point("6C"))
    assert player.view.marks.target is None


def test_a_drop_goes_to_the_legal_pile_even_if_another_is_overlapped_more(launch):
    player = launch("freecell", 617)
    king, four = player.card_point("KC"), player.card_point("4H")
    player.drag(player.card_point("QH"), king + (four - king) * 0.7)
    assert played(player) == ["83"]


def test_of_two_legal_piles_a_drop_takes_the_one_overlapped_more(launch):
    player = launch("freecell", 617)
    spade, club = player.card_point("KS"), player.card_point("KC")
    player.drag(player.card_point("QH"), spade + (club - spade) * 0.4)
    assert played(player) == ["82"]


def test_anywhere_down_a_column_counts(launch):
    player = launch("freecell", 617, size=(700, 1000))
    player.drag(player.card_point("QH"), QPoint(player.card_point("KC").x(), 850))
    assert played(player) == ["83"]


def test_any_foundation_takes_a_card_to_its_own(launch):
    player = launch(board=ALMOST_WON, automatic_moves=False)
    player.drag(player.card_point("TS"), player.point(foundation(0)))
    assert names(player, foundation(3)).endswith("TS")


def test_a_refused_move_glides_back_and_says_why(launch):
    player = launch("freecell", 617, animation=Speed.FAST)
    player.drag(player.card_point("QH"), player.card_point("6C"))
    assert not player.table.is_at_rest
    assert player.message == "Q♥ cannot go on 6♣, which takes only the next rank down."
    assert played(player) == []
    player.assert_table_matches()


def test_runs_move_as_far_as_the_room_allows_and_no_further(launch):
    player = launch(board=ROOM, automatic_moves=False)
    player.drag(player.card_point("QH"), player.card_point("KS"))
    assert player.message == "Only 8 cards can move at once: free a cell or a column."
    player.drag(player.card_point("8H"), player.point(column(6)))
    assert player.message == "Only 4 cards can move at once: free a cell or a column."
    assert "At once: 8" in player.window.counters.text()
    player.drag(player.card_point("7S"), player.point(column(6)))
    player.keys("Ctrl+Z")
    player.drag(player.card_point("JS"), player.card_point("QD"))
    assert names(player, column(0)) == "QH"


@pytest.mark.parametrize("how", ["escape", "focus", "right button", "resize"])
def test_a_drag_can_be_cancelled(launch, how):
    player = launch("freecell", 617)
    target = player.card_point("KC")
    player.press(player.card_point("QH"))
    player.move_to(target)
    match how:
        case "escape":
            player.keys("Esc")
        case "focus":
            QApplication.sendEvent(player.view, QFocusEvent(QFocusEvent.Type.FocusOut))
        case "right button":
            player.click(player.bare_point(), RIGHT)
        case "resize":
            player.window.resize(905, 700)
            wait_until(lambda: not player.view.controls.pointer.is_dragging)
    player.release(target)
    assert played(player) == []
    player.assert_table_matches()


def test_a_click_that_wobbles_sends_a_card_to_its_best_place(launch):
    player = launch("freecell", 617)
    point = player.card_point("QH")
    player.drag(point, point + QPoint(3, 2))
    player.click(player.card_point("6C"))
    assert played(player) == ["82", "6a"]


def test_a_click_on_a_card_that_cannot_move_says_why(launch):
    player = launch("freecell", 617)
    player.click(player.card_point("7D"))
    assert player.message == "Those cards are not a run, so they cannot move together."


def test_a_double_click_makes_one_move(launch):
    player = launch("freecell", 617)
    player.double_click(player.card_point("QH"))
    assert played(player) == ["82"]


def test_a_double_click_on_the_stock_draws_twice_but_never_redeals(launch):
    player = launch("chameleon", 1, automatic_moves=False)
    stock = player.point(STOCK) + QPoint(0, 20)
    while player.position.cards(STOCK):
        player.double_click(stock)
    assert len(player.position.cards(WASTE)) == len(played(player)) == 35
    assert player.position.redeals_left == 3


def test_undo_survives_a_refused_redeal(launch):
    player = launch("chameleon", 1, rules={"redeals": 1}, automatic_moves=False)
    player.type("s" * 36)
    player.keys("Ctrl+Z")
    assert player.position.redeals_left == 1
    player.keys("Ctrl+Shift+Z")
    for _ in range(37):
        player.make("s")
    assert player.message == "No redeals are left."
    player.keys("Ctrl+Z")
    assert len(player.position.cards(STOCK)) == 1
    player.assert_table_matches()


def test_the_other_click_mode_takes_the_source_and_then_the_target(launch):
    player = launch("freecell", 617, click_mode=ClickMode.SOURCE_THEN_TARGET)
    player.click(player.card_point("QH"))
    assert played(player) == []
    player.click(player.card_point("KC"))
    player.double_click(player.card_point("JC"))
    player.click(player.card_point("6C"))
    player.click(player.point(cell(2)))
    player.click(player.card_point("JC"))
    player.click(player.card_point("KS"))
    assert played(player) == ["83", "53", "6c", "32"]
    assert names(player, column(1)).endswith("KS QH JC")


def test_a_right_click_on_bare_table_sends_up_the_safe_cards_as_one_action(launch):
    player = launch(board=ALMOST_WON, automatic_moves=False)
    player.click(player.bare_point(), RIGHT)
    assert player.position.cards_up > 40
    assert player.game.cursor == 1


def test_holding_the_right_button_shows_a_buried_card_and_moves_nothing(launch):
    player = launch("freecell", 617)
    point = player.card_point("TD")
    player.press(point, RIGHT)
    assert item(player, "TD").zValue() > item(player, "JD").zValue()
    player.release(point, RIGHT)
    assert played(player) == []
    player.assert_table_matches()


def test_the_right_button_shows_no_face_down_card(launch):
    player = launch("klondike", 1)
    hidden = player.table.cards[player.position.cards(column(6))[0]]
    player.press((hidden.pos() + QPointF(20, 3)).toPoint(), RIGHT)
    assert (hidden.is_face_up, hidden.zValue()) == (False, 0)


def test_a_card_in_flight_can_be_picked_up(launch):
    player = launch("freecell", 617, animation=Speed.SLOW)
    point = player.card_point("QH")
    player.type("83")
    player.drag(point, player.point(cell(0)))
    assert played(player) == ["83", "3a"]
    player.assert_table_matches()


def test_every_card_answers_after_input_during_automatic_moves(launch):
    player = launch(board=ALMOST_WON, animation=Speed.FAST)
    player.make("1a")
    player.click(player.point(column(1)))
    player.keys("Ctrl+Z")
    player.press(player.card_point("TC"))
    player.move_to(player.point(cell(3)))
    player.keys("Ctrl+Shift+Z", "Ctrl+Z")
    player.release(player.point(cell(3)))
    player.assert_table_matches()
    assert played(player) == []
    for pile in player.game.rules.column_piles[:4]:
        player.press(player.point(pile))
        player.move_to(player.bare_point())
        assert player.view.controls.pointer.is_dragging
        player.keys("Esc")
        player.release(player.bare_point())


def test_undo_takes_back_the_automatic_moves_and_they_do_not_fire_again(launch):
    player = launch(board=ALMOST_WON)
    start = player.position
    player.make("1a")
    assert player.position.is_won
    player.keys("Ctrl+Z")
    assert player.position == start
    assert player.notice is None


def test_clicks_take_a_card_that_fits_in_two_places_to_every_place(launch):
    player = launch(board=(CASES / "click-loop.txt").read_text(), automatic_moves=False)
    for _ in range(4):
        player.click(player.card_point("9S"))
    assert played(player) == ["87", "7b", "b2", "28"]


@pytest.mark.parametrize(("is_careful", "move"), [(False, "1h"), (True, "1a")])
def test_a_click_sends_a_card_up_unless_the_option_keeps_it_down(launch, is_careful, move):
    board = "Foundations: H-4 C-2 D-K S-2\n: KH QH JH TH 9H 8H 7H 6H 5H\n" + "".join(
        f": {' '.join(rank + suit for rank in '3456789TJQK')}\n" for suit in "CS"
    )
    player = launch(board=board + ":\n" * 5, automatic_moves=False, click_only_safe_up=is_careful)
    player.click(player.card_point("5H"))
    assert played(player) == [move]


@pytest.mark.parametrize(("quick_ms", "moves"), [(60_000, 1), (0, 0)], ids=["quick", "slow"])
def test_a_quick_click_may_slide_but_a_card_lifted_and_put_back_stays(
    launch, monkeypatch, quick_ms, moves
):
    monkeypatch.setattr("solitaire_qt.ui.table.input.pointer._QUICK_CLICK_MS", quick_ms)
    player = launch("freecell", 1)
    start = player.point(player.game.rules.column_piles[0])
    player.drag(start, start + QPoint(3, 14))
    assert player.game.cursor == moves


def test_dragging_from_the_tail_of_a_hints_arrow_makes_its_move(launch):
    player = launch("freecell", 617, automatic_moves=False)
    player.type("83")
    player.rest()
    others = set(player.table.items())
    player.view.marks.set(hint=Move(column(2), column(0), 2))
    shapes = (each.path() for each in set(player.table.items()) - others)
    arrow = max(shapes, key=lambda path: path.boundingRect().width())
    player.press(QPointF(arrow.elementAt(0).x, arrow.elementAt(0).y).toPoint())
    player.move_to(QPoint(300, 200))
    assert player.view.marks.held == (column(2), 2)
