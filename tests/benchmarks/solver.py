"""Measures the solver against its targets and against published shares of winnable deals.

python tests/benchmarks/solver.py [--scale 0.1] [PART ...]

Time is this process's processor time, so that other work on the machine matters less. The solver
was tuned on deals up to 1,000,000; the samples start at 1,000,001.
"""

import argparse
import math
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from solitaire_qt.coach.hints.following import hints_to_win
from solitaire_qt.engine import Game, Position, deal, rules_for
from solitaire_qt.engine.notation.words import rules_from_text
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.build import IS_COMPILED
from solitaire_qt.solver.solving import Solver, fills_last_cell, shortest_win, trial

FIRST_UNTUNED = 1_000_001
RIVAL = "freecell-solver-range-parallel-solve"
BLOCK = 1000
LOST_DEALS = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
HARD_DEAL = 94717719


class Row(NamedTuple):
    rules: str
    seconds: float
    deals: int
    target: int | None = None  # per cent decided
    published: float | None = None  # per cent winnable: Blake and Gent, JAIR 85
    stops_at_base: bool = False  # nothing may be built on a card of the base rank


CHAMELEON = (
    Row("chameleon", 2, 1000, target=99),
    Row("chameleon redeals=0", 2, 1000, target=99),
)
STRICT = (Row("chameleon redeals=1", 5, 1000, target=92),)
GAMES = (
    Row("klondike", 2, 500, target=99, published=90.48),
    Row("klondike draw=3", 2, 500, target=99, published=81.95),
    Row("canfield", 5, 200, target=97),
    Row("kansas", 5, 200, target=92),
    Row("storehouse", 2, 500),
    Row("duchess", 2, 100),
    Row("bakers", 2, 500, published=75.05),
)
OPTIONS = (
    Row("freecell cells=3", 2, 300, published=99.36),
    Row("freecell cells=2", 2, 300, published=79.54),
    Row("freecell cells=1", 2, 300, published=19.35),
    Row("freecell cells=0", 2, 2000, published=0.21),
    Row("canfield runs=any spaces=any", 2, 150, published=71.25, stops_at_base=True),
)


class Outcome(NamedTuple):
    deal: int
    verdict: Verdict
    moves: int
    nodes: int
    seconds: float


def stopped_at_base(position):
    """The same game with the base rank renamed ace, in which ranks then do not wrap."""
    rules, shift = position.rules, 4 * position.base
    piles = {pile: [(card - shift) % 52 for card in position.cards(pile)] for pile in rules.piles}
    return Position.build(replace(rules, wraps=False), piles, base=0, redeals_left=rules.redeals)


def measure(rules, number, seconds, *, stops_at_base=False):
    position = stopped_at_base(deal(rules, number)) if stops_at_base else deal(rules, number)
    started = time.process_time()
    solution = solve(position, seconds=None, cancel=after(seconds))
    taken = time.process_time() - started
    return Outcome(number, solution.verdict, len(solution.moves), solution.nodes, taken)


def rival_seconds(deals):
    """The processor time of Freecell Solver's fastest preset; not a number if it is absent."""
    if not shutil.which(RIVAL):
        return math.nan
    before = os.times()
    command = [RIVAL, str(deals[0]), str(deals[-1]), str(len(deals)), "-l", "lg"]
    subprocess.run(command, check=True, capture_output=True)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def freecell(scale):
    heading(
        "FreeCell deals", "not won", "mean ms", "fc-solve ms", "ratio (≤ 15)", "slowest, s",
        "mean moves (≤ 85)",
    )  # fmt: skip
    rules, outcomes, rival = rules_for("freecell"), [], 0
    deals = range(2_000_001, 2_000_001 + math.ceil(4000 * scale))
    # The two programs take turns, so that both meet the same load.
    for start in range(0, len(deals), BLOCK):
        outcomes += [measure(rules, number, 20) for number in deals[start : start + BLOCK]]
        rival += rival_seconds(deals[start : start + BLOCK])
    total = sum(outcome.seconds for outcome in outcomes)
    line(
        len(deals),
        ", ".join(f"{each.deal} {each.verdict}" for each in outcomes if not each.moves) or "none",
        f"{1000 * total / len(deals):.1f}",
        f"{1000 * rival / len(deals):.3f}",
        f"{total / (rival or math.nan):.1f}",
        f"{max(each.seconds for each in outcomes):.2f}",
        f"{statistics.mean(each.moves for each in outcomes if each.moves):.1f}",
    )


def command(_scale):
    """The whole command with its start and its output, on one core. The two take turns."""
    heading("400 FreeCell deals", "solve --deals, s", "fc-solve, s", "ratio (≤ 15)")
    runs = []
    for first in range(3_000_001, 3_002_801, 400):
        before = os.times()
        arguments = ["solve", "--deals", f"{first}-{first + 399}", "--jobs", "1", "--json"]
        subprocess.run(
            [sys.executable, "-m", "solitaire_qt", *arguments], check=True, capture_output=True
        )
        runs.append(
            (sum(os.times()[2:4]) - sum(before[2:4]), rival_seconds(range(first, first + 400)))
        )
    ours, rival = map(statistics.mean, zip(*runs, strict=True))
    line(f"mean of {len(runs)}", f"{ours:.2f}", f"{rival:.3f}", f"{ours / rival:.1f}")


def shortest(_scale):
    heading("FreeCell deals 1 to 10, shortened for 1 s", "mean (≤ 79.5)")
    starts = [deal(rules_for("freecell"), number) for number in range(1, 11)]
    lengths = [len(shortest_win(start, seconds=60, cancel=after(1)).moves) for start in starts]
    line(lengths, statistics.mean(lengths))


def hints(scale):
    heading("FreeCell deals", "hints fill the last cell (≤ 20 %)", "first hint, 95th percentile, s")
    fills, times = [], []
    for number in range(FIRST_UNTUNED, FIRST_UNTUNED + math.ceil(200 * scale)):
        start, started = deal(rules_for("freecell"), number), time.process_time()
        win = Solver(start).solve(start, nodes=None).moves
        game = Game(start)
        for hint in hints_to_win(start, win, automatic=True):
            game.act(hint.moves, automatic=True)
        times.append(time.process_time() - started)
        fills.append(fills_last_cell(start, game.moves))
    line(
        len(fills), f"{statistics.mean(fills):.1%}", f"{statistics.quantiles(times, n=20)[-1]:.2f}"
    )


def speed(_scale):
    """Run it again with SOLITAIRE_QT_INTERPRETED=1 for the ratio: the positions are the same."""
    heading("Chameleon deals", "build", "positions", "a second")
    started, examined = time.process_time(), 0
    for number in range(FIRST_UNTUNED, FIRST_UNTUNED + 10):
        for redeals in 1, 3:
            examined += trial(deal(rules_for("chameleon", redeals=redeals), number), 5000).examined
    rate = examined / (time.process_time() - started)
    line(
        "10 Standard, 10 Strict",
        "compiled" if IS_COMPILED else "interpreted",
        examined,
        round(rate),
    )


def after(seconds):
    end = time.process_time() + seconds
    return lambda: time.process_time() > end


def lost(_scale):
    heading("deal", "verdict", "positions", "seconds")
    for number in (*LOST_DEALS, HARD_DEAL):
        outcome = measure(rules_for("freecell"), number, 60)
        line(number, outcome.verdict, f"{outcome.nodes:,}", f"{outcome.seconds:.1f}")


def shares(rows, scale):
    heading(
        "rules", "limit", "deals", "won", "lost", "undecided", "decided", "target",
        "winnable, 95 %", "published", "mean moves",
    )  # fmt: skip
    for row in rows:
        game, *options = row.rules.split()
        rules = rules_from_text(game, *options)
        count = math.ceil(row.deals * scale)
        outcomes = [
            measure(rules, FIRST_UNTUNED + index, row.seconds, stops_at_base=row.stops_at_base)
            for index in range(count)
        ]
        tally = Counter(outcome.verdict for outcome in outcomes)
        won, unknown = tally[Verdict.WINNABLE], tally[Verdict.UNKNOWN]
        low, high = wilson(won, count)[0], wilson(won + unknown, count)[1]
        agrees = row.published and low <= row.published / 100 <= high
        line(
            f"`{row.rules}`" + ", nothing on the base rank" * row.stops_at_base,
            f"{row.seconds} s",
            count,
            *(f"{tally[verdict] / count:.1%}" for verdict in Verdict),
            f"{1 - unknown / count:.1%}",
            f"{row.target}%" if row.target else "",
            f"{low:.1%}–{high:.1%}",
            f"{row.published}%{'' if agrees else ' (outside)'}" if row.published else "",
            f"{sum(outcome.moves for outcome in outcomes) / won:.0f}" if won else "",
        )


def wilson(hits, count, z=1.96):
    """The 95 % confidence interval of a share."""
    centre = (hits + z * z / 2) / (count + z * z)
    spread = z * math.sqrt(hits * (count - hits) / count + z * z / 4) / (count + z * z)
    return max(centre - spread, 0), centre + spread


def heading(*names):
    print()
    line(*names)
    print("|---" * len(names) + "|")


def line(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


PARTS = {
    "freecell": freecell,
    "command": command,
    "lost": lost,
    "shortest": shortest,
    "hints": hints,
    "speed": speed,
    "chameleon": lambda scale: shares(CHAMELEON, scale),
    "strict": lambda scale: shares(STRICT, scale),
    "games": lambda scale: shares(GAMES, scale),
    "published": lambda scale: shares(OPTIONS, scale),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--scale", type=float, default=1, help="of every sample's size")
    arguments = parser.parse_args()
    for part in arguments.parts or PARTS:
        PARTS[part](arguments.scale)


if __name__ == "__main__":
    main()
