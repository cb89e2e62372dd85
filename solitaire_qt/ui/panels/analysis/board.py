"""A window with a table of its own. Nothing that is done on it touches the game in progress."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import Game
from solitaire_qt.engine.errors import Refusal
from solitaire_qt.play.coaching.analysis import analysis_session
from solitaire_qt.play.session import Change
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.table.view import TableView
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.screen_reader import announce

_STEP_KEYS = {-1: "Ctrl+Z; Alt+Left", 1: "Ctrl+Shift+Z; Ctrl+Y; Alt+Right"}


class Board(QDialog):
    changed = Signal(Change)
    stepped = Signal(int)  # by a key: 1 forward, -1 back

    def __init__(
        self, parent: QWidget, title: str, game: Game, preferences: PreferenceStore
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.preferences = preferences
        self.session = analysis_session(game, self._on_change, self._on_refusal)
        self.session.automatic = preferences.values.automatic_moves
        self.view = TableView(self.session, preferences.values)
        self.view.apply(preferences.values)
        self.heading, self.note = theme.label(title, Type.HEADING), theme.label(is_muted=True)
        self.done_button = theme.side_button(tr("Close"))
        self.done_button.clicked.connect(self.reject)
        self._lay_out()
        for steps, keys in _STEP_KEYS.items():
            shortcut = QShortcut(self)
            shortcut.setKeys(QKeySequence.listFromString(keys))
            shortcut.activated.connect(lambda steps=steps: self.stepped.emit(steps))
        QShortcut(QKeySequence.StandardKey.Close, self, self.reject)
        QShortcut(QKeySequence.StandardKey.Cancel, self, self._on_escape)
        # With no window manager, nothing else gives the focus back.
        self.finished.connect(lambda: parent.activateWindow())
        self.finished.connect(lambda: self.view.let_go())
        if isinstance(parent, QDialog):  # or it would be deleted with its questions still open
            parent.finished.connect(self.reject)
        self.view.setFocus()

    @property
    def voice(self) -> Voice:
        return wording.table_voice(self.preferences.values.russian_indices)

    def add(self, page: QWidget, stretch: int = 1) -> None:
        self._side.insertWidget(self._side.count() - 1, page, stretch)

    def go_back(self) -> None:
        self.reject()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._panel.setFixedWidth(theme.panel_width(self))

    def _on_escape(self) -> None:
        """First it puts down the cards that are in hand."""
        controls = self.view.controls
        if controls.pointer.is_dragging or self.view.marks.selection:
            controls.pointer.cancel()
            controls.keyboard.cancel()
        else:
            self.go_back()

    def _lay_out(self) -> None:
        side = self._panel = theme.surface(QWidget())
        self.heading.setContentsMargins(Space.APART, Space.APART, Space.APART, 0)
        foot = QHBoxLayout()
        foot.setContentsMargins(Space.APART, 0, Space.APART, Space.APART)
        foot.setSpacing(Space.NEAR)
        foot.addWidget(self.note, 1)
        foot.addWidget(self.done_button, 0, Qt.AlignmentFlag.AlignBottom)
        self._side = QVBoxLayout(side)
        self._side.addWidget(self.heading)
        self._side.addLayout(foot)
        row = QHBoxLayout(self)
        row.addWidget(self.view, 1)
        row.addWidget(side)
        for layout in (row, self._side):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)

    def _on_change(self, change: Change) -> None:
        self.note.clear()
        self.view.on_change(change)
        self.changed.emit(change)

    def _on_refusal(self, refusal: Refusal) -> None:
        self.note.setText(refusal.sentence(tr, self.voice.name))
        announce(self.note, self.note.text())
