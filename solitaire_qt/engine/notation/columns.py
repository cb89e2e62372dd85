"""Finds a board's columns among lines that may be blank, numbered, or rows."""

import math
import re
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import chain, pairwise, repeat
from typing import NamedTuple, TypeAlias

from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.dealing import deal
from solitaire_qt.engine.errors import InputError, Problem
from solitaire_qt.engine.notation.outline import is_marked_column
from solitaire_qt.engine.notation.prose import LABEL
from solitaire_qt.engine.notation.words import (
    Line,
    Word,
    find_words,
    is_gap,
    is_unknown_card,
    read_card,
)
from solitaire_qt.engine.rules import Rules, Together

Columns: TypeAlias = list[list[Word]]

_FIELD_END = re.compile(r"[,;|]")


class Direction(StrEnum):
    """What a line of cards is."""

    COLUMNS = auto()
    ROWS = auto()


class Tableau(NamedTuple):
    columns: Columns
    layout: Direction = Direction.COLUMNS
    is_doubtful: bool = False  # the other layout is as likely


def find_columns(body: list[Line], rules: Rules, layout: Direction | None) -> Tableau:
    """With no `layout`, the one reading that could have come from a deal."""
    filled = [line for line in body if line.words]
    lines = [without_label(line, place) for place, line in enumerate(filled, start=1)]
    cards = list(map(_cards_on, lines))
    columns = cards
    if len(cards) < rules.columns and not any(is_marked_column(line.text) for line in filled):
        columns = _with_empty_columns(body, cards, rules.columns - len(cards))
    padded = columns + [[]] * (rules.columns - len(columns))
    if layout is Direction.COLUMNS:
        columns = padded
    layout = layout or _marked_layout(filled, len(columns) == rules.columns)

    could_be_rows = _has_shape_of_rows(cards, rules.columns)
    rows = _columns_from_rows(lines, dealt_heights(rules)) if could_be_rows else None
    if layout is Direction.ROWS:
        if rows is None:
            raise InputError(Problem.UNCLEAR_ROWS, lines[0].number if lines else None)
        return Tableau(rows, Direction.ROWS)

    is_open = layout is None and could_be_rows and rows != padded
    are_columns = could_follow_deal(padded, rules) and not any(map(_has_gap_marks, lines))
    has_empty_column = len(columns) == rules.columns and not all(columns[: len(cards)])
    if is_open and rows and could_follow_deal(rows, rules):
        are_rows = not (are_columns and has_empty_column)  # a row is never empty
        return Tableau(rows, Direction.ROWS, are_columns) if are_rows else Tableau(columns)
    if len(columns) != rules.columns:
        line = lines[min(rules.columns, len(lines) - 1)].number if lines else None
        problem = Problem.COLUMN_COUNT_OR_ROWS if is_open else Problem.COLUMN_COUNT
        raise InputError(problem, line, found=len(lines), game=rules.game, expected=rules.columns)
    return Tableau(columns, is_doubtful=is_open and not are_columns)


def dealt_heights(rules: Rules) -> list[int]:
    start = deal(rules, 1)
    return [len(start.cards(pile)) for pile in rules.column_piles]


def face_down_as_dealt(columns: Columns, rules: Rules) -> list[int] | None:
    """How many cards each column hides, if the columns are as long as a deal's, in any order.

    Programs differ in which of Spider's columns are the long ones.
    """
    hidden = chain(rules.dealt_face_down, repeat(0))
    dealt = list(zip(dealt_heights(rules), hidden, strict=False))
    counts = []
    for words in columns:
        if not (match := next((pair for pair in dealt if pair[0] == len(words)), None)):
            return None
        dealt.remove(match)
        counts.append(match[1])
    return counts


def _has_shape_of_rows(lines: Columns, width: int) -> bool:
    """No row is longer than the one above it."""
    lengths = [width, *map(len, lines)]
    return bool(lines) and all(0 < below <= row for row, below in pairwise(lengths))


def could_follow_deal(columns: Columns, rules: Rules) -> bool:
    """A card that lies deeper than any was dealt has been put there, so it fits.

    It need not where cards move in no order, or once the stock has been dealt onto them.
    """
    if len(columns) != rules.columns:
        return False
    heights = dealt_heights(rules)
    if rules.deals_to and sorted(map(len, columns)) == sorted(heights):
        heights = list(map(len, columns))
    if rules.together is Together.FACE_UP or (
        rules.deals_to and sum(map(len, columns)) != sum(heights)
    ):
        return all(
            not word.text.startswith("<")
            for words, hidden in zip(columns, chain(rules.dealt_face_down, repeat(0)), strict=False)
            for word in words[hidden:]
        )
    return all(
        card is not None and under is not None and rules.fits(card, under)
        for words, height in zip(columns, heights, strict=True)
        for under, card in pairwise(map(_card, words[height - 1 :]))
    )


def _marked_layout(lines: list[Line], are_enough: bool) -> Direction | None:
    """What colons and labels such as `Row 1:` say."""
    for line in lines:
        label = LABEL.match(line.text)
        if label and label["kind"]:
            return Direction.ROWS if label["kind"].lower() == "row" else Direction.COLUMNS
        if are_enough and is_marked_column(line.text):
            return Direction.COLUMNS
    return None


def without_label(line: Line, place: int) -> Line:
    """The line with spaces for its colon, or for its number if that is `place`."""
    label = LABEL.match(line.text)
    if is_marked_column(line.text) or (label and int(label["number"]) == place):
        end = label.end() if label else line.text.index(":") + 1
        return Line(line.number, " " * end + line.text[end:])
    return line


def _cards_on(line: Line) -> list[Word]:
    words = [Word(line.number, word) for word in line.words if not is_gap(word)]
    for word in words:
        _card(word)
    return words


def _card(word: Word) -> Card | None:
    return None if is_unknown_card(word.text) else read_card(word.text.strip("<>"), word.line)


def _has_gap_marks(line: Line) -> bool:
    return len(line.words) > 1 and any(map(is_gap, line.words))


def _with_empty_columns(body: list[Line], columns: Columns, wanted: int) -> Columns:
    """Take blank lines for empty columns: first those between columns, then those around."""
    filled = [index for index, line in enumerate(body) if line.words]
    edges = [-1, *filled, len(body)]
    gaps = [later - earlier - 1 for earlier, later in pairwise(edges)]
    if sum(gaps[1:-1]) > wanted and all(gaps[1:-1]):
        gaps = [gap // 2 for gap in gaps]  # the whole file is double-spaced
    if sum(gaps[1:-1]) > wanted and sum(map(bool, gaps[1:-1])) > 1:
        raise InputError(Problem.UNCLEAR_BLANKS, body[filled[0]].number)

    empties = [0] * len(gaps)
    for index in dict.fromkeys([*range(1, len(gaps) - 1), 0, len(gaps) - 1]):
        empties[index] = min(gaps[index], wanted - sum(empties))
    result: Columns = [[] for _ in range(empties[0])]
    for words, after in zip(columns, empties[1:], strict=True):
        result += [words, *([] for _ in range(after))]
    return result


# Rows, as they look on the table.


class _Span(NamedTuple):
    start: int
    end: int

    def is_under(self, other: "_Span") -> bool:
        return self.start == other.start or self.end == other.end or sum(self) == sum(other)


def _columns_from_rows(rows: list[Line], heights: Sequence[int]) -> Columns | None:
    """None if the cards do not line up in unbroken columns. `heights` are those of a deal."""
    texts = [_with_tab_stops(row.text) for row in rows]
    readings = (_columns(rows, places, len(heights)) for places in _placings(texts, heights))
    return next(filter(None, readings), None)


def _columns(rows: list[Line], places: list[list[int]], width: int) -> Columns | None:
    if [len(row.words) for row in rows] != list(map(len, places)):
        return None
    columns: Columns = [[] for _ in range(width)]
    for depth, (row, row_places) in enumerate(zip(rows, places, strict=True)):
        for word, place in zip(row.words, row_places, strict=True):
            if is_gap(word):
                continue
            if place >= len(columns) or len(columns[place]) != depth:
                return None
            columns[place].append(Word(row.number, word))
    return columns


def _with_tab_stops(text: str) -> str:
    """A spreadsheet's row, laid out as the spreadsheet shows it."""
    fields = _FIELD_END.split(text.strip().removeprefix("|"))
    return "\t".join(map(str.strip, fields)).expandtabs() if fields[1:] else text


def _placings(texts: list[str], heights: Sequence[int]) -> Iterator[list[list[int]]]:
    """Ways to give each word of each row its column, the likeliest first."""
    spans = list(map(_spans, texts))
    if max(map(len, spans)) > len(heights):
        return
    as_dealt = [
        [place for place, height in enumerate(heights) if height > depth]
        for depth in range(max(heights))
    ]
    if has_no_gaps := _has_no_gaps(spans):
        yield as_dealt  # Klondike's triangle leans to the right, even if it is typed flush left
    yield _lined_up(spans, len(heights))
    yield _lined_up([_spans(text.replace("10", "T")) for text in texts], len(heights))
    yield [list(range(len(row))) for row in spans] if has_no_gaps else as_dealt


def _spans(text: str) -> list[_Span]:
    return [_Span(*word.span()) for word in find_words(text)]


def _has_no_gaps(rows: list[list[_Span]]) -> bool:
    """Whether the spacing is even, give or take the third sign of a ten."""
    indents = [row[0].start for row in rows]
    spaces = [right.start - left.end for row in rows for left, right in pairwise(row)] or [0]
    return max(indents) - min(indents) <= 1 and max(spaces) - min(spaces) <= 2


def _lined_up(rows: list[list[_Span]], width: int) -> list[list[int]]:
    """Each word goes under the word of the first row that it lines up with."""
    top = dict(zip(rows[0], _top_places(rows[0], width), strict=True))
    return [
        list(top.values())
        if len(row) == len(top)
        else [place for span in row for above, place in top.items() if span.is_under(above)]
        for row in rows
    ]


def _top_places(row: list[_Span], width: int) -> Sequence[int]:
    """Where columns are empty, the distance between the others tells which."""
    pitch = max(math.gcd(*(edge - edges[0] for edge in edges)) for edges in zip(*row, strict=True))
    if len(row) >= width or pitch < 3:
        return range(len(row))
    places = [(span.end - 1) // pitch for span in row]
    indent = min(places[0], max(0, places[-1] + 1 - width))
    return [place - indent for place in places]
