import random
from dataclasses import replace

import pytest

from solitaire_qt.coach.chances.estimates import best_lines, estimate, line_after
from solitaire_qt.coach.chances.playouts import Mean, Playouts, fair_game
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.chances.votes import least_chance, vote
from solitaire_qt.engine import Game, deal, legal_moves, rules_for
from solitaire_qt.engine.cards import DECK
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.rules import Build
from solitaire_qt.engine.steps import trace
from solitaire_qt.solver.budget import never
from solitaire_qt.solver.build import IS_COMPILED
from solitaire_qt.solver.fair.trained import trained_game
from support.chances import LAST_PASS
from support.games import random_game, some_rule_sets

HIDING = [game for game, rules in GAMES.items() if not rules.is_open]
whole_games = pytest.mark.slow if not IS_COMPILED else lambda test: test


def view_of(game):
    return View.of(game.position, game.seen)


def start_of(name, number, **options):
    return view_of(Game(deal(rules_for(name, **options), number)))


@pytest.mark.parametrize("name", HIDING)
def test_where_the_unseen_cards_lie_changes_nothing(name):
    game = random_game(rules_for(name), 5, 8)
    unseen = sorted(view_of(game).unseen)
    names = bytes.maketrans(bytes(unseen), bytes(random.Random(1).sample(unseen, len(unseen))))
    # Not `View.of`, which would put the cards in order itself.
    one, other = (
        View(position, frozenset(unseen))
        for position in (game.position, game.position.renamed(names))
    )
    assert one != other
    assert best_lines(one, 2) == best_lines(other, 2)
    assert 0 <= estimate(one) == estimate(other) <= 1


@pytest.mark.parametrize("name", HIDING)
def test_lines_are_legal_and_stop_at_the_first_new_card_under_any_options(name):
    for number, rules in enumerate(some_rule_sets(name, 4 if IS_COMPILED else 1), 1):
        view = view_of(random_game(rules, number, 12))
        lines = best_lines(view, 3)
        assert len({line.moves for line in lines}) == len(lines)
        for line in lines:
            steps = tuple(trace(view.position, line.moves))
            assert view.until_news(steps) == steps


def test_the_line_after_a_move_begins_with_it_and_has_its_estimate():
    view = start_of("chameleon", 4)
    for move in legal_moves(view.position):
        line = line_after(view, [move])
        assert (line.moves[0], line.chance) == (move, estimate(view, [move]))


@whole_games
def test_a_won_game_has_chance_1_and_a_lost_one_0():
    ends = {}
    for number in range(1, 9):
        game = Game(deal(rules_for("chameleon", redeals=1), number))
        game.act(fair_game(game.start))
        ends[game.position.is_won] = estimate(view_of(game))
    assert ends == {True: 1, False: 0}


@whole_games
def test_playouts_are_the_same_in_portions_and_when_taken_up_again():
    view, lines = start_of("chameleon", 4), [(), (STOCK_MOVE,)]
    whole, parts, rest = (
        Playouts(view, lines),
        Playouts(view, lines),
        Playouts(view, lines, first_deal=8),
    )
    whole.run(20)
    parts.run(8)
    rest.run(12)
    for first, second, results in zip(parts.results, rest.results, whole.results, strict=True):
        assert [result == 1 for result in first + second] == [result == 1 for result in results]
    parts.run(12)
    assert parts.results == whole.results
    assert 0 < whole.chance(0).value < 1


@whole_games
def test_playouts_show_what_dealing_rows_blindly_costs():
    playouts = Playouts(start_of("spider", 7, suits=2), [(), (STOCK_MOVE,) * 4])
    playouts.run(24)
    gap = playouts.gap(0, 1)
    assert gap.value > 2 * gap.error > 0


def test_cancelled_playouts_play_nothing():
    playouts = Playouts(start_of("klondike", 1), [()])
    playouts.run(100, cancel=lambda: True)
    assert (playouts.deals, playouts.results) == (0, [[]])


def test_the_solver_votes_for_the_line_that_keeps_the_win():
    view = View.of(LAST_PASS, set(DECK) - set(LAST_PASS.cards(STOCK)))
    draws, sends_up = (
        view.known_steps(read_moves(view.position, line)) for line in (["s"], ["wh", "s"])
    )
    assert vote(view, {draws: 0.1, sends_up: 0}, 2000, never) == sends_up


@pytest.mark.skipif(not IS_COMPILED, reason="there is no floor without the compiled solver")
def test_the_solver_puts_a_floor_under_the_chance_only_where_few_cards_are_unseen():
    view = View.of(LAST_PASS, set(DECK) - set(LAST_PASS.cards(STOCK)))
    assert 0.25 < least_chance(view) < 1
    assert least_chance(view, [STOCK_MOVE]) == 0
    assert least_chance(start_of("chameleon", 4)) == 0


def test_the_shuffles_stay_the_same_until_a_new_card_is_seen():
    game = Game(deal(rules_for("chameleon"), 4))
    game.remember(game.position.cards(STOCK))
    before = next(view_of(game).shuffles())
    game.play(STOCK_MOVE)
    assert next(view_of(game).shuffles()) == before


def test_a_mean_has_its_standard_error():
    assert Mean.of([0, 1, 0, 1]) == pytest.approx((0.5, (1 / 12) ** 0.5))


@whole_games
def test_slips_make_other_games_which_are_legal_and_repeatable():
    start = deal(rules_for("klondike"), 3)
    careless = fair_game(start, slips=0.3, seed=1)
    play_all(start, careless)
    assert careless == fair_game(start, slips=0.3, seed=1) != fair_game(start)


@pytest.mark.parametrize("name", HIDING)
def test_a_game_keeps_its_network_under_any_name(name):
    assert trained_game(GAMES[name]) == name
    assert trained_game(replace(GAMES[name], game="new")) == name


def test_options_do_not_change_the_network():
    assert trained_game(rules_for("canfield", reserve=12, draw=1, redeals=3)) == "canfield"


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("canfield", {"build": Build.ANY, "draw": 1, "redeals": 0}),
        ("yukon", {"build": Build.SUIT}),
        ("spider", {"build": Build.SUIT}),
    ],
)
def test_a_game_that_is_rules_data_alone_has_chances_and_lines(name, changes):
    view = view_of(Game(deal(replace(GAMES[name], game="new", **changes), 1)))
    assert 0 <= estimate(view) <= 1
    (line,) = best_lines(view)
    assert play_all(view.position, line.moves) != view.position


@pytest.mark.parametrize("changes", [{"cells": 2}, {"columns": 10}])
def test_a_table_that_the_fair_player_cannot_hold_is_refused(changes):
    view = view_of(Game(deal(replace(GAMES["canfield"], game="new", **changes), 1)))
    with pytest.raises(ValueError, match="cannot play new"):
        estimate(view)
