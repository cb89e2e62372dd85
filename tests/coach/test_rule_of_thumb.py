import random

import pytest

from solitaire_qt.coach.hints.rule_of_thumb import rule_of_thumb
from solitaire_qt.engine import Game, deal
from solitaire_qt.engine.games import GAMES
from support.coach import play_out
from support.games import rule_sets, table, words


def guess(position):
    hint = rule_of_thumb(Game(position), automatic=True)
    return hint and words(position, hint.moves)


@pytest.mark.parametrize("automatic", [True, False])
@pytest.mark.parametrize("name", [name for name, rules in GAMES.items() if rules.is_open])
@pytest.mark.slow
def test_following_guesses_comes_to_an_end(name, automatic):
    game = Game(deal(random.Random(automatic).choice(rule_sets(name)), 1))
    play_out(game, rule_of_thumb, automatic=automatic)
    assert game.position.is_won or rule_of_thumb(game, automatic=automatic) is None


def test_a_guess_digs_for_an_ace():
    assert guess(table("freecell", "AS 9H|KD|KH|KS|KC|5C|5S|5D")) == "1a"


def test_a_card_is_not_passed_between_two_columns():
    assert guess(table("freecell", "TS 9H|TC|KH|KS|KC|5C|5S|KD", cells=0)) is None
