import pytest

from solitaire_qt.engine import read_game
from solitaire_qt.engine.assist import ending
from solitaire_qt.engine.assist.ending import Loss, finishing_moves, search_for_loss
from solitaire_qt.engine.cards import DECK
from solitaire_qt.engine.playing import play_all
from support.games import cards, table, words

ALL_SEEN = set(DECK)
BLOCKED = "3C | 3D | 3H | QC | QD"
THREES = "3C | 3D | 3H | 3S"


def find_loss(position, seen):
    return next(filter(None, search_for_loss(position, seen)), None)


@pytest.mark.parametrize(
    ("position", "loss"),
    [
        (table("freecell", f"{BLOCKED} | 9C | 9D | 9H", held="6C 6D 6H 6S"), Loss.NO_MOVES),
        (table("freecell", f"{BLOCKED} | 9C 8H | 9S | QS", cells=0), Loss.CIRCLES),
        (table("freecell", f"{BLOCKED} | AC 8H | 9S | QS", cells=0), None),
        (table("freecell", "", up="KC KD KH KS"), None),
        (table("kansas", "3C | 3D | 3H", waste="9C"), Loss.NO_MOVES),
        (table("canfield", THREES, stock="9C 9D 9H 9S"), Loss.CIRCLES),
        (table("canfield", THREES, stock="AC 9D 9H 9S"), Loss.CIRCLES),
        (table("canfield", THREES, stock="9C 9D 2H 9S"), None),
        (table("canfield", "3C | 3D | 3H | 4H", fans="9C"), None),
        (table("klondike", "<5C> 8H | 9S"), None),
        (table("klondike", "3H", up="2S"), Loss.CIRCLES),
    ],
    ids=[
        "no move",
        "a card passed to and fro",
        "a card can go up later",
        "a win",
        "no redeal",
        "nothing playable in the stock",
        "the playable card never comes on top",
        "a card can leave the waste",
        "a card can leave the reserve",
        "a card can turn up",
        "a card down and up again",
    ],
)
def test_a_loss_is_no_move_or_no_progress(position, loss):
    assert find_loss(position, ALL_SEEN) == loss


def test_nothing_is_said_until_every_stock_card_has_been_seen():
    start = table("canfield", THREES, stock="9C 9D")
    assert find_loss(start, ALL_SEEN - set(cards("9D"))) is None


def test_a_free_cell_is_never_called_no_moves():
    columns = "KC 3C | KD 3D | KH 3H | KS 3S | 9C 5C | 9D 5D | 9H 5H | 9S 5S"
    assert find_loss(table("freecell", columns, cells=1), ALL_SEEN) is Loss.CIRCLES


def test_nothing_is_said_when_the_search_is_not_complete(monkeypatch):
    start = table("canfield", THREES, stock="9C 9D 9H 9S")
    monkeypatch.setattr(ending, "SEARCH_LIMIT", 3)
    assert find_loss(start, ALL_SEEN) == Loss.CIRCLES
    monkeypatch.setattr(ending, "SEARCH_LIMIT", 2)
    assert find_loss(start, ALL_SEEN) is None


def finish(position, seen=ALL_SEEN):
    moves = finishing_moves(position, seen)
    assert not moves or play_all(position, moves).is_won
    return words(position, moves)


def test_the_last_card_in_the_stock_needs_no_click():
    assert finish(table("klondike", "", stock="KS", up="KC KD KH QS"), set()) == "s wh"


def test_finish_goes_round_the_stock_only_as_often_as_the_rules_allow():
    layout = {"columns": "KS", "waste": "JS QS", "up": "KC KD KH TS"}
    assert finish(table("klondike", **layout)) == "s s wh s wh 1h"
    assert finish(table("klondike", **layout, redeals=0)) == ""


def test_finish_is_not_offered_when_a_card_must_move_on_the_table():
    assert finish(table("klondike", "<QS> KS", stock="JS", up="KC KD KH TS")) == ""


def test_drawing_three_finish_takes_the_cards_as_they_show():
    layout = {"columns": "", "up": "KC KD KH TS", "draw": 3}
    assert finish(table("klondike", stock="KS QS JS", **layout)) == "s wh wh wh"
    assert finish(table("klondike", stock="JS QS KS", **layout)) == ""


def test_the_offer_of_finish_does_not_depend_on_the_order_of_unseen_cards():
    layout = {"columns": "", "stock": "KS QS JS", "up": "KC KD KH TS"}
    assert finish(table("klondike", **layout, draw=3), set()) == ""
    assert finish(table("klondike", **layout, redeals=0), set()) == ""
    assert finish(table("klondike", **layout, redeals=0)) == "s s s wh wh wh"
    assert finish(table("klondike", **layout, redeals=2), set()) == "s s s wh wh wh"
    assert finish(table("klondike", **layout), set()) == "s s s wh wh wh"


def spider_ending(*columns):
    lines = "".join(f": {column}\n" for column in (*columns, *[""] * 10)[:10])
    return read_game(f"Game: spider\nFoundations: {'S-K ' * 7}S-0\n{lines}").position


def test_finish_joins_the_open_runs_of_spider():
    high, middle, low = "KS QS JS TS", "9S 8S 7S 6S", "5S 4S 3S 2S AS"
    assert finish(spider_ending(high, middle, low)) == "21 31"
    assert finish(spider_ending(f"{middle} {high}", low)) == ""
    assert finish(spider_ending("<KS> QS JS TS", middle, low)) == ""
