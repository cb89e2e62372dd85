"""Setting up a position."""

import random

import pytest

from solitaire_qt.engine import Game, deal, read_game, rules_for, write_board, write_record
from solitaire_qt.engine.cards import face_of
from solitaire_qt.engine.dealing import shuffled
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.piles import STOCK, WASTE, cell, column, foundation, reserve
from solitaire_qt.play.draft import Flaw
from solitaire_qt.play.editor import Editor, Order, Place
from support.games import cards, random_game, shown, some_rule_sets


def put(editor, text, pile=None):
    if pile is not None:
        editor.select(editor.end_of(pile))
    for word in text.split():
        assert editor.put(None if word == "??" else cards(word)[0])


def board_of(editor):
    game = editor.draft.game()
    return write_board(game.start, game.unknown)


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_needs_only_its_face_up_cards_one_after_another(game):
    for rules in [GAMES[game], *some_rule_sets(game, 4)]:
        start, editor = deal(rules, 5), Editor(rules)
        for pile in (*rules.column_piles, *rules.cell_piles, *rules.reserve_piles):
            for card in start.cards(pile)[start.face_down(pile) :]:
                assert editor.place.pile == pile
                editor.put(face_of(card))
        if editor.draft.base is None and start.base is not None:
            editor.put(next(filter(None, map(start.cards, rules.foundation_piles)))[0])
        assert board_of(editor) == write_board(start, start.hidden_cards())


def test_a_deal_may_be_entered_in_rows():
    editor = Editor(rules_for("freecell"))
    editor.order = Order.ROWS
    for card in shuffled(617):
        editor.put(card)
    assert editor.draft.game().start == deal(rules_for("freecell"), 617)


@pytest.mark.parametrize("game", GAMES)
def test_any_position_comes_through_unchanged(game):
    position = random_game(GAMES[game], 4, 40).position
    for unknown in (set(), position.hidden_cards()):
        assert board_of(Editor(Game(position, unknown=unknown))) == write_board(position, unknown)


def test_cards_that_can_only_be_on_the_foundations_are_put_there():
    editor = Editor(rules_for("freecell"))
    put(editor, "KH QS")
    assert editor.draft.finding().flaw is Flaw.CARDS_LEFT
    put(editor, "KS", cell(1))
    assert "Foundations: H-Q C-K D-K S-J\nFreecells: - KS - -\n: KH QS\n" in board_of(editor)


def test_a_stuck_chameleon_position_with_its_reserve_unknown():
    editor = Editor(rules_for("chameleon"))
    editor.order = Order.SAME_PILE
    for number, text in enumerate(["8D 7S", "KC", "2H AS", "5D"]):
        put(editor, text, column(number))
    editor.select(editor.end_of(reserve()))
    for _ in range(4):
        editor.remove()
    put(editor, "3C")
    put(editor, "9H", foundation(0))
    editor.set_base(6)
    editor.set_redeals_left(1)
    put(editor, "?? 4S", WASTE)
    assert board_of(editor).splitlines()[1:7] == [
        "Base: 7",
        "Foundations: H-9 C-0 D-0 S-0",
        "Reserve:" + " ??" * 7 + " 3C",
        "Stock:" + " ??" * 33,
        "Waste: ?? 4S",
        "Redeals: 1",
    ]


def test_a_card_named_twice_is_found_at_once_and_can_be_replaced():
    editor = Editor(rules_for("freecell"))
    put(editor, "7H 2C 7H")
    assert editor.draft.finding()[::2] == (Flaw.TWICE, cards("7H")[0])
    editor.select(Place(column(0), 0))
    put(editor, "7D")
    assert (editor.draft.finding().flaw, editor.place) == (Flaw.CARDS_LEFT, Place(column(0), 3))


def test_a_hidden_card_may_be_named_and_turned_over():
    start = deal(rules_for("klondike"), 1)
    editor = Editor(Game(start, unknown=start.hidden_cards()))
    editor.select(Place(column(2), 1))
    put(editor, "KC")
    assert ": <??> <KC> " in board_of(editor)
    editor.select(Place(column(2), 1))
    editor.turn_over()
    assert ": <??> KC " in board_of(editor)
    put(editor, "??", column(2))
    assert editor.draft.finding().flaw.is_mistake


def test_rubbing_out_takes_back_the_last_card_though_the_place_has_moved_on():
    editor = Editor(rules_for("chameleon"))
    put(editor, "7H 8S")
    editor.rub_out()
    assert (editor.place, editor.draft.entries(column(1))) == (Place(column(1), 0), ())


def test_other_rules_keep_the_cards():
    editor = Editor(Game.dealt(rules_for("klondike"), 1))
    stock = editor.draft.game().start.cards(STOCK)
    editor.set_rules(rules_for("klondike", draw=3, redeals=2))
    start = editor.draft.game().start
    assert (start.cards(STOCK), start.redeals_left, shown(start, "1")) == (stock, 2, "JD")


@pytest.mark.parametrize("game", GAMES)
def test_any_edits_give_a_finding_or_a_game_and_can_be_undone(game):
    chooser = random.Random(game)
    for number in range(1, 13):
        position = random_game(GAMES[game], number, number * 2).position
        editor = Editor(Game(position, unknown=position.hidden_cards() if number % 2 else set()))
        first = editor.draft
        for _ in range(8):
            rules, source = editor.draft.rules, editor.place
            editor.select(Place(chooser.choice(rules.piles), chooser.choice([0, 2, 99])))
            match chooser.randrange(7):
                case 0:
                    editor.put(chooser.choice([None, *editor.draft.left]))
                case 1:
                    editor.remove()
                case 2:
                    editor.turn_over()
                case 3:
                    editor.set_rules(chooser.choice(some_rule_sets(game, 6)))
                case _ if entries := editor.draft.entries(source.pile):
                    editor.move(Place(source.pile, len(entries) - 1), editor.place)
            if editor.draft.finding() is None:
                made = editor.draft.game()
                assert read_game(write_record(made), takes_unknown=True).start == made.start
        while editor.can_undo:
            editor.undo()
        assert editor.draft == first
