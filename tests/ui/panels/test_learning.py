"""Past games, second tries and practice, through the window and with the real solver process."""

import itertools
import time

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from solitaire_qt.engine import legal_moves, read_game
from solitaire_qt.play.coaching import practice
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.shell import coaching
from support.player import LEFT, PLAIN, press_button, wait_until
from support.results import result
from support.reviews import OPENING, played


@pytest.fixture
def spoiled(launch, monkeypatch):
    """It has an undone mistake, and one that stands."""
    monkeypatch.setattr(practice, "SEARCHES_AHEAD", 0)
    player = launch("freecell", 1941)
    player.type(f"{OPENING} 43")
    player.keys("Ctrl+Z")
    player.type("16 2d")
    return player


def answer(window, word):
    QTest.keyClicks(window.view, word)
    page = window.controller
    wait_until(lambda: page.verdict.text() != "Thinking…")
    return page.verdict.text()


@pytest.mark.slow
def test_a_lost_game_is_reviewed_after_a_restart_and_comes_back_as_a_puzzle(
    spoiled, launch, monkeypatch
):
    spoiled.keys("Ctrl+N")
    spoiled.quit()
    monkeypatch.setattr(coaching, "LULL_MS", 0)
    player = launch()
    wait_until(player.program.coaching.boards.reviews.mistake_counts)
    on_table, results = player.position, player.results

    player.choose("past")
    statistics = player.dialog
    QTest.keyClick(statistics.history.table, Qt.Key.Key_Return)
    window = player.dialog
    assert statistics.isVisible()
    assert window.controller.review.tally.text() == "2 mistakes. 1 narrow place passed."
    assert (
        window.controller.review.moments.model().index(1, 0).data()
        == "20. A needed card buried (undone)"
    )
    assert window.view.marks.named == window.controller.review.moment.mistake.named != frozenset()
    strip = window.controller.review.strip
    QTest.mouseClick(strip, LEFT, PLAIN, QPoint(round(strip.x_of(3)), 20))
    assert window.session.position == played("42 87 1a").position
    press_button(window, "Try Again")
    assert (window.view.marks.named, window.view.marks.hint) == (frozenset(), None)
    assert answer(window, "8d") == "Right!"
    assert window.controller.words.text() == "That keeps the win."
    window.session.play([legal_moves(window.session.position)[0]])
    assert window.controller.words.text().endswith("The moves after it are not judged.")
    press_button(window, "Return to the Review")
    press_button(window, "Close")
    statistics.tabs.setCurrentWidget(statistics.progress)
    assert (statistics.progress.mistakes.text(), statistics.progress.share.text()) == ("2", "0 %")
    chart = statistics.progress.chart
    wait_until(lambda: chart.height() > 0.8 * chart.parentWidget().height())

    press_button(statistics, "Practise This")
    window = player.dialog
    assert answer(window, "43") == "That loses"
    assert "stays buried" in window.controller.words.text()
    press_button(window, "Close")
    statistics.close()
    monkeypatch.setattr(practice, "now_ms", lambda: int(time.time() + 86_400) * 1000)
    player.choose("practice")
    assert player.dialog.session.position == played(OPENING).position
    assert (player.position, player.results) == (on_table, results)


@pytest.mark.parametrize("four_colours", [False, True])
def test_the_review_lists_cards_in_the_colours_of_the_deck(launch, four_colours):
    player = launch("freecell", 1)
    player.program.preferences.update(four_colours=four_colours)
    player.type("5a")  # the six of clubs
    player.type("3b")  # the two of hearts
    player.keys("Ctrl+E")
    steps, now = player.program.coaching.review.steps, theme.colours()
    steps.setFont(theme.font(theme.Type.FIGURE))  # large enough for pixels of pure ink

    def has_ink(step, ink):
        steps.scrollTo(index := steps.model().index(step))
        row = steps.viewport().grab(steps.visualRect(index)).toImage()
        words = itertools.product(range(row.height(), row.width()), range(row.height()))
        return any(row.pixelColor(x, y) == ink for x, y in words)

    assert (has_ink(1, now.bad), has_ink(2, now.bad)) == (False, True)
    assert has_ink(1, now.blue) == four_colours


def test_the_better_line_can_be_carried_to_the_game_in_progress(spoiled):
    spoiled.keys("Ctrl+E")
    review = spoiled.program.coaching.review
    wait_until(lambda: review.moments.model().rowCount() == 3)
    press_button(review, "Better Line")
    window, lost = spoiled.dialog, spoiled.position
    for button in ("Forward", "Forward", "Back"):
        press_button(window, button)
    reached = window.session.position
    assert spoiled.position == lost
    press_button(window, "Play On from Here in My Game")
    assert (spoiled.position, spoiled.game.cursor, spoiled.session.round.had_help) == (
        reached,
        16,
        True,
    )


def test_escape_drops_a_half_typed_move_and_then_leaves_the_second_try(spoiled):
    spoiled.keys("Ctrl+E")
    wait_until(spoiled.program.coaching.review.try_again.isVisible)
    press_button(spoiled.program.coaching.review, "Try Again")
    window = spoiled.dialog
    wait_until(window.isActiveWindow)
    QTest.keyClicks(window.view, "8")
    QTest.keyClick(window.view, Qt.Key.Key_Escape)
    assert (window.isVisible(), window.view.marks.selection) == (True, None)
    QTest.keyClick(window.view, Qt.Key.Key_Escape)
    assert not window.isVisible()


def test_a_past_game_is_exported_and_deleted_and_its_result_stays(spoiled, tmp_path):
    spoiled.program.stores.results.record(result(5))
    lost = spoiled.position
    spoiled.keys("Ctrl+N")
    spoiled.choose("past")
    history = spoiled.dialog.history
    history.export_to(tmp_path / "game.txt")
    assert read_game((tmp_path / "game.txt").read_text()).position == lost
    history.delete.trigger()
    press_button(spoiled.dialog, "Delete")
    assert spoiled.program.stores.archive.ids() == set()
    assert history.table.rows.rowCount() == 2
    assert (history.review.isEnabled(), history.again.isEnabled()) == (False, True)


def test_a_review_that_is_still_thinking_ends_with_the_dialog_under_it(spoiled):
    spoiled.keys("Ctrl+N")
    spoiled.choose("past")
    statistics = spoiled.dialog
    press_button(statistics, "Review")
    run = spoiled.dialog.controller.run
    assert run.is_working
    statistics.reject()
    assert not run.is_working


def test_with_no_mistakes_practice_makes_a_puzzle(launch, monkeypatch):
    monkeypatch.setattr(practice, "random_deal", itertools.count(1).__next__)
    player = launch("chameleon", 1)
    player.choose("practice")
    window = player.dialog
    wait_until(lambda: window.controller.verdict.text() == "Your move", 120)
    assert window.controller.source.text().startswith("Puzzle 1 of 5, rated")


def look_at_move(player, row):
    player.keys("Ctrl+E")
    steps = player.program.coaching.review.steps
    if not steps.isVisible():
        player.program.coaching.review.tabs.setCurrentIndex(1)
    steps.scrollTo(index := steps.model().index(row))
    QTest.mouseClick(steps.viewport(), LEFT, PLAIN, steps.visualRect(index).center())


@pytest.mark.parametrize("leaving", ["Ctrl+E", "Ctrl+N", "F1", "quit"])
def test_looking_at_a_move_in_the_review_changes_neither_the_game_nor_its_result(launch, leaving):
    player = launch("spider", 1)
    player.type("s s s")
    reached = player.position
    look_at_move(player, 1)
    assert player.game.cursor == 1
    assert player.message.startswith("You are only looking: your game stays at move 3.")
    if leaving == "quit":
        player.quit()
        player = launch()
    else:
        player.keys(leaving)
    if leaving != "Ctrl+N":
        assert (player.position, player.message) == (reached, "")
        player.keys("Ctrl+N")
    (left,) = player.results
    assert (left.moves, left.score, left.undos) == (3, 497, 0)


def test_the_review_does_not_stay_open_to_help_with_the_next_deal(launch):
    player = launch("freecell", 617)
    player.keys("Ctrl+E", "Ctrl+N")
    assert not player.program.coaching.review.isVisible()


def test_a_reason_names_its_move_and_the_review_says_that_it_is_help(spoiled):
    spoiled.keys("Ctrl+E")
    review = spoiled.program.coaching.review
    wait_until(lambda: spoiled.message.startswith("What the review shows counts as help."))
    wait_until(lambda: review.moments.model().rowCount() == 3)
    review.moments.setCurrentIndex(review.moments.model().index(1, 0))
    assert review.reason.text().startswith("Move 20, since undone: ")
    assert ". Here is what it led to. " in review.reason.text()


def test_a_reason_follows_its_move_and_a_sound_game_is_called_so_once(launch):
    player = launch("freecell", 617)
    player.type("83534a467b7c")
    player.keys("Ctrl+E")
    review = player.program.coaching.review
    wait_until(lambda: review.summary.text() == "No mistake so far: the game can still be won.")
    wait_until(lambda: review.live.run.review.is_finished)
    assert "No mistakes" not in review.tally.text()
    player.type("7d")
    wait_until(lambda: "to a free cell. In a cell, " in review.reason.text())
    player.keys("Ctrl+Z")
    wait_until(lambda: "free cell. Here is what it led to. In a cell, " in review.reason.text())


def test_an_old_refusal_does_not_hide_that_the_review_is_help(launch):
    player = launch("freecell", 617)
    player.type("83534a467b7c7d1h")
    assert "cannot go up" in player.message
    player.keys("Ctrl+E")
    wait_until(lambda: player.message.startswith("What the review shows counts as help."))


def test_the_analysis_of_a_second_try_leads_back_to_it_by_name(spoiled):
    spoiled.keys("Ctrl+E")
    wait_until(spoiled.program.coaching.review.try_again.isVisible)
    press_button(spoiled.program.coaching.review, "Better Line")
    board = spoiled.dialog
    for button in ("Analyse", "Return to the Second Try"):
        press_button(board, button)
    assert board.controller.windowTitle() == "A Second Try"
