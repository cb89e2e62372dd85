"""Measures the odds of the named rules, and writes them to `solitaire_qt/coach/deals/odds.csv`.

python tests/benchmarks/odds.py solve|play [--deals 200] [--seconds 2] ["GAME OPTION..." ...]

`solve` counts the deals that can be won, and `play` those that the fair player wins. Each leaves
the other's columns as they are.
"""

import argparse
import time
from collections import Counter

from solitaire_qt.coach.deals.finding import good_play_wins
from solitaire_qt.coach.deals.odds import FIRST_DEAL, ODDS_FILE, Odds, shipped_odds, without_score
from solitaire_qt.engine import deal
from solitaire_qt.engine.games import GAMES, changed_options, main_variants
from solitaire_qt.engine.notation.words import rules_from_text
from solitaire_qt.engine.notation.writing import write_options
from solitaire_qt.solver import Verdict, solve


def named_rules():
    """Each game, and those of its variants that have a name."""
    for rules in GAMES.values():
        has_names = rules.named_redeals or {"suits", "scoring"} & set(rules.options)
        yield from map(without_score, main_variants(rules) if has_names else [rules])


def verdict_of(start, seconds):
    deadline = time.process_time() + seconds
    return solve(start, seconds=None, cancel=lambda: time.process_time() > deadline).verdict


def measured(rules, odds, arguments):
    starts = [deal(rules, FIRST_DEAL + number) for number in range(arguments.deals)]
    if arguments.what == "play":
        starts = [] if rules.is_open else starts
        return odds._replace(played=len(starts), won=sum(map(good_play_wins, starts)))
    tally = Counter(verdict_of(start, arguments.seconds) for start in starts)
    won, lost = tally[Verdict.WINNABLE], tally[Verdict.UNWINNABLE]
    return odds._replace(solved=len(starts), winnable=won, unwinnable=lost)


def write(table):
    rows = [("game", "options", *Odds._fields)]
    for rules in filter(table.get, named_rules()):
        rows.append((rules.game, write_options(changed_options(rules)), *table[rules]))
    ODDS_FILE.write_text("".join(",".join(map(str, row)) + "\n" for row in rows), newline="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["solve", "play"])
    parser.add_argument("rules", nargs="*", help="all the named rules by default")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=2, help="of processor time for a deal")
    arguments = parser.parse_intermixed_args()
    table = shipped_odds()
    for rules in [rules_from_text(*text.split()) for text in arguments.rules] or named_rules():
        started = time.process_time()
        table[rules] = measured(rules, table.get(rules, Odds()), arguments)
        write(table)
        taken = f"{time.process_time() - started:.0f} s"
        print(rules.game, changed_options(rules), table[rules], taken, flush=True)


if __name__ == "__main__":
    main()
