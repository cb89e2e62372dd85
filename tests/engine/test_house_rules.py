"""The options that change the table itself: cells, columns, building, spaces and Spider's rows."""

import pytest

from solitaire_qt.engine import deal, read_game, rules_for, write_board
from solitaire_qt.engine.dealing import shuffled
from solitaire_qt.engine.errors import Refused
from solitaire_qt.engine.games import options_of
from solitaire_qt.engine.piles import STOCK, column
from support.games import after, refused, shown, table


@pytest.mark.parametrize("columns", range(6, 11))
def test_freecell_deals_card_k_to_column_k_modulo_the_columns(columns):
    start = deal(rules_for("freecell", columns=columns), 1)
    for number in range(columns):
        assert list(start.cards(column(number))) == shuffled(1)[number::columns]


@pytest.mark.parametrize("columns", [3, 5])
def test_chameleon_deals_one_card_to_each_column(columns):
    start = deal(rules_for("chameleon", columns=columns), 1)
    cards = shuffled(1)[13:]
    assert [start.top(pile) for pile in start.rules.column_piles] == cards[:columns]
    assert list(start.cards(STOCK))[::-1] == cards[columns:]


def test_the_eighth_cell_is_k():
    position = after(deal(rules_for("bakers", cells=8), 1), "1e 1g 1k")
    assert [shown(position, key) for key in "egk"] == ["6S", "6D", "3S"]
    assert read_game(write_board(position)).position == position


@pytest.mark.parametrize(
    ("build", "refusals"),
    [
        ("alternate", [None, Refused.WRONG_COLOUR, Refused.WRONG_COLOUR]),
        ("suit", [Refused.WRONG_SUIT, None, Refused.WRONG_SUIT]),
        ("any", [None, None, None]),
    ],
)
def test_build_says_which_suits_fit(build, refusals):
    position = table("storehouse", "8S | 7H | 7S | 7C", build=build, first="2")
    assert [refused(position, move) for move in ("21", "31", "41")] == refusals


def test_columns_that_take_only_kings_do_not_lengthen_a_run_move():
    columns = "9H 8S 7H | TS | 2C KD"
    assert refused(table("freecell", columns, cells=1), "12") is None
    strict = table("freecell", columns, cells=1, spaces="kings")
    assert refused(strict, "12") is Refused.FEW_CELLS
    assert refused(strict, "14") is Refused.KINGS_ONLY
    assert refused(strict, "34") is None


@pytest.mark.parametrize("game", ["klondike", "yukon"])
def test_spaces_may_take_any_card(game):
    assert refused(table(game, "<2C> 9H 8S"), "12v2") is Refused.KINGS_ONLY
    assert refused(table(game, "<2C> 9H 8S", spaces="any"), "12v2") is None


def test_spider_may_deal_onto_an_empty_column():
    layout = {"columns": "KS QS JS TS 9S | 8S 7S 6S 5S 4S", "stock": "AS 2S 3S"}
    assert refused(table("spider", **layout), "s") is Refused.FILL_COLUMNS
    assert shown(after(table("spider", **layout, rows="anytime"), "s"), "3") == "3S"


def test_a_house_rule_names_a_rule_set_only_once_it_is_changed():
    """So results that were stored before it existed stay with its default."""
    assert options_of(rules_for("freecell", cells=3, columns=8)) == {"cells": "3"}
    assert options_of(rules_for("freecell", columns=7)) == {"cells": "4", "columns": "7"}
    assert options_of(rules_for("yukon", spaces="kings")) == {}
    assert options_of(rules_for("yukon", spaces="any")) == {"spaces": "any"}
