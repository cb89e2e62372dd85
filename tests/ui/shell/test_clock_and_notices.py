from unittest.mock import patch

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QExposeEvent, QRegion
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from solitaire_qt.engine.cards import card_text
from solitaire_qt.play.session import Session
from solitaire_qt.storage.preferences import Language
from support.boards import NEARLY_STUCK
from support.files import CASES
from support.player import press_button, wait_until

# The 4D can go back and forth between the black fives, and nothing else can move.
CIRCLES = """
Freecells: KS KD KC KH
: AC AD AH AS 2C 5C 4D
: 2H 2S 4C 2D 4H 5S
: 4S 3C 5D 5H 3D 7C
: 6C 6D 6H 6S 3H 3S 7D
: 7H 7S 8C 8D 9C
: 8H 8S TC TD TH 9D
: TS JC JD JH JS 9H
: QC QD QH QS 9S
"""


def is_running(player):
    player.session.tick()
    before = player.session.round.seconds
    QTest.qWait(5)
    player.session.tick()
    return player.session.round.seconds > before


def test_the_clock_runs_only_from_the_first_move_with_the_window_showing(launch):
    player = launch("freecell", 617)
    assert not is_running(player)
    player.type("83")
    assert is_running(player)
    player.window.showMinimized()
    assert not is_running(player)
    player.window.showNormal()
    assert is_running(player)


def test_the_clock_stops_when_the_window_is_only_out_of_sight(launch):
    """Which is all that Wayland says of a minimised one."""
    player = launch("freecell", 617)
    player.type("83")
    handle = player.window.windowHandle()
    for is_exposed in (False, True):
        with patch.object(handle, "isExposed", return_value=is_exposed):
            QApplication.sendEvent(handle, QExposeEvent(QRegion()))
        assert is_running(player) == is_exposed


@pytest.mark.parametrize("resume", ["Ctrl+P", "Space"])
def test_a_pause_hides_the_cards_and_stops_the_clock(launch, resume):
    player = launch("freecell", 617)
    player.type("83")
    point = player.card_point("7D")
    card = player.view.grab().toImage().pixelColor(point)
    player.keys("Ctrl+P")
    assert (player.notice, is_running(player)) == ("Paused", False)
    assert player.view.grab().toImage().pixelColor(point) != card
    assert not player.program.menus.actions["hint"].isEnabled()
    player.keys(resume)
    assert (player.notice, is_running(player)) == (None, True)


def test_the_clock_stops_under_a_dialog(launch):
    player = launch("freecell", 617)
    player.type("83")
    player.choose("statistics")
    assert not is_running(player)
    player.dialog.reject()
    assert is_running(player)


def test_the_clock_can_be_hidden(launch):
    player = launch("freecell", 617)
    assert player.window.counters.text().endswith("Moves: 0, Time: 0:00")
    player.choose("options")
    player.dialog.play.fields["show_clock"].click()
    player.close_dialog("OK")
    assert player.window.counters.text().endswith("Moves: 0")


def test_full_screen_comes_and_goes(launch):
    player = launch()
    player.choose("full_screen")
    assert player.window.isFullScreen()
    player.choose("full_screen")
    assert not player.window.isFullScreen()


def test_a_loss_is_shown_on_the_table_and_offers_undo(launch):
    player = launch(board=NEARLY_STUCK)
    player.type("2a")
    assert (player.notice, player.dialog) == ("No moves left", None)
    press_button(player.program.notices.banner, "Undo Move")
    assert player.game.cursor == 0
    assert player.notice != "No moves left"


@pytest.mark.parametrize("size", [(800, 600), (420, 600)])
def test_the_loss_notice_hides_no_card_and_offers_rewind_and_review(launch, size):
    player = launch(board=NEARLY_STUCK, size=size)
    player.type("2a")
    assert player.notice
    banner, view = player.program.notices.banner, player.view
    wait_until(
        lambda: banner.mapToGlobal(QPoint()).y() >= view.mapToGlobal(QPoint(0, view.height())).y()
    )
    buttons = banner.findChildren(QPushButton)
    assert [button.text() for button in buttons[:2]] == ["Rewind the Game", "Review"]
    wait_until(lambda: all(each.height() >= each.sizeHint().height() for each in buttons))
    wait_until(lambda: all(each.width() >= each.sizeHint().width() for each in buttons), 3)


def test_escape_puts_the_loss_notice_away(launch):
    player = launch(board=NEARLY_STUCK)
    player.type("2a")
    assert player.notice
    player.keys("Esc")
    assert player.notice is None


def test_moves_that_only_go_round_in_circles_are_a_loss(launch):
    assert launch(board=CIRCLES).notice == "No way forward"


def test_a_dead_end_with_a_move_that_cannot_be_taken_back_is_not_called_a_circle(launch):
    player = launch("freecell", 1)
    player.type("6a6b2b2c2d")  # 5C can still go on 6H
    assert player.notice == "No way forward"
    assert player.program.notices.banner.text.text() == "Moves remain, but no more cards can go up."


def test_a_lost_position_with_useful_looking_moves_gets_no_notice(launch):
    player = launch("freecell", 11982)
    assert player.notice is None
    player.type("1a")
    assert player.notice is None


def test_the_clock_stops_at_a_dead_end(launch):
    player = launch(board=NEARLY_STUCK)
    player.type("2a")
    assert (player.notice, is_running(player)) == ("No moves left", False)
    player.keys("Esc")
    assert not is_running(player)


def test_the_clock_stops_in_a_review_until_play_goes_on(launch):
    player = launch("freecell", 617)
    player.type("83")
    for keys, runs in (("Ctrl+E", False), ("5", False), ("3", True), ("Ctrl+Z", False)):
        player.keys(keys)
        assert is_running(player) == runs
    player.keys("Ctrl+E")
    assert is_running(player)


def test_both_limits_are_shown_when_they_differ(launch):
    player = launch(board=(CASES / "click-loop.txt").read_text(), size=(1400, 700))
    assert "At once: 6 (3)," in player.window.counters.text()
    player.type("32")
    assert "At once: 3," in player.window.counters.text()


def test_the_review_counts_moves_as_the_counter_does(launch):
    player = launch("freecell", 24)
    player.type("7a 7b")  # aces follow each
    player.keys("Ctrl+E")
    model = player.program.coaching.review.steps.model()
    rows = [model.index(row).data() for row in (1, 2)]
    assert [row.split(".")[0] for row in rows] == ["1", "3"]
    assert all(row.endswith("goes up.") for row in rows)
    assert "Moves: 4" in player.window.counters.text()


def test_a_refusal_names_the_option_that_would_allow_the_move(launch):
    held = "7D 6S 5H 7H 2C 2D AS"
    stock = " ".join(card for card in map(card_text, range(52)) if card not in held)
    head = f"Game: chameleon\nBase: A\nFoundations: S-A\nStock: {stock}\n"
    player = launch(board=head + ": 7D 6S 5H\n: 7H\n: 2C\n: 2D")
    player.click(player.card_point("6S"))
    assert player.message.endswith("set “What moves” to “any run” in the options.")


@pytest.mark.parametrize("command", ["hint", "review"])
def test_the_notice_of_a_loss_makes_way_for_what_offers_the_same(launch, command):
    player = launch(board=NEARLY_STUCK)
    player.type("2a")
    assert player.notice == "No moves left"
    player.choose(command)
    assert (player.notice, player.program.notices.is_dead_end) == (None, True)


def test_stepping_to_a_dead_end_in_the_review_brings_no_notice(launch):
    player = launch(board=NEARLY_STUCK)
    player.type("2a")
    player.keys("Ctrl+E", "Ctrl+Z", "Ctrl+Y")
    assert (player.notice, player.program.notices.is_dead_end) == (None, True)


def test_the_notice_of_a_loss_stays_whole_as_the_window_narrows_and_widens(launch):
    player = launch(board=NEARLY_STUCK, language=Language.RUSSIAN)
    player.type("2a")
    assert player.notice
    window, buttons = player.window, player.program.notices.banner.findChildren(QPushButton)

    def is_whole(button):
        corner = button.mapTo(window, button.rect().bottomRight())
        is_large = button.size().expandedTo(button.sizeHint()) == button.size()
        return is_large and window.rect().contains(corner)

    for width in (700, 480, 360, 1200):
        window.resize(width, 600)
        QTest.qWait(20)
        wait_until(lambda: all(map(is_whole, buttons)), 3)


def test_the_time_that_the_program_takes_to_start_is_not_the_players(launch, monkeypatch):
    """A game that was left at a dead end would gain it at every start."""
    first = launch("freecell", 617)
    first.type("83")
    first.quit()
    while_starting = []
    monkeypatch.setattr(
        Session, "start", lambda session: while_starting.append(session.clock.is_running)
    )
    assert (is_running(launch()), while_starting) == (True, [False])
