import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest

from solitaire_qt.engine import write_board
from solitaire_qt.engine.cards import card_text
from solitaire_qt.engine.piles import STOCK, foundation
from solitaire_qt.storage.preferences import Speed
from solitaire_qt.ui.table.draw.slots import Emblem, captions, emblem_of
from support.boards import ALMOST_WON, BASE_SEVEN
from support.games import table
from support.player import press_button, wait_until


def badged(player):
    return {card_text(item.card) for item in player.table.cards.values() if item.childItems()}


def slot_picture(player, pile):
    return player.view.grab(player.table.layout.slots[pile].toRect()).toImage()


def test_empty_foundations_show_the_base_also_after_a_restart(launch):
    first = launch(board=BASE_SEVEN)
    seven = slot_picture(first, foundation(2))
    assert emblem_of(first.position, foundation(2)) == Emblem(rank=6, suit=2)
    first.quit()
    second = launch()
    assert slot_picture(second, foundation(2)) == seven
    second.program.dealer.start(second.game.rules, 5)
    assert second.position.base != 6
    assert slot_picture(second, foundation(2)) != seven


def test_the_stock_shows_its_pass_and_what_a_click_will_do(launch):
    player = launch(board=BASE_SEVEN, automatic_moves=False)
    assert list(captions(player.position, player.table.layout)) == [
        "Stock 30 · pass 3 of 4",
        "Reserve 3",
    ]
    player.type("s" * 30)
    assert emblem_of(player.position, STOCK).icon == "redeal"
    player.type("s" * 41)
    assert emblem_of(player.position, STOCK).icon == "blocked"


def test_marks_find_the_needed_cards_and_a_rank_but_no_hidden_card(launch):
    player = launch(board=BASE_SEVEN)
    player.choose("mark_needed")
    assert badged(player) == {"7S", "TC"}
    player.choose("mark_needed")
    player.choose("choose 12")
    assert badged(player) == {"KD", "KS", "KH"}


def test_the_stock_panel_lists_only_the_cards_seen(launch):
    player = launch(board=BASE_SEVEN, automatic_moves=False)
    player.type("ss")
    player.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+I")
    panel = player.program.panels.seen_cards
    assert panel.rows[STOCK].text() == "four of hearts, king of clubs"
    assert panel.unseen.text() == "Not yet seen: 28 cards"


def test_the_stock_panel_is_not_left_blank_when_the_stock_is_used_up(launch):
    board = write_board(table("chameleon", "KH|QH|JH|TH", up="KC KD KS 9H"))
    player = launch(board=board, automatic_moves=False, show_seen_cards=True)
    note = player.program.panels.seen_cards.unseen
    assert (note.isVisible(), note.text()) == (True, "The stock is used up.")


def test_the_stock_panel_is_remembered_and_gives_way_to_others(launch):
    first = launch("chameleon", 1)
    first.keys("Ctrl+I")
    first.quit()
    player = launch()
    panel = player.program.panels.seen_cards
    assert panel.isVisible()
    for keys, is_showing in (("F1", False), ("F1", True)):
        player.keys(keys)
        assert panel.isVisible() == is_showing
    for game in ("freecell", "klondike"):
        player.choose(f"choose {game}")
        assert panel.isVisible() == (game == "klondike")
    press_button(player.window, "Close the Panel")
    assert not panel.isVisible()
    assert not player.program.preferences.values.show_seen_cards


def test_resizing_scales_the_cards_and_then_draws_them_sharp(launch):
    player = launch("freecell", 1)
    card = player.table.cards[0]
    player.window.resize(1300, 950)
    wait_until(lambda: player.table.width() == 1300)
    assert card.scale() > 1
    player.assert_table_matches()
    assert card.scale() == 1


def test_a_deal_is_animated_and_can_be_played_at_once(launch):
    player = launch("freecell", 1, animation=Speed.NORMAL)
    player.program.dealer.start_number(617)
    assert not player.table.is_at_rest
    player.make("83")
    assert player.game.cursor == 1
    player.assert_table_matches()


@pytest.mark.parametrize("end", [lambda it: it.keys("X"), lambda it: it.click(it.bare_point())])
def test_any_input_ends_the_celebration(launch, end):
    player = launch(board=ALMOST_WON, animation=Speed.FAST)
    player.make("1a")
    wait_until(lambda: any(item.transform().isRotating() for item in player.table.cards.values()))
    end(player)
    assert not player.view.controls.celebration.is_running
    player.assert_table_matches()


@pytest.mark.parametrize("end", [lambda it: it.keys("X"), lambda it: None])
def test_the_notice_of_a_win_waits_for_the_celebration_or_a_key(launch, monkeypatch, end):
    monkeypatch.setattr("solitaire_qt.ui.table.draw.celebration._UNCOVERED_SECONDS", 0.2)
    player = launch(board=ALMOST_WON, animation=Speed.FAST)
    player.make("1a")
    assert not player.program.notices.banner.isVisible()
    end(player)
    wait_until(player.program.notices.banner.isVisible)


@pytest.mark.slow
def test_an_idle_table_is_not_repainted_by_the_clock(launch):
    class PaintCounter(QObject):
        paints = 0

        def eventFilter(self, watched, event):
            self.paints += event.type() == QEvent.Type.Paint
            return False

    player = launch("freecell", 617)
    player.make("83")
    QTest.qWait(100)
    counter, before = PaintCounter(), player.window.counters.text()
    player.view.viewport().installEventFilter(counter)
    wait_until(lambda: player.window.counters.text() != before)
    QTest.qWait(30)
    assert counter.paints == 0
