"""Starts Qt, and opens the window on what the command line asked for."""

import linecache
import signal
import socket
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QSocketNotifier, QThreadPool
from PySide6.QtWidgets import QApplication

from solitaire_qt import APPLICATION_ID, __version__
from solitaire_qt.engine import Game, Rules
from solitaire_qt.engine.errors import InputMessage
from solitaire_qt.play.dealer import new_round
from solitaire_qt.ui.art.icons import app_icon
from solitaire_qt.ui.shell.actions import TOOLBAR, menus_of
from solitaire_qt.ui.shell.program import Program


class Request(NamedTuple):
    game: str | None = None
    rules: Rules | None = None  # given when a new deal is wanted
    deal: int | None = None
    opened: Game | None = None
    warnings: Sequence[InputMessage] = ()  # about how that was read


def run_application(request: Request) -> int:
    # PySide reads the source of each module that is imported, and Python would keep it all.
    linecache.clearcache()
    # Every move is saved, so Ctrl+C in the terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(["solitaire-qt"])
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APPLICATION_ID)
    application.setWindowIcon(app_icon())
    program = open_program(request, caches_cards=True)
    application.aboutToQuit.connect(program.window.close_regardless)
    sys.excepthook = program.error_reports.report_fault
    with _ending_on_signals(application):
        status = application.exec()
    QThreadPool.globalInstance().waitForDone()  # the cards' pictures may still be being written
    return status


def open_program(request: Request, *, caches_cards: bool = False) -> Program:
    """Build the whole window, and show it."""
    wanted = new_round(request.rules, request.deal) if request.rules else None
    program = Program(request.rules.game if request.rules else request.game, wanted)
    program.menus.fill(menus_of(program), TOOLBAR)
    if caches_cards:
        program.window.view.cache_pictures(program.stores.profile.cache / "cards.raw")
    if opened := request.opened:
        program.started.connect(lambda: program.coaching.receive(opened, request.warnings))
    elif not (request.game or wanted):
        program.started.connect(program.coaching.reopen_board)
    program.show()
    return program


@contextmanager
def _ending_on_signals(application: QApplication) -> Iterator[None]:
    """As at log-out. The event loop hears of them, for a handler could run in mid-move."""
    signals, wakeup = socket.socketpair()
    wakeup.setblocking(False)
    signal.set_wakeup_fd(wakeup.fileno())
    for each in signal.Signals:
        if each.name in ("SIGTERM", "SIGHUP") and signal.getsignal(each) != signal.SIG_IGN:
            signal.signal(each, lambda *_: None)
    notifier = QSocketNotifier(signals.fileno(), QSocketNotifier.Type.Read)
    notifier.activated.connect(lambda: application.exit())
    yield
