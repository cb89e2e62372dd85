"""The solver's opinion of a line, from short searches on random deals of the unseen cards.

The solver sees every card of such a deal, so a win counts for less the longer it takes to find.
The deals come from a `View`, so the opinion still depends on the seen cards alone.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import islice
from statistics import fmean

from solitaire_qt.coach.chances.estimates import IS_ROUGH
from solitaire_qt.coach.chances.view import View
from solitaire_qt.engine import Move, Position
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.steps import Steps
from solitaire_qt.solver.budget import Cancel
from solitaire_qt.solver.solving import trial

TRIALS = (400, 800, 1500, 3000)  # positions for one deal after one line, in a vote's last rounds
TRIAL_OVERHEAD = 60  # what setting one up takes, in positions
EASY_WIN = 100  # positions
EASE = 0.11  # how much less a win counts each time that the work to find it doubles
UNDECIDED = 0.4  # of what a win would count if it were found next
SAFE_SCORE = 0.9  # a line that scores so much needs no further rounds

FEW_UNSEEN = 12  # cards; with more, what the solver can win says little of what a player can
PEEKING = 0.035  # the share of the solver's wins that is put down to each card that it peeks at
FLOOR_DEALS = 12


def vote(view: View, merits: Mapping[Steps, float], work: int, cancel: Cancel) -> Steps:
    """The best of these lines, by its merit plus its mean score, for about `work` positions.

    Every line is tried on the same deals. After each round the worse half drops out.
    """
    shuffles = view.shuffles()
    field: list[tuple[Steps, list[float]]] = [(line, []) for line in merits]
    rounds = math.ceil(math.log2(len(field)))
    for later in reversed(range(rounds)):
        left, size = work // max(rounds, 2), TRIALS[max(-1 - later, -len(TRIALS))]
        while left > 0:
            shuffle = next(shuffles)
            for line, scores in field:
                score, examined = _score(line[-1].after.renamed(shuffle), size, UNDECIDED)
                scores.append(score)
                left -= examined + TRIAL_OVERHEAD
            if cancel():
                break
        field.sort(key=lambda each: fmean(each[1]) + merits[each[0]], reverse=True)
        del field[(len(field) + 1) // 2 :]
        if fmean(field[0][1]) >= SAFE_SCORE:
            break
    return field[0][0]


def least_chance(view: View, moves: Sequence[Move] = ()) -> float:
    """A floor for the chance after `moves`, where few cards are unseen. Elsewhere it is 0.

    There all playouts are much alike, and repeat any oversight of the quick player's.
    """
    if IS_ROUGH or len(view.unseen) > FEW_UNSEEN:
        return 0.0
    deals = islice(view.possible_deals(), 1 if view.is_certain else FLOOR_DEALS)
    score = fmean(_score(play_all(deal, moves), TRIALS[-1], 0)[0] for deal in deals)
    return (1 - PEEKING * len(view.unseen)) * score


def _score(deal: Position, size: int, undecided: float) -> tuple[float, int]:
    """Score one deal from 0 to 1, by a search of that size, and count the work."""
    examined, is_lost, win = trial(deal, size)
    score = 1 - EASE * math.log2(1 + examined / EASY_WIN)
    return score if win is not None else 0 if is_lost else undecided * score, examined
