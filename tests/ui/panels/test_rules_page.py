import pytest
from PySide6.QtWidgets import QTextBrowser

from solitaire_qt.engine.games import GAMES
from solitaire_qt.storage.preferences import Language
from solitaire_qt.ui.assets import resource
from support.boards import BASE_SEVEN


def page(player):
    player.keys("F1")
    return player.program.panels.rules.page.toPlainText()


@pytest.mark.parametrize(
    ("game", "rules", "said", "unsaid"),
    [
        (
            "chameleon",
            {},
            ["3 redeals are", "a king goes on an ace", "from another column"],
            ["no redeal:"],
        ),
        (
            "chameleon",
            {"redeals": 1, "spaces": "waste"},
            ["1 redeal is", "only the top card of the waste"],
            ["3 redeals"],
        ),
        (
            "canfield",
            {"redeals": 0, "runs": "whole"},
            ["no redeal:", "Only a whole column"],
            ["as often as"],
        ),
        ("freecell", {"cells": 2}, ["2 free cells", "do not wrap", "any card or run"], ["stock"]),
        ("klondike", {}, ["only a king", "as often as you like", "come back down"], ["Ranks wrap"]),
        ("duchess", {}, ["4 open fans of 3", "only a fan's top card"], ["refilled at once"]),
        ("kansas", {}, ["call this game Chameleon", "any suit"], []),
    ],
)
def test_the_page_follows_the_rules_in_force(launch, game, rules, said, unsaid):
    text = page(launch(game, 1, rules=rules))
    assert [phrase for phrase in said if phrase not in text] == []
    assert [phrase for phrase in unsaid if phrase in text] == []


def test_play_goes_on_beside_the_rules_which_follow_the_game(launch):
    player = launch("freecell", 617)
    assert "4 free cells" in page(player)
    player.type("83")
    assert (player.dialog, player.game.cursor) == (None, 1)
    player.choose("choose klondike")
    assert "only a king" in player.program.panels.rules.page.toPlainText()


def test_the_page_gives_the_ring_of_ranks_from_this_deals_base(launch):
    assert "7 → 8 → 9 → 10 → J → Q → K → A → 2 → 3 → 4 → 5 → 6" in page(launch(board=BASE_SEVEN))


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_advice_in_both_languages(game):
    for language, heading in ((Language.ENGLISH, "Strategy"), (Language.RUSSIAN, "Стратегия")):
        assert f"<h2>{heading}</h2>" in resource("rules", language, f"{game}.html").read_text(
            "utf-8"
        )


def test_the_list_of_keys_has_the_menus_shortcuts(launch):
    player = launch()
    player.choose("shortcuts")
    text = player.dialog.findChild(QTextBrowser).toPlainText()
    assert "Ctrl+Shift+C\nCopy Record" in text


def test_under_house_rules_the_page_follows_them_and_warns_of_its_advice(launch):
    player = launch("freecell", 1, rules={"spaces": "kings", "columns": 7})
    player.keys("F1")
    text = player.program.panels.rules.page.toPlainText()
    for words in ("into 7 columns", "takes only a king", "advice below is for the usual rules"):
        assert words in text
    assert "doubled for each empty column" not in text
