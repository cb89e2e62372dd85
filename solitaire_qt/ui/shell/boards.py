"""Opens the second table on a past game, a mistake or a puzzle, and prepares those ahead."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from solitaire_qt.coach.puzzles.puzzle import Puzzle
from solitaire_qt.coach.review.reasons.facts import Kind
from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.engine import Rules
from solitaire_qt.play.coaching.past_games import PastReviews
from solitaire_qt.play.coaching.practice import Practice
from solitaire_qt.play.session import Change, Session
from solitaire_qt.storage.archive.puzzles import PuzzleStore
from solitaire_qt.storage.archive.reviews import ReviewStore
from solitaire_qt.storage.stores import Stores
from solitaire_qt.ui.panels.analysis.board import Board
from solitaire_qt.ui.panels.puzzle.page import PuzzlePage
from solitaire_qt.ui.panels.puzzle.practice import PracticeWindow
from solitaire_qt.ui.panels.review.past_game import PastGameWindow
from solitaire_qt.ui.text.language import tr


class Boards(QObject):
    toggled = Signal(bool)  # whether a board is open

    def __init__(
        self, window: QWidget, session: Session, queue: RequestQueue, stores: Stores
    ) -> None:
        super().__init__()
        self.archive = stores.archive
        self.reviews = ReviewStore(self.archive.database)
        self.puzzles = PuzzleStore(self.archive)
        self.past = PastReviews(session, self.archive, self.reviews, queue)
        self._opened: Board | None = None
        self._window = window
        self._session = session
        self._queue = queue
        self._preferences = stores.preferences
        self._preparing: dict[Rules, Practice] = {}

    # In the background

    def work(self) -> None:
        """Review the latest games, and then make puzzles."""
        if not self._opened:
            rules = self._preferences.rules(self._session.game.rules.game)
            practice = self._preparing.setdefault(rules, self._practice(rules, None))
            self.past.resume(practice.prepare)

    def on_change(self, change: Change) -> None:
        self.past.on_change(change)
        self._stop_preparing()

    def close(self) -> None:
        if self._opened:
            self._opened.reject()
        self.past.put_down()

    def _stop_preparing(self) -> None:
        for practice in self._preparing.values():
            practice.stop()

    # Windows

    def review(self, game_id: str, parent: QWidget) -> Board | None:
        """Open the review of an archived game. None if that game cannot be reviewed."""
        if (found := self.past.open(game_id)) is None:
            return None
        game, review = found
        window = PastGameWindow(
            parent,
            game,
            review,
            self._queue,
            self._preferences,
            lambda review: self.reviews.store(game_id, game, review),
        )
        return self._open(window)

    def practise(self, game: str, kind: Kind | None, parent: QWidget) -> None:
        self.past.put_down()
        window = PracticeWindow(parent, game, self._practice, self._queue, self._preferences)
        window.start(kind)
        self._open(window)

    def try_again(self, puzzle: Puzzle, shows_line: bool) -> None:
        """Pose a mistake of the game on the table."""
        self.past.put_down()
        window = Board(self._window, tr("A Second Try"), puzzle.game(), self._preferences)
        page = PuzzlePage(window, self._queue)
        window.add(page)
        round_ = self._session.round
        if (round_.is_in_progress or round_.was_opened) and self._session.allows_undo:
            page.add_button(tr("&Play On from Here in My Game")).clicked.connect(window.accept)
            window.accepted.connect(lambda: self._session.follow(window.session.game))
        page.start(puzzle, shows_line=shows_line)
        self._open(window)

    def _practice(self, rules: Rules, kind: Kind | None) -> Practice:
        return Practice(self._session, self.puzzles, self._queue, rules, kind)

    def _open(self, window: Board) -> Board:
        self._stop_preparing()
        window.setGeometry(self._window.geometry())
        window.finished.connect(lambda: self._set_open(None))
        window.open()
        window.activateWindow()
        self._set_open(window)
        return window

    def _set_open(self, window: Board | None) -> None:
        self._opened = window
        self.toggled.emit(window is not None)
