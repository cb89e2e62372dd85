"""The options dialog. Its first tab also makes, renames and deletes the player's own games."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QStackedWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.engine.games import GAMES, changed_options, rule_set_key
from solitaire_qt.play.coaching.odds import KnownOdds
from solitaire_qt.play.dealer import Dealer
from solitaire_qt.storage.preferences import (
    LONGEST_NAME,
    MOST_OWN_GAMES,
    PreferenceStore,
    plain_name,
)
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.dialogs.base import Button, Dialog
from solitaire_qt.ui.dialogs.form import Choice
from solitaire_qt.ui.dialogs.options.look_page import LookPage
from solitaire_qt.ui.dialogs.options.pages import RulesPage, play_page
from solitaire_qt.ui.dialogs.prompts import ask
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.game_profiles import odds_sentences
from solitaire_qt.ui.text.language import tr


class OptionsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        current: str,
        preferences: PreferenceStore,
        dealer: Dealer,
        odds: KnownOdds,
    ) -> None:
        super().__init__(parent, tr("Options"), Button.Ok | Button.Cancel)
        self._preferences = preferences
        self._dealer = dealer
        self.rules = RulesTab(current, preferences, dealer, odds)
        self.play = play_page(preferences.values)
        self.look = LookPage(preferences.values)
        self.deal_now = self.add_button(tr("&Deal with These Rules"), self._accept_and_deal)
        self.finished.connect(odds.stop_telling)

        self.tabs = QTabWidget()
        self.tabs.addTab(self.rules, tr("&Rules"))
        self.tabs.addTab(self.play, tr("&Play"))
        self.tabs.addTab(self.look, tr("&Look"))
        self.tabs.currentChanged.connect(lambda tab: self.deal_now.setVisible(tab == 0))
        self.add(self.tabs)
        self.rules.game.setFocus()
        self.prefer_size(720, 800)

    def accept(self) -> None:
        preferences = self._preferences
        for game, page in self.rules.pages.items():
            if game in GAMES:
                preferences.set_rules(page.rules)
            preferences.set_deal_kind(game, page.values()["deal_kind"])
        preferences.update(**self.play.values(), **self.look.values())
        super().accept()

    def _accept_and_deal(self) -> None:
        self.accept()
        self._dealer.new_deal(self.rules.game.value)


class RulesTab(QWidget):
    """One game's options at a time, with the odds that they give."""

    def __init__(
        self, current: str, preferences: PreferenceStore, dealer: Dealer, odds: KnownOdds
    ) -> None:
        super().__init__()
        self._preferences = preferences
        self._dealer = dealer
        self._known_odds = odds
        self.pages: dict[str, RulesPage] = {}  # of the games that have been looked at
        self.game = Choice({})
        self.game.setAccessibleName(tr("Game"))
        self.odds = theme.label("", Type.STRONG)
        self._note = theme.label(is_muted=True)
        self._stack = QStackedWidget()

        top = QHBoxLayout()
        top.addWidget(self.game, 1)
        self._save = _button(top, tr("&Save as My Game…"), self._ask_for_name)
        self._rename = _button(top, tr("Re&name…"), self._ask_for_name)
        self._delete = _button(top, tr("Dele&te…"), self._ask_to_delete)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(Space.NEAR)
        column.addLayout(top)
        for widget in (self._stack, self.odds, self._note):
            column.addWidget(widget)
        self.game.currentIndexChanged.connect(self._show_game)
        self._list_games(current)

    @property
    def _page(self) -> RulesPage:
        return self.pages[self.game.value]

    def _list_games(self, chosen: str) -> None:
        games = [*self._preferences.own_games(), *GAMES]
        with QSignalBlocker(self.game):
            self.game.offer({game: wording.game_name(game) for game in games})
            self.game.choose(chosen)
        self._show_game()

    def _show_game(self) -> None:
        game, preferences = self.game.value, self._preferences
        is_own = game not in GAMES
        if game not in self.pages:
            page = RulesPage(preferences.rules(game), preferences.deal_kind(game), is_fixed=is_own)
            page.edited.connect(self._on_edit)
            self._stack.addWidget(page)
            self.pages[game] = page
        self._stack.setCurrentWidget(self._page)
        self._save.setVisible(not is_own and bool(self._page.rules.options))
        self._rename.setVisible(is_own)
        self._delete.setVisible(is_own)
        self._on_edit()

    def _on_edit(self) -> None:
        rules, own_games = self._page.rules, self._preferences.own_games()
        note = tr("New rules apply from the next deal. The game on the table keeps its own.")
        obstacle = ""
        if self.game.value not in GAMES:
            note = tr(
                "Your own form of {game}. Its rules are fixed, as its statistics belong to them.",
                game=wording.game_name(rules.game),
            )
        elif name := own_games.get(rule_set_key(rules)):
            obstacle = tr("These are the rules of your game “{name}”.", name=name)
        elif len(own_games) >= MOST_OWN_GAMES and changed_options(rules):
            obstacle = tr("You can have {count} games of your own at most.", count=MOST_OWN_GAMES)
        self._save.setEnabled(bool(changed_options(rules)) and not obstacle)
        self._note.setText(f"{obstacle} {note}".strip())
        self._known_odds.measure([rules], self._show_odds)
        self._show_odds()

    def _show_odds(self) -> None:
        self.odds.setText(" ".join(odds_sentences(self._known_odds.of(self._page.rules))))

    def _ask_for_name(self) -> None:
        own_games = self._preferences.own_games()
        taken = [*own_games.values(), *map(wording.game_name, GAMES)]
        NameDialog(self, own_games.get(self.game.value, ""), taken, self._set_name).open()

    def _ask_to_delete(self) -> None:
        rules = self._page.rules
        question = tr(
            "Delete “{name}”? Its results stay in the statistics of {game}.",
            name=wording.own_name(rules),
            game=wording.game_name(rules.game),
        )
        ask(self, question, {tr("Delete"): lambda: self._set_name("")}, is_risky=True)

    def _set_name(self, name: str) -> None:
        """Make, rename or delete the game at once. The page that it came from starts afresh."""
        page = self.pages.pop(self.game.value)
        self._stack.removeWidget(page)
        page.deleteLater()
        key = rule_set_key(page.rules)
        self._dealer.name_game(page.rules, name)
        if name:
            self._preferences.set_deal_kind(key, page.values()["deal_kind"])
        self._list_games(key if name else page.rules.game)


class NameDialog(Dialog):
    """Asks for the name of one of the player's own games."""

    def __init__(
        self, parent: QWidget, name: str, taken: Iterable[str], then: Callable[[str], object]
    ) -> None:
        """`name` is the game's present name, or empty for a new game."""
        title = tr("Rename the Game") if name else tr("Save as My Game")
        super().__init__(parent, title, Button.Ok | Button.Cancel)
        self._taken = {other.casefold() for other in taken if other != name}
        self._then = then
        self.name = QLineEdit(name, maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("Name"))
        self.name.selectAll()
        self.problem = theme.label()
        question = tr("Name the game. It will stand in the Game menu, with its own statistics.")
        self.add(theme.label(question), self.name, self.problem)
        self.name.setFocus()

    def accept(self) -> None:
        name = plain_name(self.name.text())
        if not name:
            self.problem.setText(tr("Type a name."))
        elif name.casefold() in self._taken:
            self.problem.setText(tr("Another game has that name."))
        else:
            super().accept()
            self._then(name)


def _button(row: QHBoxLayout, text: str, act: Callable[[], object]) -> QPushButton:
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(lambda: act())
    row.addWidget(button)
    return button
