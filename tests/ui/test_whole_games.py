from dataclasses import replace

import pytest

from solitaire_qt.engine import games
from solitaire_qt.engine.games import FAMILIES, GAMES, Family
from solitaire_qt.engine.rules import Build
from support.boards import winnable
from support.games import random_game


def win_by_mouse(player, game):
    number, moves = winnable(game)
    player.program.dealer.switch_to(game)
    player.program.dealer.start_number(number)
    for move in moves:
        player.make(move)
    assert player.notice == "You won!"
    player.assert_table_matches()


def test_freecell_and_chameleon_are_won_by_dragging_and_the_statistics_show_both(launch):
    player = launch(automatic_moves=False)
    win_by_mouse(player, "freecell")
    win_by_mouse(player, "chameleon")
    player.choose("statistics")
    player.dialog.tabs.setCurrentWidget(player.dialog.overview)
    model = player.dialog.overview.model()
    rows = [
        [model.index(row, place).data() for place in range(5)] for row in range(model.rowCount())
    ]
    assert rows == [[game, "Standard", "1", "100 %", "1"] for game in ("FreeCell", "Chameleon")]


@pytest.mark.parametrize(
    "game",
    ["bakers", "kansas", "canfield", "storehouse", "duchess", "klondike", "yukon", "spider"],
)
@pytest.mark.slow
def test_other_games_are_won_by_dragging(launch, game):
    win_by_mouse(launch(automatic_moves=False), game)


def test_another_game_is_rules_data_alone(launch, monkeypatch):
    rainbow = replace(games.CANFIELD, game="rainbow", build=Build.ANY, draw=1, redeals=0)
    monkeypatch.setitem(GAMES, "rainbow", rainbow)
    family = Family.CANFIELD
    monkeypatch.setitem(FAMILIES, family, (*FAMILIES[family], "rainbow"))
    player = launch(automatic_moves=False)
    game_menu = player.window.menuBar().actions()[0].menu()
    (relatives,) = (each for each in game_menu.actions() if each.text() == "Like Chameleon")
    (item,) = (each for each in relatives.menu().actions() if each.text() == "Rainbow")
    item.trigger()
    assert player.game.rules == rainbow
    win_by_mouse(player, "rainbow")
    assert player.window.windowTitle().startswith("Rainbow")
    player.choose("rules")
    assert "Columns build down in any suit." in player.program.panels.rules.page.toPlainText()
    player.quit()
    assert launch().game.rules == rainbow


def test_a_game_of_two_decks_is_shown_played_and_saved(launch):
    double = games.FORTY_THIEVES
    player = launch(automatic_moves=False)
    player.program.dealer.start(double, 1)
    played = random_game(double, 1, 80)
    for move in played.moves:
        player.make(move)
    assert (player.position, len(player.table.cards)) == (played.position, 104)
    player.assert_table_matches()
    player.quit()
    again = launch()
    assert (again.position, again.game.seen) == (played.position, played.seen)
    again.choose("choose freecell")
    again.assert_table_matches()
