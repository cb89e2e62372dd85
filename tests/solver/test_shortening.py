"""Detours are taken out of a win."""

import pytest

from solitaire_qt.engine import deal, rules_for
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.steps import trace
from solitaire_qt.solver import solve, solving
from solitaire_qt.solver.lines.plays import make_plays, moves_in, play_of
from solitaire_qt.solver.lines.spelling import shortened
from solitaire_qt.solver.models.choice import model_for
from solitaire_qt.solver.rating.weights import weights_of
from solitaire_qt.solver.search.best_first import Search
from solitaire_qt.solver.solving import fills_last_cell, roomy_win, shortest_win
from support.games import table, words

OPEN = table("freecell", "QS KS | KH QC | KC", up="JC KD QH JS")


def shorter(position, text, is_cancelled=lambda: False):
    steps = list(trace(position, read_moves(position, text.split())))
    assert steps[-1].after.is_won
    line = make_plays(position, [play_of(s.before, s.move) for s in steps if not s.is_turn])
    return words(position, moves_in(shortened(position, line, is_cancelled)))


@pytest.mark.parametrize(
    "detour",
    [
        "1a 1h ah 2b b2 2h 2h 3h",  # there and back
        "1a 1h ah 2b 2h bh 3h",  # parked, when it could go up
        "14 4a 1h ah 2h 2h 3h",  # by way of a space
    ],
)
def test_only_the_card_that_is_in_the_way_is_parked(detour):
    assert shorter(OPEN, detour) == "1a 1h ah 2h 2h 3h"


def test_a_card_waits_rather_than_go_by_way_of_a_cell():
    position = table("freecell", "KS | QS", up="KC KD KH JS")
    assert shorter(position, "1a 2h ah") == "2h 1h"


def test_the_stock_is_not_turned_for_nothing():
    position = table("chameleon", "", stock="QS KS", up="KC KD KH JS")
    assert shorter(position, "s s s s w1 s 1h wh") == "s wh s wh"


def test_a_cancelled_line_is_whole_but_not_shortened():
    detour = "14 4a 1h ah 2h 2h 3h"
    assert shorter(OPEN, detour, lambda: True) == detour


def test_the_search_for_the_shortest_win_ends_when_it_has_it():
    position = table("freecell", "QS KS | KH QC | JS KC", up="JC KD QH TS")
    assert len(shortest_win(position, seconds=60).moves) == 7


def test_more_searching_gives_a_shorter_win():
    position, polls = deal(rules_for("freecell"), 5), iter(range(40))
    shortest = shortest_win(position, seconds=600, cancel=lambda: next(polls, None) is None)
    assert play_all(position, shortest.moves).is_won
    assert len(shortest.moves) < len(solve(position, seconds=None).moves)


def test_a_win_that_fills_the_cells_gives_way_to_one_that_does_not(monkeypatch):
    monkeypatch.setattr(solving, "_ROOMY_POSITIONS", 10_000)  # as when compiled
    position = deal(rules_for("freecell"), 1)
    line = solve(position, seconds=None).moves
    roomy = roomy_win(position, line)
    assert play_all(position, roomy).is_won
    assert [fills_last_cell(position, each) for each in (line, roomy)] == [True, False]


def test_a_line_that_wanders_is_straightened():
    start = deal(rules_for("freecell"), 1)
    model = model_for(start, 0)
    model.breadth = 1
    model.rating.weights = [-200, *weights_of("cells")[1:]]  # it prefers long lines
    opening = model.set_up(start)
    search = Search(model, 100_000)
    search.advance(2000)
    wandering, straight = (search.line_to(search.goals[0], straighten=it) for it in (False, True))
    assert len(straight) < len(wandering)
    assert make_plays(start, opening + straight)[-1].after.is_won
