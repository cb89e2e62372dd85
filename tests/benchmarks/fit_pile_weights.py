"""Fits the weights of the games that are kept in piles, by the method of `fit_weights.py`.

python tests/benchmarks/fit_pile_weights.py GAME [--rounds 4] [--seconds 10] [--positions 3000]
"""

import argparse
import math
import random
import time

import numpy as np
from fit_weights import FADING, LAST_TUNING_DEAL, described, groups_in, rules_of, write

from solitaire_qt.engine import deal
from solitaire_qt.solver.piles import waste_rating
from solitaire_qt.solver.piles.choice import piles_model
from solitaire_qt.solver.search.best_first import Search

SHARPNESS = 4  # keeps the differences between costs wider than a bucket of the queues
MOVE = 1 / 16  # the trouble of each move so far, which keeps wins short


def stand_at(search, node):
    search.store.read(node, search.model.key)
    search.model.unpack()
    search.model.rate(0)
    return search.model


def trouble(model, positions):
    """How badly the model's position turns out: by the length of its win, or how near one is."""
    search = Search(model, 40 * positions + 4096)
    examined, store = search.advance(positions), search.store
    if search.goals:
        return math.log(examined + 50) / 2 + store.depth(search.goals[0]) / 40
    nodes = {store.parent(node) or node for node in range(1, store.size + 1, store.size // 80 + 1)}
    disorder = min(stand_at(search, node).rating.disorder for node in nodes)
    return math.log(positions) / 2 + 3 + search.is_exhausted + disorder / 16


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=rules_of, help="such as 'spider suits=4'")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--seconds", type=float, default=10, help="of each round")
    parser.add_argument("--positions", type=int, default=3000, help="of each short search")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    chooser, products = random.Random(arguments.seed), {}
    for _ in range(arguments.rounds):
        end, wins = time.process_time() + arguments.seconds, []
        products = {phase: FADING * each for phase, each in products.items()}
        while time.process_time() < end:
            model = piles_model(arguments.game, narrow=True)
            model.set_up(deal(arguments.game, chooser.randint(1, LAST_TUNING_DEAL)))
            search = Search(model, 1_000_000)
            search.advance(5 * arguments.positions)
            wins.append(bool(search.goals))
            for phase, group in groups_in(search, chooser):
                troubles = [
                    SHARPNESS * trouble(stand_at(search, node), arguments.positions)
                    + MOVE * search.store.depth(node)
                    for node, _ in group
                ]
                rows = np.column_stack([[features for _, features in group], troubles])
                products[phase] = products.get(phase, 0) + (rows - rows.mean(axis=0)).T @ rows
        phases = waste_rating.PHASES if arguments.game.has_waste else ["throughout"]
        write(model.rating.family, list(described(search, 1)[2]), phases, products)
        print(f"{sum(wins)}/{len(wins)}", flush=True)


if __name__ == "__main__":
    main()
