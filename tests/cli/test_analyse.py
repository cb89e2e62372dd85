"""`solitaire-qt analyse`."""

import json

import pytest

from solitaire_qt.engine import deal, rules_for, write_board
from support.boards import ALMOST_WON
from support.reviews import OPENING

KLONDIKE = deal(rules_for("klondike"), 1)
MASKED = write_board(KLONDIKE, KLONDIKE.hidden_cards())
NEARLY_DONE = """
Game: klondike
Foundations: H-K C-K D-K S-T
: <JS> <KS> QS
:
:
:
:
:
:
"""


def analysed(run, text, flags=""):
    status, output, errors = run(f"analyse - --json --seconds 600 {flags}", text)
    assert (status, errors) == (0, "")
    return [json.loads(line) for line in output.splitlines()]


def test_an_open_game_has_verdicts_and_lengths(run):
    lines = analysed(run, f"Deal: 1941\nMoves: {OPENING}")
    assert {tuple(line) for line in lines} == {("move", "verdict", "length", "chance")}
    assert (lines[0]["verdict"], lines[0]["chance"]) == ("winnable", None)
    assert {"move": "43", "verdict": "unwinnable", "length": None, "chance": None} in lines


@pytest.mark.slow
def test_hidden_cards_give_chances_whether_they_are_named_or_not(run):
    limit = "--seconds 20"  # more time would only buy more playouts
    lines = analysed(run, MASKED, limit)
    assert lines == analysed(run, write_board(KLONDIKE), limit)
    assert {line["move"] for line in lines} == {"13", "5h", "s"}
    assert all(0 < line["chance"] < 1 and line["verdict"] is None for line in lines)


@pytest.mark.slow
def test_only_a_peek_gives_verdicts_where_cards_are_hidden(run):
    assert {line["verdict"] for line in analysed(run, NEARLY_DONE)} == {None}
    assert analysed(run, NEARLY_DONE, "--peek")[0]["verdict"] in ("winnable", "unwinnable")
    assert run("analyse - --peek", MASKED)[0] == 2


def test_in_words(run):
    assert "wins in 15" in run("analyse -", ALMOST_WON)[1].splitlines()[0]
    won = ALMOST_WON + "Moves: 1a 1h ah" + " 2h 3h 4h" * 4
    assert (run("analyse -", won)[1], analysed(run, won)) == ("The game is won.\n", [])
