"""Plays the same deals greedily and by fair hints alone, and times the hints.

python tests/benchmarks/fair_hints.py [--game chameleon] [--deals 200] [NAME=VALUE ...]
"""

import argparse
import statistics
import time

from solitaire_qt.coach.fair.hint import fair_hint
from solitaire_qt.engine import Game, PileKind, deal, legal_moves, play
from solitaire_qt.engine.assist.intent import is_pointless
from solitaire_qt.engine.notation.words import rules_from_text


def greedy_rank(position, move):
    """Up if possible, then from the reserve, a whole column, from the waste, a turn."""
    if move.target.kind is PileKind.FOUNDATION:
        return 0
    match move.source.kind:
        case PileKind.RESERVE:
            return 1
        case PileKind.COLUMN if not is_pointless(position, move):
            face_up = len(position.cards(move.source)) - position.face_down(move.source)
            return 2 if move.count == face_up else None
        case PileKind.WASTE:
            return 3
        case PileKind.STOCK:
            return 4
    return None


def greedy_wins(position):
    known = set()
    while position not in known:
        known.add(position)
        moves = [move for move in legal_moves(position) if greedy_rank(position, move) is not None]
        if moves:
            position = play(position, min(moves, key=lambda move: greedy_rank(position, move)))
    return position.is_won


def hints_win(position, adviser, seconds):
    game = Game(position)
    while not game.position.is_won:
        started = time.process_time()
        hint = adviser(game, automatic=True)
        seconds.append(time.process_time() - started)
        if hint is None:
            return False
        game.act(hint.moves, automatic=True)
    return True


def report(player, wins, seconds=()):
    line = f"{player:14} won {sum(wins)} of {len(wins)} ({sum(wins) / len(wins):.1%})"
    if seconds:
        slow = statistics.quantiles(seconds, n=100)[-1]
        line += (
            f"; CPU per hint: median {statistics.median(seconds) * 1000:.1f} ms,"
            f" mean {statistics.mean(seconds) * 1000:.0f} ms,"
            f" 99th percentile {slow * 1000:.0f} ms, worst {max(seconds) * 1000:.0f} ms"
        )
    print(line, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="chameleon")
    parser.add_argument("--first", type=int, default=1_000_001)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("options", nargs="*", metavar="NAME=VALUE")
    arguments = parser.parse_args()
    rules = rules_from_text(arguments.game, *arguments.options)
    starts = [deal(rules, arguments.first + index) for index in range(arguments.deals)]

    report("greedy", [greedy_wins(start) for start in starts])
    seconds = []
    report("fair hints", [hints_win(start, fair_hint, seconds) for start in starts], seconds)


if __name__ == "__main__":
    main()
