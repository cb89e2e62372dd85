"""Short questions and messages. Each answer comes through a callback."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QFileDialog,
    QMessageBox,
    QWidget,
)

from solitaire_qt import RECORD_SUFFIX
from solitaire_qt.ui.dialogs.base import attach
from solitaire_qt.ui.text.language import tr


def ask(
    parent: QWidget,
    question: str,
    answers: Mapping[str, Callable[[], object]],
    *,
    is_risky: bool = False,
) -> None:
    """Cancel is added. That is the default if the answers are risky, else the first."""
    box = _message_box(parent, QMessageBox.Icon.Question, question)
    buttons = [box.addButton(text, QMessageBox.ButtonRole.AcceptRole) for text in answers]
    for button, then in zip(buttons, answers.values(), strict=True):
        button.clicked.connect(lambda _checked=False, then=then: then())
    cancel = box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(cancel if is_risky else buttons[0])
    box.open()


def tell(parent: QWidget, text: str) -> QMessageBox:
    box = _message_box(parent, QMessageBox.Icon.Information, text)
    box.open()
    return box


def show_fault(parent: QWidget, report: str, log: Path) -> QMessageBox:
    text = tr("Something went wrong in the program. Your game is safe, and you can play on.")
    box = _message_box(parent, QMessageBox.Icon.Warning, text)
    box.setInformativeText(tr("A report of the fault is in the log: {file}", file=log))
    box.setDetailedText(report)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Close))
    copy = box.addButton(tr("Copy the Report"), QMessageBox.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QGuiApplication.clipboard().setText(report))
    box.open()
    return box


def ask_for_file(
    parent: QWidget, title: str, then: Callable[[Path], None], *, new_name: str = ""
) -> None:
    """For a file to read, or with `new_name` for one to write."""
    dialog = QFileDialog(parent, title)
    if dialog.directory().isRoot():  # as it is when a desktop's menu started the program
        dialog.setDirectory(str(Path.home()))
    attach(dialog, parent)
    if new_name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(new_name).suffix)
        dialog.selectFile(new_name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


def ask_where_to_save(
    parent: QWidget, game: str, deal: int | None, then: Callable[[Path], None]
) -> None:
    name = f"{game}-{deal or 'board'}{RECORD_SUFFIX}"
    ask_for_file(parent, tr("Save the Record"), then, new_name=name)


def saving_report(path: Path, is_saved: bool) -> str:
    return (
        tr("Saved to {file}.", file=path) if is_saved else tr("Could not write {file}.", file=path)
    )


def _message_box(parent: QWidget, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "Solitaire Qt", text, parent=parent)
    attach(box, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box
