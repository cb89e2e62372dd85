"""KPatience's saved games: XML, in which each state lists the cards that changed place."""

import re
from collections import defaultdict
from typing import NamedTuple
from xml.etree import ElementTree

from solitaire_qt.engine.cards import KING, RANKS, Card, card_of, card_text, rank_of
from solitaire_qt.engine.errors import InputError, Problem
from solitaire_qt.engine.games import BAKERS, EIGHT_OFF, FREECELL, SEAHAVEN, rules_for
from solitaire_qt.engine.notation.outline import Source, board_lines
from solitaire_qt.engine.notation.words import find_game
from solitaire_qt.engine.rules import Rules, Spaces

_START = re.compile(r"<(?:kpat-game|dealer)\s")  # the second is an old format, which is not read
_END = "</kpat-game>"
_RANKS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_PILE = re.compile("([a-z]+)([0-9]{0,2})")
_KINDS = {
    **dict.fromkeys(("store", "play", "stack"), "column"),
    **dict.fromkeys(("target", "legs"), "foundation"),
    **dict.fromkeys(("talon", "redeals"), "stock"),
    "freecell": "cell",
    "pile": "waste",
}
_OPTIONS = {"klondike": "draw", "spider": "suits"}  # what `game-type-options` gives


class _Card(NamedTuple):
    id: str  # which tells twins apart
    face: Card


class _Table:
    """The piles, as one state after another changes them."""

    def __init__(self) -> None:
        self._piles: defaultdict[tuple[str, int], list[_Card]] = defaultdict(list)
        self._places: dict[_Card, list[_Card]] = {}
        self.face_down: set[_Card] = set()

    def piles(self, kind: str) -> list[list[_Card]]:
        """Copies of the piles of a kind, up to the last that the file has named."""
        count = max((number + 1 for each, number in self._piles if each == kind), default=0)
        return [list(self._piles[kind, number]) for number in range(count)]

    def apply(self, state: ElementTree.Element) -> list[tuple[Card, Card | None]]:
        """Make the state's moves. Returns each card put in a column, and the one under it."""
        builds = []
        for move in state.iterfind("move"):
            name, number = _PILE.findall(move.attrib["pile"])[0]
            pile = self._piles[_KINDS[name], int(number or 0)]
            for index, element in enumerate(move, start=max(int(move.attrib["position"]), 0)):
                rank, suit = _RANKS.index(element.attrib["rank"]), element.attrib["suit"]
                card = _Card(element.get("id", ""), card_of(rank, _SUITS.index(suit)))
                if card in self._places:
                    self._places[card].remove(card)
                if _KINDS[name] == "column" and index == len(pile):
                    builds.append((card.face, pile[-1].face if pile else None))
                pile.insert(min(index, len(pile)), card)
                self._places[card] = pile
                if turn := element.get("turn"):
                    (self.face_down.add if turn == "face-down" else self.face_down.discard)(card)
                if len(self._places) > 3 * 52:
                    raise ValueError("more cards than any game has")
        return builds


def read_save(text: str) -> Source | None:
    if not (start := _START.search(text)):
        return None
    try:
        # Without the prologue no entity can be declared, so none can swell the text.
        document = text[start.start() :].partition(_END)
        return _source(ElementTree.fromstring("".join(document[:2])))
    except InputError:
        raise
    except (ElementTree.ParseError, LookupError, ValueError):
        raise InputError(Problem.DAMAGED_FILE, program="KPatience") from None


def _source(root: ElementTree.Element) -> Source:
    name = root.attrib["game-type"]
    rules, states = rules_for(find_game(name) or name), root.findall("state")
    table = _Table()
    for state in states:
        table.apply(state)
        if state.get("current") == "true":  # those after it were undone
            break
    if rules is FREECELL:
        rules, headings = _freecell_rules(states), {}
    else:
        option = _OPTIONS.get(rules.game)
        options = [f"{option}={int(root.attrib['game-type-options'])}"] if option else []
        headings = {"Game": [rules.game], "Rules": options}

    def words(cards: list[_Card]) -> list[str]:
        return [card_text(card.face) for card in cards]

    # A whole suit lies with its ace on top, so a foundation is told by its height.
    foundations = [
        RANKS[len(cards) - 1] + words(cards)[0][1] for cards in table.piles("foundation") if cards
    ]
    cells = [" ".join(words(cards)) or "-" for cards in table.piles("cell")]
    headings |= {
        "Foundations": foundations or ["S-0"],
        "Freecells": " ".join(cells).rstrip(" -").split(),  # a last dash would give their number
        "Stock": [word for cards in table.piles("stock") for word in words(cards[::-1])],
        "Waste": [word for cards in table.piles("waste") for word in words(cards)],
        "Redeals": ["unlimited"] * rules.has_waste,
    }
    columns = [
        [
            # The top card may have been saved just before it turned.
            f"<{word}>" if card in table.face_down and card != cards[-1] else word
            for card, word in zip(cards, words(cards), strict=True)
        ]
        for cards in table.piles("column")
    ]
    columns += [[]] * (rules.columns - len(columns))
    return Source(board_lines(headings, columns), rules, is_guess="Game" not in headings)


def _freecell_rules(states: list[ElementTree.Element]) -> Rules:
    """The likeliest rules of a save named `freecell`, as a whole family of games is.

    The file gives no rules, so they are told from how the cards were dealt and how they moved.
    Cells that were never used leave no trace.
    """
    table = _Table()
    table.apply(states[0])
    heights = list(map(len, table.piles("column")))
    dealt_to_cells = sum(map(len, table.piles("cell")))
    is_deal = max(heights) - min(heights) <= 1 and not table.piles("foundation")
    builds = [build for state in states[1:] for build in table.apply(state)]
    columns = max(len(table.piles("column")), 0 if is_deal else FREECELL.columns)
    cells = max(len(table.piles("cell")), FREECELL.cells)

    shape = {"cells": cells, "columns": columns}
    candidates = [rules_for(game.game, **shape) for game in (FREECELL, BAKERS)]
    if columns == SEAHAVEN.columns and cells == SEAHAVEN.cells and dealt_to_cells:
        candidates.insert(0, SEAHAVEN)
    elif columns == EIGHT_OFF.columns and dealt_to_cells >= (4 if is_deal else 5):
        forecell = rules_for(FREECELL.game, spaces=Spaces.KINGS, **shape)
        candidates[:0] = [EIGHT_OFF, forecell]
    for rules in candidates:
        if all(_allows(rules, card, under) for card, under in builds):
            return rules
    raise InputError(Problem.NOT_OUR_RULES)


def _allows(rules: Rules, card: Card, under: Card | None) -> bool:
    if under is None:
        return rules.spaces is Spaces.ANY or rank_of(card) == KING
    return rules.fits(card, under)
