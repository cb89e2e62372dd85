"""What the network is told about a position: a list of the facts that hold, each as a number.

No fact names a suit, so what is learnt about one suit serves for all. A kind of fact has a block
of numbers, one for each combination of its values. Changing a block spoils the trained weights.
"""

from solitaire_qt.solver.fair.table import Table


class Inputs:
    def __init__(self, size: int) -> None:
        self.size = size  # how many facts there can be
        self.active = [0] * 832  # up to 6 for each card, and some for each column
        self.count = 0
        self.phase = 0  # of the game, from 0 to 11

    def describe(self, table: Table) -> None:
        """Set the phase, and fill `active` with the facts that hold on that table."""
        raise NotImplementedError

    def _note(self, fact: int) -> None:
        self.active[self.count] = fact
        self.count += 1
