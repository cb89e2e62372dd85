"""Measures how long it takes to judge every move of a position, in processor time.

python tests/benchmarks/analysis.py [GAME ...] [--deals 1001-1060] [--careless]

Each deal gives one position from a random point of a game that is played well. Every other
position then has up to three random moves made in it, so that lost ones are among them.
With `--careless` each position is instead 4 to 12 random moves from the deal, and far harder.
"""

import argparse
import time
from collections import Counter
from random import Random

from solitaire_qt.coach.analysis.driver import AnalysisDriver
from solitaire_qt.coach.chances.playouts import fair_game
from solitaire_qt.engine import Game, rules_for
from solitaire_qt.engine.assist.intent import distinct_moves
from solitaire_qt.solver import solve


def position_of(rules, number):
    game, random = Game.dealt(rules, number), Random(number)
    line = solve(game.start).moves if rules.is_open else fair_game(game.start)
    for move in line[: random.randrange(len(line) * 3 // 4 + 1)]:
        game.play(move)
    for _ in range(number % 2 * random.randint(1, 3)):
        if moves := distinct_moves(game.position):
            game.play(random.choice(moves))
    return game


def careless_position_of(rules, number):
    game, random = Game.dealt(rules, number), Random(number)
    for _ in range(random.randint(4, 12)):
        if moves := distinct_moves(game.position):
            game.play(random.choice(moves))
    return game


def timed(game):
    """The seconds to the first answer and to the last, and the last."""
    started = time.process_time()
    driver = AnalysisDriver(game.position, game.seen, peeks=False)
    analysis = driver.advance()
    first = time.process_time() - started
    analysis = analysis if analysis.is_finished else driver.finish()
    return first, time.process_time() - started, analysis


def spread(seconds):
    ordered = sorted(seconds)
    median, high = ordered[len(ordered) // 2], ordered[len(ordered) * 95 // 100]
    return f"median {median:.3f} s, 95th percentile {high:.3f} s, longest {ordered[-1]:.3f} s"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=["freecell", "chameleon", "klondike"])
    parser.add_argument("--deals", default="1001-1060")
    parser.add_argument("--careless", action="store_true")
    arguments = parser.parse_args()
    low, high = map(int, arguments.deals.split("-"))
    choose = careless_position_of if arguments.careless else position_of
    for name in arguments.games:
        games = (choose(rules_for(name), number) for number in range(low, high + 1))
        firsts, lasts, analyses = zip(*map(timed, games), strict=True)
        verdicts = Counter(str(each.verdict) for one in analyses for each in one.judgements)
        print(f"{name}: {len(lasts)} positions, moves by verdict {dict(verdicts)}")
        print(f"  first answer: {spread(firsts)}\n  finished:     {spread(lasts)}")


if __name__ == "__main__":
    main()
