"""Verdicts in Spider and the six games beside it, on deals not tuned on.

PYTHONPATH=tests python tests/benchmarks/more_games.py solve|fc-solve GAME [--deals N]
"""

import argparse
import statistics
import time
from collections import Counter

from solitaire_qt.engine import deal
from solitaire_qt.engine.notation.words import rules_from_text
from solitaire_qt.solver import solve
from support.fc_solve import compared

FIRST_DEAL = 1_000_001


def verdicts(rules, numbers, seconds):
    """The limit is on processor time, so a busy machine gives the same shares."""
    tally, times = Counter(), []
    for number in numbers:
        start, end = deal(rules, number), time.process_time() + seconds
        solution = solve(start, seconds=None, cancel=lambda end=end: time.process_time() > end)
        times.append(time.process_time() - end + seconds)
        tally[solution.verdict.value] += 1
    return (
        f"{dict(tally)}, median {1000 * statistics.median(times):.0f} ms, most {max(times):.2f} s"
    )


def against_fc_solve(rules, numbers, _):
    return f"ours and theirs: {dict(compared(rules, numbers, positions=30_000))}"


MEASURES = {"solve": verdicts, "fc-solve": against_fc_solve}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("game", help="with any options, such as 'spider suits=4'")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=2, help="for each verdict")
    arguments = parser.parse_args()
    game, *options = arguments.game.split()
    rules = rules_from_text(game, *options)
    numbers = range(FIRST_DEAL, FIRST_DEAL + arguments.deals)
    result = MEASURES[arguments.measure](rules, numbers, arguments.seconds)
    print(f"{arguments.game}, {arguments.deals} deals: {result}")


if __name__ == "__main__":
    main()
