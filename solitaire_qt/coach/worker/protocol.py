"""What the window asks its worker, and what it is told: a line of JSON each way."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import pairwise
from typing import Any, Self

from solitaire_qt.coach.advice import Hint, Kind, Mistake
from solitaire_qt.coach.deals.grades import DealKind, Grade
from solitaire_qt.coach.effort import RECENT, USUAL_WORK
from solitaire_qt.coach.plain import from_plain, to_plain
from solitaire_qt.coach.practice.puzzle import Puzzle
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.study.study import Study
from solitaire_qt.engine import Game, Move, read_game
from solitaire_qt.engine.action import Action
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.game import LONGEST_GAME
from solitaire_qt.engine.notation.board import cards_as_read
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.notation.writing import write_board, write_start
from solitaire_qt.solver import Verdict

HEARTBEAT = b"\n"  # what a worker says while it is still thinking


class Task(StrEnum):
    REST = auto()  # stop the last task
    JUDGE = auto()
    GUESS = auto()
    FAIR_HINT = auto()
    REVIEW = auto()  # one round of the analysis
    FIND_DEAL = auto()
    FIND_DAILY = auto()
    FIND_GUIDED = auto()
    PLAN = auto()  # for the guide
    GRADE = auto()
    PAR = auto()
    STUDY = auto()  # one round, of all the lines of a game
    CHECK_ANSWER = auto()
    MAKE_PUZZLE = auto()


@dataclass(frozen=True)
class Question:
    task: Task
    start: str = ""
    actions: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()  # each action's place in its line, if there are several lines
    seen_anew: tuple[tuple[Card, ...], ...] = ()  # before each action, on side lines too
    seen: tuple[Card, ...] = ()
    win: tuple[Move, ...] = ()  # one that is known already
    findings: Findings | None = None
    kind: DealKind = DealKind.WINNABLE
    day: str = ""
    study: Study | None = None
    mistake_kind: Kind | None = None
    automatic: bool = True
    work: int = USUAL_WORK  # the most positions to examine

    @classmethod
    def about(cls, task: Task, game: Game, cursor: int, **details: Any) -> Self:
        """A question on the game as it was after `cursor` actions."""
        first = (cursor // RECENT - 1) * RECENT if cursor > LONGEST_GAME else 0
        start = write_board(game.position_at(first)) if first else write_start(game)
        question = cls._of(task, start, game.actions[first:cursor], **details)
        return question._renumbered(cards_as_read(game.position_at(first))) if first else question

    @classmethod
    def about_history(cls, task: Task, game: Game, **details: Any) -> Self:
        numbers = tuple(action.number for action in game.history)
        return cls._of(task, write_start(game), game.history, numbers=numbers, **details)

    @classmethod
    def _of(cls, task: Task, start: str, actions: Sequence[Action], **details: Any) -> Self:
        known = [frozenset(), *(action.seen_before for action in actions)]
        anew = tuple(tuple(sorted(now - earlier)) for earlier, now in pairwise(known))
        return cls(task, start, tuple(each.text for each in actions), seen_anew=anew, **details)

    def _renumbered(self, cards: dict[Card, Card]) -> Self:
        seen, *anew = (tuple(map(cards.__getitem__, each)) for each in (self.seen, *self.seen_anew))
        return replace(self, seen=seen, seen_anew=tuple(anew))

    def game(self) -> Game:
        game = read_game(self.start)
        numbers = self.numbers or range(1, len(self.actions) + 1)
        for number, text, news in zip(numbers, self.actions, self.seen_anew, strict=True):
            game.go_to(number - 1)
            game.remember(news)
            game.act(read_moves(game.position, text.split()))
        game.remember(self.seen)
        return game


@dataclass(frozen=True)
class Answer:
    verdict: Verdict = Verdict.UNKNOWN
    win: tuple[Move, ...] = ()
    hints: tuple[Hint, ...] = ()
    findings: Findings | None = None
    plan: tuple[Move, ...] = ()
    grade: Grade | None = None
    study: Study | None = None
    mistake: Mistake | None = None
    puzzle: Puzzle | None = None
    deal: int | None = None
    deals_tried: int = 0
    work: int = 0
    has_failed: bool = False  # no worker lived to answer


def encode(number: int, message: Question | Answer) -> bytes:
    return json.dumps([number, to_plain(message)]).encode() + b"\n"


def decode_question(line: bytes) -> tuple[int, Question]:
    number, fields = json.loads(line)
    return number, from_plain(Question, fields)


def decode_answer(line: bytes) -> tuple[int, Answer]:
    number, fields = json.loads(line)
    return number, from_plain(Answer, fields)
