"""A notice with what to do next, and its row of buttons. It blocks nothing."""

import math
from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.text.screen_reader import announce

Buttons = Mapping[str, Callable[[], object]]
_DOWN, _ACROSS = QBoxLayout.Direction.TopToBottom, QBoxLayout.Direction.LeftToRight


class ButtonRow(QWidget):
    """The buttons of a notice or a message. The first is the one that most players will want."""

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


class Banner(QFrame):
    """It lies in the middle of its parent. More can go into `words`, below the text."""

    def __init__(
        self, parent: QWidget, title: str, text: str, buttons: Buttons, *, is_busy: bool = False
    ) -> None:
        super().__init__(parent)
        self._parent = parent
        self.title, self.text = theme.label(title), theme.label(text)
        self.words = QVBoxLayout()
        self.words.addWidget(self.title)
        self.words.addWidget(self.text)
        if is_busy:
            self.words.addWidget(QProgressBar(maximum=0, textVisible=False))
        self._buttons = ButtonRow(self, buttons)
        self._box = QBoxLayout(_DOWN, self)
        self._box.addLayout(self.words, 1)
        self._box.addWidget(self._buttons)
        self._dress()
        self.show()
        self.place()
        announce(parent, f"{title} {text}")

    def set_text(self, text: str) -> None:
        self.text.setText(text)
        self.place()

    def place(self) -> None:
        room, edges = self._parent.size(), 2 * self._box.contentsMargins().left()
        letter = self.fontMetrics().averageCharWidth()
        text = min(max(_width_of(self.text), letter * 52), letter * 96)
        wanted = max(self._buttons.full_width, _width_of(self.title), text)
        width = min(wanted + edges, room.width() - Space.APART)
        self._buttons.fit(width - edges)
        height = self.heightForWidth(width)
        self.setGeometry((room.width() - width) // 2, (room.height() - height) // 2, width, height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()  # or the card beneath would get it

    def _dress(self) -> None:
        theme.with_role(self, "notice")
        self._box.setContentsMargins(*[Space.APART + Space.NEAR] * 4)
        self._box.setSpacing(Space.APART)
        self.words.setSpacing(Space.NEAR)
        for label, type_ in ((self.title, Type.TITLE), (self.text, Type.COACH)):
            label.setFont(theme.font(type_))
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)


class LowBanner(Banner):
    """For a layout below the table, where it hides no card."""

    def place(self) -> None:
        room = self._parent.width() - Space.APART
        is_roomy = room > self._buttons.full_width + self.fontMetrics().averageCharWidth() * 44
        self._box.setDirection(_ACROSS if is_roomy else _DOWN)
        self.text.setFont(theme.font(Type.COACH))
        if _width_of(self.text) > room - self._buttons.full_width:  # the table keeps its height
            self.text.setFont(theme.font(Type.BODY))
        self._buttons.fit(room)
        self._box.activate()

    def _dress(self) -> None:
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.setSpacing(Space.NEAR)
        self._box.setAlignment(self._buttons, Qt.AlignmentFlag.AlignLeft)
        self.words.setSpacing(0)
        self.title.setFont(theme.font(Type.HEADING))


def _width_of(label: QLabel) -> int:
    """Of its longest line, unwrapped."""
    return label.fontMetrics().size(0, label.text()).width() + Space.NEAR
