"""The archive with 10,000 reviewed games in it, and under kills.

python tests/benchmarks/archive.py size | kills
"""

import multiprocessing
import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2]), str(Path(__file__).parents[1])]
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtWidgets import QApplication

from solitaire_qt.coach.effort import QUICK_WORK
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.engine import deal, rules_for
from solitaire_qt.play.round import Round
from solitaire_qt.storage.archive.games import GameArchive
from solitaire_qt.storage.archive.reviews import ReviewStore
from solitaire_qt.storage.profile import Profile
from solitaire_qt.storage.results import _GROUP, ResultStore, _encode
from support.player import Player, press_button, wait_until
from support.reviews import reviewed

GAMES, DISTINCT, KILLS = 10_000, 20, 200


def weak_round(number):
    game = weak_game(deal(rules_for(("freecell", "chameleon")[number % 2]), number), number)
    game.deal = number
    return Round(game=game, has_moved=True, has_won=game.position.is_won)


def fill(profile):
    """Real games and studies, each stored many times over under new ids, in one transaction."""
    archive, statements = GameArchive(profile), []
    write, archive.database.write = archive.database.write, lambda *new: statements.extend(new)
    copies = []
    for round_ in map(weak_round, range(1, DISTINCT + 1)):
        archive.keep(round_)
        ReviewStore(archive.database).store(
            round_.id, round_.game, reviewed(round_.game, QUICK_WORK)
        )
        inserts = [each for each in statements if each[0].startswith("INSERT")]
        statements.clear()
        copies.append((round_.id, inserts))
    for old, inserts in copies * (GAMES // DISTINCT):
        new = os.urandom(8).hex()
        for query, values in inserts:
            renamed = [it.replace(old, new) if isinstance(it, str) else it for it in values]
            statements.append((query, renamed))
    write(*statements)
    results = archive.summaries()
    for digit, file in enumerate(ResultStore(profile).files):
        file.write({_GROUP + it.id: _encode(it) for it in results if int(it.id[0], 16) == digit})


def timed(name, act, close):
    """In processor time, with the first picture of what opens."""
    times = []
    for _ in range(5):
        started = time.process_time()
        act()
        QApplication.activeModalWidget().repaint()
        QApplication.processEvents()
        times.append((time.process_time() - started) * 1000)
        close()
    print(f"{name}: first {times[0]:.0f} ms, median {statistics.median(times):.0f} ms", flush=True)


def size():
    fill(profile := Profile())
    files = {path.name: path.stat().st_size / 1e6 for path in profile.data.glob("archive.sqlite*")}
    print(f"{GAMES} reviewed games: {files} MB")
    player = Player.launch("freecell", 1, size=(1280, 800))

    def close():
        player.dialog.close()
        QApplication.processEvents()

    timed("The history", lambda: player.choose("past"), close)
    timed("A puzzle of the player's own", lambda: player.choose("practice"), close)
    player.choose("past")
    timed("A review", lambda: press_button(player.dialog, "Review"), close)
    close()
    player.program.stores.archive.delete_all()
    player.program.coaching.boards.work()
    wait_until(lambda: player.program.coaching.coach.queue.is_idle, 300)
    timed("A prepared puzzle", lambda: player.choose("practice"), close)
    puzzles = player.program.coaching.boards.puzzles
    assert puzzles.untried(rules_for("freecell"), None), "none was ready"
    player.quit()


def keep_for_ever(round_, told):
    archive = GameArchive(profile := Profile())
    profile.troubled.connect(lambda *_: os._exit(1))
    while True:
        round_.id = os.urandom(8).hex()
        archive.keep(round_)
        os.write(told, f"{round_.id}\n".encode())


def kills():
    """Two copies do nothing but write, so nearly every kill falls within a write."""
    chance, round_, forking = random.Random(1), weak_round(1), multiprocessing.get_context("fork")
    with tempfile.TemporaryFile("a+") as log:
        for _ in range(KILLS // 2):
            copies = [
                forking.Process(target=keep_for_ever, args=(round_, log.fileno())) for _ in range(2)
            ]
            for copy in copies:
                copy.start()
            for copy in copies:
                time.sleep(chance.uniform(0.02, 0.3))
                copy.kill()
                copy.join()
                assert copy.exitcode < 0, "a copy met trouble"
        log.seek(0)
        kept = set(log.read().split())
    archive = GameArchive(profile := Profile())
    assert kept <= archive.ids(), kept - archive.ids()
    assert not list(profile.data.glob("*.kept-*"))
    print(f"{KILLS} kills, two copies at once: none of {len(kept)} games lost")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SOLITAIRE_QT_PROFILE"] = folder
        application = QApplication([]) if sys.argv[1] == "size" else None
        {"size": size, "kills": kills}[sys.argv[1]]()
