"""Starts Qt, and opens the window on what the command line asked for."""

import gc
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from solitaire_qt import APPLICATION_ID, __version__
from solitaire_qt.engine import Game, Rules
from solitaire_qt.engine.errors import InputMessage
from solitaire_qt.play.dealer import new_round
from solitaire_qt.play.session import Change
from solitaire_qt.ui.shell.opening import Opening
from solitaire_qt.ui.table.draw.picture_cache import PictureCache

if TYPE_CHECKING:
    from solitaire_qt.ui.shell.program import Program

_KEEP_CARDS_AFTER_MS = 400


class Request(NamedTuple):
    game: str | None = None
    rules: Rules | None = None  # given when a new deal is wanted
    deal: int | None = None
    opened: Game | None = None
    warnings: Sequence[InputMessage] = ()  # about how that was read


def run_application(request: Request) -> int:
    # Every move is saved, so Ctrl+C in the terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(["solitaire-qt"])
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APPLICATION_ID)
    program = open_program(request, caches_cards=True)

    from solitaire_qt.ui.art.icons import app_icon

    application.setWindowIcon(app_icon())
    application.aboutToQuit.connect(program.window.close_regardless)
    sys.excepthook = program.error_reports.report_fault
    gc.freeze()  # what is loaded by now stays, so later collections need not look at it
    gc.enable()
    with _ending_on_signals(application):
        return application.exec()


def open_program(request: Request, *, caches_cards: bool = False) -> "Program":
    """The table is painted before the rest is loaded, unless the rest would change it."""
    wanted = new_round(request.rules, request.deal) if request.rules else None
    rules = request.opened.rules if request.opened else request.rules
    opening = Opening(rules.game if rules else request.game, wanted)
    if caches_cards:
        _cache_cards(opening)
    unplaced = None if opening.session.round is wanted else wanted
    if not (unplaced or request.opened or opening.has_panel):
        opening.paint()

    from solitaire_qt.ui.shell.actions import TOOLBAR, menus_of
    from solitaire_qt.ui.shell.program import Program

    program = Program(opening)
    program.menus.fill(menus_of(program), TOOLBAR)
    if focus := QApplication.focusWidget():
        # Connecting a widget's method makes it a new object to a screen reader, which would
        # go on listening to the old one.
        focus.clearFocus()
        focus.setFocus()
    if unplaced:
        program.session.replace(unplaced, Change.DEALT)
    opening.paint()
    if request.opened:
        program.import_export.open_game(request.opened, request.warnings)
    QTimer.singleShot(0, program, program.start)
    return program


def _cache_cards(opening: Opening) -> None:
    view = opening.window.view
    cache = view.table.cache = PictureCache(opening.stores.profile.cache / "cards.raw")

    def keep() -> None:
        if view.table.pictures:
            cache.keep(view.table.pictures, view.table.slots.drawn)

    view.painted.connect(lambda: QTimer.singleShot(_KEEP_CARDS_AFTER_MS, view, keep))
    opening.window.closing.connect(keep)


@contextmanager
def _ending_on_signals(application: QApplication) -> Iterator[None]:
    """As at log-out. The event loop hears of them, for a handler could run in mid-move."""
    import socket

    signals, wakeup = socket.socketpair()
    wakeup.setblocking(False)
    signal.set_wakeup_fd(wakeup.fileno())
    for each in signal.Signals:
        if each.name in ("SIGTERM", "SIGHUP") and signal.getsignal(each) != signal.SIG_IGN:
            signal.signal(each, lambda *_: None)
    notifier = QSocketNotifier(signals.fileno(), QSocketNotifier.Type.Read)
    notifier.activated.connect(lambda: application.exit())
    yield
