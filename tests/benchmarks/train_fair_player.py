"""Trains the fair player's network for one game by self-play, and writes its weights.

python tests/benchmarks/train_fair_player.py GAME [--seconds 300] [--start GAME | --start none]

It goes on from the game's present weights, or from another game's. Most deals are played under
the usual rules, and the others under random options. The deals are numbered from 2 ** 32 up.
"""

import argparse
import random
import time
from array import array
from functools import cache

from solitaire_qt.engine import Game, deal, rules_for
from solitaire_qt.engine.games import changed_options, option_values
from solitaire_qt.solver.fair import trained
from solitaire_qt.solver.fair.learning import Learner
from solitaire_qt.solver.fair.network import Network
from solitaire_qt.solver.fair.player import Player
from solitaire_qt.solver.fair.table import Table

HEAD, PHASES = 576, 12  # as in network.py
USUAL = {
    "chameleon": [{}, {}, {}, {}, {"redeals": 1}, {"redeals": 1}, {"redeals": 1}, {"redeals": 0}],
    "klondike": [{}] * 3 + [{"draw": 3}] * 4 + [{"redeals": 0}, {"draw": 3, "redeals": 2}],
    "spider": [{}, {"suits": 2}, {"suits": 2}, {"suits": 2}, {"suits": 4}],
}
UNUSUAL_SHARE = 0.15
SLIPS = (0, 0, 0, 0, 0.02, 0.03, 0.05, 0.25)
REPORTS = 10


def random_rules(game, chance):
    options = dict(chance.choice(USUAL.get(game, [{}])))
    if chance.random() < UNUSUAL_SHARE:
        for name in rules_for(game).options:
            if chance.random() < 0.35:
                options[name] = chance.choice(option_values(rules_for(game), name))
    return cached_rules(game, tuple(sorted(options.items())))


@cache
def cached_rules(game, options):
    return rules_for(game, **dict(options))


def fresh_weights(inputs, chance):
    """The rows start near 0, so that a fact which training never meets has no effect."""
    head = [chance.gauss(0.02, 0.2) for _ in range(HEAD)]
    return array("f", head * PHASES + [0.002] * (32 * inputs.size))


def train(arguments):
    game, chance = arguments.game, random.Random()
    inputs = trained.inputs_for(game)
    if arguments.start == "none":
        weights = fresh_weights(inputs, chance)
    else:
        weights = trained.read_weights(trained.FOLDER / f"{arguments.start or game}.xz")
    player = Player(
        inputs, Network(weights), arguments.positions or trained.positions_for(rules_for(game))
    )
    learner = Learner()
    learner.trace = arguments.trace
    for report in range(REPORTS):
        left = 1 - report / (REPORTS - 1)
        learner.rate = arguments.rate * (0.04 + 0.96 * left)
        learner.consolation = 0.1 + (0.7 * left**2 if arguments.start == "none" else 0)
        results, games = {}, 0
        end = time.process_time() + arguments.seconds / REPORTS
        while time.process_time() < end:
            rules = random_rules(game, chance)
            start = deal(rules, chance.randrange(2**32, 2**33))
            table = Table()
            behind = table.set_up(start, set(rules.deck) - Game(start).seen)
            learner.slips = slips = chance.choice(SLIPS)
            is_won = learner.play(player, table, behind)
            games += 1
            if not slips:
                results.setdefault(rules, []).append(is_won)
        shares = [
            f"{changed_options(rules) or 'usual'} {100 * sum(won) / len(won):.1f} % of {len(won)}"
            for rules, won in sorted(results.items(), key=lambda item: -len(item[1]))[:3]
        ]
        print(game, f"{games} games:", ", ".join(shares), flush=True)
    trained.write_weights(trained.FOLDER / f"{game}.xz", weights)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--seconds", type=float, default=300, help="of processor time")
    parser.add_argument("--start", help="the game whose weights to start from, or none")
    parser.add_argument("--positions", type=int, help="for each search")
    parser.add_argument("--rate", type=float, default=0.003, help="of learning, at first")
    parser.add_argument("--trace", type=float, default=0.7, help="λ")
    train(parser.parse_args())
