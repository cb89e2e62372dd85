"""The game chooser: each game with a picture, what it is like, its odds and its variants."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSignalBlocker,
    QSize,
    QSizeF,
    Qt,
)
from PySide6.QtGui import QFontMetrics, QPainter, QPen, QPixmap
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from solitaire_qt.engine import Rules, deal
from solitaire_qt.engine.games import FAMILIES, GAMES, MAIN_GAMES, Family, main_variants
from solitaire_qt.play.coaching.odds import KnownOdds
from solitaire_qt.play.dealer import Dealer
from solitaire_qt.play.session import Session
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.dialogs.base import Button, Dialog
from solitaire_qt.ui.dialogs.form import Choice
from solitaire_qt.ui.table.draw.scene import look_of
from solitaire_qt.ui.table.draw.snapshot import snapshot
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.game_profiles import PROFILES, odds_sentences
from solitaire_qt.ui.text.language import tr, trn
from solitaire_qt.ui.text.option_wording import notable_rules, variant_name, variant_title

GAME = Qt.ItemDataRole.UserRole  # a family's heading has none
_PICTURE = QSize(156, 108)
_PICTURED_DEAL = 2  # in deal 1 Chameleon's base is the ace, which hides what sets the game apart
_WRAP = Qt.TextFlag.TextWordWrap
_Lines = list[tuple[str, Type]]
_Index = QModelIndex | QPersistentModelIndex


class GameChooser(Dialog):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        preferences: PreferenceStore,
        dealer: Dealer,
        odds: KnownOdds,
    ) -> None:
        super().__init__(parent, tr("Choose a Game"), Button.Ok | Button.Cancel)
        self._session = session
        self._dealer = dealer
        self._odds = odds
        self._stored = {
            game: preferences.rules(game) for game in (*GAMES, *preferences.own_games())
        }
        self._rules = dict(self._stored)  # with the variants that have been picked here
        self.buttons.button(Button.Ok).setText(tr("Play"))

        @cache
        def picture(rules: Rules) -> QPixmap:
            position, look = deal(rules, _PICTURED_DEAL), look_of(preferences.values)
            return snapshot(position, look, QSizeF(_PICTURE), self.devicePixelRatioF(), zoom=0.2)

        self.games = QListWidget()
        self.games.setAccessibleName(tr("Games"))
        self.games.setFlow(QListWidget.Flow.LeftToRight)
        self.games.setWrapping(True)
        self.games.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.games.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.games.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.games.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.games.setItemDelegate(
            _Tiles(self.games, lambda game: picture(self._rules[game]), self._lines)
        )
        self._items = self._list_games(tuple(preferences.own_games()))
        self.variant = Choice({})
        self._variant_title = QLabel()
        self._variant_title.setBuddy(self.variant)
        self.warning = theme.label()
        self.add(self.games, _row(self._variant_title, self.variant, self.warning))

        self.games.itemActivated.connect(self.accept)
        self.games.currentItemChanged.connect(self._offer_variants)
        self.variant.currentIndexChanged.connect(self._pick_variant)
        self.finished.connect(odds.stop_telling)
        self.games.setCurrentItem(self._items.get(session.round.game_key) or self.games.item(1))
        self.games.setFocus()
        self.prefer_size(1200, 860)

    @property
    def _game(self) -> str:
        return str(self.games.currentItem().data(GAME))

    def accept(self) -> None:
        super().accept()
        self._dealer.choose(self._game, self._rules[self._game])

    def _list_games(self, own_games: tuple[str, ...]) -> dict[str, QListWidgetItem]:
        """The best-known games come first, then the player's own, then the rest by family."""
        groups = {wording.family_name(Family.HEADLINE): MAIN_GAMES, tr("My Games"): own_games}
        for family, games in FAMILIES.items():
            groups.setdefault(
                wording.family_name(family), tuple(game for game in games if game not in MAIN_GAMES)
            )
        items = {}
        for title, games in groups.items():
            if games:
                QListWidgetItem(title, self.games).setFlags(Qt.ItemFlag.NoItemFlags)
            for game in games:
                items[game] = QListWidgetItem(wording.game_name(game), self.games)
                items[game].setData(GAME, game)
        return items

    def _offer_variants(self) -> None:
        stored = self._stored[self._game]
        variants = main_variants(stored) if self._game in GAMES else ()
        names = {rules: variant_name(rules) for rules in variants}
        with QSignalBlocker(self.variant):
            self.variant.offer(names)
            self.variant.include(stored, tr("Custom"))
            self.variant.choose(self._rules[self._game])
        self._variant_title.setText(variant_title(stored) if variants else "")
        self.variant.setVisible(bool(variants))
        self._pick_variant()

    def _pick_variant(self) -> None:
        game, rules = self._game, self.variant.value
        self._rules[game] = rules
        saved = self._session.round_of(game)
        is_under_way = saved and saved.is_unfinished
        leaves_game = is_under_way and self._dealer.needs_new_deal(game, rules)
        self.warning.setText(
            tr("A new deal will replace your game in progress.") if leaves_game else ""
        )
        self._odds.measure([rules, *self._rules.values()], self._describe_games)
        self._describe_games()

    def _describe_games(self) -> None:
        for game, item in self._items.items():
            words = " ".join(text for text, _ in self._lines(game)[1:])
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, words)
        self.games.doItemsLayout()

    def _lines(self, game: str) -> _Lines:
        """A game's name, what it is like, and the odds under the rules in force."""
        rules, profile = self._rules[game], PROFILES.get(game)
        facts = [notable_rules(rules)]
        if rules.redeals and rules.redeals in rules.named_redeals:
            facts.append(trn("%n redeal", "%n redeals", rules.redeals))
        if profile:
            line = tr(profile.line)
            facts.append(tr("About {minutes} min", minutes=profile.minutes))
        else:
            line = wording.game_name(rules.game)
        notes = [" · ".join(filter(None, facts)), *odds_sentences(self._odds.of(rules))]
        return [
            (wording.game_name(game), Type.HEADING),
            (line, Type.BODY),
            ("\n".join(notes), Type.NOTE),
        ]


class _Tiles(QStyledItemDelegate):
    """A picture is drawn when it is first scrolled into view."""

    def __init__(
        self, view: QListWidget, picture: Callable[[str], QPixmap], lines: Callable[[str], _Lines]
    ) -> None:
        super().__init__(view)
        self._view = view
        self._picture = picture
        self._lines = lines

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        whole = self._view.viewport().width() - 2
        if not (game := index.data(GAME)):
            return QSize(whole, QFontMetrics(theme.font(Type.HEADING)).height() + Space.APART)
        beside = _PICTURE.width() + 2 * Space.APART
        least = beside + self._view.fontMetrics().averageCharWidth() * 20
        width = whole // max(whole // least, 1)
        words = sum(_height(text, type_, width - beside) for text, type_ in self._lines(game))
        return QSize(width, max(_PICTURE.height(), words) + Space.APART)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        now, game = theme.colours(), index.data(GAME)
        inner = option.rect.adjusted(Space.NEAR, Space.NEAR, -Space.NEAR, -Space.NEAR)
        painter.save()
        if not game:
            painter.setFont(theme.font(Type.HEADING))
            painter.setPen(now.accent)
            painter.drawText(inner.translated(0, Space.TIGHT), index.data())
        else:
            self._paint_ground(painter, option)
            painter.drawPixmap(inner.topLeft(), self._picture(game))
            box = inner.adjusted(_PICTURE.width() + Space.APART, 0, 0, 0)
            for text, type_ in self._lines(game):
                painter.setFont(theme.font(type_))
                painter.setPen(now.muted if type_ is Type.NOTE else now.text)
                painter.drawText(box, _WRAP, text)
                box.setTop(box.top() + _height(text, type_, box.width()))
        painter.restore()

    def _paint_ground(self, painter: QPainter, option: QStyleOptionViewItem) -> None:
        now, states = theme.colours(), QStyle.StateFlag
        is_chosen = option.state & states.State_Selected
        if is_chosen or option.state & states.State_MouseOver:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(now.accent if is_chosen else now.line, 2))
            painter.setBrush(now.wash if is_chosen else now.surface)
            painter.drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), theme.RADIUS, theme.RADIUS)


def _row(title: QLabel, choice: Choice, warning: QLabel) -> QWidget:
    """It keeps its height when the choice is hidden, so that the list above does not jump."""
    row = QWidget(minimumHeight=choice.sizeHint().height() + Space.NEAR)
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.addWidget(title)
    layout.addWidget(choice)
    layout.addWidget(warning, 1)
    return row


def _height(text: str, type_: Type, width: int) -> int:
    box = QFontMetrics(theme.font(type_)).boundingRect(QRect(0, 0, width, 0), _WRAP, text)
    return box.height() + Space.TIGHT
