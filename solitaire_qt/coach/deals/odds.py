"""How often a deal can be won under some rules, and how often good play wins it.

The named rules have their figures in `odds.csv`, which `tests/benchmarks/odds.py` writes. For any
others the worker measures them.
"""

import csv
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solitaire_qt.engine import Rules
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.words import rules_from_text

ODDS_FILE = Path(__file__).with_name("odds.csv")
FIRST_DEAL = 1_000_001  # the solver and the fair player were tuned on other deals
SAMPLE = 100  # deals, which give a share to about one in ten


class Odds(NamedTuple):
    """Counts over the deals from `FIRST_DEAL` on."""

    solved: int = 0  # the deals that the solver has tried, knowing every card
    winnable: int = 0
    unwinnable: int = 0
    played: int = 0  # the deals that the fair player has played; none where every card is open
    won: int = 0

    @property
    def is_complete(self) -> bool:
        return self.solved >= SAMPLE


def without_score(rules: Rules) -> Rules:
    """The rules under which odds are filed: the score makes no difference to them."""
    return replace(rules, scoring=GAMES[rules.game].scoring)


@cache
def shipped_odds() -> dict[Rules, Odds]:
    _, *rows = csv.reader(ODDS_FILE.read_text("ascii").splitlines())
    return {
        rules_from_text(game, options): Odds(*map(int, counts)) for game, options, *counts in rows
    }
