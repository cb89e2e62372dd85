import pytest

from solitaire_qt.coach.hints.hint import purpose_text
from solitaire_qt.coach.review.reasons.claims import reason_text
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import Game, read_game
from solitaire_qt.engine.cards import DECK, DIAMONDS
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, column, foundation
from solitaire_qt.solver import Verdict, solve
from support.coach import TRAP
from support.games import cards
from support.reviews import losing_moment, played, reviewed

# Playing the QC from the reserve is the natural move, but it takes the place that the QS needs.
UNLUCKY = """
Game: canfield
Base: 9
Foundations: H-K C-9 D-0 S-9
Reserve: AS 8S 5D 6S TS JD 3D 6H TC QC
Stock: 9D AH 7D 7H
Waste: 6D AD 4H 3H 5S 7S 8D 5C QS 2D 7C 8C 3S 2C 8H JC 4S KS
: 4D 3C 2H AC KD
: 6C 5H 4C
: KC QD JS TD
: 2S
"""


def judge(position):
    return solve(position, seconds=None, nodes=5000)


def explained(position, losing, *, knows=(), automatic=True):
    game = Game(position)
    game.remember(knows)
    game.act(read_moves(position, losing.split()), automatic=automatic)
    mistake = losing_moment(game, 100_000, automatic=automatic).mistake
    game.undo()
    game.act(mistake.better.moves, automatic=automatic)
    assert judge(game.position).verdict is Verdict.WINNABLE
    return mistake


@pytest.mark.parametrize("automatic", [True, False])
def test_a_loss_that_could_be_foreseen_is_a_mistake(automatic):
    mistake = explained(TRAP, "4h", knows=TRAP.cards(STOCK)[3:], automatic=automatic)
    assert reason_text(mistake.reason, Voice()).startswith(
        "With 3S up, no card is left to hold 2H."
    )
    assert purpose_text(mistake.better, Voice()) == "You will reach 2H, which can go on 3S."


def test_a_move_that_was_sound_on_the_cards_seen_is_no_mistake_though_it_lost():
    game = played("r1", read_game(UNLUCKY))
    review = reviewed(game)
    assert (review.findings.losing_step, review.mistakes) == (1, [])


def test_the_better_move_is_a_real_choice_and_not_a_safe_move_up():
    position = TRAP.with_piles(
        {column(0): cards("KH KD"), foundation(DIAMONDS): TRAP.cards(foundation(DIAMONDS))[:-1]}
    )
    assert explained(position, "4h", knows=DECK, automatic=False).better.moves == (STOCK_MOVE,)
