"""The main window: a frame around the table. It lays widgets out and reports what befalls it."""

import math
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6 import QtCore
from PySide6.QtCore import QByteArray, QEvent, QMimeData, QObject, QSize, Signal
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
from solitaire_qt.ui.table.view import TableView
from solitaire_qt.ui.text import wording

if TYPE_CHECKING:
    from solitaire_qt.ui.panels.message_line import MessageLine
    from solitaire_qt.ui.shell.header.bar import Header

_FIRST_SIZE = QSize(1280, 820)
_LINE_SPACING = 1.35  # of the loosest of the usual fonts
_STATUS_BAR_EDGES = 5


class MainWindow(QMainWindow):
    showing_changed = Signal()
    recoloured = Signal()
    dropped = Signal(QMimeData)
    closing = Signal()

    def __init__(self, session: Session, view: TableView, geometry: str) -> None:
        super().__init__()
        self._session = session
        self.may_close: Callable[[], bool] = lambda: True
        self.match_shortcut: Callable[[QKeyEvent], bool] = lambda _: False
        self.view = view
        self._exposure = _Exposure(self)
        self._exposure.changed.connect(self.showing_changed)
        self.setCentralWidget(view)
        # The bars' heights follow from the size of type alone, so that the table can be painted
        # in its place before they are made, or any font is loaded.
        font = self.font()  # its size is in points or in pixels, and the other is -1
        line = max(font.pointSizeF() * self.logicalDpiY() / 72, font.pixelSize()) * _LINE_SPACING
        self._menu_height = 0 if sys.platform == "darwin" else math.ceil(line) + 6
        self._header_height = math.ceil(line) + 40
        self._coach_height = math.ceil(3.1 * line) + 8  # two large lines
        above = self._menu_height + self._header_height
        self.setContentsMargins(0, above, 0, self._coach_height + _STATUS_BAR_EDGES)
        self.setAcceptDrops(True)
        view.setFocus()
        self._show_title()
        # Qt brings a window back onto a screen that still exists.
        if not self.restoreGeometry(QByteArray.fromHex(geometry.encode(errors="replace"))):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.95))

    def furnish(self, header: "Header", messages: "MessageLine") -> None:
        self.header, self.counters, self.messages = header, header.counters, messages
        layout = self.layout()
        assert layout is not None
        layout.setEnabled(False)  # or the table would be laid out again for each bar
        # A taller font makes them grow: Qt hides every item of a bar that is a pixel too low.
        self.menuBar().setMinimumHeight(self._menu_height)
        header.setMinimumHeight(self._header_height)
        self.addToolBar(header)
        messages.keep_room(self._coach_height)
        self.statusBar().addWidget(messages, 1)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().setContentsMargins(0, 0, 8, 0)
        self.setContentsMargins(0, 0, 0, 0)
        self.setContextMenuPolicy(QtCore.Qt.ContextMenuPolicy.PreventContextMenu)
        for bar in (self.menuBar(), header, self.statusBar()):
            bar.show()
        layout.setEnabled(True)
        layout.activate()

    @property
    def geometry_text(self) -> str:
        return bytes(self.saveGeometry().data()).hex()

    @property
    def is_showing(self) -> bool:
        return self.isVisible() and not self.isMinimized() and self._exposure.is_exposed

    def on_change(self, change: Change) -> None:
        self.messages.clear_message()
        self.counters.refresh()
        if change.is_new_round:
            self._show_title()

    def retranslate(self) -> None:
        self.messages.clear_message()
        self.view.retranslate()
        self._show_title()

    def close_regardless(self) -> None:
        self.may_close = lambda: True
        self.close()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ QtCore.Qt.WindowState.WindowFullScreen)

    def _show_title(self) -> None:
        self.setWindowTitle(f"{wording.game_title(self._session.game)} — Solitaire Qt")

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
            self.recoloured.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.match_shortcut(event):
            return
        if event.key() == QtCore.Qt.Key.Key_Escape:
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
    """Notices a window going out of sight. Wayland tells no more than that of minimising."""

    changed = Signal()

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.is_exposed = True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose:
            was_exposed, self.is_exposed = self.is_exposed, self._window.windowHandle().isExposed()
            if self.is_exposed != was_exposed:
                self.changed.emit()
        return False
