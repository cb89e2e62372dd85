"""Deal by number."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from solitaire_qt.engine import InputError
from solitaire_qt.engine.notation.words import read_deal_number
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.dialogs.base import Button, Dialog
from solitaire_qt.ui.text.language import tr


class DealNumberDialog(Dialog):
    def __init__(self, parent: QWidget, deal: int | None, start: Callable[[int], None]) -> None:
        super().__init__(parent, tr("Deal by Number"), Button.Ok | Button.Cancel)
        self._start = start
        self.number = QLineEdit(str(deal or ""), maxLength=30)
        self.number.selectAll()
        self.problem = theme.with_role(theme.label(), "problem")
        prompt = theme.label(tr("A &number from 1 to 8589934591:"))
        prompt.setBuddy(self.number)
        self.add(prompt, self.number, self.problem)
        self.setMinimumWidth(340)
        self.number.setFocus()

    def accept(self) -> None:
        try:
            number = read_deal_number(self.number.text())
        except InputError as error:
            self.problem.setText(error.sentence(tr))
            return
        super().accept()
        self._start(number)
