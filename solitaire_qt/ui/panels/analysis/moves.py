"""Every move of the position with its judgement: as a list, and as marks on the table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from solitaire_qt.coach.analysis.judgements import Judgement
from solitaire_qt.coach.wording import join_sentences, move_text
from solitaire_qt.engine import Move
from solitaire_qt.engine.steps import Step
from solitaire_qt.play.coaching.analysis import LiveAnalysis
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.build import IS_COMPILED
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.panels.analysis.board import Board
from solitaire_qt.ui.panels.analysis.rows import Row, RowList, short_move_text
from solitaire_qt.ui.panels.verdict import verdict_icon
from solitaire_qt.ui.table.draw.marks import Outcome, Tone
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr, trn
from solitaire_qt.ui.text.screen_reader import announce

# How far a move's chance may fall short of the best one's, and the move be good, or middling.
_GOOD_GAP, _MIDDLING_GAP = 0.05, 0.15
_HOPELESS = 0.005


class MovesPanel(QWidget):
    """A click on a move plays it, and pointing at one shows it on the table."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self._session, self._marks = board.session, board.view.marks
        self._listed: list[Judgement] = []
        self.live = LiveAnalysis(board.session, board.queue, self._refresh)
        self.summary = theme.label("", Type.STRONG)
        self.list = RowList(tr("Every move"), four_colours=board.preferences.values.four_colours)
        self.marked, self.peek = QCheckBox(tr("Show on Cards")), QCheckBox(tr("Peek"))
        self.marked.setToolTip(tr("Mark each card that can move with its best result."))
        self.peek.setToolTip(tr("Let the solver, the hints and the verdict see the hidden cards."))
        self.longer = theme.side_button(tr("Think Longer"))
        self._lay_out()

        self.list.chosen.connect(lambda row: self._session.play([self._listed[row].move]))
        self.list.pointed.connect(self._point_out)
        self.list.stepped_to.connect(self._point_out)
        self.marked.toggled.connect(self._mark)
        self.peek.clicked.connect(self._set_peeking)
        self.longer.clicked.connect(self.live.think_longer)

    def start(self) -> None:
        """Judge the position that is now on the board."""
        game = self._session.game
        self.peek.setVisible(not (game.rules.is_open or game.unknown))
        self.peek.setChecked(bool(self._session.peeks))
        self.live.start()

    def stop(self) -> None:
        self.live.stop()
        self._marks.set(outcomes=())

    def _set_peeking(self, peeks: bool) -> None:
        self._session.peeks = peeks
        self._board.coach.interrupt()
        self._board.coach.verdict.find()
        self.live.start()

    def _point_out(self, row: int) -> None:
        """With no row, the arrow goes back to the hint, if one is showing."""
        hint = self._board.coach.hint.hints.hint
        hinted: Move | None = hint.moves[0] if hint else None
        self._marks.set(hint=self._listed[row].move if 0 <= row < len(self._listed) else hinted)

    def _refresh(self) -> None:
        listed = self._listed = self.live.judgements
        rows = [self._row(each) for each in listed]
        self.list.show_rows(len(rows), rows.__getitem__)
        self.longer.setVisible(self.live.can_think_longer)
        self.summary.setText(self._summary())
        self._mark()
        verdict = self._board.coach.verdict
        if listed and listed[0].length and verdict.verdict is not Verdict.WINNABLE:
            verdict.learn(Verdict.WINNABLE, (listed[0].move, *listed[0].rest))
        if listed and not self.live.is_thinking:
            if self.list.hasFocus() and not self.list.currentIndex().isValid():
                self.list.setCurrentIndex(self.list.rows.index(0))  # which a screen reader reads
            best = tr("Best: {move}", move=f"{rows[0].spoken} {rows[0].figure}")
            announce(self.summary, join_sentences(f"{self.summary.text().rstrip('.')}.", best))

    def _mark(self) -> None:
        outcomes = (
            Outcome(each.move, self._badge(each), self._tone(each))
            for each in self.live.for_every_place
            if not self._is_awaited(each)
        )
        self._marks.set(outcomes=tuple(outcomes), shows_outcomes=self.marked.isChecked())

    def _summary(self) -> str:
        verdicts = [each.verdict for each in self._listed]
        if self.live.has_failed:
            return wording.failure_note()
        if self._session.position.is_won:
            return tr("Every card is up.")
        if self._session.game.cards_to_name:
            return tr("Name the card that has been turned up.")
        if self.live.is_thinking:
            return tr("Thinking…")
        if not verdicts:
            return tr("There is no move left.")
        if None in verdicts:
            return (
                tr("Chances, on the cards seen")
                if IS_COMPILED
                else tr("Rough chances, on the cards seen")
            )
        if set(verdicts) == {Verdict.UNWINNABLE}:
            return tr("Every move loses.")
        wins = verdicts.count(Verdict.WINNABLE)
        if wins == len(verdicts):
            return tr("Every move keeps the win.")
        if Verdict.UNKNOWN in verdicts:
            return tr("Wins found: {wins} of {total} moves.", wins=wins, total=len(verdicts))
        return tr("Winning moves: {wins} of {total}.", wins=wins, total=len(verdicts))

    def _row(self, judgement: Judgement) -> Row:
        position, moves, verdict = self._session.position, [judgement.move], judgement.verdict
        colours = theme.colours()
        inks = {Tone.GOOD: colours.good, Tone.MIDDLING: colours.warning, Tone.BAD: colours.bad}
        picture = (
            verdict_icon(None if self._is_awaited(judgement) else verdict) if verdict else None
        )
        return Row(
            short_move_text(Step.of(position, judgement.move), self._board.voice.name),
            self._figure(judgement),
            inks.get(self._tone(judgement), colours.muted),
            picture,
            spoken=move_text(position, moves, wording.voice(wording.spoken_name)),
        )

    def _figure(self, judgement: Judgement) -> str:
        if judgement.verdict is None:
            return self._badge(judgement)
        if judgement.verdict is Verdict.UNKNOWN:
            return "" if self._is_awaited(judgement) else tr("not known")
        if judgement.length is None:
            return tr("loses")
        return trn("wins in %n", "wins in %n", judgement.length)

    def _badge(self, judgement: Judgement) -> str:
        if judgement.verdict is None:
            # An estimate is never certain, so it is not rounded to certainty.
            percent = min(max(round(100 * (judgement.chance or 0)), 1), 99)
            return "<1 %" if (judgement.chance or 0) < _HOPELESS else f"{percent} %"
        return "?" if judgement.verdict is Verdict.UNKNOWN else str(judgement.length or "×")

    def _tone(self, judgement: Judgement) -> Tone:
        if judgement.verdict is not None:
            tones = {Verdict.WINNABLE: Tone.GOOD, Verdict.UNWINNABLE: Tone.BAD}
            return tones.get(judgement.verdict, Tone.UNKNOWN)
        if (judgement.chance or 0) < _HOPELESS:
            return Tone.BAD
        gap = (self._listed[0].chance or 0) - (judgement.chance or 0)
        return Tone.GOOD if gap < _GOOD_GAP else Tone.MIDDLING if gap < _MIDDLING_GAP else Tone.BAD

    def _is_awaited(self, judgement: Judgement) -> bool:
        return judgement.verdict is Verdict.UNKNOWN and self.live.is_thinking

    def _lay_out(self) -> None:
        head, switches = QHBoxLayout(), QHBoxLayout()
        head.addWidget(self.summary, 1)
        head.addWidget(self.longer)
        # As high with the button as without, or the list would jump under the pointer.
        self.summary.setMinimumHeight(2 * self.summary.fontMetrics().lineSpacing() + Space.TIGHT)
        for switch in (self.marked, self.peek):
            switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            switches.addWidget(switch)
        switches.setSpacing(Space.NEAR)
        switches.addStretch(1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(Space.TIGHT)
        column.addLayout(head)
        column.addWidget(self.list, 1)
        column.addLayout(switches)
