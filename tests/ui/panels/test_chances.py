"""The review and the live chance in the window, where cards are hidden."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from solitaire_qt.coach.review.chances import Chances
from solitaire_qt.coach.review.findings import Findings, Review
from solitaire_qt.coach.wording import Voice
from solitaire_qt.coach.worker.queue import Priority
from solitaire_qt.engine import Game, rules_for, write_board
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.play.coaching.review import ReviewRun
from solitaire_qt.ui.panels.review import page
from support.chances import LAST_PASS
from support.coach import TRAP
from support.player import LEFT, wait_until
from support.reviews import Worker

Role = Qt.ItemDataRole


def review_of(player):
    player.keys("Ctrl+E")
    review = player.program.coaching.review
    wait_until(lambda: review.live.run and review.live.run.review.is_finished)
    return review


def column(view, role):
    model = view.model()
    return [model.index(row, 0).data(role) for row in range(model.rowCount())]


def test_a_mistake_is_told_spoken_and_alone_in_being_marked(launch, monkeypatch):
    said = []
    monkeypatch.setattr(page, "announce", lambda _, text: said.append(text))
    player = launch(board=write_board(LAST_PASS), automatic_moves=False)
    player.type("s s")
    review = review_of(player)
    assert review.summary.text().startswith("A mistake at move 1 decided the game")
    assert review.caveat.text().startswith("In hindsight")
    assert review.try_again.isVisible()
    assert column(review.steps, Role.AccessibleDescriptionRole)[1:] == [
        "A mistake. Chances: about 0 %",
        "Chances: about 0 %",
    ]
    (spoken,) = said
    assert all(part.text() in spoken for part in (review.summary, review.reason, review.caveat))


def test_a_small_window_has_room_for_the_list_of_moves(launch):
    player = launch(board=write_board(LAST_PASS), size=(800, 600), automatic_moves=False)
    player.type("s s")
    review = review_of(player)
    QTest.mouseClick(review.tabs, LEFT, pos=review.tabs.tabRect(1).center())
    steps = review.steps
    wait_until(lambda: steps.isVisible() and steps.height() >= steps.height_of(5) > 100, seconds=3)
    assert review.tabs.y() < review.strip.y()  # so that no finding moves them


def test_a_rewind_calls_its_finding_hindsight_and_blames_no_move(launch):
    player = launch(board=write_board(TRAP), automatic_moves=False)
    player.type("4h")
    player.keys("Ctrl+B")
    wait_until(lambda: "hindsight" in player.window.messages.text())
    assert player.position == TRAP
    assert "lost the game" not in player.window.messages.text()


@pytest.mark.slow
def test_the_live_chance_follows_the_game_and_is_help(launch):
    player = launch("chameleon", 1)
    mark = player.program.coaching.coach.chance
    assert not mark.isVisible()
    player.program.preferences.update(show_chance=True)
    wait_until(lambda: mark.live.reply)
    assert mark.isVisible()
    assert mark.text().startswith("Chances: ")
    assert player.session.round.had_help
    first = mark.live.reply
    player.type("s")
    wait_until(lambda: mark.live.reply not in (None, first))


def test_the_live_chance_makes_way_for_the_chances_of_a_review(launch):
    player = launch(board=write_board(LAST_PASS), automatic_moves=False, show_chance=True)
    player.type("s s")
    mark = player.program.coaching.coach.chance
    wait_until(mark.isVisible)
    review_of(player)
    assert not mark.isVisible()
    player.keys("Ctrl+E")
    wait_until(lambda: mark.isVisible() and mark.live.reply)


def test_so_does_the_chance_on_the_board(launch):
    player = launch("chameleon", 1, show_chance=True)
    player.paste("Game: chameleon\nDeal: 1\nMoves: s")
    board = player.board
    mark = board.window.coach.chance
    wait_until(mark.isVisible)
    board.keys("Ctrl+E")
    assert not mark.isVisible()
    board.keys("Ctrl+E")
    assert mark.isVisible()


@pytest.mark.slow
def test_a_row_of_draws_says_which_card_shows(launch):
    player = launch("chameleon", 500023)
    player.type("s s")
    row = column(review_of(player).steps, Role.DisplayRole)[1]
    assert row == "1–2. Draw 2 cards. 4♣\N{VARIATION SELECTOR-15} shows."


def test_there_is_no_live_chance_in_a_game_without_help(launch):
    player = launch("chameleon", 1, show_chance=True, no_help=True)
    mark = player.program.coaching.coach.chance
    mark.live.find()
    assert (mark.isVisible(), player.program.coaching.coach.queue.is_idle) == (False, True)
    assert not player.session.round.had_help


def test_a_review_that_is_still_looking_for_the_loss_does_not_read_as_final(qapp):
    game = Game.dealt(rules_for("klondike"), 1)
    game.play(STOCK_MOVE)
    chances = Chances(points=(0.5, 0.5, 0.5), is_done=True)
    channel = Worker().queue.channel(Priority.REVIEW)
    review = Review(Findings(1, first_lost=1), chances=chances)
    run, shown = ReviewRun(game, review, channel, list, automatic=True), page.ReviewPage()
    run.start()
    shown.show_review(run, Voice())
    assert shown.caveat.text().endswith("The summary may change.")
    run.stop()
    shown.show_review(run, Voice())
    assert shown.caveat.text().startswith("In hindsight")
