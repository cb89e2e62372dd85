"""Builds the menus and the toolbar from a table of entries, and keeps them current."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import icon
from solitaire_qt.ui.shell.window import MainWindow
from solitaire_qt.ui.table.input.latin_keys import trigger_shortcut
from solitaire_qt.ui.text.language import later, tr


class Command(NamedTuple):
    """One thing that the player can ask for, by a menu, a key or a button."""

    name: str
    text: str
    run: Callable[[], object]
    keys: str = ""
    icon: str = ""
    when: Callable[[], bool] | None = None  # it is enabled
    is_on: Callable[[], bool] | None = None  # it is ticked
    shown: Callable[[], bool] | None = None  # it means something in the game on the table
    in_menu: bool = True  # otherwise it has only its keys and buttons
    mac_keys: str = ""
    role: QAction.MenuRole = QAction.MenuRole.NoRole


class Choices(NamedTuple):
    """One of several values. With a title they have a submenu."""

    texts: Mapping[Any, Callable[[], str]]
    chosen: Callable[[], object]
    choose: Callable[[Any], object]
    title: str = ""


class OwnGames(NamedTuple):
    """The games that the player has named, which come and go."""

    names: Callable[[], Mapping[str, str]]  # by key
    chosen: Callable[[], object]
    choose: Callable[[str], object]


Entry: TypeAlias = Command | Choices | OwnGames | None  # None is a separator
Toolbar: TypeAlias = Sequence[Mapping[str, str]]  # groups of commands, each with a short name

# Longer names, for where there is room and no icon.
_ON_NOTICES = {"rewind": later("Rewind the Game"), "undo": later("Undo Move")}


class Menus:
    def __init__(self, window: MainWindow) -> None:
        self.actions: dict[str, QAction] = {}
        self._window = window
        self._commands: list[Command] = []
        self._captions: dict[str, str] = {}
        self._texts: dict[QAction, Callable[[], str]] = {}
        self._ticks: dict[QAction, Callable[[], bool]] = {}

    def fill(self, menus: Mapping[str, Sequence[Entry]], toolbar: Toolbar) -> None:
        for title, entries in menus.items():
            menu = self._titled(self._window.menuBar().addMenu(""), title)
            for entry in entries:
                if entry is None:
                    menu.addSeparator()
                elif isinstance(entry, Choices):
                    self._add_choices(menu, entry)
                elif isinstance(entry, OwnGames):
                    self._add_own_games(menu, entry)
                else:
                    self._add_command(menu, entry)
        for group in toolbar:
            self._captions |= group
        self._window.header.fill([self.actions[name] for name in group] for group in toolbar)
        self.recolour()
        self.retranslate()
        self.refresh()

    def buttons(self, *names: str) -> dict[str, Callable[[], object]]:
        """Those of the toolbar's commands that can be given now, by their short names."""
        self.refresh()
        actions = (self.actions[name] for name in names)
        return {
            tr(_ON_NOTICES.get(action.objectName(), action.iconText())): action.trigger
            for action in actions
            if action.isEnabled()
        }

    def shortcuts(self) -> dict[str, str]:
        """The keys of the commands that the game on the table has, with their names."""
        actions = (action for action in self._window.actions() if action.isVisible())
        return {_keys_text(action): _plain_text(action) for action in actions}

    def match_shortcut(self, event: QKeyEvent) -> bool:
        return trigger_shortcut(self._window, event)

    def refresh(self) -> None:
        for command in self._commands:
            if command.shown:
                self.actions[command.name].setVisible(command.shown())
            if command.when:
                self.actions[command.name].setEnabled(command.when())
        for action, is_on in self._ticks.items():
            action.setChecked(is_on())

    def retranslate(self) -> None:
        for action, text in self._texts.items():
            action.setText(text())
        for name, caption in self._captions.items():
            action = self.actions[name]
            action.setIconText(tr(caption))
            action.setToolTip(f"{_plain_text(action)} ({_keys_text(action)})")
        self._window.header.measure()

    def recolour(self) -> None:
        colour = theme.colours().text
        for command in self._commands:
            if command.icon:
                self.actions[command.name].setIcon(icon(command.icon, colour))

    def _titled(self, menu: QMenu, title: str) -> QMenu:
        self._texts[menu.menuAction()] = partial(tr, title)
        return menu

    def _add_command(self, menu: QMenu, command: Command) -> None:
        action = self.actions[command.name] = QAction(menu)
        if command.in_menu:
            menu.addAction(action)
        action.setObjectName(command.name)
        action.setMenuRole(command.role)
        action.triggered.connect(lambda: command.run())
        self._commands.append(command)
        self._texts[action] = partial(tr, command.text)
        if keys := (command.mac_keys if sys.platform == "darwin" else "") or command.keys:
            action.setShortcuts(QKeySequence.listFromString(keys))
            action.setAutoRepeat(command.name in ("undo", "redo"))
            self._window.addAction(action)
        if command.is_on:
            action.setCheckable(True)
            self._ticks[action] = command.is_on

    def _add_own_games(self, menu: QMenu, games: OwnGames) -> None:
        """They are listed afresh each time that the menu opens."""
        end = menu.addAction("")
        end.setVisible(False)
        group = QActionGroup(menu)
        group.triggered.connect(lambda action: games.choose(action.data()))
        group.triggered.connect(self.refresh)

        def list_games() -> None:
            for action in group.actions():
                group.removeAction(action)
                menu.removeAction(action)
                action.deleteLater()
            for key, name in games.names().items():
                action = group.addAction(name.replace("&", "&&"))
                action.setMenuRole(QAction.MenuRole.NoRole)  # or macOS would move one named Quit
                action.setData(key)
                action.setCheckable(True)
                action.setChecked(key == games.chosen())
                menu.insertAction(end, action)

        list_games()
        menu.aboutToShow.connect(list_games)

    def _add_choices(self, menu: QMenu, choices: Choices) -> None:
        if choices.title:
            menu = self._titled(menu.addMenu(""), choices.title)
        group = QActionGroup(menu)

        def add(value: object) -> None:
            action = self.actions[f"choose {value}"] = group.addAction(menu.addAction(""))
            action.setCheckable(True)
            action.triggered.connect(lambda: choices.choose(value))
            action.triggered.connect(self.refresh)
            self._texts[action] = choices.texts[value]
            self._ticks[action] = lambda: choices.chosen() == value

        for value in choices.texts:
            add(value)


def _plain_text(action: QAction) -> str:
    return action.text().replace("&", "").rstrip("…")


def _keys_text(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
