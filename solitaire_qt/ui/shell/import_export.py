"""Boards and records in and out: files, the clipboard, and things dropped on the window."""

import gc
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from stat import S_ISREG
from threading import Thread
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QGuiApplication

from solitaire_qt.engine import Game, InputError, Rules, write_record
from solitaire_qt.engine.errors import InputMessage, Problem
from solitaire_qt.engine.notation.columns import Layout
from solitaire_qt.engine.notation.reading import deal_number_in, read_record
from solitaire_qt.engine.notation.words import MAX_BYTES
from solitaire_qt.engine.notation.writing import UNKNOWN
from solitaire_qt.play.dealer import Dealer
from solitaire_qt.play.results import is_loss
from solitaire_qt.play.session import Session
from solitaire_qt.storage.profile import write_atomically
from solitaire_qt.ui.dialogs.prompts import ask, ask_for_file, ask_where_to_save, saving_report
from solitaire_qt.ui.shell.notices.banners import Notices
from solitaire_qt.ui.shell.window import MainWindow
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr

_PATIENCE_SECONDS = 0.15  # after that the window goes on, and shows that it is reading
_POLL_MS = 50
_MANY_OBJECTS = 50_000
_under_way: set[object] = set()


class _Opened(NamedTuple):
    game: Game
    warnings: Sequence[InputMessage]


class ImportExport:
    def __init__(
        self, window: MainWindow, notices: Notices, session: Session, dealer: Dealer
    ) -> None:
        self._window = window
        self._say = window.messages.say
        self._notices = notices
        self._session = session
        self._dealer = dealer

    def copy_board(self, *, tells_secrets: bool = False) -> None:
        text = self._session.board_text(tells_secrets=tells_secrets)
        QGuiApplication.clipboard().setText(text)
        if UNKNOWN in text:
            self._say(tr("The position has been copied, with ?? for the cards not yet seen."))
        else:
            self._say(tr("The position has been copied."))

    def copy_record(self) -> None:
        QGuiApplication.clipboard().setText(write_record(self._session.game))
        self._say(tr("The record has been copied."))

    def paste(self) -> None:
        self.receive(QGuiApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_file(Path(files[0]))
        else:
            self._open(data.text() if data else "", tr("the text"))

    def choose_file(self) -> None:
        ask_for_file(self._window, tr("Open a Board or a Record"), self.open_file)

    def save_as(self, game: Game | None = None, then: Callable[[], None] = lambda: None) -> None:
        game = game or self._session.game
        record = write_record(game).encode()

        def write(path: Path) -> None:
            is_saved = write_atomically(path, record)
            self._say(saving_report(path, is_saved))
            if is_saved:
                then()

        ask_where_to_save(self._window, game.rules.game, game.deal, write)

    def open_file(self, path: Path) -> None:
        self._open(path, path.name)

    def open_game(self, game: Game, warnings: Sequence[InputMessage]) -> None:
        def put_on_table() -> None:
            is_solution = game.position.is_won
            self._dealer.open(game)
            parts = [tr("Note: {warning}.", warning=each.sentence(tr)) for each in warnings]
            if is_solution:
                parts.append(tr("Opened at the start. Redo steps through the moves."))
            elif game.actions:
                parts.append(
                    tr("Opened after the last move. Undo and Redo step through the moves.")
                )
            if parts:
                self._say(" ".join(parts))

        self.ask_before_replacing(game.rules.game, put_on_table)

    def _open(self, source: str | Path, name: str, layout: Layout | None = None) -> None:
        """Reading is done on a thread: a long record takes seconds, and so may a remote file."""
        reading: Future[_Opened | int] = Future()
        work = partial(_read, source, self._session.game.rules, layout)
        thread = Thread(target=_fulfil, args=(reading, work), daemon=True)
        thread.start()
        thread.join(_PATIENCE_SECONDS)
        if reading.done():
            self._finish(reading, source, name)
            return

        def look() -> None:
            if reading.done() and self._notices.banner is banner:
                self._notices.show_state()
                self._finish(reading, source, name)

        # Whatever takes the banner's place, such as a move, gives up the reading.
        buttons = {tr("Cancel"): self._notices.show_state}
        banner = self._notices.show(tr("Opening…"), name, buttons, is_busy=True)
        timer = QTimer(banner, interval=_POLL_MS)
        timer.timeout.connect(look)
        timer.start()

    def _finish(self, reading: Future[_Opened | int], source: str | Path, name: str) -> None:
        try:
            opened = reading.result()
        except OSError as error:
            self._refuse(name, error.strerror or tr("this is not an ordinary file"))
        except InputError as error:
            if error.problem is Problem.ROWS_OR_COLUMNS:
                self._ask_for_layout(source, name)
            else:
                self._refuse(name, error.sentence(tr))
        else:
            if isinstance(opened, int):
                game = self._session.game.rules.game
                self.ask_before_replacing(game, lambda: self._dealer.start_number(opened))
            else:
                self.open_game(*opened)

    def _ask_for_layout(self, source: str | Path, name: str) -> None:
        question = tr("Is each line of cards a row, as it looks on the table, or a column?")
        layouts = {tr("A Row"): Layout.ROWS, tr("A Column"): Layout.COLUMNS}
        answers = {text: partial(self._open, source, name, each) for text, each in layouts.items()}
        ask(self._window, question, answers)

    def ask_before_replacing(self, game: str, replace: Callable[[], None]) -> None:
        old = self._session.round_of(game)
        if old is None or not old.is_in_progress:
            replace()
            return
        question = tr(
            "This will replace your game in progress: {title}.", title=wording.game_title(old.game)
        )
        if is_loss(old):
            question += " " + tr("It will count as a loss.")
        ask(self._window, question, {tr("Replace"): replace})

    def _refuse(self, source: str, cause: str) -> None:
        self._say(tr("Cannot open {source}: {cause}", source=source, cause=cause))


def _read(source: str | Path, on_table: Rules, layout: Layout | None) -> _Opened | int:
    """A game, or a deal's number alone."""
    data = source if isinstance(source, str) else _bytes_of(source)
    if number := deal_number_in(data):
        return number
    record = read_record(data, on_table=on_table, layout=layout)
    return _Opened(record.to_game(), record.warnings)


def _bytes_of(path: Path) -> bytes:
    if not S_ISREG(path.stat().st_mode):  # a pipe or a terminal may never end
        raise OSError
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _fulfil(reading: Future[_Opened | int], work: Callable[[], _Opened | int]) -> None:
    _under_way.add(reading)
    gc.disable()  # a collection on this thread could destroy Qt's objects
    try:
        reading.set_result(work())
    except Exception as error:
        reading.set_exception(error)
    finally:
        _under_way.remove(reading)
        if gc.get_count()[0] > _MANY_OBJECTS:
            gc.freeze()  # or each collection would stall the window, looking through a long game
        if not _under_way:
            gc.enable()
