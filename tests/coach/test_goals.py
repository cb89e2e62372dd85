"""Goals: which a line reaches, and the ways to one."""

import pytest

from solitaire_qt.coach.goals import (
    LENGTHS,
    Aim,
    Goal,
    Reached,
    counted_moves,
    first_goal,
    goals_along,
    ways_to,
)
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import deal, rules_for, write_moves
from solitaire_qt.engine.cards import card_text
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.steps import trace

FREECELL_1 = deal(rules_for("freecell"), 1)
CARDS = {card_text(card): card for card in range(52)}


def test_every_aim_has_words_for_being_reached():
    assert [aim.name for aim in Aim] == [each.name for each in Reached]
    goal = Goal(Aim.JOIN, CARDS["5H"], CARDS["6H"])
    assert (goal.text(Voice()), goal.done_text(Voice())) == ("Put 5H on 6H.", "5H is on 6H.")


def test_the_shortest_way_to_a_card_comes_first():
    goal = Goal(Aim.FREE, CARDS["AC"])  # under 2C and 3D
    ways = list(ways_to(FREECELL_1, goal, most_moves=3))
    assert write_moves(FREECELL_1, [step.move for step in ways[0]])[:2] == ["6a", "6b"]
    assert [counted_moves(way) for way in ways] == [2] + [3] * (len(ways) - 1)
    assert all(goal.is_reached(FREECELL_1, way[-1].after) for way in ways)
    assert not list(ways_to(FREECELL_1, goal, most_moves=1))


@pytest.mark.parametrize("game", GAMES)
def test_a_line_reaches_each_of_its_goals_at_the_step_named(game):
    start = deal(GAMES[game], 3)
    steps = tuple(trace(start, weak_game(start, 1, longest=25).moves))
    goals = list(goals_along(steps))
    for count, goal in goals:
        assert goal.is_reached(start, steps[count - 1].after)
        assert not goal.is_reached(start, steps[count - 1].before)
    if found := first_goal(steps):
        assert found in goals
        assert counted_moves(steps[: found[0]]) in LENGTHS
