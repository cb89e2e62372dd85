"""Start-up time and memory, against an empty PySide6 window in the same run. Linux only.

xvfb-run python tests/benchmarks/start.py [RUNS]
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

ROOT = Path(__file__).parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

from solitaire_qt.engine import Game, deal, rules_for
from solitaire_qt.play.autosave import Save
from solitaire_qt.play.round import Round
from solitaire_qt.solver import solve
from solitaire_qt.storage.profile import Profile
from solitaire_qt.storage.stores import Stores
from support.results import fill_profile

# Both say when their first paint has ended, and a second later how much memory they hold.
PROBE = """
import os, time
def report_memory():
    print(open("/proc/self/status").read().split("VmRSS:")[1].split()[0], flush=True)
    os._exit(0)
def probed(paint):
    paints = []
    def paintEvent(self, event):
        paint(self, event)
        paints.append(None)
        if len(paints) == 1:
            print(time.process_time(), flush=True)
            from PySide6.QtCore import QTimer
            QTimer.singleShot(int(os.environ["WAIT_MS"]), report_memory)
    return paintEvent
"""
EMPTY = """
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    paintEvent = probed(lambda self, event: QMainWindow.paintEvent(self, event))
application = QApplication([])
window = Window()
window.resize(1280, 820)
window.show()
application.exec()
"""
# What any program pays for a scene, menus and text, before it has a line of its own.
BARE_PARTS = """
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QMainWindow
class View(QGraphicsView):
    paintEvent = probed(lambda self, event: QGraphicsView.paintEvent(self, event))
application = QApplication([])
window, scene = QMainWindow(), QGraphicsScene()
window.setCentralWidget(View(scene, alignment=Qt.AlignmentFlag.AlignTop))
window.menuBar().addMenu("Game")
window.statusBar().showMessage("Ready")
window.resize(1280, 820)
window.show()
application.exec()
"""
# The probe is fitted as the window's code is loaded, so that all loads in the program's own order.
# The table is the last part of the window to be painted, and takes input from then on.
OURS = """
import sys
class Fitter:
    def find_spec(self, name, *_):
        if name == "solitaire_qt.ui.shell.app":
            from solitaire_qt.ui.table.view import TableView
            TableView.paintEvent = probed(TableView.paintEvent)
sys.meta_path.insert(0, Fitter())
from solitaire_qt.cli import main
main()
"""


def run(code, profile, wait_ms=150):
    environment = os.environ | {"SOLITAIRE_QT_PROFILE": str(profile), "WAIT_MS": str(wait_ms)}
    began = time.perf_counter()
    command = [sys.executable, "-c", PROBE + code]
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as child:
        busy = float(child.stdout.readline())
        seconds = time.perf_counter() - began
        return seconds * 1000, busy * 1000, int(child.stdout.readline()) / 1024


def save_a_game(folder, name):
    """Leave a game at move 40 in that profile, as the one to open on."""
    game = Game(deal(rules_for(name), 1), 1)
    for move in solve(game.position).moves[:40]:
        game.play(move, automatic=False)
    with patch.dict(os.environ, SOLITAIRE_QT_PROFILE=str(folder)):
        stores = Stores(Profile())
        stores.saves.store(Save(Round(game=game, has_moved=True)))
        stores.preferences.update(last_game=name)
        stores.close()


def main(runs):
    compileall.compile_dir(ROOT / "solitaire_qt", quiet=1)  # as an installer does
    with tempfile.TemporaryDirectory() as folder:
        cases = {"empty window": lambda _: run(EMPTY, folder)}
        cases["empty scene and menu"] = lambda _: run(BARE_PARTS, folder)
        cases["first start"] = lambda number: run(OURS, Path(folder, f"new-{number}"))
        for games in (0, 1000, 10_000):
            profile = Path(folder, str(games))
            fill_profile(profile, games)
            run(OURS, profile, 3000)
            cases[f"{games} games stored"] = lambda _, profile=profile: run(OURS, profile)
        for game in ("freecell", "chameleon", "spider"):
            save_a_game(profile := Path(folder, game), game)
            run(OURS, profile, 3000)
            cases[f"{game}, move 40"] = lambda _, profile=profile: run(OURS, profile)
        # The cases take turns, so that a busy moment falls on them all alike.
        rounds = [{name: case(number) for name, case in cases.items()} for number in range(runs)]
        for index, clock in enumerate(("elapsed", "processor")):
            times = {
                name: statistics.median(each[name][index] for each in rounds) for name in cases
            }
            for name, ms in times.items():
                print(f"{clock:9} {name:20} {ms:6.0f} ms  {ms / times['empty window']:.2f} x")
        empty, ours = (run(code, Path(folder, "0"), 1500)[2] for code in (EMPTY, OURS))
        print(f"memory: empty window {empty:.0f} MB, ours {ours:.0f} MB  {ours / empty:.2f} x")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 21)
