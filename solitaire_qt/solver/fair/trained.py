"""The trained networks, one for each game. `tests/benchmarks/train_fair_player.py` writes them."""

import lzma
import struct
from array import array
from functools import cache
from pathlib import Path

from solitaire_qt.engine import Rules, rules_for
from solitaire_qt.solver.fair.card_inputs import CardInputs
from solitaire_qt.solver.fair.inputs import Inputs
from solitaire_qt.solver.fair.network import Network
from solitaire_qt.solver.fair.run_inputs import RunInputs

FOLDER = Path(__file__).parent / "weights"
STEPS = 512  # a file holds each weight as a 16-bit count of these parts of 1


def inputs_for(game: str) -> Inputs:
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
