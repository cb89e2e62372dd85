"""The fair player's trained networks, and which one plays a game.

`tests/benchmarks/train_fair_player.py` writes them.
"""

import lzma
import struct
from array import array
from dataclasses import astuple
from functools import cache
from operator import eq
from pathlib import Path

from solitaire_qt.engine import Rules, rules_for
from solitaire_qt.engine.games import GAMES
from solitaire_qt.solver.fair.card_inputs import CardInputs
from solitaire_qt.solver.fair.coding import TALON
from solitaire_qt.solver.fair.inputs import Inputs
from solitaire_qt.solver.fair.network import Network
from solitaire_qt.solver.fair.reserve_inputs import ReserveInputs
from solitaire_qt.solver.fair.run_inputs import RunInputs

FOLDER = Path(__file__).parent / "weights"
STEPS = 512  # a file holds each weight as a 16-bit count of these parts of 1


@cache
def trained_game(rules: Rules) -> str:
    """The game whose network plays these rules: their own, or else the one most like them."""
    if rules.cells or rules.columns + len(rules.reserve_piles) > TALON:
        raise ValueError(
            f"the fair player cannot play {rules.game}: "
            f"it has room for {TALON} columns and reserves, and for no cells"
        )

    def likeness(other: Rules) -> tuple[int, ...]:
        """What a network depends on most comes first. Last is the number of equal rules."""
        names = ("game", "whole_suits", "decks", "together", "refills", "has_waste")
        is_equal = [getattr(rules, name) == getattr(other, name) for name in names]
        return *is_equal, sum(map(eq, astuple(rules), astuple(other)))

    candidates = (other for game, other in GAMES.items() if (FOLDER / f"{game}.xz").exists())
    return max(candidates, key=likeness).game


def inputs_for(game: str) -> Inputs:
    if game == "chameleon":
        return ReserveInputs()
    return RunInputs() if rules_for(game).whole_suits else CardInputs()


def positions_for(rules: Rules) -> int:
    """The size of the search that the network was trained with, and that its chances are for."""
    return 150 if rules.decks == 1 else 300


@cache
def network_for(game: str) -> Network:
    return Network(read_weights(FOLDER / f"{game}.xz"))


def read_weights(path: Path) -> "array[float]":
    packed = lzma.decompress(path.read_bytes())
    return array("f", [steps / STEPS for steps in struct.unpack(f"<{len(packed) // 2}h", packed)])


def write_weights(path: Path, weights: "array[float]") -> None:
    steps = [round(weight * STEPS) for weight in weights]
    path.write_bytes(lzma.compress(struct.pack(f"<{len(steps)}h", *steps)))
