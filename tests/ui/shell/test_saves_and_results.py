"""Saves and results, through the window."""

import pytest

from solitaire_qt.engine import write_moves
from solitaire_qt.play.session import Change
from solitaire_qt.stats.results import Outcome
from solitaire_qt.stats.totals import totals_of
from solitaire_qt.storage.preferences import Speed
from support.boards import ALMOST_WON, BASE_SEVEN, winnable


def outcomes(player):
    return [result.outcome for result in player.results]


def type_solution(player, *, leave=0):
    moves = winnable("freecell")[1]
    player.type(" ".join(write_moves(player.position, moves[: len(moves) - leave])))


@pytest.fixture
def easy(launch):
    return launch("freecell", winnable("freecell")[0], automatic_moves=False)


def test_a_first_start_goes_straight_to_a_freecell_table(launch):
    player = launch(preferences=None)
    assert player.dialog is None
    assert player.window.windowTitle() == f"FreeCell, deal {player.game.deal} — Solitaire Qt"


def test_the_game_menu_lists_freecell_and_chameleon_first(launch):
    menu = launch().window.menuBar().actions()[0].menu()
    games = [action.text() for action in menu.actions() if action.isCheckable()]
    families = [action.menu().actions() for action in menu.actions() if action.menu()]
    assert games == ["FreeCell", "Chameleon"]
    assert [len(family) for family in families[-4:]] == [3, 4, 3, 3]


def test_a_game_comes_back_with_its_history_and_clock_and_quitting_is_no_loss(launch):
    first = launch("freecell", 617)
    first.session.round.seconds = 75
    first.type("83 53 6a")
    first.keys("Ctrl+Z")
    first.quit()
    second = launch()
    assert (second.position, second.results) == (first.position, [])
    assert 75 <= second.session.round.seconds < 135
    second.keys("Ctrl+Shift+Z")
    assert second.game.move_count == 3


def test_each_variant_keeps_its_own_game(launch):
    player = launch("freecell", 617)
    player.type("83")
    before = player.position
    player.choose("choose chameleon")
    player.type("s")
    player.choose("choose freecell")
    assert (player.position, player.results) == (before, [])
    player.choose("choose chameleon")
    assert player.game.cursor == 1


def test_a_floating_base_survives_saving(launch):
    first = launch(board=BASE_SEVEN)
    first.type("4h s")
    first.quit()
    assert launch().position == first.position
    assert first.position.base == 6


def test_only_a_game_with_a_move_in_it_is_lost_by_a_new_deal(launch):
    player = launch("freecell", 617)
    player.keys("Ctrl+N")
    assert player.results == []
    player.type("1a")
    player.keys("Ctrl+R", "Ctrl+N")
    assert outcomes(player) == [Outcome.LOST]


def test_a_lost_game_keeps_its_figures_through_a_restart(easy):
    type_solution(easy, leave=30)
    figures = easy.game.move_count, easy.position.cards_up
    easy.keys("Ctrl+R", "Ctrl+N")
    assert [(result.moves, result.cards_up) for result in easy.results] == [figures]


@pytest.mark.parametrize(("shown", "outcome"), [(10, Outcome.WON), (70, Outcome.SHOWN)])
def test_a_win_is_the_players_only_if_the_program_played_at_most_half(easy, shown, outcome):
    for index, move in enumerate(winnable("freecell")[1]):
        easy.session.play([move], Change.SHOWN if index < shown else Change.MOVED)
    easy.keys("Ctrl+N")
    assert outcomes(easy) == [outcome]


@pytest.mark.slow
def test_a_game_that_was_shown_can_still_be_won_from_the_start(easy):
    for move in winnable("freecell")[1]:
        easy.session.play([move], Change.SHOWN)
    easy.keys("Ctrl+R")
    type_solution(easy)
    assert outcomes(easy) == [Outcome.WON]


def test_a_deal_on_the_command_line_replaces_the_game_as_new_deal_does(launch):
    first = launch("freecell", 617)
    first.type("83")
    first.quit()
    assert [(result.deal, result.outcome) for result in launch("freecell", 1).results] == [
        (617, Outcome.LOST)
    ]


@pytest.mark.slow
def test_win_undo_win_restart_win_is_one_game_and_one_win(easy):
    type_solution(easy)
    easy.keys("Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Z", "Ctrl+U", "Ctrl+R")
    type_solution(easy)
    easy.keys("Ctrl+R", "Ctrl+N")
    totals = totals_of(easy.results)
    assert (totals.played, totals.won, totals.win_rate) == (1, 1, 1)


def test_quitting_during_the_automatic_finish_is_a_win(launch, easy):
    type_solution(easy, leave=8)
    easy.program.preferences.update(animation=Speed.SLOW)
    easy.keys("Ctrl+U")
    assert not easy.table.is_at_rest
    easy.quit()
    again = launch()
    assert (outcomes(again), again.notice) == ([Outcome.WON], "You won!")


def test_an_opened_board_never_counts(launch):
    player = launch(board=ALMOST_WON)
    player.type("1a")
    player.keys("Ctrl+N")
    assert player.results == []


@pytest.mark.parametrize("slips", [1, 2])
def test_a_new_deal_can_be_taken_back_and_its_loss_withdrawn(launch, slips):
    first = launch("freecell", 617)
    first.type("83")
    before = first.position
    first.keys(*["Ctrl+N"] * slips)
    assert outcomes(first) == [Outcome.LOST]
    first.quit()
    second = launch()
    second.keys("Ctrl+Z")
    assert (second.position, second.results) == (before, [])


def test_an_unplayed_deal_comes_back_by_the_menu_but_not_by_undo(launch):
    launch("freecell", 617).quit()
    player = launch("freecell", 1)
    player.keys("Ctrl+Z")
    assert player.game.deal == 1
    player.choose("take_back")
    assert player.game.deal == 617


def test_the_first_move_makes_a_new_deal_final(launch):
    player = launch("freecell", 617)
    player.type("83")
    player.keys("Ctrl+N")
    player.type("1a")
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert player.game.deal != 617
    assert not player.program.menus.actions["take_back"].isEnabled()


def test_two_copies_lose_no_result_and_keep_their_own_games(launch):
    first, second = launch("freecell", 617), launch("freecell", 1)
    for player in (first, second):
        player.type("1a")
        player.choose("new")
        player.type("2b")
    first.quit()
    second.quit()
    again, other = launch(), launch()
    assert sorted(result.deal for result in again.results) == [1, 617]
    assert (again.position, other.position) == (first.position, second.position)


def test_the_window_comes_back_at_its_size(launch):
    launch(size=(700, 520)).quit()
    assert launch(size=None).window.size().toTuple() == (700, 520)


def test_the_win_notice_is_away_while_the_review_is_open(easy):
    easy.session.play(winnable("freecell")[1])
    easy.choose("review")
    assert easy.notice is None
    easy.keys("Ctrl+Z", "Ctrl+Y")
    assert (easy.position.is_won, easy.notice) == (True, None)
    easy.choose("review")
    assert easy.notice == "You won!"
