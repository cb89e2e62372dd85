"""Learning by self-play with TD(λ). It is here so that it is compiled with the player."""

from array import array

from solitaire_qt.solver.fair.player import Player
from solitaire_qt.solver.fair.table import Deal, Table
from solitaire_qt.solver.search import bits

MEMORY = 1 << 17  # examples; a power of two
WIDTH = 640  # numbers kept for each: its phase, the count of its inputs, and those
REPLAYS = 4  # how often an example is learnt from, on average


class Learner:
    """Trains a network on the games that the fair player plays with it.

    Each line that the player chooses gives two examples: its end, and a position on the way.

    An example's target is a blend of the ratings that followed it and of the game's result.
    """

    def __init__(self) -> None:
        self.rate = 0.002
        self.trace = 0.7  # λ: how much the blend leans towards the result
        self.consolation = 0.1  # the worth of a game that is lost at the very end
        self.slips = 0.0  # the share of random moves, from which it learns what bad play leads to
        self._inputs = array("H", bytes(2 * MEMORY * WIDTH))
        self._worths = array("d", bytes(8 * MEMORY))
        self._chances = array("d", bytes(8 * MEMORY))
        self._discounts = array("d", bytes(8 * MEMORY))  # of the line that led there
        self._follows_slip = array("H", bytes(2 * MEMORY))
        self._examples = self._random = 0

    def play(self, player: Player, table: Table, deal: Deal) -> bool:
        """Play a game from `table` and learn from it. Returns whether it was won."""
        first, has_slipped = self._examples, False
        while not table.is_won() and player.choose(table):
            self._remember(player, player.passed_table(self._next_random()), has_slipped)
            self._remember(player, player.end, has_slipped)
            has_slipped = self._next_random() % 1000 < 1000 * self.slips
            if has_slipped:
                self._slip(player, table)
            else:
                table.copy(player.end)
            deal.reveal(table)
        share = table.progress() / (6.0 * table.rules.deck)
        self._set_targets(first, 1.0 if table.is_won() else self.consolation * share, has_slipped)
        for _ in range(REPLAYS * (self._examples - first)):
            self._learn(player, self._next_random() % min(self._examples, MEMORY))
        return table.is_won()

    def _next_random(self) -> int:
        self._random += 1
        return bits.mixed(bits.mixed(self._random))

    def _slip(self, player: Player, table: Table) -> None:
        """Make a random move. Half of them are the last on the list, which uses the stock."""
        table.settle()
        if table.shows_blank:
            return
        player.moves.fill(table)
        count = player.moves.count
        if count:
            table.make(player.moves.moves[min(self._next_random() % (2 * count), count - 1)])

    def _remember(self, player: Player, table: Table, follows_slip: bool) -> None:
        example, inputs = self._examples & MEMORY - 1, player.inputs
        self._examples += 1
        inputs.describe(table)
        self._inputs[example * WIDTH] = inputs.phase
        self._inputs[example * WIDTH + 1] = inputs.count
        for index in range(inputs.count):
            self._inputs[example * WIDTH + 2 + index] = inputs.active[index]
        self._worths[example], self._chances[example] = player.worth, player.chance
        self._discounts[example] = player.redeal_discount()
        self._follows_slip[example] = follows_slip

    def _set_targets(self, first: int, worth: float, is_cut: bool) -> None:
        """Go back through the game. What came after a slip says nothing of what came before."""
        chance = 1.0 if worth == 1 else 0.0
        for number in range(self._examples - 2, first - 1, -2):
            passed, end = number & MEMORY - 1, number + 1 & MEMORY - 1
            rated_worth, rated_chance = self._worths[end], self._chances[end]
            if is_cut:
                worth, chance = rated_worth, rated_chance
            self._worths[end], self._chances[end] = worth, chance
            worth = self._discounts[end] * (rated_worth + self.trace * (worth - rated_worth))
            chance = rated_chance + self.trace * (chance - rated_chance)
            self._worths[passed], self._chances[passed] = worth, chance
            is_cut = self._follows_slip[end] != 0

    def _learn(self, player: Player, example: int) -> None:
        inputs = player.inputs
        inputs.phase = self._inputs[example * WIDTH]
        inputs.count = self._inputs[example * WIDTH + 1]
        for index in range(inputs.count):
            inputs.active[index] = self._inputs[example * WIDTH + 2 + index]
        player.network.learn(inputs, self._worths[example], self._chances[example], self.rate)
