"""Back to the last winnable position."""

from PySide6.QtCore import QObject, Signal

from solitaire_qt.coach.client.agenda import Topic
from solitaire_qt.coach.client.judge import Judge
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.wording import join_sentences, move_text
from solitaire_qt.play.help import Aid
from solitaire_qt.play.session import Session
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.panels.message_line import MessageLine
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr, trn


class Rewinder(QObject):
    review_wanted = Signal()

    def __init__(
        self, session: Session, judge: Judge, messages: MessageLine, preferences: PreferenceStore
    ) -> None:
        super().__init__()
        self._judge = judge
        self._session = session
        self._messages = messages
        self._preferences = preferences

    def start(self) -> None:
        if not self._judge.can_review:
            self._messages.say(tr("This game is too long to review."))
            return
        self._messages.show_progress(tr("Looking for the last winnable position…"))
        self._judge.find_last_win(self._finish)

    def cancel(self) -> None:
        self._judge.agenda.drop(Topic.REWIND)

    def _finish(self, findings: Findings) -> None:
        session, goal, steps = self._session, findings.last_winnable, findings.undecided
        moves_at = session.game.moves_at
        back = 0 if goal is None else moves_at(findings.last_step) - moves_at(goal)
        undecided = moves_at(steps[-1]) - moves_at(goal or 0) if steps else 0
        session.note_help(Aid.TURNING_POINT if back else Aid.VERDICT)

        if goal is None and steps:
            parts = [tr("The solver could not prove any position of this game winnable.")]
        elif goal is None:
            parts = [tr("This game could not be won from the start.")]
        elif not back:
            parts = [tr("You can still win from here.")]
        else:
            session.go_to(goal)
            parts = [
                trn(
                    "Went back %n move: you can win from here.",
                    "Went back %n moves: you can win from here.",
                    back,
                )
            ]
            if undecided:
                parts.append(
                    trn(
                        "%n later move is undecided, and may be winnable too.",
                        "%n later moves are undecided, and may be winnable too.",
                        undecided,
                    )
                )
            else:
                parts.append(self._losing_move())
        buttons = {tr("Why?"): self.review_wanted.emit} if back and not undecided else None
        self._messages.say(join_sentences(wording.peek_note(session.game.rules), *parts), buttons)

    def _losing_move(self) -> str:
        game = self._session.game
        voice = wording.table_voice(self._preferences.values.russian_indices)
        move = move_text(game.position, game.actions[game.cursor].moves, voice)
        return tr("Your next move lost the game: {move}", move=move)
