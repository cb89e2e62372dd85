"""What counts as help."""

from enum import Enum, auto

from solitaire_qt.engine import Rules

_REMEMBERED_DEALS = 1000  # of each game; the list is written with every move


class Aid(Enum):
    """What the program has told the player."""

    MOVE = auto()  # what to play: a hint, or Show Me
    HIDDEN_CARDS = auto()  # the faces of cards not yet seen
    TURNING_POINT = auto()  # where the game was lost
    VERDICT = auto()  # only whether it can be won
    CHANCE = auto()  # how likely a win is, on the cards seen
    WARNING = auto()  # that it is lost, whereupon the player took moves back


def is_help(aid: Aid, rules: Rules) -> bool:
    """A verdict is free, unless the solver had to look at hidden cards to give it."""
    return aid is not Aid.VERDICT or not rules.is_open


def with_deal(helped_deals: tuple[int, ...], deal: int | None) -> tuple[int, ...]:
    """Help stays with the deal: dealing the same cards again does not take a hint back."""
    if deal is None or deal in helped_deals:
        return helped_deals
    return (*helped_deals, deal)[-_REMEMBERED_DEALS:]
