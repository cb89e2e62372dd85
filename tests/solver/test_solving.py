"""The solver's public face."""

import itertools
import math
from dataclasses import replace

import pytest

from solitaire_qt.engine import deal, read_game, rules_for, write_board
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.rules import Build
from solitaire_qt.solver import Solution, Verdict, solve
from solitaire_qt.solver.solving import Solver
from support.endgames import ONE_DECK_GAMES
from support.files import PUBLIC, needs_public_files
from support.games import after, random_game, some_rule_sets, table

FREECELL = rules_for("freecell")
LOST_DEAL = deal(FREECELL, 11982)
HARD_DEAL = deal(FREECELL, 1941)


def wins(position, nodes=20_000):
    solution = solve(position, seconds=None, nodes=nodes)
    return solution.verdict is Verdict.WINNABLE and play_all(position, solution.moves).is_won


@pytest.mark.parametrize(
    ("game", "number"),
    [
        ("freecell", 1941),
        ("bakers", 1),
        ("chameleon", 1),
        ("kansas", 17),
        ("canfield", 10),
        ("storehouse", 2),
        ("duchess", 1),
        ("klondike", 3),
    ],
)
def test_wins_a_deal_of_each_game(game, number):
    assert wins(deal(rules_for(game), number))


def test_wins_a_game_that_is_only_data():
    rules = replace(rules_for("canfield"), game="ninth", build=Build.ANY, draw=1, redeals=1)
    assert wins(deal(rules, 7))


def test_chooses_the_base_rank():
    assert wins(after(deal(rules_for("chameleon", base="chosen"), 1), "s s"))


@pytest.mark.parametrize("game", GAMES)
def test_takes_any_options_in_mid_game(game):
    for number, rules in enumerate(
        some_rule_sets(game, 35 if "runs" in GAMES[game].options else 10), 1
    ):
        position = random_game(rules, number, number % 40).position
        solution = solve(position, seconds=None, nodes=30)
        assert solution.nodes <= 30
        assert play_all(position, solution.moves).is_won == (solution.verdict is Verdict.WINNABLE)


def test_proves_the_famous_lost_deal():
    assert solve(LOST_DEAL, seconds=None) == Solution(Verdict.UNWINNABLE, (), 61_643)


def test_a_won_position_needs_no_moves_and_no_budget():
    for game in ONE_DECK_GAMES:
        won = table(game, "", up="KC KD KH KS")
        assert solve(won, nodes=0) == Solution(Verdict.WINNABLE, (), 0)


def test_safe_moves_at_the_start_are_written_out():
    position = table("freecell", "KS QS | KH", up="KC KD QH JS")
    assert len(solve(position).moves) == 3


@pytest.mark.parametrize("budget", [{"nodes": 0}, {"nodes": 5}, {"seconds": 0}])
def test_out_of_budget_is_unknown(budget):
    assert solve(HARD_DEAL, **budget) == Solution(Verdict.UNKNOWN, (), budget.get("nodes", 0))


def test_cancelling_once_is_enough():
    polls = itertools.count()
    solution = solve(LOST_DEAL, seconds=None, cancel=lambda: next(polls) == 3)
    assert solution.verdict is Verdict.UNKNOWN
    assert 0 < solution.nodes < 1000


def test_the_same_budget_gives_the_same_answer():
    position = deal(rules_for("duchess"), 2)
    first = solve(position, seconds=None, nodes=5000)
    assert solve(position, seconds=None, nodes=first.nodes) == first


def test_a_search_short_of_memory_ends_and_proves_nothing():
    assert solve(LOST_DEAL, seconds=None, memory_mb=1).verdict is Verdict.UNKNOWN


def test_a_search_short_of_memory_can_still_win():
    assert solve(HARD_DEAL, seconds=None, memory_mb=1).verdict is Verdict.WINNABLE


def test_a_time_that_is_no_number_is_refused():
    with pytest.raises(ValueError, match="seconds"):
        solve(HARD_DEAL, seconds=math.nan)


def test_a_board_typed_with_no_face_down_marks_is_solved():
    text = write_board(deal(rules_for("klondike"), 31)).replace("<", "").replace(">", "")
    assert solve(read_game(text).position, seconds=None, nodes=20_000).verdict != Verdict.UNKNOWN


def test_a_solver_goes_on_where_it_stopped():
    position = deal(rules_for("freecell", cells=1), 1)
    whole, solver = solve(position, seconds=None), Solver(position)
    first = solver.solve(position, nodes=whole.nodes // 2)
    second = solver.solve(position, nodes=None)
    assert (first.verdict, second.verdict) == (Verdict.UNKNOWN, Verdict.UNWINNABLE)
    assert first.nodes + second.nodes == whole.nodes


@pytest.mark.parametrize("game", ["chameleon", "canfield", "klondike", "kansas", "duchess"])
def test_what_a_solver_has_proved_saves_work_and_changes_no_verdict(game):
    shared = alone = 0
    for number in range(1, 7):
        record = random_game(rules_for(game), number, 250, automatic=True)
        solver = Solver(record.start)
        for step in range(record.cursor, -1, -5):
            fresh = solve(record.position_at(step), seconds=None, nodes=500)
            if fresh.verdict is Verdict.UNKNOWN:
                break
            known = solver.solve(record.position_at(step), nodes=50_000)
            assert known.verdict is fresh.verdict
            if known.verdict is Verdict.WINNABLE:
                break
            shared, alone = shared + known.nodes, alone + fresh.nodes
    assert shared < alone


@needs_public_files
@pytest.mark.parametrize("name", ["1024.fc", "24-mid", "624", "24-mod-to-test-fc-to-empty-s"])
def test_wins_published_boards(name):
    assert wins(read_game((PUBLIC / "boards" / f"{name}.board").read_bytes()).position)
