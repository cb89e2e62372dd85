import pytest

from solitaire_qt.coach.hints.hint import purpose_text
from solitaire_qt.coach.review.reasons.causes import find_cause
from solitaire_qt.coach.review.reasons.facts import facts_text
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import Game, read_game
from solitaire_qt.engine.cards import DECK, DIAMONDS
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, column, foundation
from solitaire_qt.engine.steps import trace
from solitaire_qt.solver import Verdict, solve
from support.coach import TRAP
from support.games import cards, table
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


def steps(position, moves):
    return tuple(trace(position, read_moves(position, moves.split())))


@pytest.mark.parametrize(
    ("position", "played", "line", "sentence"),
    [
        (
            table("freecell", "5H|KD 4C", up="4H 4S"),
            "1h",
            "21",
            "5H went up while 4C still needed it.",
        ),
        (
            table("freecell", "5H|KD 4C", up="4H"),
            "1h",
            "21",
            "5H went up, and can no longer hold 4C.",
        ),
        (
            table("duchess", "TS", fans="8C|4D", first=None),
            "ah",
            "bh",
            "8C set the base rank, but the winning line sets it with 4D.",
        ),
        (
            table("chameleon", "TS", waste="9H", stock="2C"),
            "s",
            "w1",
            "9H had to be played before the stock was turned.",
        ),
        (
            table("chameleon", "TS", waste="2C 9H"),
            "s",
            "w1",
            "The redeal came too soon: 9H had to be played first.",
        ),
        (
            table("chameleon", "TS", stock="2C 9H 3C"),
            "s s s",
            "s s w1",
            "9H was passed over.",
        ),
        (
            table("canfield", "TS|5C", waste="2C 9H", stock="4H 7C 8C 6C", redeals=1),
            "w1",
            "s s s s w2",
            "With 9H gone from the waste, 4H no longer shows, however far the stock is turned.",
        ),
        (
            table("klondike", "4H|4S|KD 2S", up="3H"),
            "1h",
            "h2h 32",
            "4H went up, so 3H can no longer come down.",
        ),
        (
            table("scorpion", "KD 2D 7D|KS 6D 3D"),
            "21",
            "12",
            "2D can no longer go on 3D: they are now in one column.",
        ),
        (
            table("freecell", "2D 5H|3D 4C"),
            "1a",
            "21",
            "In a cell, 5H can no longer hold 4C.",
        ),
        (
            table("chameleon", "3S 2H|KC", waste="AS", up="AH"),
            "w1",
            "1h",
            "AS now covers 2H.",
        ),
        (
            table("chameleon", "TS|KC", fans="9D", waste="9H"),
            "w1",
            "r1",
            "9H took the place that 9D needed.",
        ),
        (
            table("freecell", "2D 5H|3D 9C", cells=1),
            "1a",
            "2a",
            "The winning line needs that cell to move 9C.",
        ),
        (
            table("freecell", "2D 5H|3D 9C||KD|KH|KS|KC|QH"),
            "13",
            "23",
            "The winning line needs that column to move 9C.",
        ),
        # The cell is not to blame while another is free.
        (table("freecell", "2D 5H|3D 9C"), "1a", "2a", None),
    ],
)
def test_the_cause_is_where_the_winning_line_breaks(position, played, line, sentence):
    finding = find_cause(steps(position, played), steps(position, line))
    assert (finding and facts_text([finding], Voice())) == sentence


@pytest.mark.parametrize("automatic", [True, False])
def test_a_loss_that_could_be_foreseen_is_a_mistake(automatic):
    mistake = explained(TRAP, "4h", knows=TRAP.cards(STOCK)[3:], automatic=automatic)
    assert facts_text(mistake.reason, Voice()).startswith("3S went up while 2H still needed it.")
    assert purpose_text(mistake.better, Voice()) == "It shows 2H, which can go on 3S."


def test_a_move_that_was_sound_on_the_cards_seen_is_no_mistake_though_it_lost():
    game = played("r1", read_game(UNLUCKY))
    review = reviewed(game)
    assert (review.findings.losing_step, review.mistakes) == (1, [])


def test_the_better_move_is_a_real_choice_and_not_a_safe_move_up():
    position = TRAP.with_piles(
        {column(0): cards("KH KD"), foundation(DIAMONDS): TRAP.cards(foundation(DIAMONDS))[:-1]}
    )
    assert explained(position, "4h", knows=DECK, automatic=False).better.moves == (STOCK_MOVE,)
