"""Gets verdicts, hints and reviews of the game on the table, and remembers them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from solitaire_qt.coach.advice import Hint, Mistake
from solitaire_qt.coach.client.agenda import Agenda, Topic
from solitaire_qt.coach.client.ledger import Ledger
from solitaire_qt.coach.effort import QUICK_WORK, USUAL_WORK, longer
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.worker.protocol import Answer, Question, Task
from solitaire_qt.engine import Game, Move, Position
from solitaire_qt.engine.action import Action
from solitaire_qt.engine.game import LONGEST_GAME
from solitaire_qt.solver import Verdict


class Table(Protocol):
    automatic: bool

    @property
    def game(self) -> Game: ...


class Judge:
    """Whoever asks on a topic drops it when the game changes."""

    def __init__(self, table: Table, agenda: Agenda, on_news: Callable[[], object]) -> None:
        self.agenda = agenda
        self._table = table
        self._on_news = on_news
        self.forget()

    def forget(self) -> None:
        self.ledger = Ledger()
        self._work_in_vain: dict[Position, int] = {}
        self._review_work: dict[tuple[Position, ...], int] = {}
        self._mistakes: dict[Action, tuple[Mistake, tuple[Move, ...]]] = {}
        self._solver_moves: int | None = None

    # The present position

    def verdict(self) -> Verdict | None:
        """None until the solver has had its say."""
        position = self._table.game.position
        has_given_up = position in self._work_in_vain and not self.agenda.is_open(Topic.VERDICT)
        return self.ledger.verdict(position) or (Verdict.UNKNOWN if has_given_up else None)

    def known_hint(self) -> Hint | None:
        return self.ledger.hint(self._table.game.position, automatic=self._table.automatic)

    def find_verdict(self) -> None:
        self.ledger.spread(self._table.game)
        if self.verdict() is None:
            self._examine(Topic.VERDICT, USUAL_WORK)

    def think_longer(self) -> None:
        self._examine(Topic.VERDICT, longer(self._work_in_vain.get(self._table.game.position, 0)))

    def find_line(self, topic: Topic, then: Callable[[], object]) -> None:
        """Search from the present position, unless that can tell nothing new."""
        self.ledger.spread(self._table.game)
        verdict = self.verdict()
        if self.known_hint() or verdict in (Verdict.UNWINNABLE, Verdict.UNKNOWN):
            then()
        else:
            # A win that is known from a later step has the player's detours in it.
            self._examine(topic, QUICK_WORK if verdict else USUAL_WORK, then)

    def _examine(self, topic: Topic, work: int, then: Callable[[], object] = lambda: None) -> None:
        game, automatic = self._table.game, self._table.automatic
        position = game.position

        def learn(answer: Answer) -> None:
            if answer.verdict is Verdict.WINNABLE:
                self.ledger.note_hints(position, answer.hints, automatic=automatic)
                self.ledger.note_win(position, answer.win)
            elif answer.verdict is Verdict.UNWINNABLE:
                self.ledger.note_loss(position)
            else:
                self._work_in_vain[position] = work
            then()
            self._on_news()

        details = {"win": self.ledger.win(position), "automatic": automatic, "work": work}
        self.agenda.ask(topic, Question.about(Task.JUDGE, game, game.cursor, **details), learn)

    # The history

    @property
    def can_review(self) -> bool:
        return len(self._table.game.actions) <= LONGEST_GAME

    def findings(self, last_step: int) -> Findings:
        game = self._table.game
        findings = self.ledger.findings(game, last_step)
        step = findings.losing_step
        if step and game.actions[step - 1] in self._mistakes:
            mistake, win = self._mistakes[game.actions[step - 1]]
            return replace(findings, mistake=mistake, win=win)
        work = self._review_work.get(self._open_ends(findings), 0)
        return replace(findings, work=work, solver_moves=self._solver_moves)

    def review(self, *, is_longer: bool = False) -> None:
        """Analyse the whole game, with news after each round."""
        last_step = len(self._table.game.actions)
        limit = longer(self.findings(last_step).work) if is_longer else USUAL_WORK
        self._analyse(Topic.REVIEW, last_step, limit, lambda found: found.is_finished(limit))

    def find_last_win(self, then: Callable[[Findings], object]) -> None:
        """Analyse the game as far as the present position. No reasons are needed."""

        def is_done(findings: Findings) -> bool:
            return not findings.undecided or findings.is_finished(USUAL_WORK)

        self._analyse(Topic.REWIND, self._table.game.cursor, USUAL_WORK, is_done, then)

    def _analyse(
        self,
        topic: Topic,
        last_step: int,
        limit: int,
        is_done: Callable[[Findings], bool],
        then: Callable[[Findings], object] = lambda _: None,
    ) -> None:
        known, automatic = self.findings(last_step), self._table.automatic
        if is_done(known):
            then(known)
            return

        def go_on(answer: Answer) -> None:
            if answer.findings is None:
                then(known)
            else:
                self._file(answer.findings, answer.hints, automatic)
                self._analyse(topic, last_step, limit, is_done, then)
            self._on_news()

        details = {"findings": known, "automatic": automatic, "work": limit}
        question = Question.about(Task.REVIEW, self._table.game, last_step, **details)
        self.agenda.ask(topic, question, go_on)

    def _file(self, findings: Findings, hints: tuple[Hint, ...], automatic: bool) -> None:
        game = self._table.game
        if findings.last_winnable is not None:
            position = game.position_at(findings.last_winnable)
            self.ledger.note_win(position, findings.win)
            self.ledger.note_hints(position, hints, automatic=automatic)
        if findings.first_lost is not None:
            self.ledger.note_loss(game.position_at(findings.first_lost))
        if findings.mistake and findings.losing_step:
            self._mistakes[game.actions[findings.losing_step - 1]] = findings.mistake, findings.win
        self._solver_moves = findings.solver_moves
        # The win may pass through later steps of the game, and so settle more than was reported.
        filed = self.ledger.findings(game, findings.last_step)
        self._review_work[self._open_ends(filed)] = findings.work

    def _open_ends(self, findings: Findings) -> tuple[Position, ...]:
        """Moves made after the game was lost leave these as they are, and so cost no new work."""
        steps = findings.undecided
        return tuple(map(self._table.game.position_at, (*steps[:1], *steps[-1:])))
