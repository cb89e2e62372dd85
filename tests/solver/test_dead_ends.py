"""Losses that are seen without a search, and the near misses that are not losses."""

from solitaire_qt.engine import deal, rules_for
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.solving import trial
from support.games import table


def verdict_and_nodes(position):
    solution = solve(position, seconds=None, nodes=5000)
    return solution.verdict, solution.nodes


def test_a_king_over_its_own_ace_is_locked_once_the_other_ace_is_up():
    stock = "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC"
    position = table("canfield", "AC KH", stock=f"{stock} KC", up="KD QH KS", draw=1)
    assert verdict_and_nodes(position)[0] is Verdict.WINNABLE

    in_suit = table("storehouse", "AC KC", stock=stock, up="KD KH KS")
    assert verdict_and_nodes(in_suit) == (Verdict.UNWINNABLE, 1)


def test_a_space_unlocks_it_where_a_column_card_may_go_there():
    stock = "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC"
    position = table("storehouse", "AC KC", stock=stock, up="KD KH KS", spaces="any")
    assert verdict_and_nodes(position)[0] is Verdict.WINNABLE


def test_a_waste_that_cannot_be_emptied_is_not_searched():
    # The five cards over the two lowest would each need a column.
    waste = "2C 4C 6C 8C TC QC 3C 5C 7C 9C JC KC"
    position = table("chameleon", "", waste=waste, up="AC KD KH KS", redeals=0)
    assert verdict_and_nodes(position) == (Verdict.UNWINNABLE, 1)


def test_most_deals_without_a_redeal_are_proved_lost_at_once():
    rules = rules_for("chameleon", redeals=0)
    solutions = [solve(deal(rules, number), seconds=None, nodes=300) for number in range(1, 11)]
    assert sum(solution.verdict is Verdict.UNWINNABLE for solution in solutions) >= 5


def test_a_deal_that_is_lost_with_the_whole_stock_at_hand_is_lost_drawing_three():
    position = deal(rules_for("klondike", draw=3), 14)
    assert verdict_and_nodes(position)[0] is Verdict.UNWINNABLE
    assert not trial(position, 5000).is_lost  # by the rules as they are, that is too few
