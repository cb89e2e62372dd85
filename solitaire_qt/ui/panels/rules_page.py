"""The rules, beside the table: a picture, the rules as now set, and the game's own advice."""

import math
from html import escape

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, QSizeF, Qt, QUrl
from PySide6.QtGui import QShowEvent, QTextDocument
from PySide6.QtWidgets import QComboBox, QTextBrowser, QVBoxLayout, QWidget

from solitaire_qt.engine import Pile, Position, Rules, deal
from solitaire_qt.engine.cards import ACE
from solitaire_qt.engine.games import GAMES, changed_options
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.play.session import Change, Session
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space
from solitaire_qt.ui.assets import resource
from solitaire_qt.ui.table.draw.scene import look_of
from solitaire_qt.ui.table.draw.snapshot import snapshot
from solitaire_qt.ui.text import language, wording
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.option_wording import notable_rules, rule_set_name
from solitaire_qt.ui.text.rule_sentences import rule_sentences

_WIDTH, _HEIGHT = 328, 216


class RulesPanel(QWidget):
    def __init__(self, session: Session, preferences: PreferenceStore) -> None:
        super().__init__()
        self._session = session
        self._preferences = preferences
        self._shown: object = None
        self.game = QComboBox(maxVisibleItems=2 * len(GAMES))
        self.page = theme.surface(QTextBrowser())
        self.page.document().setDocumentMargin(0)
        self.page.document().setIndentWidth(Space.APART)
        self.page.document().setDefaultStyleSheet(
            "li { margin-bottom: 6px } li, p { margin-right: 6px } h2 { font-size: large }"
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(Space.APART, Space.NEAR, Space.NEAR, 0)
        for control in (self.game, self.page):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the table its keys
            column.addWidget(control)
        self.game.currentIndexChanged.connect(self.refresh)
        self.refresh()

    def sizeHint(self) -> QSize:
        return QSize(theme.panel_width(self) if theme.is_large() else self.minimumWidth(), 200)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.on_change(Change.RESUMED)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.refresh()

    def on_change(self, change: Change) -> None:
        if change.is_new_round:
            self._list_games(self._session.round.game_key)
        self.refresh()

    def refresh(self) -> None:
        self.setWindowTitle(tr("Rules"))
        self.setMinimumWidth(_picture_size().width() + 2 * Space.APART + theme.scaled(Space.APART))
        if not self.isVisible():
            return
        self._list_games(self.game.currentData())
        on_table, game = self._session.game, self.game.currentData()
        is_on_table = game == self._session.round.game_key
        start = on_table.start if is_on_table else deal(self._preferences.rules(game), 1)
        ring = self._ring(on_table.position) if is_on_table else ""
        # A move must not scroll the page back to its top.
        subject = start, ring, look_of(self._preferences.values), language.current_code()
        if subject != self._shown:
            self._shown = subject
            self._show_page(start, ring)

    def _list_games(self, chosen: str) -> None:
        games = [*GAMES, *self._preferences.own_games()]
        with QSignalBlocker(self.game):
            self.game.clear()
            for game in games:
                self.game.addItem(wording.game_name(game), game)
            self.game.setCurrentIndex(max(self.game.findData(chosen), 0))

    def _show_page(self, start: Position, ring: str) -> None:
        rules, look = start.rules, look_of(self._preferences.values)
        self.game.setAccessibleName(tr("Game"))
        self.page.setAccessibleName(tr("Rules"))
        size, ratio = QSizeF(_picture_size()), self.devicePixelRatioF()
        picture = snapshot(start, look, size, ratio, zoom=0.4, names=pile_names(rules))
        self.page.document().addResource(
            QTextDocument.ResourceType.ImageResource, QUrl("table"), picture
        )
        items = "".join(f"<li>{escape(sentence)}</li>" for sentence in rule_sentences(rules))
        heading = tr("Rules as now set: {name}", name=notable_rules(rules) or rule_set_name(rules))
        html = (
            f"<p><img src='table' width='{size.width():.0f}'></p>"
            f"<h2>{escape(heading)}</h2><ul>{items}</ul>{ring}{_caveat(rules)}{_advice(rules.game)}"
        )
        self.page.setHtml(theme.unbroken(html))

    def _ring(self, position: Position) -> str:
        if position.base is None or position.base == ACE:
            return ""
        russian = self._preferences.values.russian_indices
        ranks = (wording.rank_index((position.base + step) % 13, russian) for step in range(13))
        caption = escape(tr("In this deal the foundations run:"))
        return f"<p>{caption}<br><b>{' → '.join(ranks)}</b></p>"


def _picture_size() -> QSize:
    """It grows with the type of its labels, though less, since the table needs its room."""
    return QSize(_WIDTH, _HEIGHT) * math.sqrt(theme.magnification())


def pile_names(rules: Rules) -> dict[str, list[Pile]]:
    groups = {
        tr("Home") if wording.has_homes(rules) else tr("Foundations"): rules.foundation_piles,
        tr("Free cells"): rules.cell_piles,
        tr("Columns"): rules.column_piles,
        tr("Reserve"): rules.reserve_piles,
        tr("Stock"): [STOCK] * rules.has_stock,
        tr("Waste"): [WASTE] * rules.has_waste,
    }
    return {name: list(piles) for name, piles in groups.items() if piles}


def _caveat(rules: Rules) -> str:
    """The advice is written once for each game, and may be wrong for a table that is changed."""
    if changed_options(rules).keys() <= {"draw", "redeals", "reserve", "suits", "scoring"}:
        return ""
    text = tr("The advice below is for the usual rules. Not all of it holds under these.")
    return f"<p><i>{escape(text)}</i></p>"


def _advice(game: str) -> str:
    """A game that has no page of its own goes without."""
    for code in (language.current_code(), "en"):
        if (page := resource("rules", code, f"{game}.html")).exists():
            return page.read_text(encoding="utf-8")
    return ""
