"""Which puzzle comes next, and what an answer changes. The statistics hear nothing of it."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, Protocol

from solitaire_qt.coach.puzzles.puzzle import Puzzle, kinds_in
from solitaire_qt.coach.puzzles.schedule import Memory, after_answer, next_level
from solitaire_qt.coach.review.reasons.facts import Kind
from solitaire_qt.coach.worker.queue import Channel, Priority, RequestQueue
from solitaire_qt.coach.worker.requests import MakePuzzle, RulesText
from solitaire_qt.engine import Rules
from solitaire_qt.engine.dealing import random_deal
from solitaire_qt.play.round import now_ms
from solitaire_qt.play.session import Session

# Under some rules hardly any deal gives a puzzle; the processor must not stay busy for ever.
SEARCHES_WHILE_WAITING = 30
SEARCHES_AHEAD = 8  # for each kind
_READY = 2  # puzzles near the player's level


class Entry(NamedTuple):
    id: str
    game_id: str | None  # of the player's own game, if it comes from one
    level: int
    memory: Memory | None
    is_untried: bool  # made from a new deal, and never answered


class Shelf(Protocol):
    def due(self, game: str, kind: Kind | None, now_ms: int) -> list[Entry]: ...

    def untried(self, rules: Rules, kind: Kind | None) -> list[Entry]: ...

    def load(self, entry: Entry) -> Puzzle | None: ...

    def add(self, rules: Rules, puzzle: Puzzle) -> None: ...

    def schedule(self, entry: Entry, memory: Memory) -> None: ...

    def remove(self, entry: Entry) -> None: ...

    def level(self, game: str) -> float: ...

    def set_level(self, game: str, level: float) -> None: ...


class Exercise(NamedTuple):
    entry: Entry
    puzzle: Puzzle
    more_due: int


class Practice:
    """The puzzles of one game, in the order that they are due. `table` is the game in progress."""

    def __init__(
        self, table: Session, shelf: Shelf, queue: RequestQueue, rules: Rules, kind: Kind | None
    ) -> None:
        self.has_failed = False  # the worker, in the last search for a puzzle
        self._table = table
        self._shelf = shelf
        self._wanted = queue.channel(Priority.PUZZLE)
        self._ahead = queue.channel(Priority.BACKGROUND)
        self._rules = rules
        self._game = rules.game
        self._kind = kind
        self._shown: set[str] = set()
        self._searched = Counter[Kind | None]()  # in the background, since the last puzzle

    @property
    def level(self) -> int:
        return round(self._shelf.level(self._game))

    def next(self, then: Callable[[Exercise | None], object]) -> None:
        """What is due, or else a new puzzle. `then` may be called later, and with none."""
        del self._searched[self._kind]
        self.has_failed = False
        self._next(then, SEARCHES_WHILE_WAITING)

    def prepare(self) -> None:
        """Make puzzles in the background: a few that fit the player, and one of every kind."""
        for kind in self._lacking():
            if self._searched[kind] < SEARCHES_AHEAD and not self.has_failed:
                self._compose(self._ahead, kind, partial(self._prepare_more, kind))
                return

    def stop(self) -> None:
        self._wanted.cancel()
        self._ahead.cancel()

    def grade(self, entry: Entry, is_right: bool | None) -> None:
        """None is for no answer. A new puzzle comes back only if it was answered wrongly."""
        if is_right is not None:
            self._shelf.set_level(self._game, next_level(self._shelf.level(self._game), is_right))
        if entry.is_untried and is_right is not False:
            self._shelf.remove(entry)
        elif is_right is not None:
            self._shelf.schedule(entry, after_answer(entry.memory, is_right, now_ms()))

    def _lacking(self) -> Iterator[Kind | None]:
        level = self.level
        if self._shown and sum(entry.level == level for entry in self._ready(self._kind)) < _READY:
            yield self._kind
        yield from (kind for kind in kinds_in(self._rules) if not self._ready(kind))

    def _prepare_more(self, kind: Kind | None, puzzle: Puzzle | None) -> None:
        self._searched[kind] += 1
        self.prepare()

    def _ready(self, kind: Kind | None) -> list[Entry]:
        return self._unshown(self._shelf.untried(self._rules, kind))

    def _next(self, then: Callable[[Exercise | None], object], searches: int) -> None:
        level, due = self.level, self._unshown(self._shelf.due(self._game, self._kind, now_ms()))
        new = sorted(self._ready(self._kind), key=lambda entry: abs(entry.level - level))
        for place, entry in enumerate([*due, *new], start=1):
            self._shown.add(entry.id)
            if puzzle := self._shelf.load(entry):
                if entry.game_id:  # it gives away something of that deal
                    self._table.note_help_with(puzzle.game())
                then(Exercise(entry, puzzle, max(len(due) - place, 0)))
                self.prepare()
                return

        def go_on(puzzle: Puzzle | None) -> None:
            is_shelved = self._ready(self._kind)
            if puzzle and self._kind in (None, puzzle.mistake.kind) and not is_shelved:
                then(Exercise(Entry("", None, puzzle.level, None, True), puzzle, 0))  # a full disk
            else:
                self._next(then, searches - 1)

        if searches and not self.has_failed:
            self._compose(self._wanted, self._kind, go_on)
        else:
            then(None)

    def _compose(
        self, channel: Channel, kind: Kind | None, then: Callable[[Puzzle | None], object]
    ) -> None:
        def keep(puzzle: Puzzle | None) -> None:
            if puzzle:
                self._shelf.add(self._rules, puzzle)
            then(puzzle)

        def fail() -> None:
            self.has_failed = True
            then(None)

        channel.ask(MakePuzzle(RulesText.of(self._rules), random_deal(), kind), keep, fail)

    def _unshown(self, entries: list[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry.id not in self._shown]
