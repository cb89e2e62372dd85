"""Every game played, to review, export, delete or deal again."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.engine import Rules, write_record
from solitaire_qt.engine.dealing import LAST_DEAL
from solitaire_qt.stats.account import not_yet_won
from solitaire_qt.stats.results import Outcome, Result, stored_rules
from solitaire_qt.stats.totals import without_replays
from solitaire_qt.storage.archive.games import GameArchive
from solitaire_qt.storage.archive.puzzles import PuzzleStore
from solitaire_qt.storage.archive.reviews import ReviewStore
from solitaire_qt.storage.profile import write_atomically
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.dialogs.prompts import ask, ask_where_to_save, saving_report
from solitaire_qt.ui.dialogs.statistics.rows_view import Column, RowsView
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import later, tr
from solitaire_qt.ui.text.progress_wording import game_with_rules, score_text

_OUTCOMES = {
    Outcome.WON: later("won"),
    Outcome.LOST: later("lost"),
    Outcome.UNDECIDED: later("lost"),
    Outcome.UNWINNABLE: later("unwinnable deal"),
    Outcome.SHOWN: later("shown by the solver"),
}
_SCORE = 6  # the column
_REPLAY, _DAILY = later("{deal}, won before"), later("{deal}, daily")


class PastGames(Protocol):
    """What the statistics need of the archive and the coach."""

    archive: GameArchive
    reviews: ReviewStore
    puzzles: PuzzleStore

    def review(self, game_id: str, parent: QWidget) -> QDialog | None: ...

    def practise(self, game: str, kind: Kind | None, parent: QWidget) -> None: ...


def date_text(ms: int) -> str:
    return QLocale().toString(QDateTime.fromMSecsSinceEpoch(ms), QLocale.FormatType.ShortFormat)


class HistoryPage(QWidget):
    def __init__(self, play_again: Callable[[Rules, int], None], past: PastGames) -> None:
        super().__init__()
        self._results: Sequence[Result] = ()
        self._play_again = play_again
        self._past = past
        self._archived: set[str] = set()
        self._uncounted: set[str] = set()
        self._replays: set[str] = set()
        self._mistakes: dict[str, int] = {}
        name = cache(_game_name)
        columns = (
            Column(tr("Date"), lambda game: game.ended_ms, date_text, is_number=False),
            Column(tr("Game"), lambda game: name(game.game, game.options), is_number=False),
            Column(tr("Deal"), self._deal_with_note, _deal_text, is_number=False),
            Column(tr("Result"), self._outcome_text, is_number=False),
            Column(tr("Moves"), lambda game: game.moves),
            Column(tr("Time"), lambda game: game.seconds, wording.clock_text),
            Column(tr("Score"), lambda game: game.score, score_text),
            Column(tr("Undos"), lambda game: game.undos),
            Column(tr("Restarts"), lambda game: game.restarts),
            Column(tr("Mistakes"), lambda game: self._mistakes.get(game.id)),
        )
        self.table = RowsView(columns, squeezed=1, name=tr("History"))
        self.table.setSortingEnabled(True)
        self.table.sortByColumn(0, Qt.SortOrder.DescendingOrder)
        self.unwon_only = QCheckBox(tr("Only deals &not yet won"))
        self.note = theme.label(is_muted=True)
        self.review = theme.primary(QPushButton(tr("Re&view"), autoDefault=False))
        self.again = QPushButton(tr("&Play This Deal Again"), autoDefault=False)
        self.more = QPushButton(tr("&More"), autoDefault=False)
        self.more.setMenu(menu := QMenu(self))
        self.export = menu.addAction(tr("&Export as a Record…"), self._choose_export)
        self.delete = menu.addAction(tr("&Delete This Game…"), self._confirm_delete)
        self.delete_all = menu.addAction(tr("Delete &All Games…"), self._confirm_delete_all)
        row = QHBoxLayout()
        row.addWidget(self.unwon_only, 1)
        for button in (self.more, self.again, self.review):
            row.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.table)
        column.addWidget(self.note)
        column.addLayout(row)

        self.unwon_only.toggled.connect(self._fill)
        self.again.clicked.connect(self._play_selected)
        self.review.clicked.connect(self._review_selected)
        self.table.activated.connect(self._open_selected)
        self.table.selectionModel().selectionChanged.connect(self._enable_buttons)

    def show_results(self, results: Sequence[Result]) -> None:
        self._results = results
        self._replays = {each.id for each in results} - {
            each.id for each in without_replays(results)
        }
        self._fill()

    def _fill(self) -> None:
        """List the results, and the archived games that do not count, for their reviews."""
        self._archived = self._past.archive.ids()
        self._mistakes = self._past.reviews.mistake_counts()
        uncounted = self._uncounted = self._archived - {result.id for result in self._results}
        games = [*self._results, *(self._past.archive.summaries(uncounted) if uncounted else ())]
        self.table.setColumnHidden(_SCORE, all(game.score is None for game in games))
        self.table.rows.show(not_yet_won(self._results) if self.unwon_only.isChecked() else games)
        header = self.table.horizontalHeader()
        self.table.rows.sort(header.sortIndicatorSection(), header.sortIndicatorOrder())
        self.table.selectRow(0)
        self._enable_buttons()

    def _deal_with_note(self, game: Result) -> tuple[int, str]:
        if game.id in self._replays:
            return game.deal, _REPLAY
        return game.deal, _DAILY if game.day else ""

    def _outcome_text(self, game: Result) -> str:
        if game.id in self._uncounted:
            return tr("not counted")
        if game.outcome is Outcome.WON and (game.had_help or game.no_undo):
            return tr("won with help") if game.had_help else tr("won, no undo")
        return tr(_OUTCOMES[game.outcome])

    def _selected(self) -> Result | None:
        rows = self.table.selectionModel().selectedRows()
        return self.table.rows.rows[rows[0].row()] if rows else None

    def _selected_id(self) -> str | None:
        """Only of a game whose moves are kept."""
        result = self._selected()
        return result.id if result and result.id in self._archived else None

    def _selected_deal(self) -> tuple[Rules, int] | None:
        result = self._selected()
        rules = result and result.rules
        return (rules, result.deal) if result and rules and 1 <= result.deal <= LAST_DEAL else None

    def _enable_buttons(self) -> None:
        is_kept = self._selected_id() is not None
        self.again.setEnabled(self._selected_deal() is not None)
        for control in (self.review, self.export, self.delete):
            control.setEnabled(is_kept)
        self.delete_all.setEnabled(bool(self._archived))
        is_bare = self._selected() is not None and not is_kept
        note = tr("Only the result of this game is kept.") if is_bare else ""
        is_uncounted = self._selected_id() in self._uncounted
        self.note.setText(
            tr("This game does not count in the statistics.") if is_uncounted else note
        )

    def _open_selected(self) -> None:
        if self._selected_id():
            self._review_selected()
        else:
            self._play_selected()

    def _play_selected(self) -> None:
        if selected := self._selected_deal():
            self._play_again(*selected)

    def _review_selected(self) -> None:
        if window := self._past.review(self._selected_id() or "", self.window()):
            window.finished.connect(self._recount)
        else:
            self.note.setText(tr("This game is too long to review, or cannot be read."))

    def _recount(self) -> None:
        self._mistakes = self._past.reviews.mistake_counts()
        self.table.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the table opens a game, and must not go on to close the dialog."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        event.setAccepted(is_enter and self.focusWidget() is self.table)

    def _choose_export(self) -> None:
        if result := self._selected():
            ask_where_to_save(self, result.game, result.deal, self.export_to)

    def export_to(self, path: Path) -> None:
        round_ = self._past.archive.load(self._selected_id() or "")
        if round_:
            round_.game.go_to(len(round_.game.actions))
        is_saved = round_ is not None and write_atomically(path, write_record(round_.game).encode())
        self.note.setText(saving_report(path, is_saved))

    def _confirm_delete(self) -> None:
        question = tr(
            "Delete this game's moves, review and puzzles for good? Its result stays in the "
            "statistics."
        )
        if game_id := self._selected_id():
            self._confirm(question, lambda: self._past.archive.delete(game_id))

    def _confirm_delete_all(self) -> None:
        question = tr(
            "Delete the moves, reviews and puzzles of all past games for good? Their results stay "
            "in the statistics."
        )
        self._confirm(question, self._past.archive.delete_all)

    def _confirm(self, question: str, delete: Callable[[], None]) -> None:
        def act() -> None:
            delete()
            self._fill()

        ask(self, question, {tr("Delete"): act}, is_risky=True)


def _deal_text(deal: tuple[int, str]) -> str:
    number, note = deal
    return tr(note, deal=number) if note else str(number or "—")


def _game_name(game: str, options: str) -> str:
    rules = stored_rules(game, options)
    return game_with_rules(rules) if rules else f"{game} ({options})"
