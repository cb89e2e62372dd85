"""Finds new puzzles, and measures how long that takes and how many thoughtless tries solve them.

python tests/benchmarks/puzzles.py [--puzzles 50] [--seed N] [--urgent] [--window PAUSE] [GAME ...]

A try that reaches the goal in time is judged as the player's would be. A puzzle is *early* if fewer
than half of the cards are up and, with a stock of limited passes, at least half of them remain.
With --window it times the puzzles of real windows instead, for a player who takes PAUSE seconds to
open Practice on a new profile, and as long over each puzzle.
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
from solitaire_qt.coach.puzzles.principles import contrast_of
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.engine import Game, legal_moves
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.words import rules_from_text
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.engine.steps import trace
from solitaire_qt.play.coaching.attempt import Stage
from solitaire_qt.play.coaching.practice import SEARCHES_WHILE_WAITING
from support.puzzles import Pupil

LONGEST_TRY = 40  # actions


def wait_for(rules, chance, *, is_urgent):
    """The processor time to a puzzle, and the puzzle, unless the window would have given up."""
    began = time.process_time()
    seeds = (chance.getrandbits(32) for _ in range(SEARCHES_WHILE_WAITING))
    searches = (
        find_puzzle(rules, seed, None, misses, is_urgent=is_urgent)
        for misses, seed in enumerate(seeds)
    )
    found = next(filter(None, searches), None)
    return time.process_time() - began, found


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


def has_redeal(puzzle):
    """Whether the answer or the trap turns the waste over."""
    line = puzzle.line()
    steps = (*line, *trace(line[0].before, puzzle.played))
    return any(step.after.redeals_left != step.before.redeals_left for step in steps)


def principle_of(puzzle):
    plan = puzzle.plan()
    trap = tuple(trace(plan[0].before, puzzle.played))
    return contrast_of(plan, trap, puzzle.goal, frozenset()).principle.name.lower()


def waits_in_window(game, puzzles, pause):
    """Elapsed times to a puzzle on a new profile: from the menu, and then from each Next Puzzle."""
    from solitaire_qt.ui.shell import coaching

    usual = coaching.LULL_MS
    from support.player import Player, wait_until  # it stops the work in the background

    coaching.LULL_MS = usual

    def timed(ask):
        end = time.perf_counter() + pause
        wait_until(lambda: time.perf_counter() >= end, pause + 60)
        began = time.perf_counter()
        ask()
        wait_until(lambda: player.dialog.controller.attempt, 60)
        return time.perf_counter() - began

    with tempfile.TemporaryDirectory() as folder:
        os.environ["SOLITAIRE_QT_PROFILE"] = folder
        player = Player.launch(game, 1)
        waits = [timed(lambda: player.choose("practice"))]
        waits += [timed(player.dialog.controller.next.click) for _ in range(puzzles - 1)]
        player.quit()
    return waits


def summary(seconds):
    return f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"


def time_window(arguments):
    from PySide6.QtWidgets import QApplication

    _application = QApplication(["", "-platform", "offscreen"])
    for game in arguments.games:
        options = game, arguments.puzzles, arguments.window
        windows = [waits_in_window(*options) for _ in range(arguments.windows)]
        for title, part in ("first", slice(1)), ("later", slice(1, None)):
            if waits := [wait for each in windows for wait in each[part]]:
                quick = f"{sum(wait <= 1 for wait in waits)} of {len(waits)} within 1 s"
                print(f"{game}, {title}: {quick}, {summary(waits)}", flush=True)


def measure(arguments):
    chance = random.Random(arguments.seed)
    for name in arguments.games:
        rules = rules_from_text(*name.partition(" ")[::2])
        is_urgent = arguments.urgent
        waits = [wait_for(rules, chance, is_urgent=is_urgent) for _ in range(arguments.puzzles)]
        puzzles = [found.puzzle for _, found in waits if found]
        print(f"{name}: {len(puzzles)} of {len(waits)} found, {summary([it[0] for it in waits])}")
        if not (puzzles and arguments.tries):
            continue
        for player in (random_try, weak_try):
            share = share_solved(puzzles, player, arguments.tries, chance)
            print(f"  solved by a {player.__name__.replace('_', ' ')}: {share:.1%}")
        print(f"  early: {statistics.fmean(map(is_early, puzzles)):.0%}")
        ratings = sorted(found.rating for _, found in waits if found)
        print(
            f"  ratings: {ratings[0]:.0f} to {ratings[-1]:.0f}, median {statistics.median(ratings)}"
        )
        for title, key in {
            "moves": lambda puzzle: counted_moves(puzzle.line()),
            "goals": lambda puzzle: puzzle.goal.aim.name.lower(),
            "kinds": lambda puzzle: puzzle.mistake.kind.value,
            "redeals left": lambda puzzle: puzzle.game().position.redeals_left,
            "with a redeal": has_redeal,
            "principles": principle_of,
        }.items():
            print(f"  {title}: {dict(Counter(map(key, puzzles)).most_common())}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES, help="such as 'spider suits=4'")
    parser.add_argument("--puzzles", type=int, default=50)
    parser.add_argument("--tries", type=int, default=10, help="by each player, at each puzzle")
    parser.add_argument("--seed", type=int, help="by default, a new one each time")
    parser.add_argument("--urgent", action="store_true", help="search as when none is ready")
    parser.add_argument("--window", type=float, metavar="PAUSE", help="time them in the window")
    parser.add_argument("--windows", type=int, default=5, help="each gets --puzzles puzzles")
    arguments = parser.parse_args()
    (time_window if arguments.window is not None else measure)(arguments)


if __name__ == "__main__":
    main()
