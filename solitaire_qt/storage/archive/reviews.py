"""What the coach has found in the archived games."""

import json
import zlib
from typing import Any, TypeVar

import msgspec

from solitaire_qt.coach.review.findings import Review
from solitaire_qt.coach.review.progress import ReviewedGame
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.engine import Game
from solitaire_qt.engine.games import GAMES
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
    """Archive format 1 wrote a move as five numbers, and a mistake's kind in capitals.

    It also listed, among the mistakes, sound moves that lost by bad luck. Its reasons were
    never checked against the better move, so they are dropped: the better line is shown instead.
    """
    if any("cause" in sentence for sentence in fields.get("reason", ())):
        fields["reason"] = []
    if "moments" in fields:
        fields["moments"] = [
            each
            for each in fields["moments"]
            if not (each.get("mistake") or {}).get("was_bad_luck")
        ]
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
        costs = " ".join(str(round(100 * each.cost)) for each in review.mistakes)
        luck = round(100 * review.chances.net_luck) if review.chances else None
        statements: list[Statement] = [
            (
                "INSERT OR REPLACE INTO studies "
                "(id, is_finished, was_winnable, mistakes, costs, luck, study) "
                f"SELECT ?, ?, ?, ?, ?, ?, ? {_IF_ARCHIVED}",
                (*columns, costs, luck, packed(review), game_id),
            )
        ]
        first_in_position = {
            game.history[moment.index].before: (moment.index, moment.mistake.kind)
            for moment in reversed(review.moments)
            if moment.mistake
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
        """The ids of the games that are still to be reviewed, latest first.

        They are among so many latest games; or they hide cards, and their review is half made
        or comes from archive format 1, which peeked.
        """
        hidden = [name for name, rules in GAMES.items() if not rules.is_open]
        query = f"""
            SELECT id FROM games LEFT JOIN studies USING (id)
            WHERE is_finished IS NOT 1
                AND games.rowid IN (SELECT rowid FROM games ORDER BY rowid DESC LIMIT ?)
            OR (NOT is_finished OR is_finished AND costs IS NULL)
                AND game IN ({", ".join("?" * len(hidden))})
            ORDER BY games.rowid DESC"""
        return self._database.read(query, [latest, *hidden], str)

    def mistake_counts(self) -> dict[str, int]:
        query = "SELECT id, mistakes FROM studies WHERE is_finished"
        return dict(self._database.read(query, (), lambda key, kinds: (key, len(kinds.split()))))

    def reviewed_games(self, game: str) -> list[ReviewedGame]:
        """Oldest first. A game that Show Me finished is there only for the player's mistakes."""
        query = """
            SELECT id, ended_ms, mistakes, costs, luck
            FROM games JOIN studies USING (id)
            WHERE is_finished AND game = ? AND (outcome != ? OR mistakes != '')"""
        games = self._database.read(query, [game, Outcome.SHOWN], _reviewed_game)
        return sorted(games, key=lambda each: each.ended_ms)


def _reviewed_game(
    game_id: str, ended_ms: int, kinds: str, costs: str | None, luck: int | None
) -> ReviewedGame:
    mistakes = tuple(_KINDS.get(kind, Kind.OTHER) for kind in kinds.split())
    points = tuple(map(int, (costs or "").split()))
    return ReviewedGame(game_id, int(ended_ms), mistakes, points, luck)
