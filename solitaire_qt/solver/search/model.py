"""What the search needs to know about a game."""

from solitaire_qt.engine import Position

MOST_MOVES = 1024  # from one position
KEY_WORDS = 20  # enough for two decks at a byte for each card and pile


class Key:
    """A whole position, packed.

    Of two positions with the same words, the one with the earlier clock can do all that the
    other can. A clock runs from 0 to 255.
    """

    def __init__(self, width: int) -> None:
        self.width = width
        self.words = [0] * 20  # `KEY_WORDS`: Cython needs the number itself
        self.clock = 0


class Model:
    """A game in a form that is quick to search. It may leave out moves, but never every win.

    It works on one position at a time, and makes no object for it.
    """

    def __init__(self, width: int) -> None:
        self.key = Key(width)
        self.breadth = 1  # how many positions of a stage to examine before the next has a turn
        self.is_narrow = False  # then it may leave out every win, and proves no loss
        self.other_depth_cost = 0  # added for each move so far, in the queues by `other_stage`
        self.effort = 0  # a position that takes unusually long counts as this many more
        self.stage = self.other_stage = 0
        self.cost = 0
        # While this is a list, each card that moves is added to it, with its place.
        self.trace: list[tuple[int, int]] | None = None

    def set_up(self, position: Position) -> list[tuple[int, int]]:
        """Load `position`, send up its safe cards and pack it. Returns the plays made."""
        raise NotImplementedError

    def unpack(self) -> None:
        """Load the position that is in `key`."""
        raise NotImplementedError

    def list_moves(self) -> int:
        """List the moves worth trying, and return their number: under `MOST_MOVES`."""
        raise NotImplementedError

    def make_move(self, index: int) -> int:
        """Go to where a listed move leads, and pack it. Returns how much it adds to the depth."""
        raise NotImplementedError

    def is_goal(self) -> bool:
        raise NotImplementedError

    def is_hopeless(self) -> bool:
        """Whether it is proved that no win is left."""
        raise NotImplementedError

    def rate(self, depth: int) -> None:
        """Set `cost`, and two measures of progress from 0 to 511: `stage` and `other_stage`.

        Within a stage the cheapest goes first.
        """
        raise NotImplementedError

    def depth_to_go(self) -> int:
        """The least that a win from here adds to the depth."""
        return 0
