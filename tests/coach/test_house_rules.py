"""Every job of the coach works under the house rules, at their extremes and in combination."""

import time

import pytest

from solitaire_qt.coach.review.findings import Findings, Review
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.coach.worker import requests
from solitaire_qt.coach.worker.jobs import answer
from solitaire_qt.engine import Game, deal
from solitaire_qt.engine.notation.words import rules_from_text
from solitaire_qt.solver.budget import never

QUICK = ["chameleon columns=5"]
SLOW = [
    "freecell cells=8 columns=6 spaces=kings",
    "freecell cells=0 columns=10",
    "bakers cells=7 columns=9 spaces=kings",
    "chameleon columns=3 build=any base=chosen",
    "kansas columns=5 build=suit",
    "canfield columns=5 build=any runs=whole",
    "storehouse columns=3 build=alternate runs=any",
    "klondike spaces=any draw=3",
    "yukon spaces=any",
    "spider rows=anytime suits=2",
]


def ask(request):
    """A search for something rare may be cut short; it must only not fail."""
    deadline = time.process_time() + 0.3
    return answer(request, lambda: time.process_time() > deadline)


@pytest.mark.parametrize("text", [*QUICK, *(pytest.param(t, marks=pytest.mark.slow) for t in SLOW)])
def test_the_coach_takes_house_rules(text):
    rules = rules_from_text(*text.split(maxsplit=1))
    game = Game(deal(rules, 2), 2)
    for _ in range(6):
        request = requests.FindHint(requests.GameText.of(game), False, True, None, ())
        if hint := answer(request, never).hint:
            game.act(hint.moves, automatic=True)
    assert game.cursor > 0

    played = weak_game(game.start, seed=1, longest=60)
    sent, named = requests.GameText.of(played), requests.RulesText.of(rules)
    review = Review(Findings(played.cursor))
    for _ in range(4):
        if not review.is_finished:
            review = ask(requests.AdvanceReview(sent, review, True, 20_000, False))
    assert review.findings.last_step == played.cursor
    ask(requests.GradeDeal(named, 2))
    ask(requests.FindGuidedDeal(named, True))
    ask(requests.FindPuzzle(named, 1, None, 0))
