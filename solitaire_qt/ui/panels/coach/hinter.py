"""Shows a hint on the table, and plays it."""

from PySide6.QtCore import QObject, Signal

from solitaire_qt.coach.advice import Hint
from solitaire_qt.coach.client.agenda import Topic
from solitaire_qt.coach.client.judge import Judge
from solitaire_qt.coach.wording import Remark, hint_text, join_sentences
from solitaire_qt.coach.worker.protocol import Answer, Question, Task
from solitaire_qt.play.help import Aid
from solitaire_qt.play.session import Session
from solitaire_qt.solver import Verdict
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.panels.message_line import MessageLine
from solitaire_qt.ui.table.button_row import Buttons
from solitaire_qt.ui.table.draw.marks import Marks
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr


class Hinter(QObject):
    changed = Signal(bool)  # whether a hint is showing or on its way
    rewind_wanted = Signal()

    def __init__(
        self,
        session: Session,
        judge: Judge,
        marks: Marks,
        messages: MessageLine,
        preferences: PreferenceStore,
    ) -> None:
        super().__init__()
        self.hint: Hint | None = None
        self._judge = judge
        self._session = session
        self._marks = marks
        self._messages = messages
        self._preferences = preferences
        self._is_waiting = False
        self._plays_on_arrival = False

    @property
    def is_active(self) -> bool:
        return self._is_waiting or self.hint is not None

    def request(self) -> None:
        if self._is_waiting:
            return
        if self._session.game.rules.is_open or self._preferences.values.hints_peek:
            self.request_from_solver()
        else:
            self._start_waiting()
            self._guess(Task.FAIR_HINT, tr(Remark.FAIR))

    def request_from_solver(self, afterword: str = "") -> None:
        self._start_waiting()
        self._judge.find_line(Topic.HINT, lambda: self._on_line(afterword))

    def play(self) -> None:
        """A player who is quicker than the solver is not made to press again."""
        if self.hint:
            self._session.play(self.hint.moves)
        else:
            self._plays_on_arrival = self._is_waiting

    def dismiss(self) -> None:
        if self.is_active:
            self.hint, self._is_waiting, self._plays_on_arrival = None, False, False
            self._judge.agenda.drop(Topic.HINT)
            self._marks.set(hint=None)
            self._messages.clear_message()
            self.changed.emit(self.is_active)

    def present(
        self, hint: Hint, preface: str = "", afterword: str = "", buttons: Buttons | None = None
    ) -> None:
        self.hint, self._is_waiting = hint, False
        self._session.note_help(Aid.MOVE)
        self._marks.set(hint=hint.moves[0])
        parts = preface, self.describe(hint), tr("Enter plays it."), afterword
        self._messages.say(join_sentences(*parts), buttons)
        self.changed.emit(self.is_active)
        if self._plays_on_arrival:
            self.play()

    def describe(self, hint: Hint) -> str:
        voice = wording.table_voice(self._preferences.values.russian_indices)
        return hint_text(self._session.position, hint, voice)

    def _start_waiting(self) -> None:
        self.dismiss()
        self._is_waiting = True
        self._messages.show_progress(tr("Thinking…"))
        self.changed.emit(self.is_active)

    def _on_line(self, afterword: str) -> None:
        peek = wording.peek_note(self._session.game.rules)
        if hint := self._judge.known_hint():
            self.present(hint, peek, afterword)
        elif self._judge.verdict() is Verdict.UNWINNABLE:
            self._session.note_help(Aid.MOVE)
            self._guess(Task.GUESS, join_sentences(peek, tr(Remark.LOST)), self._way_back())
        else:
            self._guess(Task.GUESS, tr(Remark.UNDECIDED))

    def _way_back(self) -> Buttons:
        return (
            {tr("Rewind the Game"): self.rewind_wanted.emit} if self._session.game.can_undo else {}
        )

    def _guess(self, task: Task, preface: str, buttons: Buttons | None = None) -> None:
        def show(answer: Answer) -> None:
            if answer.hints:
                self.present(answer.hints[0], preface, buttons=buttons)
            else:
                self.dismiss()
                self._messages.say(tr(Remark.NO_MOVE), self._way_back())

        game = self._session.game
        details = {"seen": tuple(sorted(game.seen)), "automatic": self._session.automatic}
        self._judge.agenda.ask(Topic.HINT, Question.about(task, game, game.cursor, **details), show)
