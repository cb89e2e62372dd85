import pytest

from solitaire_qt.engine import Game, Move
from solitaire_qt.engine.assist.intent import aim, best_move, why_stuck
from solitaire_qt.engine.errors import Refused
from solitaire_qt.engine.piles import column, foundation
from solitaire_qt.engine.steps import trace
from support.games import table, words

FULL = "2C | 2D | 2S | QC | QD"


@pytest.mark.parametrize(
    ("position", "count", "move"),
    [
        (table("freecell", "5H | 6S", up="4H"), 1, "1h"),
        (table("chameleon", "7H | 8S", first="7"), 1, "1h"),
        (table("freecell", "5H | 6S"), 1, "12"),
        (table("freecell", "9C 5H"), 1, "1a"),
        (table("freecell", "9C 5H", cells=0), 1, "12"),
        (table("freecell", "9C KH"), 1, "12"),
        (table("freecell", "9C 6S 5H | 9D | 7D"), 2, "13"),
        (table("freecell", "9C 6S 5H | 9D"), 2, "13v2"),
        (table("freecell", "6S 5H"), 2, None),
        (table("chameleon", "7H | 8S", first=None, base="chosen"), 1, "12"),
    ],
)
def test_a_click_sends_a_card_to_its_best_place(position, count, move):
    best = best_move(position, column(0), count)
    assert (best and words(position, [best])) == move


@pytest.mark.parametrize(
    ("columns", "up", "move"),
    [
        ("5H | 6S", "4H 4C 4S", "1h"),
        ("5H | 6S", "4H", "12"),
        (f"5H | 9C | 9D | {FULL}", "4H", None),
    ],
)
def test_an_option_keeps_a_card_down_until_it_is_safe(columns, up, move):
    position = table("freecell", columns, up=up, cells=0)
    best = best_move(position, column(0), 1, only_safe_up=True)
    assert (best and words(position, [best])) == move
    assert best or why_stuck(position, column(0), 1).kind is Refused.NOT_SAFE_YET


def test_further_clicks_try_each_place_in_turn():
    game, source = Game(table("freecell", "6S | 9C 5H | 6D | 6C")), column(1)
    for _ in range(8):
        game.play(move := best_move(game.position, source, 1, list(trace(game.start, game.moves))))
        source = move.target
    assert words(game.start, game.moves) == "21 14 4a a5 51 14 4a a5"


@pytest.mark.parametrize(
    ("position", "count", "reason"),
    [
        (table("freecell", f"9C 6S 5H | 7D | 9D | {FULL}", cells=0), 2, Refused.NO_COLUMN),
        (table("freecell", f"9C 7D 6S 5H | | 9D | {FULL}", cells=1), 3, Refused.NO_ROOM),
        (table("chameleon", "7D 6S 5H | 7H | 2C | 2D"), 2, Refused.WHOLE_OR_TOP_ONLY),
        (table("duchess", "7D", fans="2C", first=None), 1, Refused.BASE_FIRST),
        (table("klondike", "7D"), 1, Refused.NOWHERE_TO_GO),
    ],
)
def test_a_click_that_finds_no_place_says_why(position, count, reason):
    assert best_move(position, column(0), count) is None
    assert why_stuck(position, column(0), count).kind == reason


def test_any_foundation_stands_for_the_cards_own():
    assert aim(table("freecell", "AS"), column(0), foundation(0)) == Move(column(0), foundation(3))


def test_with_no_count_the_run_that_fits_or_the_longest_that_can_go_is_meant():
    position = table("freecell", f"8S 7D 6S 5H | 8C | | {FULL}", cells=1)
    assert [aim(position, column(0), column(target)).count for target in (1, 2)] == [3, 2]
