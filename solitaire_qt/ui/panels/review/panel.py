"""The review of the game on the table."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from solitaire_qt.coach.client.agenda import Topic
from solitaire_qt.coach.client.judge import Judge
from solitaire_qt.coach.client.studier import Studier
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.study.lines import fork_of, main_line
from solitaire_qt.coach.study.study import Moment, Study
from solitaire_qt.play.help import Aid
from solitaire_qt.play.session import Change, Session
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.panels.coach.hinter import Hinter
from solitaire_qt.ui.panels.review.page import ReviewPage
from solitaire_qt.ui.table.draw.marks import Marks
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr


class ReviewPanel(ReviewPage):
    """It asks the solver only while it is showing."""

    unwanted = Signal()
    studied = Signal(bool)  # whether the player is studying the game, and not playing on

    def __init__(
        self,
        session: Session,
        judge: Judge,
        hinter: Hinter,
        marks: Marks,
        preferences: PreferenceStore,
    ) -> None:
        super().__init__()
        self._session = session
        self._judge = judge
        self._hinter = hinter
        self._marks = marks
        self._preferences = preferences
        # The judge has the main line, which it shares with verdicts and hints; this has the rest.
        self._known = Study(Findings(0))
        self._studier = Studier(judge.agenda, Topic.STUDY, self._learn)
        self._has_asked_for_rest = False
        self._timer = QTimer(self, singleShot=True, interval=30)
        self._timer.timeout.connect(self._investigate)

        self.better, self.known_win = theme.side_button(), theme.side_button()
        self.answers.addWidget(self.better)
        self.buttons.insertWidget(2, self.known_win)
        self.better.clicked.connect(self._show_better_move)
        self.known_win.clicked.connect(self._show_known_win)
        self.longer.clicked.connect(self._think_longer)
        self.step_chosen.connect(session.go_to)
        self.moment_chosen.connect(self._go_to_moment)
        self.refresh()

    # A spontaneous event is the whole window's, for which the agenda pauses and goes on.

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._investigate()
            self.studied.emit(True)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            super().hideEvent(event)
            self._timer.stop()
            self.studied.emit(False)
            self._stop()
            self._marks.set(named=frozenset())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.refresh()

    def on_change(self, change: Change) -> None:
        self.studied.emit(self.isVisible() and change is Change.TRAVELLED)
        if change is not Change.TRAVELLED:
            self._stop()
            self._known = replace(self._known, is_finished=False)
        if change.is_new_round:
            self._known = Study(Findings(0))
        # Nobody has asked it to peek at the new game.
        would_peek = change.is_new_round and not self._session.game.rules.is_open
        if self.isVisible() and (would_peek or not self._judge.can_review):
            self.unwanted.emit()
        if change is not Change.TRAVELLED and self.isVisible():
            self._timer.start()
        self.refresh()

    def refresh(self) -> None:
        self.setWindowTitle(tr("Review"))
        if not self.isVisible():
            return
        game, study = self._session.game, self._current()
        findings = study.findings
        voice = wording.table_voice(self._preferences.values.russian_indices)
        is_thinking = self._timer.isActive() or self._judge.agenda.is_open(Topic.REVIEW)
        if not (is_thinking or self._has_asked_for_rest):
            self._has_asked_for_rest = True
            self._studier.start(game, study, automatic=self._session.automatic)
        offers_win = bool(findings.undecided) and not is_thinking and bool(study.was_winnable)
        is_told = offers_win or findings.losing_step or any(it.mistake for it in study.moments)
        self._session.note_help(Aid.TURNING_POINT if is_told else Aid.VERDICT)
        self.use_four_colours(self._preferences.values.four_colours)
        self.show_study(game, study, voice, is_thinking=is_thinking)
        self.show_step(game.cursor)
        self._marks.set(named=self.cards_to_mark(game.position))
        self.better.setText(tr("&Better Move"))
        self.known_win.setText(tr("Show the &Win"))
        is_losing_move = self.moment is not None and self.moment.mistake == findings.mistake
        self.better.setVisible(findings.mistake is not None and is_losing_move)
        self.known_win.setVisible(offers_win)

    def _findings(self) -> Findings:
        return self._judge.findings(len(self._session.game.actions))

    def _current(self) -> Study:
        findings, round_ = self._findings(), self._session.round
        moments = {moment.index: moment for moment in self._known.moments}
        if findings.mistake and findings.losing_step:
            index = main_line(round_.game)[findings.losing_step - 1]
            moments[index] = Moment(index, findings.mistake, findings.win)
        in_order = tuple(moments[index] for index in sorted(moments))
        shown = tuple(round_.shown_steps)
        return replace(self._known, findings=findings, moments=in_order, shown_steps=shown)

    def _learn(self, study: Study) -> None:
        self._known = study
        self.refresh()

    def _stop(self) -> None:
        self._judge.agenda.drop(Topic.REVIEW)
        self._studier.stop()
        self._has_asked_for_rest = False

    def _investigate(self) -> None:
        self._judge.review()
        self.refresh()

    def _think_longer(self) -> None:
        if self._findings().undecided:
            self._stop()
            self._known = replace(self._known, is_finished=False)
            self._judge.review(is_longer=True)
        else:
            automatic = self._session.automatic
            self._studier.think_longer(self._session.game, self._current(), automatic=automatic)
            self._known = replace(self._known, lines_undecided=0, is_finished=False)
        self.refresh()

    def _go_to_moment(self, moment: Moment) -> None:
        self._session.go_to(fork_of(self._session.game, moment.index))
        self.refresh()

    def _show_better_move(self) -> None:
        findings = self._findings()
        if findings.mistake and findings.last_winnable is not None:
            self._session.go_to(findings.last_winnable)
            self._hinter.present(findings.mistake.better)

    def _show_known_win(self) -> None:
        if (step := self._findings().last_winnable) is not None:
            self._session.go_to(step)
            self._hinter.request_from_solver(tr("Show Me plays the whole win."))
