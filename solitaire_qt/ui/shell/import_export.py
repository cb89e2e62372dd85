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
from PySide6.QtWidgets import QWidget

from solitaire_qt.engine import Game, InputError, Rules, write_record
from solitaire_qt.engine.errors import InputMessage, Problem
from solitaire_qt.engine.notation.columns import Direction
from solitaire_qt.engine.notation.reading import deal_number_in, read_record
from solitaire_qt.engine.notation.words import MAX_BYTES
from solitaire_qt.engine.notation.writing import UNKNOWN
from solitaire_qt.play.results import is_loss
from solitaire_qt.play.session import Session
from solitaire_qt.storage.profile import write_atomically
from solitaire_qt.ui.dialogs.prompts import ask, ask_for_file, ask_where_to_save, saving_report
from solitaire_qt.ui.panels.message_line import MessageLine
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
    """Serves one table: the main window's or the board's."""

    def __init__(
        self,
        window: QWidget,
        messages: MessageLine,
        session: Session,
        analyse: Callable[[Game, Sequence[InputMessage]], object],
        deal: Callable[[int], object],
        write: Callable[[Game], str] = write_record,
    ) -> None:
        """What is read goes to `analyse`, or to `deal` if it is only a deal's number."""
        self._window = window
        self._messages = messages
        self._say = messages.say
        self._session = session
        self._analyse = analyse
        self._deal = deal
        self._write = write
        self._reading: Future[_Opened | int] | None = None

    def copy_board(self, *, tells_secrets: bool = False) -> None:
        text = self._session.board_text(tells_secrets=tells_secrets)
        QGuiApplication.clipboard().setText(text)
        if UNKNOWN in text:
            self._say(tr("The position has been copied, with ?? for the cards not yet seen."))
        else:
            self._say(tr("The position has been copied."))

    def copy_record(self) -> None:
        QGuiApplication.clipboard().setText(self._write(self._session.game))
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
        record = self._write(game).encode()

        def write(path: Path) -> None:
            is_saved = write_atomically(path, record)
            self._say(saving_report(path, is_saved))
            if is_saved:
                then()

        ask_where_to_save(self._window, game.rules.game, game.deal, write)

    def open_file(self, path: Path) -> None:
        self._open(path, path.name)

    def _open(self, source: str | Path, name: str, layout: Direction | None = None) -> None:
        """Reading is done on a thread: a long record takes seconds, and so may a remote file."""
        reading: Future[_Opened | int] = Future()
        self._reading = reading
        work = partial(_read, source, self._session.game.rules, layout)
        thread = Thread(target=_fulfil, args=(reading, work), daemon=True)
        thread.start()
        thread.join(_PATIENCE_SECONDS)
        if reading.done():
            self._finish(reading, source, name)
            return

        def look() -> None:
            # Whatever takes the message's place, such as a move, gives up the reading.
            is_wanted = self._reading is reading and self._messages.text() == text
            if is_wanted and reading.done():
                self._messages.clear_message()
                self._finish(reading, source, name)
            elif is_wanted:
                QTimer.singleShot(_POLL_MS, self._messages, look)

        text = tr("Opening…")
        self._say(text, {tr("Cancel"): self._messages.clear_message})
        look()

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
                self._deal(opened)
            else:
                self._analyse(*opened)

    def _ask_for_layout(self, source: str | Path, name: str) -> None:
        question = tr("Is each line of cards a row, as it looks on the table, or a column?")
        layouts = {tr("A Row"): Direction.ROWS, tr("A Column"): Direction.COLUMNS}
        answers = {text: partial(self._open, source, name, each) for text, each in layouts.items()}
        ask(self._window, question, answers)

    def _refuse(self, source: str, cause: str) -> None:
        self._say(tr("Cannot open {source}: {cause}", source=source, cause=cause))


def ask_before_replacing(
    window: QWidget, session: Session, game: str, replace: Callable[[], object]
) -> None:
    """Call `replace`, but ask first if that game has a round in progress."""
    old = session.round_of(game)
    if old is None or not old.is_in_progress:
        replace()
        return
    question = tr(
        "This will replace your game in progress: {title}.", title=wording.game_title(old.game)
    )
    if is_loss(old):
        question += " " + tr("It will count as a loss.")
    ask(window, question, {tr("Replace"): replace})


def _read(source: str | Path, on_table: Rules, layout: Direction | None) -> _Opened | int:
    """A game, or a deal's number alone."""
    data = source if isinstance(source, str) else _bytes_of(source)
    if number := deal_number_in(data):
        return number
    record = read_record(data, on_table=on_table, layout=layout, takes_unknown=True)
    record.refuse_unnamed_cards(but_last=True)
    game = record.to_game()
    game.visit(game.node)  # which grows its tree here, and not on the window's thread
    return _Opened(game, record.warnings)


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
