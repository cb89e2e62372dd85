"""Sorts the lines of a board or a record into prose, headings, cards and moves."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile
from typing import NamedTuple

from solitaire_qt.engine.errors import InputError, Problem
from solitaire_qt.engine.notation import prose
from solitaire_qt.engine.notation.moves import find_move
from solitaire_qt.engine.notation.words import Line, Word, is_deal_number, split_words
from solitaire_qt.engine.rules import Rules

MAX_MOVES = 100_000
_MOST_BLANKS = 200  # so far down, a blank line is no column
_PILE_HEADINGS = ("base", "foundations", "freecells", "reserve", "stock", "waste", "redeals")
_HEADINGS = {
    **{name: name for name in ("game", "rules", "deal", "layout", "moves", *_PILE_HEADINGS)},
    **dict.fromkeys(("foundation", "founds", "found", "decks", "deck"), "foundations"),
    **dict.fromkeys(("freecell", "cells", "fc"), "freecells"),
    "talon": "stock",
    "rule": "rules",
    "solution": "moves",
}
_MOVE_NUMBER = re.compile(r"(?<!\w)[0-9]{1,6}[:.)]")
_UP_TO_A_NUMBER = re.compile(r"([^0-9]*+[0-9]++[:.]?)(?: |$)(.*)")


class Source(NamedTuple):
    """A text in our own format, which may have been rewritten from another program's."""

    lines: list[Line]
    likely: Rules | None = None  # what such a file is of, unless a line or a flag says otherwise
    is_guess: bool = False  # whether the player should be told that `likely` was taken


def board_lines(
    headings: Mapping[str, Sequence[str]], columns: Iterable[Sequence[str]], number: int = 0
) -> list[Line]:
    """A board's lines, all with the same `number`. A heading with no words is left out."""
    named = [(name, words) for name, words in headings.items() if words]
    piles = named + [("", words) for words in columns]
    return [Line(number, " ".join([f"{name}:", *words])) for name, words in piles]


@dataclass
class Outline:
    titles: list[Line] = field(default_factory=list)  # prose above everything else
    remarks: list[Line] = field(default_factory=list)  # prose below that
    headings: dict[str, Line] = field(default_factory=dict)
    reserves: list[Line] = field(default_factory=list)
    # The lines with no heading, blank ones too. Moves may follow the cards.
    body: list[Line] = field(default_factory=list)
    moves: list[Line] = field(default_factory=list)

    @property
    def has_named_piles(self) -> bool:
        return bool(self.reserves or self.headings.keys() & _PILE_HEADINGS)

    @property
    def has_board(self) -> bool:
        return self.has_named_piles or any(line.words for line in self.body)


def outline_of(lines: list[Line], deal: int | None = None) -> Outline:
    """With a `deal` the text needs no start, so what could be moves is taken for them."""
    outline = Outline()
    unread = _without_comments(_with_deal_apart(lines, deal))
    _sort_start(outline, unread)
    if moves_line := outline.headings.get("moves"):
        outline.moves = [moves_line, *unread]
        outline.remarks += filter(_is_sentence, outline.moves)
    if "deal" not in outline.headings:
        _take_leading_number(outline, deal)
    if not outline.has_named_piles and _is_list_of_moves(outline.body, deal):
        doubtful = [title for title in outline.titles if not prose.is_surely_title(title.text)]
        outline.moves, outline.body = doubtful + outline.body + outline.moves, []

    if deal is None and not outline.has_board and "deal" not in outline.headings:
        _take_deal_from_title(outline, lines)
    if outline.titles and not (outline.headings or outline.has_board or _has_words(outline.moves)):
        problem = Problem.NOT_A_CARD if deal is None else Problem.NOT_A_MOVE
        raise InputError(problem, outline.titles[0].number, word=outline.titles[0].words[0])
    return outline


def moves_in(lines: list[Line], *, ten_columns: bool) -> tuple[list[Word], list[Line]]:
    """The moves, and the remarks. Those may come before the moves and after, but not among them."""
    filled = [line for line in lines if line.words]
    lines = list(dropwhile(_is_sentence, filled))
    tail = list(takewhile(lambda line: not _is_data(line.text), reversed(lines)))
    tail = list(dropwhile(lambda line: not _is_sentence(line), reversed(tail)))
    remarks = filled[: len(filled) - len(lines)] + tail
    del lines[len(lines) - len(tail) :]
    # `13.` may be a move and a full stop, unless the list starts with `1.`
    label = prose.LABEL.match(lines[0].text) if lines else None
    if label and int(label["number"]) == 1:
        lines = [Line(number, _MOVE_NUMBER.sub(" ", text)) for number, text in lines]
    words = [Word(line.number, word) for line in lines for word in line.words]
    if len(words) > MAX_MOVES:
        raise InputError(Problem.TOO_MANY_MOVES)
    return [spell_move(word, ten_columns) for word in words], remarks


def is_marked_column(text: str) -> bool:
    heading, colon, _ = text.partition(":")
    return bool(colon) and not split_words(heading)


def _has_words(lines: list[Line]) -> bool:
    return any(line.words for line in lines)


def _without_comments(lines: list[Line]) -> Iterator[Line]:
    for number, text in lines:
        line = Line(number, text and prose.without_comment(text))
        if line.text != text and not line.words:
            continue
        if not (text and (prose.is_decoration(line.text) or is_semicolon_comment(line.text))):
            yield line


def is_semicolon_comment(text: str) -> bool:
    """A spreadsheet's row may start with a semicolon too, but has no space after it."""
    plain = text.strip()
    is_title = plain.startswith(";") and not _heading_of(plain) and prose.is_prose(plain)
    return is_title or (plain.startswith(";") and plain.lstrip(";").startswith(" "))


def _heading_of(text: str) -> str | None:
    heading, colon, _ = text.partition(":")
    return _HEADINGS.get("".join(split_words(heading)).lower()) if colon else None


def _sort_start(outline: Outline, lines: Iterator[Line]) -> None:
    """Take lines up to and with `Moves:`."""
    has_body = False
    for line in lines:
        is_top = not (has_body or outline.headings or outline.reserves)
        if not line.words:
            if len(outline.body) < _MOST_BLANKS:
                outline.body.append(line)
            continue
        if name := _heading_of(line.text):
            _add_heading(outline, name, line)
        elif is_top and not is_marked_column(line.text) and prose.is_prose(line.text):
            outline.titles.append(line)
        else:
            has_body |= _add_to_body(outline, line)
        if not has_body:
            outline.body.clear()  # a blank line above a title or a heading is no column
        if name == "moves":
            return


def _add_heading(outline: Outline, name: str, line: Line) -> None:
    heading, _, text = line.text.partition(":")
    if name in ("game", "deal") and (deal := prose.deal_in(text)):
        name, text = "deal", deal  # Microsoft's program calls its deals games
    if name == "reserve":
        outline.reserves.append(Line(line.number, text))
    elif name in outline.headings:
        raise InputError(Problem.REPEATED_HEADING, line.number, word=heading.strip())
    else:
        outline.headings[name] = Line(line.number, text)


def _add_to_body(outline: Outline, line: Line) -> bool:
    """Whether the line is data. A remark stays in its place too, to be found among moves."""
    outline.body.append(line)
    if is_marked_column(line.text):
        return True
    if prose.is_remark(line.text):
        outline.remarks.append(line)
        return False
    if ":" in line.text and not prose.LABEL.match(line.text):
        word = line.text.partition(":")[0].strip()
        raise InputError(Problem.UNKNOWN_HEADING, line.number, word=word)
    return True


def _take_leading_number(outline: Outline, deal: int | None) -> None:
    """Make a title of a deal number that was short enough to pass for data."""
    filled = (index for index, line in enumerate(outline.body) if line.words)
    first, second = next(filled, None), next(filled, None)
    if first is None:
        return
    text = outline.body[first].text
    # Above a move a line, `83` is a move even in deal 83.
    stands_apart = second is not None and len(outline.body[second].words) > 1
    is_move = find_move(str(deal)) is not None and not str(deal).endswith("0")
    is_the_deal = text.strip() == str(deal) and (stands_apart or not is_move)
    if is_the_deal or (deal is None and is_deal_number(text)):
        outline.titles.append(outline.body.pop(first))


def _with_deal_apart(lines: list[Line], known: int | None) -> list[Line]:
    """A first line such as `617: 83 53` is two. `1: 83` and `83 53` are moves alone."""
    index = next((index for index, line in enumerate(lines) if line.text), None)
    if index is None or not (parts := _UP_TO_A_NUMBER.fullmatch(lines[index].text)):
        return lines
    name, moves = parts[1].strip(), split_words(parts[2])
    deal = prose.deal_in(name)
    is_move = find_move(name, ten_columns=known is not None and name != str(known))
    is_marked = not (name in ("1:", "1.") or name.startswith("# ") or is_move)
    if not (
        deal and is_marked and all(map(find_move, moves)) and (moves or prose.LABEL.match(name))
    ):
        return lines
    number = lines[index].number
    return [Line(number, f"Deal: {deal}"), Line(number, parts[2]), *lines[index + 1 :]]


def _take_deal_from_title(outline: Outline, lines: list[Line]) -> None:
    """From the lines as they were written, since `#617` is also a comment."""
    end = next((line.number for line in outline.moves if line.words), len(lines) + 1)
    has_moves = _has_words(outline.moves)  # which will show if the number is not their deal's
    for number, text in takewhile(lambda line: line.number < end, lines):
        if deal := text and (prose.deal_in(text) or (has_moves and prose.deal_mentioned_in(text))):
            outline.headings["deal"] = Line(number, deal)


def _is_list_of_moves(body: list[Line], deal: int | None) -> bool:
    """Words such as 4C and AH are both a card and a move, so the first other one decides."""
    for line in body:
        if is_marked_column(line.text):
            return False
        for word in line.words:
            if prose.is_card(word) != (is_move := find_move(word) is not None):
                return is_move
    return deal is not None or sum(len(line.words) for line in body) < 52


def _is_sentence(line: Line) -> bool:
    return prose.is_sentence(line.text) and not _heading_of(line.text)


def _is_data(text: str) -> bool:
    """Whether the line is a heading, or starts with a move."""
    if _heading_of(text):
        return True
    label = prose.LABEL.match(text)
    words = split_words(text[label.end() if label else 0 :])
    return bool(words and find_move(words[0])) and not prose.is_remark(text)


def spell_move(word: Word, ten_columns: bool) -> Word:
    """The word as our own notation spells it. Raises `InputError` if it is no move."""
    if (move := find_move(word.text, ten_columns=ten_columns)) is None:
        raise InputError(Problem.NOT_A_MOVE, word.line, word=word.text)
    return Word(word.line, move)
