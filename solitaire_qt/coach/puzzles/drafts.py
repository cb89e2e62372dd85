"""Drafts of puzzles: what tempts on the way to a goal, and whether the answer is too easy."""

import heapq
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.goals import (
    LENGTHS,
    STOCK_AIMS,
    Goal,
    counted_moves,
    is_counted,
)
from solitaire_qt.coach.puzzles.puzzle import Puzzle, RatedPuzzle
from solitaire_qt.coach.restating import moves_of, replay
from solitaire_qt.coach.review.findings import Mistake
from solitaire_qt.coach.review.reasons.checking import looks_ahead, reserve_tops
from solitaire_qt.coach.review.reasons.claims import Claim
from solitaire_qt.coach.weak_player import appeal
from solitaire_qt.engine import Game, Move, Position, legal_moves
from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.assist.intent import distinct_moves
from solitaire_qt.engine.notation.writing import write_start
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.steps import Step, Steps
from solitaire_qt.solver.budget import Cancel

WEAK_TRIES, _RANDOM_TRIES = 6, 24
_LOWEST_RATING = 700
_LONGEST_TRY = 60  # steps, with the draws
_TO_THE_GOAL = 6  # what a move gains in appeal by leading straight to the goal


class Standard(NamedTuple):
    """How much is asked of a puzzle."""

    weak_solves: int  # the most tries that may solve it
    random_solves: int
    weak_moves: int  # the most that the weak player is given, to lose a game of open cards
    least_chance: float
    suspect_gap: float  # between the line and the trap, by the estimate
    clear_gap: float  # the same, by playouts
    dullness: float  # how much less than the right move the trap may appeal
    is_first_pass: bool = False  # it must begin before any redeal


class Draft(NamedTuple):
    """A goal with a sound line and a trap. It may yet prove too easy."""

    view: View
    goal: Goal
    line: Steps
    trap: Steps  # its last action is the one that goes wrong


def _is_chosen(step: Step) -> bool:
    return step.is_turn or is_counted(step)


def last_choice(line: Steps) -> int:
    """The index of the last step that is not a safe move up."""
    return max(index for index, step in enumerate(line) if _is_chosen(step))


def _appeals(position: Position, goal: Goal | None) -> dict[Move, float]:
    """The moves that the weak player would think of, with how much each appeals to it."""
    obstacles = goal.obstacles(position) if goal else {}
    nearest = [pile for pile, moves in obstacles.items() if moves == min(obstacles.values())]
    points = {move: appeal(position, move) for move in distinct_moves(position)}
    return {
        move: max(value, 0) + _TO_THE_GOAL if move.source in nearest else value
        for move, value in points.items()
        if value is not None
    }


def temptations(line: Steps, goal: Goal | None, dullness: float = 0) -> Iterator[Steps]:
    """The ways to leave the line by one of the two moves that look best at that point."""
    offered: set[object] = set()  # since cards last moved; a draw leaves most moves as they were
    for index, step in enumerate(line):
        moves = _appeals(step.before, goal) if _is_chosen(step) else {}
        for move in heapq.nlargest(2, moves, key=moves.__getitem__):
            key = move, step.before.top(move.source)
            is_tempting = move != step.move and moves[move] >= moves.get(step.move, 0) - dullness
            if is_tempting and key not in offered:
                offered.add(key)
                yield line[:index] + action_steps(step.before, [move], automatic=True)
        if not step.is_draw:
            offered.clear()


def spoils(trap: Steps, line: Steps) -> bool:
    """Whether the rest of the line can no longer be played after the trap, or costs a pass more."""
    fork = last_choice(trap)
    moves, blocked = replay(trap[-1].after, line[fork:])
    redeals_left = play_all(trap[-1].after, moves).redeals_left
    return blocked is not None or redeals_left != line[-1].after.redeals_left


def reason_to_the_point(reason: tuple[Claim, ...], line: Steps) -> tuple[Claim, ...]:
    """A trap's reason, less any harm to a card that the line has no use for.

    Such a claim is true, but it is not why the line is better.
    """
    moved = {step.card for step in line if not step.is_turn}
    used = {*moved, *(step.onto for step in line), *reserve_tops(line[0].before)}
    if reason and "{other}" in reason[0].point.text and reason[0].other not in used:
        return tuple(filter(looks_ahead, reason))
    return reason


def ease_of(
    draft: Draft,
    is_sound: Callable[[Steps], bool],
    standard: Standard,
    chance: Random,
    cancel: Cancel,
) -> float | None:
    """The share of thoughtless tries that solve the draft. None if that is too many.

    The weak player tries it both with an eye on the goal and without.
    """

    def weak_move(goal: Goal | None, position: Position) -> Move | None:
        moves = _appeals(position, goal)
        return max(moves, key=lambda move: moves[move] + chance.gauss(0, 1), default=None)

    def random_move(position: Position) -> Move | None:
        return chance.choice(moves) if (moves := legal_moves(position)) else None

    solved = 0
    for choose, tries, most in (
        (partial(weak_move, draft.goal), WEAK_TRIES, standard.weak_solves),
        (partial(weak_move, None), WEAK_TRIES, standard.weak_solves),
        (random_move, _RANDOM_TRIES, standard.random_solves),
    ):
        lines = (_try_for(draft, choose) for _ in range(tries) if not cancel())
        count = len(list(islice(filter(is_sound, filter(None, lines)), most + 1)))
        if count > most or cancel():
            return None
        solved += count
    return solved / (2 * WEAK_TRIES + _RANDOM_TRIES)


def _try_for(draft: Draft, choose: Callable[[Position], Move | None]) -> Steps | None:
    """The line of one try, if it reaches the goal in time and before any new card."""
    start = draft.view.position
    limit = LENGTHS[-1] if draft.goal.aim in STOCK_AIMS else counted_moves(draft.line)
    line: Steps = ()
    while len(line) < _LONGEST_TRY and (move := choose(line[-1].after if line else start)):
        action = action_steps(line[-1].after if line else start, [move], automatic=True)
        line += draft.view.until_news(action)
        if counted_moves(line) > limit:
            break
        if draft.goal.is_reached(start, line[-1].after):
            return line
        if draft.view.is_news(line[-1]):
            break
    return None


def rated(
    game: Game,
    draft: Draft,
    mistake: Mistake,
    win: tuple[Move, ...],
    ease: float,
    chances: tuple[float, float] | None = None,
) -> RatedPuzzle:
    """The puzzle, with a first rating: higher for a long line with many temptations."""
    actions = tuple(action.text for action in game.actions[: game.cursor])
    seen = tuple(sorted(set(game.rules.deck) - draft.view.unseen))
    trap = moves_of(draft.trap)
    puzzle = Puzzle(write_start(game), actions, seen, trap, mistake, win, draft.goal, chances)
    surprises = len(
        {counted_moves(each[: last_choice(each)]) for each in temptations(draft.line, draft.goal)}
    )
    rating = 950 + 90 * counted_moves(draft.line) + 110 * surprises - 1500 * ease
    return RatedPuzzle(puzzle, max(round(rating, -1), _LOWEST_RATING))
