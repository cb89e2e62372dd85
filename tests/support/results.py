"""Made-up results: one, a few, or years of them."""

import random
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

from solitaire_qt.engine.games import GAMES, options_of
from solitaire_qt.engine.notation.writing import write_options
from solitaire_qt.stats.results import Outcome, Result
from solitaire_qt.storage.profile import Profile
from solitaire_qt.storage.results import ResultStore

_KINDS = {
    "W": {},
    "H": {"had_help": True},
    "L": {"outcome": Outcome.LOST},
    "U": {"outcome": Outcome.UNWINNABLE},
    "S": {"outcome": Outcome.SHOWN},
}


def result(number=1, outcome=Outcome.WON, **changes):
    """The result of the player's game `number`, which is also its deal."""
    plain = Result(
        *(f"{number:016x}", 1_700_000_000_000 + number * 1000, "freecell", "cells=4", number),
        *(outcome, 100, 90, 52 if outcome is Outcome.WON else 10, False),
    )
    return plain._replace(**changes)


def history(letters):
    """A result for each letter, in either case: won, helped, lost, unwinnable or shown."""
    return [result(at, **_KINDS[letter]) for at, letter in enumerate(letters.upper(), start=1)]


def made_up_results(count):
    chance = random.Random(count)
    for index in range(count):
        rules = chance.choices(list(GAMES.values()), [8, 8] + [1] * (len(GAMES) - 2))[0]
        is_won = chance.random() < 0.4 + 0.4 * index / count
        yield Result(
            id=chance.randbytes(8).hex(),
            ended_ms=1_700_000_000_000 + index * 90_000_000_000 // count,
            game=rules.game,
            options=write_options(options_of(rules)),
            deal=chance.randint(1, 10**6),
            outcome=Outcome.WON if is_won else Outcome.LOST,
            seconds=chance.randint(150, 900),
            moves=chance.randint(85, 200),
            cards_up=52 if is_won else chance.randint(1, 30),
            had_help=chance.random() < 0.2,
        )


def fill_profile(folder, count):
    profile = Profile()
    profile.data = Path(folder, "data", "solitaire-qt")
    store = ResultStore(profile)
    with ExitStack() as stack:
        # Written once at the end: a write for each result would take minutes.
        for file in store.files:
            stack.callback(file.flush)
            stack.enter_context(patch.object(file, "flush"))
            stack.enter_context(patch.object(file, "read", dict))
        for result in made_up_results(count):
            store.record(result)
