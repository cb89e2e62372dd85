"""What acts on the table's picture: the pointer, the keyboard, marks, speech and a win's show."""

from PySide6.QtWidgets import QWidget

from solitaire_qt.play.session import Session
from solitaire_qt.storage.preferences import Preferences
from solitaire_qt.ui.table.draw.celebration import Celebration
from solitaire_qt.ui.table.draw.marks import Marks
from solitaire_qt.ui.table.draw.scene import TableScene
from solitaire_qt.ui.table.input.commands import Commands
from solitaire_qt.ui.table.input.keyboard import Keyboard
from solitaire_qt.ui.table.input.pointer import Pointer
from solitaire_qt.ui.table.spoken.narrator import Narrator
from solitaire_qt.ui.table.spoken.objects import TableObjects


class Controls:
    def __init__(self, view: QWidget, canvas: QWidget, table: TableScene, session: Session) -> None:
        self.marks = Marks(table)
        self.commands = Commands(session, self.marks)
        self.pointer = Pointer(table, self.commands)
        self.keyboard = Keyboard(table, self.commands)
        self.celebration = Celebration(table)
        self.narrator = Narrator(view, session)
        self.objects = TableObjects(view, canvas, table, self.marks)
        self.marks.hinted.connect(self.narrator.on_hint)
        self.marks.selected.connect(self.narrator.on_selection)
        self.marks.focused.connect(self.objects.follow)
        table.arranged.connect(self.objects.refresh)

    def apply(self, preferences: Preferences) -> None:
        self.pointer.click_mode = preferences.click_mode
        self.commands.only_safe_up = preferences.click_only_safe_up
        self.marks.set(shows_needed=preferences.mark_needed, shows_keys=preferences.show_keys)

    def let_go(self) -> None:
        """End whatever has cards out of their places."""
        self.celebration.stop()
        self.pointer.cancel()

    def on_focus_lost(self) -> None:
        if self.pointer.is_dragging or not self.celebration.is_running:
            self.pointer.cancel()
