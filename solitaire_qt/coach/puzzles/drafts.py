"""Drafts of puzzles: what tempts on the way to a goal, and whether the answer is too easy."""

import heapq
import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.choices import has_place
from solitaire_qt.coach.goals import (
    LENGTHS,
    STOCK_AIMS,
    Goal,
    counted_moves,
    is_counted,
)
from solitaire_qt.coach.puzzles.links import links_in, side_moves
from solitaire_qt.coach.puzzles.puzzle import Puzzle, RatedPuzzle, actions_in
from solitaire_qt.coach.puzzles.ratings import rating_when_solved
from solitaire_qt.coach.restating import moves_of, replay, restate
from solitaire_qt.coach.review.findings import Mistake
from solitaire_qt.coach.weak_player import appeal
from solitaire_qt.engine import Game, Move, Position, legal_moves
from solitaire_qt.engine.assist.automatic import action_steps, automatic_moves
from solitaire_qt.engine.assist.intent import distinct_moves
from solitaire_qt.engine.notation.writing import write_start
from solitaire_qt.engine.piles import STOCK_MOVE, WASTE
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.steps import Step, Steps, trace
from solitaire_qt.solver.budget import Cancel

WEAK_TRIES, _RANDOM_TRIES = 6, 24
_INSIGHT = 0.72  # how often a player of the starting rating sees the right move outright
_NOISE = 1.5  # in appeal, of that player's choice when they do not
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
    side_moves: int  # the most in the answer that are sound, but do nothing for the goal


class Draft(NamedTuple):
    """A goal with a sound line and a trap. It may yet prove too easy."""

    view: View
    goal: Goal
    line: Steps
    trap: Steps  # its last action is the one that goes wrong
    sequel: Steps = ()  # how the fair line goes on after the goal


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
    """The ways to leave the line by one of the two moves that look best at that point.

    Where passes are counted, so is going on with the stock, if the right move is not obvious or
    builds a place whose use shows only after more draws.
    """
    offered: set[object] = set()  # since cards last moved; a draw leaves most moves as they were
    for index, step in enumerate(line):
        table, is_drawing = step.before, index and step.is_draw and line[index - 1].is_draw
        is_choice = _can_play_waste(table) if is_drawing else _is_chosen(step)
        appeals = _appeals(table, goal) if is_choice else {}
        best, least = heapq.nlargest(2, appeals, appeals.__getitem__), appeals.get(step.move, 0)
        moves = [move for move in best if appeals[move] >= least - dullness]
        if table.redeals_left is not None and table.cards(WASTE) and STOCK_MOVE in appeals:
            is_for_later = not step.goes_up and any(each.is_draw for each in line[index:-1])
            moves += [STOCK_MOVE] * (best[0] != step.move or is_for_later)
        for move in moves:
            if move != step.move and (key := (move, table.top(move.source))) not in offered:
                offered.add(key)
                if _is_chosen((action := action_steps(table, [move], automatic=True))[0]):
                    yield line[:index] + action
        if not step.is_draw:
            offered.clear()


def _can_play_waste(table: Position) -> bool:
    top = table.top(WASTE)
    return top is not None and bool(has_place(table, top) or table.empty_columns)


def spoils(trap: Steps, line: Steps) -> bool:
    """Whether the rest of the line can no longer be played after the trap, or costs a pass more."""
    fork = last_choice(trap)
    moves, blocked = replay(trap[-1].after, line[fork:])
    redeals_left = play_all(trap[-1].after, moves).redeals_left
    return blocked is not None or redeals_left != line[-1].after.redeals_left


def pruned(view: View, line: Steps, goal: Goal) -> Steps | None:
    """The line without the moves that do nothing for the goal. None if it then falls short."""
    if not side_moves(line, goal):
        return line
    start = view.position
    kept = list(trace(start, automatic_moves(start)))
    for index in sorted(links_in(line, goal)):
        while moves := restate(position := kept[-1].after if kept else start, line[index]):
            kept += action_steps(position, moves[:1], automatic=True)
            if len(moves) == 1:
                break
    steps = view.until_news(kept)
    is_whole = steps and goal.is_reached(start, steps[-1].after)
    return steps if is_whole and not side_moves(steps, goal) else None


def is_too_easy(
    draft: Draft,
    is_sound: Callable[[Steps], bool],
    standard: Standard,
    chance: Random,
    cancel: Cancel,
) -> bool:
    """Whether too many thoughtless tries solve the draft, or the search is cancelled.

    The weak player tries it both with an eye on the goal and without.
    """

    def weak_move(goal: Goal | None, position: Position) -> Move | None:
        moves = _appeals(position, goal)
        return max(moves, key=lambda move: moves[move] + chance.gauss(0, 1), default=None)

    def random_move(position: Position) -> Move | None:
        return chance.choice(moves) if (moves := legal_moves(position)) else None

    for choose, tries, most in (
        (partial(weak_move, draft.goal), WEAK_TRIES, standard.weak_solves),
        (partial(weak_move, None), WEAK_TRIES, standard.weak_solves),
        (random_move, _RANDOM_TRIES, standard.random_solves),
    ):
        lines = (_try_for(draft, choose) for _ in range(tries) if not cancel())
        count = len(list(islice(filter(is_sound, filter(None, lines)), most + 1)))
        if count > most or cancel():
            return True
    return False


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
    chances: tuple[float, float] | None = None,
) -> RatedPuzzle:
    """The puzzle, with its first rating."""
    actions = tuple(action.text for action in game.actions[: game.cursor])
    seen = tuple(sorted(set(game.rules.deck) - draft.view.unseen))
    trap = moves_of(draft.trap)
    puzzle = Puzzle(write_start(game), actions, seen, trap, mistake, win, draft.goal, chances)
    return RatedPuzzle(puzzle, first_rating(draft.line, draft.goal))


def first_rating(line: Steps, goal: Goal) -> float:
    """A rating from how often an imperfect player would find every action of the line.

    That player sees the right move most of the time, and else chooses by appeal.
    """

    def found(step: Step) -> float:
        appeals = _appeals(step.before, goal)
        weights = {move: math.exp(value / _NOISE) for move, value in appeals.items()}
        by_appeal = weights.get(step.move, 0) / (sum(weights.values()) or 1)
        return _INSIGHT + (1 - _INSIGHT) * by_appeal

    choices = (filter(_is_chosen, action) for action in actions_in(line))
    solved = math.prod(min(map(found, steps), default=1) for steps in choices)
    return round(rating_when_solved(solved), -1)
