"""The review of the game on the table."""

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from solitaire_qt.coach.review.findings import Moment
from solitaire_qt.coach.review.history import fork_of
from solitaire_qt.coach.wording import join_sentences
from solitaire_qt.play.coaching.review import LiveReview
from solitaire_qt.play.session import Change, Session
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.panels.coach import TableCoach
from solitaire_qt.ui.panels.review.page import ReviewPage
from solitaire_qt.ui.table.draw.marks import Marks
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr


class ReviewPanel(ReviewPage):
    """The review is open while this panel is showing. Choosing a move only looks at it."""

    unwanted = Signal()
    reading_changed = Signal(bool)  # whether the player is reading the review, and not playing on

    def __init__(
        self, session: Session, coach: TableCoach, marks: Marks, preferences: PreferenceStore
    ) -> None:
        super().__init__()
        self.live = LiveReview(session, coach.verdict, coach.queue, self.refresh)
        self._session = session
        self._coach = coach
        self._marks = marks
        self._preferences = preferences
        self._reopening = QTimer(self, singleShot=True, interval=0)  # after the move is drawn
        self._reopening.timeout.connect(self.live.open)

        self.known_win = theme.side_button()
        self.buttons.insertWidget(1, self.known_win)
        self.known_win.clicked.connect(self._show_known_win)
        self.longer.clicked.connect(self.live.think_longer)
        self.step_chosen.connect(session.look_at)
        self.moment_chosen.connect(self._go_to_moment)
        self.refresh()

    # A spontaneous event is the whole window's, for which the worker's queue pauses by itself.

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.live.open()
            self.reading_changed.emit(True)
            self._marks.set(lists_moves=True)
            self._coach.chance.set_under_review(True)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            super().hideEvent(event)
            self._reopening.stop()
            self.live.close()
            self._session.stop_looking()
            self.reading_changed.emit(False)
            self._marks.set(named=frozenset(), lists_moves=False)
            self._coach.chance.set_under_review(False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.refresh()

    def on_change(self, change: Change) -> None:
        self.reading_changed.emit(self.isVisible() and change is Change.TRAVELLED)
        self.live.on_change(change)
        # Nobody has asked for help with the new game.
        if self.isVisible() and (change.is_new_round or not self.live.can_open):
            self.unwanted.emit()
        if self.isVisible() and self.live.run is None:
            self._reopening.start()
        if self._session.is_looking:
            self._coach.messages.show_progress(self._looking_text())
        self.refresh()

    def _looking_text(self) -> str:
        session = self._session
        number = session.game.moves_at(session.round.own_cursor)
        return join_sentences(
            tr("You are only looking: your game stays at move {number}.", number=number),
            tr("To play on from here instead, make a move.")
            if session.allows_undo and not session.round.has_won
            else "",
        )

    def refresh(self) -> None:
        self.setWindowTitle(tr("Review"))
        if run := self.live.run:
            values = self._preferences.values
            self.use_four_colours(values.four_colours)
            self.show_review(run, wording.table_voice(values.russian_indices))
            self.show_step(run.game.cursor)
            self._marks.set(named=self.cards_to_mark(run.game.position))
            self.known_win.setText(tr("Show the &Win"))
            self.known_win.setVisible(self.live.offers_win)

    def _go_to_moment(self, moment: Moment) -> None:
        self._session.look_at(fork_of(self._session.game, moment.index))
        self.refresh()

    def _show_known_win(self) -> None:
        step = self.live.run.review.findings.last_winnable if self.live.run else None
        if step is not None:
            self._session.look_at(step)
            self._coach.hint.request_win()
