"""An INI file of strings, read and written by QSettings, that several programs can share."""

import codecs
import contextlib
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeAlias

from PySide6.QtCore import QSettings

from solitaire_qt.storage.guarded import Condition, GuardedFile, Reading
from solitaire_qt.storage.profile import Profile

Entries: TypeAlias = dict[str, str]

_VERSION_KEY = "format"
_KEY = re.compile(r"\w+(/[\w-]+)?", re.ASCII)


class SettingsFile(GuardedFile[Entries, Entries]):
    """Entries are only ever added or changed, so one that only the spare has was lost."""

    def __init__(
        self, profile: Profile, path: Path, version: int, is_valid: Callable[[str, str], bool]
    ) -> None:
        super().__init__(profile, path, version)
        self._is_valid = is_valid

    def read(self) -> Entries:
        """Every entry that can be rescued, and those that are waiting. Nothing is written."""
        return _merged(self._sources(*self._inspect()), self.waiting)

    def write(self, entries: Mapping[str, str], *, is_dispensable: bool = False) -> None:
        self.submit(dict(entries), is_dispensable=is_dispensable)

    def _parse(self, path: Path, data: bytes) -> Reading[Entries]:
        settings = QSettings(str(path), QSettings.Format.IniFormat)
        values = {key: settings.value(key) for key in settings.allKeys()}
        if (now := path.read_bytes()) != data:  # another copy of the program has just written
            return self._parse(path, now)
        if settings.status() == QSettings.Status.AccessError:
            raise OSError(f"QSettings cannot read {path}")
        is_complete = _count_entries(data) == len(values)
        version = str(values.pop(_VERSION_KEY, ""))
        entries = {
            key: value
            for key, value in values.items()
            if _KEY.fullmatch(key) and isinstance(value, str) and self._is_valid(key, value)
        }
        number = int(version) if version.isdecimal() and len(version) < 9 else 0
        if is_complete and len(entries) == len(values) and 1 <= number <= self._version:
            return Reading(Condition.WHOLE, data, entries)
        is_newer = number > self._version
        return Reading(Condition.NEWER if is_newer else Condition.DAMAGED, data, entries)

    def _has_lost_part(self, file: Reading[Entries], spare: Reading[Entries]) -> bool:
        lost_keys = (spare.contents or {}).keys() - (file.contents or {}).keys()
        return bool(lost_keys) or _is_cut(file, spare)

    def _compose(self, sources: list[Reading[Entries]], changes: list[Entries]) -> Reading[Entries]:
        if sources and sources[0].is_whole and not changes:
            return sources[0]
        entries = _merged(sources, changes)
        data = _ini_bytes(Path(f"{self._path}.new"), {_VERSION_KEY: str(self._version), **entries})
        return Reading(Condition.WHOLE, data, entries)


def _merged(sources: list[Reading[Entries]], changes: list[Entries]) -> Entries:
    """A change overrides every source, and an earlier source a later one."""
    uncut = [each for each in sources if not any(_is_cut(each, other) for other in sources)]
    merged: Entries = {}
    for entries in (*(each.contents for each in reversed(uncut)), *changes):
        merged.update(entries or {})
    return merged


def _is_cut(file: Reading[Entries], other: Reading[Entries]) -> bool:
    """Whether the file is just the beginning of a whole one, so that its last value is suspect."""
    return other.is_whole and len(other.data) > len(file.data) and other.data.startswith(file.data)


def _ini_bytes(draft: Path, values: Entries) -> bytes:
    """Have QSettings write a draft, and check it: QSettings does not report every failure."""
    draft.unlink(missing_ok=True)
    Path(f"{draft}.lock").unlink(missing_ok=True)  # left by a kill, it would block for 30 s
    settings = QSettings(str(draft), QSettings.Format.IniFormat)
    settings.clear()  # the entries of a write that failed live on in Qt's cache
    for key, value in values.items():
        settings.setValue(key, value)
    settings.sync()
    data = draft.read_bytes()
    with contextlib.suppress(OSError):
        draft.unlink()
    if not data.endswith(b"\n") or _count_entries(data) != len(values):
        raise OSError(f"{draft} was written only in part")
    return data


def _count_entries(data: bytes) -> int:
    """How many lines should each give a value. QSettings reports a bad line only once."""
    lines = map(bytes.strip, data.removeprefix(codecs.BOM_UTF8).splitlines())
    return sum(
        bool(line) and not line.startswith(b";") and (line[:1], line[-1:]) != (b"[", b"]")
        for line in lines
    )
