"""What Freecell Solver prints: its moves as sentences, or the position after each move."""

import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from solitaire_qt.engine.errors import InputError, Problem
from solitaire_qt.engine.games import FREECELL
from solitaire_qt.engine.notation.moves import DIGITS, LETTERS
from solitaire_qt.engine.notation.outline import Source, board_lines
from solitaire_qt.engine.notation.words import Line, numbered, split_words

_PILE = r"(?:stack [0-9]|freecell [0-7]|the foundations)\b"
_SENTENCE = re.compile(
    rf"Move (?:a|([0-9]{{1,2}})) cards? from ({_PILE}) to ({_PILE})\.?|^Move: ",
    re.I | re.M,
)
_KEYS = {
    **{f"stack {number}": digit for number, digit in enumerate(DIGITS)},
    **{f"freecell {number}": letter for number, letter in enumerate(LETTERS)},
    "the foundations": "h",
}
_FOUNDATIONS = re.compile(r"H-\w+ +C-\w+ +D-\w+ +S-\w+")
_DRAWN_CELLS = re.compile(r"H-\w+ +C-\w+ +D-\w+ +S-\w+ *\n *--- ?(?:--- ?)*+ *\n")
_SEPARATOR = "=" * 20
_FIELD = 4  # the width of a card, with the space before it


class _State(NamedTuple):
    line: int
    foundations: list[str]
    piles: dict[str, list[str]]  # by their keys in a move
    cells: int


def read_sentences(text: str) -> Source | None:
    rewritten, count = _SENTENCE.subn(_move_in, text)
    return Source(numbered(rewritten)) if count else None


def _move_in(sentence: re.Match[str]) -> str:
    count, source, target = sentence.groups()
    if not source:
        return ""
    return _KEYS[source.lower()] + _KEYS[target.lower()] + (f"v{int(count):x}" if count else "")


def read_positions(text: str) -> Source | None:
    """The first position is the board, and each step from one to the next is a move."""
    is_drawn = _DRAWN_CELLS.search(text) is not None
    if not (is_drawn or (_SEPARATOR in text and text.count("Foundations:") > 1)):
        return None
    lines = numbered(text)
    starts = [index for index, line in enumerate(lines) if _FOUNDATIONS.search(line.text)]
    read = _drawn_state if is_drawn else _listed_state
    states = [read(lines[start:end]) for start, end in pairwise([*starts, len(lines)])]
    if not states:
        return None
    line, foundations, piles, cells = states[0]
    headings = {
        "Foundations": foundations,
        "Freecells": [(piles.get(letter) or ["-"])[0] for letter in LETTERS[:cells]],
    }
    board = board_lines(headings, [piles[key] for key in piles if key.isdigit()], line)
    moves = [Line(after.line, _move_between(before, after)) for before, after in pairwise(states)]
    return Source([*lines[: starts[0]], *board, Line(line, "Moves:"), *moves])


def _listed_state(lines: list[Line]) -> _State:
    """With `-p`: a board of ours, but an empty cell is blank."""
    cells = "".join(line.text.partition("Freecells:")[2] for line in lines[1:2])
    columns = [line.words[1:] for line in lines if line.words[:1] == [":"]]
    is_spaced = len(cells.rstrip()) % _FIELD == 0 and "-" not in cells
    return _state(lines[0], _fields(cells) if is_spaced else split_words(cells), columns)


def _drawn_state(lines: list[Line]) -> _State:
    """By default: the cells and foundations, a ruler under the cells, and the columns in rows."""
    rulers = [index for index, line in enumerate(lines) if line.words[:1] == ["--"]]
    if not rulers:
        raise InputError(Problem.DAMAGED_FILE, lines[0].number, program="Freecell Solver")
    rows = takewhile(lambda line: line.words and "=" not in line.text, lines[rulers[0] + 1 :])
    columns: list[list[str]] = [[] for _ in lines[rulers[0]].words]
    for row in rows:
        for cards, card in zip(columns, _fields(row.text), strict=False):
            cards += card.split()
    cells = [
        _FOUNDATIONS.split(above.text)[0][place * _FIELD : (place + 1) * _FIELD].strip()
        for above, ruler in pairwise(lines[: rulers[0]])
        for place in range(ruler.words.count("---"))
    ]
    return _state(lines[0], cells, columns)._replace(cells=len(cells))


def _state(first: Line, cells: list[str], columns: list[list[str]]) -> _State:
    if len(columns) > len(DIGITS):
        raise InputError(Problem.DAMAGED_FILE, first.number, program="Freecell Solver")
    piles = dict(zip(DIGITS, columns, strict=False))
    piles |= {key: card.strip("-").split() for key, card in zip(LETTERS, cells, strict=False)}
    foundations = _FOUNDATIONS.findall(first.text)[0].split()
    return _State(first.number, foundations, piles, max(len(cells), FREECELL.cells))


def _fields(text: str) -> list[str]:
    return [text[start : start + _FIELD].strip() for start in range(0, len(text), _FIELD)]


def _move_between(before: _State, after: _State) -> str:
    taken, put = _added(after, before), _added(before, after)
    if not put and before.foundations != after.foundations:
        put = {"h": next(iter(taken.values()), [])[-1:]}
    if len(taken) != 1 or list(taken.values()) != list(put.values()):
        raise InputError(Problem.NOT_ONE_MOVE, after.line)
    (source, cards), (target,) = *taken.items(), put
    return f"{source}{target}v{len(cards):x}"


def _added(before: _State, after: _State) -> dict[str, list[str]]:
    """For each pile that is not just the start of what it was, the cards beyond its old height."""
    added = {}
    for key, cards in after.piles.items():
        old = before.piles.get(key, [])
        if cards != old[: len(cards)]:
            added[key] = cards[len(old) :]
    return added
