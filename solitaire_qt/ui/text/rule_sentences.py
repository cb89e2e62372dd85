"""A game's rules in words, made from the rules in force so that they cannot disagree."""

from solitaire_qt.engine import Rules
from solitaire_qt.engine.games import VEGAS
from solitaire_qt.engine.rules import Base, Build, Runs, Spaces, Spread, Together
from solitaire_qt.ui.text.language import later, tr, trn
from solitaire_qt.ui.text.progress_wording import scoring_text
from solitaire_qt.ui.text.wording import cards_text, has_homes

_SPREADS = {
    Spread.WHOLE_DECK: later("All the cards are dealt face up into {columns} columns."),
    Spread.ONE_EACH: later("Each of the {columns} columns starts with one card."),
    Spread.TRIANGLE: later(
        "The {columns} columns have from 1 to {columns} cards, with only the top one face up. An "
        "uncovered card turns up."
    ),
    Spread.ROWS: later("The deal puts {cards} into {columns} columns."),
}
_BASES = {
    Base.ACE: later("Each foundation is built up in one suit, from ace to king."),
    Base.DEALT: later(
        "One card is dealt to a foundation, and its rank is the base at which all four start."
    ),
    Base.CHOSEN: later(
        "The first card that you put on a foundation sets the base rank at which all four start."
    ),
    Base.TWOS: later("The four twos start the foundations."),
    Base.FIRST_MOVE: later(
        "Your first move must put the top card of a fan on a foundation. Its rank is the base at "
        "which all four start."
    ),
}
_BUILDS = {
    Build.ALTERNATE: later(
        "Columns build down in alternating colours. Hearts and diamonds count as red."
    ),
    Build.SUIT: later("Columns build down in suit."),
    Build.ANY: later("Columns build down in any suit."),
}
_RUNS = {
    Runs.WHOLE: later("Only a whole column may move to another column."),
    Runs.WHOLE_OR_TOP: later("A whole column, or its top card alone, may move to another column."),
    Runs.ANY: later("Any run may move to another column."),
    Runs.BY_ROOM: later(
        "A run moves as one if there is room: (free cells + 1) cards, doubled for each empty "
        "column other than the target. The program does the counting."
    ),
    Runs.BY_CELLS: later(
        "A run moves as one if there is room: (free cells + 1) cards. The program does the "
        "counting."
    ),
}
_TOGETHER = {
    Together.SUIT_RUN: later(
        "Only a run of one suit moves together. The cards that cannot be picked up are shaded."
    ),
    Together.FACE_UP: later(
        "Any face-up card may move to another column, with all the cards that lie on it, in order "
        "or not."
    ),
}
_BANK = later(
    "A deal costs 52 points, and each card up pays 5. The scores add up in your bank, from game "
    "to game."
)


def rule_sentences(rules: Rules) -> list[str]:
    sentences = [
        tr("To win, lay out every suit in a column, from king down to ace.")
        if rules.whole_suits
        else tr("To win, bring all the cards to the foundations."),
        _deal(rules),
        _reserve(rules),
        _foundations(rules),
        f"{tr(_BUILDS[rules.build])} {_wrapping(rules)}",
        _moving(rules),
        _cells(rules),
        _spaces(rules),
        _stock(rules),
        tr(_BANK) if rules in VEGAS else scoring_text(rules),
    ]
    return list(filter(None, sentences))


def _deal(rules: Rules) -> str:
    in_cells = len(rules.filled_cells)
    spread = Spread.ROWS if in_cells else rules.spread
    cards = cards_text(len(rules.dealing_order) - in_cells)
    parts = [tr("The game uses two decks.")] * (rules.decks == 2)
    if rules.suits < 4:
        two = rules.suits == 2
        parts.append(
            tr("Every card is a spade or a heart.") if two else tr("Every card is a spade.")
        )
    parts.append(tr(_SPREADS[spread], columns=rules.columns, cards=cards))
    if rules.buried:
        text = tr(
            "Of those, {count} lie face down. An uncovered card turns up.", count=sum(rules.buried)
        )
        parts.append(text)
    if in_cells:
        parts.append(tr("The other {count} start in the free cells.", count=in_cells))
    return " ".join(parts)


def _moving(rules: Rules) -> str:
    if rules.together in _TOGETHER:
        return tr(_TOGETHER[rules.together])
    if rules.runs is Runs.BY_ROOM and not rules.cells:
        return tr(
            "A run moves as one if there is room: one card, doubled for each empty column other "
            "than the target. The program does the counting."
        )
    return tr(_RUNS[rules.runs])


def _reserve(rules: Rules) -> str:
    if rules.fans:
        return tr(
            "The reserve is {fans} open fans of {size} cards. The top card of each can be played.",
            fans=rules.fans,
            size=rules.reserve // rules.fans,
        )
    if rules.reserve:
        return tr(
            "The reserve has {count} cards. Only its top card is seen, and can be played.",
            count=rules.reserve,
        )
    return ""


def _foundations(rules: Rules) -> str:
    if rules.whole_suits:
        return tr(
            "No single card goes up. King to ace of one suit, at the end of a column, goes to a "
            "foundation by itself."
        )
    parts = [tr(_BASES[rules.base])]
    if rules.base is Base.ACE and has_homes(rules):
        parts = [tr("Each home foundation is built up in one suit, from ace to king.")]
    if rules.base is not Base.ACE:
        parts.append(tr("Each is built up in one suit, going round from king to ace."))
    if rules.comes_down:
        parts.append(tr("The top card of a foundation may come back down to a column."))
    else:
        parts.append(tr("A card on a foundation stays there."))
    return " ".join(parts)


def _wrapping(rules: Rules) -> str:
    return (
        tr("Ranks wrap: a king goes on an ace.")
        if rules.wraps
        else tr("Ranks do not wrap: nothing goes on an ace.")
    )


def _cells(rules: Rules) -> str:
    if rules.cells:
        return trn(
            "There is %n free cell, which holds any one card.",
            "There are %n free cells, each of which holds any one card.",
            rules.cells,
        )
    return tr("There are no free cells.") if "cells" in rules.options else ""


def _spaces(rules: Rules) -> str:
    if not rules.reserve:
        if rules.spaces is Spaces.KINGS and rules.together is Together.FACE_UP:
            return tr("An empty column takes only a king, with whatever lies on it.")
        if rules.spaces is Spaces.KINGS:
            return tr("An empty column takes only a king, or a run headed by one.")
        if rules.together is Together.FACE_UP:
            return tr("An empty column takes any face-up card, with whatever lies on it.")
        return tr("An empty column takes any card or run.")
    first = tr("An emptied column is refilled at once from the reserve.")
    if rules.fans:
        first = tr(
            "While the fans have cards, an empty column takes only a fan's top card, of your "
            "choice."
        )
    then = tr("Once the reserve is gone, it takes only the top card of the waste.")
    if rules.spaces is Spaces.ANY:
        then = tr(
            "Once the reserve is gone, it takes the top card of the waste, or whatever may move "
            "from another column."
        )
    return f"{first} {then}"


def _dealt_stock(rules: Rules) -> str:
    deal = tr("The stock deals one card face up onto each column.")
    if rules.deals_to < rules.columns:
        deal = tr(
            "The stock deals one card face up onto each of the first {count} columns.",
            count=rules.deals_to,
        )
    if rules.deals_to_empty:
        return f"{deal} {tr('You may deal at any time.')}"
    when = tr("You cannot deal while a column is empty, unless too few cards are left to fill it.")
    return f"{deal} {when}"


def _stock(rules: Rules) -> str:
    if rules.deals_to:
        return _dealt_stock(rules)
    if not rules.has_waste:
        return ""
    draw = trn(
        "The stock turns %n card at a time onto the waste, whose top card can be played.",
        "The stock turns %n cards at a time onto the waste, whose top card can be played.",
        rules.draw,
    )
    if rules.draw == 1:
        draw = tr(
            "The stock turns one card at a time onto the waste, whose top card can be played."
        )
    if rules.redeals is None:
        redeal = tr(
            "When it runs out, the waste is turned over to be the stock again, as often as you "
            "like."
        )
    elif rules.redeals:
        redeal = trn(
            "When it runs out, the waste is turned over to be the stock again: %n redeal is "
            "allowed.",
            "When it runs out, the waste is turned over to be the stock again: %n redeals are "
            "allowed.",
            rules.redeals,
        )
    else:
        redeal = tr("There is no redeal: you go through the stock once.")
    return f"{draw} {redeal}"
