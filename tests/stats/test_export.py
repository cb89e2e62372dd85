import csv
from datetime import datetime

import pytest

from solitaire_qt.stats.export import history_csv, summary_csv, summary_rows
from solitaire_qt.stats.results import Outcome
from support.results import result

CANFIELD = {"game": "canfield", "options": "redeals=unlimited draw=3"}
RESULTS = [result(1), result(2, Outcome.LOST), result(3), result(4, Outcome.LOST, **CANFIELD)]


def test_a_summary_row_has_its_rules_as_an_object():
    rows = [(row["rules"], row["played"], row["win_rate"]) for row in summary_rows(RESULTS)]
    assert rows == [({"cells": 4}, 3, 0.667), ({"redeals": "unlimited", "draw": 3}, 1, 0)]


def test_a_figure_that_does_not_exist_is_an_empty_cell():
    rows = list(csv.DictReader(summary_csv(RESULTS).splitlines()))
    assert [(row["game"], row["won"], row["best_seconds"]) for row in rows] == [
        ("freecell", "2", "100"),
        ("canfield", "0", ""),
    ]


@pytest.mark.parametrize("delimiter", ",;")
def test_the_history_has_a_row_for_each_game_in_local_time(delimiter):
    noon = int(datetime(2026, 3, 1, 12).timestamp()) * 1000
    text = history_csv(
        [result(617, ended_ms=noon + 999, had_help=True, score=-7, undos=3)], delimiter
    )
    assert text.replace(delimiter, "|").splitlines() == [
        "date|game|rules|deal|result|moves|seconds|cards_up|help|score|undos|restarts|no_undo",
        "2026-03-01 12:00:00|freecell|cells=4|617|won|90|100|52|1|-7|3||0",
    ]
