"""Practice: which puzzle comes next, and what an answer changes. The statistics hear nothing."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from solitaire_qt.coach.puzzles.principles import Principle, contrast_in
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
_FIRST_TRIES = 2  # of those, before the puzzles that suit the player: variety matters more
_READY = 3  # puzzles that suit the player
_FEWEST_READY = 2  # of any sort; until there are so many, a search takes the first that turns up
_EASIER = 100  # than the player's rating; a puzzle so rated is solved about two times in three
_NEAR = 150
# To be of the same kind as the last puzzle, or as one before it, suits as badly as a rating that
# is so far off.
_SAME_KIND = (250, 120, 60)
_SAME_PRINCIPLE = 200  # likewise, for each puzzle so far that has taught it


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
    principles: list[Principle]  # of its puzzles, each once


class _Marked(NamedTuple):
    """An answer in the present round."""

    kind: Kind
    principle: Principle | None
    is_right: bool
    rating_before: float


class _Wish(NamedTuple):
    """The puzzle that a search is for."""

    rules: Rules
    kind: Kind | None


class Practice:
    """The puzzles of one game, in the order that they are due.

    `table` is the game in progress, and `others` are the games that the player may turn to.
    """

    def __init__(
        self,
        table: Session,
        store: StoredPuzzles,
        queue: RequestQueue,
        rules: Rules,
        kind: Kind | None,
        others: Sequence[Rules] = (),
    ) -> None:
        self.has_failed = False  # the worker, in the last search for a puzzle
        self._table = table
        self._store = store
        self._wanted = queue.channel(Priority.PUZZLE)
        self._ahead = queue.channel(Priority.BACKGROUND)
        self._rules = rules
        self._kind = kind
        self._wish, self._others = _Wish(rules, kind), others
        self._is_hurrying = False  # the search in the background is for a puzzle needed soon
        self._shown: set[str] = set()
        self._kinds_shown: list[Kind] = []
        self._taught = Counter[Principle | None]()
        self._principles: dict[str, Principle | None] = {}  # by the puzzle's id
        self._searched = 0  # for the chosen kind, in the background, since the last puzzle
        self._misses = Counter[_Wish]()  # of the searches in the background, in a row
        self._round: list[_Marked] = []

    @property
    def rating(self) -> Rating:
        """The player's puzzle rating in this game."""
        return self._store.rating(self._rules.game)

    @property
    def answered(self) -> int:
        """How many puzzles of this round have been answered."""
        return len(self._round)

    @property
    def has_one_ready(self) -> bool:
        return bool(self._ready(self._kind))

    def next(self, then: Callable[[PosedPuzzle | None], object]) -> None:
        """Pass `then` the puzzle that is due, or else a new one, or None; perhaps only later."""
        self._searched = 0
        if len(self._ready(None)) > _READY:  # then there is time for more tries at the rare kinds
            for kind in kinds_in(self._rules):
                del self._misses[_Wish(self._rules, kind)]
        self.has_failed = False
        due = self._unshown(self._store.due(self._rules.game, self._kind, now_ms()))
        for place, entry in enumerate([*due, *self._best_first()], start=1):
            self._shown.add(entry.id)
            if puzzle := self._store.load(entry):
                if entry.game_id:  # it gives away something of that deal
                    self._table.note_help_with(puzzle.game())
                self._pose(PosedPuzzle(entry, puzzle, max(len(due) - place, 0)), then)
                return
        self._wait_for_one(then, 0)

    def prepare(self) -> None:
        """Find puzzles in the background, unless that is under way and there is time for it.

        It wants two of any sort, one of every kind, a few that suit the player, and then one of
        every other game.
        """
        must_hurry = self._is_short(self._rules) and not self._is_hurrying
        if self.has_failed or (self._ahead.is_waiting and not must_hurry):
            return
        if wish := next(self._lacking(), None):
            self._is_hurrying = wish.rules == self._rules and self._is_short(self._rules)
            # Misses lower the standard, which only a lack of puzzles to set is worth.
            misses = 0 if self._ready(self._kind, wish.rules) else self._misses[wish]
            self._search(self._ahead, wish, misses, partial(self._prepare_more, wish))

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
            self._round.append(_Marked(kind, self._principle_of(entry), is_right, player.value))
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
        missed = [each.kind for each in answers if not each.is_right]
        principles = list(dict.fromkeys(each.principle for each in answers if each.principle))
        ratings = answers[0].rating_before, self.rating.value
        return Summary(len(answers) - len(missed), missed, *ratings, principles)

    def _pose(self, posed: PosedPuzzle, then: Callable[[PosedPuzzle | None], object]) -> None:
        self._shown.add(posed.entry.id)
        self._kinds_shown.append(posed.puzzle.mistake.kind)
        self._taught[self._principle_of(posed.entry)] += 1
        then(posed)
        self.prepare()

    def _best_first(self) -> list[Entry]:
        """The ready puzzles, by how well their ratings suit. A change of lesson is welcome too."""
        wanted, sameness = self.rating.value - _EASIER, Counter[str]()
        for kind, cost in zip(reversed(self._kinds_shown), _SAME_KIND, strict=False):
            sameness.update({entry.id: cost for entry in self._ready(kind)})
        ready = self._ready(self._kind)
        for entry in ready if self._taught else ():
            sameness[entry.id] += _SAME_PRINCIPLE * self._taught[self._principle_of(entry)]
        return sorted(ready, key=lambda it: abs(it.rating - wanted) + sameness[it.id])

    def _principle_of(self, entry: Entry) -> Principle | None:
        if entry.id not in self._principles:
            puzzle = self._store.load(entry)
            contrast = contrast_in(puzzle) if puzzle else None
            self._principles[entry.id] = contrast.principle if contrast else None
        return self._principles[entry.id]

    def _lacking(self) -> Iterator[_Wish]:
        """What is still to be found, the most needed first, except what is not worth more tries."""
        ready, wanted = self._ready(self._kind), self.rating.value - _EASIER
        suiting = sum(abs(each.rating - wanted) <= _NEAR for each in ready)
        own = [self._wish] if suiting < _READY and self._searched < SEARCHES_AHEAD else []
        if self._kind or len(ready) < _FEWEST_READY:
            yield from own
        kinds = [_Wish(self._rules, kind) for kind in kinds_in(self._rules)]
        yield from self._unmet(kinds, min(_FIRST_TRIES, SEARCHES_AHEAD))
        yield from own
        yield from self._unmet([*kinds, *(_Wish(it, None) for it in self._others)], SEARCHES_AHEAD)

    def _unmet(self, wishes: list[_Wish], tries: int) -> Iterator[_Wish]:
        hopeful = (wish for wish in wishes if self._misses[wish] < tries)
        return (wish for wish in hopeful if not self._ready(wish.kind, wish.rules))

    def _prepare_more(self, wish: _Wish, found: PosedPuzzle | None) -> None:
        self._searched += wish == self._wish
        is_kept = found and self._ready(wish.kind, wish.rules)  # the disk may be full
        self._misses[wish] = 0 if is_kept else self._misses[wish] + 1
        self.prepare()

    def _wait_for_one(self, then: Callable[[PosedPuzzle | None], object], misses: int) -> None:
        def go_on(found: PosedPuzzle | None) -> None:
            if found:
                self._pose(found, then)
            elif misses + 1 < SEARCHES_WHILE_WAITING and not self.has_failed:
                self._wait_for_one(then, misses + 1)
            else:
                then(None)

        self._search(self._wanted, self._wish, misses, go_on)

    def _search(
        self,
        channel: Channel,
        wish: _Wish,
        misses: int,
        then: Callable[[PosedPuzzle | None], object],
    ) -> None:
        def keep(found: RatedPuzzle | None) -> None:
            then(found and PosedPuzzle(self._store.add(wish.rules, found), found.puzzle, 0))

        def fail() -> None:
            self.has_failed = True
            then(None)

        is_urgent = channel is self._wanted or self._is_short(wish.rules)
        request = FindPuzzle(RulesText.of(wish.rules), random_deal(), wish.kind, misses, is_urgent)
        channel.ask(request, keep, fail)

    def _is_short(self, rules: Rules) -> bool:
        return len(self._ready(None, rules)) < _FEWEST_READY

    def _ready(self, kind: Kind | None, rules: Rules | None = None) -> list[Entry]:
        return self._unshown(self._store.untried(rules or self._rules, kind))

    def _unshown(self, entries: list[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry.id not in self._shown]
