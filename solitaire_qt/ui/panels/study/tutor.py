"""Joins the archive to the coach: background study, and the windows that teach."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from solitaire_qt.coach.advice import Kind
from solitaire_qt.coach.client.judge import Judge
from solitaire_qt.coach.client.studier import can_study
from solitaire_qt.coach.practice.puzzle import Puzzle
from solitaire_qt.coach.study.study import Moment
from solitaire_qt.engine import Rules
from solitaire_qt.play.help import Aid
from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Change, Session
from solitaire_qt.play.study.homework import Homework, first_study
from solitaire_qt.play.study.practice import Practice
from solitaire_qt.storage.archive.puzzles import PuzzleStore
from solitaire_qt.storage.archive.studies import StudyStore
from solitaire_qt.storage.stores import Stores
from solitaire_qt.ui.panels.study.lesson_page import LessonPage
from solitaire_qt.ui.panels.study.past_game import PastGameWindow
from solitaire_qt.ui.panels.study.practice import PracticeWindow
from solitaire_qt.ui.panels.study.window import StudyWindow
from solitaire_qt.ui.text.language import tr


class Tutor(QObject):
    studied = Signal(bool)  # whether one of its windows is open

    def __init__(self, window: QWidget, session: Session, judge: Judge, stores: Stores) -> None:
        super().__init__()
        self.archive = stores.archive
        self.studies = StudyStore(self.archive.database)
        self.puzzles = PuzzleStore(self.archive)
        self._opened: StudyWindow | None = None
        self._window = window
        self._session = session
        self._judge = judge
        self._agenda = judge.agenda
        self._preferences = stores.preferences
        self._homework = Homework(self.archive, self.studies, self._agenda)
        self._stocking: dict[Rules, Practice] = {}

    # In the background

    def work(self) -> None:
        if self._opened:
            return
        rules = self._preferences.rules(self._session.game.rules.game)
        automatic = self._session.automatic
        practice = Practice(self.puzzles, self._agenda, rules, None)
        self._homework.resume(self._stocking.setdefault(rules, practice), automatic=automatic)

    def on_change(self, change: Change) -> None:
        self._homework.pause()
        if change is Change.RESUMED:
            self._homework.forget(self._session.round.id)

    def hand_over(self, left: Round) -> None:
        """What the coach has proved of a game that was just left need not be proved again."""
        if can_study(game := left.game):
            findings = self._judge.ledger.findings(game, len(game.actions))
            if findings.first_lost is not None:
                self.studies.store(left.id, game, first_study(left, findings))

    def close(self) -> None:
        if self._opened:
            self._opened.reject()
        self._homework.put_down()

    # Windows

    def review(self, game_id: str, parent: QWidget) -> StudyWindow | None:
        """There is no window if that game cannot be reviewed."""
        self._homework.put_down()
        round_ = self.archive.load(game_id)
        if round_ is None or not can_study(game := round_.game):
            return None
        self._session.note_help_with(game)
        study = self.studies.load(game_id) or first_study(round_)
        return self._open(
            PastGameWindow(
                parent,
                game,
                study,
                self._agenda,
                self._preferences,
                lambda study: self.studies.store(game_id, game, study),
            )
        )

    def practise(self, game: str, kind: Kind | None, parent: QWidget) -> None:
        self._homework.put_down()
        window = PracticeWindow(parent, game, self.puzzles, self._agenda, self._preferences)
        window.posed.connect(self._session.note_help_with)
        window.start(kind)
        self._open(window)

    def teach(self, moment: Moment, shows_line: bool) -> None:
        """A mistake in the game on the table."""
        if (puzzle := Puzzle.of(self._session.game, moment)) is None:
            return
        self._homework.pause()
        self._session.note_help(Aid.MOVE)
        window = StudyWindow(self._window, tr("A Second Try"), puzzle.game(), self._preferences)
        page = LessonPage(window, self._agenda)
        window.add(page)
        if self._session.round.is_in_progress or self._session.round.was_opened:
            page.add_button(tr("&Play On from Here in My Game")).clicked.connect(window.accept)
            window.accepted.connect(lambda: self._session.follow(window.session.game))
        page.start(puzzle, shows_line=shows_line)
        self._open(window)

    def _open(self, window: StudyWindow) -> StudyWindow:
        window.setGeometry(self._window.geometry())
        window.finished.connect(lambda: self._set_open(None))
        window.open()
        window.activateWindow()
        self._set_open(window)
        return window

    def _set_open(self, window: StudyWindow | None) -> None:
        self._opened = window
        self.studied.emit(window is not None)
