"""A deal as one player plays it."""

import os
from dataclasses import dataclass, field

from solitaire_qt.engine import Game


@dataclass(eq=False, kw_only=True)
class Round:
    """One try at a deal: the game, and all that its result depends on. A restart keeps it."""

    game: Game
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    seconds: float = 0.0
    was_opened: bool = False  # from a file, the clipboard or the guide: it never counts
    day: str | None = None  # of which it is the daily deal, as YYYY-MM-DD
    has_moved: bool = False
    has_won: bool = False
    had_help: bool = False
    was_told_lost: bool = False  # by the verdict
    was_shown: bool = False  # it has been finished, mostly by the program
    shown_steps: list[int] = field(default_factory=list)  # the actions that the program made

    @property
    def is_in_progress(self) -> bool:
        return self.has_moved and not self.has_won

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
