"""The analysis as a controller of the board: every move judged, above the lines that were tried."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QVBoxLayout

from solitaire_qt.engine import Game
from solitaire_qt.play.session import Change
from solitaire_qt.ui.art.theme import Space
from solitaire_qt.ui.panels.analysis.board import Board, Controller
from solitaire_qt.ui.panels.analysis.lines import LinesPanel
from solitaire_qt.ui.panels.analysis.moves import MovesPanel
from solitaire_qt.ui.text.language import tr

_KEEPING_MS = 250  # so that typing a note, or a held key, does not write the file each time


class AnalysisController(Controller):
    """`keep` is given the game soon after each change, and whether the analysis is still open."""

    def __init__(self, board: Board, keep: Callable[[Game, bool], object]) -> None:
        super().__init__(board)
        self.setWindowTitle(tr("Analysis"))
        self._keep = keep
        self._game: Game | None = None  # until this has been in front, there is nothing to keep
        self._keeping = QTimer(self, singleShot=True, interval=_KEEPING_MS)
        self._keeping.timeout.connect(self._store)
        self.moves, self.lines = MovesPanel(board), LinesPanel(board)
        self.lines.annotated.connect(self._keeping.start)
        # A message may offer to go back to a copy of the game, which would lack the new note.
        self.lines.annotated.connect(board.messages.clear_message)
        board.add_key(self, "Ctrl+M", self.lines.mark.click)
        column = QVBoxLayout(self)
        column.setContentsMargins(Space.NEAR, Space.NEAR, Space.NEAR, Space.NEAR)
        column.setSpacing(Space.NEAR)
        column.addWidget(self.moves, 1)
        column.addWidget(self.lines, 1)

    def enter(self) -> None:
        self._follow_table()
        self._store()

    def leave(self) -> None:
        self.moves.stop()
        self._store()

    def finish(self) -> None:
        self._store(is_open=False)

    def on_change(self, change: Change) -> None:
        self._follow_table()
        if not self._keeping.isActive():
            self._keeping.start()

    def escape(self) -> None:
        """It does not close the board: the keys that followed would be played in the real game."""

    def _follow_table(self) -> None:
        self._game = self.board.session.game
        self.moves.start()
        self.lines.refresh()

    def _store(self, *, is_open: bool = True) -> None:
        self._keeping.stop()
        if self._game:
            self._keep(self._game, is_open)
