"""What the statistics keep of each game."""

from enum import StrEnum, auto
from typing import NamedTuple

from solitaire_qt.engine import InputError, Rules
from solitaire_qt.engine.notation.words import rules_from_text


class Outcome(StrEnum):
    WON = auto()
    LOST = auto()
    UNWINNABLE = auto()  # left, and proved lost from the deal
    SHOWN = auto()  # the program played most of it
    WITHDRAWN = auto()  # left by mistake, and taken up again


class Result(NamedTuple):
    id: str
    ended_ms: int  # since 1970, UTC
    game: str
    options: str  # all of them, as on a `Rules:` line
    deal: int
    outcome: Outcome
    seconds: int
    moves: int
    cards_up: int
    had_help: bool

    @property
    def rules(self) -> Rules | None:
        return stored_rules(self.game, self.options)


def stored_rules(game: str, options: str) -> Rules | None:
    """None for a game or an option that only a later version knows."""
    try:
        return rules_from_text(game, options)
    except InputError:
        return None
