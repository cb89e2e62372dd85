"""The review as a controller of the board: of a past game, or of any line that was opened."""

from collections.abc import Callable

from PySide6.QtWidgets import QVBoxLayout

from solitaire_qt.coach.puzzles.puzzle import Puzzle
from solitaire_qt.coach.review.findings import Moment, Review
from solitaire_qt.coach.review.history import fork_of, game_along, main_line, path_to
from solitaire_qt.coach.worker.queue import Priority
from solitaire_qt.engine import Game
from solitaire_qt.play.coaching.review import ReviewRun
from solitaire_qt.play.session import Change
from solitaire_qt.ui.panels.analysis.board import Board, Controller
from solitaire_qt.ui.panels.puzzle.page import PuzzlePage
from solitaire_qt.ui.panels.review.page import ReviewPage
from solitaire_qt.ui.text.language import tr


class ReviewController(Controller):
    """Reviews `game`, while the table is free to wander from it. `keep` stores the review."""

    def __init__(
        self, board: Board, game: Game, review: Review, keep: Callable[[Review], object]
    ) -> None:
        super().__init__(board)
        self.setWindowTitle(tr("Review"))
        self._game = game
        self._keep = keep
        self._step = len(game.actions)
        self._has_moved = False
        self._is_kept = True
        channel, automatic = board.queue.channel(Priority.PAST_GAME), board.session.automatic
        self.run = ReviewRun(game, review, channel, self._learn, automatic=automatic)
        self.review = ReviewPage()
        self.review.use_four_colours(board.preferences.values.four_colours)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.review)

        self.review.step_chosen.connect(self._go_to_step)
        self.review.moment_chosen.connect(self._go_to_moment)
        self.review.retry_wanted.connect(self._try_again)
        self.review.longer.clicked.connect(self.run.think_longer)

    def enter(self) -> None:
        self.run.start()
        self._refresh()

    def leave(self) -> None:
        self.run.stop()
        self._store()

    def on_change(self, change: Change) -> None:
        self._has_moved = True
        table = self.board.session.game
        if table.cursor <= len(self._game.actions) and (
            table.position == self._game.position_at(table.cursor)
        ):
            self._step = table.cursor
        elif change.is_move:
            self.board.messages.say(tr("You are playing on. Choose a move to return to the game."))
        self._show_place()

    def _learn(self) -> None:
        self._is_kept = False
        if self.run.review.is_finished:
            self._store()
        self._refresh()

    def _store(self) -> None:
        if not self._is_kept:
            self._is_kept = True
            self._keep(self.run.review)

    def _refresh(self) -> None:
        self.review.show_review(self.run, self.board.voice)
        if self.review.moment and not self._has_moved:
            self._go_to_moment(self.review.moment)
        self._show_place()

    def _show_place(self) -> None:
        self.review.show_step(self._step)
        self.board.view.marks.set(named=self.review.cards_to_mark(self.board.session.position))

    def _go_to_step(self, step: int) -> None:
        self._go_along(main_line(self._game), step)

    def _go_to_moment(self, moment: Moment) -> None:
        self._step = fork_of(self._game, moment.index)
        if moment.index in main_line(self._game):
            self._go_to_step(self._step)
        else:
            path = path_to(self._game, moment.index)
            self._go_along(path, len(path))
        self._has_moved = True
        self._show_place()

    def _go_along(self, path: list[int], step: int) -> None:
        line = game_along(self._game, path)
        line.go_to(step)
        self.board.lay_out(line)

    def _try_again(self, moment: Moment, shows_line: bool) -> None:
        if puzzle := Puzzle.of(self._game, moment):
            page = PuzzlePage(self.board)
            self.board.push(page, back=tr("&Return to the Review"))
            page.start(puzzle, shows_line=shows_line)
