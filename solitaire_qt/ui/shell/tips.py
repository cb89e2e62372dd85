"""Tells of two aids that are easy to miss: the hint, and the view of the stock cards seen."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLabel

from solitaire_qt.engine.piles import WASTE
from solitaire_qt.play.session import Session
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.text.language import later, tr

_STUCK_MS = 15_000  # with no move
_SHOWN_MS = 20_000
_TOO_MANY_TO_REMEMBER = 4  # cards in the waste
_TIPS = {  # by the name of the command
    "hint": later("Stuck? Press {keys} for a move, and the reason for it."),
    "show_seen_cards": later("Press {keys} to keep the stock cards that you have seen in view."),
}


class Tips(QObject):
    """A tip comes when it would help, once in a sitting, and never after its command is used."""

    def __init__(self, label: QLabel, session: Session, preferences: PreferenceStore) -> None:
        super().__init__(label)
        self._label = label
        self._session = session
        self._preferences = preferences
        self._untold: dict[str, QAction] = {}
        self._shown: str | None = None
        self._stuck = QTimer(self, singleShot=True, interval=_STUCK_MS)
        self._stuck.timeout.connect(partial(self._tell, "hint"))
        self._expiry = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._expiry.timeout.connect(self.clear)

    def start(self, actions: Mapping[str, QAction]) -> None:
        for name in _TIPS.keys() - self._preferences.values.tips_learnt.split():
            self._untold[name] = actions[name]
            actions[name].triggered.connect(partial(self._retire, name))
        self._stuck.start()

    def on_change(self) -> None:
        self._stuck.start()
        position = self._session.position
        waste = position.cards(WASTE) if position.rules.has_waste else ()
        if self._shown == "hint" or not waste:
            self.clear()
        if len(waste) >= _TOO_MANY_TO_REMEMBER:
            self._tell("show_seen_cards")

    def clear(self) -> None:
        self._shown = None
        self._label.clear()

    def _tell(self, name: str) -> None:
        action = self._untold.get(name)
        if action and action.isEnabled() and not (action.isChecked() or self._shown):
            self._shown = name
            del self._untold[name]
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            self._label.setText(tr(_TIPS[name], keys=keys))
            self._expiry.start()

    def _retire(self, name: str, *_checked: bool) -> None:
        self._untold.pop(name, None)
        if self._shown == name:
            self.clear()
        learnt = {name, *self._preferences.values.tips_learnt.split()}
        self._preferences.update(tips_learnt=" ".join(sorted(learnt)))
