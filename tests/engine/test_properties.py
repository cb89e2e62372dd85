"""What holds in every game, under every option, after any moves."""

import itertools

import pytest
from hypothesis import given, is_hypothesis_test, settings
from hypothesis import strategies as st

from solitaire_qt.engine import (
    IllegalMoveError,
    Move,
    legal_moves,
    read_game,
    write_board,
    write_record,
)
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.legality import refusal
from solitaire_qt.engine.notation.board import with_twins_in_order
from solitaire_qt.engine.piles import WASTE, cell, column, reserve
from support.games import played_games, random_game, some_rule_sets

pytestmark = pytest.mark.parametrize("name", GAMES)
few = settings(max_examples=10)


def positions(game):
    return [game.position_at(cursor) for cursor in range(game.cursor + 1)]


def every_move(position):
    piles = {*position.rules.piles, WASTE, column(7), cell(0), reserve(3)}
    for source, target in itertools.product(sorted(piles), repeat=2):
        for count in range(len(position.cards(source)) + 2):
            yield Move(source, target, count)


def is_whole_deck(position):
    cards = (card for pile in position.rules.piles for card in position.cards(pile))
    return sorted(cards) == sorted(position.rules.deck)


def test_every_set_of_options_plays_and_is_written_and_read(name):
    for number, rules in enumerate(some_rule_sets(name, 120), start=1):
        position = random_game(rules, number, 4).position
        assert is_whole_deck(position)
        assert read_game(write_board(position)).position == with_twins_in_order(position)


@few
@given(data=st.data())
def test_every_card_is_there_once_after_any_move(name, data):
    assert all(map(is_whole_deck, positions(data.draw(played_games(name)))))


@few
@given(data=st.data())
def test_undo_and_redo_return_the_same_position(name, data):
    game = data.draw(played_games(name))
    before = game.position
    for move in legal_moves(before):
        game.play(move, automatic=True)
        reached = game.position
        game.undo()
        assert game.position == before
        game.redo()
        assert game.position == reached != before
        game.undo()


@few
@given(data=st.data())
def test_boards_and_records_read_back_the_same(name, data):
    game = data.draw(played_games(name))
    again = read_game(write_record(game))
    assert (again.start, again.deal, again.moves) == (game.start, game.deal, game.moves)
    for position in positions(game)[::-10]:
        assert read_game(write_board(position)).position == with_twins_in_order(position)


@few
@given(data=st.data())
def test_legal_moves_are_all_that_are_not_refused(name, data):
    position = data.draw(played_games(name)).position
    allowed = [move for move in every_move(position) if refusal(position, move) is None]
    assert sorted(legal_moves(position), key=allowed.index) == allowed


@few
@given(data=st.data())
def test_an_illegal_move_changes_nothing(name, data):
    game = data.draw(played_games(name))
    game.undo()
    before = game.position, list(game.actions), set(game.seen)
    legal = set(legal_moves(game.position))
    for move in itertools.islice(every_move(game.position), 0, None, 17):
        if move not in legal:
            with pytest.raises(IllegalMoveError, match=r"^[^{]+\.$"):
                game.play(move, automatic=True)
    assert (game.position, game.actions, game.seen) == before


PROPERTIES = [test for test in list(globals().values()) if is_hypothesis_test(test)]


@pytest.mark.slow
@pytest.mark.parametrize("test", PROPERTIES)
@settings(max_examples=40)
@given(data=st.data())
def test_each_property_holds_for_many_more_games(name, test, data):
    test.hypothesis.inner_test(name, data)
