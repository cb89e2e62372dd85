"""Above the table: the buttons, the game's name and rules, and the counters."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolBar, QToolButton, QWidget

from solitaire_qt.engine import Game
from solitaire_qt.play.session import Session
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import TOOLBAR_SIDE
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.shell.header.counters import Counters, Reading, paint_reading
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.option_wording import notable_rules

_Style = Qt.ToolButtonStyle


class Title(QLabel):
    """Its text is for screen readers."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._reading = Reading("", "")

    def show_game(self, game: Game, name: str, *notes: str) -> None:
        deal = tr("Opened board") if game.deal is None else tr("Deal {deal}", deal=game.deal)
        details = " · ".join(filter(None, (name or deal, *notes, notable_rules(game.rules))))
        self._reading = Reading(wording.game_name(game.rules.game), details)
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
        paint_reading(self, self.rect(), self._reading)


class Header(QToolBar):
    def __init__(self, session: Session) -> None:
        super().__init__(movable=False)
        self.has_names = True
        self.title = Title()
        self.counters = Counters(session)
        self.counters.widened.connect(self._fit_counters)
        self._buttons: list[QToolButton] = []
        self._widths = {True: 0, False: 0}  # of all the buttons, with their names and without

    def fill(self, groups: Iterable[Sequence[QAction]]) -> None:
        self.addWidget(QWidget(minimumWidth=Space.TIGHT))
        for group in groups:
            if self._buttons:
                self.addSeparator()
            for action in group:
                # Asked for a button that it did not make, PySide would load every widget class.
                button = QToolButton(autoRaise=True)
                button.setDefaultAction(action)
                button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                button.setIconSize(QSize(TOOLBAR_SIDE, TOOLBAR_SIDE))
                button.setFont(theme.font(Type.NOTE))
                self.addWidget(button)
                self._buttons.append(button)
        self.addWidget(self.title)
        self.addWidget(self.counters)

    def measure(self) -> None:
        """Call it when the buttons' names have changed."""
        for has_names in (False, True):
            self._name_buttons(has_names)
            widths = (button.sizeHint().width() + 2 for button in self._buttons)
            self._widths[has_names] = sum(widths) + 3 * Space.APART
        self._fit()

    def show_game(self, game: Game, name: str, *notes: str) -> None:
        """A deal that has a `name` goes by that, and not by its number."""
        self.title.show_game(game, name, *notes)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """A narrow window goes without the first counter, the buttons' names, and then more."""
        room = self.width() - self.title.sizeHint().width()
        self._name_buttons(room >= self._widths[True] + self.counters.width_of_most)
        self._fit_counters()

    def _fit_counters(self) -> None:
        """The buttons stay as they are, for a player may be clicking Undo again and again."""
        room = self.width() - self.title.sizeHint().width()
        self.counters.fit(room - self._widths[self.has_names])

    def _name_buttons(self, has_names: bool) -> None:
        self.has_names = has_names
        for button in self._buttons:
            button.setToolButtonStyle(
                _Style.ToolButtonTextUnderIcon if has_names else _Style.ToolButtonIconOnly
            )
