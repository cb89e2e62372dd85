"""Settles the rules from a text's lines, the flags, and what goes without saying."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from solitaire_qt.engine.errors import InputError, InputMessage, Problem
from solitaire_qt.engine.games import FREECELL, GAMES, changed_options, options_of, rules_for
from solitaire_qt.engine.notation.outline import Outline
from solitaire_qt.engine.notation.words import (
    Line,
    find_game,
    games_named_in,
    is_gap,
    read_options,
)
from solitaire_qt.engine.rules import Rules

_Value = TypeVar("_Value")


def usual_rules(outline: Outline, game: str | None, on_table: Rules | None) -> Iterator[Rules]:
    """What to take for granted where the text is silent, the likeliest first."""
    usual = GAMES[game] if game else FREECELL
    is_nameless = outline.has_board and "game" not in outline.headings
    if is_nameless and on_table and on_table != usual and game in (None, on_table.game):
        yield on_table
    yield usual


def read_rules(
    outline: Outline, game: str | None, asked: Mapping[str, str], usual: Rules
) -> tuple[Rules, list[InputMessage]]:
    if line := outline.headings.get("game"):
        written = find_game(line.text) or " ".join(line.words)
        game = agree("game ", _rules_at(line.number, written, {}).game, game, line.number)
    if game is None:
        game = usual.game
        _check_no_other_game_is_named(outline, usual)
    options = dict(asked)
    silent = changed_options(usual) if game == usual.game else {}
    if line := outline.headings.get("rules"):
        in_text = read_options([line.text], line.number)
        in_file = options_of(_rules_at(line.number, game, in_text))
        for name in sorted(in_text.keys() & asked.keys()):
            agree(f"{name}=", in_file[name], asked[name], line.number)
        options, silent = in_text | options, {}
    rules = rules_for(game, **(silent | options))

    line = outline.headings.get("freecells")
    if line and "cells" in rules.options and "cells" not in options:
        return _with_cells_shown(rules, line)
    return rules, []


def agree(label: str, written: _Value, asked: _Value | None, line: int) -> _Value:
    if asked is not None and asked != written:
        raise InputError(
            Problem.CONTRADICTION, line, written=f"{label}{written}", asked=f"{label}{asked}"
        )
    return written


def _with_cells_shown(rules: Rules, line: Line) -> tuple[Rules, list[InputMessage]]:
    """Two or more cells that end in a dash are all that there are."""
    words, usual = line.words, GAMES[rules.game].cells
    if len(words) > 1 and is_gap(words[-1]):
        cells = len(words)
        warnings = [InputMessage(Problem.FEWER_CELLS, line.number, found=cells)] * (cells < usual)
    else:
        cells, warnings = usual if len(words) > max(rules.cells, 1) else rules.cells, []
    options = changed_options(rules) | {"cells": str(cells)}
    return _rules_at(line.number, rules.game, options), warnings


def _check_no_other_game_is_named(outline: Outline, usual: Rules) -> None:
    """Prose that names only other games may be a mistyped `Game:` line, or stand for one."""
    named = {game: line for line in outline.titles for game in games_named_in(line.text)}
    named |= {
        game: line
        for line in outline.remarks
        for game in games_named_in(line.text)
        if not outline.has_board or GAMES[game].columns == usual.columns
    }
    if named and usual.game not in named:
        game, line = named.popitem()
        raise InputError(Problem.GAME_IN_TITLE, line.number, game=game)


def _rules_at(line: int, game: str, options: dict[str, str]) -> Rules:
    try:
        return rules_for(game, **options)
    except InputError as error:
        error.line = line
        raise
