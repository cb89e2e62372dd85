from datetime import date

import pytest

from solitaire_qt.coach.deals.grades import DealKind, DealWish
from solitaire_qt.engine import rules_for
from solitaire_qt.engine.dealing import LAST_DEAL
from solitaire_qt.play.dealer import daily_rules


def test_a_game_is_resumed_if_it_has_a_round_and_dealt_if_not(sitting):
    sitting.play("83")
    sitting.dealer.switch_to("kansas")
    assert sitting.session.game.rules == rules_for("kansas")
    sitting.dealer.switch_to("freecell")
    assert (sitting.session.game.deal, sitting.session.game.cursor, sitting.results) == (617, 1, {})


def test_the_table_stays_until_a_winnable_deal_is_found(sitting):
    sitting.kind = DealKind.WINNABLE
    sitting.dealer.new_deal()
    assert sitting.session.game.deal == 617
    sitting.waiting(24)
    assert sitting.session.game.deal == 24


def test_a_deal_is_prepared_only_where_winnable_ones_are_wanted(sitting):
    sitting.kind = DealKind.WINNABLE
    sitting.dealer.prepare_next()
    assert sitting.prepared == DealWish(rules_for("freecell"))
    sitting.kind = DealKind.ANY
    sitting.dealer.prepare_next()
    assert sitting.prepared is None


def test_the_deal_of_the_day_is_taken_up_where_it_was_left(sitting):
    sitting.dealer.start_daily("freecell", date(2026, 3, 24))
    sitting.play("1a")
    sitting.dealer.switch_to("kansas")
    sitting.dealer.start_daily("freecell", date(2026, 3, 24))
    assert (sitting.session.game.deal, sitting.session.game.cursor) == (24, 1)


@pytest.mark.parametrize(
    ("game", "kept", "dropped"),
    [
        ("chameleon", {"redeals": 1, "draw": 3}, {"columns": 5, "runs": "any"}),
        ("klondike", {"draw": 3}, {"redeals": 2, "scoring": "vegas"}),
        ("spider", {"suits": 2}, {"rows": "anytime"}),
        ("freecell", {}, {"cells": 2}),
    ],
)
def test_a_daily_deal_has_the_players_strictness_draw_and_suits(game, kept, dropped):
    assert daily_rules(rules_for(game, **kept, **dropped)) == rules_for(game, **kept)


def test_an_unproved_first_deal_stays_once_it_has_been_touched(sitting):
    sitting.kind = DealKind.WINNABLE
    sitting.play("83")
    sitting.dealer.redeal_if_unproved(sitting.session.round)
    assert sitting.waiting is None


def test_a_past_days_deal_is_still_that_days_after_quitting(sitting):
    sitting.dealer.start_daily("freecell", date(2026, 3, 24))
    sitting.quit_and_return()
    assert (sitting.session.game.deal, sitting.session.round.day) == (24, "2026-03-24")


def test_the_next_number_skips_what_it_is_told_to_and_goes_round(sitting):
    sitting.dealer.start_next_number()
    assert sitting.session.game.deal == 618
    sitting.dealer.start_next_number({619, 620, 622})
    assert sitting.session.game.deal == 621
    sitting.dealer.start_number(LAST_DEAL)
    sitting.dealer.start_next_number()
    assert sitting.session.game.deal == 1


def test_leaving_a_guided_game_is_no_loss(sitting):
    sitting.dealer.start_guided(rules_for("freecell"), 24)
    sitting.play("1a")
    sitting.dealer.new_deal()
    assert sitting.results == {}
