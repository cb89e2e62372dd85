"""A round, which is one try at a deal, and the clock that times it."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from solitaire_qt.engine import Game
from solitaire_qt.engine.games import rule_set_key

# The clock is read every second, so a much longer gap means that the computer was asleep.
_LONGEST_GAP = 5


def now_ms() -> int:
    """The time in milliseconds since 1970, UTC."""
    return time.time_ns() // 1_000_000


@dataclass(eq=False, kw_only=True)
class Round:
    """One try at a deal: the game, and all that its result depends on. A restart keeps it."""

    game: Game
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    seconds: float = 0.0
    is_guided: bool = False
    was_opened: bool = False  # from a file, by the first release. It moves to the analysis board.
    is_own_game: bool = False  # it is of a game that the player has named
    day: str | None = None  # of which it is the daily deal, as YYYY-MM-DD
    has_moved: bool = False
    has_won: bool = False
    had_help: bool = False
    was_told_lost: bool = False  # by the verdict
    was_shown: bool = False  # it has been finished, mostly by the program
    undos: int = 0
    restarts: int = 0
    no_undo: bool = False  # it was begun with undo switched off, which then holds to its end
    shown_steps: list[int] = field(default_factory=list)  # the actions that the program made
    looked_from: int | None = None  # the game's own cursor, while the review shows another

    @property
    def own_cursor(self) -> int:
        """Where the game stands, whatever is being looked at. Its save and result go by this."""
        return self.game.cursor if self.looked_from is None else self.looked_from

    @property
    def game_key(self) -> str:
        """Which game of the menu it is of. Each has its own round in progress."""
        return rule_set_key(self.game.rules) if self.is_own_game else self.game.rules.game

    @property
    def counts(self) -> bool:
        """Whether it leaves a result in the statistics."""
        return self.game.deal is not None and not (self.is_guided or self.was_opened)

    @property
    def is_in_progress(self) -> bool:
        return self.has_moved and not self.has_won

    @property
    def is_unfinished(self) -> bool:
        """Whether there is a game to come back to. Show Me's finish leaves none."""
        return self.is_in_progress and not self.game.position_at(self.own_cursor).is_won

    def note_action(self, *, is_shown: bool) -> bool:
        """Record the action just made, and return whether the player has won by it.

        A win is the player's if the program made neither the last action nor over half of them.
        """
        step = self.game.cursor
        self.shown_steps = [shown for shown in self.shown_steps if shown < step] + [step] * is_shown
        self.has_moved |= not is_shown
        if self.has_won or not self.game.position.is_won:
            return False
        self.has_won = not is_shown and len(self.shown_steps) * 2 <= step
        self.was_shown = not self.has_won
        return self.has_won


class Clock:
    """Adds to a round's seconds from its first move to its win, while it is on the screen."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._timed: Round | None = None
        self._since = 0.0

    @property
    def is_running(self) -> bool:
        return self._timed is not None

    def watch(self, showing: Round | None) -> None:
        """Bring the time up to now, and go on with the round that is showing, if any."""
        now = self._now()
        if self._timed:
            self._timed.seconds += min(now - self._since, _LONGEST_GAP)
        self._timed = showing if showing and _is_under_way(showing) else None
        self._since = now


def _is_under_way(round_: Round) -> bool:
    has_begun = round_.has_moved or bool(round_.shown_steps)
    return has_begun and not (round_.has_won or round_.game.position.is_won)
