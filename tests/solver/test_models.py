"""The models' own move generators, against the engine's."""

import itertools

import pytest

from solitaire_qt.engine import IllegalMoveError, deal, legal_moves, play, rules_for
from solitaire_qt.engine.assist.automatic import is_safe
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, WASTE
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.lines.plays import ANY_HOLDER, HOME, make_plays, play_of
from solitaire_qt.solver.lines.spelling import spelled_out
from solitaire_qt.solver.models.choice import model_for
from solitaire_qt.solver.rating import weights
from support.endgames import ONE_DECK_GAMES
from support.games import cards, random_game, some_rule_sets, table


def has_safe_card(position):
    tops = {position.top(pile) for pile in position.rules.playable_piles} - {None}
    return any(position.is_needed(card) and is_safe(position, card) for card in tops)


def key_of(model, position=None):
    if position is not None:
        model.set_up(position)
    words = model.key.words[: model.key.width]
    if model.table.draw == 1:
        words[1] &= 2**57 - 1  # without the card that the next move must use
    return tuple(words), model.key.clock


def children(model, position):
    """The key that each of the model's moves leads to, and the plays on the way."""
    model.set_up(position)
    model.unpack()
    found = []
    for move in range(model.list_moves()):
        model.trace = plays = []
        model.make_move(move)
        found.append((key_of(model), plays))
    return found


def turned(position):
    """The position, and each that turning the stock leads to."""
    seen = []
    while position not in seen:
        seen.append(position)
        try:
            position = play(position, STOCK_MOVE)
        except IllegalMoveError:
            break
    return seen


def mid_games(game):
    """A model of a deal, and a later position of it in which no card goes up by itself."""
    for number, rules in zip(range(1, 41), itertools.cycle(some_rule_sets(game, 40)), strict=False):
        record = random_game(rules, number, 2 * number, automatic=True)
        position = record.position
        if position.base is not None and not has_safe_card(position):
            model = model_for(record.start, position.base, exact=True)
            if not model.set_up(position):
                yield model, position


@pytest.mark.parametrize("game", ONE_DECK_GAMES)
def test_each_move_of_the_model_is_legal_and_packs_as_the_engines_result(game):
    checked = 0
    for model, position in mid_games(game):
        for key, plays in children(model, position):
            line = make_plays(position, plays)
            assert len(line) == len(plays)
            assert key_of(model, line[-1].after) == key
            checked += 1
    assert checked > 10


@pytest.mark.parametrize("game", ONE_DECK_GAMES)
def test_the_model_reaches_all_that_the_engine_does_after_any_turns_of_the_stock(game):
    checked = 0
    for model, position in mid_games(game):
        reached = [key for key, _ in children(model, position)] + [key_of(model, position)]
        for turns, now in enumerate(turned(position)):
            if has_safe_card(now):
                break
            for move in legal_moves(now):
                is_fetched = move.source in now.rules.foundation_piles
                if move != STOCK_MOVE and not is_fetched and (move.source == WASTE or not turns):
                    words, clock = key_of(model, play(now, move))
                    is_first_showing = now.top(WASTE) not in (
                        each.top(WASTE) for each in turned(position)[:turns]
                    )
                    is_covered = any(w == words and c <= clock for w, c in reached)
                    assert is_covered or not is_first_showing, play_of(now, move)
                    checked += 1
    assert checked > 10


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("counts", [(0, 1, 2), (None,)])
def test_an_earlier_clock_leads_to_every_later_one_with_the_same_words(draw, counts):
    for size in range(1, 9):
        talon = cards("3C 4C 5C 6C 7C 8C 9C TC")[:size]
        points = [
            table("canfield", "", draw=draw, redeals=redeals).with_piles(
                {WASTE: talon[:waste], STOCK: talon[waste:][::-1]}
            )
            for waste, redeals in itertools.product(range(size + 1), counts)
        ]
        model = model_for(points[0], 0)
        keys = [key_of(model, point) for point in points]
        for point, (words, clock) in zip(points, keys, strict=True):
            reached = {(len(each.cards(WASTE)), each.redeals_left) for each in turned(point)}
            for other, (other_words, other_clock) in zip(points, keys, strict=True):
                is_reached = (len(other.cards(WASTE)), other.redeals_left) in reached
                assert is_reached or other_words != words or other_clock < clock


@pytest.mark.parametrize("game", ["freecell", "bakers", "chameleon", "kansas", "klondike"])
def test_the_weights_are_those_of_the_features_in_their_order(game):
    start = deal(rules_for(game), 1)
    model = model_for(start, start.base)
    model.set_up(start)
    model.rating.features = {}
    model.rate(0)
    assert list(model.rating.features) == weights.feature_names(model.rating.family)


LONG_COLUMN = "5C 4C 3C 2C AC KD QD JD TD 9D 8D 7D 6D"


def test_a_column_that_fits_only_on_itself_joins_another_in_two_moves():
    position = table("kansas", f"{LONG_COLUMN} | 9S")
    five, six, eight, nine = cards("5C 6D 8D 9S")
    line = spelled_out(position, [(five, ANY_HOLDER)])
    assert [(played.card, played.place) for played in line] == [(eight, nine), (five, six)]


def test_a_lone_column_cannot_be_rearranged():
    position = table("kansas", f"{LONG_COLUMN} 5D", first="5")
    assert spelled_out(position, [(cards("5C")[0], HOME)]) is None


def test_a_win_that_only_merged_peers_have_is_not_reported():
    # Every card could go up if the two aces were in each other's place. Nothing else can move.
    clubs = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C"
    diamonds = clubs.replace("C", "D")
    position = table("kansas", f"{diamonds} AC {clubs} AD", up="KH KS")
    assert solve(position, seconds=None).verdict is Verdict.UNWINNABLE
