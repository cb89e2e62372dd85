"""The coach's parts for one table: the live verdict and chance, hints, Rewind and Show Me."""

from PySide6.QtCore import QObject

from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.play.session import Change, Session
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.panels.hint import HintPanel
from solitaire_qt.ui.panels.message_line import MessageLine
from solitaire_qt.ui.panels.show_me import ShowMePanel
from solitaire_qt.ui.panels.verdict import ChanceMark, VerdictMark
from solitaire_qt.ui.table.draw.marks import Marks


class TableCoach(QObject):
    """Whoever owns the session passes its changes to `on_change`, and places `widgets`."""

    def __init__(
        self,
        session: Session,
        queue: RequestQueue,
        marks: Marks,
        messages: MessageLine,
        preferences: PreferenceStore,
    ) -> None:
        super().__init__()
        self.queue = queue
        self.messages = messages
        self.mark = VerdictMark(session, queue, preferences)
        self.verdict = self.mark.live
        self.chance = ChanceMark(session, queue, preferences)
        self.hint = HintPanel(session, self.verdict, queue, marks, messages, preferences)
        self.show_me = ShowMePanel(session, self.verdict, queue, marks, messages, preferences)
        self.widgets = self.show_me.controls, self.chance, self.mark.longer, self.mark
        self.show_me.starting.connect(self.hint.dismiss)
        preferences.changed.connect(self.mark.refresh)
        preferences.changed.connect(self.chance.refresh)

    def on_change(self, change: Change) -> None:
        self.hint.dismiss()
        self.show_me.show.on_change(change)
        self.mark.on_change(change)
        self.chance.on_change(is_new_round=change.is_new_round)

    def stop_helping(self) -> None:
        self.hint.dismiss()
        self.show_me.show.stop()

    def interrupt(self) -> None:
        self.stop_helping()
        self.messages.clear_message()
