"""Files that a release has written. Every later one must open them whole: never edit a sample."""

import shutil
from pathlib import Path

import pytest

from solitaire_qt.coach.deals.grades import DealKind
from solitaire_qt.engine import rules_for
from solitaire_qt.stats.results import Outcome
from solitaire_qt.storage.preferences import Felt, Language, PreferenceStore
from solitaire_qt.storage.results import ResultStore
from solitaire_qt.storage.save_format import decode
from solitaire_qt.storage.saves import SaveStore
from support.games import shown
from support.results import result


@pytest.fixture(autouse=True)
def _version_1(profile, troubles):
    for folder in (profile.config, profile.data):
        shutil.copytree(Path(__file__).with_name("samples") / "1", folder)
    yield
    assert troubles == []


def test_settings(profile):
    store = PreferenceStore(profile)
    values = store.values
    assert (values.automatic_moves, values.felt) == (False, Felt.WINE)
    assert (values.language, values.last_game) == (Language.RUSSIAN, "chameleon")
    assert store.rules("chameleon") == rules_for("chameleon", redeals=1, runs="whole")
    assert store.deal_kind("chameleon") is DealKind.WINNABLE


def test_statistics(profile):
    options = "redeals=unlimited draw=3 runs=whole-or-top spaces=waste reserve=13 base=dealt"
    assert ResultStore(profile).all() == [
        result(1, Outcome.WON),
        result(2, Outcome.LOST),
        result(3, Outcome.UNWINNABLE),
        result(4, Outcome.SHOWN),
        result(6, game="canfield", options=options, deal=8_589_934_591, had_help=True),
    ]


def test_a_save_of_a_deal(profile):
    round_ = SaveStore(profile).load("chameleon").current
    game = round_.game
    assert (round_.id, round_.seconds, round_.had_help) == ("0123456789abcdef", 83.5, True)
    assert (game.rules, game.deal) == (rules_for("chameleon", redeals=1), 7)
    assert (game.cursor, len(game.actions), round_.shown_steps) == (10, 12, [1, 2])


def test_a_save_of_a_board_with_the_game_that_it_replaced(profile):
    current, previous, _ = SaveStore(profile).load("freecell")
    assert (current.was_opened, current.game.deal) == (True, None)
    assert shown(current.game.position, "1").startswith("4C 2C 9C")
    assert (previous.game.deal, previous.game.move_count, previous.has_moved) == (617, 3, True)


def test_a_save_of_version_2_with_a_side_line_and_a_helped_deal():
    data = (Path(__file__).with_name("samples") / "2" / "saves" / "storehouse.json").read_bytes()
    reading = decode(data)
    save, is_whole = reading.contents, reading.is_whole
    game = save.current.game
    assert (is_whole, save.helped_deals, game.deal, game.cursor) == (True, (5,), 19, 2)
    known = [(action.number, len(action.seen_before)) for action in game.history]
    assert known == [(1, 9), (2, 10), (3, 11), (2, 12), (3, 12)]


def test_statistics_of_version_2(profile):
    shutil.rmtree(profile.data)
    shutil.copytree(Path(__file__).with_name("samples") / "2", profile.data)
    vegas = {"game": "klondike", "options": "redeals=0 draw=1 scoring=vegas"}
    assert ResultStore(profile).all() == [
        result(1, undos=0, restarts=0, no_undo=True, day="2026-03-01"),
        result(2, Outcome.LOST, **vegas, score=-2, undos=4, restarts=1),
    ]
