"""The game chooser: the games by family, each with a picture and what it is like."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from solitaire_qt.engine import deal
from solitaire_qt.engine.games import FAMILIES
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.dialogs.base import Button, Dialog
from solitaire_qt.ui.table.draw.scene import look_of
from solitaire_qt.ui.table.draw.snapshot import snapshot
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.game_profiles import PROFILES, facts_text
from solitaire_qt.ui.text.language import tr

GAME = Qt.ItemDataRole.UserRole  # a family's heading has none
_PICTURE = QSize(156, 108)
_WRAP = Qt.TextFlag.TextWordWrap
_Index = QModelIndex | QPersistentModelIndex


class GameChooser(Dialog):
    def __init__(
        self,
        parent: QWidget,
        current: str,
        preferences: PreferenceStore,
        choose: Callable[[str], None],
    ) -> None:
        super().__init__(parent, tr("Choose a Game"), Button.Ok | Button.Cancel)
        self._choose = choose
        self.buttons.button(Button.Ok).setText(tr("Play"))

        @cache
        def picture(game: str) -> QPixmap:
            position, look = deal(preferences.rules(game), 1), look_of(preferences.values)
            return snapshot(position, look, QSizeF(_PICTURE), self.devicePixelRatioF(), zoom=0.2)

        self.games = QListWidget()
        self.games.setAccessibleName(tr("Games"))
        self.games.setFlow(QListWidget.Flow.LeftToRight)
        self.games.setWrapping(True)
        self.games.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.games.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.games.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.games.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.games.setItemDelegate(_Tiles(self.games, picture))
        for family, games in FAMILIES.items():
            QListWidgetItem(wording.family_name(family), self.games).setFlags(
                Qt.ItemFlag.NoItemFlags
            )
            for game in games:
                item = QListWidgetItem(wording.game_name(game), self.games)
                item.setData(GAME, game)
                words = " ".join(text for text, _ in _lines(game)[1:])
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, words)
                if game == current:
                    self.games.setCurrentItem(item)
        self.games.itemActivated.connect(self.accept)
        self.add(self.games)
        self.games.setFocus()
        self.prefer_size(1200, 860)

    def accept(self) -> None:
        super().accept()
        self._choose(self.games.currentItem().data(GAME))


class _Tiles(QStyledItemDelegate):
    """A picture is drawn when it is first scrolled into view."""

    def __init__(self, view: QListWidget, picture: Callable[[str], QPixmap]) -> None:
        super().__init__(view)
        self._view = view
        self._picture = picture

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        whole = self._view.viewport().width() - 2
        if not (game := index.data(GAME)):
            return QSize(whole, QFontMetrics(theme.font(Type.HEADING)).height() + Space.APART)
        beside = _PICTURE.width() + 2 * Space.APART
        least = beside + self._view.fontMetrics().averageCharWidth() * 20
        width = whole // max(whole // least, 1)
        words = sum(_height(text, type_, width - beside) for text, type_ in _lines(game))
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
            for text, type_ in _lines(game):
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


def _lines(game: str) -> list[tuple[str, Type]]:
    lines = [(wording.game_name(game), Type.HEADING)]
    if profile := PROFILES.get(game):
        lines += (tr(profile.line), Type.BODY), (facts_text(profile), Type.NOTE)
    return lines


def _height(text: str, type_: Type, width: int) -> int:
    box = QFontMetrics(theme.font(type_)).boundingRect(QRect(0, 0, width, 0), _WRAP, text)
    return box.height() + Space.TIGHT
