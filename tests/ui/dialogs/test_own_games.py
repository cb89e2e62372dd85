"""The player's own games, the odds beside the options, and the chooser's variants."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from solitaire_qt.engine import rules_for
from solitaire_qt.engine.games import VEGAS
from solitaire_qt.ui.dialogs.game_chooser import GAME
from support.player import press_button, wait_until

FIVE = rules_for("chameleon", columns=5)


def give_name(player, button, name):
    press_button(player.dialog, button)
    player.dialog.name.setText(name)
    press_button(player.dialog, "OK")


def make_game(player, name="Five", **options):
    """It leaves the options dialog open."""
    player.choose("options")
    tab = player.dialog.rules
    for option, value in (options or {"columns": 5}).items():
        tab.pages[tab.game.value].fields[option].choose(value)
    give_name(player, "Save as My Game…", name)


def game_menu(player):
    menu = player.window.menuBar().actions()[0].menu()
    menu.aboutToShow.emit()
    return {action.text(): action for action in menu.actions() if action.isVisible()}


def tiles(player):
    player.choose("chooser")
    games = player.dialog.games
    items = (games.item(row) for row in range(games.count()))
    return {item.text(): item for item in items if item.data(GAME)}


def description(item):
    return item.data(Qt.ItemDataRole.AccessibleDescriptionRole)


def test_a_named_game_stands_in_the_menu_and_comes_back_after_a_restart(launch):
    first = launch("chameleon", 1)
    make_game(first)
    first.close_dialog("Deal with These Rules")
    first.type("s")
    position = first.position
    first.quit()
    second = launch()
    assert (second.position, second.game.rules) == (position, FIVE)
    assert second.window.windowTitle().startswith("Five, deal")
    menu = game_menu(second)
    assert list(menu)[list(menu).index("Chameleon") + 1] == "Five"
    assert menu["Five"].isChecked()
    assert not menu["Chameleon"].isChecked()


def test_it_keeps_its_game_in_progress_apart_from_the_game_that_it_came_from(launch):
    player = launch("chameleon", 1)
    player.type("s")
    usual = player.position
    make_game(player)
    player.close_dialog("Deal with These Rules")
    player.type("s")
    own = player.position
    game_menu(player)["Chameleon"].trigger()
    assert player.position == usual
    game_menu(player)["Five"].trigger()
    assert (player.position, player.results) == (own, [])
    player.keys("Ctrl+N")
    assert player.game.rules == FIVE
    assert player.program.preferences.rules("chameleon") == rules_for("chameleon")


def test_naming_the_rules_on_the_table_takes_the_game_in_progress_along(launch):
    player = launch("chameleon", 1, rules={"columns": 5})
    player.type("s")
    position = player.position
    make_game(player)
    player.close_dialog("OK")
    assert game_menu(player)["Five"].isChecked()
    game_menu(player)["Chameleon"].trigger()
    assert player.game.rules.columns == 4
    game_menu(player)["Five"].trigger()
    assert (player.position, player.results) == (position, [])


def test_it_has_its_own_rules_page_statistics_and_tile(launch):
    player = launch("chameleon", 1)
    make_game(player)
    player.close_dialog("Deal with These Rules")
    player.type("s")
    player.keys("Ctrl+N", "F1")
    page = player.program.panels.rules
    assert page.game.currentText() == "Five"
    assert "Each of the 5 columns" in page.page.toPlainText()
    player.choose("statistics")
    assert player.dialog.choice.rule_set.currentText() == "Five"
    assert player.dialog.one_game.figures["played"].text() == "1"
    player.close_dialog("Close")
    assert description(tiles(player)["Five"]).startswith("Chameleon Standard; Columns: 5")


def test_renaming_keeps_the_game_and_deleting_keeps_its_results(launch):
    player = launch("chameleon", 1)
    make_game(player)
    player.close_dialog("Deal with These Rules")
    player.type("s")
    player.keys("Ctrl+N")
    player.choose("options")
    give_name(player, "Rename…", "Wide")
    assert player.window.windowTitle().startswith("Wide, deal")
    assert player.game.rules == FIVE
    press_button(player.dialog, "Delete…")
    press_button(player.dialog, "Delete")
    player.close_dialog("Cancel")
    assert "Wide" not in game_menu(player)
    assert (player.game.rules.columns, player.game.deal) == (4, 1)
    assert [result.rules for result in player.results] == [FIVE]


def test_a_name_is_plain_text(launch):
    name = '<b>Я&Ты</b>; "a", {b} @[*]'
    first = launch("chameleon", 1)
    make_game(first, f"  {name}\t")
    first.close_dialog("Deal with These Rules")
    first.quit()
    second = launch()
    assert name.replace("&", "&&") in game_menu(second)
    assert second.window.windowHandle().title().startswith(name)
    assert second.window.header.title.text().startswith(name)


@pytest.mark.parametrize(("name", "problem"), [(" ", "Type a name."), ("yukon", "Another game")])
def test_a_name_that_is_empty_or_taken_is_refused(launch, name, problem):
    player = launch("chameleon", 1)
    make_game(player, name)
    assert player.dialog.problem.text().startswith(problem)
    assert not player.program.preferences.own_games()


def test_the_odds_beside_the_options_follow_them(launch):
    player = launch("chameleon", 1)
    player.choose("options")
    tab = player.dialog.rules
    assert tab.odds.text().startswith("Nearly every deal can be won.")
    tab.pages["chameleon"].fields["strictness"].setCurrentText("Strict")
    assert tab.odds.text().startswith("About 7 in 10 can be won.")


def test_the_odds_of_other_rules_are_measured_and_remembered(launch):
    first = launch("bakers", 1)
    first.choose("options")
    tab = first.dialog.rules
    tab.pages["bakers"].fields["cells"].choose(0)
    assert tab.odds.text() == "Measuring the odds: 0 of 100 deals…"
    wait_until(lambda: tab.odds.text() == "Hardly any deal can be won.")
    first.close_dialog("OK")
    first.quit()
    assert description(tiles(launch())["Baker's Game"]).endswith("Hardly any deal can be won.")


@pytest.mark.parametrize(
    ("game", "variant", "rules"),
    [
        ("Chameleon", "Strict", rules_for("chameleon", redeals=1)),
        ("Klondike", "Draw 3", rules_for("klondike", draw=3)),
        ("Klondike", "Vegas, draw 3", VEGAS[1]),
        ("Spider", "2 suits", rules_for("spider", suits=2)),
        ("Canfield", "Draw 1", rules_for("canfield", draw=1)),
    ],
)
def test_the_chooser_sets_the_strictness_the_draw_or_the_suits(launch, game, variant, rules):
    player = launch("freecell", 1)
    item = tiles(player)[game]
    player.dialog.games.setCurrentItem(item)
    player.dialog.variant.setCurrentText(variant)
    player.close_dialog("Play")
    assert player.game.rules == player.program.preferences.rules(rules.game) == rules


def test_the_chooser_says_when_a_variant_would_replace_a_game_in_progress(launch):
    player = launch("chameleon", 1)
    player.type("s")
    position, item = player.position, tiles(player)["Chameleon"]
    player.dialog.variant.setCurrentText("Strict")
    assert "About 7 in 10 can be won." in description(item)
    assert "will replace your game" in player.dialog.warning.text()
    player.dialog.variant.setCurrentText("Standard")
    assert not player.dialog.warning.text()
    player.close_dialog("Play")
    assert player.position == position


def test_the_chooser_shows_klondike_and_spider_without_scrolling(launch):
    player = launch("freecell", 1)
    listed, games = tiles(player), player.dialog.games
    player.dialog.resize(790, 560)
    QTest.qWait(10)
    for name in ("FreeCell", "Chameleon", "Klondike", "Spider"):
        corner = games.visualItemRect(listed[name]).bottomLeft() + QPoint(1, 0)
        assert games.viewport().rect().contains(corner)
