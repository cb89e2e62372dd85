import pytest

from solitaire_qt.coach.deals.finding import measure_odds
from solitaire_qt.coach.deals.odds import FIRST_DEAL, Odds, shipped_odds, without_score
from solitaire_qt.engine import deal, rules_for
from solitaire_qt.engine.games import GAMES, VEGAS, main_variants
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import never
from solitaire_qt.ui.text.game_profiles import odds_sentences


def test_every_named_rule_set_has_its_odds_shipped():
    variants = (main_variants(GAMES[game]) for game in ("chameleon", "klondike", "spider"))
    for rules in (*GAMES.values(), *VEGAS, *(each for some in variants for each in some)):
        odds = shipped_odds()[without_score(rules)]
        assert odds.is_complete
        assert rules.is_open or odds.played >= 100


def test_measuring_goes_on_from_the_deals_already_counted():
    rules = rules_for("freecell", cells=0, columns=10)
    odds = Odds(solved=97)
    while not odds.is_complete:
        odds = measure_odds(rules, odds, never)
    verdicts = [solve(deal(rules, FIRST_DEAL + n), seconds=None).verdict for n in range(97, 100)]
    assert odds == Odds(100, verdicts.count(Verdict.WINNABLE), verdicts.count(Verdict.UNWINNABLE))


def test_a_deal_that_is_cut_short_is_not_counted():
    assert measure_odds(rules_for("bakers"), Odds(), lambda: True) == Odds()


@pytest.mark.parametrize(
    ("odds", "text"),
    [
        (Odds(40, 40), "Measuring the odds: 40 of 100 deals…"),
        (Odds(100, 97, 1), "Nearly every deal can be won."),
        (Odds(100, 69, 24, 100, 23), "About 7 in 10 can be won. Good play wins about 2 in 10."),
        (
            Odds(100, 59, 17, 100, 4),
            "At least 5 in 10 can be won. Good play wins fewer than 1 in 10.",
        ),
        (Odds(100, 4, 96), "Fewer than 1 in 10 can be won."),
        (Odds(100, 1, 99, 100, 0), "Hardly any deal can be won."),
        (Odds(100, 2, 10), "It is not known how many deals can be won."),
    ],
)
def test_the_odds_claim_no_more_than_was_measured(odds, text):
    assert " ".join(odds_sentences(odds)) == text
