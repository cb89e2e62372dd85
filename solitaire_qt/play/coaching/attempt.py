"""An attempt at one puzzle: judges the player's moves, and steps through the better line."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from solitaire_qt.coach.choices import is_idle
from solitaire_qt.coach.hints.hint import Hint
from solitaire_qt.coach.puzzles.puzzle import BetterLine, Puzzle, better_line
from solitaire_qt.coach.review.findings import Mistake
from solitaire_qt.coach.worker.queue import Priority, RequestQueue
from solitaire_qt.coach.worker.requests import CheckAnswer, CheckedAnswer, GameText
from solitaire_qt.engine.action import Action
from solitaire_qt.engine.playing import play_all
from solitaire_qt.play.coaching.analysis import lay_out
from solitaire_qt.play.session import Change, Session
from solitaire_qt.solver import Verdict


class Stage(Enum):
    ASKING = auto()
    IDLING = auto()  # what has been played can be taken back, so it is no answer yet
    CHECKING = auto()
    RIGHT = auto()
    WRONG = auto()
    UNLUCKY = auto()  # it loses, but no seen card foretold that
    UNDECIDED = auto()
    FAILED = auto()  # the worker did
    LINE = auto()
    PLAYING_ON = auto()


class PuzzleAttempt:
    """Whoever owns the session passes its changes to `on_change`."""

    def __init__(
        self, puzzle: Puzzle, session: Session, queue: RequestQueue, on_news: Callable[[], object]
    ) -> None:
        self.puzzle = puzzle
        self.stage = Stage.ASKING
        self.mistake: Mistake | None = None  # of the try that is on the table
        self.line = BetterLine([], None)
        self._session = session
        self._channel = queue.channel(Priority.PUZZLE)
        self._on_news = on_news
        self._start = len(puzzle.actions)
        self._is_on_line = False
        self._last_move: Action | None = None
        self._first_answer: tuple[Action | None, bool] | None = None

    @property
    def is_right(self) -> bool | None:
        """By the first answer that tells. Asking for the line first is a wrong one."""
        return self._first_answer[1] if self._first_answer else None

    @property
    def step(self) -> int:
        """How many actions the table is past the puzzle."""
        return self._session.game.cursor - self._start

    @property
    def next_hint(self) -> Hint | None:
        hints = self.line.hints[self.step :] if self.stage is Stage.LINE else []
        return hints[0] if hints else None

    def ask(self) -> None:
        self._is_on_line = False
        lay_out(self._session, self.puzzle.game())

    def show_line(self) -> None:
        game, automatic = self.puzzle.game(), self._session.automatic
        self._first_answer = self._first_answer or (None, False)
        self.line = better_line(game.position, self.puzzle, automatic=automatic)
        for hint in self.line.hints:
            game.act(hint.moves, automatic=automatic)
        game.go_to(self._start)
        self._is_on_line = True
        lay_out(self._session, game)

    def go(self, steps: int) -> None:
        game = self._session.game
        self._session.go_to(min(max(game.cursor + steps, self._start), len(game.actions)))

    def stop(self) -> None:
        self._channel.cancel()

    def on_change(self, change: Change) -> None:
        self.stop()
        self.mistake = None
        answer = self._first_answer and self._first_answer[0]
        if change is Change.RETRACTED and answer and answer is self._last_move:
            self._first_answer = None  # it was only half typed
        self._last_move = self._session.game.history[-1] if change.is_move else None
        if self._is_on_line and change.is_move:
            self._follow_by_hand()
        if self._is_on_line:
            self.stage = Stage.LINE
        else:
            self._weigh(self._session.game.actions[self._start : self._session.game.cursor])
        self._on_news()

    def _weigh(self, actions: Sequence[Action]) -> None:
        """The answer is the first action that decides something."""
        if not actions:
            self.stage = Stage.ASKING
        elif not all(map(self._is_idle, actions[:-1])):
            self.stage = Stage.PLAYING_ON
        elif self._is_idle(actions[-1]):
            self.stage = Stage.IDLING
        else:
            self._check(actions[-1])

    def _is_idle(self, action: Action) -> bool:
        own = action.first_step
        return is_idle(own) and (own.is_turn or not self._is_better(action))

    def _is_better(self, action: Action) -> bool:
        better = self.puzzle.mistake.better.moves
        return action.number == self._start + 1 and action.moves[: len(better)] == better

    def _follow_by_hand(self) -> None:
        """The line's own move keeps the rest of it; any other leaves it."""
        game, step = self._session.game, self.step
        line = game.history[self._start : self._start + len(self.line.hints)]
        self._is_on_line = step <= len(line) and line[step - 1].after == game.position
        if self._is_on_line:
            for action in line[step:]:
                game.act(action.moves)
            game.go_to(self._start + step)

    def _check(self, action: Action) -> None:
        puzzle, is_first = self.puzzle, self.step == 1
        if is_first and action.after == play_all(action.before, puzzle.played):
            self._judge(action, CheckedAnswer(Verdict.UNWINNABLE, mistake=puzzle.mistake))
        elif self._is_better(action):
            self._judge(action, CheckedAnswer(Verdict.WINNABLE))
        else:
            self.stage = Stage.CHECKING
            win = puzzle.win if is_first else ()
            request = CheckAnswer(GameText.of(self._session.game), self._session.automatic, win)
            self._channel.ask(request, lambda answer: self._hear(action, answer), self._fail)

    def _fail(self) -> None:
        self.stage = Stage.FAILED
        self._on_news()

    def _hear(self, action: Action, answer: CheckedAnswer) -> None:
        self._judge(action, answer)
        self._on_news()

    def _judge(self, action: Action, answer: CheckedAnswer) -> None:
        self.mistake = answer.mistake
        if answer.mistake:
            self.stage = Stage.UNLUCKY if answer.mistake.was_bad_luck else Stage.WRONG
        else:
            self.stage = Stage.RIGHT if answer.verdict is Verdict.WINNABLE else Stage.UNDECIDED
        if self.stage in (Stage.RIGHT, Stage.WRONG):
            self._first_answer = self._first_answer or (action, self.stage is Stage.RIGHT)
