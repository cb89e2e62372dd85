"""The statistics dialog."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QLocale
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from solitaire_qt.engine import Rules
from solitaire_qt.stats.account import Account
from solitaire_qt.stats.export import history_csv
from solitaire_qt.stats.results import Result
from solitaire_qt.storage.profile import write_atomically
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.dialogs.base import Button, Dialog
from solitaire_qt.ui.dialogs.prompts import ask, ask_for_file, saving_report
from solitaire_qt.ui.dialogs.statistics.history import HistoryPage, PastGames
from solitaire_qt.ui.dialogs.statistics.progress import ProgressPage
from solitaire_qt.ui.dialogs.statistics.totals import GamePage, OverviewPage, RuleSetChoice
from solitaire_qt.ui.text.language import tr


class StatisticsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        current: Rules,
        account: Account,
        reset: Callable[[], Path],
        start: Callable[[Rules, int], None],
        past: PastGames,
    ) -> None:
        """It opens on the figures for `current`. `reset` returns where the backup is."""
        super().__init__(parent, tr("Statistics"))
        self._account = account
        self._reset_results = reset
        self._start = start
        self._results: list[Result] = []
        self._unfilled: list[OverviewPage | HistoryPage] = []
        self.choice = RuleSetChoice(current)
        self.overview = OverviewPage()
        self.one_game = GamePage()
        self.history = HistoryPage(self._play_again, past)
        self.progress = ProgressPage(past)
        self.note = theme.label()
        self.tabs = QTabWidget()
        self.tabs.addTab(self.one_game, tr("One &Game"))
        self.tabs.addTab(self.overview, tr("&All Games"))
        self.tabs.addTab(self.history, tr("&History"))
        self.tabs.addTab(self.progress, tr("Pr&ogress"))
        self.add(self.tabs, self.note)
        self.export = self.add_button(tr("&Export CSV…"), self._choose_export)
        self.reset = self.add_button(tr("&Reset…"), self._confirm_reset)
        self.buttons.button(Button.Close).setAutoDefault(False)  # each page has its own main one
        self.prefer_size(980, 660)
        self.choice.changed.connect(self._fill_page)
        self.tabs.currentChanged.connect(self._fill_page)
        self._load()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fill_page()
        if self.choice.isVisible():
            self.choice.game.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.progress.show_rating()  # the player may be back from practice

    def _fill_page(self) -> None:
        """Fill only the page that shows, so that the dialog opens quickly on many results."""
        for page in [page for page in self._unfilled if page.isVisible()]:
            self._unfilled.remove(page)
            page.show_results(self._results)
        for chosen in (self.one_game, self.progress):
            if chosen.isVisible():
                if not chosen.isAncestorOf(self.choice):
                    chosen.top.addWidget(self.choice)  # the two pages share it
                    self.choice.show()
                chosen.show_results(self.choice.game.value, self.choice.results)

    def _load(self) -> None:
        self._results = self._account.all()
        self.choice.offer(self._results)
        self._unfilled = [self.overview, self.history]
        self._fill_page()
        for button in (self.export, self.reset):
            button.setEnabled(bool(self._results))
        self.note.setText(
            ""
            if self._results
            else tr("A game is counted when you win it, or leave it for a new deal.")
        )

    def _play_again(self, rules: Rules, number: int) -> None:
        self.accept()
        self._start(rules, number)

    def _choose_export(self) -> None:
        ask_for_file(
            self, tr("Export the History"), self.export_to, new_name="solitaire-history.csv"
        )

    def export_to(self, path: Path) -> None:
        # Where the decimal sign is a comma, spreadsheets expect semicolons; the mark says UTF-8.
        delimiter = ";" if QLocale.system().decimalPoint() == "," else ","
        text = history_csv(self._results, delimiter).replace("\n", "\r\n")
        self.note.setText(saving_report(path, write_atomically(path, text.encode("utf-8-sig"))))

    def _confirm_reset(self) -> None:
        question = tr("Reset the statistics of all games? A backup will be kept.")
        ask(self, question, {tr("Reset"): self._reset}, is_risky=True)

    def _reset(self) -> None:
        try:
            backup = self._reset_results()
        except OSError as error:
            self.note.setText(
                tr("Nothing was reset, as no backup could be made: {cause}", cause=error.strerror)
            )
            return
        self._load()
        self.note.setText(tr("The old statistics are kept in {folder}.", folder=backup))
