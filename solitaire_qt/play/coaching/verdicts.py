"""Whether the game on the table can be won: what is known so far, and the live verdict."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from solitaire_qt.coach.effort import RECENT, USUAL_WORK, longer
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.worker.queue import Priority, RequestQueue
from solitaire_qt.coach.worker.requests import FindVerdict, GameText, VerdictReply
from solitaire_qt.engine import Game, Move, Position
from solitaire_qt.engine.game import LONGEST_GAME
from solitaire_qt.engine.steps import Step, trace
from solitaire_qt.play.help import Aid
from solitaire_qt.play.session import Change, Session
from solitaire_qt.solver import Verdict


class KnownVerdicts:
    """The wins and losses that are proved in one game, so that none is searched for twice.

    Each is filed under its position, so a late reply can never land on the wrong one.
    """

    def __init__(self) -> None:
        # Each step leads to a position that is won or has a step of its own.
        self._winning_steps: dict[Position, Step] = {}
        self._lost: set[Position] = set()

    @property
    def has_loss(self) -> bool:
        return bool(self._lost)

    def note_win(self, position: Position, moves: Sequence[Move]) -> None:
        for step in reversed(tuple(trace(position, moves))):
            if self._is_winnable(step.after):
                self._winning_steps.setdefault(step.before, step)

    def note_loss(self, position: Position) -> None:
        self._lost.add(position)

    def spread(self, game: Game) -> None:
        """Note that a position before a winnable one is winnable, and one after a lost one lost."""
        actions = game.actions
        if len(actions) > LONGEST_GAME:
            actions = actions[max(game.cursor - RECENT, 0) : game.cursor + RECENT]
        for action in reversed(actions):
            if self._is_winnable(action.after) and not self._is_winnable(action.before):
                self.note_win(action.before, action.moves)
        for action in actions:
            if action.before in self._lost:
                self._lost.add(action.after)

    def verdict(self, position: Position) -> Verdict | None:
        if self._is_winnable(position):
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if position in self._lost else None

    def win(self, position: Position) -> tuple[Move, ...]:
        """Every move from `position` to the win, or none if no way is known."""
        moves = []
        while not position.is_won and (step := self._winning_steps.get(position)):
            moves.append(step.move)
            position = step.after
        return tuple(moves)

    def findings(self, game: Game) -> Findings:
        """What is known of each step of the game's main line."""
        self.spread(game)
        last_step = len(game.actions)
        positions = [game.position_at(step) for step in range(last_step + 1)]
        winnable = [step for step, each in enumerate(positions) if self._is_winnable(each)]
        lost = next((step for step, each in enumerate(positions) if each in self._lost), None)
        if not winnable:
            return Findings(last_step, first_lost=lost)
        return Findings(last_step, winnable[-1], self.win(positions[winnable[-1]]), lost)

    def merge(self, game: Game, findings: Findings) -> Findings:
        """Note what a review has proved, and return its findings with all else that is known."""
        if findings.last_winnable is not None:
            self.note_win(game.position_at(findings.last_winnable), findings.win)
        if findings.first_lost is not None:
            self.note_loss(game.position_at(findings.first_lost))
        return replace(self.findings(game), work=findings.work)

    def _is_winnable(self, position: Position) -> bool:
        return position in self._winning_steps or position.is_won


class LiveVerdict:
    """The verdict on the table's position. `on_news` is called whenever it may have changed."""

    def __init__(
        self,
        session: Session,
        queue: RequestQueue,
        is_switched_on: Callable[[], bool],
        on_news: Callable[[], object],
    ) -> None:
        self.known = KnownVerdicts()
        self._session = session
        self._channel = queue.channel(Priority.VERDICT)
        self._deal_channel = queue.channel(Priority.VERDICT)
        self._is_switched_on = is_switched_on
        self._on_news = on_news
        self._work_in_vain: dict[Position, int] = {}

    @property
    def is_shown(self) -> bool:
        return self._is_switched_on() and self._session.allows_help

    @property
    def verdict(self) -> Verdict | None:
        """The position's verdict, or None until the solver has answered or given up."""
        position = self._session.position
        has_given_up = position in self._work_in_vain and not self._channel.is_waiting
        return self.known.verdict(position) or (Verdict.UNKNOWN if has_given_up else None)

    @property
    def is_deal_hopeless(self) -> bool:
        """Whether it is proved that the game could not be won from its start."""
        return self.known.verdict(self._session.game.start) is Verdict.UNWINNABLE

    @property
    def is_deal_winnable(self) -> bool:
        return self.known.verdict(self._session.game.start) is Verdict.WINNABLE

    def check_deal(self, if_hopeless: Callable[[], object]) -> None:
        """Find out whether the game could be won from its start. A move cancels the search."""
        game = self._session.game

        def learn(reply: VerdictReply) -> None:
            if reply.verdict is Verdict.UNWINNABLE:
                self.known.note_loss(game.start)
                if_hopeless()

        if self.is_deal_hopeless:
            if_hopeless()
        elif self.known.verdict(game.start) is None:
            start = GameText.of(Game(game.start, game.deal))
            self._deal_channel.ask(FindVerdict(start, USUAL_WORK), learn)

    def on_change(self, change: Change) -> None:
        self._channel.cancel()
        self._deal_channel.cancel()
        if change.is_new_round:
            self.known, self._work_in_vain = KnownVerdicts(), {}
        self.tell()

    def find(self) -> None:
        """Ask the worker, if the verdict is shown and not yet known."""
        self._channel.cancel()
        if self.is_shown:
            self.known.spread(self._session.game)
            if self.verdict is None:
                self._ask(USUAL_WORK)
        self.tell()

    def think_longer(self) -> None:
        self._ask(longer(self._work_in_vain.get(self._session.position, 0)))
        self.tell()

    def learn(self, verdict: Verdict, win: Sequence[Move], work: int = USUAL_WORK) -> None:
        """Take the outcome of a search of the table's position."""
        position = self._session.position
        if verdict is Verdict.WINNABLE:
            self.known.note_win(position, win)
        elif verdict is Verdict.UNWINNABLE:
            self.known.note_loss(position)
        else:
            self._work_in_vain[position] = max(work, self._work_in_vain.get(position, 0))
        self.tell()

    def tell(self) -> None:
        """Give the player the verdict as it now stands, and record that they were told."""
        verdict = self.verdict if self.is_shown and not self._session.position.is_won else None
        if verdict in (Verdict.WINNABLE, Verdict.UNWINNABLE):
            self._session.note_help(Aid.VERDICT)
        if verdict is Verdict.UNWINNABLE:
            self._session.note_told_lost()
        self._on_news()

    def _ask(self, work: int) -> None:
        def learn(reply: VerdictReply) -> None:
            self.learn(reply.verdict, reply.moves, work)

        request = FindVerdict(GameText.of(self._session.game), work)
        self._channel.ask(request, learn, lambda: learn(VerdictReply(Verdict.UNKNOWN)))
