"""The header, the notices, the statistics and the command line give one account of results."""

import json
import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from solitaire_qt.cli import main
from solitaire_qt.engine import rules_for
from solitaire_qt.play.session import Change
from solitaire_qt.solver import solve
from solitaire_qt.stats.results import Outcome, options_text
from support.boards import ALMOST_WON, winnable
from support.player import wait_until
from support.results import history, result


def record(player, results):
    for each in results:
        player.program.stores.results.record(each)
    player.program.standing.recount()


def counters(player):
    return player.window.counters.text()


def win(player):
    player.session.play(winnable("freecell")[1])
    return player.program.notices.banner.text.text()


@pytest.mark.parametrize("cells", [2, pytest.param(4, marks=pytest.mark.slow)])
def test_an_unwinnable_deal_is_never_said_to_end_a_streak(launch, capsys, cells):
    player = launch("freecell", 11982, rules={"cells": cells})
    player.program.preferences.set_rules(player.game.rules)
    record(player, [each._replace(options=f"cells={cells}") for each in history("WWWWWW")])
    player.type("1a 2b")
    player.keys("Ctrl+N")
    main(["stats", "--json"])
    printed = json.loads(capsys.readouterr().out)
    assert (printed["played"], printed["current_streak"]) == (7, 6)

    def is_judged():
        player.program.standing.recount()
        assert "streak" not in player.message
        assert re.match(r"Streak( \(.*\))?: 6,", counters(player))
        return player.results[-1].outcome is Outcome.UNWINNABLE

    wait_until(is_judged, 120)
    QTest.qWait(20)
    assert is_judged()


def test_a_loss_of_a_winnable_deal_says_that_it_ended_the_streak_and_undo_restores_it(launch):
    player = launch("freecell", 617)
    record(player, history("WW"))
    player.type("83")
    player.keys("Ctrl+N")
    wait_until(lambda: "ended your streak of 2 wins. Undo" in player.message)
    assert "Streak: 0" in counters(player)
    player.keys("Ctrl+Z")
    assert player.game.deal == 617
    wait_until(lambda: "Streak: 2" in counters(player))


def test_a_dead_end_claims_no_more_of_the_streak_than_is_known(launch):
    player = launch("freecell", 170)
    record(player, history("WW"))
    player.type("1a 1b 1c 1d")
    assert player.notice
    text = player.program.notices.banner.text.text()
    assert text.endswith("If this deal can be won at all, your streak of 2 wins is at stake.")


def test_one_deal_won_three_times_is_a_streak_of_one_with_no_record(launch):
    number = winnable("freecell")[0]
    player = launch("freecell", number, automatic_moves=False)
    for seconds in (300, 200, 100):
        player.program.dealer.start_number(number)
        player.session.round.seconds = seconds
        text = win(player)
    assert text.endswith("so it adds to no streak and breaks no record.")
    assert "Streak: 1" in counters(player)
    totals = player.program.account.totals(rules_for("freecell"))
    assert (totals.won, totals.best_streak, totals.best_seconds) == (3, 1, 300)


def test_games_that_do_not_count_count_nowhere(launch):
    player = launch(board=ALMOST_WON, automatic_moves=False)
    record(player, history("WWL"))
    player.type("1a")
    player.program.dealer.start_guided(rules_for("freecell"), winnable("freecell")[0])
    assert "does not count" in win(player)
    player.choose("statistics")
    dialog = player.dialog
    assert [dialog.one_game.figures[name].text() for name in ("played", "won")] == ["3", "2"]
    dialog.tabs.setCurrentWidget(dialog.progress)
    assert dialog.progress.won.text().startswith("Won: 2 of 3,")
    dialog.tabs.setCurrentWidget(dialog.history)
    rows = dialog.history.table.model()
    outcomes = [rows.index(row, 3).data() for row in range(rows.rowCount())]
    assert outcomes == ["not counted", "not counted", "lost", "won", "won"]


def test_the_header_and_the_statistics_name_their_rules_and_open_on_the_same(launch):
    player = launch("chameleon", 1, rules={"redeals": 1}, size=(1400, 700))
    strict = {"game": "chameleon", "options": options_text(player.game.rules)}
    standard = strict | {"options": options_text(rules_for("chameleon"))}
    games = [result(1, **strict), result(2, Outcome.LOST, **standard)]
    record(player, [*games, result(3, **strict), result(4, Outcome.LOST, **standard)])
    assert "Streak (Strict): 2" in counters(player)
    wait_until(lambda: player.window.counters.x() + player.window.counters.width() <= 1400)
    QTest.mouseMove(player.window.counters, QPoint(20, 10))
    assert player.window.counters.toolTip().startswith("Chameleon (Strict). Wins in a row: 2")
    player.choose("statistics")
    dialog = player.dialog
    assert dialog.choice.rule_set.currentText() == "Strict"
    assert dialog.one_game.figures["best_streak"].text() == "2"
    dialog.tabs.setCurrentWidget(dialog.progress)
    wait_until(dialog.choice.isVisible)
    assert dialog.progress.won.text().startswith("Won: 2 of 2,")


def test_a_game_that_show_me_finished_is_not_said_to_count_as_a_loss(launch):
    player = launch("freecell", 1)
    player.type("1a")
    player.session.play(solve(player.position).moves, Change.SHOWN)
    player.paste("617")
    assert "loss" not in player.dialog.text()


def test_help_shows_in_the_header_at_once(launch):
    player = launch("freecell", 11982, rules={"cells": 1}, verdict_in_open_games=True)
    player.make("1a")
    wait_until(lambda: player.session.round.was_told_lost)
    assert "With help" not in player.window.header.title.text()
    player.keys("Ctrl+Z")
    assert "With help" in player.window.header.title.text()


def test_the_streak_without_help_is_named_when_it_differs(launch):
    player = launch("freecell", 1)
    record(player, history("HWW"))
    assert "Streak (2 unaided): 3" in counters(player)
