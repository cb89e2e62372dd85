import pytest

from solitaire_qt.engine import InputError, deal, legal_moves, play, rules_for
from solitaire_qt.engine.games import GAMES, changed_options, options_of
from solitaire_qt.engine.notation.writing import write_options

DEFAULTS = {
    "freecell": "cells=4",
    "bakers": "cells=4",
    "chameleon": "redeals=3 draw=1 runs=whole-or-top spaces=any reserve=12 base=dealt",
    "kansas": "redeals=0 draw=1 runs=any spaces=waste reserve=12 base=dealt",
    "canfield": "redeals=unlimited draw=3 runs=whole-or-top spaces=waste reserve=13 base=dealt",
    "storehouse": "redeals=2 draw=1 runs=whole-or-top spaces=waste",
    "duchess": "redeals=1 draw=1 runs=whole-or-top spaces=waste",
    "klondike": "redeals=unlimited draw=1",
    "forty-thieves": "redeals=0",
    "spider": "suits=1",
    **dict.fromkeys(("eight-off", "seahaven", "yukon", "scorpion", "simple-simon"), ""),
}


def test_each_game_has_its_options_and_defaults():
    assert {game: write_options(options_of(rules_for(game))) for game in GAMES} == DEFAULTS


def test_an_option_is_a_value_or_its_text():
    rules = rules_for("chameleon", redeals=None, draw=3, reserve=12)
    assert rules == rules_for("chameleon", redeals="unlimited", draw="3")
    assert changed_options(rules) == {"redeals": "unlimited", "draw": "3"}


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("poker", {}, "'poker' is not a game; .* scorpion$"),
        ("scorpion", {"draw": 1}, "'draw' is not a rule of scorpion, which has none"),
        ("freecell", {"draw": 1}, "'draw' is not a rule of freecell"),
        ("duchess", {"base": "dealt"}, "'base' is not a rule of duchess"),
        ("freecell", {"cells": 9}, "cells cannot be '9'; it can be 0, 1, 2, 3, 4, 5, 6, 7, 8"),
        ("freecell", {"columns": 5}, "columns cannot be '5'; it can be 6, 7, 8, 9, 10"),
        ("chameleon", {"columns": 6}, "columns cannot be '6'; it can be 3, 4, 5"),
        ("klondike", {"spaces": "waste"}, "spaces cannot be 'waste'; it can be any, kings"),
        ("duchess", {"build": "any"}, "'build' is not a rule of duchess"),
        ("kansas", {"spaces": "kings"}, "spaces cannot be 'kings'"),
    ],
)
def test_unknown_games_rules_and_values_are_refused(game, options, cause):
    with pytest.raises(InputError, match=cause):
        rules_for(game, **options)


def count_lines(position, depth):
    moves = legal_moves(position)
    return (
        len(moves) if depth == 1 else sum(count_lines(play(position, m), depth - 1) for m in moves)
    )


@pytest.mark.parametrize(
    ("game", "depth", "lines"),
    [
        ("freecell", 3, 26456),
        ("bakers", 3, 20580),
        ("chameleon", 7, 191),
        ("kansas", 7, 908),
        ("canfield", 7, 115),
        ("storehouse", 9, 4),
        ("duchess", 5, 1510),
        ("klondike", 6, 23),
    ],
)
def test_the_number_of_lines_of_play_from_deal_617(game, depth, lines):
    assert count_lines(deal(rules_for(game), 617), depth) == lines
