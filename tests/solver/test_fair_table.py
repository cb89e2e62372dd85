"""The fair player's table and move list keep to the engine's rules."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire_qt.engine import PileKind, legal_moves, play
from solitaire_qt.engine.assist.automatic import automatic_moves, is_safe
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.piles import STOCK_MOVE, WASTE
from solitaire_qt.solver.fair.coding import TURNS_SHIFT, decoded, encoded
from solitaire_qt.solver.fair.moves import MoveList
from solitaire_qt.solver.fair.table import Table
from support.games import played_games

HIDING = [game for game, rules in GAMES.items() if not rules.is_open]
each_game = pytest.mark.parametrize("name", HIDING)
quickly = settings(max_examples=12, deadline=None, derandomize=True)


def table_of(position, unseen=frozenset()):
    table = Table()
    table.set_up(position, unseen)
    return table


def listed(table, *, wide=True):
    moves = MoveList()
    moves.is_wide = wide
    moves.fill(table)
    return list(moves.moves)[: moves.count]


def is_left_out(position, move):
    """Moves to any empty column but the first, and of a whole column to an empty one."""
    if move.target not in position.empty_columns:
        return False
    is_whole = move.source.kind is PileKind.COLUMN and move.count == len(
        position.cards(move.source)
    )
    return is_whole or move.target != position.empty_columns[0]


@each_game
@quickly
@given(data=st.data())
def test_the_wide_list_has_the_engines_moves_and_no_others(name, data):
    position = data.draw(played_games(name)).position
    codes = listed(table_of(position))
    for code in codes:
        list(decoded(position, [code]))  # raises if it is illegal
    at_once = {next(decoded(position, [code])) for code in codes if not code >> TURNS_SHIFT}
    legal = {move for move in legal_moves(position) if not is_left_out(position, move)}
    if any(move.source == WASTE for move in automatic_moves(position)[:9]):
        # A safe card on the waste is only sent up.
        at_once, legal = ({m for m in moves if m.source != WASTE} for moves in (at_once, legal))
    assert at_once == legal - {STOCK_MOVE}
    assert set(listed(table_of(position), wide=False)) <= set(codes)


@each_game
@quickly
@given(data=st.data())
def test_a_table_follows_a_whole_game_as_its_cards_are_shown(name, data):
    game = data.draw(played_games(name))
    position, table = game.start, Table()
    deal = table.set_up(position, position.hidden_cards())
    unseen = position.hidden_cards()
    for move in game.moves:
        table.make(encoded(move, game.rules))
        position = play(position, move)
        assert table.shows_blank == (not unseen <= position.hidden_cards())
        unseen &= position.hidden_cards()
        deal.reveal(table)
    afresh = table_of(position, unseen)
    assert listed(table) == listed(afresh)
    assert (table.progress(), table.safe_move()) == (afresh.progress(), afresh.safe_move())


@each_game
@quickly
@given(data=st.data())
def test_the_safe_moves_are_the_engines(name, data):
    game = data.draw(played_games(name))
    for position in map(game.position_at, range(0, game.cursor, 3)):
        safe = [
            move
            for move in legal_moves(position)
            if move.target.kind is PileKind.FOUNDATION
            and not (move.source == WASTE and game.rules.draw > 1)
            and position.base is not None
            and is_safe(position, position.top(move.source))
        ]
        code = table_of(position).safe_move()
        assert next(decoded(position, [code])) in safe if safe else not code
