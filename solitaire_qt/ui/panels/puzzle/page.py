"""The panel of one puzzle: sets the task, says how each try turns out, and shows the line."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout

from solitaire_qt.coach.hints.hint import Remark
from solitaire_qt.coach.puzzles.puzzle import Puzzle
from solitaire_qt.coach.puzzles.telling import Explanation, loss_text, task_text
from solitaire_qt.coach.wording import join_sentences
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.play.coaching.attempt import PuzzleAttempt, Stage
from solitaire_qt.play.session import Change
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.panels.analysis.board import Board, Controller
from solitaire_qt.ui.panels.coach_text import CoachText
from solitaire_qt.ui.panels.seen_cards import SeenCardsPanel
from solitaire_qt.ui.text.language import later, tr
from solitaire_qt.ui.text.screen_reader import announce
from solitaire_qt.ui.text.wording import spell_out_cards

_TITLES = {
    Stage.ASKING: later("Your move"),
    Stage.ON_THE_WAY: later("Go on"),
    Stage.CHECKING: later("Thinking…"),
    Stage.SOLVED: later("Right!"),
    Stage.WRONG: later("That loses"),
    Stage.OUT_OF_MOVES: later("Out of moves"),
    Stage.UNDECIDED: later("Not known"),
    Stage.FAILED: later("Not known"),
    Stage.LINE: later("The better line"),
    Stage.PLAYING_ON: later("Playing on"),
}
_WORDS_FIRST = 100  # as a stretch: the words get their room before the seen cards do
_SOLVING = Stage.ASKING, Stage.ON_THE_WAY, Stage.CHECKING
_MISSED = Stage.WRONG, Stage.OUT_OF_MOVES, Stage.UNDECIDED, Stage.FAILED


class PuzzlePage(Controller):
    """By itself it is the review's Try Again, which takes any sound move. Practice extends it."""

    has_coach = False
    way_back = later("&Return to the Second Try")  # from the analysis

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.setWindowTitle(tr("A Second Try"))
        self.attempt: PuzzleAttempt | None = None
        self.verdict, self.words = theme.label("", Type.TITLE), CoachText()
        self.words.four_colours = board.preferences.values.four_colours
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._seen = SeenCardsPanel(board.session, board.preferences, indent=0, is_tight=True)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(Space.APART, Space.NEAR, Space.APART, Space.APART)
        self.column.setSpacing(Space.NEAR)
        self._tile = theme.tile()
        self._words_area = self._scrolling_words()
        self.column.addWidget(self._words_area, _WORDS_FIRST)
        self.column.addWidget(self._seen, 1)
        self.back, self.forward = self.add_buttons(tr("&Back"), tr("&Forward"))
        self.again, self.line = self.add_buttons(tr("Tr&y Again"), tr("Show Ans&wer"))
        self.analyse, self.next = self.add_buttons(tr("&Analyse"), "")
        self.next.hide()  # only practice has a next puzzle
        self.back.clicked.connect(lambda: self.step(-1))
        self.forward.clicked.connect(lambda: self.step(1))
        self.again.clicked.connect(lambda: self.attempt and self.attempt.ask())
        self.line.clicked.connect(lambda: self.attempt and self.attempt.show_line())
        self.analyse.clicked.connect(self._analyse)

    def _scrolling_words(self) -> QScrollArea:
        area = QScrollArea(widgetResizable=True)
        lines = QVBoxLayout(self._tile)
        lines.addWidget(self.verdict)
        lines.addWidget(self.words, 1)
        area.setWidget(self._tile)
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        return area

    def add_buttons(self, *texts: str) -> list[QPushButton]:
        """Add a row of buttons at the foot of the panel."""
        buttons, row = [theme.side_button(text) for text in texts], QHBoxLayout()
        for button in buttons:
            row.addWidget(button)
        self.column.addLayout(row)
        return buttons

    def start(self, puzzle: Puzzle, *, shows_line: bool = False, needs_goal: bool = False) -> None:
        board = self.board
        self.leave()
        board.session.is_puzzle = True
        self.first_step = len(puzzle.actions)
        self.attempt = PuzzleAttempt(
            puzzle, board.session, board.queue, self._refresh, needs_goal=needs_goal
        )
        if shows_line:
            self.attempt.show_line()
        else:
            self.attempt.ask()
        board.view.setFocus()

    def enter(self) -> None:
        self.board.session.is_puzzle = True
        if self.attempt:
            self.attempt.on_change(Change.RESUMED)

    def leave(self) -> None:
        self.board.session.is_puzzle = False
        if self.attempt:
            self.attempt.stop()

    def on_change(self, change: Change) -> None:
        if self.attempt:
            self.attempt.on_change(change)

    def step(self, steps: int) -> None:
        if self.attempt:
            self.attempt.go(steps)

    def say(self, verdict: str, words: str) -> None:
        """Show these words, and the buttons that suit the attempt, if there is one."""
        if words != self.words.text():
            self._words_area.verticalScrollBar().setValue(0)
        self.verdict.setText(verdict)
        self.words.setText(words)
        spoken = f"{verdict if verdict[-1] in '!…' else verdict + '.'} {words}"
        announce(self.words, spoken)
        self._words_area.setAccessibleName(spell_out_cards(spoken))  # Tab hears them again
        attempt = self.attempt
        stage, has_step = attempt and attempt.stage, bool(attempt and attempt.next_hint)
        for button in (self.back, self.forward):
            button.setVisible(stage is Stage.LINE)
        self.back.setEnabled(bool(attempt and attempt.step))
        self.forward.setEnabled(has_step)
        theme.primary(self.forward, has_step)
        self.again.setVisible(stage not in (None, Stage.ASKING))
        theme.primary(self.again, stage in _MISSED)
        self.line.setVisible(stage not in (None, Stage.LINE))
        self.analyse.setVisible(bool(attempt and attempt.is_right is not None))
        self._seen.setVisible(stage in _SOLVING and self._has_seen_stock())
        self._seen.refresh()
        self._share_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _share_room(self) -> None:
        """The seen cards, where they show, get all the room that the words do not need."""
        needed = self._tile.heightForWidth(self.width() - 2 * Space.APART)
        is_shared = self.words.text() and not self._seen.isHidden()
        self._words_area.setMaximumHeight(needed if is_shared else self.maximumHeight())
        # A scroll bar left from longer words would narrow these, and so stay needed.
        is_short, policy = is_shared and needed <= self.height() // 3, Qt.ScrollBarPolicy
        self._words_area.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if is_short else policy.ScrollBarAsNeeded
        )

    def _has_seen_stock(self) -> bool:
        game = self.board.session.game
        covered = [*game.position.cards(STOCK), *game.position.cards(WASTE)[:-1]]
        return not game.seen.isdisjoint(covered)

    def _analyse(self) -> None:
        if self.attempt:
            self.board.analyse(self.attempt.game_with_line(), tr(self.way_back))

    def _refresh(self) -> None:
        if not (attempt := self.attempt):
            return
        hint, is_by_chance = attempt.next_hint, attempt.judgement and attempt.judgement.chances
        self.board.view.marks.set(hint=hint.moves[0] if hint else None, named=_named(attempt))
        title = tr("There is better") if is_by_chance else tr(_TITLES[attempt.stage])
        self.say(title, self._words(attempt))

    def _words(self, attempt: PuzzleAttempt) -> str:
        voice, goal, is_by_chance = self.board.voice, attempt.goal, attempt.is_by_chance
        match attempt.stage:
            case Stage.ON_THE_WAY if goal is None:
                return tr("That does no harm, but decides nothing yet.")
            case Stage.SOLVED if goal is None and attempt.is_past_answer:
                return tr("Your answer was right. The moves after it are not judged.")
            case Stage.SOLVED:
                if goal is None:
                    return (
                        tr("That keeps your chances.")
                        if is_by_chance
                        else tr("That keeps the win.")
                    )
                return Explanation(attempt.puzzle, voice).text(attempt.played)
            case Stage.WRONG if attempt.judgement:
                is_trap = goal and attempt.judgement.mistake == attempt.puzzle.mistake
                principle = Explanation(attempt.puzzle, voice).principle_text() if is_trap else ""
                return f"{loss_text(attempt.judgement, voice)}\n\n{principle}".strip()
            case Stage.OUT_OF_MOVES:
                return tr("Those moves did no harm, but the goal is not reached. Try another way.")
            case Stage.UNDECIDED:
                return tr(
                    "The solver found no win after that move, and no proof of a loss. Try another."
                )
            case Stage.FAILED:
                return tr(Remark.FAILED.text)
            case Stage.LINE:
                return self._line_words(attempt)
            case Stage.PLAYING_ON:
                return tr("Nothing that you play here counts as a game.")
        return task_text(
            self.board.session.game.rules, goal, attempt.moves_left, is_by_chance, voice
        )

    def _line_words(self, attempt: PuzzleAttempt) -> str:
        voice, goal = self.board.voice, attempt.puzzle.goal
        explanation = Explanation(attempt.puzzle, voice)
        if not attempt.next_hint:
            return explanation.text()
        place = tr("{number} of {total}:", number=attempt.step + 1, total=attempt.steps_in_line)
        step = f"{place} {explanation.action_text(attempt.step)}"
        heading = join_sentences(tr("The goal:"), goal.text(voice)) if goal else ""
        return f"{heading}\n\n{step}".strip()


def _named(attempt: PuzzleAttempt) -> frozenset[Card]:
    """The cards to mark on the table: those of the reason, or else those of the goal."""
    if attempt.judgement and attempt.judgement.mistake:
        return attempt.judgement.mistake.named
    return attempt.goal.named if attempt.goal and attempt.stage in _SOLVING else frozenset()
