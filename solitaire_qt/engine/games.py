"""The games on offer, and their options."""

import zlib
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from solitaire_qt.engine.errors import InputError, Problem
from solitaire_qt.engine.rules import (
    Base,
    Build,
    Rows,
    Rules,
    Runs,
    Scoring,
    Spaces,
    Spread,
    Together,
)

_STOCK_OPTIONS = ("redeals", "draw")
_FAMILY_OPTIONS = (*_STOCK_OPTIONS, "runs", "spaces")
_TABLE_OPTIONS = ("columns", "build")

FREECELL = Rules(
    game="freecell",
    columns=8,
    spread=Spread.WHOLE_DECK,
    runs=Runs.BY_ROOM,
    cells=4,
    options=("cells", "columns", "spaces"),
)
CANFIELD = Rules(
    game="canfield",
    columns=4,
    spread=Spread.ONE_EACH,
    runs=Runs.WHOLE_OR_TOP,
    spaces=Spaces.WASTE,
    wraps=True,
    base=Base.DEALT,
    reserve=13,
    draw=3,
    redeals=None,
    scoring=Scoring.VEGAS,
    options=(*_FAMILY_OPTIONS, "reserve", "base", *_TABLE_OPTIONS),
)
CHAMELEON = replace(
    CANFIELD,
    game="chameleon",
    reserve=12,
    draw=1,
    redeals=3,
    spaces=Spaces.ANY,
    named_redeals=(3, 1, 0),
)
BAKERS = replace(FREECELL, game="bakers", build=Build.SUIT)
KANSAS = replace(
    CANFIELD,
    game="kansas",
    columns=3,
    build=Build.ANY,
    runs=Runs.ANY,
    reserve=12,
    draw=1,
    redeals=0,
)
STOREHOUSE = replace(
    CANFIELD,
    game="storehouse",
    build=Build.SUIT,
    base=Base.TWOS,
    draw=1,
    redeals=2,
    options=(*_FAMILY_OPTIONS, *_TABLE_OPTIONS),
)
DUCHESS = replace(
    CANFIELD,
    game="duchess",
    base=Base.FIRST_MOVE,
    reserve=12,
    fans=4,
    draw=1,
    redeals=1,
    options=_FAMILY_OPTIONS,
)
KLONDIKE = Rules(
    game="klondike",
    columns=7,
    spread=Spread.TRIANGLE,
    spaces=Spaces.KINGS,
    draw=1,
    redeals=None,
    comes_down=True,
    scoring=Scoring.STANDARD,
    options=(*_STOCK_OPTIONS, "spaces", "scoring"),
)
# Klondike as a casino plays it. The scores of these two add up in the player's bank.
VEGAS = (
    replace(KLONDIKE, scoring=Scoring.VEGAS, draw=1, redeals=0),
    replace(KLONDIKE, scoring=Scoring.VEGAS, draw=3, redeals=2),
)
EIGHT_OFF = replace(
    BAKERS,
    game="eight-off",
    cells=8,
    filled_cells=(0, 2, 4, 6),
    runs=Runs.BY_CELLS,
    spaces=Spaces.KINGS,
    options=(),
)
SEAHAVEN = replace(EIGHT_OFF, game="seahaven", columns=10, cells=4, filled_cells=(1, 2))
FORTY_THIEVES = Rules(
    game="forty-thieves",
    decks=2,
    columns=10,
    spread=Spread.ROWS,
    dealt_rows=(range(10),) * 4,
    build=Build.SUIT,
    runs=Runs.BY_ROOM,
    draw=1,
    options=("redeals",),
)
YUKON = Rules(
    game="yukon",
    columns=7,
    spread=Spread.ROWS,
    dealt_rows=tuple(range(first, 7) for first in (0, 1, 2, 3, 4, 5, 6, 1, 1, 1, 1)),
    buried=(0, 1, 2, 3, 4, 5, 6),
    together=Together.FACE_UP,
    spaces=Spaces.KINGS,
    options=("spaces",),
)
SCORPION = replace(
    YUKON,
    game="scorpion",
    dealt_rows=(range(7),) * 7,
    buried=(3, 3, 3, 3),
    build=Build.SUIT,
    deals_to=3,
    whole_suits=True,
    options=(),
)
SIMPLE_SIMON = Rules(
    game="simple-simon",
    columns=10,
    spread=Spread.ROWS,
    dealt_rows=tuple(map(range, (9, 8, 7, 6, 5, 4, 3, 10))),
    build=Build.ANY,
    together=Together.SUIT_RUN,
    whole_suits=True,
)
SPIDER = replace(
    SIMPLE_SIMON,
    game="spider",
    decks=2,
    suits=1,
    dealt_rows=tuple(map(range, (10, 10, 10, 10, 10, 4))),
    buried=(5, 5, 5, 5, 4, 4, 4, 4, 4, 4),
    deals_to=10,
    rows=Rows.FILLED,
    scoring=Scoring.SUITS,
    options=("suits", "rows"),
)


class Family(Enum):
    HEADLINE = auto()
    FREECELL = auto()
    CANFIELD = auto()
    KLONDIKE = auto()
    SPIDER = auto()


_MEMBERS = {
    Family.HEADLINE: (FREECELL, CHAMELEON),
    Family.FREECELL: (BAKERS, EIGHT_OFF, SEAHAVEN),
    Family.CANFIELD: (KANSAS, CANFIELD, STOREHOUSE, DUCHESS),
    Family.KLONDIKE: (KLONDIKE, YUKON, FORTY_THIEVES),
    Family.SPIDER: (SPIDER, SIMPLE_SIMON, SCORPION),
}
FAMILIES = {family: tuple(rules.game for rules in games) for family, games in _MEMBERS.items()}
MAIN_GAMES = (*FAMILIES[Family.HEADLINE], "klondike", "spider")  # what a new player is offered
GAMES = {rules.game: rules for games in _MEMBERS.values() for rules in games}

OPTION_VALUES: dict[str, tuple[Any, ...]] = {
    "cells": tuple(range(9)),
    "redeals": (0, 1, 2, 3, None),
    "draw": (1, 3),
    "runs": (Runs.WHOLE, Runs.WHOLE_OR_TOP, Runs.ANY),
    "spaces": (Spaces.ANY, Spaces.KINGS),
    "reserve": (12, 13),
    "base": (Base.DEALT, Base.CHOSEN),
    "suits": (1, 2, 4),
    "columns": (6, 7, 8, 9, 10),
    "build": tuple(Build),
    "rows": tuple(Rows),
    "scoring": (Scoring.STANDARD, Scoring.VEGAS),
}
_VALUES_WITH_A_RESERVE = OPTION_VALUES | {
    "spaces": (Spaces.WASTE, Spaces.ANY),
    "columns": (3, 4, 5),
}


def option_values(rules: Rules, name: str) -> tuple[Any, ...]:
    """The values that one of the game's options can have."""
    return (_VALUES_WITH_A_RESERVE if rules.reserve else OPTION_VALUES)[name]


def option_text(value: object) -> str:
    return "unlimited" if value is None else str(value)


def rules_for(game: str, /, **options: object) -> Rules:
    """The rules of `game`, with options given as values or as their text."""
    if game not in GAMES:
        raise InputError(Problem.UNKNOWN_GAME, word=game, choices=", ".join(GAMES))
    defaults = GAMES[game]
    values = {}
    for name, value in options.items():
        if not defaults.options:
            raise InputError(Problem.NO_RULES, word=name, game=game)
        if name not in defaults.options:
            choices = ", ".join(defaults.options)
            raise InputError(Problem.UNKNOWN_RULE, word=name, game=game, choices=choices)
        allowed = {option_text(choice): choice for choice in option_values(defaults, name)}
        if option_text(value) not in allowed:
            choices = ", ".join(allowed)
            raise InputError(Problem.BAD_RULE_VALUE, rule=name, word=value, choices=choices)
        values[name] = allowed[option_text(value)]
    if defaults.runs is Runs.BY_ROOM and values.get("spaces") is Spaces.KINGS:
        values["runs"] = Runs.BY_CELLS  # a column that takes only kings cannot help to carry a run
    return replace(defaults, **values) if values else defaults


def changed_options(rules: Rules) -> dict[str, str]:
    """The options that differ from the game's defaults, as text."""
    defaults = GAMES.get(rules.game, rules)
    changed = (name for name in rules.options if getattr(rules, name) != getattr(defaults, name))
    return {name: option_text(getattr(rules, name)) for name in changed}


def rule_set_key(rules: Rules) -> str:
    """A short name for exactly these rules, fit for a file or a setting. It must never change."""
    options = " ".join(f"{name}={text}" for name, text in sorted(changed_options(rules).items()))
    return f"{rules.game}_{zlib.crc32(options.encode()):08x}"


def main_variants(rules: Rules) -> tuple[Rules, ...]:
    """These rules at each strictness, draw or number of suits, as the game has one of those."""
    if rules.named_redeals:
        return tuple(replace(rules, redeals=count) for count in rules.named_redeals)
    if "suits" in rules.options:
        return tuple(replace(rules, suits=count) for count in OPTION_VALUES["suits"])
    if "scoring" in rules.options:
        vegas = tuple(replace(each, spaces=rules.spaces) for each in VEGAS)
        usual = replace(KLONDIKE, spaces=rules.spaces)
        return replace(usual, draw=1), replace(usual, draw=3), *vegas
    return (replace(rules, draw=1), replace(rules, draw=3)) if "draw" in rules.options else ()


def options_of(rules: Rules) -> dict[str, str]:
    """The options by which the statistics name a rule set, as text.

    A house rule is left out while it has its default. House rules came after the first release,
    and this keeps the results that were stored without them in the same rule set.
    """
    house_rules = {"columns", "build", "rows", "scoring"} | (set() if rules.reserve else {"spaces"})
    unused = house_rules - changed_options(rules).keys()
    return {name: option_text(getattr(rules, name)) for name in rules.options if name not in unused}
