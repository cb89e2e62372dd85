"""What the window can ask of its worker: one typed request, with its reply, for each job.

Each travels as a line of JSON. `jobs.py` has the function that answers it.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Generic, Self, TypeVar, get_args

from msgspec import Raw, Struct, json

from solitaire_qt.coach.analysis.judgements import Analysis
from solitaire_qt.coach.deals.grades import DealKind, Grade
from solitaire_qt.coach.deals.odds import Odds
from solitaire_qt.coach.effort import RECENT
from solitaire_qt.coach.guide.course import GuidedDeal
from solitaire_qt.coach.hints.hint import HintReply
from solitaire_qt.coach.puzzles.puzzle import Judgement, RatedPuzzle
from solitaire_qt.coach.review.findings import Review
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.engine import Game, Move, Rules, read_game
from solitaire_qt.engine.action import Action
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.game import LONGEST_GAME
from solitaire_qt.engine.games import options_of
from solitaire_qt.engine.notation.board import cards_as_read
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.notation.words import rules_from_text
from solitaire_qt.engine.notation.writing import write_board, write_options, write_start
from solitaire_qt.solver import Verdict

HEARTBEAT = b"\n"  # what a worker says while it is still thinking

Reply = TypeVar("Reply")


class RulesText(Struct, frozen=True):
    """A game's rules in a form that can be sent."""

    game: str
    options: str

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(rules.game, write_options(options_of(rules)))

    def read(self) -> Rules:
        return rules_from_text(self.game, self.options)


class GameText(Struct, frozen=True):
    """A game in a form that can be sent, with what the player had seen before each action."""

    start: str
    actions: tuple[tuple[int, str, frozenset[Card]], ...] = ()  # number, moves, newly seen cards
    seen: frozenset[Card] = frozenset()

    @classmethod
    def of(cls, game: Game) -> Self:
        """The game up to its cursor. Of an absurdly long one, only the last actions."""
        cursor = game.cursor
        if cursor <= LONGEST_GAME:
            return cls._of(write_start(game), game.actions[:cursor], game.seen)
        first = (cursor // RECENT - 1) * RECENT
        position = game.position_at(first)
        text = cls._of(write_board(position, game.unknown), game.actions[first:cursor], game.seen)
        names = cards_as_read(position)  # reading a board numbers the twins afresh
        actions = tuple(
            (number - first, moves, frozenset(map(names.__getitem__, seen)))
            for number, moves, seen in text.actions
        )
        return cls(text.start, actions, frozenset(map(names.__getitem__, text.seen)))

    @classmethod
    def with_side_lines(cls, game: Game) -> Self:
        return cls._of(write_start(game), game.history, game.seen)

    @classmethod
    def _of(cls, start: str, actions: Sequence[Action], seen: frozenset[Card]) -> Self:
        known = pairwise([frozenset[Card](), *(action.seen_before for action in actions)])
        entries = (
            (action.number, action.text, now - earlier)
            for action, (earlier, now) in zip(actions, known, strict=True)
        )
        return cls(start, tuple(entries), seen)

    def read(self) -> Game:
        game = read_game(self.start, takes_unknown=True)
        for number, moves, seen in self.actions:
            game.go_to(number - 1)
            game.remember(seen)
            game.act(read_moves(game.position, moves.split()))
        game.remember(self.seen)
        return game


class Request(Struct, Generic[Reply], frozen=True):
    """A job for the worker. `Reply` is the type of its answer; `work` counts positions."""

    def read_reply(self, data: Raw) -> Reply:
        (reply_type,) = get_args(vars(type(self))["__orig_bases__"][0])
        reply: Reply = json.decode(data, type=reply_type)
        return reply


class Rest(Request[None], frozen=True):
    """Stop the job in hand."""


# The game on the table


class VerdictReply(Struct, frozen=True):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # of a win


class FindVerdict(Request[VerdictReply], frozen=True):
    game: GameText
    work: int


class ChanceReply(Struct, frozen=True):
    chance: float
    is_rough: bool


class FindChance(Request[ChanceReply], frozen=True):
    game: GameText


class FindHint(Request[HintReply], frozen=True):
    game: GameText
    peeks: bool
    automatic: bool
    verdict: Verdict | None  # what the window knows already
    win: tuple[Move, ...]
    rank: int = 0  # 1 for the next best move, and so on


class AdvanceReview(Request[Review], frozen=True):
    """Do one more round of a review."""

    game: GameText
    review: Review
    automatic: bool
    work: int
    is_on_table: bool


class AdvanceAnalysis(Request[Analysis], frozen=True):
    """Do one more round of judging every move of the game's position."""

    game: GameText
    peeks: bool
    win: tuple[Move, ...]  # if one is known
    work: int


# Deals


class FoundDeal(Struct, frozen=True):
    deal: int | None
    tried: int
    work: int


class FindDeal(Request[FoundDeal], frozen=True):
    rules: RulesText
    kind: DealKind
    work: int


class FindDailyDeal(Request[int | None], frozen=True):
    rules: RulesText
    day: str


class CheckDeal(Request[Verdict], frozen=True):
    """Could a deal that the player has left be won at all?"""

    rules: RulesText
    deal: int


class GradeDeal(Request[Grade], frozen=True):
    rules: RulesText
    deal: int


class MeasureOdds(Request[Odds], frozen=True):
    """Add some more deals to the counts."""

    rules: RulesText
    so_far: Odds


class FindPar(Request[int | None], frozen=True):
    start: GameText


# The guided game


class FindGuidedDeal(Request[GuidedDeal | None], frozen=True):
    rules: RulesText
    automatic: bool


class PlanGuide(Request[VerdictReply], frozen=True):
    """Find a new way to win after the player has left the guide's. The moves are the player's."""

    game: GameText
    automatic: bool


# Puzzles


class JudgeMoves(Request[Judgement], frozen=True):
    """Judge the game's actions from `first` up to `last`, and say why if they are a mistake."""

    game: GameText
    first: int
    last: int
    better: tuple[Move, ...]  # the puzzle's line from just before them, if it passes there


class FindPuzzle(Request[RatedPuzzle | None], frozen=True):
    rules: RulesText
    seed: int
    kind: Kind | None
    misses: int  # how many searches in a row have found none
    is_urgent: bool = False  # too few are ready, so the first that turns up will do


def encode_request(number: int, request: Request[Any]) -> bytes:
    return json.encode((number, type(request).__name__, request)) + b"\n"


def decode_request(line: bytes) -> tuple[int, Request[Any]]:
    number, name, fields = json.decode(line, type=tuple[int, str, Raw])
    (kind,) = (each for each in Request.__subclasses__() if each.__name__ == name)
    return number, json.decode(fields, type=kind)


def encode_reply(number: int, reply: object) -> bytes:
    return json.encode((number, reply)) + b"\n"


def decode_reply(line: bytes) -> tuple[int, Raw]:
    """The request's number, and the data for its `read_reply`."""
    return json.decode(line, type=tuple[int, Raw])
