"""A page of options, each with a line that explains it."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLabel,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.engine.games import GAMES
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr

_ROW_GAP = Space.NEAR + Space.TIGHT
_CHOICE_EDGES = 14
_TICK_WIDTH = 26  # with the gap before its label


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
        theme.with_role(self, "tile")
        self.fields: dict[str, Choice | QCheckBox] = {}
        page = QWidget()
        self.rows = QFormLayout(page, horizontalSpacing=Space.APART, verticalSpacing=_ROW_GAP)
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.rows.setContentsMargins(*[_ROW_GAP] * 4)
        self.setWidget(page)
        for widget in (page, self.viewport()):
            widget.setAutoFillBackground(False)

    def add_choice(
        self, name: str, label: str, names: Mapping[Any, str], value: object, note: str = ""
    ) -> Choice:
        choice = self.fields[name] = Choice(names)
        choice.choose(value)
        choice.currentIndexChanged.connect(self.edited)
        self.add_row(label, choice, _explained(choice, name, note))
        return choice

    def add_row(self, label: str, choice: Choice, field: QLayout) -> None:
        caption = QLabel(label)
        caption.setBuddy(choice)
        caption.setFixedHeight(self.fontMetrics().height() + _CHOICE_EDGES)  # level with the choice
        self.rows.addRow(caption, field)

    def add_switch(self, name: str, label: str, is_on: bool, note: str = "") -> QCheckBox:
        switch = self.fields[name] = QCheckBox(label)
        switch.setChecked(is_on)
        switch.toggled.connect(self.edited)
        self.rows.addRow(_explained(switch, name, note, indent=_TICK_WIDTH))
        return switch

    def values(self) -> dict[str, Any]:
        return {
            name: field.value if isinstance(field, Choice) else field.isChecked()
            for name, field in self.fields.items()
        }


def _explained(field: QWidget, name: str, note: str, indent: int = 0) -> QVBoxLayout:
    """The note stands close below its own field, and apart from the next."""
    field.setObjectName(name)
    column = QVBoxLayout()
    column.setSpacing(Space.TIGHT // 2)
    column.addWidget(field)
    if note:
        field.setAccessibleDescription(note)
        label = theme.label(note, Type.NOTE, is_muted=True)
        label.setIndent(indent)
        column.addWidget(label)
    return column
