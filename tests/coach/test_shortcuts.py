"""A puzzle's answer must be the shortest way that shows, and its trap must do lasting harm."""

import pytest

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.goals import Aim, Goal
from solitaire_qt.coach.puzzles.drafts import Draft
from solitaire_qt.coach.puzzles.shortcuts import has_shortcut, is_repairable
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.steps import trace
from support.games import cards, table


def draft_of(position, goal, answer, trap):
    aim, card = goal.split()
    lines = (tuple(trace(position, read_moves(position, it.split()))) for it in (answer, trap))
    return Draft(View(position, frozenset()), Goal(Aim[aim], *cards(card)), *lines)


@pytest.mark.parametrize(
    ("piles", "is_shorter"),
    [
        ({"waste": "8S", "stock": "6H 5C 2S"}, False),
        ({"waste": "8S", "stock": "6H 5C QD"}, True),
        ({"waste": "QD 8S", "stock": "6H 5C 2S"}, False),  # it would cost a pass
    ],
)
def test_a_shorter_way_may_come_from_the_stock(piles, is_shorter):
    position = table("chameleon", "7C|4H|KC|9S", fans="3D JS", **piles)
    assert has_shortcut(draft_of(position, "RESERVE JS", "s w1 s w1 21", "s s")) is is_shorter


@pytest.mark.parametrize(("up", "is_direct"), [("8C", True), ("7C", False)])
def test_a_goal_need_not_be_prepared_if_it_takes_one_move(up, is_direct):
    piles = {"fans": "3S QD", "waste": "2S", "stock": "AD KC", "up": up}
    position = table("chameleon", "3D|9C|5H|5D", first="6", **piles)
    whole = draft_of(position, "FROM_STOCK AD", "w1 s w1 s w1 r1", "s")
    assert has_shortcut(whole._replace(line=whole.line[:3], sequel=whole.line[3:])) is is_direct


def test_an_answer_that_is_padded_has_a_shortcut():
    position = table("klondike", "9D|<2S> 8S|4H 3C", up="2C 8D")
    assert has_shortcut(draft_of(position, "TURN_UP 8S", "3h 21", "1h"))


@pytest.mark.parametrize(("other", "is_harmless"), [("6H", True), ("9H", False)])
def test_a_card_that_can_be_taken_back_is_no_trap(other, is_harmless):
    position = table("klondike", f"5C|<2S> 3S|{other}", waste="4D", up="4C")
    assert is_repairable(draft_of(position, "TURN_UP 3S", "w1 21", "1h")) is is_harmless
