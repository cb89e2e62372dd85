import pytest

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.fair import voting
from solitaire_qt.coach.fair.candidates import candidates
from solitaire_qt.coach.fair.guess import rule_of_thumb
from solitaire_qt.coach.fair.hint import fair_hint
from solitaire_qt.coach.fair.scoring import is_scouting
from solitaire_qt.engine import Game, deal, legal_moves, rules_for
from solitaire_qt.engine.assist.automatic import automatic_moves
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, WASTE
from support.coach import TRAP, advised, play_out, with_unseen_shuffled
from support.games import cards, table, words


@pytest.fixture(autouse=True)
def small_votes(monkeypatch):
    monkeypatch.setattr(voting, "WORK", 2000)
    monkeypatch.setattr(voting, "TRIAL", 150)
    voting.plan_for.clear()
    yield
    voting.plan_for.clear()


@pytest.fixture
def searches(monkeypatch):
    """The views for which a plan was searched."""
    views, best_moves = [], voting._best_moves
    monkeypatch.setattr(
        voting, "_best_moves", lambda *given: views.append(given) or best_moves(*given)
    )
    return views


def after_first_pass(name, number):
    game = Game(deal(rules_for(name), number))
    for _ in advised(game, rule_of_thumb):
        if not is_scouting(View.of(game.position, game.seen)):
            break
    return game


def trap():
    """The player knows all of the stock but its last three cards."""
    game = Game(TRAP)
    game.remember(TRAP.cards(STOCK)[3:])
    return game


@pytest.mark.parametrize("name", ["chameleon", "canfield", "storehouse", "klondike"])
def test_shuffling_the_unseen_cards_never_changes_a_hint(name):
    game = after_first_pass(name, 4)
    assert not View.of(game.position, game.seen).is_certain
    for seed, hint in zip(range(5), advised(game, fair_hint), strict=False):
        voting.plan_for.clear()
        assert fair_hint(with_unseen_shuffled(game, seed), automatic=True) == hint


@pytest.mark.parametrize(
    ("name", "options", "automatic"),
    [
        ("chameleon", {}, True),
        ("chameleon", {"base": "chosen", "redeals": None}, False),
        ("canfield", {}, True),
        ("storehouse", {"redeals": 0}, False),
        ("duchess", {}, True),
        ("klondike", {"draw": 3}, True),
    ],
)
def test_following_fair_hints_comes_to_an_end(name, options, automatic):
    play_out(Game(deal(rules_for(name, **options), 1)), fair_hint, automatic=automatic)


def test_a_fair_hint_sees_further_than_a_guess():
    assert not play_out(trap(), rule_of_thumb)
    assert play_out(trap(), fair_hint)


@pytest.mark.parametrize("automatic", [True, False])
def test_once_every_card_is_known_one_search_serves_to_the_end(searches, automatic):
    game = Game(deal(rules_for("freecell"), 1))
    assert play_out(game, fair_hint, automatic=automatic)
    assert len(searches) == 1


def test_a_player_who_leaves_the_plan_is_given_a_new_one():
    game = Game(deal(rules_for("freecell"), 1))
    hint = fair_hint(game, automatic=True)
    game.play(next(move for move in legal_moves(game.position) if (move,) != hint.moves))
    assert play_out(game, fair_hint)


@pytest.mark.parametrize(("columns", "move"), [("TS|KS|KC|5C", "s"), ("TS|KS|5C|2H", "4h")])
def test_safe_and_forced_moves_need_no_search(searches, columns, move):
    position = table("chameleon", columns, fans="4C 7D", stock="QS 8C", up="2C AH 2S", redeals=0)
    assert words(position, fair_hint(Game(position), automatic=False).moves) == move
    assert not searches


def test_cancelled_work_gives_no_hint_and_is_not_remembered():
    assert fair_hint(trap(), automatic=True, cancel=lambda: True) is None
    assert play_out(trap(), fair_hint)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_free_look_through_the_stock_comes_before_any_choice(draw):
    game = Game(deal(rules_for("klondike", draw=draw), 5))
    for hint in advised(game, fair_hint):
        if game.seen.issuperset(game.position.cards(STOCK)):
            break
        assert hint.moves in [(STOCK_MOVE,), tuple(automatic_moves(game.position)[:1])]
    assert len(game.seen) >= 24 + 7


def test_the_plain_candidates_have_no_needless_move():
    # The 9S turns up a card as soon as the TH is down. The 4D could be played too, to no end.
    position = table("klondike", "<2C> 9S | JC | 5S", stock="4D TH", up="AC")
    position = position.with_piles({STOCK: (), WASTE: cards("TH 4D")})
    view = View(position, frozenset(cards("2C")))
    lines = candidates(view, 200)
    assert [[step.card for step in line if not step.is_turn] for line in lines] == [cards("TH 9S")]
