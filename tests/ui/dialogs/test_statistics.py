import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from solitaire_qt.engine import rules_for
from solitaire_qt.stats.results import Outcome, Result
from support.player import press_button, wait_until
from support.results import result

STANDARD = "redeals=3 draw=1 runs=whole-or-top spaces=any reserve=12 base=dealt"
STRICT = STANDARD.replace("redeals=3", "redeals=1")
GAMES = [
    (STANDARD, 30, Outcome.LOST, 100, 20, False),
    (STANDARD, 30, Outcome.WON, 300, 52, False),
    (STANDARD, 4, Outcome.WON, 500, 52, True),
    (STRICT, 200, Outcome.LOST, 60, 11, False),
]


@pytest.fixture
def player(launch):
    player = launch("chameleon", 1)
    for index, (options, deal, outcome, seconds, up, had_help) in enumerate(GAMES):
        ended = 1_700_000_000_000 + index * 10**8
        game = Result(
            f"{index:x}" * 16,
            ended,
            "chameleon",
            options,
            deal,
            outcome,
            seconds,
            90 + index,
            up,
            had_help,
        )
        player.program.stores.results.record(game)
    player.choose("statistics")
    return player


def cells(view, column):
    return [view.model().index(row, column).data() for row in range(view.model().rowCount())]


def test_the_overview_has_a_row_for_each_rule_set(player):
    overview = player.dialog.overview
    player.dialog.tabs.setCurrentWidget(overview)
    assert dict(zip(cells(overview, 1), cells(overview, 3), strict=True)) == {
        "Standard": "67 %",
        "Strict": "0 %",
    }


def test_one_game_shows_one_set_of_rules_at_a_time(player):
    page = player.dialog.one_game
    names = ("played", "won_without_help", "average_seconds", "average_cards_up_when_lost")
    assert [page.figures[name].text() for name in names] == ["3", "1", "6:40", "20.0"]
    assert page.chart.values == pytest.approx([0, 1 / 2, 2 / 3])
    assert page.recent.outcomes == [game[2] for game in GAMES[:3]]
    player.dialog.choice.rule_set.setCurrentText("Strict")
    assert [page.figures[name].text() for name in names] == ["1", "0", "—", "11.0"]


def test_the_history_sorts_by_value_and_marks_help(player):
    player.dialog.tabs.setCurrentWidget(player.dialog.history)
    table = player.dialog.history.table
    assert cells(table, 3) == ["lost", "won with help", "won", "lost"]
    table.sortByColumn(2, Qt.SortOrder.AscendingOrder)
    assert cells(table, 2) == ["4", "30", "30", "200"]


def test_scores_undos_restarts_and_the_time_played_are_shown(launch):
    player = launch("chameleon", 1, automatic_moves=False)
    player.program.stores.results.record(
        result(2, game="chameleon", options=STANDARD, seconds=3600)
    )
    player.type("s s s")
    player.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+R", "Ctrl+N")
    player.choose("statistics")
    figures = player.dialog.one_game.figures
    assert (figures["best_score"].text(), figures["total_seconds"].text()[:4]) == ("−47", "1:00")
    player.dialog.tabs.setCurrentWidget(player.dialog.history)
    table = player.dialog.history.table
    assert [cells(table, column) for column in (6, 7, 8)] == [["−47", "—"], ["2", "—"], ["1", "—"]]
    table.sortByColumn(6, Qt.SortOrder.AscendingOrder)
    assert cells(table, 6) == ["—", "−47"]


def test_a_deal_not_yet_won_is_played_again_under_its_own_rules(player):
    history = player.dialog.history
    player.dialog.tabs.setCurrentWidget(history)
    history.unwon_only.click()
    assert cells(history.table, 2) == ["200"]
    history.table.selectRow(0)
    player.close_dialog("Play This Deal Again")
    assert (player.game.deal, player.game.rules) == (200, rules_for("chameleon", redeals=1))


def test_the_export_reads_as_a_spreadsheet_would_read_it(player, tmp_path):
    player.dialog.export_to(tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["deal"], row["result"], row["rules"]) for row in rows][-1] == (
        "200",
        "lost",
        STRICT,
    )


def test_reset_asks_first_and_keeps_a_backup(player, tmp_path):
    statistics = player.dialog
    press_button(statistics, "Reset…")
    press_button(player.dialog, "Cancel")
    assert len(player.results) == 4
    press_button(statistics, "Reset…")
    press_button(player.dialog, "Reset")
    statistics.tabs.setCurrentWidget(statistics.overview)
    assert (player.results, cells(statistics.overview, 0)) == ([], [])
    assert len(list(tmp_path.rglob("statistics.backup-*/?.ini"))) == 4


def test_the_history_shows_every_column_whole_in_a_small_window(player):
    player.dialog.reject()
    player.program.stores.results.record(result(game="chameleon", options=STANDARD, score=208))
    player.choose("statistics")
    player.dialog.resize(792, 560)
    player.dialog.tabs.setCurrentWidget(player.dialog.history)
    table = player.dialog.history.table
    wait_until(lambda: 0 <= table.viewport().width() - table.horizontalHeader().length() < 8, 3)
    for column in set(range(10)) - {1}:  # the game gives way, and has a tooltip
        assert table.columnWidth(column) >= table.sizeHintForColumn(column)


def test_the_header_forgets_the_streak_when_the_statistics_are_reset(launch):
    player = launch("freecell", 1)
    player.program.stores.results.record(result(5))
    player.choose("new")
    wait_until(lambda: "Streak: 1" in player.window.counters.text(), 5)
    player.choose("statistics")
    press_button(player.dialog, "Reset…")
    press_button(player.dialog, "Reset")
    player.close_dialog("Close")
    assert "Streak: 0" in player.window.counters.text()


def test_the_rating_is_read_again_on_coming_back_to_the_dialog(player, monkeypatch):
    dialog, shown = player.dialog, []
    dialog.tabs.setCurrentWidget(dialog.progress)
    other = QDialog(dialog)
    other.open()
    other.activateWindow()
    wait_until(other.isActiveWindow)
    monkeypatch.setattr(dialog.progress.rating, "show_answers", shown.append)
    other.reject()
    dialog.activateWindow()
    wait_until(dialog.isActiveWindow)
    assert shown


def test_the_history_has_no_column_of_scores_while_no_game_has_one(launch):
    player = launch("freecell", 1)
    player.program.stores.results.record(result(7, day="2026-03-01"))
    player.choose("past")
    table = player.dialog.history.table
    assert (cells(table, 2), table.isColumnHidden(6)) == (["7, daily"], True)
