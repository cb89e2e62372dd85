"""Every game that was won or left, with its moves and side lines."""

import json
import zlib
from collections.abc import Container
from typing import Any

import msgspec

from solitaire_qt.play.autosave import Save
from solitaire_qt.play.results import summary_of
from solitaire_qt.play.round import Round
from solitaire_qt.stats.results import Result
from solitaire_qt.storage.archive.database import Database, Statement
from solitaire_qt.storage.profile import Profile
from solitaire_qt.storage.save_format import decode, encode

_SUMMARY = ", ".join(Result._fields)  # the columns that hold a game's result


class GameArchive:
    def __init__(self, profile: Profile) -> None:
        self.database = Database(profile)

    def keep(self, round_: Round) -> None:
        """It replaces what was kept of the same round."""
        values = (*summary_of(round_), zlib.compress(encode(Save(round_))))
        insert = f"INSERT INTO games ({_SUMMARY}, round) VALUES ({', '.join('?' * len(values))})"
        self.database.write(*_deletions([round_.id]), (insert, values))

    def withdraw(self, game_id: str) -> None:
        """The game was left by mistake, and is in progress again."""
        if self.database.read("SELECT id FROM games WHERE id = ?", [game_id], str):
            self.delete(game_id)

    def ids(self) -> set[str]:
        return set(self.database.read("SELECT id FROM games", (), str))

    def summaries(self, ids: Container[str] | None = None) -> list[Result]:
        """Of those games or of all, oldest first. A game from a board has the deal 0."""
        query = f"SELECT {_SUMMARY} FROM games ORDER BY ended_ms"
        every = self.database.read(query, (), _summary)
        return [summary for summary in every if ids is None or summary.id in ids]

    def load(self, game_id: str) -> Round | None:
        rounds = self.database.read("SELECT round FROM games WHERE id = ?", [game_id], _round)
        return rounds[0] if rounds else None

    def delete(self, game_id: str) -> None:
        """With its review and its puzzles. Its facts stay, as its result does."""
        self.database.write(*_deletions([game_id]))

    def delete_all(self) -> None:
        """The games are named, so that a deletion which has to wait spares any later ones."""
        self.database.write(*_deletions(list(self.ids())))

    def facts(self, name: str) -> dict[str, Any]:
        """A score or a day, by the game's id, as it was kept before results had such fields."""
        query = "SELECT id, value FROM facts WHERE name = ?"
        return dict(self.database.read(query, [name], lambda key, text: (key, json.loads(text))))


def _deletions(game_ids: list[str]) -> list[Statement]:
    return [
        (
            f"DELETE FROM {table} WHERE {column} IN (SELECT value FROM json_each(?))",
            [json.dumps(game_ids)],
        )
        for table, column in (("games", "id"), ("studies", "id"), ("puzzles", "game_id"))
    ]


def _summary(*columns: object) -> Result:
    """Raises `ValueError` for a row that is not a result."""
    return msgspec.convert(columns, Result, strict=False)


def _round(data: bytes) -> Round | None:
    """None for a game that only a newer release can play."""
    save = decode(zlib.decompress(data)).contents
    return save and save.current
