"""The rules of Chameleon, Kansas, Canfield, Storehouse and Duchess."""

import pytest

from solitaire_qt.engine import legal_moves
from solitaire_qt.engine.cards import RANKS
from solitaire_qt.engine.errors import Refused
from support.games import after, refused, shown, table, words

FAMILY = ["chameleon", "kansas", "canfield", "storehouse", "duchess"]


@pytest.mark.parametrize(
    ("game", "holders"),
    list(zip(FAMILY, ["AC AS", "AC AD AH AS", "AC AS", "AH", "AC AS"], strict=True)),
)
def test_a_king_fits_on_an_ace_of_the_right_suit(game, holders):
    aces = ["AC", "AD", "AH", "AS"]
    assert [ace for ace in aces if not refused(table(game, f"KH | {ace}"), "12")] == holders.split()


@pytest.mark.parametrize("game", FAMILY)
def test_foundations_go_round_from_the_base_and_keep_their_cards(game):
    start = table(game, "2H AH | 7S | AC | 3S", up="KH", first="7")
    assert after(start, "1h 1h 2h").cards_up == 10
    assert refused(start, "3h") == Refused.NOT_NEXT
    assert refused(start, "h3h") == Refused.STAYS_UP


def test_only_the_top_of_the_reserve_and_of_the_waste_plays():
    start = table("chameleon", "9S | 9C | 2C | 2D", fans="7S 8H", waste="7C 8D", first="7")
    assert shown(after(start, "r1 w2 w1"), "1") == "9S 8H 7C"
    assert after(start, "r1 rh").cards_up == 1
    assert refused(start, "w1v2") == Refused.COVERED
    assert refused(start, "r1v2") == Refused.FACE_DOWN
    assert refused(start, "1r") == refused(start, "1w") == Refused.NOT_A_TARGET


@pytest.mark.parametrize(
    ("runs", "top", "part"),
    [
        ("whole", Refused.WHOLE_ONLY, Refused.WHOLE_ONLY),
        ("whole-or-top", None, Refused.WHOLE_OR_TOP_ONLY),
        ("any", None, None),
    ],
)
def test_what_may_move_between_columns(runs, top, part):
    start = table("chameleon", "9S 8H 7S | 8D | 9C | TD", first="7", runs=runs)
    assert [refused(start, move) for move in ("12", "13", "14", "1h")] == [top, part, None, None]


@pytest.mark.parametrize("move", ["12", "1h"])
def test_an_emptied_column_is_refilled_by_the_same_move(move):
    end = after(table("chameleon", "7S | 8D | 2C | 2D", fans="3D QS", first="7"), move)
    assert (shown(end, "1"), shown(end, "r")) == ("QS", "3D")


@pytest.mark.parametrize(("spaces", "reason"), [("waste", Refused.WASTE_ONLY), ("any", None)])
def test_what_fills_a_space_once_the_reserve_is_gone(spaces, reason):
    start = table("chameleon", "9S 8H 7S | | 2C | 2D", waste="KD", spaces=spaces)
    assert [refused(start, move) for move in ("w2", "12", "12v3")] == [None, reason, reason]
    assert refused(start, "12v2") == (reason or Refused.WHOLE_OR_TOP_ONLY)


def test_drawing_three_leaves_the_last_turned_on_top():
    start = table("canfield", "", stock="2C 3C 4C 5C 6C")
    assert shown(after(start, "s"), "w") == "2C 3C 4C"
    assert shown(after(start, "s s"), "w") == "2C 3C 4C 5C 6C"


def test_a_redeal_keeps_the_order_and_draws_nothing():
    start = table("canfield", "", stock="2C 3C 4C 5C 6C")
    assert after(start, "s s s") == start


@pytest.mark.parametrize("redeals", range(4))
def test_there_is_one_more_pass_than_redeals(redeals):
    last_pass = after(table("chameleon", "", stock="2C", redeals=redeals), "s s " * redeals + "s")
    assert (last_pass.redeals_left, refused(last_pass, "s")) == (0, Refused.NO_REDEAL)


def test_an_empty_waste_is_not_redealt():
    assert refused(table("canfield", "2C"), "s") == Refused.NOTHING_TO_DRAW


def test_the_first_card_up_sets_a_chosen_base():
    start = table("chameleon", "9S | 8D | 9C | 2D", stock="2C", first=None, base="chosen")
    assert after(start, "s 21").base is None
    assert RANKS[after(start, "1h 3h").base] == "9"
    assert refused(start, "1h 2h") == Refused.NOT_NEXT


def test_duchess_starts_with_a_fan_card_going_up():
    start = table("duchess", "9S | 8D", fans="2C 8H | 5D", stock="2D", first=None)
    assert [words(start, [move]) for move in legal_moves(start)] == ["ah", "bh"]
    assert {refused(start, move) for move in ("s", "21", "1h", "a1")} == {Refused.BASE_FIRST}
    assert RANKS[after(start, "bh").base] == "5"


def test_duchess_leaves_a_space_for_a_fan_card_of_the_players_choice():
    emptied = after(table("duchess", "9S | 8D | 2C | 2D", fans="KH | | 5D", waste="QC"), "21")
    assert shown(emptied, "2") == ""
    assert refused(emptied, "w2") == refused(emptied, "32") == Refused.FAN_ONLY
    assert shown(after(emptied, "c2"), "2") == "5D"


def test_a_run_that_goes_right_round_is_told_apart_by_its_count():
    start = table("kansas", " ".join(f"{rank}C" for rank in RANKS[::-1]) + " KD | AH | 5D")
    onto_the_ace = [move for move in legal_moves(start) if move.target == start.rules.piles[1]]
    assert [words(start, [move]) for move in onto_the_ace] == ["12", "12ve"]
    assert (shown(after(start, "12"), "2"), shown(after(start, "12ve"), "1")) == ("AH KD", "")
