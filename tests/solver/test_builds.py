"""The compiled search and the interpreted one are the same program."""

import os
import shutil
import subprocess
import sys

import pytest

from solitaire_qt.solver.build import IS_COMPILED
from support.files import ROOT

pytestmark = pytest.mark.skipif(not IS_COMPILED, reason="there is no compiled build to compare")

WHICH = """
from solitaire_qt.solver.build import IS_COMPILED
from solitaire_qt.solver.search import store
print(IS_COMPILED, store.__file__.endswith(".py"))
"""
ANSWERS = """
import sys
from solitaire_qt.engine import deal, rules_for
from solitaire_qt.engine.games import GAMES
from solitaire_qt.solver import solve

options = [("chameleon", {"redeals": 0}), ("klondike", {"draw": 3}), ("kansas", {"runs": "whole"})]
for game, chosen in [*((game, {}) for game in GAMES), *options]:
    print(solve(deal(rules_for(game, **chosen), 3), seconds=None, nodes=300))
# Long enough for the table to grow, and for the second queues to begin.
print(solve(deal(rules_for("bakers"), 12), seconds=None, nodes=4000))
"""


def output_of(program, folder=ROOT, **variables):
    environment = {**os.environ, "PYTHONPATH": str(folder), **variables}
    command = [sys.executable, "-P", "-c", program]
    return subprocess.run(command, env=environment, capture_output=True, check=True).stdout.decode()


@pytest.mark.slow
def test_one_budget_of_positions_gives_both_builds_the_same_answers():
    compiled = output_of(WHICH + ANSWERS).splitlines()
    interpreted = output_of(WHICH + ANSWERS, SOLITAIRE_QT_INTERPRETED="1").splitlines()
    assert (compiled[0], interpreted[0]) == ("True False", "False True")
    assert compiled[1:] == interpreted[1:]
    assert all(word in "".join(compiled) for word in ("'winnable", "'unwinnable", "'unknown"))


@pytest.mark.parametrize("edited", ["search/store.py", "models/table.pxd"])
def test_a_build_is_not_used_once_its_source_is_edited(tmp_path, edited):
    shutil.copytree(ROOT / "solitaire_qt", tmp_path / "solitaire_qt")
    assert output_of(WHICH, tmp_path).split() == ["True", "False"]
    with (tmp_path / "solitaire_qt" / "solver" / edited).open("a") as source:
        source.write("# edited\n")
    assert output_of(WHICH, tmp_path).split() == ["False", "True"]
