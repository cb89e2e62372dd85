"""Marks a move in a puzzle: by the solver if every card is known, and else by the chance.

Whatever is marked by the chance depends on a `View` alone, so it cannot have peeked.
"""

from collections.abc import Sequence

from solitaire_qt.coach.chances.estimates import IS_ROUGH, best_lines, estimate
from solitaire_qt.coach.chances.playouts import Playouts
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.effort import QUICK_WORK
from solitaire_qt.coach.puzzles.puzzle import Judgement
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.mistake import explain
from solitaire_qt.engine import Move
from solitaire_qt.engine.action import Action
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel, never
from solitaire_qt.solver.solving import Solver

SMALL_LOSS = 0.08  # a move that loses less of the chance is about as good as the best
_ROUGH_LOSS = 0.15  # the same, by estimates alone
_WORK = 5 * QUICK_WORK
_SURE = 3  # standard errors; the gap is looked at many times, so two would often be luck
_BATCH, _MOST_DEALS = 20, 240


def judge(
    actions: Sequence[Action], better: Sequence[Move], solver: Solver, cancel: Cancel = never
) -> Judgement:
    """Judge an action or a run of draws. `better` is the puzzle's line from there, if any."""
    view = View.of(actions[0].before, actions[0].seen_before)
    played = [move for action in actions for move in action.moves]
    if not view.is_certain:
        own, rival = (moves_of(view.known_steps(moves)) for moves in (played, better))
        return _by_chance(view, own, rival, cancel)
    verdict = solver.solve(actions[-1].after, nodes=_WORK, cancel=cancel).verdict
    if verdict is not Verdict.UNWINNABLE:
        return Judgement(True if verdict is Verdict.WINNABLE else None)
    win = better or solver.solve(view.position, nodes=_WORK, cancel=cancel).moves
    return Judgement(False, explain(view, played, win)) if win else Judgement(None)


def _by_chance(
    view: View, played: tuple[Move, ...], better: tuple[Move, ...], cancel: Cancel
) -> Judgement:
    """Judge a move by playouts. It is wrong only if another line is clearly better."""
    rivals = dict.fromkeys([better, *(line.moves for line in best_lines(view))])
    for rival in (each for each in rivals if each and each[: len(played)] != played):
        if chances := clear_gap(view, rival, played, SMALL_LOSS, _MOST_DEALS, cancel):
            return Judgement(False, explain(view, played, rival), chances)
    return Judgement(True)


def clear_gap(
    view: View,
    better: Sequence[Move],
    worse: Sequence[Move],
    least: float,
    deals: int,
    cancel: Cancel,
    first_deal: int = 0,
) -> tuple[float, float] | None:
    """The chances of two lines, if playouts show the first to be ahead by `least` or more.

    They stop after so many `deals`, or once the gap is clearly on one side of `least`.
    """
    if IS_ROUGH:
        chances = estimate(view, better), estimate(view, worse)
        return chances if chances[0] - chances[1] >= max(least, _ROUGH_LOSS) else None
    playouts = Playouts(view, [better, worse], first_deal=first_deal)
    while not cancel():
        playouts.run(_BATCH, cancel)
        gap, error = playouts.gap(0, 1)
        if not -2 * error <= gap - least <= _SURE * error or playouts.deals >= deals:
            is_clear = gap >= max(least, _SURE * error)
            return (playouts.chance(0).value, playouts.chance(1).value) if is_clear else None
    return None
