"""The rules of FreeCell and Baker's Game."""

import pytest

from solitaire_qt.engine import IllegalMoveError, Move, play
from solitaire_qt.engine.errors import Refused
from solitaire_qt.engine.legality import capacity
from solitaire_qt.engine.piles import column, foundation
from support.games import after, refused, shown, table

RUN = "QH JS TH 9S 8H 7S 6H 5S 4H"


@pytest.mark.parametrize(
    ("game", "columns", "reason"),
    [
        ("freecell", "6H | 7S", None),
        ("freecell", "6H | 7D", Refused.WRONG_COLOUR),
        ("freecell", "6H | 8S", Refused.WRONG_RANK),
        ("freecell", "6H | 8H", Refused.WRONG_RANK_AND_COLOUR),
        ("freecell", "KH | AS", Refused.TAKES_NOTHING),
        ("bakers", "6H | 7H", None),
        ("bakers", "6H | 7S", Refused.WRONG_SUIT),
        ("bakers", "KH | AH", Refused.TAKES_NOTHING),
    ],
)
def test_columns_build_down_without_wrapping(game, columns, reason):
    assert refused(table(game, columns), "12") == reason


def test_a_cell_holds_one_card():
    start = table("freecell", "7S 6H | 2C", held="KD")
    assert shown(after(start, "1b"), "b") == "6H"
    assert refused(start, "1a") == Refused.CELL_TAKEN
    assert refused(start, "1bv2") == Refused.ONE_AT_A_TIME


@pytest.mark.parametrize("cells", range(5))
def test_the_cells_are_lettered_from_a(cells):
    start = table("freecell", "KD", cells=cells)
    assert [key for key in "abcd" if not refused(start, f"1{key}")] == list("abcd"[:cells])


def test_foundations_run_from_the_ace_in_suit_and_keep_their_cards():
    start = table("freecell", "2H AH | 3S | 3H")
    assert after(start, "1h 1h 3h").cards_up == 3
    assert refused(start, "1h 3h") == Refused.NOT_NEXT
    assert refused(start, "1h 1h h2h") == Refused.STAYS_UP
    with pytest.raises(IllegalMoveError, match="AH belongs on the foundation of its own suit"):
        play(start, Move(column(0), foundation(0)))


def test_only_the_last_card_wins():
    start = table("freecell", "KS", up="KC KD KH QS")
    assert (start.is_won, after(start, "1h").is_won) == (False, True)


def test_an_empty_column_takes_any_card_or_run_but_nothing_else():
    start = table("freecell", "2C 7S 6H")
    assert shown(after(start, "12"), "2") == "6H"
    assert shown(after(start, "12v2"), "2") == "7S 6H"
    assert refused(start, "12v3") == Refused.NOT_A_RUN
    assert refused(start, "12v4") == Refused.TOO_FEW_CARDS
    assert refused(start, "21") == Refused.NO_CARD
    assert refused(start, "11") == Refused.SAME_PILE


def test_useless_moves_are_legal():
    assert refused(table("freecell", "7S 6H", held="KD"), "ab 12v2") is None


@pytest.mark.parametrize("move", ["s", "w1", "r1", "1w"])
def test_there_is_no_stock_waste_or_reserve(move):
    assert refused(table("freecell", "7S"), move) == Refused.NO_SUCH_PILE


def test_one_cell_and_two_columns_carry_eight_onto_a_card_and_four_into_a_column():
    start = table("freecell", f"{RUN} | KS | QD | 2C | 2D | 2H", held="AC AD AH")
    assert (capacity(start), capacity(start, column(7))) == (8, 4)
    assert shown(after(start, "13"), "1") == "QH"
    assert shown(after(start, "18v4"), "8") == "7S 6H 5S 4H"
    for move, limit in (("12", 8), ("18v5", 4)):
        with pytest.raises(IllegalMoveError, match=f"^Only {limit} cards can move at once"):
            after(start, move)


def test_with_no_room_one_card_moves():
    start = table("freecell", "7S 6H | 8D | 7C | 2C | 2D | 2H | 2S | 3C", cells=0)
    assert (refused(start, "12"), refused(start, "13")) == (Refused.NO_COLUMN, None)
