"""A streak that can be lost: the option with no undo and no restart."""

from support.boards import winnable


def test_no_key_or_button_takes_a_move_back_until_the_next_deal(launch):
    player = launch("freecell", 170)
    player.choose("no_undo")
    assert player.window.header.title.text().endswith("No undo")
    player.type("1a 1b 1c 1d")
    player.choose("no_undo")
    assert player.message.endswith("Undo comes back with the next deal.")
    player.keys("Ctrl+Z", "Ctrl+R", "Ctrl+B")
    assert player.game.cursor == 4
    assert player.notice
    assert list(player.program.menus.buttons("rewind", "undo", "restart", "new")) == ["New Deal"]
    player.program.dealer.start_number(617)
    player.type("83")
    player.keys("Ctrl+Z")
    assert player.game.cursor == 0


def test_the_review_does_not_lead_back(launch):
    player = launch("freecell", 617, no_undo=True)
    player.type("83 53")
    player.keys("Ctrl+E")
    player.program.coaching.review.step_chosen.emit(1)
    assert player.message == "You are only looking: your game stays at move 2."
    player.type("5a")
    assert "no undo" in player.message
    player.keys("Ctrl+E")
    assert (player.game.cursor, len(player.game.history)) == (2, 2)


def test_the_win_is_marked_in_its_notice_the_statistics_and_the_history(launch):
    number, moves = winnable("freecell")
    player = launch("freecell", number, no_undo=True, automatic_moves=False)
    player.session.play(moves)
    assert "with no undo" in player.program.notices.banner.text.text()
    player.choose("statistics")
    assert player.dialog.one_game.figures["won_with_no_undo"].text() == "1"
    player.dialog.tabs.setCurrentWidget(player.dialog.history)
    assert player.dialog.history.table.model().index(0, 3).data() == "won, no undo"
