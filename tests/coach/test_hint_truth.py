"""Hints that were once false or misleading, each in the game in which it was given."""

from pathlib import Path

import pytest

from solitaire_qt.coach.hints.hint import Objection, Purpose, Remark, hint_text, reply_text
from solitaire_qt.coach.hints.passing_over import passed_over
from solitaire_qt.coach.hints.policy import HintPolicy
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.wording import Voice, advice_text, move_text
from solitaire_qt.engine import Game, deal, read_game, rules_for
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE
from solitaire_qt.engine.steps import trace
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.solving import Solver
from support.coach import TRAP, needs_compiled_solver, with_unseen_shuffled
from support.games import cards, table


def case(name):
    return read_game((Path(__file__).parent / "hint_cases" / f"{name}.txt").read_text())


def line_of(name, first):
    game = case(name)
    return tuple(trace(game.start, game.moves))[first:]


def steps(position, line):
    return tuple(trace(position, read_moves(position, line.split())))


def text_of(line):
    return hint_text(line[0].before, first_hint(line), Voice())


def reply_for(game):
    return HintPolicy(Solver(game.start), automatic=True).hint(game, peeks=False)


@pytest.mark.parametrize(
    ("made", "text"),
    [
        # AH can be dug out without it.
        (0, "Move KS to a free cell. It frees TS, which can then go on JD."),
        # A column for a cell is no more room. And at move 40, 4C has no run yet.
        (39, "Move KD to an empty column. It frees a cell for 6D."),
        (47, "Move KS to an empty column. It frees a cell for KD."),
        (36, "Move TH onto JC. It helps to empty a column. The direct way takes 3 moves."),
    ],
)
def test_a_move_is_needed_for_the_goal_that_it_is_said_to_serve(made, text):
    assert text_of(line_of("freecell-long-way", made)) == text


def test_a_king_that_fills_a_column_makes_a_place_for_a_run_and_no_room():
    line = line_of("freecell-king-for-queen", 65)
    assert text_of(line) == "Move KS to an empty column. It makes a place for QH."


def test_no_card_is_said_to_lack_a_place_while_an_empty_column_would_take_it():
    assert text_of(line_of("freecell-empty-columns", 58)) == (
        "Move TC to an empty column. It uncovers KS."
    )


def test_a_shift_between_two_holders_is_not_offered_as_the_next_best_move():
    game = case("freecell-king-for-queen")
    game.go_to(17)  # 5D lies on 6C, and 6S is free
    policy = HintPolicy(Solver(game.start), automatic=True)
    first, second = (policy.hint(game, peeks=False, rank=rank) for rank in (0, 1))
    assert (second.hint, second.remarks) == (first.hint, (Remark.NO_OTHER,))


def test_the_cost_of_a_goal_leaves_out_the_moves_that_it_does_not_need():
    line = steps(table("freecell", "AC 4C 9H|TS|KD 7D"), "12 3a 1b 1h")
    assert text_of(line).endswith(
        "AC for the foundation. The direct way takes 2 moves and 1 free cell."
    )


def test_no_way_is_prepared_for_a_card_that_only_waits_in_the_stock():
    line = line_of("chameleon-king-in-stock", 102)
    line += steps(line[-1].after, "s s s wh")
    assert (line[-1].card, line[-1].goes_up) == (*cards("KD"), True)
    assert not any("KD" in text_of(line[made:]) for made in range(4))


def test_a_card_is_not_freed_for_the_foundation_if_the_line_plays_it_elsewhere():
    assert "foundation" not in text_of(line_of("chameleon-dead", 160))


def test_a_column_is_not_emptied_for_a_card_that_is_buried():
    position = table("spider", "9H|TS|KD 4S 9C|TC|KH|KH|KS|KS|KC|KC", suits=4)
    assert first_hint(steps(position, "12 34 31")).purpose is Purpose.EMPTIES_COLUMN


def test_a_suit_that_could_be_finished_is_mentioned():
    position = line_of("spider-suit-ready", 42)[0].before
    found = passed_over(steps(position, "79 37"))
    assert found.objection is Objection.SUIT_CAN_WAIT
    assert position.top(position.rules.column_piles[7]) == found.other


def test_a_game_that_is_lost_with_every_card_known_is_called_lost():
    game = case("chameleon-dead")
    game.go_to(167)
    reply = reply_for(game)
    assert (reply.remarks, reply.verdict) == ((Remark.LOST,), Verdict.UNWINNABLE)
    assert reply_text(game.position, reply, Voice()).startswith("This position is lost.")


@needs_compiled_solver
def test_a_game_in_which_no_hidden_card_can_be_reached_looks_lost_and_hints_go_on():
    game = case("klondike-dead")
    reply = reply_for(game)
    assert (reply.remarks, reply.verdict) == ((Remark.LOOKS_LOST,), None)
    assert reply.hint
    assert reply.is_hopeless
    assert reply_for(with_unseen_shuffled(game, 1)) == reply
    game.go_to(100)
    assert reply_for(game).remarks == (Remark.FAIR,)


def test_a_sure_win_is_not_called_a_guess():
    game = Game(TRAP)
    game.remember(TRAP.cards(STOCK))
    assert reply_for(game).remarks == ()


@pytest.mark.parametrize(
    ("layout", "turns", "advice"),
    [
        ({"stock": "2C 3C 4C 5C 6C 7C", "draw": 3}, 1, "Draw 3 more cards."),
        ({"stock": "2C 3C 4C 5C 6C 7C", "draw": 3}, 4, "Click the stock 4 times."),
        ({"waste": "2C 3C 4C"}, 3, "Turn the waste over and draw 2 cards."),
        (
            {"stock": "5C", "waste": "2C 3C 4C", "redeals": 1},
            4,
            "Draw the rest of the stock, turn the waste over and draw 2 cards. "
            "That uses the last redeal.",
        ),
    ],
)
def test_advice_on_the_stock_counts_what_the_player_must_count(layout, turns, advice):
    position = table("chameleon", "TS", **layout)
    assert advice_text(position, [STOCK_MOVE] * turns, Voice()) == advice


def test_every_redeal_of_a_run_of_turns_is_counted():
    position = table("chameleon", "TS", stock="2C 3C")
    assert move_text(position, [STOCK_MOVE] * 7, Voice()) == "Draw 5 cards, with 2 redeals."


@needs_compiled_solver
def test_freecell_hints_come_close_to_par():
    game = Game(deal(rules_for("freecell"), 617))
    win = reply_for(game).win
    assert len(win) <= 92  # par is 88, and the first win that is found takes 108
