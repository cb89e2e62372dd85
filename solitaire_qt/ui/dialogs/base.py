"""What dialogs share. None runs its own event loop: the table stays alive behind them."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.ui.art.theme import Space, magnification

_FRAME = QSize(8, 40)  # room for the window manager's
Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """A column of widgets above a row of buttons."""

    def __init__(self, parent: QWidget, title: str, buttons: Button = Button.Close) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        attach(self, parent)
        self.buttons = QDialogButtonBox(buttons, self)  # its style decides on icons at once
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(*[Space.APART] * 4)
        self._column.setSpacing(Space.NEAR)
        self._column.addWidget(self.buttons)

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._column.insertWidget(self._column.count() - 1, widget)

    def add_button(self, text: str, act: Callable[[], object]) -> QPushButton:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.setAutoDefault(False)
        button.clicked.connect(lambda: act())
        return button

    def prefer_size(self, width: int, height: int) -> None:
        """The size is for ordinary type, and grows with it."""
        wanted = QSize(width, height) * magnification()
        self.resize(wanted.boundedTo(self.screen().availableSize() - _FRAME))


def attach(dialog: QDialog, parent: QWidget) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # With no window manager, nothing else gives the focus back.
    dialog.finished.connect(lambda: parent.activateWindow())
