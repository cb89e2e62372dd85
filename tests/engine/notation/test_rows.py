"""Boards typed in rows, as they look on the table."""

import re
from itertools import zip_longest

import pytest

from solitaire_qt.engine import InputError, deal, read_game, rules_for, write_board
from solitaire_qt.engine.errors import Problem
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.board import with_twins_in_order
from solitaire_qt.engine.notation.columns import Direction
from solitaire_qt.engine.notation.reading import read_record
from support.games import random_game, shown

EITHER = "Foundations: H-Q C-Q D-Q S-T\nKH KC KD\nKS QS\nJS\n"


def ten(word):
    return word.replace("T", "10")


SPACINGS = {
    "spaces": lambda row, width: " ".join(word.ljust(width) for word in row),
    "tens to the left": lambda row, width: "".join(ten(word).ljust(width + 2) for word in row),
    "tens to the right": lambda row, width: "".join(ten(word).rjust(width + 2) for word in row),
    "tens that push": lambda row, width: ten(" ".join(word.ljust(width) for word in row)),
    "tabs": lambda row, _: "\t".join(row),
    "commas": lambda row, _: ",".join(row),
    "a table": lambda row, _: "| " + " | ".join(row) + " |",
    "dashes": lambda row, _: " ".join(word or "-" for word in row),
}


def parts(position):
    lines = write_board(position).splitlines()
    columns = [line.split()[1:] for line in lines if line.startswith(":")]
    return [line for line in lines if not line.startswith(":")], columns


def in_rows(position, spacing="spaces"):
    head, columns = parts(position)
    width = max(len(word) for words in columns for word in words)
    rows = [SPACINGS[spacing](row, width).rstrip() for row in zip_longest(*columns, fillvalue="")]
    return "\n".join(head + rows) + "\n"


def in_columns(position):
    head, columns = parts(position)
    return "\n".join(head + [" ".join(words) for words in columns]) + "\n"


def read_or_ask(text, answer):
    """The position, and whether it took a question."""
    try:
        return read_game(text).position, False
    except InputError as error:
        if error.problem is not Problem.ROWS_OR_COLUMNS:
            raise
    return read_record(text, layout=answer).start, True


@pytest.mark.parametrize("spacing", SPACINGS)
@pytest.mark.parametrize("game", ["freecell", "bakers", "klondike", "chameleon"])
def test_rows_are_read_as_they_look(game, spacing):
    for number in range(1, 13):
        position = random_game(rules_for(game), number, number * 3 - 3).position
        assert read_or_ask(in_rows(position, spacing), Direction.ROWS)[0] == position


@pytest.mark.parametrize("game", GAMES)
def test_columns_are_never_taken_for_rows(game):
    for number in range(1, 13):
        position = random_game(rules_for(game), number, number * 5 - 5).position
        assert read_or_ask(in_columns(position), Direction.COLUMNS)[0] == with_twins_in_order(
            position
        )


@pytest.mark.parametrize("game", ["freecell", "klondike"])
@pytest.mark.parametrize("head", ["", "1 2 3 4 5 6 7 8\n"])
def test_a_deal_in_rows_needs_no_spacing_and_no_question(game, head):
    start = deal(rules_for(game), 617)
    text = "".join(" ".join(line.split()) + "\n" for line in in_rows(start).splitlines())
    record = read_record(re.sub(r"(?m)^(?!\w+:)", head, text, count=1))
    assert (record.start, record.warnings) == (start, [])


def test_the_player_is_told_that_a_position_was_read_as_rows():
    record = read_record(in_rows(random_game(rules_for("freecell"), 1, 2).position))
    assert [warning.problem for warning in record.warnings] == [Problem.READ_AS_ROWS]


@pytest.mark.parametrize("blanks", [0, 5])
def test_where_both_could_have_come_from_a_deal_the_text_must_say(blanks):
    text = EITHER + "\n" * blanks
    with pytest.raises(InputError, match=r"^line 2: .*'Layout: rows' or 'Layout: columns'"):
        read_game(text)
    assert shown(read_game("Layout: rows\n" + text).position, "1") == "KH KS JS"
    assert shown(read_game("Layout: columns\n" + text).position, "1") == "KH KC KD"


def test_rows_that_have_lost_their_spacing_are_not_taken_for_columns():
    for number in range(1, 30):
        position = random_game(rules_for("freecell"), number, 12).position
        lines = [" ".join(line.split()) for line in in_rows(position).splitlines()]
        try:
            record = read_record("\n".join(lines))
        except InputError as error:
            assert "rows" in str(error)  # noqa: PT017
        else:
            assert [warning.problem for warning in record.warnings] == [Problem.READ_AS_ROWS]
