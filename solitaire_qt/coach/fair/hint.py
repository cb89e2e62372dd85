"""The fair hint, for the review's judgement of bad luck."""

from solitaire_qt.coach.hints.hint import Hint
from solitaire_qt.coach.hints.policy import HintPolicy
from solitaire_qt.engine import Game
from solitaire_qt.solver.budget import Cancel
from solitaire_qt.solver.solving import Solver


def fair_hint(game: Game, *, automatic: bool, cancel: Cancel) -> Hint | None:
    policy = HintPolicy(Solver(game.start), automatic=automatic)
    return policy.hint(game, peeks=False, cancel=cancel).hint
