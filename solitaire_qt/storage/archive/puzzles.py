"""The puzzles: the player's own mistakes, and some made from new deals."""

import os

from solitaire_qt.coach.puzzles.puzzle import LEVELS, Puzzle
from solitaire_qt.coach.puzzles.schedule import Memory, is_due
from solitaire_qt.coach.review.reasons.facts import Kind
from solitaire_qt.engine import Rules
from solitaire_qt.play.coaching.practice import Entry
from solitaire_qt.stats.results import options_text
from solitaire_qt.storage.archive.games import GameArchive
from solitaire_qt.storage.archive.reviews import ReviewStore, packed, unpacked

_ENTRIES = """
    SELECT id, game_id, level, memory, due_ms FROM puzzles
    WHERE game = ? AND kind = coalesce(?, kind)"""
_MOST_UNTRIED = 8  # of one kind, under one set of rules


class PuzzleStore:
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
        return puzzle if entry.game_id is None else self._own(entry.game_id, index)

    def add(self, rules: Rules, puzzle: Puzzle) -> None:
        filing = rules.game, options_text(rules), puzzle.mistake.kind
        self._database.write(
            (
                "INSERT OR IGNORE INTO puzzles (id, game, options, kind, level, puzzle) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                (os.urandom(8).hex(), *filing, puzzle.level, packed(puzzle)),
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

    def schedule(self, entry: Entry, memory: Memory) -> None:
        update = "UPDATE puzzles SET due_ms = ?, memory = ? WHERE id = ?"
        self._database.write((update, (*memory, entry.id)))

    def remove(self, entry: Entry) -> None:
        self._database.write(("DELETE FROM puzzles WHERE id = ?", [entry.id]))

    def level(self, game: str) -> float:
        levels = self._database.read("SELECT level FROM levels WHERE game = ?", [game], float)
        return levels[0] if levels else LEVELS[0]

    def set_level(self, game: str, level: float) -> None:
        insert = "INSERT OR REPLACE INTO levels (game, level) VALUES (?, ?)"
        self._database.write((insert, (game, level)))

    def _own(self, game_id: str, index: int) -> Puzzle | None:
        round_, review = self._games.load(game_id), ReviewStore(self._database).load(game_id)
        moments = [each for each in review.moments if each.index == index] if review else []
        return Puzzle.of(round_.game, moments[0]) if round_ and moments else None


def _source(index: int, data: bytes | None) -> tuple[int, Puzzle | None]:
    return index, unpacked(Puzzle, data) if data else None


def _entry(
    key: str, game_id: str | None, level: int, state: str | None, due_ms: int | None
) -> Entry:
    memory = Memory(due_ms or 0, state) if state else None
    return Entry(key, game_id, level, memory, is_untried=due_ms is None)
