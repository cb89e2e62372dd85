"""Counts the mistakes whose reason is true after the move, and false after the better move.

python tests/benchmarks/reasons.py [--mistakes 100] [--first 5001] [--show N] [GAME ...]

The review finds the mistakes, in games of the weak player. Where cards are hidden, every other
game is the fair player's, with slips. Each sentence is read back from its English words, and
checked on the real cards by tests/support/claims.py, which shares no code with the coach.
"""

import argparse
import itertools
import sys
from collections import Counter
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2]), str(Path(__file__).parents[1])]

from solitaire_qt.coach.chances.playouts import fair_game
from solitaire_qt.coach.goals import counted_moves
from solitaire_qt.coach.review.driver import ReviewDriver
from solitaire_qt.coach.review.findings import Findings, Review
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


def mistakes(rules, first):
    for number in itertools.count(first):
        game = game_of(rules, number)
        review = Review(Findings(len(game.actions)))
        driver = ReviewDriver(game, review, Solver(game.start), positions_in(0.3), automatic=True)
        for moment in driver.finish_main_line().mistakes:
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
    found = itertools.islice(mistakes(rules_for(name), arguments.first), arguments.mistakes)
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
    arguments = parser.parse_args()
    for name in arguments.games:
        measure(name, arguments)


if __name__ == "__main__":
    main()
