"""The review of a won game, through the window."""

from solitaire_qt.solver import solve
from support.boards import ALMOST_WON
from support.player import press_button, wait_until


def rows(view):
    return [view.model().index(row, 0).data() for row in range(view.model().rowCount())]


def test_a_won_game_is_shown_its_wasted_moves_and_the_shorter_way(launch):
    player = launch("freecell", 617, automatic_moves=False)
    player.type("8a ab b3")
    reached = player.position
    player.session.play(solve(reached, seconds=None).moves)
    player.keys("Ctrl+E")
    review = player.program.coaching.review
    wait_until(lambda: "Shorter ways save 2 moves." in review.tally.text())
    assert rows(review.moments) == ["1. A long way round"]
    assert "Moves 1 to 3 went the long way round." in review.reason.text()
    assert not review.try_again.isVisible()

    press_button(review, "Shorter Way")
    board = player.board
    assert board.position == player.game.start
    board.session.step(1)
    assert [action.text for action in board.game.actions] == ["83"]


def test_a_row_counts_the_cards_that_went_up_after_its_move(launch):
    player = launch(board=ALMOST_WON)
    player.type("1a")
    player.keys("Ctrl+E")
    steps = player.program.coaching.review.steps
    wait_until(lambda: len(rows(steps)) == 2)
    assert rows(steps)[1].startswith("1. K♥")
    assert rows(steps)[1].endswith("to a free cell. Then 14 cards go up.")
