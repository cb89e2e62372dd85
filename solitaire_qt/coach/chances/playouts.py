"""Games played to the end by the fair player, which judge a close call better than an estimate."""

import math
import statistics
from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Self

from solitaire_qt.coach.chances.estimates import best_lines, player_for, table_after, with_hints
from solitaire_qt.coach.chances.view import View
from solitaire_qt.engine import Move, Position, play
from solitaire_qt.solver.budget import Cancel, never
from solitaire_qt.solver.fair.table import Table

WHOLE_GAME = 1000  # lines; no game has so many
HORIZON = 16  # lines played in a game of two decks, before the estimate is asked instead
SETTLED = 0.01  # so near a win or a loss the estimate is sound, and ends the playout
SLIP_CHOICES = 3  # a slip is one of this many lines that come after the best


class Mean(NamedTuple):
    value: float
    error: float  # the standard error

    @classmethod
    def of(cls, samples: Sequence[float]) -> Self:
        if len(samples) < 2:
            return cls(sum(samples), math.inf)
        mean = statistics.fmean(samples)
        variance = sum((sample - mean) ** 2 for sample in samples) / (len(samples) - 1)
        return cls(mean, math.sqrt(variance / len(samples)))


class Playouts:
    """Plays several lines out on the same deals of the unseen cards, so that luck cancels out.

    Only the last move of a line may show an unseen card. The deals are numbered, and each is
    always the same, so work can be taken up again from `first_deal`.
    """

    def __init__(
        self, view: View, lines: Sequence[Sequence[Move]], *, seed: int = 0, first_deal: int = 0
    ) -> None:
        self._outcomes: list[list[float]] = [[] for _ in lines]
        self.deals = 0
        self._rules = view.position.rules
        self._starts = {index: table_after(view, line) for index, line in enumerate(lines)}
        self._deal = Table().set_up(view.position, view.unseen)
        self._first_seed = (seed << 32) + first_deal

    @property
    def results(self) -> list[list[float]]:
        """A number from 0 to 1 for each line and each deal."""
        return list(map(self._results_of, range(len(self._outcomes))))

    def run(self, deals: int, cancel: Cancel = never) -> None:
        """Play each line on that many more deals."""
        player, table = player_for(self._rules), Table()
        horizon = WHOLE_GAME if self._rules.decks == 1 else HORIZON
        for _ in range(deals):
            if cancel():
                return
            deal = self._deal.shuffled(self._first_seed + self.deals)
            for index, start in self._starts.items():
                table.copy(start)
                self._outcomes[index].append(player.play_out(table, deal, horizon, SETTLED))
            self.deals += 1

    def drop(self, line: int) -> None:
        """Play that line no further."""
        self._starts.pop(line, None)

    def chance(self, line: int) -> Mean:
        return Mean.of(self._results_of(line))

    def gap(self, line: int, other: int) -> Mean:
        """How much better `line` did than `other`, on the deals that both were played on."""
        pairs = zip(self._results_of(line), self._results_of(other), strict=False)
        return Mean.of([own - others for own, others in pairs])

    def _results_of(self, line: int) -> list[float]:
        """The line's result on each deal, adjusted to a player who follows the hints.

        A win is 1. A loss is the share of such losses that a player with hints would avoid.
        """
        outcomes = self._outcomes[line]
        mean = statistics.fmean(outcomes) if outcomes else 1
        saved = (with_hints(self._rules, mean) - mean) / (1 - mean) if mean < 1 else 0
        return [1 - (1 - saved) * (1 - outcome) for outcome in outcomes]


def fair_game(
    start: Position, *, slips: float = 0.0, seed: int = 0, cancel: Cancel = never
) -> list[Move]:
    """The moves of a game that is played without peeking, until it is won or nothing is useful.

    At a share `slips` of its decisions the player takes a worse line, but a plausible one.
    """
    deck = frozenset(start.rules.deck)
    unseen = frozenset(start.hidden_cards())
    position, moves, chance = start, [], Random(seed)
    while not cancel():
        count = 1 + SLIP_CHOICES * (chance.random() < slips)
        if not (lines := best_lines(View.of(position, deck - unseen), count, cancel=cancel)):
            break
        for move in chance.choice(lines[1:] or lines).moves:
            position = play(position, move)
            moves.append(move)
        unseen &= position.hidden_cards()
    return moves
