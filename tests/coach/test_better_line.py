"""The better line of a mistake is told as advice, and comes to the point."""

from pathlib import Path

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.goals import Aim, Goal
from solitaire_qt.coach.puzzles.puzzle import Puzzle
from solitaire_qt.coach.puzzles.telling import Explanation
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.better_line import better_text
from solitaire_qt.coach.review.findings import Moment
from solitaire_qt.coach.review.mistake import explain, explain_loss
from solitaire_qt.coach.review.reasons.checking import is_true_now
from solitaire_qt.coach.review.reasons.claims import Claim, Point, reason_text
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import read_game
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.solver import solve
from support.games import cards, table, words

VOICE = Voice()


def case(name):
    """A game that ends with a mistake."""
    return read_game((Path(__file__).parent / "review_cases" / f"{name}.txt").read_text())


def proved_moment(game):
    action = game.actions[-1]
    win = solve(action.before, seconds=None).moves
    return Moment(game.cursor - 1, *explain_loss(action, win, automatic=True))


def moment_with(game, better):
    action = game.actions[-1]
    line = tuple(read_moves(action.before, better.split()))
    mistake = explain(View.of(action.before, action.seen_before), action.moves, line)
    return Moment(game.cursor - 1, mistake, line, before=0.9, after=0.1)


def test_a_good_move_that_can_be_taken_back_does_not_silence_the_reason():
    game = case("chameleon-last-column")
    reason = reason_text(proved_moment(game).mistake.reason, VOICE)
    assert reason == "5D fills the last empty column, so none is left for 2H."


def test_draws_are_named_by_the_card_that_they_show_and_the_last_ones_are_left_out():
    game = case("chameleon-last-column")
    assert better_text(game.actions[-1].before, moment_with(game, "s w3 s s s s s"), VOICE) == (
        "Better: turn the stock until 2H shows. Move 2H to an empty column. "
        "It gives a place to AS, which has none."
    )


def test_the_line_says_what_a_card_that_it_brings_out_then_holds():
    game = case("freecell-place-for-five")
    moment = proved_moment(game)
    assert better_text(game.actions[-1].before, moment, VOICE) == (
        "Better: move 6D to an empty column. Move 8D to a free cell. Send 4C up. "
        "6D then gives 5S a place."
    )
    assert "6D then gives 5S a place." in Explanation(Puzzle.of(game, moment), VOICE).text()


def test_an_idle_move_does_not_begin_the_line_or_the_second_try():
    game = case("chameleon-passed-two")
    before, moment = game.actions[-1].before, moment_with(game, "24 w3 13")
    assert words(before, moves_of(moment.line(before))) == "w3 24 13"
    assert words(before, Puzzle.of(game, moment).win) == "w3 24 13"
    assert better_text(before, moment, VOICE) == "Better: move 2D onto 3C. It makes a place for AC."


def test_a_card_on_the_waste_is_not_said_to_come_from_the_stock():
    assert Goal(Aim.FROM_STOCK, *cards("6S")).text(VOICE) == "Bring 6S into play."


def test_a_hidden_card_has_lost_no_place_while_another_is_free():
    claim = Claim(Point.TOOK_HIDDEN_PLACE, *cards("7S"), holder=cards("8H")[0])
    unseen = set(cards("7C"))
    assert is_true_now(claim, table("klondike", "8H 7S|<7C> 9D"), unseen)
    assert not is_true_now(claim, table("klondike", "8H 7S|<7C> 8D"), unseen)
