import pytest
from PySide6.QtWidgets import QToolButton

from solitaire_qt.storage.preferences import Language
from support.player import wait_until


@pytest.mark.parametrize(
    ("game", "rules", "title"),
    [
        ("freecell", {}, "FreeCell, Deal 5"),
        ("freecell", {"cells": 2}, "FreeCell, Deal 5 · Free cells: 2"),
        ("chameleon", {"redeals": 1}, "Chameleon, Deal 5 · Strict"),
    ],
)
def test_the_header_names_the_game_and_what_is_notable_in_its_rules(launch, game, rules, title):
    assert launch(game, 5, rules=rules).window.header.title.text() == title


@pytest.mark.parametrize("game", ["freecell", "chameleon"])
def test_the_buttons_have_their_russian_names_at_the_first_size(launch, game):
    player = launch(
        game, 1, size=(1280, 700), language=Language.RUSSIAN, show_score=game != "freecell"
    )
    header = player.window.header
    assert header.has_names
    buttons = [each for each in header.findChildren(QToolButton) if each.isVisible()]
    assert len(buttons) == 8
    assert all(each.height() >= each.sizeHint().height() for each in buttons)
    assert header.counters.width() >= header.counters.sizeHint().width()


def test_a_small_window_keeps_the_whole_name_and_the_clock(launch):
    header = launch("freecell", 1, size=(800, 600), language=Language.RUSSIAN).window.header
    assert header.title.width() >= header.title.sizeHint().width()
    assert header.counters.isVisible()
    assert header.counters.width() > 100


def test_the_buttons_stay_put_when_a_counter_grows(launch):
    player = launch("freecell", 1, size=(1280, 700))
    header = player.window.header
    while header.has_names:
        header.resize(header.width() - 4, header.height())
    header.setFixedWidth(header.width() + 4)
    player.session.round.seconds = 36_000
    player.type("1a")
    assert header.has_names


def test_a_long_message_is_shown_whole(launch):
    messages = launch("freecell", 1, size=(500, 600)).window.messages
    messages.say("Q♥ onto K♣, and more. " * 12, {"Go Back": lambda: None})
    words = messages.words
    wait_until(lambda: words.height() >= words.heightForWidth(words.width()) > 60, seconds=3)
