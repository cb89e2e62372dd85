"""The main window: a frame around the table. It lays widgets out and reports what befalls it."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QObject, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QHideEvent,
    QKeyEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow

from solitaire_qt.play.session import Change, Session
from solitaire_qt.storage.preferences import Preferences
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.panels.message_line import MessageLine
from solitaire_qt.ui.shell.header.bar import Header
from solitaire_qt.ui.table.view import TableView
from solitaire_qt.ui.text import wording

_FIRST_SIZE = QSize(1280, 820)


class MainWindow(QMainWindow):
    showing_changed = Signal()
    recoloured = Signal()
    dropped = Signal(QMimeData)
    closing = Signal()

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self._session = session
        self.may_close: Callable[[], bool] = lambda: True
        self.match_shortcut: Callable[[QKeyEvent], bool] = lambda _: False
        self._exposure = _Exposure(self)
        self._exposure.changed.connect(self.showing_changed)
        theme.set_text_size(preferences.text_size)
        theme.apply(self)

        self.header = Header(session, self.menuBar())
        self.counters = self.header.counters
        self.addToolBar(self.header)
        self.view = TableView(session, preferences)
        self.setCentralWidget(self.view)
        self.messages = MessageLine()
        self.messages.keep_two_lines()
        self.statusBar().addWidget(self.messages, 1)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().setContentsMargins(0, 0, 8, 0)

        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(True)
        self.view.setFocus()
        self._show_title()
        # Qt brings a window back onto a screen that still exists.
        geometry = QByteArray.fromHex(preferences.geometry.encode(errors="replace"))
        if not self.restoreGeometry(geometry):
            wanted = _FIRST_SIZE * theme.magnification() ** 0.5
            self.resize(wanted.boundedTo(self.screen().availableSize() * 0.95))

    @property
    def geometry_text(self) -> str:
        return bytes(self.saveGeometry().data()).hex()

    @property
    def is_showing(self) -> bool:
        return self.isVisible() and not self.isMinimized() and self._exposure.is_exposed

    @property
    def is_under_dialog(self) -> bool:
        return self._exposure.is_blocked

    def on_change(self, change: Change) -> None:
        self.messages.clear_message()
        self.counters.refresh()
        if change.is_new_round:
            self._show_title()

    def apply(self, preferences: Preferences) -> None:
        before = theme.font(theme.Type.BODY)
        theme.set_text_size(preferences.text_size)
        if theme.font(theme.Type.BODY) != before:
            theme.apply(self)
            self.counters.refresh()
            self.header.measure()
            self.messages.keep_two_lines()
        self.view.apply(preferences)
        self._show_title()  # the game may have been renamed
        self.messages.words.four_colours = preferences.four_colours
        self.counters.set_shows_clock(preferences.show_clock)

    def retranslate(self) -> None:
        self.messages.clear_message()
        self.counters.refresh()
        self.view.retranslate()
        self._show_title()

    def close_regardless(self) -> None:
        self.may_close = lambda: True
        self.close()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _show_title(self) -> None:
        title = wording.game_title(self._session.game).replace("[*]", "[*][*]")  # Qt's own mark
        self.setWindowTitle(f"{title} — Solitaire Qt")

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._exposure)
        self.showing_changed.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.showing_changed.emit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange:
            self.showing_changed.emit()
        elif event.type() == QEvent.Type.PaletteChange:
            theme.apply(self)
            self.recoloured.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.match_shortcut(event):
            return
        if event.key() == Qt.Key.Key_Escape:
            self.view.setFocus()
        super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.dropped.emit(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())
        if event.isAccepted():
            self.closing.emit()


class _Exposure(QObject):
    """Notices a window going out of sight, or under a dialog.

    Wayland tells no more than the first of minimising.
    """

    changed = Signal()

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.is_exposed, self.is_blocked = True, False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose:
            was_exposed, self.is_exposed = self.is_exposed, self._window.windowHandle().isExposed()
            if self.is_exposed != was_exposed:
                self.changed.emit()
        elif event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.is_blocked = event.type() == QEvent.Type.WindowBlocked
            self.changed.emit()
        return False
