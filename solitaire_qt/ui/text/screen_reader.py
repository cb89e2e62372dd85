"""Speaks through a screen reader."""

import sys

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from solitaire_qt.ui.text.wording import spell_out_cards

_FOLLOWS_ONLY_FOCUS = sys.platform == "linux"
_GATHERING_MS = 40  # what one move has to say goes as one text, after any change of focus
_LASTING_MS = 2000  # or it would be read again whenever the focus came back


def is_listening() -> bool:
    return QAccessible.isActive()


def announce(widget: QWidget, text: str) -> None:
    if not text:
        return
    text = spell_out_cards(text)
    if _FOLLOWS_ONLY_FOCUS and is_listening():
        window = widget.window()
        (window.findChild(_Describer) or _Describer(window)).add(text)
    else:
        _send_announcement(widget, text)


def point_to_focus(widget: QWidget) -> None:
    """Orca goes to any tab that the program selects, and hears nothing until it is called back."""
    if is_listening() and widget.hasFocus():
        QAccessible.updateAccessibility(QAccessibleEvent(widget, QAccessible.Event.Focus))


def _send_announcement(widget: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class _Describer(QObject):
    """Orca ignores announcements before version 45, but reads a new description of the focus."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._unsaid: list[str] = []
        self._padding = ""
        self._gathering = QTimer(self, singleShot=True, interval=_GATHERING_MS)
        self._gathering.timeout.connect(self._speak)

    def add(self, text: str) -> None:
        self._unsaid.append(text)
        if not self._gathering.isActive():
            self._gathering.start()

    def _speak(self) -> None:
        text, self._unsaid = " ".join(self._unsaid), []
        focus = QApplication.focusWidget()
        # In a list Orca follows a row, and a field's own description must stay.
        if (
            focus is None
            or isinstance(focus, QAbstractItemView)
            or focus.accessibleDescription() not in ("", focus.property("announced"))
        ):
            _send_announcement(self._window, text)
            return
        # A refusal that is repeated must differ, or it is no change.
        self._padding = "" if self._padding else " "
        _describe_briefly(focus, text + self._padding)


def _describe_briefly(widget: QWidget, text: str) -> None:
    def forget() -> None:
        if widget.accessibleDescription() == text:
            widget.setAccessibleDescription("")

    widget.setProperty("announced", text)
    widget.setAccessibleDescription(text)
    QTimer.singleShot(_LASTING_MS, widget, forget)
