"""The statistics: one QSettings entry for each game, named by the game's id.

Every write rewrites a whole file, so the entries are shared among sixteen.
"""

import re
import time
import zlib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from solitaire_qt.engine import Rules
from solitaire_qt.stats.results import Outcome, Result, options_text
from solitaire_qt.storage.profile import Profile, unused_name
from solitaire_qt.storage.settings_file import SettingsFile

FORMAT = 2  # version 1 had no details, and is read as it is
_CLOCK_SLACK_MS = 60_000
_GROUP = "results/"
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}
# The fields of a result that are written as name:value, and only if they have one.
_DETAILS = ("score", "undos", "restarts", "no_undo", "day")
_ENTRY = re.compile(
    rf"(\d{{1,13}}) ([a-z][\w-]*) (\d{{1,10}}) ({'|'.join(Outcome)}) (\d{{1,12}}) (\d{{1,12}})"
    r" (\d{1,3}) ([01]) ((?:[a-z]+=[\w-]+ )*)"
    r"((?:(?:score|undos|restarts|no_undo):-?\d{1,12} |day:\d{4}-\d\d-\d\d )*)([0-9a-f]{8})",
    re.ASCII,
)


class ResultStore:
    def __init__(self, profile: Profile) -> None:
        self._folder = profile.data / "statistics"
        paths = (self._folder / f"{digit:x}.ini" for digit in range(16))
        self.files = [SettingsFile(profile, path, FORMAT, _is_valid) for path in paths]

    def all(self) -> list[Result]:
        """Oldest first."""
        return _in_order(entry for file in self.files for entry in file.read().items())

    def under(self, rules: Rules) -> list[Result]:
        """Oldest first."""
        game, options = f" {rules.game} ", options_text(rules)
        entries = (entry for file in self.files for entry in file.read().items())
        results = _in_order((key, text) for key, text in entries if game in text)
        return [result for result in results if result.options == options]

    def find(self, game_id: str) -> Result | None:
        text = self._file_for(game_id).read().get(_GROUP + game_id)
        return None if text is None else _decode(game_id, text)

    def record(self, result: Result) -> None:
        """A game has one result: a later one replaces it, but a win is final."""
        earlier = self.find(result.id)
        if earlier is None or earlier.outcome is not Outcome.WON:
            self._file_for(result.id).write({_GROUP + result.id: _encode(result)})

    def amend(self, game_id: str, outcome: Outcome) -> None:
        """Change the outcome of a game that was left unfinished, if it is on record."""
        earlier = self.find(game_id)
        if earlier and earlier.outcome not in (outcome, Outcome.WITHDRAWN):
            self.record(earlier._replace(outcome=outcome))

    def add_details(self, scores: Mapping[str, object], days: Mapping[str, object]) -> None:
        """Give results of version 1 their scores and days, which it kept in the archive by id."""
        changes: dict[SettingsFile, dict[str, str]] = {}
        for old in self.all() if scores or days else ():
            if old.score is None and old.day is None:
                details: dict[str, Any] = {"score": scores.get(old.id), "day": days.get(old.id)}
                key, text = _GROUP + old.id, _encode(old._replace(**details))
                if text != _encode(old) and _is_valid(key, text):
                    changes.setdefault(self._file_for(old.id), {})[key] = text
        for file, entries in changes.items():
            file.write(entries, is_dispensable=True)

    def reset(self) -> Path:
        """Start afresh, and return the folder that keeps the old results. Raises `OSError`."""
        self._folder.mkdir(parents=True, exist_ok=True)
        for file in self.files:
            file.flush()
        backup = unused_name(self._folder, "backup")
        self._folder.rename(backup)
        return backup

    def _file_for(self, game_id: str) -> SettingsFile:
        return self.files[int(game_id[0], 16)]


def _in_order(entries: Iterable[tuple[str, str]]) -> list[Result]:
    """A date in the future is from a wrong clock, and older than what is being played now."""
    horizon = time.time_ns() // 1_000_000 + _CLOCK_SLACK_MS
    results = (_decode(*entry) for entry in entries)
    counted = (result for result in results if result.outcome is not Outcome.WITHDRAWN)
    return sorted(counted, key=lambda result: (result.ended_ms <= horizon, result.ended_ms))


def _encode(result: Result) -> str:
    details = {name: getattr(result, name) for name in _DETAILS}
    details["no_undo"] = 1 if result.no_undo else None
    fields = (
        *(result.ended_ms, result.game, result.deal, result.outcome),
        *(result.seconds, result.moves, result.cards_up, int(result.had_help)),
        *result.options.split(),
        *(f"{name}:{value}" for name, value in details.items() if value is not None),
    )
    body = "".join(f"{field} " for field in fields)
    return body + _checksum(_GROUP + result.id, body)


@cache  # each new deal asks for the streak
def _decode(key: str, text: str) -> Result:
    ended, game, deal, outcome, seconds, moves, cards_up, had_help, *words, _ = text.split()
    options = [word for word in words if "=" in word]
    details = dict(word.split(":") for word in words if ":" in word)
    numbers = {name: int(value) for name, value in details.items() if name != "day"}
    return Result(
        *(key.removeprefix(_GROUP), int(ended), game, " ".join(options), int(deal)),
        *(_OUTCOMES[outcome], int(seconds), int(moves), int(cards_up), had_help == "1"),
        *(numbers.get("score"), numbers.get("undos"), numbers.get("restarts")),
        *("no_undo" in numbers, details.get("day")),
    )


def _is_valid(key: str, text: str) -> bool:
    return bool(_ENTRY.fullmatch(text)) and text[-8:] == _checksum(key, text[:-8])


def _checksum(key: str, body: str) -> str:
    return f"{zlib.crc32(f'{key} {body}'.encode(errors='replace')):08x}"
