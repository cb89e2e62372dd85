"""Lets a weak player lose games, and counts those that `solitaire-qt review` settles.

python tests/benchmarks/review.py [--games 20] [--first 1001] [--seconds 10] [ROW ...]

Time is this process's processor time, so that other work on the machine matters less.
"""

import argparse
import itertools
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.review.loss_search import LossSearch
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.engine import deal, read_game, rules_for, write_record
from solitaire_qt.solver.solving import Solver

ROWS = {
    "standard": rules_for("chameleon"),
    "strict": rules_for("chameleon", redeals=1),
    "spider": rules_for("spider", suits=2),
    **{
        game: rules_for(game)
        for game in ("freecell", "canfield", "klondike", "simple-simon", "yukon", "forty-thieves")
    },
}


def lost_games(rules, first):
    for number in itertools.count(first):
        game = weak_game(deal(rules, number), seed=number)
        if not game.position.is_won:
            yield number, game


def review(game, seconds):
    """As the command does it, with a step for each written move."""
    game = read_game(write_record(game))
    started = time.process_time()
    search = LossSearch(
        game,
        Findings(game.cursor),
        Solver(game.start),
        cancel=lambda: time.process_time() >= started + seconds,
    )
    return search.finish(sys.maxsize), time.process_time() - started


def measure(name, arguments):
    """A game that the player gave up while it could still be won is not a lost game."""
    times, outcomes = [], []
    for number, game in lost_games(ROWS[name], arguments.first):
        findings, seconds = review(game, arguments.seconds)
        winnable, lost = findings.last_winnable, findings.first_lost
        if winnable == len(game.moves):
            continue
        times.append(seconds)
        if lost == 0:
            outcomes.append("deal")
        elif findings.losing_step:
            outcomes.append("move")
        else:
            outcomes.append("open")
            print(f"  deal {number}: winnable at {winnable}, lost at {lost} of {len(game.moves)}")
        if len(times) == arguments.games:
            break
    settled = len(outcomes) - outcomes.count("open")
    print(
        f"{name:9} settled {settled} of {len(outcomes)} ({settled / len(outcomes):.0%}):"
        f" {outcomes.count('move')} losing moves, {outcomes.count('deal')} lost deals;"
        f" median {statistics.median(times):.1f} s, longest {max(times):.1f} s",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--first", type=int, default=1001)
    parser.add_argument("--seconds", type=float, default=10)
    arguments = parser.parse_args()
    for name in arguments.rows or ROWS:
        measure(name, arguments)


if __name__ == "__main__":
    main()
