"""The models that keep piles, against the engine."""

import random
from dataclasses import replace

import pytest

from solitaire_qt.engine import Position, deal, legal_moves, play
from solitaire_qt.engine.cards import ACE, CLUBS, HEARTS
from solitaire_qt.engine.games import FORTY_THIEVES, SCORPION, SIMPLE_SIMON, SPIDER, YUKON
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, WASTE, foundation
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.rules import Spread
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.lines.plays import make_plays
from solitaire_qt.solver.piles.choice import piles_model
from solitaire_qt.solver.piles.moves import FaceUpModel
from solitaire_qt.solver.rating import weights
from solitaire_qt.solver.search.best_first import Search
from solitaire_qt.solver.solving import Solver, shortest_win
from support.endgames import audit, can_be_won, endgame
from support.games import cards, random_game

RULES = {
    "spider": SPIDER,
    "spider suits=2": replace(SPIDER, suits=2),
    "spider suits=4": replace(SPIDER, suits=4),
    "simple-simon": SIMPLE_SIMON,
    "scorpion": SCORPION,
    "yukon": YUKON,
    "forty-thieves": FORTY_THIEVES,
    "forty-thieves redeals=1": replace(FORTY_THIEVES, redeals=1),
    "forty-thieves redeals=unlimited": replace(FORTY_THIEVES, redeals=None),
}
WORK = 30_000
each_game = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def positions(rules):
    chooser = random.Random(1)
    yield from (random_game(rules, number, 12 * number).position for number in range(1, 7))
    yield from (endgame(rules, chooser) for _ in range(25))


def key_of(model, position=None):
    if position is not None:
        model.set_up(position)
    return tuple(model.key.words[: model.key.width])


def children(model, position):
    """The position after its safe moves, and each key that a move leads to, with its plays."""
    safe = make_plays(position, model.set_up(position))
    model.unpack()
    found = []
    for move in range(model.list_moves()):
        model.trace = plays = []
        model.make_move(move)
        found.append((key_of(model), plays))
    return safe[-1].after if safe else position, found


@each_game
@pytest.mark.parametrize("narrow", [False, True])
def test_each_move_is_legal_and_packs_as_the_engines_result(rules, narrow):
    checked = 0
    for position in positions(rules):
        model = piles_model(position.rules, narrow=narrow)
        settled, found = children(model, position)
        for key, plays in found:
            line = make_plays(settled, plays)
            assert len(line) == len(plays)
            assert key_of(model, line[-1].after) == key
            checked += 1
    assert checked > 10


def past_useless_cards(position, move):
    """A draw goes on until it shows a card that has a place."""
    after = play(position, move)
    is_draw = move == STOCK_MOVE and position.rules.draw and not position.empty_columns
    while is_draw and after.cards(STOCK) and all(m.source != WASTE for m in legal_moves(after)):
        after = play(after, STOCK_MOVE)
    return after


@each_game
def test_the_full_model_reaches_all_that_the_engine_does(rules):
    checked = 0
    for position in positions(rules):
        model = piles_model(position.rules, narrow=False)
        settled, found = children(model, position)
        reached = {key for key, _ in found} | {key_of(model, settled)}
        for move in legal_moves(settled):
            assert key_of(model, past_useless_cards(settled, move)) in reached, move
            checked += 1
    assert checked > 10


@each_game
def test_the_weights_are_those_of_the_features_in_their_order(rules):
    model = piles_model(rules, narrow=True)
    model.set_up(deal(rules, 1))
    model.rating.features = {}
    model.rate(0)
    assert list(model.rating.features) == weights.feature_names(model.rating.family)


@each_game
def test_endgames_agree_with_an_exhaustive_search(rules):
    tally = audit([rules], 40, seed=1, limit=150)
    assert min(tally["won"], tally["lost"]) >= 3


@each_game
def test_a_solver_wins_a_whole_deal_and_then_the_middle_of_it(rules):
    starts = (deal(rules, number) for number in range(7, 60))
    start = next(start for start in starts if solve(start, seconds=None, nodes=WORK).moves)
    solver = Solver(start)
    moves = solver.solve(start, nodes=WORK).moves
    assert play_all(start, moves).is_won
    later = play_all(start, moves[:-25])
    assert play_all(later, solver.solve(later, nodes=WORK).moves).is_won


def test_a_longer_search_finds_a_shorter_win():
    start = deal(SIMPLE_SIMON, 1)
    moves = shortest_win(start, seconds=None, nodes=15_000).moves
    assert play_all(start, moves).is_won
    assert len(moves) < len(solve(start).moves)


@pytest.mark.parametrize("rules", [SCORPION, YUKON], ids=lambda rules: rules.game)
def test_no_win_is_left_where_a_knot_is_seen(rules):
    chooser, proved = random.Random(2), 0
    for position in (endgame(rules, chooser) for _ in range(300)):
        model = piles_model(position.rules, narrow=False)
        model.set_up(position)
        if model.is_hopeless():
            plain = FaceUpModel(position.rules, model.rating)
            plain.set_up(position)
            search = Search(plain, 100_000)
            search.advance(2000)
            assert not search.goals
            proved += search.is_exhausted
    assert proved >= 30


@pytest.mark.parametrize("name", ["spider", "spider suits=2", "spider suits=4", "simple-simon"])
def test_no_win_is_left_where_a_deadlock_is_seen(name):
    chooser, truths = random.Random(2), []
    for position in (endgame(RULES[name], chooser) for _ in range(150)):
        model = piles_model(position.rules, narrow=False)
        model.set_up(position)
        if model.is_hopeless():
            truths.append(can_be_won(position, 100))
    assert True not in truths
    assert truths.count(False) >= 5


def test_a_loss_is_not_taken_from_the_narrow_model():
    rules = replace(SIMPLE_SIMON, columns=3, spread=Spread.WHOLE_DECK, dealt_rows=())
    columns = "JS TS 9S 8S 7S 6S KD | 5D 4D 3D 2D AD KS QS 3S 2S | AS 5S 4S QD JD TD 9D 8D 7D 6D"
    piles = dict(zip(rules.column_piles, map(cards, columns.split("|")), strict=True))
    piles |= {foundation(suit): range(suit, 52, 4) for suit in (CLUBS, HEARTS)}
    position = Position.build(rules, piles, base=ACE, redeals_left=0)
    model = piles_model(rules, narrow=True)
    model.set_up(position)
    search = Search(model, 100_000)
    search.advance(2000)
    assert search.is_exhausted
    assert not search.goals
    assert solve(position, seconds=None).verdict is Verdict.WINNABLE
