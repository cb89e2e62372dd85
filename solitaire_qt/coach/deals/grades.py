"""The grades of deals, and the kinds of deal that a player can ask for."""

from enum import StrEnum, auto
from typing import NamedTuple

from solitaire_qt.engine import Rules


class Grade(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EXPERT = auto()
    UNWINNABLE = auto()
    UNKNOWN = auto()


LEVELS = (Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EXPERT)


class DealKind(StrEnum):
    ANY = auto()
    WINNABLE = auto()
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EXPERT = auto()

    @property
    def grade(self) -> Grade | None:
        return None if self in (DealKind.ANY, DealKind.WINNABLE) else Grade(self.value)


class DealWish(NamedTuple):
    """What the next deal is to be."""

    rules: Rules
    kind: DealKind = DealKind.WINNABLE


def may_show_grade(rules: Rules, asked_for: DealKind) -> bool:
    """Whether to show a deal's grade.

    A grade tells something about the hidden cards, so in a game that has any it is shown only if
    the player asked for a deal of some grade.
    """
    return rules.is_open or asked_for.grade is not None
