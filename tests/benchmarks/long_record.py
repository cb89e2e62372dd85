"""The longest that the window stalls with a record of 99,990 moves on the analysis board.

xvfb-run python tests/benchmarks/long_record.py
"""

import os
import random
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2]), str(Path(__file__).parents[1])]

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from solitaire_qt.engine import Game, PileKind, deal, legal_moves, rules_for, write_record
from support.player import Player


def aimless_record():
    game, chooser = Game(deal(rules_for("klondike"), 1), 1), random.Random(1)
    for _ in range(99_990):
        moves = legal_moves(game.position)
        game.play(chooser.choice([m for m in moves if m.target.kind is not PileKind.FOUNDATION]))
    return write_record(game)


def measure(name, act, is_done=lambda: True):
    """Until a second after it is done, so that the coach's part counts too."""
    ticks, done, loop = [time.monotonic()], [], QEventLoop()

    def tick():
        ticks.append(time.monotonic())
        if done or is_done():
            done.append(ticks[-1])
            if ticks[-1] > done[0] + 1:
                loop.quit()

    timer = QTimer(interval=5, timeout=tick)
    timer.start()
    act()
    loop.exec()
    stall = max(later - earlier for earlier, later in pairwise(ticks))
    print(f"{name}: {done[0] - ticks[0]:.2f} s in all, longest stall {stall:.2f} s")


def main():
    QApplication.clipboard().setText(aimless_record())
    player = Player.launch("freecell", 1, verdict_in_hidden_games=True)
    measure("Pasting", lambda: player.choose("paste"), lambda: player.program.coaching.is_teaching)
    for action in ("undo", "hint"):
        measure(action.capitalize(), lambda action=action: player.board.window.trigger(action))
    player.quit()
    again = []
    measure("Opening the window again", lambda: again.append(Player.launch()))
    again[0].quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SOLITAIRE_QT_PROFILE"] = folder
        application = QApplication([])
        main()
