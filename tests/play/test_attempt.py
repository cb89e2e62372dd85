"""Attempts at puzzles and second tries, with no window."""

from dataclasses import replace

import pytest

from solitaire_qt.coach.goals import Aim, Goal
from solitaire_qt.coach.puzzles.puzzle import Puzzle
from solitaire_qt.coach.puzzles.telling import Explanation, loss_text
from solitaire_qt.coach.wording import Voice, advice_text
from solitaire_qt.engine import legal_moves, read_game
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.moves import read_move
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.engine.steps import trace
from solitaire_qt.play.coaching.attempt import Stage
from solitaire_qt.solver.build import IS_COMPILED
from support.coach import needs_compiled_solver
from support.puzzles import Pupil, first_puzzle
from support.reviews import OPENING, played, reviewed


@pytest.fixture(scope="module")
def own():
    """FreeCell 1941, where `2d` and `4d` lose, and `8d` and `3d` do not."""
    game = played(f"{OPENING} 16 2d")
    return Puzzle.of(game, reviewed(game).losing_moment(game))


@pytest.fixture(params=["freecell", pytest.param("chameleon", marks=pytest.mark.slow)])
def found(request):
    return first_puzzle(GAMES[request.param])


@pytest.mark.parametrize("automatic", [True, False])
def test_a_puzzle_is_solved_only_at_its_goal(found, automatic):
    pupil, line = Pupil(found, automatic=automatic), found.line()
    assert (pupil.move(line[0].move), pupil.attempt.is_right) == (Stage.ON_THE_WAY, None)
    assert (pupil.follow(line[1:]), pupil.attempt.is_right) == (Stage.SOLVED, True)
    *_, idea, trap = Explanation(found, Voice()).text(pupil.attempt.played).split("\n\n")
    assert (idea[:8], trap[:8]) == ("The idea", "The trap")


def test_moves_that_come_before_both_the_idea_and_the_trap_are_told_first(own):
    shared = own.game().actions[-1].moves
    earlier = replace(
        own, actions=own.actions[:-1], played=(*shared, *own.played), win=(*shared, *own.win)
    )
    line = tuple(trace(earlier.game().position, earlier.win))
    *_, idea, trap = Explanation(earlier, Voice()).text().split("\n\n")
    advice = advice_text(line[0].before, shared, Voice())
    # The interpreted solver finds another win, in which the move does nothing for the goal.
    first_step = advice if IS_COMPILED else "On the way: move 6S onto 7D."
    assert idea.startswith(f"The idea:\n1. {first_step}")
    own_trap = Explanation(own, Voice()).text().split("\n\n")[-1]
    assert trap == own_trap.replace("The trap:", "The trap, after step 1:")


def test_the_trap_is_wrong_and_that_answer_stays_the_one_that_counts(found):
    pupil = Pupil(found)
    assert pupil.follow(tuple(trace(pupil.session.position, found.played))) is Stage.WRONG
    assert pupil.attempt.judgement.mistake == found.mistake
    assert ("%" in loss_text(pupil.attempt.judgement, Voice())) == pupil.attempt.is_by_chance
    pupil.attempt.ask()
    assert (pupil.follow(found.line()), pupil.attempt.is_right) == (Stage.SOLVED, False)


def test_sound_moves_that_miss_the_goal_run_out(own):
    game = own.game()
    line = tuple(trace(game.position, own.win))
    far = next(step.card for step in reversed(line) if step.goes_up)
    pupil = Pupil(own)
    pupil.attempt.goal = Goal(Aim.SEND_UP, far)
    assert (pupil.follow(own.line()), pupil.attempt.is_right) == (Stage.OUT_OF_MOVES, False)
    assert pupil.attempt.moves_left == 0
    assert pupil.follow(line[len(own.line()) :][:1]) is Stage.OUT_OF_MOVES


@pytest.mark.parametrize("word", ["8d", "3d"])
def test_a_second_try_takes_any_move_that_keeps_the_win(own, word):
    pupil = Pupil(own, needs_goal=False)
    assert (pupil.play(word), pupil.attempt.is_right) == (Stage.SOLVED, True)


@needs_compiled_solver
def test_a_card_that_only_visits_a_cell_is_no_answer_to_a_second_try():
    game = read_game("Game: freecell\nDeal: 617\nMoves: 83 53 4a 46 7b 7c 7d")
    pupil = Pupil(Puzzle.of(game, reviewed(game).losing_moment(game)), needs_goal=False)
    assert [pupil.play(word) for word in ("3d", "d3")] == [Stage.ON_THE_WAY] * 2
    assert (pupil.play("2d"), pupil.attempt.is_right) == (Stage.SOLVED, True)


def test_a_puzzle_with_no_goal_takes_one_move_too(own):
    assert Pupil(replace(own, goal=None)).play("8d") is Stage.SOLVED


def test_a_wrong_move_is_told_why(own):
    pupil = Pupil(own, needs_goal=False)
    assert pupil.play("4d") is Stage.WRONG
    assert "5D stays buried" in loss_text(pupil.attempt.judgement, Voice())


def test_a_player_who_is_quicker_than_the_worker_is_shown_the_wrong_move(own):
    pupil = Pupil(own)
    pupil.session.play([read_move(pupil.session.position, "4d")])
    wrong = pupil.session.position
    pupil.session.play([legal_moves(wrong)[0]])
    assert pupil.attempt.stage is Stage.CHECKING
    pupil.answer_all()
    assert (pupil.attempt.stage, pupil.session.position) == (Stage.WRONG, wrong)


def test_a_failed_worker_gives_no_answer(own):
    pupil = Pupil(own)
    pupil.session.play([read_move(pupil.session.position, "4d")])
    pupil.fail()
    assert (pupil.attempt.stage, pupil.attempt.is_right) == (Stage.FAILED, None)


@pytest.mark.slow
def test_turning_a_stock_that_comes_round_is_no_answer():
    pupil = Pupil(first_puzzle(GAMES["klondike"]), needs_goal=False, automatic=False)
    assert {pupil.move(STOCK_MOVE) for _ in range(3)} == {Stage.ON_THE_WAY}
    assert pupil.attempt.is_right is None


def test_the_line_can_be_stepped_through_followed_by_hand_and_left(own):
    pupil = Pupil(own, needs_goal=False)
    attempt = pupil.attempt
    attempt.show_line()
    attempt.go(-1)
    assert (attempt.step, attempt.is_right) == (0, False)
    pupil.session.play(attempt.next_hint.moves)
    attempt.go(99)
    assert (attempt.stage, attempt.next_hint) == (Stage.LINE, None)
    assert pupil.session.position == own.line()[-1].after
    attempt.go(-99)
    assert pupil.play("2d") is Stage.WRONG
