"""An attempt at one puzzle: has each move judged, watches for the goal, and shows the line."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from itertools import chain

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.choices import is_idle, opens_nothing
from solitaire_qt.coach.goals import counted_moves, is_counted
from solitaire_qt.coach.hints.hint import Hint
from solitaire_qt.coach.puzzles.puzzle import Judgement, Puzzle, actions_in
from solitaire_qt.coach.puzzles.telling import hints_of
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.worker.queue import Priority, RequestQueue
from solitaire_qt.coach.worker.requests import GameText, JudgeMoves
from solitaire_qt.engine import Game, Position
from solitaire_qt.engine.action import Action
from solitaire_qt.engine.assist.automatic import after_automatic_moves
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.steps import Steps
from solitaire_qt.play.coaching.analysis import lay_out
from solitaire_qt.play.session import Change, Session


class Stage(Enum):
    """How the moves on the table stand."""

    ASKING = auto()  # none has been made
    ON_THE_WAY = auto()  # they are sound, but no answer yet
    CHECKING = auto()
    SOLVED = auto()
    WRONG = auto()  # the last one throws away the win, or much of the chance
    OUT_OF_MOVES = auto()
    UNDECIDED = auto()
    FAILED = auto()  # the worker died before it could judge them
    LINE = auto()  # they are those of the better line
    PLAYING_ON = auto()  # past a miss, or away from the line


_ANSWERS = {Stage.SOLVED: True, Stage.WRONG: False, Stage.OUT_OF_MOVES: False}
_LASTING = Stage.SOLVED, Stage.CHECKING, Stage.OUT_OF_MOVES  # still true after further moves
_SOUND = Judgement(True)


class PuzzleAttempt:
    """One try at a puzzle, played in `session`, whose owner passes its changes to `on_change`."""

    def __init__(
        self,
        puzzle: Puzzle,
        session: Session,
        queue: RequestQueue,
        on_news: Callable[[], object],
        *,
        needs_goal: bool = True,
    ) -> None:
        """Start an attempt.

        Without `needs_goal`, the answer is the first sound move that decides something.
        """
        game = puzzle.game()
        self.puzzle = puzzle
        self.is_by_chance = not View.of(game.position, game.seen).is_certain
        self.line = puzzle.line()
        self.goal = puzzle.goal if needs_goal else None
        self.limit = puzzle.limit if self.goal else None  # of counted moves
        self.stage = Stage.ASKING
        self.judgement: Judgement | None = None  # of a wrong move that is on the table
        self.played: Steps = ()  # the player's moves, as far as they have been weighed
        self._session = session
        self._channel = queue.channel(Priority.PUZZLE)
        self._on_news = on_news
        self._start = len(puzzle.actions)
        self._hints = hints_of(self.line)
        self._judged: dict[tuple[Position, Position], Judgement] = {}  # by before and after
        self._asked: tuple[Position, Position] | None = None
        self._is_on_line = False
        self._last_move: Action | None = None
        self._first_answer: tuple[Action | None, bool] | None = None

    @property
    def is_right(self) -> bool | None:
        """Whether the first answer was right. Asking for the line first is a wrong answer."""
        return self._first_answer[1] if self._first_answer else None

    @property
    def step(self) -> int:
        """How many actions the table is past the puzzle's position."""
        return self._session.game.cursor - self._start

    @property
    def is_past_answer(self) -> bool:
        """Whether the player has moved on from a right answer. Those moves are not judged."""
        return self.stage is Stage.SOLVED and self.played[-1].after != self._session.position

    @property
    def steps_in_line(self) -> int:
        return len(self._hints)

    @property
    def next_hint(self) -> Hint | None:
        """The next action of the better line, while that is being shown."""
        hints = self._hints[self.step :] if self.stage is Stage.LINE else []
        return hints[0] if hints else None

    @property
    def moves_left(self) -> int | None:
        return None if self.limit is None else max(self.limit - counted_moves(self.played), 0)

    def ask(self) -> None:
        """Put the puzzle's position on the table."""
        self._is_on_line = False
        lay_out(self._session, self.puzzle.game())

    def game_with_line(self) -> Game:
        """A new game at the puzzle's position, with the better line ready to be redone."""
        game = self.puzzle.game()
        for action in actions_in(self.line):
            game.act(moves_of(action))
        game.go_to(self._start)
        return game

    def show_line(self) -> None:
        self._first_answer = self._first_answer or (None, False)
        self._is_on_line = True
        lay_out(self._session, self.game_with_line())

    def go(self, steps: int) -> None:
        """Undo or redo, but never back past the puzzle's position."""
        game = self._session.game
        self._session.go_to(min(max(game.cursor + steps, self._start), len(game.actions)))

    def stop(self) -> None:
        self._asked = None
        self._channel.cancel()

    def on_change(self, change: Change) -> None:
        answer = self._first_answer and self._first_answer[0]
        if change is Change.RETRACTED and answer and answer is self._last_move:
            self._first_answer = None  # it was only half typed
        self._last_move = self._session.game.history[-1] if change.is_move else None
        if self._is_on_line and change.is_move:
            self._follow_by_hand()
        self._weigh()
        self._on_news()

    def _follow_by_hand(self) -> None:
        """Stay on the better line if the player has made its next move, and else leave it."""
        game, step, line = self._session.game, self.step, actions_in(self.line)
        self._is_on_line = step <= len(line) and line[step - 1][-1].after == game.position
        if self._is_on_line:
            for action in line[step:]:
                game.act(moves_of(action))
            game.go_to(self._start + step)

    def _weigh(self) -> None:
        """Find the stage from the moves on the table, asking about the first that is not judged."""
        game = self._session.game
        self.judgement, self.played = None, ()
        self.stage = Stage.LINE if self._is_on_line else Stage.ASKING
        actions = () if self._is_on_line else game.actions[self._start : game.cursor]
        for run in _with_draws_joined(actions):
            self.played += tuple(chain.from_iterable(action.steps for action in run))
            self.stage = self._stage_after(run)
            if self.stage in _ANSWERS:
                self._first_answer = self._first_answer or (run[-1], _ANSWERS[self.stage])
            if self.stage is not Stage.ON_THE_WAY:
                if run[-1] is not actions[-1] and self.stage not in _LASTING:
                    self.stage, self.judgement = Stage.PLAYING_ON, None
                break
        if self.stage is not Stage.CHECKING:
            self.stop()

    def _stage_after(self, run: Sequence[Action]) -> Stage:
        if (judgement := self._judgement_of(run)) is None:
            return Stage.CHECKING
        if judgement.is_sound is None:
            return Stage.UNDECIDED
        if not judgement.is_sound:
            self.judgement = judgement
            return Stage.WRONG
        start, position = self.line[0].before, run[-1].after
        if self.goal is None:
            is_better = (
                position == actions_in(self.line)[0][-1].after and not run[0].first_step.is_turn
            )
            is_put_off = _is_idle(run) or all(opens_nothing(start, step) for step in run[0].steps)
            return Stage.ON_THE_WAY if is_put_off and not is_better else Stage.SOLVED
        is_reached = position.is_won or self.goal.is_reached(start, position)
        if self.limit is None:
            return Stage.SOLVED if is_reached else Stage.ON_THE_WAY
        actions = self._session.game.actions[self._start : run[-1].number]
        left = self.limit - sum(is_counted(action.first_step) for action in actions)
        if is_reached and left >= 0:
            return Stage.SOLVED
        is_in_reach = left > 0 or (left == 0 and self._needs_only_free_moves(position))
        return Stage.ON_THE_WAY if is_in_reach else Stage.OUT_OF_MOVES

    def _needs_only_free_moves(self, position: Position) -> bool:
        """Whether draws and safe moves up, which are not counted, may yet reach the goal."""
        start, last_action = self.line[0].before, actions_in(self.line)[-1]
        settled = after_automatic_moves(position)
        return last_action[0].is_draw or bool(self.goal and self.goal.is_reached(start, settled))

    def _judgement_of(self, run: Sequence[Action]) -> Judgement | None:
        """The judgement of those actions, or None while the worker is being asked for it."""
        before, after = key = run[0].before, run[-1].after
        puzzle, positions = self.puzzle, [step.before for step in self.line]
        if any(step.after == after for step in self.line) or _is_idle(run):
            return _SOUND
        if after == play_all(positions[0], puzzle.played):
            return Judgement(False, puzzle.mistake, puzzle.chances)
        if key not in self._judged and key != self._asked:
            self._asked = key
            better = puzzle.win[positions.index(before) :] if before in positions else ()
            game = GameText.of(self._session.game)
            request = JudgeMoves(game, run[0].number - 1, run[-1].number, better)
            self._channel.ask(request, lambda it: self._hear(run, it), self._fail)
        return self._judged.get(key)

    def _hear(self, run: Sequence[Action], judgement: Judgement) -> None:
        self._judged[run[0].before, run[-1].after] = judgement
        if judgement.is_sound or self._session.game.cursor == run[-1].number:
            self._weigh()
            self._on_news()
        else:  # the player was quicker than the worker, and must see the move that is meant
            self._session.go_to(run[-1].number)

    def _fail(self) -> None:
        self._asked = None
        self.stage = Stage.FAILED
        self._on_news()


def _is_idle(run: Sequence[Action]) -> bool:
    return all(is_idle(action.first_step) for action in run)


def _with_draws_joined(actions: Sequence[Action]) -> Iterator[list[Action]]:
    """The actions one by one, except that draws of cards already seen are judged together."""
    run: list[Action] = []
    for action in actions:
        is_same_view = run and action.seen_before == run[0].seen_before
        if run and not (is_same_view and _is_draw(run[-1]) and _is_draw(action)):
            yield run
            run = []
        run.append(action)
    if run:
        yield run


def _is_draw(action: Action) -> bool:
    return all(step.is_draw for step in action.steps)
