import json
import os
import subprocess
import sys

import pytest

from solitaire_qt.cli import main
from solitaire_qt.coach.deals import finding
from solitaire_qt.coach.deals.finding import daily_deal, find_deal
from solitaire_qt.coach.deals.grades import DealKind, DealWish, Grade
from solitaire_qt.coach.deals.grading import BOUNDS_FILE, grade_deal
from solitaire_qt.engine import deal, rules_for
from solitaire_qt.engine.games import GAMES
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import never

FREECELL = rules_for("freecell")


def test_the_command_ranks_a_notorious_deal_above_a_plain_one(capsys):
    for number in (2, 1941, 11982):
        assert main(["grade", "--deal", str(number), "--json"]) == 0
    plain, notorious, lost = map(json.loads, capsys.readouterr().out.splitlines())
    assert (plain["grade"], notorious["grade"]) == ("easy", "expert")
    assert plain["difficulty"] < notorious["difficulty"]
    assert lost == {"game": "freecell", "deal": 11982, "grade": "unwinnable", "difficulty": None}


@pytest.mark.parametrize("flags", [[], ["--deal", "1", "--deals", "1-2"]])
def test_the_command_wants_one_thing_to_grade(capsys, flags):
    assert main(["grade", *flags]) == 2
    assert "--deal N or --deals A-B" in capsys.readouterr().err


def test_a_search_that_gives_up_grades_nothing():
    assert grade_deal(FREECELL, 1941, lambda: True)[:2] == (Grade.UNKNOWN, None)


def test_every_game_has_bounds_of_its_own():
    rows = BOUNDS_FILE.read_text().splitlines()
    assert {row.partition(",,")[0] for row in rows} >= set(GAMES)


def test_deals_of_another_grade_are_passed_over(monkeypatch):
    monkeypatch.setattr(finding, "random_deal", iter([11982, 1941]).__next__)
    assert find_deal(DealWish(FREECELL, DealKind.EXPERT), 10**9, never)[:2] == (1941, 2)


def test_daily_deals_can_be_won_where_most_deals_cannot():
    rules = rules_for("freecell", cells=1)
    numbers = {daily_deal(rules, f"2026-01-0{day}", never) for day in (1, 2, 3)}
    assert [solve(deal(rules, number)).verdict for number in numbers] == [Verdict.WINNABLE] * 3


def test_both_builds_give_the_same_daily_deal():
    program = (
        "from solitaire_qt.coach.deals.finding import *; from solitaire_qt.engine import rules_for;"
        "print(daily_deal(rules_for('freecell', cells=2), '2026-01-01', lambda: False))"
    )
    interpreted = os.environ | {"SOLITAIRE_QT_INTERPRETED": "1"}
    output = subprocess.check_output([sys.executable, "-c", program], env=interpreted)
    assert int(output) == daily_deal(rules_for("freecell", cells=2), "2026-01-01", never)
