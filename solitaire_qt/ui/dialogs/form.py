"""A page of options, each with a line that explains it."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QFrame, QScrollArea, QWidget

from solitaire_qt.engine.games import GAMES
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr


class Choice(QComboBox):
    """Its values stay in Python, for Qt would turn an enum into a plain string."""

    def __init__(self, names: Mapping[Any, str]) -> None:
        super().__init__()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(16)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(16)
        self.offer(names)

    def offer(self, names: Mapping[Any, str]) -> None:
        self._values = list(names)
        self.clear()
        self.addItems(list(names.values()))

    def include(self, value: object, name: str) -> None:
        if value not in self._values:
            self._values.append(value)
            self.addItem(name)

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def choose(self, value: object) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel scrolls the page, and must change nothing on its way


def game_choice(current: str) -> Choice:
    choice = Choice({game: wording.game_name(game) for game in GAMES})
    choice.setAccessibleName(tr("Game"))
    choice.choose(current)
    return choice


class Form(QScrollArea):
    """It scrolls, so that nothing is cut off on a small screen."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.fields: dict[str, Choice | QCheckBox] = {}
        page = QWidget()
        self.rows = QFormLayout(page, horizontalSpacing=Space.APART, verticalSpacing=Space.NEAR)
        self.rows.setContentsMargins(0, Space.NEAR, 0, Space.NEAR)
        self.setWidget(page)
        for widget in (page, self.viewport()):
            widget.setAutoFillBackground(False)

    def add_choice(
        self, name: str, label: str, names: Mapping[Any, str], value: object, note: str = ""
    ) -> Choice:
        choice = self.fields[name] = Choice(names)
        choice.choose(value)
        choice.currentIndexChanged.connect(self.edited)
        self.rows.addRow(label, choice)
        self._explain(choice, name, note)
        return choice

    def add_switch(self, name: str, label: str, is_on: bool, note: str = "") -> QCheckBox:
        switch = self.fields[name] = QCheckBox(label)
        switch.setChecked(is_on)
        switch.toggled.connect(self.edited)
        self.rows.addRow(switch)
        self._explain(switch, name, note)
        return switch

    def values(self) -> dict[str, Any]:
        return {
            name: field.value if isinstance(field, Choice) else field.isChecked()
            for name, field in self.fields.items()
        }

    def _explain(self, field: QWidget, name: str, note: str) -> None:
        field.setObjectName(name)
        if note:
            field.setAccessibleDescription(note)
            label = theme.label(note, Type.NOTE, is_muted=True)
            label.setContentsMargins(0, 0, 0, Space.NEAR)
            self.rows.addRow(label)
