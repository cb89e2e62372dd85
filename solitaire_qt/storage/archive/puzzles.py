"""The puzzles, from the player's own mistakes and from new deals, and the answers to them."""

import os

from solitaire_qt.coach.puzzles.puzzle import Puzzle, RatedPuzzle
from solitaire_qt.coach.puzzles.ratings import Answer, Rating, rating_of_level
from solitaire_qt.coach.puzzles.schedule import Memory, is_due
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.engine import Rules
from solitaire_qt.play.coaching.practice import Entry
from solitaire_qt.stats.results import options_text
from solitaire_qt.storage.archive.games import GameArchive
from solitaire_qt.storage.archive.reviews import ReviewStore, packed, unpacked

_ENTRIES = """
    SELECT id, game_id, level, rating, memory, due_ms FROM puzzles
    WHERE game = ? AND kind = coalesce(?, kind)"""
_ANSWERS = """
    SELECT at_ms, kind, is_right, rating, deviation, volatility FROM answers
    WHERE game = ? ORDER BY rowid"""
_MOST_UNTRIED = 8  # of one kind, under one set of rules


class PuzzleStore:
    """A puzzle of the player's own is only a reference to a moment in a review."""

    def __init__(self, games: GameArchive) -> None:
        self._games = games
        self._database = games.database

    def due(self, game: str, kind: Kind | None, now_ms: int) -> list[Entry]:
        """Those that have been met before come first, then the latest mistakes."""
        query = f"{_ENTRIES} AND due_ms NOTNULL ORDER BY memory IS NULL, due_ms, rowid DESC"
        return [
            entry
            for entry in self._database.read(query, [game, kind], _entry)
            if entry.memory is None or is_due(entry.memory, now_ms)
        ]

    def untried(self, rules: Rules, kind: Kind | None) -> list[Entry]:
        """The new puzzles that are ready under exactly these rules."""
        self._file_by_rules()
        query = f"{_ENTRIES} AND due_ms IS NULL AND options = ?"
        return self._database.read(query, [rules.game, kind, options_text(rules)], _entry)

    def _file_by_rules(self) -> None:
        """Archive format 1 filed a new puzzle by its game alone."""
        query = "SELECT id, puzzle FROM puzzles WHERE options IS NULL AND due_ms IS NULL"
        unfiled = self._database.read(query, (), lambda key, data: (key, unpacked(Puzzle, data)))
        update = "UPDATE puzzles SET options = ? WHERE id = ?"
        if statements := [
            (update, (options_text(puzzle.game().rules), key)) for key, puzzle in unfiled if puzzle
        ]:
            self._database.write(*statements, is_dispensable=True)

    def load(self, entry: Entry) -> Puzzle | None:
        query = "SELECT moment, puzzle FROM puzzles WHERE id = ?"
        if not (rows := self._database.read(query, [entry.id], _source)):
            return None
        index, puzzle = rows[0]
        return self._own(entry.game_id, index) if entry.game_id else puzzle and puzzle.with_goal()

    def add(self, rules: Rules, found: RatedPuzzle) -> Entry:
        """Keep a new puzzle. The oldest untried ones make way for it."""
        entry = Entry(os.urandom(8).hex(), None, found.rating, None, is_untried=True)
        filing = rules.game, options_text(rules), found.puzzle.mistake.kind
        self._database.write(
            (
                "INSERT OR IGNORE INTO puzzles (id, game, options, kind, level, rating, puzzle) "
                "VALUES (?, ?, ?, ?, 0, ?, ?)",
                (entry.id, *filing, found.rating, packed(found.puzzle)),
            ),
            (
                """DELETE FROM puzzles WHERE id IN (
                    SELECT id FROM puzzles
                    WHERE game = ? AND options = ? AND kind = ? AND due_ms IS NULL
                    ORDER BY rowid DESC LIMIT -1 OFFSET ?)""",
                (*filing, _MOST_UNTRIED),
            ),
            is_dispensable=True,
        )
        return entry

    def update(self, entry: Entry) -> None:
        """Store the schedule and the rating of a puzzle that has been answered."""
        update = "UPDATE puzzles SET due_ms = ?, memory = ?, rating = ? WHERE id = ?"
        if entry.memory:
            self._database.write((update, (*entry.memory, entry.rating, entry.id)))

    def remove(self, entry: Entry) -> None:
        self._database.write(("DELETE FROM puzzles WHERE id = ?", [entry.id]))

    def rating(self, game: str) -> Rating:
        """The player's. Before any answer it starts from the level that archive format 1 kept."""
        if latest := self._database.read(f"{_ANSWERS} DESC LIMIT 1", [game], _answer):
            return latest[0].rating
        levels = self._database.read("SELECT level FROM levels WHERE game = ?", [game], float)
        return Rating(rating_of_level(levels[0])) if levels else Rating()

    def answers(self, game: str) -> list[Answer]:
        """The rated answers, oldest first."""
        return self._database.read(_ANSWERS, [game], _answer)

    def add_answer(self, game: str, answer: Answer) -> None:
        insert = """
            INSERT OR IGNORE INTO answers
            (id, game, at_ms, kind, is_right, rating, deviation, volatility)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)"""
        facts = answer.at_ms, answer.kind, answer.is_right
        self._database.write((insert, (os.urandom(8).hex(), game, *facts, *answer.rating)))

    def _own(self, game_id: str, index: int) -> Puzzle | None:
        round_, review = self._games.load(game_id), ReviewStore(self._database).load(game_id)
        known = (*review.mistakes, *review.former_mistakes) if review else ()
        moments = [each for each in known if each.index == index]
        return Puzzle.of(round_.game, moments[0]) if round_ and moments else None


def _source(index: int, data: bytes | None) -> tuple[int, Puzzle | None]:
    return index, unpacked(Puzzle, data) if data else None


def _entry(
    key: str,
    game_id: str | None,
    level: int,
    rating: float | None,
    state: str | None,
    due_ms: int | None,
) -> Entry:
    memory = Memory(due_ms or 0, state) if state else None
    return Entry(key, game_id, rating or rating_of_level(level), memory, is_untried=due_ms is None)


def _answer(at_ms: int, kind: str, is_right: int, *rating: float) -> Answer:
    return Answer(at_ms, Kind(kind), bool(is_right), Rating(*rating))
