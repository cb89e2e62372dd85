"""Plays the same deals by the fair player and by hints alone, and checks the stated chances.

python tests/benchmarks/fair_hints.py GAME [NAME=VALUE ...] [--deals 200] [--first 1000001]
"""

import argparse
import statistics
import time
from collections import defaultdict

from solitaire_qt.coach.chances.estimates import estimate, player_for
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.hints.policy import HintPolicy
from solitaire_qt.engine import Game, deal
from solitaire_qt.engine.notation.words import rules_from_text
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.solver.fair.table import Table
from solitaire_qt.solver.solving import Solver


def share(wins):
    return f"{sum(wins)} of {len(wins)} ({sum(wins) / len(wins):.1%})"


def report_fair_player(starts):
    player, table, wins = player_for(starts[0].rules), Table(), []
    started = time.process_time()
    for start in starts:
        wins.append(player.play_out(table, table.set_up(start, start.hidden_cards()), 1000) == 1)
    milliseconds = 1000 * (time.process_time() - started) / len(starts)
    print(f"the fair player won {share(wins)}, in {milliseconds:.1f} ms a game")


def play_by_hints(start, seconds):
    game, policy = Game(start), HintPolicy(Solver(start), automatic=True)
    while not game.position.is_won:
        started = time.process_time()
        hint = policy.hint(game, peeks=False).hint
        seconds.append(time.process_time() - started)
        if hint is None:
            break
        game.act(hint.moves, automatic=True)
    return game


def redeals_in(game):
    steps = (step for action in game.actions for step in action.steps)
    return sum(step.is_draw and not step.before.cards(STOCK) for step in steps)


def report_hints(games, seconds):
    slow = statistics.quantiles(seconds, n=100)[-1]
    print(
        f"hints won {share([game.position.is_won for game in games])},"
        f" in {sum(seconds) / len(games):.2f} s a game; a hint took {1000 * slow:.0f} ms"
        f" at the 99th percentile, and {1000 * max(seconds):.0f} ms at worst"
    )
    if wins := [game for game in games if game.position.is_won]:
        moves = statistics.median(game.move_count for game in wins)
        print(f"median win: {moves:.0f} moves, {statistics.median(map(redeals_in, wins))} redeals")


def report_chances(games):
    """The chance that was stated at every third step, against the share that hints then won."""
    fifths = defaultdict(list)
    for game in games:
        for action in game.actions[::3]:
            chance = estimate(View.of(action.before, action.seen_before))
            fifths[min(int(5 * chance), 4)].append((chance, game.position.is_won))
    for _, pairs in sorted(fifths.items()):
        stated, won = map(statistics.fmean, zip(*pairs, strict=True))
        print(f"  stated {stated:4.0%}, won {won:4.0%}, of {len(pairs)} positions")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("options", nargs="*", metavar="NAME=VALUE")
    parser.add_argument("--first", type=int, default=1_000_001)
    parser.add_argument("--deals", type=int, default=200)
    arguments = parser.parse_args()
    rules = rules_from_text(arguments.game, *arguments.options)
    starts = [deal(rules, arguments.first + index) for index in range(arguments.deals)]

    print(arguments.game, *arguments.options)
    report_fair_player(starts)
    seconds = []
    games = [play_by_hints(start, seconds) for start in starts]
    report_hints(games, seconds)
    report_chances(games)


if __name__ == "__main__":
    main()
