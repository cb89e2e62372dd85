"""The games' options in the player's language."""

from dataclasses import replace
from typing import NamedTuple

from solitaire_qt.engine import Rules
from solitaire_qt.engine.errors import Refused
from solitaire_qt.engine.games import VEGAS, changed_options
from solitaire_qt.stats.results import stored_rules
from solitaire_qt.ui.text.language import later, tr, trn
from solitaire_qt.ui.text.wording import own_name


class OptionWords(NamedTuple):
    label: str
    note: str
    values: dict[str, str]  # those that are not numbers

    def value_name(self, text: str) -> str:
        return tr(self.values.get(text, text))


_OPTIONS = {
    "cells": OptionWords(
        later("Free cells"), later("Each holds one card. With fewer, fewer deals can be won."), {}
    ),
    "redeals": OptionWords(
        later("Redeals"),
        later("How many times the waste may be turned over to be the stock again."),
        {"unlimited": later("unlimited")},
    ),
    "draw": OptionWords(
        later("Cards drawn"), later("How many cards each turn of the stock puts on the waste."), {}
    ),
    "runs": OptionWords(
        later("What moves"),
        later("What may move from one column to another."),
        {
            "whole": later("a whole column only"),
            "whole-or-top": later("a whole column or its top card"),
            "any": later("any run"),
        },
    ),
    "spaces": OptionWords(
        later("Empty columns take"),
        later("The game is harder when only a king may fill an empty column."),
        {"any": later("any card"), "kings": later("only a king")},
    ),
    "reserve": OptionWords(
        later("Cards in the reserve"), later("A larger reserve makes the game harder."), {}
    ),
    "base": OptionWords(
        later("Base rank"),
        later("The rank at which every foundation starts."),
        {"dealt": later("set by the deal"), "chosen": later("set by your first card up")},
    ),
    "suits": OptionWords(
        later("Suits"), later("One suit is easy, two take care, and four are for experts."), {}
    ),
    "columns": OptionWords(later("Columns"), later("More columns make the game easier."), {}),
    "build": OptionWords(
        later("Columns build"),
        later("Which cards may lie on a card of the next higher rank."),
        {
            "alternate": later("in alternating colours"),
            "suit": later("in suit"),
            "any": later("in any suit"),
        },
    ),
    "rows": OptionWords(
        later("A new row is dealt"),
        later("Whether the stock may deal while a column is empty."),
        {"filled": later("only with no column empty"), "anytime": later("at any time")},
    ),
    "scoring": OptionWords(
        later("Score"),
        later("In the Vegas score a deal costs 52 points, and each card up pays 5."),
        {"standard": later("standard"), "vegas": later("Vegas")},
    ),
}
_SPACES_AFTER_RESERVE = OptionWords(
    later("Empty columns take"),
    later("What may fill an empty column once the reserve is gone."),
    {"waste": later("a card from the waste"), "any": later("cards from the waste or a column")},
)
_ALLOWED_BY = {
    Refused.WHOLE_ONLY: ("runs", "any"),
    Refused.WHOLE_OR_TOP_ONLY: ("runs", "any"),
    Refused.WASTE_ONLY: ("spaces", "any"),
    Refused.KINGS_ONLY: ("spaces", "any"),
    Refused.FILL_COLUMNS: ("rows", "anytime"),
}
_STRICTNESS_NAMES = {3: later("Standard"), 1: later("Strict"), 0: later("No redeals")}


def option_words(rules: Rules, option: str) -> OptionWords:
    return _SPACES_AFTER_RESERVE if option == "spaces" and rules.reserve else _OPTIONS[option]


def option_that_allows(kind: Refused, rules: Rules) -> str:
    """A sentence, if the game has an option under which the move would be legal."""
    option, value = _ALLOWED_BY.get(kind, ("", ""))
    if option not in rules.options:
        return ""
    words = option_words(rules, option)
    return tr(
        "To allow it in the next deals, set “{option}” to “{value}” in the options.",
        option=tr(words.label),
        value=words.value_name(value),
    )


def strictness_name(redeals: int | None) -> str:
    return tr(_STRICTNESS_NAMES[redeals]) if redeals in _STRICTNESS_NAMES else tr("Custom")


def rule_set_name(rules: Rules) -> str:
    """The strictness, suits or draw, as the chooser names it, and whatever else was changed."""
    if rules in VEGAS:
        return tr("Vegas, draw {count}", count=rules.draw)
    changed, parts = changed_options(rules), []
    if "suits" in rules.options:
        parts.append(trn("%n suit", "%n suits", rules.suits))
        changed.pop("suits", None)
    if "draw" in changed or ("draw" in rules.options and not rules.named_redeals):
        parts.append(trn("Draw %n", "Draw %n", rules.draw))
        changed.pop("draw", None)
    if rules.named_redeals:
        parts.insert(0, strictness_name(rules.redeals))
        if rules.redeals in rules.named_redeals:
            changed.pop("redeals", None)
    parts += (_setting(rules, name, text) for name, text in changed.items())
    return "; ".join(parts) or tr("Standard")


def notable_rules(rules: Rules) -> str:
    """Nothing for a game that is as it usually is, and has no strictness or suits to tell."""
    is_notable = "suits" in rules.options or rules.named_redeals or changed_options(rules)
    return rule_set_name(rules) if is_notable else ""


def variant_title(rules: Rules) -> str:
    """What the game's `main_variants` differ in."""
    if rules.named_redeals:
        return tr("Strictness")
    if "suits" not in rules.options:
        return tr("Variant")
    return tr(_OPTIONS["suits"].label)


def variant_name(rules: Rules) -> str:
    """The name of these rules among the game's `main_variants`."""
    if rules.named_redeals:
        return strictness_name(rules.redeals)
    if "suits" in rules.options:
        return trn("%n suit", "%n suits", rules.suits)
    is_vegas = replace(rules, spaces=VEGAS[0].spaces) in VEGAS
    return (
        tr("Vegas, draw {count}", count=rules.draw)
        if is_vegas
        else trn("Draw %n", "Draw %n", rules.draw)
    )


def stored_rule_set_name(game: str, options: str) -> str:
    rules = stored_rules(game, options)
    return (own_name(rules) or rule_set_name(rules)) if rules else options


def _setting(rules: Rules, option: str, text: str) -> str:
    words = option_words(rules, option)
    return f"{tr(words.label)}: {words.value_name(text)}"
