"""Fits the weights of the fair hints in Spider and Forty Thieves, in `solver/rating/blind/`.

python tests/benchmarks/fit_blind_weights.py GAME... [--rounds 20] [--deals 50]

Each deal is played twice, with the weights pushed at random one way and then the opposite way.
After each round they move towards the pushes that did better. It needs NumPy.
"""

import argparse
import random

import numpy as np
from fit_weights import LAST_TUNING_DEAL, rules_of, write_columns

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.fair.blind_play import LOOK_AHEAD
from solitaire_qt.engine import deal, play
from solitaire_qt.solver.piles.blind import blind_line
from solitaire_qt.solver.piles.choice import piles_model
from solitaire_qt.solver.rating import weights

PUSH, SHARE_PUSHED = 8, 0.2  # of each weight: so much, and that share of it


def merit(start):
    """The share of the hidden cards that the hints bring to light, squared."""
    position, unseen = start, start.hidden_cards()
    while len(unseen) > 1:
        view = View.of(position, set(start.rules.deck) - unseen)
        if not (line := blind_line(view.position, view.unseen, LOOK_AHEAD)):
            break
        for move in line:
            position = play(position, move)
            if not unseen <= position.hidden_cards():
                break
        unseen = position.hidden_cards()
    return (1 - len(unseen) / len(start.hidden_cards())) ** 2 + (len(unseen) <= 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", type=rules_of, help="such as 'spider suits=2'")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--deals", type=int, default=50, help="of each round")
    parser.add_argument("--rate", type=float, default=3)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    chooser, noise = random.Random(arguments.seed), np.random.default_rng(arguments.seed)
    family = piles_model(arguments.games[0], narrow=True, blind=True).rating.family
    names, in_use = weights.feature_names(family), weights.weights_of(family)
    fitted = np.array(in_use[: len(names)], dtype=float)
    for _ in range(arguments.rounds):
        gains, merits = [], []
        for _ in range(arguments.deals):
            start = deal(chooser.choice(arguments.games), chooser.randint(1, LAST_TUNING_DEAL))
            push = noise.choice([-1, 1], len(names)) * (PUSH + SHARE_PUSHED * abs(fitted))
            for tried in (fitted + push, fitted - push):
                in_use[: len(names)] = map(round, tried)
                merits.append(merit(start))
            gains.append(push * (merits[-2] - merits[-1]))
        fitted += arguments.rate * np.mean(gains, axis=0)
        print(f"{np.mean(merits):.2f}", end=" ", flush=True)
    write_columns(family, names, ["throughout"], [fitted])


if __name__ == "__main__":
    main()
