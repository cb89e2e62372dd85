"""The game in progress of each variant."""

import contextlib
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from solitaire_qt.play.autosave import Save
from solitaire_qt.play.round import Round
from solitaire_qt.storage.guarded import Condition, GuardedFile, Reading, keep_copy
from solitaire_qt.storage.profile import (
    Profile,
    is_held_elsewhere,
    locked,
    spare_of,
    take_lock,
    unused_name,
    write_atomically,
    write_in_place,
)
from solitaire_qt.storage.save_format import FORMAT, decode, encode

_LOCK = "in-use.lock"


class LeftGame(NamedTuple):
    """A game in progress in the folder of a copy of the program that has closed."""

    path: Path
    round: Round


class SaveFolder:
    """The first folder of saves that no other running copy of the program is using."""

    def __init__(self, data: Path) -> None:
        for number in count(1):
            self.path = data / ("saves" if number == 1 else f"saves-{number}")
            self.lock = take_lock(self.path / _LOCK)
            if not is_held_elsewhere(self.lock):  # one that cannot be locked will do too
                break

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """Raises `OSError` if another copy has taken the folder since it became writable."""
        if not self.lock.isLocked():
            self.lock = take_lock(self.path / _LOCK)
        if is_held_elsewhere(self.lock):
            raise OSError(f"another copy is using {self.path}")
        yield

    def abandoned_files(self, name: str) -> Iterator[Path]:
        """The files that match `name` in the folders of second copies that have closed."""
        for path in sorted(self.path.parent.glob(f"saves-*/{name}")):
            if path.parent != self.path and take_lock(path.with_name(_LOCK)).isLocked():
                yield path


class SaveFile(GuardedFile[Save, Save]):
    """The save of one variant. It is read once, when this object is made."""

    def __init__(self, profile: Profile, folder: SaveFolder, game: str) -> None:
        super().__init__(profile, folder.path / f"{game}.json", FORMAT)
        self._folder = folder
        self._game = game
        file, spare = self._inspect()
        sources = self._sources(file, spare)
        self.save = max(sources, key=lambda each: each.is_whole).contents if sources else None
        self._progress_on_disk = self.save and _progress(self.save.current)
        self._is_unread = not file.is_whole and Condition.BUSY in (file.condition, spare.condition)

    def store(self, save: Save) -> None:
        self.save = save
        self.waiting.clear()  # only the latest matters
        self.submit(save)

    @property
    def unsaved_round(self) -> Round | None:
        """The round, if quitting now would lose moves of it."""
        round_ = self.waiting[-1].current if self.waiting else None
        is_ahead = round_ and round_.game.history and _progress(round_) != self._progress_on_disk
        return round_ if is_ahead else None

    def _parse(self, path: Path, data: bytes) -> Reading[Save]:
        return _reading_of(data, self._game)

    def _compose(self, sources: list[Reading[Save]], changes: list[Save]) -> Reading[Save]:
        if not changes and sources and sources[0].is_whole:
            return sources[0]
        assert self.save is not None
        return Reading(Condition.WHOLE, encode(self.save), self.save)

    def _locked(self) -> contextlib.AbstractContextManager[None]:
        return self._folder.held()

    def _write_bytes(self, path: Path, data: bytes) -> bool:
        # Replacing a file waits for the disk. The spare need not, as the save is safe by then.
        return (write_atomically if path == self._path else write_in_place)(path, data)

    def _commit(self) -> None:
        if self._is_unread:  # so the player has not had the game that is about to be replaced
            keep_copy(self._path if self._path.exists() else spare_of(self._path))
            self._is_unread = False
        progress = _progress(self.waiting[-1].current) if self.waiting else self._progress_on_disk
        super()._commit()
        self._progress_on_disk = progress


class SaveStore:
    """Each running copy of the program has a folder of saves to itself."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.folder = SaveFolder(profile.data)
        self.is_second_copy = self.folder.path.name != "saves"
        self.files: dict[str, SaveFile] = {}  # those that have been read, by game

    def load(self, game: str) -> Save | None:
        return self._file(game).save

    def store(self, save: Save) -> None:
        self._file(save.current.game_key).store(save)

    def unsaved_rounds(self) -> list[Round]:
        """Those whose moves would be lost by quitting now."""
        return [round_ for file in self.files.values() if (round_ := file.unsaved_round)]

    def find_left_game(self) -> LeftGame | None:
        for path in self.folder.abandoned_files("*.json"):
            with contextlib.suppress(OSError):
                reading = _reading_of(path.read_bytes(), path.stem)
                save = reading.contents
                if save and reading.is_whole and save.current.is_in_progress:
                    return LeftGame(path, save.current)
        return None

    def put_away(self, left: LeftGame) -> bool:
        """Offer the game no more, but keep its file. Returns whether that could be done."""
        with contextlib.suppress(OSError), locked(left.path.with_name(_LOCK), 0):
            spare_of(left.path).unlink(missing_ok=True)
            left.path.rename(unused_name(left.path, "kept"))
            return True
        return False

    def close(self) -> None:
        self.folder.lock.unlock()

    def _file(self, game: str) -> SaveFile:
        if game not in self.files:
            self.files[game] = SaveFile(self._profile, self.folder, game)
        return self.files[game]


def _progress(round_: Round) -> object:
    return round_.id, len(round_.game.history), round_.had_help


def _reading_of(data: bytes, game: str) -> Reading[Save]:
    """A save of another game than its file's name says is damaged."""
    reading = decode(data)
    if reading.contents and reading.contents.current.game_key != game:
        return Reading(Condition.DAMAGED, data)
    return reading
