"""The Vegas bank."""

import re
import shutil

import pytest

from solitaire_qt.engine import deal, legal_moves
from solitaire_qt.engine.games import VEGAS
from solitaire_qt.engine.piles import PileKind
from solitaire_qt.solver import solve
from support.player import press_button

RULES = {"scoring": "vegas", "draw": 3, "redeals": 2}
WINNABLE = 3  # and it has a card that can go up at once


def bank(player):
    found = re.search(r"Bank: (−?\d+)", player.window.counters.text())
    return found and int(found[1].replace("−", "-"))


@pytest.fixture
def player(launch):
    return launch("klondike", WINNABLE, rules=RULES, automatic_moves=False)


@pytest.fixture(scope="module")
def solution():
    return solve(deal(VEGAS[1], WINNABLE), seconds=None).moves


def test_the_bank_runs_from_game_to_game_and_undo_takes_points_back(player):
    assert bank(player) == 0
    moves = legal_moves(player.position)
    player.make(next(move for move in moves if move.target.kind is PileKind.FOUNDATION))
    assert bank(player) == -47
    player.keys("Ctrl+Z")
    assert bank(player) == -52
    player.keys("Ctrl+Shift+Z")
    player.program.dealer.start(VEGAS[0], 2)
    assert bank(player) == -47
    player.keys("Ctrl+Z")  # the new deal is taken back
    assert bank(player) == -47
    player.program.dealer.start(VEGAS[0], 2)
    player.type("s")
    assert bank(player) == -99
    player.choose("choose freecell")
    assert bank(player) is None
    assert not player.program.menus.actions["reset_bank"].isVisible()


def test_a_win_pays_once_through_undo_restart_and_dealing_it_again(player, solution):
    player.session.play(solution)
    assert "In the bank: 208." in player.program.notices.banner.text.text()
    for start_over in (
        player.session.undo,
        player.session.restart,
        lambda: player.program.dealer.start(VEGAS[1], WINNABLE),
    ):
        start_over()
        assert bank(player) == 208
        player.session.play(solution)
        assert (player.position.is_won, bank(player)) == (True, 208)


def test_a_win_pays_once_if_its_save_was_lost_in_a_crash(launch, player, solution, tmp_path):
    saves = tmp_path / "data" / "solitaire-qt" / "saves"
    player.session.play(solution[:1])
    before_the_win = shutil.copytree(
        saves, tmp_path / "saves", ignore=shutil.ignore_patterns("*.lock")
    )
    player.session.play(solution[1:])
    player.quit()
    shutil.copytree(before_the_win, saves, dirs_exist_ok=True)
    again = launch()
    assert (again.game.cursor, bank(again)) == (1, 208)
    again.session.play(solution[1:])
    assert bank(again) == 208


def test_two_copies_that_win_the_same_deal_are_paid_once(launch, player, solution):
    second = launch("klondike", WINNABLE, rules=RULES, automatic_moves=False)
    for each in (player, second):
        each.session.play(solution)
    assert (bank(player), bank(second)) == (208, 208)


def test_the_bank_is_reset_on_request_and_the_results_stay(launch, player, solution):
    player.session.play(solution)
    player.choose("reset_bank")
    press_button(player.dialog, "Cancel")
    assert bank(player) == 208
    player.choose("reset_bank")
    press_button(player.dialog, "Reset")
    assert bank(player) == 0
    player.quit()
    again = launch("klondike", 2, rules=RULES, automatic_moves=False)
    again.type("s")
    assert (bank(again), len(again.results)) == (-52, 1)


@pytest.mark.parametrize(("undos", "figures"), [(0, (1, 1, -47)), (1, (0, 0, -52))])
def test_a_results_moves_cards_up_and_score_are_of_one_line(player, undos, figures):
    moves = legal_moves(player.position)
    player.make(next(move for move in moves if move.target.kind is PileKind.FOUNDATION))
    player.session.step(-undos)
    player.program.dealer.start(VEGAS[0], 2)
    (result,) = player.results
    assert (result.moves, result.cards_up, result.score) == figures
    assert bank(player) == result.score
