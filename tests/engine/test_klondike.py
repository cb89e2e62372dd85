import pytest

from solitaire_qt.engine.errors import Refused
from support.games import after, cards, refused, shown, table


@pytest.mark.parametrize(
    ("columns", "reason"),
    [
        ("6H | 7S", None),
        ("8S 7H 6S 5H | 7D", None),
        ("6H | 7D", Refused.WRONG_COLOUR),
        ("KH | AS", Refused.TAKES_NOTHING),
    ],
)
def test_any_run_moves_in_alternating_colours(columns, reason):
    assert refused(table("klondike", columns), "12") == reason


def test_an_uncovered_card_turns_up_with_the_move():
    start = table("klondike", "<2C> <7S> 6H | 7C | 8D")
    assert refused(start, "13v2") == Refused.FACE_DOWN
    assert after(start, "12").hidden_cards() == set(cards("2C"))


def test_an_empty_column_takes_only_a_king_or_its_run():
    start = table("klondike", "<2C> KS QH", waste="KD")
    assert refused(start, "12") == Refused.KINGS_ONLY
    assert shown(after(start, "12v2 w3"), "2") == "KS QH"


def test_a_card_comes_back_down_to_a_column():
    start = table("klondike", "4D", up="3S 3H")
    assert shown(after(start, "h1s"), "1") == "4D 3S"
    assert refused(start, "h1h") == Refused.WRONG_COLOUR
    assert refused(start, "h1c") == Refused.NO_CARD
    assert refused(start, "h1") == Refused.NEEDS_SUIT
