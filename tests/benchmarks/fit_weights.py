"""Fits the weights that order the search, and writes them to `solitaire_qt/solver/rating/`.

python tests/benchmarks/fit_weights.py FAMILY [--rounds 8] [--seconds 20] [--positions 100000]

Each round searches new deals with the weights so far, picks positions that wait in the same queue,
and gives each a short search of its own. Least squares then finds the weights that best tell which
of them came out better. It starts from the weights that are there, and needs NumPy.
"""

import argparse
import csv
import itertools
import math
import random
import time
from collections import defaultdict

import numpy as np

from solitaire_qt.engine import deal
from solitaire_qt.engine.notation.words import rules_from_text
from solitaire_qt.solver.attempt import branches_of
from solitaire_qt.solver.models.choice import model_for
from solitaire_qt.solver.rating import open_cards, stock, weights
from solitaire_qt.solver.search.best_first import Search

GAMES = {
    "cells": [*["freecell"] * 4, "freecell cells=3"],
    "cells_in_suit": ["bakers"],
    "columns": [
        *["chameleon", "chameleon redeals=1", "canfield"] * 3,
        *["chameleon redeals=1", "duchess", "canfield draw=1"],
    ],
    "runs": [
        *["kansas"] * 6,
        *[
            "kansas redeals=1",
            "chameleon runs=any",
            "canfield runs=any",
            "canfield runs=any draw=1",
        ],
    ],
    "stacks": [
        *["klondike", "klondike draw=3", "klondike draw=3"],
        *["klondike redeals=0", "klondike draw=3 redeals=2"],
    ],
}
LAST_TUNING_DEAL = 1_000_000  # the benchmarks report on the deals after it
SCALE = 256  # of a weight, to a unit of trouble
SAMPLE, GROUPS_A_DEAL, GROUP = 300, 8, 5
LONG_LINE = 50  # moves of cards: as bad as no win
PULL = 100  # of the weights towards their prior
FADING = 0.85  # of the evidence, each round


def rules_of(text):
    game, *options = text.split()
    return rules_from_text(game, *options)


def described(search, node):
    """The node's stage, phase and features."""
    model = search.model
    search.store.read(node, model.key)
    model.unpack()
    model.rating.features = {}
    model.rate(search.store.depth(node))
    features, model.rating.features = model.rating.features, None
    return (model.stage, model.other_stage), model.rating.phase, features


def trouble(model, depth, positions):
    """How badly the model's position turns out: by the work that a win takes, or how near it is."""
    search = Search(model, 100 * positions)
    examined = search.advance(positions)
    is_open = isinstance(model.rating, open_cards.OpenRating)
    if not search.goals:
        is_lost = search.is_exhausted
        failure = LONG_LINE / 2 if is_open else math.log(positions) + 1
        return failure + is_lost + min(map(cards_left, sample_of(search))) / 8
    if is_open:
        return (depth + search.store.depth(search.goals[0]) + math.log(examined + 20)) / 2
    return math.log(examined + 20)


def sample_of(search):
    """The table at some of the examined nodes, one after another."""
    store = search.store
    for node in range(1, store.size + 1, store.size // 150 + 1):
        store.read(store.parent(node) or node, search.model.key)
        search.model.unpack()
        yield search.model.table


def cards_left(table):
    return table.unmoved.bit_count()


def groups_in(search, chooser):
    """Nodes of one stage. Parents were examined, so they are those that the weights like."""
    store = search.store
    sample = chooser.sample(range(1, store.size + 1), min(SAMPLE, store.size))
    by_stage = defaultdict(list)
    for node in sorted({*sample, *map(store.parent, sample)} - {0, *search.goals}):
        stages, phase, features = described(search, node)
        for stage in enumerate(stages):
            by_stage[phase, stage].append((node, list(features.values())))
    stages = [stage for stage, nodes in by_stage.items() if len(nodes) >= GROUP]
    for phase, stage in chooser.sample(stages, min(GROUPS_A_DEAL, len(stages))):
        yield phase, chooser.sample(by_stage[phase, stage], GROUP)


def evidence_from(search, positions, chooser):
    """For each group its phase, and for each node how its features and trouble differ."""
    for phase, group in groups_in(search, chooser):
        troubles = []
        for node, _ in group:
            search.store.read(node, search.model.key)
            search.model.unpack()
            troubles.append(trouble(search.model, search.store.depth(node), positions))
        rows = np.column_stack([[features for _, features in group], troubles])
        yield phase, rows - rows.mean(axis=0)


def regress(products, prior):
    pull = PULL * np.eye(len(prior))
    return np.linalg.solve(products[:-1, :-1] + pull, products[:-1, -1] + PULL * prior)


def write(family, names, phases, products):
    """A phase that seldom comes up leans on the weights for all phases together."""
    common = regress(sum(products.values()), np.zeros(len(names)))
    columns = [
        regress(products[phase], common) if phase in products else common
        for phase in range(len(phases))
    ]
    write_columns(family, names, phases, SCALE * np.array(columns))


def write_columns(family, names, phases, columns):
    with (weights.FOLDER / f"{family}.csv").open("w", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["feature", *phases])
        for name, row in zip(names, np.transpose(columns), strict=True):
            table.writerow([name, *map(round, row)])
    weights.weights_of.cache_clear()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("family", choices=GAMES)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--seconds", type=float, default=20, help="of each round")
    parser.add_argument("--positions", type=int, default=1500, help="of each short search")
    parser.add_argument("--games", nargs="+", help="in place of the family's own")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    chooser, products = random.Random(arguments.seed), {}
    games = itertools.cycle(arguments.games or GAMES[arguments.family])
    for _ in range(arguments.rounds):
        end, wins = time.process_time() + arguments.seconds, defaultdict(list)
        products = {phase: FADING * each for phase, each in products.items()}
        while time.process_time() < end:
            game = next(games)
            start = deal(rules_of(game), chooser.randint(1, LAST_TUNING_DEAL))
            branch = branches_of(start)[0]
            model = model_for(start, branch.base)
            model.set_up(branch.position)
            search = Search(model, 1_000_000)
            search.advance(10 * arguments.positions)
            wins[game].append(bool(search.goals))
            if not search.is_exhausted or search.goals:
                for phase, rows in evidence_from(search, arguments.positions, chooser):
                    products[phase] = products.get(phase, 0) + rows.T @ rows
        phases = (stock if start.rules.draw else open_cards).PHASES
        write(arguments.family, list(described(search, 1)[2]), phases, products)
        shares = (f"{game}: {sum(won)}/{len(won)}" for game, won in wins.items())
        print(*shares, sep="; ", flush=True)


if __name__ == "__main__":
    main()
