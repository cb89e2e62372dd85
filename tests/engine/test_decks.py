"""The deck and the piles come from the rules. No released game has two decks yet."""

from collections import Counter
from dataclasses import replace

import pytest

from solitaire_qt.engine import (
    Game,
    Move,
    Position,
    deal,
    legal_moves,
    play,
    read_game,
    write_board,
    write_moves,
)
from solitaire_qt.engine.assist.automatic import automatic_moves
from solitaire_qt.engine.cards import DECK, card_text, cards_with_faces, deck_of, face_of
from solitaire_qt.engine.dealing import shuffled
from solitaire_qt.engine.games import CANFIELD, DUCHESS, FREECELL, GAMES, KLONDIKE, STOREHOUSE
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.piles import STOCK, cell, column, foundation
from solitaire_qt.engine.rules import Base, Build, Spaces
from support.games import cards, random_game, text_of

DOUBLE = replace(FREECELL, decks=2, columns=10, cells=8, options=())
VARIANTS = [
    DOUBLE,
    replace(FREECELL, decks=2, suits=1, build=Build.SUIT),
    replace(KLONDIKE, decks=2, suits=2, comes_down=False),
    *(replace(rules, decks=2) for rules in (CANFIELD, STOREHOUSE, DUCHESS)),
]


def table(columns, up):
    """`up` has the foundations' cards. A face that comes again is its twin."""
    texts = dict(zip(DOUBLE.column_piles, columns.split("|"), strict=False))
    texts |= {foundation(number): text for number, text in up.items()}
    supply = iter(cards_with_faces(cards(" ".join(texts.values()))))
    piles = {pile: [next(supply) for _ in text.split()] for pile, text in texts.items()}
    return Position.build(DOUBLE, piles, base=0, redeals_left=0)


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].decks == 1])
def test_a_game_of_one_deck_keeps_its_card_and_pile_numbers(game):
    rules = GAMES[game]
    assert rules.deck == tuple(DECK) == tuple(map(face_of, rules.deck))
    assert rules.foundation_suits == (0, 1, 2, 3)


@pytest.mark.parametrize(("suits", "signs"), [(4, "CDHS"), (2, "HS"), (1, "S")])
def test_two_decks_have_104_cards_that_differ_though_their_faces_do_not(suits, signs):
    deck = deck_of(2, suits)
    faces = Counter(map(card_text, deck))
    assert len(set(bytes(deck))) == 104
    assert (set(faces.values()), {face[1] for face in faces}) == ({8 // suits}, set(signs))


@pytest.mark.parametrize(("suits", "first"), [(4, "JD 4D KS QD"), (2, "JH 4H KS QH")])
def test_two_decks_are_shuffled_as_one_long_one(suits, first):
    assert text_of(shuffled(1, deck_of(2, suits))[:40:10]) == first


@pytest.mark.parametrize("rules", VARIANTS)
def test_play_keeps_every_card_and_builds_each_foundation_in_its_suit(rules):
    for number in range(1, 4):
        position = random_game(rules, number, 120, automatic=True).position
        on_table = [card for pile in rules.piles for card in position.cards(pile)]
        assert sorted(on_table) == sorted(rules.deck)
        for pile, suit in zip(rules.foundation_piles, rules.foundation_suits, strict=True):
            built = [(position.order(card), face_of(card) % 4) for card in position.cards(pile)]
            assert built == [(order, suit) for order in range(len(built))]


@pytest.mark.parametrize("rules", VARIANTS)
def test_boards_and_moves_are_read_as_they_were_written(rules, monkeypatch):
    rules = replace(rules, game="double")
    monkeypatch.setitem(GAMES, "double", rules)
    game = random_game(rules, 1, 120, automatic=True)
    board = write_board(game.position)
    position = read_game(board).position
    on_table = [card for pile in rules.piles for card in position.cards(pile)]
    assert (write_board(position), sorted(on_table)) == (board, sorted(rules.deck))
    assert read_game(write_board(game.start) + "Deal: 1").start == game.start
    assert read_moves(game.start, write_moves(game.start, game.moves)) == game.moves


def test_the_tenth_column_and_the_eighth_cell_have_keys():
    moves = [Move(column(9), cell(7)), Move(column(8), cell(5))]
    assert write_moves(deal(DOUBLE, 1), moves) == ["0k", "9f"]


def test_a_game_is_won_with_104_cards_up_and_not_with_52():
    piles = {
        column(index): DOUBLE.deck[index % 4 + index // 4 * 52 :: 4][:13][::-1]
        for index in range(8)
    }
    game = Game(Position.build(DOUBLE, piles, base=0, redeals_left=0))
    for move in automatic_moves(game.position):
        assert not game.position.is_won
        game.play(move)
    assert (game.position.is_won, game.position.cards_up) == (True, 104)


def test_either_twin_fits_and_goes_to_the_foundation_that_is_ready():
    position = table("2H | 2H | 3S", up={6: "AH"})
    for source in (column(0), column(1)):
        targets = {move.target for move in legal_moves(position) if move.source == source}
        assert targets & {foundation(2), foundation(6), column(2)} == {foundation(6), column(2)}


def test_no_twin_goes_up_by_itself_while_it_might_take_the_others_place():
    position = table("2H | AH 2H", up={2: "AH"})
    assert position.is_needed(position.top(column(0)))
    assert automatic_moves(position) == []


@pytest.mark.parametrize(
    ("rules", "changes", "cause"),
    [
        (FREECELL, {"decks": 3}, "1 or 2 decks"),
        (FREECELL, {"suits": 3}, "1, 2 or 4 suits"),
        (FREECELL, {"suits": 1}, "alternating colours"),
        (FREECELL, {"columns": 11}, "1 to 10 columns"),
        (FREECELL, {"cells": -1}, "at most 8 cells"),
        (FREECELL, {"draw": 1}, "a stock needs"),
        (FREECELL, {"redeals": 1}, "redeals need a waste"),
        (FREECELL, {"spaces": Spaces.WASTE}, "from the waste"),
        (FREECELL, {"reserve": 4}, "no hidden reserve"),
        (KLONDIKE, {"columns": 10}, "fit the deck"),
        (KLONDIKE, {"draw": 0}, "a stock needs"),
        (KLONDIKE, {"build": Build.SUIT}, "come down only"),
        (CANFIELD, {"base": Base.FIRST_MOVE}, "needs fans"),
        (CANFIELD, {"redeals": -1}, "from 0 to 1,000"),
        (DUCHESS, {"cells": 1}, "not both"),
        (DUCHESS, {"reserve": 3}, "each fan"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(rules, changes, cause):
    with pytest.raises(ValueError, match=f"{rules.game} cannot be played: .*{cause}"):
        replace(rules, **changes)


@pytest.mark.parametrize("pile", [column(8), column(-1), cell(4), STOCK, foundation(4)])
def test_a_pile_that_the_game_lacks_is_empty_and_takes_no_card(pile):
    position = deal(FREECELL, 1)
    assert not position.cards(pile)
    assert (position.top(pile), position.face_down(pile)) == (None, 0)
    with pytest.raises(ValueError, match="no such pile"):
        play(position, Move(column(0), pile))
