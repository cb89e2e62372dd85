"""The commands on boards with `??`, and on records with branches."""

import json

import pytest

from solitaire_qt.engine import deal, rules_for, write_board

KLONDIKE = deal(rules_for("klondike"), 1)
MASKED = write_board(KLONDIKE, KLONDIKE.hidden_cards())


@pytest.mark.parametrize("game", ["klondike", "chameleon", "yukon"])
def test_a_hint_is_the_same_whether_the_hidden_cards_are_named_or_not(run, game):
    start = deal(rules_for(game), 2)
    answer = run("hint - --json", write_board(start, start.hidden_cards()))
    assert answer == run("hint - --json", write_board(start))
    assert json.loads(answer[1])["moves"]


@pytest.mark.parametrize("command", ["solve -", "review -", "hint - --peek"])
def test_what_needs_every_card_says_so(run, command):
    status, output, errors = run(command, MASKED)
    assert (status, output) == (2, "")
    assert "line 3: the board has unknown cards, and this needs every card" in errors


def test_no_hint_rests_on_a_turned_card_that_is_not_named(run):
    status, output, errors = run("hint -", MASKED + "Moves: s")
    assert (status, output) == (2, "")
    assert "move 1, 's', turns up an unknown card" in errors
    assert run("hint -", MASKED.replace("Stock: ??", "Stock: AS") + "Moves: s")[0] == 0


def test_a_record_is_read_by_its_main_line(run):
    record = "Deal: 617\nMoves: 83 53\n# 6a 6b\n#mark\n6a\n#branch 2: 1a 2b 3c"
    assert json.loads(run("verify - --json", record)[1])["played"] == 3
