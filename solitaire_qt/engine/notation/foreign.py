"""Other programs' files, rewritten as the lines of our own format.

Each reader returns None for a file that is not of its kind. Those for KPatience and Freecell
Solver are long enough to have files of their own.
"""

import json
import re
from typing import Any

from solitaire_qt.engine.cards import RANKS, SPADES, card_of, card_text, rank_of, suit_of
from solitaire_qt.engine.errors import InputError, Problem
from solitaire_qt.engine.games import CANFIELD, FREECELL, KLONDIKE, SPIDER, rules_for
from solitaire_qt.engine.notation import fc_solve, kpatience
from solitaire_qt.engine.notation.outline import Source, board_lines
from solitaire_qt.engine.notation.prose import is_decoration
from solitaire_qt.engine.notation.words import Line, card_sign, find_rank, numbered, read_card

_JSON_COLUMNS = "tableau piles"
_JSON_PILES = (_JSON_COLUMNS, "foundations", "foundation", "cells", "stock", "waste", "reserve")
_DIGIT_DECK = re.compile(r"""^[ "]*((?:[01][0-9][1-4] ?){13}[0-9 ]*+)[",; ]*$""", re.M)
_DIGIT_CARDS = {f"{card // 4 + 1:02}{card % 4 + 1}": card_text(card) for card in KLONDIKE.deck}
_BARE_RANK = re.compile(r"(?<![\w?])(?:1[0-3]|[1-9ATJQKТВДК])(?![\w:.)?])", re.I)
_MOST_BOARD_LINES = 300
_NOT_A_PILE = re.compile(r"\W*(?:game|rules?|deal|base|redeals|moves|solution)\W", re.I)


def translated(lines: list[Line]) -> Source:
    # A note may quote any of these formats.
    text = "\n".join("#" if line.text.startswith("# ") else line.text for line in lines)
    readers = (
        *(kpatience.read_save, fc_solve.read_positions, fc_solve.read_sentences),
        *(_read_json, _read_digits, _read_bare_ranks),
    )
    return next(filter(None, (read(text) for read in readers)), Source(lines))


def _read_json(text: str) -> Source | None:
    """A deal of Solvitaire's or lonelybot's. Every pile, the stock too, is listed bottom first."""
    if f'"{_JSON_COLUMNS}"' not in text:
        return None
    try:
        return _json_board(json.JSONDecoder().raw_decode(text, text.index("{"))[0])
    except InputError:
        raise
    except (ValueError, TypeError, AttributeError, KeyError, RecursionError) as error:
        line = getattr(error, "lineno", None)
        raise InputError(Problem.DAMAGED_FILE, line, program="Solvitaire") from None


def _json_board(piles: dict[str, Any]) -> Source:
    if unknown := sorted(piles.keys() - _JSON_PILES):
        raise InputError(Problem.UNKNOWN_HEADING, word=unknown[0])
    columns = list(map(_json_words, piles[_JSON_COLUMNS]))
    cells = [" ".join(_json_cards(cell)) or "-" for cell in piles.get("cells") or ()]
    up = [
        read_card(word, None)
        for word in _json_words([piles.get("foundations"), piles.get("foundation")])
    ]
    likely = None
    if "reserve" in piles:
        likely = CANFIELD
    elif "stock" in piles or "waste" in piles:
        likely = KLONDIKE
    elif 0 < len(cells) < FREECELL.cells:
        likely = rules_for(FREECELL.game, cells=len(cells))
    headings = {
        "Base": [RANKS[rank_of(card)] for card in up[:1] if likely is CANFIELD],
        "Foundations": list({suit_of(card): card_text(card) for card in up}.values()),
        "Freecells": cells,
        "Reserve": _json_cards(piles.get("reserve")),
        "Stock": _json_cards(piles.get("stock"))[::-1],
        "Waste": _json_cards(piles.get("waste")),
    }
    # A suit in lower case marks a face-down card, unless the whole file is written so.
    has_marks = likely is KLONDIKE or any(words[-1].isupper() for words in columns if words)
    marked = [
        [
            f"<{card}>" if has_marks and word[-1].islower() else card
            for word, card in zip(words[:-1], _json_cards(words), strict=False)
        ]
        + _json_cards(words[-1:])
        for words in columns
    ]
    return Source(board_lines(headings, marked), likely, is_guess=likely is not None)


def _json_words(pile: Any) -> list[str]:
    """A pile may be a list of cards, of piles, one card, or the empty string."""
    if isinstance(pile, list):
        return [word for part in pile for word in _json_words(part)]
    return [] if pile is None else pile.split()


def _json_cards(pile: Any) -> list[str]:
    return [card_text(read_card(word, None)) for word in _json_words(pile)]


def _read_digits(text: str) -> Source | None:
    """A Klondike deck in dealing order: for each card, a rank 01 to 13 and a suit 1 to 4."""
    if not (deck := _DIGIT_DECK.search(text)):
        return None
    words = re.findall("...?|.", deck[1].replace(" ", ""))
    if wrong := next((word for word in words if word not in _DIGIT_CARDS), None):
        raise InputError(Problem.NOT_A_CARD, text.count("\n", 0, deck.start()) + 1, word=wrong)
    cards = " ".join(_DIGIT_CARDS[word] for word in words)
    lines = numbered(text[: deck.start()] + cards + text[deck.end() :])
    return Source(lines, KLONDIKE, is_guess=True)


def _read_bare_ranks(text: str) -> Source | None:
    """Spider with one suit, where a rank alone names a card."""
    lines, short_ranks = numbered(text), 0
    for index, (number, line) in enumerate(lines[:_MOST_BOARD_LINES]):
        heading, colon, rest = line.partition("#")[0].rpartition(":")
        if re.search("moves|solution", heading, re.I):
            break
        is_ranks = not re.search(r"[\w♣♦♥♠]", _BARE_RANK.sub("", rest))
        if is_ranks and not (_NOT_A_PILE.match(line) or is_decoration(line)):
            ranks = _BARE_RANK.findall(rest)
            if any(len(rank) == 1 for rank in ranks):  # `12 13` alone may be moves
                short_ranks += len(ranks)
            elif not short_ranks or short_ranks >= len(SPIDER.deck):
                continue
            lines[index] = Line(number, heading + colon + _BARE_RANK.sub(_spade, rest))
    return Source(lines, SPIDER) if short_ranks >= SPIDER.columns else None


def _spade(rank: re.Match[str]) -> str:
    """The card in as many characters as its rank had, so that rows still line up."""
    card = card_of(find_rank(rank[0]) or 0, SPADES)
    return card_sign(card) if len(rank[0]) == 1 else card_text(card)
