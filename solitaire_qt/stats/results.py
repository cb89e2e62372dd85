"""What the statistics keep of each game."""

from enum import StrEnum, auto
from typing import NamedTuple

from solitaire_qt.engine import InputError, Rules
from solitaire_qt.engine.games import options_of
from solitaire_qt.engine.notation.words import rules_from_text
from solitaire_qt.engine.notation.writing import write_options


class Outcome(StrEnum):
    """How a game ended."""

    WON = auto()
    LOST = auto()
    UNDECIDED = auto()  # lost, while the solver checks the deal; never stored
    UNWINNABLE = auto()  # left, and proved lost from the deal
    SHOWN = auto()  # the program played most of it
    WITHDRAWN = auto()  # left by mistake, and taken up again


class Result(NamedTuple):
    """One game that was won, or left for another deal."""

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
    # The numbers below are None in a result from a release that did not keep them.
    score: int | None = None  # also None in a game that has no score
    undos: int | None = None
    restarts: int | None = None
    no_undo: bool = False  # it was the first try at the deal, and undo was switched off for it
    day: str | None = None  # of which it was the daily deal, as YYYY-MM-DD

    @property
    def rules(self) -> Rules | None:
        return stored_rules(self.game, self.options)

    @property
    def deal_key(self) -> tuple[str, str, int]:
        """Equal for two results that are of the same deal under the same rules."""
        return self.game, self.options, self.deal


def options_text(rules: Rules) -> str:
    """Every option of the rules, as a result holds them."""
    return write_options(options_of(rules))


def stored_rules(game: str, options: str) -> Rules | None:
    """Read a result's rules. None for a game or an option that only a later version knows."""
    try:
        return rules_from_text(game, options)
    except InputError:
        return None
