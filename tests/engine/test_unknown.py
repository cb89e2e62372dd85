"""Boards with `??`, and playing along with real cards."""

import random
import re

import pytest

from solitaire_qt.engine import (
    IllegalMoveError,
    InputError,
    deal,
    legal_moves,
    read_game,
    rules_for,
    write_board,
    write_record,
)
from solitaire_qt.engine.cards import card_text, face_of
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.writing import write_tree
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, WASTE, reserve
from support.games import cards

HIDING = [rules for rules in GAMES.values() if not rules.is_open]
HIDING += [rules_for("spider", suits=4), rules_for("klondike", draw=3)]


def masked(position):
    return write_board(position, position.hidden_cards())


def read(text):
    return read_game(text, takes_unknown=True)


KLONDIKE = masked(deal(rules_for("klondike"), 1))
CHAMELEON = masked(deal(rules_for("chameleon"), 1))


@pytest.mark.parametrize("rules", HIDING, ids=lambda rules: rules.game)
def test_playing_along_follows_the_real_cards_and_its_record_round_trips(rules):
    real, chooser = read_game(write_board(deal(rules, 9))), random.Random(9)
    game = read(masked(real.start))
    for _ in range(25):
        if not (moves := legal_moves(real.position)):
            break
        real.play(move := chooser.choice(moves))
        game.play(move, automatic=True)
        while game.cards_to_name:
            pile, index = game.position.locate(stand_in := game.cards_to_name[0])
            game = game.with_card_named(stand_in, face_of(real.position.cards(pile)[index]))
        unseen = set(rules.deck) - real.seen
        assert write_board(game.position, game.unknown) == write_board(real.position, unseen)
        assert game.seen == set(rules.deck) - game.unknown
    again = read(write_record(game))
    assert (again.position, again.unknown, again.seen) == (game.position, game.unknown, game.seen)


def test_no_move_follows_a_card_that_is_not_named():
    game = read(KLONDIKE)
    with pytest.raises(IllegalMoveError, match="which card"):
        game.act([STOCK_MOVE, STOCK_MOVE])
    game.play(STOCK_MOVE)
    assert game.cards_to_name == [game.position.top(WASTE)]
    assert game.seen.isdisjoint(game.unknown)
    with pytest.raises(IllegalMoveError, match="which card"):
        game.play(STOCK_MOVE)
    assert read(write_record(game)).cards_to_name == game.cards_to_name


def test_naming_a_card_keeps_the_branches_and_the_notes():
    game = read(KLONDIKE + "Moves: s # draw\n#mark")
    named = game.with_card_named(game.cards_to_name[0], *cards("KC"))
    assert card_text(named.position.top(WASTE)) == "KC"
    assert write_tree(named) == write_tree(game).replace("Stock: ??", "Stock: KC")
    with pytest.raises(ValueError, match="cannot be JD"):
        game.with_card_named(game.cards_to_name[0], *cards("JD"))


def test_an_unknown_card_needs_no_mark_and_may_lie_deep_in_the_waste():
    assert read(re.sub("[<>]", "", KLONDIKE)).start == read(KLONDIKE).start
    text = KLONDIKE.replace("Stock: ?? ??", "Stock:").replace("Waste:", "Waste: ?? KC")
    game = read(text)
    assert (write_board(game.start, game.unknown), game.cards_to_name) == (text, [])


def test_after_a_redeal_the_named_cards_of_the_stock_have_been_seen():
    start = deal(rules_for("chameleon"), 1)
    text, stock = write_board(start, set(start.cards(reserve())[:-1])), set(start.cards(STOCK))
    assert read(text).seen.isdisjoint(stock)
    assert read(text.replace("Redeals: 3", "Redeals: 2")).seen >= stock


def test_a_deal_number_names_the_unknown_cards():
    game = read("Deal: 1\n" + KLONDIKE)
    assert (game.start, game.unknown) == (deal(game.rules, 1), set())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (KLONDIKE + "Moves: s s", "line 13: move 1, 's', turns up an unknown card"),
        (KLONDIKE + "Moves: s wh", "line 13: move 1, 's', turns up an unknown card"),
        (KLONDIKE + "Moves:\n#branch 1: s s", "line 14: move 1, 's', turns up an unknown card"),
        (KLONDIKE.replace("JD", "??"), "line 6: a card that lies face up cannot be unknown"),
        (re.sub("(Reserve.*) ..", r"\1 ??", CHAMELEON), "line 4: a card that lies face up"),
        (KLONDIKE.replace("Stock: ??", "Stock:"), "44 cards are unknown, but 45 are missing"),
        (KLONDIKE.replace("Stock: ??", "Stock: JD"), "line 6: JD is there twice"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_wrong_board_or_record_is_refused(text, message):
    with pytest.raises(InputError, match=f"^{message}"):
        read(text)
