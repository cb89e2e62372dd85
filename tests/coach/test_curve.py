"""The curve of the chance through a game."""

from pathlib import Path

import pytest

from solitaire_qt.coach.chances.estimates import IS_ROUGH
from solitaire_qt.coach.chances.playouts import Playouts
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.review.chances import Trial
from solitaire_qt.coach.review.curve import smoothed
from solitaire_qt.engine import read_game
from support.reviews import reviewed


def test_playouts_show_a_fall_at_a_card_that_the_estimates_missed():
    trial = Trial(0, 0.0, deals=80, before=0.4, after=0.0, squares=32)
    _, before, after = smoothed([0.3] * 3, {}, {1: trial}, {})
    assert before - after > 0.3


@pytest.mark.skipif(IS_ROUGH, reason="playouts need the compiled search")
@pytest.mark.slow
def test_through_a_long_wait_for_a_new_card_the_curve_agrees_with_playouts():
    case = Path(__file__).with_name("review_cases") / "chameleon-idle-passes.txt"
    game = read_game(case.read_text())
    action = game.actions[80]
    playouts = Playouts(View.of(action.before, action.seen_before), [()], seed=5)
    playouts.run(1000)
    curve = reviewed(game, 1000).chances.curve
    assert curve[80] == pytest.approx(playouts.chance(0).value, abs=0.1)
    assert curve[80] > 0.1
