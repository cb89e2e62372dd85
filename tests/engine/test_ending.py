import pytest

from solitaire_qt.engine.assist import ending
from solitaire_qt.engine.assist.ending import Loss, search_for_loss
from solitaire_qt.engine.cards import DECK
from support.games import cards, table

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
