"""The board's commands: their buttons, their menu and their keys."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QToolButton, QWidget

from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import icon
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.text.language import tr


class Toolbar(QWidget):
    """A row of buttons, a menu, and `back` at the far end. Keys work in the whole of `window`."""

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        theme.surface(self)
        self.commands: dict[str, QAction] = {}
        self.menu = QMenu(self)
        self.title = theme.label(is_muted=True)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.title.setIndent(Space.NEAR)
        self.back = theme.side_button()
        self._window = window
        self._conditions: dict[QAction, Callable[[], bool]] = {}
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(Space.TIGHT, Space.TIGHT, Space.NEAR, Space.TIGHT)
        self._row.setSpacing(Space.TIGHT)
        more = _button()
        more.setText(tr("Position") + "…")
        more.setIcon(icon("games", theme.colours().text))
        more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        more.setMenu(self.menu)
        self._row.addWidget(more)
        self._row.addWidget(self.title, 1)
        self._row.addWidget(self.back)

    def add(
        self,
        name: str,
        text: str,
        run: Callable[[], object],
        keys: str = "",
        when: Callable[[], bool] = lambda: True,
    ) -> QAction:
        """A command that has only its keys, until it is given a button or a place in `menu`."""
        action = self.commands[name] = QAction(text, self._window)
        action.setShortcuts(QKeySequence.listFromString(keys))
        action.setAutoRepeat(name in ("undo", "redo"))
        action.triggered.connect(lambda: run())
        self._window.addAction(action)
        self._conditions[action] = when
        return action

    def give_button(self, action: QAction, picture: str) -> None:
        action.setIcon(icon(picture, theme.colours().text))
        if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            action.setToolTip(f"{action.iconText()} ({keys})")
        button = _button()
        button.setDefaultAction(action)
        self._row.insertWidget(self._row.count() - 3, button)

    def refresh(self) -> None:
        for action, is_enabled in self._conditions.items():
            action.setEnabled(is_enabled())


def _button() -> QToolButton:
    button = QToolButton(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setIconSize(theme.toolbar_icon_size())
    button.setFont(theme.font(Type.NOTE))
    return button
