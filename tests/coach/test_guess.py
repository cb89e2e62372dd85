import random
from itertools import islice

import pytest

from solitaire_qt.coach.fair.guess import rule_of_thumb
from solitaire_qt.coach.hints.hint import Purpose
from solitaire_qt.engine import Game, deal
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.piles import STOCK
from support.coach import advised, play_out, with_unseen_shuffled
from support.endgames import ONE_DECK_GAMES
from support.games import rule_sets, table, words


def guess(position, *, knows_stock=False):
    game = Game(position)
    if knows_stock:
        game.remember(position.cards(STOCK))
    hint = rule_of_thumb(game, automatic=True)
    return hint and words(position, hint.moves)


@pytest.mark.parametrize("automatic", [True, False])
@pytest.mark.parametrize("name", ONE_DECK_GAMES)
def test_following_guesses_comes_to_an_end(name, automatic):
    rules = random.Random(automatic).choice(rule_sets(name))
    play_out(Game(deal(rules, 1)), rule_of_thumb, automatic=automatic)


@pytest.mark.parametrize("name", [name for name in ONE_DECK_GAMES if not GAMES[name].is_open])
def test_a_guess_does_not_peek(name):
    game = Game(deal(GAMES[name], 2))
    for seed, hint in enumerate(islice(advised(game, rule_of_thumb), 20)):
        assert rule_of_thumb(with_unseen_shuffled(game, seed), automatic=True) == hint


def test_a_guess_digs_for_an_ace():
    position = table("freecell", "AS 9H|KD|KH|KS|KC|5C|5S|5D")
    assert guess(position) == "1a"


def test_the_reserve_comes_before_the_waste():
    assert guess(table("chameleon", "TS|2S|2C|5C", fans="4C 9D", waste="9H")) == "r1"


def test_on_a_first_look_through_the_stock_an_idle_card_waits():
    layout = {"columns": "TS|2S|2C|5C", "fans": "4C KC", "waste": "9H", "stock": "7S"}
    assert guess(table("chameleon", **layout)) == "s"
    assert guess(table("chameleon", **layout, redeals=0)) == "w1"
    assert guess(table("storehouse", **layout | {"waste": "9S"}, first="3")) == "w1"


def test_on_a_first_look_a_card_is_played_towards_the_reserves():
    position = table("chameleon", "TS|2S|2C|5C", fans="4C 7D", waste="9H", stock="QS 8C")
    assert guess(position) == "w1"


def test_known_cards_are_turned_in_one_hint_and_unseen_ones_singly():
    position = table("chameleon", "TS|2S|2C|5C", stock="7S 7C 9H")
    assert guess(position, knows_stock=True) == "s s s"
    assert guess(position) == "s"
    assert rule_of_thumb(Game(position), automatic=True).purpose is Purpose.DRAWS_UNSEEN


def test_a_card_that_was_passed_over_is_fetched_round_again():
    position = table("chameleon", "TS|2S|2C|5C", waste="9H 7C", redeals=None)
    assert guess(position) == "s s"


def test_an_endless_stock_with_nothing_in_it_gets_no_hint():
    assert guess(table("chameleon", "TS|2S|2C|5C", waste="7S 7C", redeals=None)) is None


def test_a_card_is_not_passed_between_two_columns():
    assert guess(table("chameleon", "TS 9H|TC|2C|5C")) is None
