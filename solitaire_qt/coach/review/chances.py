"""What a review has measured in a game with hidden cards, as plain data.

The chance is given twice for each action: once it is made, and once the card that it shows has
been seen. The first change is the player's doing, and the second is luck.
"""

from dataclasses import dataclass

from solitaire_qt.engine.cards import Card


@dataclass(frozen=True)
class Trial:
    """Two chances that playouts compare: before and after a move, or before and after a card."""

    index: int  # of the action, in the game's history
    estimated_fall: float
    deals: int = 0
    before: float = 0.0
    after: float = 0.0
    squares: float = 0.0  # the sum, over the deals, of the squared difference
    is_closed: bool = False


@dataclass(frozen=True)
class Luck:
    """Cards that changed the chance a lot by showing when they did."""

    step: int
    cards: tuple[Card, ...]
    before: float
    after: float

    @property
    def gain(self) -> float:
        return self.after - self.before


@dataclass(frozen=True)
class Chances:
    """The chance along the main line, and the state of the work on it."""

    points: tuple[float, ...] = ()  # the start, and then two for each action
    luck: tuple[Luck, ...] = ()
    is_rough: bool = False  # no playouts have checked the estimates
    is_done: bool = False
    estimates: tuple[float, ...] = ()  # the instant ones, from which `points` are made
    move_trials: tuple[Trial, ...] = ()
    card_trials: tuple[Trial, ...] = ()
    is_probed: bool = False  # whether cards all along the game have had their trials
    work: int = 0  # positions that the fair player has rated

    @property
    def curve(self) -> tuple[float, ...]:
        """The chance at each step."""
        return self.points[::2]

    @property
    def net_luck(self) -> float:
        """How much all the cards that showed have added to the chance."""
        return sum(self.points[2::2]) - sum(self.points[1::2])

    def outdated(self) -> "Chances":
        """What still holds after more moves have been made."""
        return Chances(move_trials=self.move_trials, card_trials=self.card_trials)
