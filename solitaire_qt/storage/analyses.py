"""What has been on the analysis board: the latest games, with their branches and notes."""

import zlib
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from solitaire_qt.engine import Game
from solitaire_qt.engine.notation.writing import write_tree
from solitaire_qt.play.round import now_ms
from solitaire_qt.storage.guarded import Condition, GuardedFile, Reading
from solitaire_qt.storage.profile import Profile

FORMAT = 1
# How many are kept. Games that were only looked at must not push out the player's own work.
MOST_PLAIN, MOST_ANNOTATED = 10, 100


class KeptAnalysis(NamedTuple):
    id: str
    game: str
    deal: int | None
    record: str
    changed_ms: int
    is_annotated: bool  # it has a note or a mark
    is_open: bool  # the board was showing it, and so shows it again at the next start


class _Stored(msgspec.Struct):
    format: int
    analyses: msgspec.Raw = msgspec.Raw(b"null")
    checksum: int = 0


class AnalysisStore(GuardedFile[list[KeptAnalysis], KeptAnalysis]):
    def __init__(self, profile: Profile) -> None:
        super().__init__(profile, profile.data / "analyses.json", FORMAT)

    def all(self) -> list[KeptAnalysis]:
        """The latest first."""
        return _merged(self._sources(*self._inspect()), self.waiting)

    def keep(self, id_: str, game: Game, *, is_open: bool) -> None:
        is_annotated = any(node.note or node.is_marked for node in game.tree.walk())
        record = write_tree(game)
        self.waiting[:] = [each for each in self.waiting if each[0] != id_]
        self.submit(
            KeptAnalysis(id_, game.rules.game, game.deal, record, now_ms(), is_annotated, is_open),
            is_dispensable=not is_annotated,
        )

    def _parse(self, path: Path, data: bytes) -> Reading[list[KeptAnalysis]]:
        try:
            stored = msgspec.json.decode(data, type=_Stored)
            if stored.format > FORMAT:
                return Reading(Condition.NEWER, data)
            entries = msgspec.json.decode(stored.analyses, type=list[dict[str, Any]])
            rows = [[entry[name] for name in KeptAnalysis._fields] for entry in entries]
            analyses = msgspec.convert(rows, list[KeptAnalysis])
        except (ValueError, KeyError, RecursionError, msgspec.DecodeError):
            return Reading(Condition.DAMAGED, data)
        is_whole = stored.format == FORMAT and zlib.crc32(stored.analyses) == stored.checksum
        return Reading(Condition.WHOLE if is_whole else Condition.DAMAGED, data, analyses)

    def _compose(
        self, sources: list[Reading[list[KeptAnalysis]]], changes: list[KeptAnalysis]
    ) -> Reading[list[KeptAnalysis]]:
        analyses = _merged(sources, changes)
        body = msgspec.json.encode([each._asdict() for each in analyses])
        data = msgspec.json.encode(_Stored(FORMAT, msgspec.Raw(body), zlib.crc32(body)))
        return Reading(Condition.WHOLE, data + b"\n", analyses)


def _merged(
    sources: list[Reading[list[KeptAnalysis]]], changes: list[KeptAnalysis]
) -> list[KeptAnalysis]:
    """The changes, and then the soundest source, without twins and within the limits."""
    stored = max(sources, key=lambda each: each.is_whole).contents if sources else None
    kept: list[KeptAnalysis] = []
    # A change that has waited through a restart comes back as a plain list.
    for each in map(KeptAnalysis._make, [*reversed(changes), *(stored or [])]):
        is_twin = any(each.id == other.id or each.record == other.record for other in kept)
        alike = sum(other.is_annotated == each.is_annotated for other in kept)
        if not is_twin and alike < (MOST_ANNOTATED if each.is_annotated else MOST_PLAIN):
            kept.append(each)
    return kept
