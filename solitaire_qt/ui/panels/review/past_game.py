"""The review of a game from the archive."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from solitaire_qt.coach.puzzles.puzzle import Puzzle
from solitaire_qt.coach.review.findings import Moment, Review
from solitaire_qt.coach.review.history import fork_of, game_along, main_line, path_to
from solitaire_qt.coach.worker.queue import Priority, RequestQueue
from solitaire_qt.engine import Game
from solitaire_qt.play.coaching.analysis import lay_out
from solitaire_qt.play.coaching.review import ReviewRun
from solitaire_qt.play.session import Change
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.panels.analysis.board import Board
from solitaire_qt.ui.panels.puzzle.page import PuzzlePage
from solitaire_qt.ui.panels.review.page import ReviewPage
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr


class PastGameWindow(Board):
    def __init__(
        self,
        parent: QWidget,
        game: Game,
        review: Review,
        queue: RequestQueue,
        preferences: PreferenceStore,
        keep: Callable[[Review], object],
    ) -> None:
        self._main = game_along(game, main_line(game))
        super().__init__(parent, wording.game_title(game), self._main, preferences)
        self._game = game
        self._keep = keep
        self._step = self._main.cursor
        self._has_moved = False
        self._is_kept = True
        channel, automatic = queue.channel(Priority.PAST_GAME), self.session.automatic
        self.run = ReviewRun(game, review, channel, self._learn, automatic=automatic)
        self.review, self.page = ReviewPage(), PuzzlePage(self, queue)
        self.review.use_four_colours(preferences.values.four_colours)
        self.add(self.review)
        self.add(self.page)
        self.page.hide()

        self.page.add_button(tr("&Return to the Review")).clicked.connect(self._return)
        self.review.step_chosen.connect(self._go_to_step)
        self.review.moment_chosen.connect(self._go_to_moment)
        self.review.retry_wanted.connect(self._try_again)
        self.review.longer.clicked.connect(self.run.think_longer)
        self.changed.connect(self._follow_table)
        self.stepped.connect(self._on_step_key)
        self.finished.connect(lambda: self.run.stop())
        self.finished.connect(lambda: self._store())
        self.run.start()
        self._refresh()

    def go_back(self) -> None:
        if self.page.attempt:
            self._return()
        else:
            super().go_back()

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
        self.review.show_review(self.run, self.voice)
        if self.review.moment and not self._has_moved:
            self._go_to_moment(self.review.moment)
        elif not self.page.attempt:
            self._show_place()

    @property
    def _is_main_intact(self) -> bool:
        return len(self._main.history) == len(self._game.actions)

    def _on_step_key(self, steps: int) -> None:
        if not self.page.attempt:
            self.session.step(steps)

    def _follow_table(self, change: Change) -> None:
        self._has_moved = True
        if self.page.attempt:
            return
        if self.session.game is self._main and self._is_main_intact:
            self._step = self._main.cursor
        elif change.is_move:
            self.note.setText(tr("You are playing on. Choose a move to return to the game."))
        self._show_place()

    def _show_place(self) -> None:
        self.review.show_step(self._step)
        self.view.marks.set(named=self.review.cards_to_mark(self.session.position))

    def _go_to_step(self, step: int) -> None:
        if self.session.game is self._main and self._is_main_intact:
            self.session.go_to(step)
        else:
            self._main = game_along(self._game, main_line(self._game))
            self._main.go_to(step)
            lay_out(self.session, self._main)

    def _go_to_moment(self, moment: Moment) -> None:
        self._step = fork_of(self._game, moment.index)
        if moment.index in main_line(self._game):
            self._go_to_step(self._step)
        else:
            lay_out(self.session, game_along(self._game, path_to(self._game, moment.index)))
        self._has_moved = True
        self._show_place()

    def _try_again(self, moment: Moment, shows_line: bool) -> None:
        if puzzle := Puzzle.of(self._game, moment):
            self.review.hide()
            self.page.show()
            self.page.start(puzzle, shows_line=shows_line)

    def _return(self) -> None:
        self.page.end()
        self.page.hide()
        self.review.show()
        if self.review.moment:
            self._go_to_moment(self.review.moment)
