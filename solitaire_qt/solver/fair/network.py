"""The network that rates a position: sparse inputs, 32 units, 16 units, and two outputs.

Cython needs the widths as plain numbers, both for its arrays and to keep the sums in registers.
"""

from array import array

from solitaire_qt.solver.fair.inputs import Inputs

# The weights are a *head* for each phase of the game, which holds the layers after the first,
# and then a row for each input. Within a head:
SECOND_BIAS = 32 * 16  # after the second layer's own weights
WORTH = SECOND_BIAS + 16  # 16 weights and a bias
CHANCE = WORTH + 17
HEAD, PHASES = 576, 12
ROWS = HEAD * PHASES
# Put after the last input. Given a count instead, GCC merges the loops and uses no vectors.
END = 0xFFFF


class Network:
    """Rates a position with two numbers, `chance` and `worth`.

    `chance` is how often the fair player wins from a position.

    `worth` is what the player steers by. It is the chance, less a little for each redeal to come,
    plus a little for how far a lost game gets.
    """

    def __init__(self, weights: "array[float]") -> None:
        self.weights = weights
        self.worth = self.chance = 0.0
        self._first = [0.0] * 32
        self._second = [0.0] * 16

    def rate(self, inputs: Inputs) -> None:
        inputs.active[inputs.count] = END
        head = HEAD * inputs.phase
        first = [0.0] * 32
        index = 0
        while inputs.active[index] != END:
            row, index = ROWS + 32 * inputs.active[index], index + 1
            for unit in range(32):
                first[unit] += self.weights[row + unit]
        second = [0.0] * 16
        for unit in range(32):
            first[unit] = max(first[unit], 0)
        for unit in range(32):
            for upper in range(16):
                second[upper] += first[unit] * self.weights[head + 16 * unit + upper]
        worth, chance = self.weights[head + WORTH + 16], self.weights[head + CHANCE + 16]
        for upper in range(16):
            second[upper] = max(second[upper] + self.weights[head + SECOND_BIAS + upper], 0)
            worth += second[upper] * self.weights[head + WORTH + upper]
            chance += second[upper] * self.weights[head + CHANCE + upper]
        self.worth, self.chance = 1 / (1 + 2.0**-worth), 1 / (1 + 2.0**-chance)
        self._first[:] = first
        self._second[:] = second

    def learn(self, inputs: Inputs, worth: float, chance: float, rate: float) -> None:
        """Take one step of gradient descent on the cross-entropy with these targets."""
        self.rate(inputs)
        head = HEAD * inputs.phase
        worth_step, chance_step = rate * (worth - self.worth), rate * (chance - self.chance)
        self.weights[head + WORTH + 16] += worth_step
        self.weights[head + CHANCE + 16] += chance_step
        second = [0.0] * 16
        for upper in range(16):
            if self._second[upper] > 0:
                second[upper] = (
                    worth_step * self.weights[head + WORTH + upper]
                    + chance_step * self.weights[head + CHANCE + upper]
                )
                self.weights[head + WORTH + upper] += worth_step * self._second[upper]
                self.weights[head + CHANCE + upper] += chance_step * self._second[upper]
                self.weights[head + SECOND_BIAS + upper] += second[upper]
        first = [0.0] * 32
        for unit in range(32):
            if self._first[unit] > 0:
                for upper in range(16):
                    first[unit] += second[upper] * self.weights[head + 16 * unit + upper]
                    self.weights[head + 16 * unit + upper] += second[upper] * self._first[unit]
        index = 0
        while inputs.active[index] != END:
            row, index = ROWS + 32 * inputs.active[index], index + 1
            for unit in range(32):
                self.weights[row + unit] += first[unit]
