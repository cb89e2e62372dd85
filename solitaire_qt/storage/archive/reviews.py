"""What the coach has found in the archived games."""

import json
import zlib
from typing import Any, TypeVar

import msgspec

from solitaire_qt.coach.review.findings import Review
from solitaire_qt.coach.review.progress import ReviewedGame
from solitaire_qt.coach.review.reasons.facts import Kind
from solitaire_qt.engine import Game
from solitaire_qt.stats.results import Outcome
from solitaire_qt.storage.archive.database import Database, Statement

_Value = TypeVar("_Value")
_KINDS = {kind.value: kind for kind in Kind}
# Another copy of the program may have deleted the game meanwhile.
_IF_ARCHIVED = "WHERE EXISTS (SELECT 1 FROM games WHERE id = ?)"


def packed(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value), 9)


def unpacked(kind: type[_Value], data: bytes) -> _Value | None:
    """None for data that is whole, but in a later release's words: it can be worked out again."""
    try:
        return msgspec.convert(json.loads(zlib.decompress(data), object_hook=_upgraded), kind)
    except msgspec.ValidationError:
        return None


def _upgraded(fields: dict[str, Any]) -> dict[str, Any]:
    """Archive format 1 wrote a move as five numbers, and a mistake's kind in capitals."""
    for name in fields.keys() & {"moves", "win", "played"}:
        fields[name] = [
            {"source": move[:2], "target": move[2:4], "count": move[4]}
            if isinstance(move, list)
            else move
            for move in fields[name]
        ]
    return fields | {"kind": fields["kind"].lower()} if "kind" in fields else fields


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, game_id: str) -> Review | None:
        query = "SELECT study FROM studies WHERE id = ?"
        reviews = self._database.read(query, [game_id], lambda data: unpacked(Review, data))
        return reviews[0] if reviews else None

    def store(self, game_id: str, game: Game, review: Review) -> None:
        """Each position in which the player went wrong becomes a puzzle that is due at once."""
        columns = game_id, review.is_finished, review.was_winnable, " ".join(review.kinds)
        statements: list[Statement] = [
            (
                "INSERT OR REPLACE INTO studies (id, is_finished, was_winnable, mistakes, study) "
                f"SELECT ?, ?, ?, ?, ? {_IF_ARCHIVED}",
                (*columns, packed(review), game_id),
            )
        ]
        first_in_position = {
            game.history[moment.index].before: (moment.index, moment.mistake.kind)
            for moment in reversed(review.moments)
            if moment.mistake and moment.is_to_blame
        }
        statements += [
            (
                "INSERT OR IGNORE INTO puzzles (id, game_id, moment, game, kind, level, due_ms) "
                f"SELECT ?, ?, ?, ?, ?, 0, 0 {_IF_ARCHIVED}",
                (f"{game_id}:{index}", game_id, index, game.rules.game, kind, game_id),
            )
            for index, kind in first_in_position.values()
        ]
        self._database.write(*statements, is_dispensable=True)

    def unfinished(self, latest: int) -> list[str]:
        """Of so many latest games, the ids of those that are still to be reviewed, latest first."""
        query = """
            SELECT id FROM (SELECT id, rowid AS place FROM games ORDER BY rowid DESC LIMIT ?)
            LEFT JOIN studies USING (id) WHERE is_finished IS NOT 1 ORDER BY place DESC"""
        return self._database.read(query, [latest], str)

    def mistake_counts(self) -> dict[str, int]:
        query = "SELECT id, mistakes FROM studies WHERE is_finished"
        return dict(self._database.read(query, (), lambda key, kinds: (key, len(kinds.split()))))

    def reviewed_games(self, game: str) -> list[ReviewedGame]:
        """Oldest first. A game that the program played teaches nothing of the player."""
        query = """
            SELECT id, ended_ms, mistakes
            FROM games JOIN studies USING (id) WHERE is_finished AND game = ? AND outcome != ?"""
        games = self._database.read(query, [game, Outcome.SHOWN], _reviewed_game)
        return sorted(games, key=lambda each: each.ended_ms)


def _reviewed_game(game_id: str, ended_ms: int, kinds: str) -> ReviewedGame:
    mistakes = tuple(_KINDS.get(kind, Kind.OTHER) for kind in kinds.split())
    return ReviewedGame(game_id, int(ended_ms), mistakes)
