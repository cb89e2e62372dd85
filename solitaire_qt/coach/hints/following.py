"""Turns the solver's winning line into hints that a player can follow, one after another."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from solitaire_qt.coach.hints.hint import Hint
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.restating import follow
from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.piles import Move
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import Steps
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import Cancel, never
from solitaire_qt.solver.lines.plays import without_circles
from solitaire_qt.solver.solving import roomy_win

_LOOK_AHEAD = 24  # actions after a hint, that its purpose is read from
MAX_REPAIRS = 4
REPAIR_NODES = 20_000


def hints_to_win(
    position: Position,
    win: Sequence[Move],
    *,
    automatic: bool,
    cancel: Cancel = never,
) -> list[Hint]:
    """The hints for a whole win.

    Hints should teach good habits, so a win that keeps a cell free is used instead of `win` if one
    is found quickly.
    """
    roomy = roomy_win(position, win, cancel)
    return hints_along(position, roomy, automatic=automatic, cancel=cancel)


def hints_along(
    position: Position,
    line: Sequence[Move],
    *,
    automatic: bool,
    cancel: Cancel = never,
) -> list[Hint]:
    """The hints that win from `position` as `line` does, never repeating a position.

    Where automatic moves spoil the line it is searched for again. If that fails, the hints
    stop short of the win.
    """
    actions = list(follow(position, line, automatic=automatic))
    for _ in range(MAX_REPAIRS):
        reached = actions[-1][-1].after if actions else position
        if reached.is_won:
            break
        solution = solve(reached, seconds=None, nodes=REPAIR_NODES, cancel=cancel)
        if solution.verdict is Verdict.UNWINNABLE:
            del actions[1:]  # only the first, the line's own, is sure to keep the win
        if solution.verdict is not Verdict.WINNABLE:
            break
        actions += follow(reached, solution.moves, automatic=automatic)
    return _as_hints(without_circles(position, actions, lambda action: action[-1].after))


def opening_hints(
    position: Position, line: Sequence[Move], count: int, *, automatic: bool
) -> list[Hint]:
    """The first `count` hints along `line`. Quicker than `hints_along` on a long line."""
    actions = list(islice(follow(position, line, automatic=automatic), count + _LOOK_AHEAD))
    return _as_hints(actions, count)


def _as_hints(actions: Sequence[Steps], most: int | None = None) -> list[Hint]:
    steps = list(chain.from_iterable(actions))
    hints = []
    for action in actions[:most]:
        hints.append(first_hint(steps))
        del steps[: len(action)]
    return hints


def steps_of(position: Position, hints: Iterable[Hint], *, automatic: bool) -> Iterator[Steps]:
    """Play the hints in turn, and yield each one's steps, with the automatic moves after it."""
    for hint in hints:
        steps = action_steps(position, hint.moves, automatic=automatic)
        yield steps
        position = steps[-1].after


def hints_by_position(
    position: Position, hints: Sequence[Hint], *, automatic: bool
) -> dict[Position, Hint]:
    """Map each position along the hints to the hint to give there.

    A hint to turn the stock several times has an entry for each turn, because a player who turns it
    by hand is still following the hint.
    """
    return {
        step.before: replace(hint, moves=hint.moves[made:])
        for hint, steps in zip(hints, steps_of(position, hints, automatic=automatic), strict=True)
        for made, step in enumerate(steps[: len(hint.moves)])
    }
