"""No pruning, and no safe move, loses a win. `tests/benchmarks/solver_soundness.py` does more."""

from dataclasses import replace

import pytest

from solitaire_qt.engine import deal, play, rules_for
from solitaire_qt.engine.games import GAMES, YUKON
from solitaire_qt.engine.playing import play_all
from solitaire_qt.solver import Verdict, solve
from support.endgames import audit, invented_rule_sets
from support.games import rule_sets


@pytest.mark.parametrize("game", [*GAMES, "invented"])
def test_agrees_with_an_exhaustive_search(game):
    every = rule_sets(game) if game in GAMES else invented_rule_sets()
    tally = audit(every, 60, seed=1, limit=150)
    assert min(tally["won"], tally["lost"]) >= 4
    assert tally["safe moves"] >= 5 or every[0].whole_suits


def test_any_rules_that_can_be_made_are_dealt_and_searched():
    for number, rules in enumerate(invented_rule_sets(tries=8), start=1):
        start = deal(rules, number)
        solution = solve(start, seconds=None, nodes=40)
        assert play_all(start, solution.moves).is_won == (solution.verdict is Verdict.WINNABLE)


def test_rules_that_no_fast_model_covers_are_still_solved():
    start = deal(replace(YUKON, cells=1), 1)
    assert play_all(start, solve(start, seconds=None, nodes=10_000).moves).is_won


@pytest.mark.parametrize(
    ("rules", "number"),
    [
        (rules_for("kansas"), 17),
        (rules_for("chameleon", redeals=1), 1),
        (rules_for("canfield"), 10),
        (rules_for("klondike", draw=3), 3),
    ],
    ids=lambda value: getattr(value, "game", value),
)
def test_no_position_on_the_way_to_a_win_is_lost(rules, number):
    position = deal(rules, number)
    moves = solve(position, seconds=None, nodes=20_000).moves
    assert moves
    for move in moves[:-30]:
        position = play(position, move)
        assert solve(position, seconds=None, nodes=8).verdict is not Verdict.UNWINNABLE
