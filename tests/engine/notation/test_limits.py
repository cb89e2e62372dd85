"""Input that is huge or mangled is read or refused, and nothing else.

For a long run of the fuzz test: FUZZ_ROUNDS=20000 pytest tests/engine/notation/test_limits.py
"""

import os
import random
import sys

import pytest

from solitaire_qt.engine import InputError, read_game, rules_for, write_board, write_record
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation import replay
from solitaire_qt.engine.notation.board import with_twins_in_order
from solitaire_qt.engine.notation.outline import MAX_MOVES
from solitaire_qt.engine.notation.reading import read_record
from solitaire_qt.engine.notation.words import MAX_BYTES
from support.files import CASES
from support.games import random_game

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "40"))
SCRAPS = [
    *"\n\n\n  ::#;,<>-=.)0189sThv♠Т№²ß\0\ud800",
    *("Game:", "Deal:", "Moves:", "Rules:", "Base:", "Reserve:", "Foundations:", "Freecells:"),
    *("1.", "h3s", "12v0", "12vffffffff", "KD", "H-K", "cells=0", "```", "9" * 5000),
    *("Layout: rows", "Talon:", "??", "MS #", "Move: ", "Move 99 cards from stack 1 to stack 2"),
    *('"', "[", "]", "{", "null", "<state>", "</move>", "-1", "\t", "   ", "=" * 20, "--- \n"),
]


def test_a_megabyte_is_read_and_no_more():
    assert read_game("Deal: 1".ljust(MAX_BYTES)).deal == 1
    for text in ("Deal: 1".ljust(MAX_BYTES + 1), "я" * (MAX_BYTES // 2 + 1)):
        with pytest.raises(InputError, match="larger than 1 MB"):
            read_game(text)


@pytest.mark.slow
def test_too_many_moves_are_refused_before_any_is_played():
    text = "Deal: 1\nMoves:" + " 11" * MAX_MOVES
    assert read_record(text).error.fields["number"] == 1
    with pytest.raises(InputError, match="more than 100,000 moves"):
        read_game(text + " 11")


def calls_to_read(text):
    """A measure of work that does not depend on the machine."""
    replay._meaning.cache_clear()
    calls = iter(range(10**9))
    sys.setprofile(lambda *_: next(calls))
    try:
        read_record(text)
    except InputError:
        pass
    finally:
        sys.setprofile(None)
    return next(calls)


# Runs go to and fro between empty columns, so each move has many readings, and the last fails.
LONG_RUNS = (
    "Foundations: H-4 C-4 D-4 S-4\n: 5C 5D 5H 5S\n: KS QH JS TH 9S 8H 7S 6H\n: KC QD JC TD 9C 8D\n"
    ": 6D 7C KH QS JH TS 9H 8S 7H 6S\n: 6C 7D KD QC JD TC 9D 8C\n:\n:\n:\nMoves: "
)


@pytest.mark.parametrize(
    ("head", "piece", "tail"),
    [
        (LONG_RUNS, "26 62 ", "ab"),
        ("Deal: 1\n", "1a a2 ", ""),
        ("", "AH\n", ""),
        ("AH ", "- ", "\nAS" * 3),
        ("Deal: 1\n1a\n", "a remark\n", ""),
        ("", "Foundations: H-0 C-0 D-0 S-0\n" + "=" * 20 + "\n", ""),
    ],
    ids=lambda value: ascii(value[:8]),
)
def test_ten_times_the_input_is_at_most_ten_times_the_work(head, piece, tail):
    small, large = (calls_to_read(head + piece * count + tail) for count in (60, 600))
    assert large < 11 * small


def test_a_search_that_is_cut_short_still_names_the_illegal_move():
    assert read_record(LONG_RUNS + "26 62 " * 300 + "ab").error.fields["word"] == "ab"


def mangled(text, chooser):
    for _ in range(chooser.randint(1, 3)):
        lines = text.splitlines(keepends=True)
        place = chooser.randrange(len(text) + 1)
        text = chooser.choice(
            [
                text[:place] + chooser.choice(SCRAPS) + text[place + chooser.randrange(4) :],
                text[:place] + text[place + chooser.randrange(40) :],
                "".join(chooser.sample(lines, len(lines))),
                "".join(chooser.choices(SCRAPS, k=chooser.randrange(8)))
                + chooser.choice(["", text]),
                text.replace("\n: ", "\n"),
            ]
        )
    return text


def samples_of(name):
    if name not in GAMES:
        return [(CASES / name).read_text()]
    game = random_game(rules_for(name), 3, 12)
    return [write_record(game), write_board(game.position) + "Moves: 12"]


@pytest.mark.parametrize("name", [*GAMES, *sorted(path.name for path in CASES.iterdir())])
def test_mangled_text_is_refused_in_a_line_or_is_a_real_game(name):
    chooser, samples = random.Random(name), samples_of(name)
    for _ in range(ROUNDS):
        text = mangled(chooser.choice(samples), chooser)
        if chooser.random() < 0.3:
            text = text.encode(chooser.choice(["utf-8", "utf-16"]), "replace")[
                chooser.randrange(2) :
            ]
        elif chooser.random() < 0.05:
            text = chooser.randbytes(chooser.randrange(200))
        number, on_table = chooser.choice([None, None, 3]), chooser.choice(list(GAMES.values()))
        try:
            position = read_record(text, deal=number, on_table=on_table).replay.position
        except InputError as error:
            message = str(error)
        else:
            assert read_game(write_board(position)).position == with_twins_in_order(position)
            continue
        assert message.isprintable()
        assert len(message) < 300
