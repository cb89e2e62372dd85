"""The kinds of thing that the coach can tell the player, and which of them count as help."""

from enum import Enum, auto

from solitaire_qt.engine import Rules


class Aid(Enum):
    """What the program has told the player."""

    MOVE = auto()  # what to play: a hint, or Show Me
    HIDDEN_CARDS = auto()  # the faces of cards not yet seen
    TURNING_POINT = auto()  # where the game was lost, or hindsight on hidden cards
    VERDICT = auto()  # only whether it can be won
    CHANCE = auto()  # how likely a win is, on the cards seen
    WARNING = auto()  # that it is lost, whereupon the player took moves back


def is_help(aid: Aid, rules: Rules) -> bool:
    """Whether being told this counts as help.

    Everything does but a verdict in an open game, for which the solver looks at no hidden card.
    """
    return aid is not Aid.VERDICT or not rules.is_open
