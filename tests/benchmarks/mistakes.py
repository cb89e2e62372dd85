"""Measures the review where cards are hidden, against playouts on deals that it did not use.

python tests/benchmarks/mistakes.py {slips,hints,rows} [--games 20] [--first 5001] [ROW ...]

slips  Games by the fair player with slips, and by the weak player, in turn. It gives the times;
       how many of the moves that cost 20 points are found; and how many mistakes are upheld.
hints  The share of games played by hints in which a mistake is found.
rows   The share of Spider games with four or five rows dealt blind in which one is found.

Time is this process's processor time.
"""

import argparse
import statistics
import time

from solitaire_qt.coach.chances.estimates import best_lines
from solitaire_qt.coach.chances.playouts import Playouts, fair_game
from solitaire_qt.coach.effort import USUAL_WORK
from solitaire_qt.coach.hints.policy import play_by_hints
from solitaire_qt.coach.review.decisions import Decision
from solitaire_qt.coach.review.driver import ReviewDriver
from solitaire_qt.coach.review.findings import Findings, Review
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.engine import Game, deal, rules_for
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.solver.budget import never
from solitaire_qt.solver.solving import Solver

ROWS = {
    "standard": rules_for("chameleon"),
    "strict": rules_for("chameleon", redeals=1),
    "klondike-1": rules_for("klondike", draw=1),
    "klondike-3": rules_for("klondike", draw=3),
    "spider": rules_for("spider", suits=2),
}
SEED = 77  # the review uses 0 and 1
DEALS = 200
UPHELD = 0.05  # the gap that fresh playouts must show


def game_of(start, moves):
    """With an action for each move, as the command reads a record."""
    game = Game(start)
    for move in moves:
        game.play(move)
    return game


def review(game):
    """The review, and the seconds to its curve and to its closing sentence."""
    started = time.process_time()
    first = Review(Findings(len(game.actions)))
    driver = ReviewDriver(game, first, Solver(game.start), USUAL_WORK, automatic=False)
    driver.advance()
    curve = time.process_time() - started
    while not driver.review.chances.is_done:
        driver.advance()
    return driver.review, curve, time.process_time() - started


def gap(view, better, played, most_deals, seed):
    """It gives up early on a gap that is clearly under 20 points."""
    playouts = Playouts(view, [better, played], seed=seed)
    while playouts.deals < most_deals:
        playouts.run(20)
        value, error = playouts.gap(0, 1)
        if value + 2 * error + 2 / playouts.deals < 0.2:
            break
    return value


def costly_moves(game, most_deals):
    """The actions after which the fair player wins 20 points less than after its own line."""
    for index, action in enumerate(game.history):
        decision = Decision(action)
        view, played = decision.view, decision.played
        better = next((line.moves for line in best_lines(view)), played)
        differs = better[: len(played)] != played and not view.is_certain
        # Among so many moves, a first sample alone would pick out some by chance.
        seeds = (SEED, SEED + 2)
        if differs and all(gap(view, better, played, most_deals, seed) >= 0.2 for seed in seeds):
            yield index


def slips(rules, numbers):
    times, costly, found, gaps = [], 0, 0, []
    for number in numbers:
        start = deal(rules, number)
        is_weak = number % 2 == 0
        moves = weak_game(start, number).moves if is_weak else fair_game(start, slips=0.4, seed=1)
        game = game_of(start, moves)
        result, *seconds = review(game)
        times.append(seconds)
        named = {moment.index for moment in result.mistakes}
        truth = set(costly_moves(game, DEALS))
        costly, found = costly + len(truth), found + len(truth & named)
        for moment in result.mistakes:
            decision = Decision(game.history[moment.index])
            playouts = Playouts(decision.view, [moment.win, decision.played], seed=SEED + 1)
            playouts.run(1 if decision.view.is_certain else DEALS)
            gaps.append(playouts.gap(0, 1).value)
    curve, whole = (
        f"{statistics.median(each):.2f} s (at most {max(each):.2f})"
        for each in zip(*times, strict=True)
    )
    upheld = sum(each >= UPHELD for each in gaps)
    return f"curve {curve}, all {whole}; found {found} of {costly}; upheld {upheld} of {len(gaps)}"


def hints(rules, numbers):
    starts = [deal(rules, number) for number in numbers]
    games = (game_of(start, play_by_hints(start, never).moves) for start in starts)
    return f"a mistake in {sum(bool(review(game)[0].mistakes) for game in games)} of {len(starts)}"


def rows(rules, numbers):
    games = [game_of(deal(rules, number), [STOCK_MOVE] * (4 + number % 2)) for number in numbers]
    return f"a mistake in {sum(bool(review(game)[0].mistakes) for game in games)} of {len(games)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=["slips", "hints", "rows"])
    parser.add_argument("rows", nargs="*")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--first", type=int, default=5001)
    arguments = parser.parse_intermixed_args()
    numbers = range(arguments.first, arguments.first + arguments.games)
    for name in arguments.rows or (["spider"] if arguments.measure == "rows" else ROWS):
        rules = ROWS.get(name) or rules_for(name)
        print(f"{name}: {globals()[arguments.measure](rules, numbers)}", flush=True)


if __name__ == "__main__":
    main()
