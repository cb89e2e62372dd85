"""The buttons of a notice or a message."""

import math
from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space

Buttons = Mapping[str, Callable[[], object]]


class ButtonRow(QWidget):
    """The first button is the one that most players will want."""

    def __init__(self, parent: QWidget, buttons: Buttons) -> None:
        super().__init__(parent)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(Space.NEAR)
        self._abreast = 0
        self._buttons = [QPushButton(caption, self, autoDefault=True) for caption in buttons]
        for button, act in zip(self._buttons, buttons.values(), strict=True):
            button.clicked.connect(lambda _checked=False, act=act: act())
        for button in self._buttons[:1]:
            theme.primary(button)

    @property
    def full_width(self) -> int:
        return self._width(len(self._buttons))

    def fit(self, room: int) -> None:
        """In as few rows as `room` allows."""
        count = len(self._buttons)
        choices = (math.ceil(count / rows) for rows in range(1, count + 1))
        abreast = next((each for each in choices if self._width(each) <= room), 1)
        if abreast != self._abreast:
            self._abreast = abreast
            for index, button in enumerate(self._buttons):
                self._grid.removeWidget(button)
                self._grid.addWidget(button, *divmod(index, abreast))
            self._grid.activate()

    def _width(self, abreast: int) -> int:
        widths = [button.sizeHint().width() + Space.NEAR for button in self._buttons]
        return sum(max(widths[column::abreast]) for column in range(abreast)) - Space.NEAR
