"""The marks that stand by a move, the same in the review's strip and in its lists."""

from enum import Enum

from PySide6.QtGui import QColor, QIcon

from solitaire_qt.coach.review.chances import Luck
from solitaire_qt.coach.review.detours import Detour
from solitaire_qt.coach.review.findings import Moment, Review
from solitaire_qt.coach.review.history import fork_of, is_undone
from solitaire_qt.engine import Game
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import icon

Highlight = Moment | Luck | Detour


class Flag(Enum):
    """An icon and a colour. Flags that mean different things differ in shape too."""

    MISTAKE = "cross", "bad"
    UNDONE = "undo", "bad"
    WELL_FOUND = "star", "blue"
    DETOUR = "redo", "warning"
    GOOD_LUCK = "rise", "good"
    BAD_LUCK = "fall", "warning"

    @property
    def ink(self) -> QColor:
        colour: QColor = getattr(theme.colours(), self.value[1])
        return colour

    @property
    def icon(self) -> QIcon:
        return icon(self.value[0], self.ink)


def highlights(game: Game, review: Review) -> list[Highlight]:
    """The moments, the detours, and the lucky and unlucky cards, in the order of the game."""
    luck = review.chances.luck if review.chances else ()
    found: list[Highlight] = [*review.moments, *luck, *(review.detours or ())]
    return sorted(found, key=lambda each: step_of(game, each))


def step_of(game: Game, highlight: Highlight) -> int:
    """Its step on the main line. For an undone move, the step at which its line left that."""
    if isinstance(highlight, Detour):
        return highlight.start + 1
    return highlight.step if isinstance(highlight, Luck) else fork_of(game, highlight.index)


def flag_of(game: Game, highlight: Highlight) -> Flag:
    if isinstance(highlight, Luck):
        return Flag.GOOD_LUCK if highlight.gain > 0 else Flag.BAD_LUCK
    if isinstance(highlight, Detour):
        return Flag.DETOUR
    if highlight.mistake is None:
        return Flag.WELL_FOUND
    return Flag.UNDONE if is_undone(game, highlight.index) else Flag.MISTAKE
