"""What the menus offer."""

import re

import pytest

from solitaire_qt.engine.games import VEGAS
from solitaire_qt.storage.preferences import Language, TextSize


def menus(player):
    """The texts of each menu's items. A submenu is one item."""
    return {
        title.text(): [
            each.text() for each in title.menu().actions() if each.isVisible() and each.text()
        ]
        for title in player.window.menuBar().actions()
    }


def items(player):
    return [text.replace("&", "") for texts in menus(player).values() for text in texts]


def test_the_menus_stay_short(launch):
    """Vegas has the most items, and one more just after a new deal."""
    player = launch("klondike", 1)
    player.program.dealer.start(VEGAS[0], 2)
    assert {"Reset the Bank…", "Take Back the New Deal"} <= set(items(player))
    assert len(items(player)) < 50


@pytest.mark.parametrize(
    ("game", "absent"),
    [
        ("klondike", set()),
        ("freecell", {"Stock Cards Seen", "Copy with Hidden Cards", "Show My Chances"}),
        ("spider", {"Send Safe Cards Up", "Mark the Cards Needed Next", "Stock Cards Seen"}),
    ],
)
def test_what_means_nothing_in_the_game_is_not_shown(launch, game, absent):
    player = launch("chameleon", 1)
    usual = set(items(player))
    player.choose(f"choose {game}")
    assert usual - set(items(player)) == absent


def test_a_command_with_no_menu_item_has_its_key_and_is_listed_with_the_keys(launch):
    player = launch("freecell", 617)
    player.type("83 53")
    player.keys("Ctrl+R", "Ctrl+End")
    assert player.game.cursor == 2
    assert "Redo All" not in items(player)
    assert player.program.menus.shortcuts()["Ctrl+End"] == "Redo All"


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.RUSSIAN])
def test_no_two_items_of_a_menu_share_a_letter(launch, language):
    player = launch("klondike", 1, language=language)
    player.keys("Ctrl+N")
    for texts in (list(menus(player)), *menus(player).values()):
        letters = re.findall("&(.)", " ".join(texts).lower())
        assert len(letters) == len(set(letters)), texts


def test_the_view_menu_switches_large_print_on_and_off(launch):
    player = launch("klondike", 1)
    assert "Large &Print" in menus(player)["&View"]
    for is_on in (True, False):
        player.choose("large_print")
        assert player.table.look.deck.has_large_print == is_on
        assert player.program.preferences.values.text_size is (
            TextSize.LARGE if is_on else TextSize.NORMAL
        )
