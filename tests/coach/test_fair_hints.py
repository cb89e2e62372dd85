"""Hints and Show Me in the games that hide cards."""

from itertools import islice
from pathlib import Path

import pytest

from solitaire_qt.coach.chances import plans
from solitaire_qt.coach.hints.hint import Objection, Purpose, Remark, reply_text
from solitaire_qt.coach.hints.passing_over import passed_over
from solitaire_qt.coach.hints.policy import HintPolicy
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import Game, deal, legal_moves, read_game, rules_for
from solitaire_qt.engine.assist.intent import distinct_steps
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.engine.steps import trace
from solitaire_qt.solver.build import IS_COMPILED
from solitaire_qt.solver.solving import Solver
from support.coach import TRAP, advised, play_out, with_unseen_shuffled
from support.games import cards, some_rule_sets, table, words

HIDING = [game for game, rules in GAMES.items() if not rules.is_open]
whole_games = pytest.mark.slow if not IS_COMPILED else lambda test: test


@pytest.fixture(autouse=True)
def quick_plans(monkeypatch):
    monkeypatch.setattr(plans, "VOTE_WORK", 2000)
    monkeypatch.setattr(plans, "EARLY_VOTE_WORK", 2000)
    monkeypatch.setattr(plans, "EFFORT", 3)


def case(name):
    return read_game((Path(__file__).parent / "hint_cases" / f"{name}.txt").read_text())


def policy_for(game, automatic=True):
    return HintPolicy(Solver(game.start), automatic=automatic)


def reply_for(game, *, peeks=False, **options):
    return policy_for(game).hint(game, peeks=peeks, **options)


def adviser_for(game, *, peeks=False, automatic=True):
    policy = policy_for(game, automatic)
    return lambda game, automatic: policy.hint(game, peeks=peeks).hint


def forgetful_adviser(game, automatic):
    """As the `hint` command is: a new process for each move."""
    policy = policy_for(game, automatic)
    policy.recall(game, peeks=False)
    return policy.hint(game, peeks=False).hint


def hint_in(position, *, knows_stock=False):
    game = Game(position)
    if knows_stock:
        game.remember(position.cards(STOCK))
    hint = reply_for(game).hint
    return hint and words(position, hint.moves)


def shown(game):
    """Yields each of Show Me's replies, and plays it."""
    policy = policy_for(game)
    while not game.position.is_won:
        yield (reply := policy.hint(game, peeks=True))
        game.act(reply.hint.moves, automatic=True)


@whole_games
@pytest.mark.parametrize("name", HIDING)
def test_shuffling_the_unseen_cards_never_changes_a_hint(name):
    game = Game(deal(rules_for(name), 4))
    for seed, _ in enumerate(islice(advised(game, adviser_for(game)), 0, 90, 15)):
        assert reply_for(with_unseen_shuffled(game, seed)) == reply_for(game)
    assert seed > 0


@whole_games
@pytest.mark.parametrize("automatic", [True, False])
@pytest.mark.parametrize("name", HIDING)
@pytest.mark.slow
def test_hints_come_to_an_end_under_any_options_and_only_when_nothing_is_left(name, automatic):
    game = Game(deal(some_rule_sets(name, 2)[-automatic], 3))
    for _ in range(3):
        game.play(legal_moves(game.position)[0], automatic=automatic)
    play_out(game, adviser_for(game, automatic=automatic), automatic=automatic)
    steps = distinct_steps(game.position)
    assert not any(step.goes_up or step.turns_up or step.is_deal for step in steps)


@whole_games
@pytest.mark.parametrize("name", ["chameleon", "yukon"])
@pytest.mark.slow
def test_hints_from_a_new_process_each_time_do_not_go_in_circles(name):
    game = Game(deal(rules_for(name), 3))
    list(islice(advised(game, forgetful_adviser, automatic=False), 45))
    assert len(game.seen) > len(Game(game.start).seen) + 5


def test_a_card_that_can_go_up_stays_to_hold_one_that_is_still_to_come():
    game = Game(TRAP)
    game.remember(TRAP.cards(STOCK))
    reply = reply_for(game)
    assert reply.passed_over == (Objection.WILL_HOLD, *cards("3S 2H"))
    assert "3S does not go up yet" in reply_text(TRAP, reply, Voice())
    assert play_out(game, adviser_for(game))


@pytest.mark.parametrize(
    ("layout", "line", "objection", "named"),
    [
        ({"waste": "9H", "fans": "4C KC"}, "s", Objection.LATER_PASS, "9H"),
        ({"waste": "9H", "fans": "4C KC", "draw": 3}, "s", Objection.SHIFTS_STOCK, "9H"),
        ({"waste": "9H", "fans": "4C KC", "redeals": 0}, "s", Objection.WINS_LESS, "9H"),
        ({"waste": "7C", "fans": "4C 9D"}, "s s w1", Objection.TAKES_PLACE, "9D 9H"),
        ({"waste": "7C", "fans": "4C 9D"}, "s", Objection.CAN_WAIT, "9D TS"),
        ({"waste": "9H", "fans": "4C 9D"}, "r1", None, ""),
        ({"waste": "7C", "fans": "4C KC"}, "s", None, ""),
    ],
)
def test_why_an_obvious_move_is_passed_over(layout, line, objection, named):
    position = table("chameleon", "TS|2S|2C|5C", stock="7S 9H QD QH", **layout)
    found = passed_over(tuple(trace(position, read_moves(position, line.split()))))
    assert (found and found[: 1 + len(cards(named))]) == (objection and (objection, *cards(named)))


@pytest.mark.parametrize(("columns", "move"), [("TS|KS|KC|5C", "s"), ("TS|KS|5C|2H", "4h")])
def test_a_safe_move_comes_first(columns, move):
    position = table("chameleon", columns, fans="4C 7D", stock="QS 8C", up="2C AH 2S", redeals=0)
    assert hint_in(position) == move


def test_known_cards_are_turned_in_one_hint_and_unseen_ones_singly():
    position = table("chameleon", "TS|2S|2C|5C", stock="7S 7C 9H")
    assert hint_in(position, knows_stock=True) == "s s s"
    assert reply_for(Game(position)).hint.purpose is Purpose.ONLY_DRAW
    assert hint_in(position) == "s"


def test_a_card_that_was_passed_over_is_fetched_round_again():
    assert hint_in(table("chameleon", "TS|2S|2C|5C", waste="9H 7C", redeals=None)) == "s s"


def test_moves_that_only_go_in_circles_get_no_hint():
    assert hint_in(table("chameleon", "TS|2S|2C|5C", waste="7S 7C", redeals=None)) is None
    assert hint_in(table("chameleon", "TS 9H|TC|2C|5C")) is None


def test_cancelled_work_gives_no_hint_and_is_not_remembered():
    game = Game(deal(rules_for("chameleon"), 1))
    policy = policy_for(game)
    assert policy.hint(game, peeks=False, cancel=lambda: True).hint is None
    assert policy.hint(game, peeks=False) == reply_for(game)


def test_a_king_that_covers_six_cards_moves_before_the_stock_is_turned():
    game = case("klondike-king")
    assert words(game.position, reply_for(game).hint.moves) == "72"


@pytest.mark.skipif(not IS_COMPILED, reason="the interpreted search is too small for this line")
def test_a_card_is_turned_up_before_a_long_way_round_an_endless_stock():
    game = case("klondike-turn-up-first")
    seen = len(game.seen)
    game.act(reply_for(game).hint.moves)
    assert len(game.seen) == seen + 1


@whole_games
def test_spider_goes_on_after_the_last_row_while_there_are_joins():
    game = case("spider-gives-up")
    assert len(list(islice(advised(game, adviser_for(game)), 10))) == 10


@pytest.mark.parametrize(
    ("name", "peeks"), [("yukon", False), ("yukon", True), ("freecell", False)]
)
def test_asking_again_gives_other_moves_and_then_the_best_again(name, peeks):
    if not IS_COMPILED and (peeks or name == "freecell"):
        pytest.skip("the interpreted solver finds too few wins in the time of a hint")
    game = Game(deal(rules_for(name), 2))
    policy = policy_for(game)
    replies = [policy.hint(game, peeks=peeks, rank=rank) for rank in range(5)]
    count = [reply.hint for reply in replies].index(replies[0].hint, 1)
    assert len({reply.hint.moves for reply in replies}) == count > 1
    assert all(Remark.NEXT_BEST in reply.remarks for reply in replies[1:count])


def test_asking_again_says_so_if_there_is_no_other_move():
    reply = reply_for(Game(table("chameleon", "TS|2S|2C|5C", stock="7S 7C")), rank=1)
    assert Remark.NO_OTHER in reply.remarks


@whole_games
def test_show_me_begins_with_an_ace_that_was_dealt_face_up():
    game = Game(deal(rules_for("klondike"), 302993))
    assert reply_text(game.position, reply_for(game, peeks=True), Voice()).count("Send AH up") == 1


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 3, 4, 6])  # deals that can be won
def test_show_me_wins_and_says_so_wherever_it_leaves_the_fair_hints(number):
    start = deal(rules_for("chameleon", redeals=1), number)
    game = Game(start)
    fair = adviser_for(game)
    for reply in shown(game):
        if len(game.seen) < 51 and fair(game, True).moves[0] != reply.hint.moves[0]:
            assert Remark.NEEDS_HIDDEN in reply.remarks


@whole_games
def test_a_very_long_win_is_announced_first():
    game = case("chameleon-strict-loss")
    game.go_to(27)
    reply = reply_for(game, peeks=True)
    assert reply.long_win == len(reply.win) > 200
    assert reply_text(game.position, reply, Voice()).startswith("The only win found is very long")
