"""The board: a window with a table of its own, on which nothing counts.

The board supplies the table, the coach and the keys. A `Controller` supplies the panel beside the
table, and gives the moves their meaning: an analysis, a review or a puzzle.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QMimeData, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QHBoxLayout,
    QPlainTextEdit,
    QStackedWidget,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.coach.wording import Voice
from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.engine import Game
from solitaire_qt.engine.errors import Refusal
from solitaire_qt.play.coaching.analysis import BoardSession, lay_out
from solitaire_qt.play.dealer import new_round
from solitaire_qt.play.session import Change, Session
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.panels.analysis.toolbar import Toolbar
from solitaire_qt.ui.panels.coach import TableCoach
from solitaire_qt.ui.panels.message_line import MessageLine
from solitaire_qt.ui.table.input.latin_keys import latin_key, trigger_shortcut
from solitaire_qt.ui.table.view import TableView
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.option_wording import notable_rules
from solitaire_qt.ui.text.screen_reader import point_to_focus


class Controller(QWidget):
    """One use of the board, and its panel. Its window title is the panel's heading."""

    has_coach = True  # whether the verdict, hints and Show Me are offered
    first_step = 0  # Undo goes back no further

    def __init__(self, board: "Board") -> None:
        super().__init__()
        self.board = board

    def enter(self) -> None:
        """It has come to the front."""

    def leave(self) -> None:
        """It is no longer in front, and should ask nothing more of the worker."""

    def finish(self) -> None:
        """It has left the board for good."""

    def on_change(self, change: Change) -> None:
        """The table has changed while it is in front."""

    def step(self, steps: int) -> None:
        """Undo, Redo or Restart has asked to go so many actions forward."""
        session = self.board.session
        session.go_to(min(max(session.game.cursor + steps, 0), len(session.game.actions)))

    def escape(self) -> None:
        """Escape was pressed with no card in hand."""
        self.board.go_back()


@dataclass
class _Layer:
    """Controllers that share a game, each with a tab."""

    controllers: tuple[Controller, ...]
    back: str  # the text of the button that removes the layer
    tab: int = 0
    game: Game | None = None  # while another layer covers it


class Board(QDialog):
    analysis_wanted = Signal(Game, str)
    card_wanted = Signal()  # a card that is not known lies face up
    dropped = Signal(QMimeData)

    def __init__(
        self, parent: QWidget, table: Session, queue: RequestQueue, preferences: PreferenceStore
    ) -> None:
        """`table` is the session of the game in progress."""
        super().__init__(parent)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.setAcceptDrops(True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.queue = queue
        self.preferences = preferences
        self.controller: Controller | None = None  # the one in front
        self._layers: list[_Layer] = []
        placeholder = new_round(table.game.rules).game  # until a controller lays out its own
        self.session = BoardSession(placeholder, self._on_change, self._on_refusal, table)
        self.session.automatic = preferences.values.automatic_moves
        self.view = TableView(self.session, preferences.values)
        self.view.apply(preferences.values)
        self.view.marks.set(lists_moves=True)
        self.messages = MessageLine()
        self.messages.keep_two_lines()
        self.messages.tip.setText(tr("Nothing that you play here counts as a game."))
        self.messages.words.four_colours = preferences.values.four_colours
        self.coach = TableCoach(self.session, queue, self.view.marks, self.messages, preferences)
        self.toolbar = Toolbar(self)
        self._heading, self._tabs = theme.label("", Type.HEADING), QTabBar()
        self._pages = QStackedWidget()
        self._add_commands()
        self._lay_out()

        self.toolbar.back.clicked.connect(self.go_back)
        self._tabs.currentChanged.connect(self._choose_tab)
        self.coach.hint.changed.connect(self.toolbar.refresh)
        # With no window manager, nothing else gives the focus back.
        self.finished.connect(lambda: parent.activateWindow())
        if isinstance(parent, QDialog):  # or it would be deleted with its requests still open
            parent.finished.connect(self.reject)
        self.view.setFocus()

    @property
    def voice(self) -> Voice:
        return wording.table_voice(self.preferences.values.russian_indices)

    def lay_out(self, game: Game) -> None:
        """Put a game on the table, as it stands."""
        lay_out(self.session, game)

    def cover(self, is_covered: bool) -> None:
        """Hide the cards and the name of their deal, while there is no game to show."""
        self.view.cover(is_covered)
        self._refresh()

    def analyse(self, game: Game, back: str = "") -> None:
        """Push the analysis of `game` over the present controller."""
        self.analysis_wanted.emit(game, back)

    def trigger(self, command: str) -> None:
        self.toolbar.commands[command].trigger()

    def add_key(self, controller: Controller, keys: str, run: Callable[[], object]) -> None:
        """Give a controller a shortcut, which works while it is in front."""
        self.toolbar.add(keys, "", run, keys, lambda: self.controller is controller)

    # Controllers

    def push(
        self,
        *controllers: Controller,
        back: str = "",
        game: Game | None = None,
        tab: int = 0,
        replaces: bool = False,
    ) -> None:
        """Put controllers over the present ones, or in their place, and `game` on the table."""
        self._bring_forward(None)
        if replaces:
            back = back or self._layers[-1].back
            self._remove_layer()
        elif self._layers:
            self._layers[-1].game = self.session.game
        back = back or (tr("Go Back") if self._layers else tr("Close"))
        self._layers.append(_Layer(controllers, back, tab))
        for controller in controllers:
            self._pages.addWidget(controller)
        self._show_layer(game)

    def go_back(self) -> None:
        """Remove the controllers in front. With the last ones, the window closes."""
        if len(self._layers) > 1:
            self._remove_layer()
            self._show_layer(self._layers[-1].game)
        else:
            self.reject()

    def done(self, result: int) -> None:
        while self._layers:
            self._remove_layer()
        self.view.let_go()
        super().done(result)

    def _remove_layer(self) -> None:
        self._bring_forward(None)
        for controller in self._layers.pop().controllers:
            controller.finish()
            self._pages.removeWidget(controller)
            controller.deleteLater()

    def _show_layer(self, game: Game | None) -> None:
        layer = self._layers[-1]
        with QSignalBlocker(self._tabs):
            while self._tabs.count():
                self._tabs.removeTab(0)
            for controller in layer.controllers:
                self._tabs.addTab(controller.windowTitle())
            self._tabs.setCurrentIndex(layer.tab)
        self._tabs.setVisible(len(layer.controllers) > 1)
        self._heading.setVisible(len(layer.controllers) == 1)
        self.toolbar.back.setText(layer.back)
        self.view.cover(False)
        self.session.peeks = False
        if game:
            self.lay_out(game)
        self._choose_tab(layer.tab)

    def _next_tab(self) -> None:
        self._tabs.setCurrentIndex((self._tabs.currentIndex() + 1) % self._tabs.count())

    def _choose_tab(self, tab: int) -> None:
        self._layers[-1].tab = tab
        self._bring_forward(self._layers[-1].controllers[tab])

    def _bring_forward(self, controller: Controller | None) -> None:
        if self.controller:
            self.controller.leave()
        self.controller = controller
        self.coach.interrupt()
        self.view.marks.set(named=frozenset(), hint=None)
        self.session.no_help = not (controller and controller.has_coach)
        self.coach.verdict.find()
        if controller:
            self._pages.setCurrentWidget(controller)
            self._heading.setText(controller.windowTitle())
            self._pages.setAccessibleName(controller.windowTitle())
            self.view.setFocus()
            point_to_focus(self.view)
            controller.enter()
            self._refresh()

    # Events

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._panel.setFixedWidth(theme.panel_width(self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus, key = self.focusWidget(), latin_key(event)
        if isinstance(focus, QPlainTextEdit) and key != event.key():
            # So that Ctrl+V pastes into a note on any layout. A key that it ignores comes back.
            QApplication.sendEvent(focus, QKeyEvent(event.type(), key, event.modifiers()))
        else:
            trigger_shortcut(self, event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.dropped.emit(event.mimeData())

    def _on_escape(self) -> None:
        """Escape first puts down the cards in hand, or else takes the hint away."""
        controls = self.view.controls
        if controls.pointer.is_dragging or self.view.marks.selection:
            controls.pointer.cancel()
            controls.keyboard.cancel()
        elif not self.view.isAncestorOf(self.focusWidget()):  # a screen reader's is on a card
            self.view.setFocus()
        elif self.coach.hint.hints.reply:
            self.coach.interrupt()
        elif self.controller:
            self.controller.escape()

    def _on_change(self, change: Change) -> None:
        self.messages.clear_message()
        self.view.on_change(change)
        self.coach.on_change(change)
        if self.controller:
            self.controller.on_change(change)
        if self.session.game.cards_to_name:
            self.card_wanted.emit()
        self._refresh()

    def _on_refusal(self, refusal: Refusal) -> None:
        self.messages.say(refusal.sentence(tr, self.voice.name))
        if self.session.game.cards_to_name:
            self.card_wanted.emit()

    def _refresh(self) -> None:
        self.toolbar.refresh()
        game, heading = self.session.game, self._heading.text()
        title = "" if self.view.is_covered else wording.game_title(game)
        self.setWindowTitle(f"{title} — {heading}" if title else heading)
        self.toolbar.title.setText(title and f"{title}\n{notable_rules(game.rules)}".strip())

    # Building the window

    def _add_commands(self) -> None:
        session, hint, add = self.session, self.coach.hint, self.toolbar.add

        def step(steps: int) -> Callable[[], object]:
            return lambda: self.controller.step(steps) if self.controller else None

        def can_undo() -> bool:
            first_step = self.controller.first_step if self.controller else 0
            return session.game.cursor > first_step and not self.view.is_covered

        def can_redo() -> bool:
            return session.game.can_redo and not self.view.is_covered

        def may_hint() -> bool:
            return not (session.no_help or session.position.is_won or session.game.cards_to_name)

        def may_show() -> bool:
            return may_hint() and not session.game.unknown

        hint_keys = "Meta+H" if sys.platform == "darwin" else "Ctrl+H"
        buttons = {
            "restart": add("restart", tr("Restart"), step(-sys.maxsize), "Ctrl+R", can_undo),
            "undo": add("undo", tr("Undo"), step(-1), "Ctrl+Z; Alt+Left", can_undo),
            "redo": add("redo", tr("Redo"), step(1), "Ctrl+Shift+Z; Ctrl+Y; Alt+Right", can_redo),
            "hint": add("hint", tr("Hint"), hint.request, hint_keys, may_hint),
            "play": add("show", tr("Show Me"), self.coach.show_me.start, "", may_show),
        }
        for picture, action in buttons.items():
            self.toolbar.give_button(action, picture)
        hints, send_up = hint.hints, self.view.controls.commands.send_up_safe_cards
        add(
            "play_hint",
            "",
            hints.play,
            "Return; Enter",
            lambda: hints.is_waiting or bool(hints.hint),
        )
        add("redo_all", "", step(sys.maxsize), "Ctrl+End", can_redo)
        add("rewind", "", hint.rewind, "Ctrl+B", lambda: may_show() and can_undo())
        add("send_up", "", send_up, "Ctrl+U", lambda: not session.position.is_won)
        add("escape", "", self._on_escape, "Esc")
        add("tab", "", self._next_tab, "Ctrl+E; Ctrl+Tab")
        add("close", "", self.reject, "Ctrl+W")

    def _lay_out(self) -> None:
        self._panel = theme.with_role(QWidget(), "heading")
        self._heading.setContentsMargins(Space.APART, Space.NEAR, Space.APART, 0)
        self._tabs.setDrawBase(False)
        self._tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        foot = theme.with_role(QWidget(), "heading")
        side, middle, status = QVBoxLayout(self._panel), QHBoxLayout(), QHBoxLayout(foot)
        side.addWidget(self._heading)
        side.addWidget(self._tabs)
        side.addWidget(self._pages, 1)
        middle.addWidget(self.view, 1)
        middle.addWidget(self._panel)
        status.addWidget(self.messages, 1)
        for widget in self.coach.widgets:
            status.addWidget(widget)
        status.setContentsMargins(0, 0, Space.NEAR, 0)
        whole = QVBoxLayout(self)
        whole.addWidget(self.toolbar)
        whole.addLayout(middle, 1)
        whole.addWidget(foot)
        for layout in (whole, middle, side):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
