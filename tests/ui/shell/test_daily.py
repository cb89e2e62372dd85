"""The page of daily deals."""

import time
from datetime import UTC, date, datetime, timedelta

import pytest
from PySide6.QtCore import QDate
from PySide6.QtGui import QGuiApplication

from solitaire_qt.engine import rules_for
from solitaire_qt.engine.games import VEGAS
from solitaire_qt.play.session import Change
from solitaire_qt.solver import solve
from support.player import press_button, wait_until
from support.results import result


def rows(dialog):
    model = dialog.deals.model()
    return [
        (model.index(row, 0).data(), model.index(row, 1).data()) for row in range(model.rowCount())
    ]


def test_a_past_day_is_played_under_the_players_strictness_and_stays_won(launch):
    player = launch("chameleon", 1)
    player.program.preferences.set_rules(rules_for("chameleon", redeals=1, columns=5))
    yesterday = date.today() - timedelta(1)
    player.choose("daily")
    player.dialog.month.setSelectedDate(QDate(yesterday))
    player.close_dialog("Play")
    wait_until(lambda: "Deal of the day" in player.window.header.title.text())
    assert player.game.rules == rules_for("chameleon", redeals=1)
    player.session.play(solve(player.position, seconds=None).moves)
    press_button(player.program.notices.banner, "Copy Result")
    line = QGuiApplication.clipboard().text()
    assert line.startswith(f"Solitaire Qt, Chameleon (Strict), deal of the day {yesterday}: ")

    player.program.preferences.set_rules(rules_for("chameleon"))
    player.choose("daily")
    assert player.dialog.summary.text() == "Days won: 1. In a row: 1."
    assert rows(player.dialog)[0] == ("Chameleon (Standard)", "not won yet")
    player.dialog.month.setSelectedDate(QDate(yesterday))
    assert rows(player.dialog)[0] == ("Chameleon (Strict)", "✓ won in 0:00")
    QGuiApplication.clipboard().clear()
    press_button(player.dialog, "Copy Result")
    assert QGuiApplication.clipboard().text() == line
    press_button(player.dialog, "Copied")


def test_a_deal_that_show_me_has_finished_is_not_in_progress_and_can_be_played_again(launch):
    player = launch("freecell", 1)
    player.choose("daily")
    player.close_dialog("Play")
    wait_until(lambda: player.session.round.day)
    player.type("1a")
    player.keys("Ctrl+Z")
    player.session.play(solve(player.position, seconds=None).moves, Change.SHOWN)
    player.choose("daily")
    assert rows(player.dialog)[0] == ("FreeCell", "not won yet")
    player.close_dialog("Play")
    wait_until(lambda: not player.game.actions)
    assert player.session.round.day == date.today().isoformat()


def test_the_page_lists_the_players_games_and_warns_before_it_replaces_one(launch):
    player = launch("klondike", 1)
    player.program.stores.results.record(result(game="spider", options="suits=1"))
    player.type("s")
    player.choose("daily")
    names = [name for name, _ in rows(player.dialog)]
    assert names == ["Klondike", "Spider (1 suit)", "FreeCell", "Chameleon (Standard)"]
    assert player.dialog.warning.text().endswith("Klondike, deal 1. It will count as a loss.")
    player.dialog.deals.selectRow(2)
    assert player.dialog.warning.text() == ""
    player.close_dialog("Play")
    wait_until(lambda: player.session.round.day == date.today().isoformat())
    player.type("1a")
    player.choose("daily")
    assert (rows(player.dialog)[0], player.dialog.warning.text()) == (
        ("FreeCell", "in progress"),
        "",
    )


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change the zone")
@pytest.mark.parametrize("hours", [-12, 14])
def test_the_day_turns_at_local_midnight(launch, monkeypatch, hours):
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", f"ZONE{-hours:+}")
            time.tzset()
            player = launch("freecell", 1)
            player.choose("daily")
            local = datetime.now(UTC) + timedelta(hours=hours)
            assert player.dialog.month.selectedDate().toPython() == local.date()
    finally:
        time.tzset()


def test_a_new_player_has_the_main_games_and_is_told_that_vegas_is_not_kept(launch):
    player = launch("klondike", 1)
    player.program.preferences.set_rules(VEGAS[0])
    player.choose("daily")
    names = [name.split()[0] for name, _ in rows(player.dialog)]
    assert names == ["Klondike", "FreeCell", "Chameleon", "Spider"]
    assert player.dialog.other_rules.text() == (
        "You play Klondike (Vegas, draw 1), but the deal of the day is Klondike, with its usual "
        "rules."
    )
    player.dialog.deals.selectRow(1)
    assert player.dialog.other_rules.text() == ""
