"""What the player has chosen. This is the one place where stored text becomes values."""

import contextlib
from dataclasses import replace
from enum import StrEnum, auto
from functools import cache
from typing import Any, NamedTuple

from PySide6.QtCore import QLocale, QObject, Signal

from solitaire_qt.coach.deals.grades import DealKind
from solitaire_qt.engine import Rules
from solitaire_qt.engine.games import FREECELL, GAMES, changed_options, rule_set_key
from solitaire_qt.engine.notation.words import rules_from_text
from solitaire_qt.engine.notation.writing import write_options
from solitaire_qt.engine.rules import Scoring
from solitaire_qt.storage.profile import Profile, spare_of, unused_name
from solitaire_qt.storage.settings_file import SettingsFile

FORMAT = 1
# What the program notes by itself. Losing these is no reason to ask the player before quitting.
_NOT_CHOSEN = {"last_game", "geometry", "guides_offered", "tips_learnt", "unjudged"}
LONGEST_NAME, MOST_OWN_GAMES = 32, 20


class ClickMode(StrEnum):
    BEST_PLACE = auto()
    SOURCE_THEN_TARGET = auto()


class Speed(StrEnum):
    OFF = auto()
    FAST = auto()
    NORMAL = auto()
    SLOW = auto()


class TextSize(StrEnum):
    NORMAL = auto()
    LARGE = auto()
    LARGEST = auto()


class Felt(StrEnum):
    GREEN = auto()
    BLUE = auto()
    WINE = auto()
    SLATE = auto()


class Language(StrEnum):
    SYSTEM = auto()
    ENGLISH = "en"
    RUSSIAN = "ru"

    def resolve(self) -> "Language":
        """Return this language, or for `SYSTEM` the first of the system's that we have."""
        if self is not Language.SYSTEM:
            return self
        spoken = (name[:2] for name in QLocale.system().uiLanguages())
        return next((Language(code) for code in spoken if code in [*Language]), Language.ENGLISH)


class Preferences(NamedTuple):
    automatic_moves: bool = True
    click_mode: ClickMode = ClickMode.BEST_PLACE
    click_only_safe_up: bool = False
    verdict_in_open_games: bool = True
    verdict_in_hidden_games: bool = False
    show_chance: bool = False
    hints_peek: bool = False
    no_help: bool = False
    no_undo: bool = False
    bank_reset_ms: int = 0  # when the Vegas bank was last reset, since 1970
    felt: Felt = Felt.GREEN
    back: str = "blue"
    deck_file: str = ""  # another program's deck
    table_picture: str = ""  # a file, in place of the felt
    back_picture: str = ""  # a file, in place of the back
    four_colours: bool = False
    large_index: bool = False
    large_print: bool = False
    russian_indices: bool = False  # until the player chooses, they go with the language
    text_size: TextSize = TextSize.NORMAL
    left_handed: bool = False
    animation: Speed = Speed.NORMAL
    sounds: bool = False
    language: Language = Language.SYSTEM
    show_clock: bool = True
    show_score: bool = True
    show_grade: bool = True
    show_keys: bool = False
    show_seen_cards: bool = False
    mark_needed: bool = False
    last_game: str = FREECELL.game
    geometry: str = ""
    guides_offered: str = ""  # the games whose guided game has been offered
    tips_learnt: str = ""  # the commands that the player has used, and needs no tip about
    unjudged: str = ""  # ids of lost games whose deals may yet prove unwinnable


class PreferenceStore(QObject):
    changed = Signal()

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        path = profile.config / "settings.ini"
        with contextlib.suppress(OSError):
            if not path.exists():  # whoever deletes the file means to start afresh
                spare_of(path).rename(unused_name(spare_of(path), "kept"))
        self.file = SettingsFile(profile, path, FORMAT, _is_valid)
        self._entries = self.file.read()
        stored = {name: text for name, text in self._entries.items() if name in Preferences._fields}
        self.values = Preferences(**{name: _value(name, text) for name, text in stored.items()})
        self._match_indices_to_language()
        if self._entries.get("vegas_scoring", "").lower() == _text(True):  # from an older release
            self.set_rules(replace(self.rules("klondike"), scoring=Scoring.VEGAS))
            self._store({"vegas_scoring": _text(False)})

    def update(self, **changes: Any) -> None:
        before, self.values = self.values, self.values._replace(**changes)
        entries = {
            name: _text(value) for name, value in changes.items() if value != getattr(before, name)
        }
        if "russian_indices" not in entries:
            self._match_indices_to_language()
        self._store(entries)

    def _match_indices_to_language(self) -> None:
        """Only what the player changes is stored, so no entry means no choice."""
        if "russian_indices" not in self._entries:
            is_russian = self.values.language.resolve() is Language.RUSSIAN
            self.values = self.values._replace(russian_indices=is_russian)

    def rules(self, game: str) -> Rules:
        """The rules for the next deal of a game, or of one of the player's own, by its key."""
        if own := self._entries.get(f"own_games/{game}"):
            return _own_game(own)[1]
        return rules_from_text(game, self._entries.get(f"rules/{game}", ""))

    def set_rules(self, rules: Rules) -> None:
        if rules != self.rules(rules.game):
            self._store({f"rules/{rules.game}": write_options(changed_options(rules))})

    def deal_kind(self, game: str) -> DealKind:
        if kind := self._entries.get(f"deals/{game}"):
            return DealKind(kind.lower())
        # Earlier releases stored a switch, and a grade that narrowed it.
        if self._entries.get(f"winnable_only/{game}", "").lower() != _text(True):
            return DealKind.ANY
        return DealKind(self._entries.get(f"grade/{game}", DealKind.WINNABLE).lower())

    def set_deal_kind(self, game: str, kind: DealKind) -> None:
        if kind is not self.deal_kind(game):
            self._store({f"deals/{game}": _text(kind)})

    def own_games(self) -> dict[str, str]:
        """The names of the player's own games, by their keys, in alphabetical order."""
        texts = (text for key, text in self._entries.items() if key.startswith("own_games/"))
        games = sorted(map(_own_game, texts), key=lambda game: game[0].casefold())
        return {rule_set_key(rules): name for name, rules in games if name}

    def name_rules(self, rules: Rules, name: str) -> None:
        """Make these rules one of the player's own games, or rename it. No name deletes it."""
        text = ";".join((rules.game, write_options(changed_options(rules)), plain_name(name)))
        self._store({f"own_games/{rule_set_key(rules)}": text})

    def measured_odds(self, key: str) -> str:
        return self._entries.get(f"odds/{key}", "")

    def keep_odds(self, key: str, text: str) -> None:
        self._entries[f"odds/{key}"] = text
        self.file.write({f"odds/{key}": text}, is_dispensable=True)

    def _store(self, entries: dict[str, str]) -> None:
        if entries:
            self._entries |= entries
            self.file.write(entries, is_dispensable=entries.keys() <= _NOT_CHOSEN)
            self.changed.emit()


def plain_name(text: str) -> str:
    """The text as the name of a game: one short line, with no control characters."""
    printable = "".join(sign if sign.isprintable() else " " for sign in text)
    return " ".join(printable.split())[:LONGEST_NAME].rstrip()


@cache
def _own_game(text: str) -> tuple[str, Rules]:
    game, options, name = text.split(";", 2)
    return plain_name(name), rules_from_text(game, options)


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _value(key: str, text: str) -> Any:
    """Raises `ValueError` for a text that the key cannot have."""
    group, _, game = key.partition("/")
    if group == "rules" and game in GAMES:
        return rules_from_text(game, text)
    if group == "own_games" and game != rule_set_key(_own_game(text)[1]):
        raise ValueError("the key is not that of these rules")
    if group in ("deals", "grade"):
        return DealKind(text.lower())
    default = False if group == "winnable_only" else Preferences._field_defaults.get(key, "")
    if isinstance(default, bool):
        return bool(("false", "true").index(text.lower()))
    return type(default)(text.lower()) if isinstance(default, StrEnum | int) else text


def _is_valid(key: str, text: str) -> bool:
    try:
        _value(key, text)
    except ValueError:
        return False
    return True
