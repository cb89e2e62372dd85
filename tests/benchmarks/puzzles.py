"""Finds new puzzles, and measures how long that takes and how many thoughtless tries solve them.

python tests/benchmarks/puzzles.py [--puzzles 50] [--tries 10] [--seed N] [--window] [GAME ...]

A try that reaches the goal in time is judged as the player's would be. A puzzle is *early* if fewer
than half of the cards are up and, with a stock of limited passes, at least half of them remain.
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

from solitaire_qt.coach.goals import counted_moves, is_counted
from solitaire_qt.coach.puzzles.finding import find_puzzle
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.engine import Game, legal_moves
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.words import rules_from_text
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.play.coaching.attempt import Stage
from solitaire_qt.play.coaching.practice import SEARCHES_WHILE_WAITING
from support.puzzles import Pupil

LONGEST_TRY = 40  # actions


def wait_for(rules, chance):
    """The processor time to a puzzle, and the puzzle, unless the window would have given up."""
    began = time.process_time()
    seeds = (chance.getrandbits(32) for _ in range(SEARCHES_WHILE_WAITING))
    found = next(
        filter(None, (find_puzzle(rules, seed, None, misses) for misses, seed in enumerate(seeds))),
        None,
    )
    return time.process_time() - began, found and found.puzzle


def random_try(start, seed):
    game, chance = Game(start), random.Random(seed)
    while game.cursor < LONGEST_TRY and (moves := legal_moves(game.position)):
        game.play(chance.choice(moves), automatic=True)
    return game


def weak_try(start, seed):
    return weak_game(start, seed, longest=LONGEST_TRY)


def solves(puzzle, limit, game):
    actions, start = game.actions, game.start
    ends = (action.number for action in actions if puzzle.goal.is_reached(start, action.after))
    line = actions[: next(ends, 0)]
    if not line or (limit and sum(is_counted(action.first_step) for action in line) > limit):
        return False
    pupil = Pupil(puzzle)
    for action in line:
        if pupil.move(action.moves[0]) is not Stage.ON_THE_WAY:
            break
    return pupil.attempt.stage is Stage.SOLVED


def share_solved(puzzles, player, tries, chance):
    return statistics.fmean(
        solves(puzzle, limit, player(start, chance.getrandbits(32)))
        for puzzle in puzzles
        for start, limit in [(puzzle.game().position, puzzle.limit)]
        for _ in range(tries)
    )


def is_early(puzzle):
    game = puzzle.game()
    position, rules = game.position, game.rules
    stock = len(game.start.cards(STOCK))
    if rules.redeals is not None and stock:
        passes_left = position.redeals_left + len(position.cards(STOCK)) / stock
        if passes_left < (rules.redeals + 1) / 2:
            return False
    return position.cards_up < len(rules.deck) / 2


def wait_in_window(game):
    """Elapsed time from the menu to the first puzzle, on a new profile."""
    from support.player import Player, wait_until

    with tempfile.TemporaryDirectory() as folder:
        os.environ["SOLITAIRE_QT_PROFILE"] = folder
        player, began = Player.launch(game, 1), time.perf_counter()
        player.choose("practice")
        wait_until(lambda: player.dialog.controller.attempt, 60)
        seconds = time.perf_counter() - began
        player.quit()
    return seconds


def summary(seconds):
    return f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"


def time_window(arguments):
    from PySide6.QtWidgets import QApplication

    _application = QApplication(["", "-platform", "offscreen"])
    for game in arguments.games:
        print(game, summary([wait_in_window(game) for _ in range(arguments.puzzles)]), flush=True)


def measure(arguments):
    chance = random.Random(arguments.seed)
    for name in arguments.games:
        rules = rules_from_text(*name.partition(" ")[::2])
        waits = [wait_for(rules, chance) for _ in range(arguments.puzzles)]
        puzzles = [puzzle for _, puzzle in waits if puzzle]
        print(f"{name}: {len(puzzles)} of {len(waits)} found, {summary([it[0] for it in waits])}")
        if not puzzles:
            continue
        for player in (random_try, weak_try):
            share = share_solved(puzzles, player, arguments.tries, chance)
            print(f"  solved by a {player.__name__.replace('_', ' ')}: {share:.1%}")
        print(f"  early: {statistics.fmean(map(is_early, puzzles)):.0%}")
        for title, key in {
            "moves": lambda puzzle: counted_moves(puzzle.line()),
            "goals": lambda puzzle: puzzle.goal.aim.name.lower(),
            "kinds": lambda puzzle: puzzle.mistake.kind.value,
            "redeals left": lambda puzzle: puzzle.game().position.redeals_left,
        }.items():
            print(f"  {title}: {dict(Counter(map(key, puzzles)).most_common())}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES, help="such as 'spider suits=4'")
    parser.add_argument("--puzzles", type=int, default=50)
    parser.add_argument("--tries", type=int, default=10, help="by each player, at each puzzle")
    parser.add_argument("--seed", type=int, help="by default, a new one each time")
    parser.add_argument("--window", action="store_true", help="time the first one in the window")
    arguments = parser.parse_args()
    (time_window if arguments.window else measure)(arguments)


if __name__ == "__main__":
    main()
