"""Opens the board on a past game, a mistake or a puzzle, and prepares those ahead."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QWidget

from solitaire_qt.coach.puzzles.puzzle import Puzzle
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.engine import Game, Rules
from solitaire_qt.engine.games import GAMES
from solitaire_qt.play.coaching.past_games import PastReviews
from solitaire_qt.play.coaching.practice import Practice
from solitaire_qt.play.session import Change, Session
from solitaire_qt.storage.archive.puzzles import PuzzleStore
from solitaire_qt.storage.archive.reviews import ReviewStore
from solitaire_qt.storage.stores import Stores
from solitaire_qt.ui.panels.analysis.board import Board
from solitaire_qt.ui.panels.puzzle.page import PuzzlePage
from solitaire_qt.ui.panels.puzzle.practice import PracticePage
from solitaire_qt.ui.shell.analysis import Analyses
from solitaire_qt.ui.text.language import tr


class Boards(QObject):
    toggled = Signal(bool)  # whether a board is open

    def __init__(
        self,
        window: QWidget,
        session: Session,
        queue: RequestQueue,
        stores: Stores,
        deal: Callable[[int], object],
    ) -> None:
        """`deal` starts the deal whose number has been pasted."""
        super().__init__()
        self.archive = stores.archive
        self.reviews = ReviewStore(self.archive.database)
        self.puzzles = PuzzleStore(self.archive)
        self.past = PastReviews(session, self.archive, self.reviews, queue)
        self.analyses = Analyses(session, stores.analyses, stores.preferences, self.open, deal)
        self.board: Board | None = None
        self._window = window
        self._session = session
        self._queue = queue
        self._preferences = stores.preferences
        self._preparing: dict[Rules, Practice] = {}

    # In the background

    def work(self) -> None:
        """Find a first puzzle if none is ready, review the latest games, and then find more."""
        if not self.board:
            rules = self._preferences.rules(self._session.game.rules.game)
            fresh = Practice(self._session, self.puzzles, self._queue, rules, None)
            practice = self._preparing.setdefault(rules, fresh)
            if not practice.has_one_ready:
                practice.prepare()
            self.past.resume(practice.prepare)

    def on_change(self, change: Change) -> None:
        self.past.on_change(change)
        self._stop_preparing()

    def close(self) -> None:
        self.analyses.is_quitting = True
        if self.board:
            self.board.reject()
        self.past.put_down()

    def _stop_preparing(self) -> None:
        for practice in self._preparing.values():
            practice.stop()

    # Windows

    def review(self, game_id: str, parent: QWidget) -> QDialog | None:
        """Open the review of an archived game. None if that game cannot be reviewed."""
        if (found := self.past.open(game_id)) is None:
            return None
        game, review = found
        keep = partial(self.reviews.store, game_id, game)
        return self.analyses.review(parent, game, review, keep)

    def practise(self, game: str, kind: Kind | None, parent: QWidget) -> None:
        board = self.open(parent)
        page = PracticePage(board, game, kind, self._open_practice)
        board.push(page)
        page.pose_next()

    def try_again(self, puzzle: Puzzle, shows_line: bool) -> None:
        """Pose a mistake of the game on the table."""
        board = self.open(self._window)
        page = PuzzlePage(board)
        round_ = self._session.round
        if (round_.is_in_progress or not round_.counts) and self._session.allows_undo:
            (play_on,) = page.add_buttons(tr("&Play On from Here in My Game"))
            play_on.clicked.connect(board.accept)
            board.accepted.connect(lambda: self._session.follow(board.session.game))
        board.push(page)
        page.start(puzzle, shows_line=shows_line)

    def show_way(self, game: Game) -> None:
        """Analyse a game in which Redo follows a shorter way than the player's."""
        if board := self.analyses.analyse(self._window, game):
            board.messages.say(tr("Redo steps through the shorter way."))

    def _open_practice(self, rules: Rules, kind: Kind | None) -> Practice:
        others = [self._preferences.rules(game) for game in GAMES if game != rules.game]
        return Practice(self._session, self.puzzles, self._queue, rules, kind, others)

    def open(self, parent: QWidget) -> Board:
        """The board, ready for a controller to be pushed. It opens over `parent` if need be."""
        if self.board:
            return self.board
        self.past.put_down()
        self._stop_preparing()
        board = Board(parent, self._session, self._queue, self._preferences)
        self.analyses.equip(board)
        board.toolbar.add("quit", "", self._window.close, "Ctrl+Q")
        board.setGeometry(self._window.geometry())
        board.finished.connect(lambda: self._set_open(None))
        board.open()
        board.activateWindow()
        self._set_open(board)
        return board

    def _set_open(self, board: Board | None) -> None:
        self.board = board
        self.toggled.emit(board is not None)
