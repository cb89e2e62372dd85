"""Practice: which puzzle comes next, and what an answer changes. The statistics hear nothing."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, Protocol

from solitaire_qt.coach.puzzles.puzzle import Puzzle, RatedPuzzle, kinds_in
from solitaire_qt.coach.puzzles.ratings import Answer, Rating, after_puzzle
from solitaire_qt.coach.puzzles.schedule import Memory, after_answer
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.coach.worker.queue import Channel, Priority, RequestQueue
from solitaire_qt.coach.worker.requests import FindPuzzle, RulesText
from solitaire_qt.engine import Rules
from solitaire_qt.engine.dealing import random_deal
from solitaire_qt.play.round import now_ms
from solitaire_qt.play.session import Session

ROUND = 5  # answers, after which there is a summary
# Under some rules hardly any game holds a puzzle; the processor must not stay busy for ever.
SEARCHES_WHILE_WAITING = 30
SEARCHES_AHEAD = 6  # for each kind
_READY = 2  # puzzles that suit the player
_EASIER = 100  # than the player's rating; a puzzle so rated is solved about two times in three
_NEAR = 150
_SAME_KIND = 250  # as the last puzzle, which suits as badly as a rating so far off


class Entry(NamedTuple):
    """A stored puzzle's place in the schedule."""

    id: str
    game_id: str | None  # of the player's own game, if it comes from one
    rating: float
    memory: Memory | None  # None until it has been answered
    is_untried: bool  # found in a new deal, and never answered


class StoredPuzzles(Protocol):
    """What practice needs of the archive."""

    def due(self, game: str, kind: Kind | None, now_ms: int) -> list[Entry]: ...

    def untried(self, rules: Rules, kind: Kind | None) -> list[Entry]: ...

    def load(self, entry: Entry) -> Puzzle | None: ...

    def add(self, rules: Rules, found: RatedPuzzle) -> Entry: ...

    def update(self, entry: Entry) -> None: ...

    def remove(self, entry: Entry) -> None: ...

    def rating(self, game: str) -> Rating: ...

    def add_answer(self, game: str, answer: Answer) -> None: ...


class PosedPuzzle(NamedTuple):
    entry: Entry
    puzzle: Puzzle
    more_due: int


class Summary(NamedTuple):
    """How a round of practice went."""

    solved: int
    missed: list[Kind]  # the kind of each puzzle that was missed
    first_rating: float
    rating: float


class Practice:
    """The puzzles of one game, in the order that they are due. `table` is the game in progress."""

    def __init__(
        self,
        table: Session,
        store: StoredPuzzles,
        queue: RequestQueue,
        rules: Rules,
        kind: Kind | None,
    ) -> None:
        self.has_failed = False  # the worker, in the last search for a puzzle
        self._table = table
        self._store = store
        self._wanted = queue.channel(Priority.PUZZLE)
        self._ahead = queue.channel(Priority.BACKGROUND)
        self._rules = rules
        self._kind = kind
        self._shown: set[str] = set()
        self._searched = Counter[Kind | None]()  # in the background, since the last puzzle
        self._misses = Counter[Kind | None]()  # of those searches, in a row
        self._round: list[tuple[Kind, bool, float]] = []  # each answer, and the rating before it

    @property
    def rating(self) -> Rating:
        """The player's puzzle rating in this game."""
        return self._store.rating(self._rules.game)

    @property
    def answered(self) -> int:
        """How many puzzles of this round have been answered."""
        return len(self._round)

    def next(self, then: Callable[[PosedPuzzle | None], object]) -> None:
        """Pass `then` the puzzle that is due, or else a new one, or None; perhaps only later."""
        del self._searched[self._kind]
        self.has_failed = False
        due = self._unshown(self._store.due(self._rules.game, self._kind, now_ms()))
        for place, entry in enumerate([*due, *self._best_first()], start=1):
            self._shown.add(entry.id)
            if puzzle := self._store.load(entry):
                if entry.game_id:  # it gives away something of that deal
                    self._table.note_help_with(puzzle.game())
                then(PosedPuzzle(entry, puzzle, max(len(due) - place, 0)))
                self.prepare()
                return
        self._wait_for_one(then, 0)

    def prepare(self) -> None:
        """Find puzzles in the background: a few that suit the player, and one of every kind."""
        for kind in self._lacking():
            if self._searched[kind] < SEARCHES_AHEAD and not self.has_failed:
                self._search(
                    self._ahead, kind, self._misses[kind], partial(self._prepare_more, kind)
                )
                return

    def stop(self) -> None:
        self._wanted.cancel()
        self._ahead.cancel()

    def rating_after(self, entry: Entry, is_right: bool | None) -> Rating:
        """The player's rating once that answer is graded. A puzzle counts only the first time."""
        if is_right is None or entry.memory:
            return self.rating
        return after_puzzle(self.rating, entry.rating, is_right)[0]

    def grade(self, posed: PosedPuzzle, is_right: bool | None) -> None:
        """Record an answer, or with None a skip. A new puzzle comes back only if it was missed."""
        entry, kind, player = posed.entry, posed.puzzle.mistake.kind, self.rating
        if is_right is not None:
            self._round.append((kind, is_right, player.value))
            if entry.memory is None:
                player, rating = after_puzzle(player, entry.rating, is_right)
                self._store.add_answer(self._rules.game, Answer(now_ms(), kind, is_right, player))
                entry = entry._replace(rating=rating)
        if entry.is_untried and is_right is not False:
            self._store.remove(entry)
        elif is_right is not None:
            memory = after_answer(entry.memory, is_right, now_ms())
            self._store.update(entry._replace(memory=memory))

    def end_round(self) -> Summary | None:
        """The summary, if the round is complete. Then the next one begins."""
        if self.answered < ROUND:
            return None
        answers, self._round = self._round, []
        missed = [kind for kind, is_right, _ in answers if not is_right]
        return Summary(len(answers) - len(missed), missed, answers[0][2], self.rating.value)

    def _best_first(self) -> list[Entry]:
        """The ready puzzles, by how well their ratings suit. A change of kind is welcome too."""
        wanted = self.rating.value - _EASIER
        alike = self._ready(self._round[-1][0]) if self._round else []
        return sorted(
            self._ready(self._kind),
            key=lambda entry: abs(entry.rating - wanted) + _SAME_KIND * (entry in alike),
        )

    def _lacking(self) -> Iterator[Kind | None]:
        wanted = self.rating.value - _EASIER
        if sum(abs(each.rating - wanted) <= _NEAR for each in self._ready(self._kind)) < _READY:
            yield self._kind
        yield from (kind for kind in kinds_in(self._rules) if not self._ready(kind))

    def _prepare_more(self, kind: Kind | None, found: PosedPuzzle | None) -> None:
        self._searched[kind] += 1
        self._misses[kind] = 0 if found else self._misses[kind] + 1
        self.prepare()

    def _wait_for_one(self, then: Callable[[PosedPuzzle | None], object], misses: int) -> None:
        def go_on(found: PosedPuzzle | None) -> None:
            if found:
                self._shown.add(found.entry.id)
                then(found)
                self.prepare()
            elif misses + 1 < SEARCHES_WHILE_WAITING and not self.has_failed:
                self._wait_for_one(then, misses + 1)
            else:
                then(None)

        self._search(self._wanted, self._kind, misses, go_on)

    def _search(
        self,
        channel: Channel,
        kind: Kind | None,
        misses: int,
        then: Callable[[PosedPuzzle | None], object],
    ) -> None:
        def keep(found: RatedPuzzle | None) -> None:
            then(found and PosedPuzzle(self._store.add(self._rules, found), found.puzzle, 0))

        def fail() -> None:
            self.has_failed = True
            then(None)

        request = FindPuzzle(RulesText.of(self._rules), random_deal(), kind, misses)
        channel.ask(request, keep, fail)

    def _ready(self, kind: Kind | None) -> list[Entry]:
        return self._unshown(self._store.untried(self._rules, kind))

    def _unshown(self, entries: list[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry.id not in self._shown]
