"""Times the making of a puzzle from nothing, for each game and kind, and checks each puzzle.

python tests/benchmarks/puzzles.py [--puzzles 10] [--seed N] [--any | --window] [GAME ...]
"""

import argparse
import os
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2]), str(Path(__file__).parents[1])]

from solitaire_qt.coach.puzzles.composing import compose
from solitaire_qt.coach.puzzles.puzzle import kinds_in
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.words import rules_from_text
from solitaire_qt.play.coaching.practice import SEARCHES_WHILE_WAITING
from support.reviews import check_puzzle


def wait_for(rules, kind, chance):
    """The processor time to a puzzle, and the puzzle, unless the window would have given up."""
    began = time.process_time()
    puzzles = (compose(rules, chance.getrandbits(32), kind) for _ in range(SEARCHES_WHILE_WAITING))
    puzzle = next((each for each in puzzles if each and kind in (None, each.mistake.kind)), None)
    return time.process_time() - began, puzzle


def wait_in_window(game):
    """Elapsed time from the menu to the first puzzle, on a new profile."""
    from support.player import Player, wait_until

    with tempfile.TemporaryDirectory() as folder:
        os.environ["SOLITAIRE_QT_PROFILE"] = folder
        player, began = Player.launch(game, 1), time.perf_counter()
        player.choose("practice")
        wait_until(lambda: player.dialog.page.lesson, 60)
        seconds = time.perf_counter() - began
        player.quit()
    return seconds


def summary(seconds):
    return f"{statistics.median(seconds):.2f} s (worst {max(seconds):.2f})"


def time_window(arguments):
    from PySide6.QtWidgets import QApplication

    _application = QApplication(["", "-platform", "offscreen"])
    for game in arguments.games:
        print(game, summary([wait_in_window(game) for _ in range(arguments.puzzles)]), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES, help="such as 'spider suits=4'")
    parser.add_argument("--puzzles", type=int, default=10)
    parser.add_argument("--seed", type=int, help="by default, a new one each time")
    parser.add_argument("--any", action="store_true", help="ask for no kind in particular")
    parser.add_argument("--window", action="store_true", help="the same, through the window")
    arguments = parser.parse_args()
    (time_window if arguments.window else time_search)(arguments)


def time_search(arguments):
    chance, levels = random.Random(arguments.seed), Counter()
    for name in arguments.games:
        rules, cells = rules_from_text(*name.partition(" ")[::2]), []
        for kind in [None] if arguments.any else kinds_in(rules):
            waits = [wait_for(rules, kind, chance) for _ in range(arguments.puzzles)]
            seconds, puzzles = [each[0] for each in waits], [each[1] for each in waits if each[1]]
            for puzzle in puzzles:
                check_puzzle(puzzle)
            levels.update(puzzle.level for puzzle in puzzles)
            failures = f", {len(waits) - len(puzzles)} not found" * (len(puzzles) < len(waits))
            cells.append(f"{kind or 'any'} {summary(seconds)}{failures}")
        print(f"{name}: {'; '.join(cells)}", flush=True)
    print("puzzles by level:", dict(sorted(levels.items())))


if __name__ == "__main__":
    main()
