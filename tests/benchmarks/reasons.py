"""Counts the mistakes whose reason is true after the move, and false after the better move.

python tests/benchmarks/reasons.py [--mistakes 100] [--first 5001] [--show N] [--quick] [GAME ...]

The review finds the mistakes, in games of the weak player. Where cards are hidden, every other
game is the fair player's, with slips. That takes 5 s a mistake; --quick does without the review,
and takes up to two moves a game that lose 10 points both by the estimate and over 40 playouts.

Each sentence is read back from its English words, and checked on the real cards by
tests/support/claims.py, which shares no code with the coach.
"""

import argparse
import itertools
import sys
from collections import Counter
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2]), str(Path(__file__).parents[1])]

from solitaire_qt.coach.chances.estimates import best_lines, estimate
from solitaire_qt.coach.chances.playouts import Playouts, fair_game
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.goals import counted_moves
from solitaire_qt.coach.review.driver import ReviewDriver
from solitaire_qt.coach.review.findings import Findings, Moment, Review
from solitaire_qt.coach.review.mistake import explain
from solitaire_qt.coach.review.reasons.claims import reason_text
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.coach.wording import Voice, move_text
from solitaire_qt.engine import Game, deal, play, rules_for, write_board
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.solver.budget import positions_in
from solitaire_qt.solver.solving import Solver
from support.claims import is_true, sentences


def game_of(rules, number):
    start = deal(rules, number)
    if rules.is_open or number % 2:
        return weak_game(start, seed=number)
    game = Game(start)
    for move in fair_game(start, slips=0.15, seed=number):
        game.play(move)
    return game


def quick_mistakes(game):
    for index, action in enumerate(game.history):
        view, played = View.of(action.before, action.seen_before), action.moves[:1]
        if estimate(view) - estimate(view, played) < 0.1:
            continue
        better = next((line.moves for line in best_lines(view)), played)
        if better[:1] != played:
            playouts = Playouts(view, [better, played])
            playouts.run(40)
            gap, error = playouts.gap(0, 1)
            if gap >= max(0.1, 2 * error):
                yield Moment(index, explain(view, played, better), better)


def reviewed_mistakes(game):
    review = Review(Findings(len(game.actions)))
    driver = ReviewDriver(game, review, Solver(game.start), positions_in(0.3), automatic=True)
    return driver.finish_main_line().mistakes


def mistakes(rules, first, is_quick):
    for number in itertools.count(first):
        game = game_of(rules, number)
        is_reviewed = rules.is_open or not is_quick
        found = (
            reviewed_mistakes(game) if is_reviewed else itertools.islice(quick_mistakes(game), 2)
        )
        for moment in found:
            yield number, game.history[moment.index], moment


def judge(text, action, better):
    """Say whether every sentence is true after the move and false after the better one."""
    seen, after_better = action.seen_before, play(action.before, better[0])
    after = action.after if action.moves[0] == STOCK_MOVE else action.first_step.after
    truths = [is_true(sentence, after, seen) for sentence in sentences(text)]
    if False in truths:
        return "FALSE"
    others = [is_true(sentence, after_better, seen, better[1:]) for sentence in sentences(text)]
    if True in others:
        return "TRUE OF BOTH"
    return "unchecked" if None in truths + others else "told apart" if text else "no reason"


def measure(name, arguments):
    results, lengths = Counter(), Counter()
    found = itertools.islice(
        mistakes(rules_for(name), arguments.first, arguments.quick), arguments.mistakes
    )
    for count, (number, action, moment) in enumerate(found):
        text = reason_text(moment.mistake.reason, Voice())
        results[result := judge(text, action, moment.win)] += 1
        lengths[counted_moves(moment.line(action.before))] += 1
        if count < arguments.show or result not in ("told apart", "no reason"):
            print(f"\nDeal {number}, after: {move_text(action.before, action.moves, Voice())}")
            print(f"{write_board(action.after)}{result}: {text}")
    print(f"{name}: {dict(results)}; better lines by length: {dict(sorted(lengths.items()))}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["freecell", "chameleon"])
    parser.add_argument("--mistakes", type=int, default=100)
    parser.add_argument("--first", type=int, default=5001)
    parser.add_argument("--show", type=int, default=0, help="print so many with their tables")
    parser.add_argument("--quick", action="store_true")
    arguments = parser.parse_args()
    for name in arguments.games:
        measure(name, arguments)


if __name__ == "__main__":
    main()
