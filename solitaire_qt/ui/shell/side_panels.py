"""Which panel stands beside the table, and its frame."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QHBoxLayout, QMainWindow, QToolButton, QWidget

from solitaire_qt.play.session import Change, Session
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import icon
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.text.language import tr

_HEIGHTS = [600, 400]  # in proportion: the guide, and the seen cards under it


class SidePanels(QObject):
    """The one that was opened, else the guide and the seen cards, as far as they are wanted."""

    guide_closed = Signal()
    _changed = Signal(Change)

    def __init__(self, window: QMainWindow, session: Session, preferences: PreferenceStore) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._preferences = preferences
        self._docks: dict[QWidget, _Dock] = {}
        self.guide: QWidget | None = None  # while a guided game runs
        self.opened: QWidget | None = None
        self._kept: list[QWidget] = []
        self._sized: QWidget | None = None  # the panel that the place's width is for

    @cached_property
    def seen_cards(self) -> QWidget:
        from solitaire_qt.ui.panels.seen_cards import SeenCardsPanel

        panel = SeenCardsPanel(self._session, self._preferences)
        self._changed.connect(panel.refresh)
        self._preferences.changed.connect(panel.refresh)
        return panel

    @cached_property
    def rules(self) -> QWidget:
        from solitaire_qt.ui.panels.rules_page import RulesPanel

        panel = RulesPanel(self._session, self._preferences)
        self._changed.connect(panel.on_change)
        self._preferences.changed.connect(panel.refresh)
        return panel

    def on_change(self, change: Change) -> None:
        self._changed.emit(change)
        if change.is_new_round:
            self.refresh()

    def toggle(self, panel: QWidget) -> None:
        self.opened = None if panel is self.opened else panel
        self._show()

    def refresh(self) -> None:
        """A panel that is newly wanted closes the opened one."""
        has_seen = self._preferences.values.show_seen_cards and self._session.game.rules.has_waste
        kept = [panel for panel in (self.guide, self.seen_cards if has_seen else None) if panel]
        if kept != self._kept:
            self._kept, self.opened = kept, None if kept else self.opened
            self._show()

    def _show(self) -> None:
        wanted = [self.opened] if self.opened else self._kept
        for panel in wanted:
            if panel not in self._docks:
                dock = self._docks[panel] = _Dock(panel, partial(self._close, panel))
                self._window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
        for panel, dock in self._docks.items():
            dock.setVisible(panel in wanted)
        if len(docks := [self._docks[panel] for panel in wanted]) > 1:
            self._window.splitDockWidget(docks[0], docks[1], Qt.Orientation.Vertical)
            self._window.resizeDocks(docks, _HEIGHTS, Qt.Orientation.Vertical)
        if wanted and wanted[0] is not self._sized:  # or it would take the width of the last one
            self._sized, dock = wanted[0], docks[0]
            self._window.resizeDocks([dock], [dock.sizeHint().width()], Qt.Orientation.Horizontal)

    def _close(self, panel: QWidget) -> None:
        if panel is self.opened:
            self.toggle(panel)
        elif panel is self.guide:
            self.guide_closed.emit()
        else:
            self._preferences.update(show_seen_cards=False)


class _Dock(QDockWidget):
    """It is headed by the panel's window title."""

    def __init__(self, panel: QWidget, close: Callable[[], object]) -> None:
        self._close = QToolButton()
        super().__init__(panel.windowTitle())
        self.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        heading = theme.label(panel.windowTitle(), Type.HEADING, wraps=False)
        bar = theme.with_role(QWidget(), "heading")
        row = QHBoxLayout(bar)
        row.setContentsMargins(Space.APART, Space.NEAR, Space.NEAR, 0)
        row.addWidget(heading, 1)
        row.addWidget(self._close)
        self.setTitleBarWidget(bar)
        self.setWidget(theme.surface(panel))
        self._close.clicked.connect(lambda: close())
        panel.windowTitleChanged.connect(heading.setText)
        panel.windowTitleChanged.connect(self.setWindowTitle)
        self._dress_button()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.LanguageChange):
            self._dress_button()

    def _dress_button(self) -> None:
        self._close.setText(tr("Close the Panel"))
        self._close.setToolTip(self._close.text())
        self._close.setIcon(icon("close", theme.colours().muted))
