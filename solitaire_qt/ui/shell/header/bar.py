"""Above the table: the buttons, the game's name and rules, and the counters."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QMenuBar,
    QSizePolicy,
    QToolBar,
    QToolButton,
    QWidget,
)

from solitaire_qt.engine import Game
from solitaire_qt.play.session import Session
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.shell.header.counters import Counters, Reading, paint_reading
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.option_wording import notable_rules

_Style = Qt.ToolButtonStyle
_Direction = QBoxLayout.Direction
_SMALLEST_POINTS = 8
# The least room beside the buttons: for the title and the counters, and for the counters alone.
_READINGS_LETTERS, _COUNTERS_LETTERS = 54, 40


class Title(QLabel):
    """Its text is for screen readers."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._reading = Reading("", "")

    def show_game(self, game: Game, name: str, *notes: str) -> None:
        deal = tr("Opened board") if game.deal is None else tr("Deal {deal}", deal=game.deal)
        details = " · ".join(filter(None, (name or deal, *notes, notable_rules(game.rules))))
        title = wording.own_name(game.rules) or wording.game_name(game.rules.game)
        self._reading = Reading(title, details)
        self.setText(f"{self._reading.value}, {details}")
        self.setToolTip(details)

    def sizeHint(self) -> QSize:
        name = QFontMetrics(theme.font(Type.HEADING)).horizontalAdvance(self._reading.value)
        details = QFontMetrics(theme.font(Type.NOTE))
        longest = details.averageCharWidth() * 44
        width = max(name, min(details.horizontalAdvance(self._reading.caption), longest))
        return QSize(width + Space.APART, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if isinstance(self.parent(), QMenuBar):
            self._paint_in_one_line()
        else:
            paint_reading(self, self.rect(), self._reading)

    def _paint_in_one_line(self) -> None:
        (name, details, *_), now = self._reading, theme.colours()
        strong, note = theme.font(Type.STRONG), theme.font(Type.NOTE)
        indent = QFontMetrics(strong).horizontalAdvance(name) + Space.APART
        left = max(self.width() - indent - QFontMetrics(note).horizontalAdvance(details) - 1, 0)
        base = (self.height() - QFontMetrics(strong).height()) // 2 + QFontMetrics(strong).ascent()
        with QPainter(self) as painter:
            for text, font, ink, x in (
                (name, strong, now.text, left),
                (details, note, now.muted, left + indent),
            ):
                painter.setFont(font)
                painter.setPen(ink)
                room, end = self.width() - x, Qt.TextElideMode.ElideRight
                painter.drawText(x, base, painter.fontMetrics().elidedText(text, end, room))


class Header(QToolBar):
    """In large type the buttons keep their names.

    To make room, the title first moves up beside the menus, which costs the table nothing. If that
    is not enough, the header takes two rows.
    """

    def __init__(self, session: Session, menu_bar: QMenuBar) -> None:
        super().__init__(movable=False)
        self._menu_bar = menu_bar
        self.has_names = True
        self.title = Title()
        self.counters = Counters(session)
        self.counters.widened.connect(self._fit_counters)
        self._buttons: list[QToolButton] = []
        self._widths = {True: 0, False: 0}  # of all the buttons, with their names and without
        self._row_height = 0

        self._button_row, self._readings = QHBoxLayout(), QHBoxLayout()
        self._button_row.setContentsMargins(Space.TIGHT, 0, 0, 0)
        self._button_row.setSpacing(2)
        self._button_row.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self._readings.addWidget(self.title, 1)
        self._readings.addStretch()
        self._readings.addWidget(self.counters)
        self._page = QWidget()
        self._page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._rows = QBoxLayout(_Direction.LeftToRight, self._page)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(0)
        self._rows.addLayout(self._button_row)
        self._rows.addLayout(self._readings, 1)
        self.addWidget(self._page)

    def fill(self, groups: Iterable[Sequence[QAction]]) -> None:
        for group in groups:
            if self._buttons:
                separator = QWidget(minimumWidth=2 * Space.TIGHT + 1)
                self._button_row.addWidget(theme.with_role(separator, "separator"))
            for action in group:
                button = QToolButton(autoRaise=True)
                button.setDefaultAction(action)
                button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                self._button_row.addWidget(button)
                self._buttons.append(button)

    def measure(self) -> None:
        """Call it when the buttons' names, or the size of type, have changed."""
        for button in self._buttons:
            button.setIconSize(theme.toolbar_icon_size())
        for has_names in (False, True):
            self._name_buttons(has_names)
            widths = (button.sizeHint().width() + 2 for button in self._buttons)
            self._widths[has_names] = sum(widths) + 3 * Space.APART
        heights = (button.sizeHint().height() + Space.NEAR for button in self._buttons)
        self._row_height = max(heights, default=0)
        self._fit()

    def show_game(self, game: Game, name: str, *notes: str) -> None:
        """A deal that has a `name` goes by that, and not by its number."""
        self.title.show_game(game, name, *notes)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _is_short_of(self, letters: int) -> bool:
        wanted = self._widths[True] + self.fontMetrics().averageCharWidth() * letters
        return theme.is_large() and self.window().width() < wanted

    @property
    def _is_title_above(self) -> bool:
        has_room = not (self._menu_bar.isNativeMenuBar() or self._is_short_of(_COUNTERS_LETTERS))
        return has_room and self._is_short_of(_READINGS_LETTERS)

    @property
    def _has_two_rows(self) -> bool:
        return self._is_short_of(_READINGS_LETTERS) and not self._is_title_above

    def _place_title(self) -> None:
        bar, was_above = self._menu_bar, self.title.parent() is self._menu_bar
        if self._is_title_above:
            if not was_above:
                self._readings.removeWidget(self.title)
                self.title.setParent(bar)
                self.title.show()
            menus = bar.sizeHint()
            left = menus.width() + Space.APART
            self.title.setGeometry(left, 0, self.width() - left - Space.APART, menus.height())
        elif was_above:
            self._readings.insertWidget(0, self.title, 1)

    def _fit(self) -> None:
        """A narrow window goes without the first counter, the buttons' names, and then more."""
        self._place_title()
        room, height = self.width(), self._row_height
        if self._has_two_rows:
            height += 2 * QFontMetrics(theme.font(Type.BODY)).height()
        else:
            room -= self.title.sizeHint().width() + self.counters.width_of_most
        self._rows.setDirection(
            _Direction.TopToBottom if self._has_two_rows else _Direction.LeftToRight
        )
        self._page.setFixedHeight(height)
        self._name_buttons(theme.is_large() or room >= self._widths[True])
        if self._has_two_rows:
            self._shrink_names(room - 3 * Space.APART)
        self._fit_counters()

    def _shrink_names(self, room: int) -> None:
        """Set the names in the largest type with which the buttons fit."""
        font = theme.font(Type.NOTE)
        while True:
            for button in self._buttons:
                button.setFont(font)
            width = sum(button.sizeHint().width() + 2 for button in self._buttons)
            if width <= room or font.pointSizeF() < _SMALLEST_POINTS:
                return
            font.setPointSizeF(font.pointSizeF() - 1)

    def _fit_counters(self) -> None:
        """The buttons stay as they are, for a player may be clicking Undo again and again."""
        room = self.width() - (Space.NEAR if self._has_two_rows else self._widths[self.has_names])
        title = 0 if self._is_title_above else self.title.sizeHint().width()
        if theme.is_large():  # the title's details are cut short before the counters go
            title = min(title, max(room - self.counters.width_of_most, room * 2 // 5))
        self.counters.fit(room - title)

    def _name_buttons(self, has_names: bool) -> None:
        self.has_names = has_names
        for button in self._buttons:
            button.setFont(theme.font(Type.NOTE))
            button.setToolButtonStyle(
                _Style.ToolButtonTextUnderIcon if has_names else _Style.ToolButtonIconOnly
            )
