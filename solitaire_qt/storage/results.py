"""The statistics: one QSettings entry for each game, named by the game's id.

Every write rewrites a whole file, so the entries are shared among sixteen.
"""

import re
import time
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from solitaire_qt.engine import Rules
from solitaire_qt.engine.games import options_of
from solitaire_qt.engine.notation.writing import write_options
from solitaire_qt.stats.results import Outcome, Result
from solitaire_qt.storage.profile import Profile, unused_name
from solitaire_qt.storage.settings_file import SettingsFile

FORMAT = 1
_CLOCK_SLACK_MS = 60_000
_GROUP = "results/"
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}
_ENTRY = re.compile(
    rf"(\d{{1,13}}) ([a-z][\w-]*) (\d{{1,10}}) ({'|'.join(Outcome)}) (\d{{1,12}}) (\d{{1,12}})"
    r" (\d{1,3}) ([01]) ((?:[a-z]+=[\w-]+ )*)([0-9a-f]{8})",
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
        game, options = f" {rules.game} ", f" {write_options(options_of(rules))} "
        entries = (entry for file in self.files for entry in file.read().items())
        alike = ((key, text) for key, text in entries if game in text and options in text)
        return _in_order(alike)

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
    fields = (
        *(result.ended_ms, result.game, result.deal, result.outcome),
        *(result.seconds, result.moves, result.cards_up, int(result.had_help)),
        *result.options.split(),
    )
    body = "".join(f"{field} " for field in fields)
    return body + _checksum(_GROUP + result.id, body)


@cache  # each new deal asks for the streak
def _decode(key: str, text: str) -> Result:
    ended, game, deal, outcome, seconds, moves, cards_up, had_help, *options, _ = text.split()
    return Result(
        *(key.removeprefix(_GROUP), int(ended), game, " ".join(options), int(deal)),
        *(_OUTCOMES[outcome], int(seconds), int(moves), int(cards_up), had_help == "1"),
    )


def _is_valid(key: str, text: str) -> bool:
    return bool(_ENTRY.fullmatch(text)) and text[-8:] == _checksum(key, text[:-8])


def _checksum(key: str, body: str) -> str:
    return f"{zlib.crc32(f'{key} {body}'.encode(errors='replace')):08x}"
