"""Hint pressed again, and Show Me's warning, through the window."""

import pytest
from PySide6.QtTest import QTest

from solitaire_qt.engine import read_game
from solitaire_qt.ui.panels import show_me
from support.files import ROOT
from support.player import wait_until


def hint_text(player):
    player.keys("Ctrl+H")
    wait_until(lambda: player.program.coaching.coach.hint.hints.hint)
    return player.message


def test_hint_again_shows_the_next_best_move_and_enter_plays_that(launch):
    player = launch("yukon", 2)
    assert "next best" not in hint_text(player)
    best = player.view.marks.hint
    assert "next best" in hint_text(player)
    second = player.view.marks.hint
    assert second != best
    player.keys("Return")
    assert player.game.moves[0] == second
    assert "next best" not in hint_text(player)


@pytest.mark.slow
def test_show_me_waits_after_warning_of_a_very_long_win_and_warns_once(launch, monkeypatch):
    monkeypatch.setattr(show_me, "STEP_MS", 1)
    record = read_game((ROOT / "tests/coach/hint_cases/chameleon-strict-loss.txt").read_text())
    player = launch("chameleon", record.deal, rules={"redeals": 1}, automatic_moves=False)
    for move in record.moves[:27]:
        player.make(move)
    player.choose("show")
    wait_until(lambda: "very long" in player.message)
    QTest.qWait(50)
    assert player.game.cursor == 27
    player.keys("Space")
    wait_until(lambda: player.game.cursor > 32)
    assert "very long" not in player.message


def test_only_the_first_hints_name_the_key(launch):
    player = launch("freecell", 1)
    for number in range(4):
        assert hint_text(player).endswith("Enter plays the hint.") == (number < 3)
        player.keys("Return")
