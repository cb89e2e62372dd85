"""The options dialog."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedWidget, QTabWidget, QVBoxLayout, QWidget

from solitaire_qt.engine.games import GAMES
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space
from solitaire_qt.ui.dialogs.base import Button, Dialog
from solitaire_qt.ui.dialogs.form import game_choice
from solitaire_qt.ui.dialogs.options.look_page import LookPage
from solitaire_qt.ui.dialogs.options.pages import RulesPage, play_page
from solitaire_qt.ui.text.language import tr


class OptionsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        current: str,
        preferences: PreferenceStore,
        deal: Callable[[str], None],
    ) -> None:
        super().__init__(parent, tr("Options"), Button.Ok | Button.Cancel)
        self._preferences = preferences
        self._deal = deal
        self.rules_pages = {
            game: RulesPage(preferences.rules(game), preferences.deal_kind(game)) for game in GAMES
        }
        self.play = play_page(preferences.values)
        self.look = LookPage(preferences.values)
        self.game = game_choice(current)
        self.deal_now = self.add_button(tr("&Deal with These Rules"), self._accept_and_deal)

        self.tabs = QTabWidget()
        self.tabs.addTab(self._rules_tab(), tr("&Rules"))
        self.tabs.addTab(self.play, tr("&Play"))
        self.tabs.addTab(self.look, tr("&Look"))
        self.tabs.currentChanged.connect(lambda tab: self.deal_now.setVisible(tab == 0))
        self.add(self.tabs)
        self.game.setFocus()
        self.prefer_size(720, 740)

    def accept(self) -> None:
        preferences = self._preferences
        for game, page in self.rules_pages.items():
            preferences.set_rules(page.rules)
            preferences.set_deal_kind(game, page.values()["deal_kind"])
        preferences.update(**self.play.values(), **self.look.values())
        super().accept()

    def _rules_tab(self) -> QWidget:
        pages = QStackedWidget()
        for page in self.rules_pages.values():
            pages.addWidget(page)
        pages.setCurrentIndex(self.game.currentIndex())
        self.game.currentIndexChanged.connect(pages.setCurrentIndex)
        tab = QWidget()
        column = QVBoxLayout(tab)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(Space.NEAR)
        column.addWidget(self.game)
        column.addWidget(pages)
        column.addWidget(
            theme.label(
                tr("New rules apply from the next deal. The game on the table keeps its own.")
            )
        )
        return tab

    def _accept_and_deal(self) -> None:
        self.accept()
        self._deal(self.game.value)
