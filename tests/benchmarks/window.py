"""Frames, latency, growth and idleness of the real window. Linux only.

xvfb-run -s "-screen 0 3840x2160x24" python tests/benchmarks/window.py

DECK_FILE and TABLE_PICTURE in the environment change what is dragged, and over what.
"""

import gc
import os
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2]), str(Path(__file__).parents[1])]

from PySide6.QtCore import QEventLoop, QPoint, QTimer
from PySide6.QtWidgets import QApplication

from solitaire_qt.engine import legal_moves, rules_for
from solitaire_qt.engine.cards import card_text
from solitaire_qt.engine.games import GAMES
from solitaire_qt.storage.preferences import Speed
from solitaire_qt.ui.table.view import TableView
from support.player import Player, wait_until
from support.results import fill_profile

# No longer column, which would make the cards smaller.
LONGEST_RUN = """
: KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS
: 2C KC QD JC TD 9C
: 2D KD QC JD TC 9D
: AC KH QS JH TS 9H
: AD 8C 7D 6C 5D 4C
: AH 8D 7C 6D 5C 4D
: 3D 8S 7H 6S 5H
: 4S 3H 2S 3C
"""
paints = []


def count_paints(view, event, paint=TableView.paintEvent):
    paint(view, event)
    paints.append(time.perf_counter())


@contextmanager
def playing(*arguments, stored=0, **options):
    with tempfile.TemporaryDirectory() as profile:
        os.environ["SOLITAIRE_QT_PROFILE"] = profile
        fill_profile(profile, stored)
        player = Player.launch(
            *arguments, **{"size": (1280, 800), "animation": Speed.NORMAL} | options
        )
        idle(0.6)
        yield player
        player.quit()


def idle(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def ms_to_frame(act):
    """From an input to the end of the next paint of the table, and its flush to the screen."""
    painted, began = len(paints), time.perf_counter()
    act()
    while len(paints) == painted:
        QApplication.processEvents()
    return (time.perf_counter() - began) * 1000


def show(name, times):
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"{name:52} median {statistics.median(times):6.1f} ms   95 % {slow:6.1f} ms")


def spider_board():
    """All 104 cards on the table, with king to two at the end of the first column."""
    run = [f"{rank}S" for rank in "KQJT98765432"]
    rest = Counter(map(card_text, rules_for("spider", suits=2).deck)) - Counter(run)
    cards = list(rest.elements())
    columns = [cards[:2] + run, *(cards[2:][place::9] for place in range(9))]
    return "Game: spider\nRules: suits=2\n" + "".join(f": {' '.join(each)}\n" for each in columns)


def drag(size, board=LONGEST_RUN, count=13):
    look = {name: os.environ.get(name.upper(), "") for name in ("deck_file", "table_picture")}
    with playing(board=board, size=size, **look) as player:
        start = player.point(player.game.rules.column_piles[0], count)
        player.press(start)
        span = player.table.layout.slots[player.game.rules.column_piles[-1]].x() - start.x()
        points = [
            start + QPoint(round(span * (1 - abs(step / 150 - 1))) + 20, -step % 40 - 60)
            for step in range(300)
        ]
        times = [ms_to_frame(lambda point=point: player.move_to(point)) for point in points]
        assert player.view.controls.pointer.is_dragging
        show(f"frame of a {count}-card drag, {player.game.rules.game}, {size[0]}x{size[1]}", times)


def drop(moves, stored):
    with playing("freecell", 617, stored=stored, verdict_in_open_games=True) as player:
        player.make("1a")
        while player.game.cursor < moves:
            player.type("ab ba")
        times = []
        for _ in range(60):
            source, target = player.game.rules.cell_piles[:2]
            if not player.position.cards(source):
                source, target = target, source
            end = player.point(target) + QPoint(9, 9)
            player.press(player.point(source))
            player.move_to(end)
            idle(0.02)
            times.append(ms_to_frame(lambda end=end: player.release(end)))
            player.rest()
        show(f"drop to first frame, move {moves}, {stored} games stored", times)


def resize():
    with playing("freecell", 617) as player:
        sizes = [(1000 + step * 8, 650 + step * 5) for step in range(60)]
        show(
            "frame of a resize, about 1280x800",
            [ms_to_frame(lambda size=size: player.window.resize(*size)) for size in sizes],
        )


def open_statistics(stored):
    with playing("freecell", 1, stored=stored) as player:
        times, ends = [], []
        for _ in range(5):
            began = time.perf_counter()
            player.choose("statistics")
            player.dialog.grab()
            times.append((time.perf_counter() - began) * 1000)
            player.close_dialog("Close")
            player.type("1a")
            ends.append(ms_to_frame(lambda: player.choose("new")))
        print(
            f"{stored} games stored: statistics open in {max(times):.0f} ms at worst; "
            f"a result is recorded and a deal begun in {statistics.median(ends):.0f} ms"
        )


def hints():
    with playing("freecell", 1, animation=Speed.OFF) as player:
        times = []
        for number in range(500_001, 500_061):
            player.program.dealer.start_number(number)
            idle(0.02)
            began = time.perf_counter()
            player.keys("Ctrl+H")
            wait_until(lambda: player.program.coaching.coach.hint.hints.hint)
            times.append((time.perf_counter() - began) * 1000)
        show("FreeCell hint that needs a new search", times)


def resident_mb():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


def growth():
    with playing("freecell", 1, verdict_in_open_games=True) as player:

        def play_games(count):
            for number in range(count):
                player.choose(f"choose {list(GAMES)[number % len(GAMES)]}")
                player.choose("new")
                for step in range(30):
                    if moves := legal_moves(player.position):
                        player.make(moves[step % len(moves)])
                    idle(0.002)
                idle(0.05)

        play_games(16)
        before = resident_mb()
        play_games(200)
        print(f"growth over 200 games, after 16: {resident_mb() - before:.1f} MB")


def rest():
    with playing("freecell", 617, verdict_in_open_games=True) as player:
        player.make("83")
        idle(2)
        painted, began = len(paints), time.process_time()
        idle(10)
        busy = (time.process_time() - began) * 1000
        print(f"idle for 10 s: {len(paints) - painted} table repaints, {busy:.0f} ms of CPU")


if __name__ == "__main__":
    application = QApplication([])
    TableView.paintEvent = count_paints
    work = {
        "growth": growth,
        "drag": lambda: [drag(size) for size in ((1280, 800), (3840, 2160))],
        "spider": lambda: drag((1280, 800), spider_board(), 12),
        "drop": lambda: [drop(*case) for case in ((1, 0), (2000, 10_000))],
        "resize": resize,
        "statistics": lambda: [open_statistics(stored) for stored in (1000, 10_000)],
        "hints": hints,
        "idle": rest,
    }
    for name in sys.argv[1:] or work:
        work[name]()
