"""Settles a text's rules from its lines, the flags, what its cards show, and what is likely."""

from collections.abc import Mapping
from typing import TypeVar

from solitaire_qt.engine.cards import suit_of
from solitaire_qt.engine.errors import InputError, InputMessage, Problem
from solitaire_qt.engine.games import GAMES, changed_options, option_text, rules_for
from solitaire_qt.engine.notation.outline import Outline
from solitaire_qt.engine.notation.words import (
    find_card,
    find_game,
    games_named_in,
    is_gap,
    read_options,
)
from solitaire_qt.engine.rules import Rules

_Value = TypeVar("_Value")


def read_rules(
    outline: Outline, game: str | None, asked: Mapping[str, str], likely: Rules
) -> tuple[Rules, list[InputMessage]]:
    """The rules, and warnings. `game` and `asked` are the flags; `likely` fills what is unsaid."""
    if line := outline.headings.get("game"):
        written = find_game(line.text) or " ".join(line.words)
        game = agree("game ", _rules_at(line.number, written, {}).game, game, line.number)
    if game is None:
        game = likely.game
        _check_no_other_game_is_named(outline, likely)
    defaults, stated = rules_for(game), dict(asked)
    options = {
        name: text for name, text in changed_options(likely).items() if name in defaults.options
    }
    if line := outline.headings.get("rules"):
        in_text = read_options([line.text], line.number)
        in_file = _rules_at(line.number, game, in_text)
        for name in sorted(in_text.keys() & asked.keys()):
            agree(f"{name}=", option_text(getattr(in_file, name)), asked[name], line.number)
        options, stated = {}, in_text | stated

    if "suits" in defaults.options and (suits := _suits_shown(outline)):
        options["suits"] = str(4 if suits > 2 else suits)
    rules = rules_for(game, **(options | stated))
    line = outline.headings.get("freecells")
    if not line or "cells" not in defaults.options or "cells" in stated:
        return rules, []
    shown = cells_shown(outline)
    cells = shown or (defaults.cells if len(line.words) > max(rules.cells, 1) else rules.cells)
    warning = InputMessage(Problem.FEWER_CELLS, line.number, found=cells)
    rules = _rules_at(line.number, game, changed_options(rules) | {"cells": str(cells)})
    return rules, [warning] * (shown not in (None, defaults.cells))


def agree(label: str, written: _Value, asked: _Value | None, line: int) -> _Value:
    """What the text says, unless a flag says otherwise, which is an error."""
    if asked is not None and asked != written:
        raise InputError(
            Problem.CONTRADICTION, line, written=f"{label}{written}", asked=f"{label}{asked}"
        )
    return written


def cells_shown(outline: Outline) -> int | None:
    """How many cells there are, if the board says: two or more that end in a dash are all."""
    words = line.words if (line := outline.headings.get("freecells")) else []
    return len(words) if len(words) > 1 and is_gap(words[-1]) else None


def _suits_shown(outline: Outline) -> int:
    """How many suits the board's cards have. Moves such as `4c` do not count as cards."""
    lines = [line for name, line in outline.headings.items() if name in ("stock", "foundations")]
    remarks, suits = set(outline.remarks), set()
    for line in [*lines, *outline.body]:
        cards = [find_card(word.strip("<>")) for word in line.words]
        if line not in remarks and cards.count(None) * 2 <= len(cards):
            suits |= {suit_of(card) for card in cards if card is not None}
    return len(suits)


def _check_no_other_game_is_named(outline: Outline, likely: Rules) -> None:
    """Prose that names only other games may be a mistyped `Game:` line, or stand for one."""
    named = {game: line for line in outline.titles for game in games_named_in(line.text)}
    named |= {
        game: line
        for line in outline.remarks
        for game in games_named_in(line.text)
        if not outline.has_board or GAMES[game].columns == likely.columns
    }
    if named and likely.game not in named:
        game, line = named.popitem()
        raise InputError(Problem.GAME_IN_TITLE, line.number, game=game)


def _rules_at(line: int, game: str, options: dict[str, str]) -> Rules:
    try:
        return rules_for(game, **options)
    except InputError as error:
        error.line = line
        raise
