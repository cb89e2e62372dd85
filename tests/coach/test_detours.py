"""A won game is told where it wasted moves."""

import pytest

from solitaire_qt.coach.review.detours import find_detours
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.engine import deal, rules_for
from solitaire_qt.engine.cards import card_text
from solitaire_qt.engine.playing import play_all
from support.games import words
from support.reviews import played


def look_of(position):
    """Equal for tables that differ only in the order of their cells or columns."""
    return sorted((pile.kind, position.cards(pile)) for pile in position.rules.piles)


def test_a_card_that_stops_in_cells_on_its_way_makes_a_detour():
    game = played("87 4a ab b2")
    (detour,) = find_detours(game)
    assert (detour.start, detour.end, detour.saving) == (1, 4, 2)
    assert words(game.position_at(1), detour.way) == "42"
    assert card_text(detour.restless_card(game)) == card_text(game.actions[1].first_step.card)
    shorter = detour.shortened(game)
    assert (shorter.cursor, shorter.position_at(2)) == (1, game.position)


def test_the_programs_own_moves_and_direct_ones_are_no_detour():
    assert find_detours(played("87 4a ab b2"), {3}) == ()
    assert find_detours(played("87 42")) == ()


@pytest.mark.parametrize("game", ["freecell", "bakers", "seahaven", "simple-simon"])
def test_each_shorter_way_leads_to_the_same_table_and_none_overlap(game):
    for number in range(1, 5):
        line = weak_game(deal(rules_for(game), number), number, longest=80)
        end = 0
        for detour in find_detours(line):
            reached = play_all(line.position_at(detour.start), detour.way)
            assert look_of(reached) == look_of(line.position_at(detour.end))
            taken = line.moves_at(detour.end) - line.moves_at(detour.start)
            assert taken - len(detour.way) == detour.saving >= 2
            assert detour.start >= end
            end = detour.end
