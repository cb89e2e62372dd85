"""The panel of practice: one puzzle after another, in rounds, with the player's rating."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox

from solitaire_qt.coach.puzzles.puzzle import kinds_in
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.coach.wording import build_text, join_sentences
from solitaire_qt.engine import Rules
from solitaire_qt.engine.games import GAMES
from solitaire_qt.play.coaching.attempt import Stage
from solitaire_qt.play.coaching.practice import ROUND, PosedPuzzle, Practice, Summary
from solitaire_qt.solver.build import IS_COMPILED
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.panels.analysis.board import Board
from solitaire_qt.ui.panels.puzzle.page import PuzzlePage
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import later, tr, trn
from solitaire_qt.ui.text.mistake_wording import kind_advice, kind_name
from solitaire_qt.ui.text.screen_reader import announce


class PracticePage(PuzzlePage):
    way_back = later("&Return to the Puzzle")

    def __init__(
        self,
        board: Board,
        game: str,
        kind: Kind | None,
        practice_of: Callable[[Rules, Kind | None], Practice],
    ) -> None:
        super().__init__(board)
        self.setWindowTitle(tr("Practice"))
        self._practice_of = practice_of
        self._posed: PosedPuzzle | None = None
        self.games, self.kinds, self.source = QComboBox(), QComboBox(), theme.label(is_muted=True)
        for name in GAMES:
            self.games.addItem(wording.game_name(name), name)
        self.games.setCurrentIndex(self.games.findData(game))
        self.games.setMaxVisibleItems(len(GAMES))
        for box, name in (self.games, tr("Game")), (self.kinds, tr("Kind of mistake")):
            box.setAccessibleName(name)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.activated.connect(self._choose_again)
        for row, widget in enumerate((self.games, self.kinds, self.source)):
            self.column.insertWidget(row, widget)
        self.next.clicked.connect(self.pose_next)
        self._practice = self._new_practice(kind)

    def pose_next(self) -> None:
        """Grade the puzzle on the table, and then show the next one or the round's summary."""
        self._grade()
        if summary := self._practice.end_round():
            self._say_without_puzzle(tr("Round over"), _summary_text(summary))
            self.next.setText(tr("A&nother Round"))
            return
        self._practice.next(self._pose)
        if self._posed is None:
            looking = tr("Looking for a puzzle in new deals.")
            self._say_without_puzzle(tr("Thinking…"), self._with_build(looking))
            self.next.hide()

    def finish(self) -> None:
        if self.attempt and self.attempt.is_right is None:
            self._posed = None  # it was not skipped, and waits for next time
        self._practice.stop()
        self._grade()

    def say(self, verdict: str, words: str) -> None:
        super().say(verdict, words)
        attempt = self.attempt
        is_line_over = attempt and attempt.stage is Stage.LINE and not attempt.next_hint
        is_done = not attempt or attempt.stage in (Stage.SOLVED, Stage.PLAYING_ON) or is_line_over
        theme.primary(self.next, bool(is_done))
        self.next.setText(tr("&Next Puzzle"))
        self.next.show()
        source = self._source_text(self._posed) if self._posed else ""
        if source != self.source.text():
            self.source.setText(source)
            announce(self.source, source)
        self.source.setVisible(bool(self._posed))

    def _new_practice(self, kind: Kind | None) -> Practice:
        """List the kinds of the chosen game, and keep `kind` chosen if it is among them."""
        rules = self.board.preferences.rules(self.games.currentData())
        with QSignalBlocker(self.kinds):
            self.kinds.clear()
            self.kinds.addItem(tr("Every kind of mistake"), "")
            for each in kinds_in(rules):
                self.kinds.addItem(kind_name(each), each.value)
            self.kinds.setCurrentIndex(max(self.kinds.findData(kind and kind.value), 0))
        return self._practice_of(rules, self._chosen_kind())

    def _chosen_kind(self) -> Kind | None:
        return Kind(value) if (value := self.kinds.currentData()) else None

    def _choose_again(self) -> None:
        self.finish()
        self._practice = self._new_practice(self._chosen_kind())
        self.pose_next()

    def _grade(self) -> None:
        """An answer is final only now, since a typed `25` may yet become `25v3`."""
        if self._posed and self.attempt:
            self._practice.grade(self._posed, self.attempt.is_right)
        self.leave()
        self._posed = self.attempt = None

    def _pose(self, posed: PosedPuzzle | None) -> None:
        self._posed = posed
        if posed:
            self.board.cover(False)
            self.start(posed.puzzle, needs_goal=True)
        elif self._practice.has_failed:
            self._say_without_puzzle(tr("No puzzle"), wording.failure_note())
        else:
            advice = tr("None of the deals tried gave one. Try again, or choose another kind.")
            self._say_without_puzzle(tr("No puzzle"), self._with_build(advice))

    def _with_build(self, words: str) -> str:
        """Add why the search is slow and looks at few deals, if the solver is not compiled."""
        return words if IS_COMPILED else f"{words}\n\n{build_text(self.board.voice)}"

    def _say_without_puzzle(self, title: str, words: str) -> None:
        self.board.view.marks.set(named=frozenset(), hint=None)
        self.board.cover(True)
        self.say(title, words)

    def _source_text(self, posed: PosedPuzzle) -> str:
        entry, practice = posed.entry, self._practice
        place = tr(
            "Puzzle {number} of {total}, rated {rating}.",
            number=practice.answered + 1,
            total=ROUND,
            rating=round(entry.rating),
        )
        if entry.game_id:
            title = wording.game_title(self.board.session.game)
            source = tr("From your own game: {title}.", title=title)
        else:
            source = "" if entry.is_untried else tr("A puzzle that you have missed before.")
        rating = practice.rating_after(entry, self.attempt.is_right if self.attempt else None)
        more = posed.more_due and trn("%n more is due.", "%n more are due.", posed.more_due)
        own = _rating_text(practice.rating.value, rating.value)
        return join_sentences(place, source, more or "", own)


def _rating_text(before: float, after: float) -> str:
    if change := round(after) - round(before):
        signed = f"{change:+}".replace("-", "\N{MINUS SIGN}")
        return tr("Your rating: {rating} ({change}).", rating=round(after), change=signed)
    return tr("Your rating: {rating}.", rating=round(after))


def _summary_text(summary: Summary) -> str:
    solved = tr("Solved: {count} of {total}.", count=summary.solved, total=ROUND)
    lines = [join_sentences(solved, _rating_text(summary.first_rating, summary.rating))]
    kinds = Counter(kind for kind in summary.missed if kind is not Kind.OTHER)
    for kind, _ in kinds.most_common(1):
        to_work_on = tr("To work on: “{kind}”.", kind=kind_name(kind))
        lines.append(join_sentences(to_work_on, kind_advice(kind)))
    if summary.missed:
        lines.append(
            trn(
                "The puzzle that you missed will come back on another day.",
                "The %n puzzles that you missed will come back on another day.",
                len(summary.missed),
            )
        )
    if summary.principles:
        listed = (f"• {tr(principle.text)}" for principle in summary.principles)
        lines.append("\n".join((tr("The principles of this round:"), *listed)))
    return "\n\n".join(lines)
