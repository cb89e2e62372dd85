"""The review as a controller of the board: of a past game, or of the line that is on the board."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout

from solitaire_qt.coach.puzzles.puzzle import Puzzle
from solitaire_qt.coach.review.findings import Findings, Moment, Review, can_review
from solitaire_qt.coach.review.history import fork_of, game_along, main_line, path_to
from solitaire_qt.coach.worker.queue import Priority
from solitaire_qt.engine import Game
from solitaire_qt.play.coaching.review import ReviewRun
from solitaire_qt.play.session import Change
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space
from solitaire_qt.ui.panels.analysis.board import Board, Controller
from solitaire_qt.ui.panels.puzzle.page import PuzzlePage
from solitaire_qt.ui.panels.review.page import ReviewPage
from solitaire_qt.ui.text.language import tr


class ReviewController(Controller):
    """The reviewed game stays as it is, while the table is free to wander from it."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.setWindowTitle(tr("Review"))
        self.run: ReviewRun | None = None
        self._keep: Callable[[Review], object] | None = None
        self._step = 0
        self._has_moved = False
        self._is_kept = True
        self.review, self.refusal = ReviewPage(), theme.label()
        self.review.use_four_colours(board.preferences.values.four_colours)
        self.refusal.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.refusal.setMargin(Space.APART)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, Space.TIGHT, 0, 0)
        layout.addWidget(self.review)
        layout.addWidget(self.refusal)

        self.review.step_chosen.connect(self._go_to_step)
        self.review.moment_chosen.connect(self._go_to_moment)
        self.review.retry_wanted.connect(self._try_again)
        self.review.way_wanted.connect(self._show_way)
        self.review.longer.clicked.connect(lambda: self.run and self.run.think_longer())

    def keep_to(self, past: Game, review: Review, keep: Callable[[Review], object]) -> None:
        """Review this game whatever is played on the board, and have `keep` store the review."""
        self._keep = keep
        self._begin(past, review)

    def enter(self) -> None:
        if self._keep is None:
            self._take_line()
        self.review.setVisible(self.run is not None)
        self.refusal.setVisible(self.run is None)
        if self.run:
            self.board.coach.chance.set_under_review(True)
            self.run.start()
            self._find_step()
            self._refresh()

    def leave(self) -> None:
        self.board.coach.chance.set_under_review(False)
        if self.run:
            self.run.stop()
            self._store()

    def on_change(self, change: Change) -> None:
        self._has_moved = True
        if self.run and not self._find_step() and change.is_move:
            self.board.messages.say(tr("You are playing on. Choose a move to return to the game."))
        self._show_place()

    def _take_line(self) -> None:
        game = self.board.session.game
        if game.unknown:
            self.run = None
            self.refusal.setText(tr("A review needs every card, and some here are not known."))
        elif not can_review(game):
            self.run = None
            self.refusal.setText(tr("This game is too long to review."))
        elif self.run is None or _words(self.run.game) != _words(game):
            line = Game(game.start, game.deal)
            for action in game.actions:
                line.act(action.moves)
            self._begin(line, Review(Findings(line.cursor)))

    def _begin(self, game: Game, review: Review) -> None:
        channel = self.board.queue.channel(Priority.PAST_GAME)
        automatic = self.board.session.automatic
        self.run = ReviewRun(game, review, channel, self._learn, automatic=automatic)
        self._step, self._has_moved = len(game.actions), False

    def _find_step(self) -> bool:
        """Note which step of the game the table is at, and return whether it is at one."""
        assert self.run
        table, game = self.board.session.game, self.run.game
        for step in range(len(game.actions) + 1):
            if game.moves_at(step) == table.move_count and game.position_at(step) == table.position:
                self._step = step
                return True
        return False

    def _learn(self) -> None:
        self._is_kept = False
        if self.run and self.run.review.is_finished:
            self._store()
        self._refresh()

    def _store(self) -> None:
        if self.run and self._keep and not self._is_kept:
            self._is_kept = True
            self._keep(self.run.review)

    def _refresh(self) -> None:
        assert self.run
        self.review.show_review(self.run, self.board.voice)
        if self.review.moment and not self._has_moved:
            self._go_to_moment(self.review.moment)
        self._show_place()

    def _show_place(self) -> None:
        if self.run:
            self.review.show_step(self._step)
            self.board.view.marks.set(named=self.review.cards_to_mark(self.board.session.position))

    def _go_to_step(self, step: int) -> None:
        assert self.run
        self._go_along(main_line(self.run.game), step)

    def _go_to_moment(self, moment: Moment) -> None:
        assert self.run
        self._step = fork_of(self.run.game, moment.index)
        if moment.index in main_line(self.run.game):
            self._go_to_step(self._step)
        else:
            path = path_to(self.run.game, moment.index)
            self._go_along(path, len(path))

    def _go_along(self, path: list[int], step: int) -> None:
        assert self.run
        line = game_along(self.run.game, path)
        line.go_to(step)
        self.board.session.follow(line)

    def _show_way(self, game: Game) -> None:
        self.board.session.follow(game)
        self.board.messages.say(tr("Redo steps through the shorter way."))

    def _try_again(self, moment: Moment, shows_line: bool) -> None:
        if self.run and (puzzle := Puzzle.of(self.run.game, moment)):
            page = PuzzlePage(self.board)
            self.board.push(page, back=tr("&Return to the Review"))
            page.start(puzzle, shows_line=shows_line)


def _words(game: Game) -> list[str]:
    return " ".join(action.text for action in game.actions).split()
