"""Brings games to the analysis board, and gives the board its files, its editor and its picker."""

import os
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QObject, QTimer, Signal
from PySide6.QtWidgets import QDialog, QMenu, QWidget

from solitaire_qt.coach.review.findings import Review
from solitaire_qt.engine import Game, InputError, Rules, read_game
from solitaire_qt.engine.errors import InputMessage
from solitaire_qt.engine.game import LONGEST_GAME
from solitaire_qt.engine.notation.writing import write_analysis
from solitaire_qt.play.coaching.analysis import admit, copy_for_analysis
from solitaire_qt.play.session import Session
from solitaire_qt.storage.analyses import AnalysisStore, KeptAnalysis
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.dialogs.editor.dialog import EditorDialog
from solitaire_qt.ui.dialogs.editor.picker import CardPicker, with_certain_cards_named
from solitaire_qt.ui.dialogs.prompts import tell
from solitaire_qt.ui.panels.analysis.board import Board, Controller
from solitaire_qt.ui.panels.analysis.controller import AnalysisController
from solitaire_qt.ui.panels.review.past_game import ReviewController
from solitaire_qt.ui.shell.import_export import ImportExport
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr


class Analyses(QObject):
    """`table` is the game in progress. `board_over` gives the board, and opens it if need be."""

    editing_changed = Signal(bool)  # whether the editor is open

    def __init__(
        self,
        table: Session,
        store: AnalysisStore,
        preferences: PreferenceStore,
        board_over: Callable[[QWidget], Board],
        deal: Callable[[int], object],
    ) -> None:
        super().__init__()
        self.is_quitting = False
        self._table = table
        self._store = store
        self._preferences = preferences
        self._board_over = board_over
        self._deal = deal

    # Ways in

    def analyse(
        self, parent: QWidget, game: Game, back: str = "", id_: str | None = None
    ) -> Board | None:
        """Put `game` on the board, in place of the analysis that is there."""
        if not admit(self._table, game):
            _refuse(parent)
            return None
        board = self._board_over(parent)
        replaces = isinstance(board.controller, AnalysisController | ReviewController)
        controllers = self._controller(board, id_), ReviewController(board)
        board.push(*controllers, back=back, game=game, replaces=replaces)
        return board

    def review(
        self, parent: QWidget, past: Game, review: Review, keep: Callable[[Review], None]
    ) -> QDialog:
        """Open the review of a past game. Returns the board, or else the refusal."""
        if not admit(self._table, past):
            return _refuse(parent)
        board = self._board_over(parent)
        reviewing = ReviewController(board)
        reviewing.keep_to(past, review, keep)
        board.push(self._controller(board), reviewing, game=copy_for_analysis(past), tab=1)
        return board

    def analyse_table(self, parent: QWidget) -> Board | None:
        return self.analyse(parent, copy_for_analysis(self._table.game))

    def adopt(self, parent: QWidget, game: Game) -> None:
        """Take over a game that leaves the saves. It is kept even if No Help refuses it for now."""
        id_, game = os.urandom(8).hex(), copy_for_analysis(game)
        self._store.keep(id_, game, is_open=False)
        self.analyse(parent, game, id_=id_)

    def reopen_latest(self, parent: QWidget) -> None:
        """Show what was on the board last, or if there is nothing, the editor."""
        if kept := self._store.all():
            self.reopen(parent, kept[0])
        else:
            self.edit(parent, self._table.game.rules)

    def receive(self, parent: QWidget, game: Game, warnings: Sequence[InputMessage] = ()) -> None:
        """Analyse a game that was opened, pasted or dropped."""
        parts = [tr("Note: {warning}.", warning=each.sentence(tr)) for each in warnings]
        if game.node.children and not game.can_redo:
            game.visit(game.node)
        if game.position.is_won:
            game.go_to(0)
            parts.append(tr("Opened at the start. Redo steps through the moves."))
        elif game.cursor:
            parts.append(tr("Opened after the last move. Undo and Redo step through the moves."))
        if (board := self.analyse(parent, game)) and parts:
            board.messages.say(" ".join(parts))

    def edit(self, parent: QWidget, start: Game | Rules) -> None:
        """Open the editor on a position, or on a blank table."""
        editor = EditorDialog(parent, start, self._preferences, partial(self.receive, parent))
        editor.finished.connect(lambda: self.editing_changed.emit(False))
        editor.open()
        self.editing_changed.emit(True)

    def reopen(self, parent: QWidget, kept: KeptAnalysis) -> None:
        try:
            game = read_game(kept.record, takes_unknown=True)
        except InputError as error:
            cause = error.sentence(tr)
            tell(parent, tr("Cannot open {source}: {cause}", source=_title(kept), cause=cause))
        else:
            game.visit(game.node)
            self.analyse(parent, game, id_=kept.id)

    def _controller(self, board: Board, id_: str | None = None) -> Controller:
        id_ = id_ or os.urandom(8).hex()

        def keep(game: Game, is_open: bool) -> None:
            is_quick_to_read = len(game.actions) <= LONGEST_GAME  # or it would hold up the start
            self._store.keep(id_, game, is_open=(is_open or self.is_quitting) and is_quick_to_read)

        return AnalysisController(board, keep)

    # What every board has

    def equip(self, board: Board) -> None:
        session, toolbar = board.session, board.toolbar
        receive = partial(self.receive, board)
        files = ImportExport(board, board.messages, session, receive, self._deal, write_analysis)
        for name, text, keys, run in (
            ("set_up", tr("Set Up a Position…"), "", lambda: self.edit(board, session.game.rules)),
            ("edit", tr("Edit This Position…"), "", lambda: self.edit(board, session.to_edit())),
            ("open", tr("Open…"), "Ctrl+O", files.choose_file),
            ("save", tr("Save As…"), "Ctrl+S", files.save_as),
            ("copy", tr("Copy Position"), "Ctrl+C", files.copy_board),
            ("copy_record", tr("Copy Record"), "Ctrl+Shift+C", files.copy_record),
            ("paste", tr("Paste Position or Record"), "Ctrl+V", files.paste),
        ):
            if name in ("open", "copy"):
                toolbar.menu.addSeparator()
            toolbar.menu.addAction(toolbar.add(name, text, run, keys))
        recent = QMenu(tr("Recent Analyses"), toolbar.menu)
        recent.aboutToShow.connect(lambda: self._list_recent(board, recent))
        toolbar.menu.insertMenu(toolbar.commands["save"], recent)
        board.dropped.connect(files.receive)
        board.analysis_wanted.connect(lambda game, back: self.analyse(board, game, back))
        asking = QTimer(board, singleShot=True, interval=0)  # once the move has been drawn
        asking.timeout.connect(lambda: self._ask_for_cards(board))
        board.card_wanted.connect(asking.start)

    def _list_recent(self, board: Board, menu: QMenu) -> None:
        menu.clear()
        for kept in self._store.all():
            action = menu.addAction(_title(kept).replace("&", "&&"))
            action.triggered.connect(lambda _=False, kept=kept: self.reopen(board, kept))

    def _ask_for_cards(self, board: Board) -> None:
        """In a game of real cards, ask which ones the last move has turned up."""
        unnamed = board.session.game

        def take(game: Game) -> None:
            if not admit(self._table, game):
                _refuse(board)
                board.session.step(-1)
                return
            board.lay_out(game)
            if len(unnamed.unknown) > 1:
                change = {tr("Name It Again"): lambda: board.lay_out(unnamed)}
                board.messages.show_progress(tr("Was that the wrong card?"), change)

        if not unnamed.cards_to_name or not board.isVisible():
            return
        if (game := with_certain_cards_named(unnamed)).cards_to_name:
            picker = CardPicker(board, game, board.view.table.look.deck, take)
            picker.rejected.connect(lambda: board.session.step(-1))
            picker.open()
            # At the foot of the window, where it hides fewest cards.
            middle = board.geometry().center().x()
            picker.move(middle - picker.width() // 2, board.y() + board.height() - picker.height())
        else:
            take(game)


def _refuse(parent: QWidget) -> QDialog:
    return tell(parent, tr("This deal is still being played, and No Help is switched on."))


def _title(kept: KeptAnalysis) -> str:
    game = wording.game_name(kept.game)
    name = game if kept.deal is None else tr("{game}, deal {deal}", game=game, deal=kept.deal)
    time = QDateTime.fromMSecsSinceEpoch(kept.changed_ms)
    parts = [name, QLocale().toString(time, QLocale.FormatType.ShortFormat)]
    return " · ".join([*parts, tr("with notes")] if kept.is_annotated else parts)
