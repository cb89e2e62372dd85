"""Tells the player about trouble with files, and about faults of the program's own."""

import contextlib
import os
import sys
import time
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject

from solitaire_qt import __version__
from solitaire_qt.engine import write_record
from solitaire_qt.play.session import Session
from solitaire_qt.storage.profile import Trouble
from solitaire_qt.ui.art.own.copies import Unusable
from solitaire_qt.ui.shell.window import MainWindow
from solitaire_qt.ui.text.language import later, tr

_LOG_LIMIT = 2**20
_SENTENCES = {
    Trouble.DAMAGED: later(
        "Found damaged: {files}. What could be read is rescued, and copies are kept."
    ),
    Trouble.NEWER_FORMAT: later(
        "Written by a newer version: {files}. That is left untouched, and this version saves "
        "beside it."
    ),
    Trouble.CANNOT_WRITE: later(
        "Cannot save to {folder}: is the disk full or read-only? Play on; saving resumes when it "
        "can."
    ),
    Trouble.WRITING_AGAIN: later("Saving works again."),
}


class ErrorReports(QObject):
    def __init__(self, window: MainWindow, session: Session, log: Path) -> None:
        super().__init__()
        self._window = window
        self._session = session
        self._log = log
        self._troubled_kinds: dict[Trouble, dict[str, None]] = {}
        self._is_reporting = False

    def report_trouble(self, trouble: Trouble, path: Path) -> None:
        kinds = self._troubled_kinds.setdefault(trouble, {})
        kinds[_kind_of(path)] = None
        self._window.messages.warn(
            tr(_SENTENCES[trouble], files=", ".join(kinds), folder=os.path.realpath(path.parent))
        )

    def report_unusable_art(self, why: Unusable) -> None:
        instead = tr("The built-in picture is used instead.")
        self._window.messages.warn(f"{tr(why.problem, **why.fields)} {instead}")

    def report_fault(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For `sys.excepthook`: Qt goes on after it, and the game was saved at its last move."""
        from solitaire_qt.ui.dialogs.prompts import show_fault

        heading = (
            f"Solitaire Qt {__version__}, {sys.platform}, {time.strftime('%Y-%m-%d %H:%M:%S')}"
        )
        record = write_record(self._session.game)
        report = "\n".join(
            [heading, "".join(traceback.format_exception(kind, error, trace)), record]
        )
        if sys.stderr:
            print(report, file=sys.stderr)
        with contextlib.suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            is_full = self._log.exists() and self._log.stat().st_size > _LOG_LIMIT
            with self._log.open("w" if is_full else "a", encoding="utf-8") as log:
                print(report, file=log)
        if not self._is_reporting:
            self._is_reporting = True
            show_fault(self._window, report, self._log).finished.connect(self._on_read)

    def _on_read(self) -> None:
        self._is_reporting = False


def _kind_of(path: Path) -> str:
    if path.suffix == ".sqlite":
        return tr("the archive of games")
    if path.suffix == ".json":
        return tr("a saved game")
    return tr("the settings") if path.stem.startswith("settings") else tr("the statistics")
