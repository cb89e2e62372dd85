"""Boards whose game, rules or layout must be told from their shape."""

import json
import re
from itertools import zip_longest

import pytest

from solitaire_qt.engine import InputError, deal, read_game, rules_for, write_board, write_record
from solitaire_qt.engine.errors import Problem
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.board import with_twins_in_order
from solitaire_qt.engine.notation.reading import read_record
from support.files import CASES
from support.games import random_game, some_rule_sets

SPIDER = deal(rules_for("spider"), 7)


def nameless(position):
    return re.sub("(Game|Rules):.*\n", "", write_board(position))


def problems(record):
    return [warning.problem for warning in record.warnings]


@pytest.mark.parametrize(
    ("name", "game", "rules", "number"),
    [
        ("kpatience-spider.xml", None, rules_for("spider"), 451),
        ("kpatience-yukon.xml", None, rules_for("yukon"), 461),
        ("kpatience-simple-simon.xml", None, rules_for("simple-simon"), 471),
        ("spider-stock-rows.txt", "spider", rules_for("spider"), 481),
        ("spider-stock-rows.txt", None, rules_for("spider"), 481),
        ("spider-suits.txt", "spider", rules_for("spider", suits=2), 491),
        ("spider-suits.txt", None, rules_for("spider", suits=2), 491),
        ("spider-ranks-only.txt", "spider", rules_for("spider"), 521),
        ("spider-ranks-only.txt", None, rules_for("spider"), 521),
        ("lonelybot-deal.json", "klondike", rules_for("klondike"), 531),
        ("solvitaire-printed.json", "freecell", rules_for("freecell"), 541),
        ("unnamed-eight-off.txt", None, rules_for("eight-off"), 551),
    ],
)
def test_a_file_gives_its_deal(name, game, rules, number):
    start = read_record((CASES / name).read_bytes(), game=game).start
    assert write_board(start) == write_board(deal(rules, number))


@pytest.mark.parametrize(
    ("name", "game", "message"),
    [
        ("letter-pile-moves.txt", None, "line 3: '@@@@@@@@@@@@@@@@@@@@@@@@AD' is not a move"),
        ("draw-count-moves.txt", None, "line 4: 'DR1' is not a move"),
        ("numbered-piles.txt", "klondike", "line "),
    ],
)
def test_another_solvers_notation_is_refused(name, game, message):
    with pytest.raises(InputError, match=f"^{message}"):
        read_record((CASES / name).read_bytes(), game=game)


@pytest.mark.parametrize(
    ("moves", "word"),
    [
        ("DR2 W1 DR1 NEW", "DR2"),
        ("\ndraw, draw, waste to foundation", "draw"),
        ("s s\nDR2 W1 DR1 NEW", "DR2"),
        ("\n@@AD LG JF JB FB\ns", "@@AD"),
    ],
)
def test_moves_in_an_unknown_notation_are_not_dropped(moves, word):
    with pytest.raises(InputError, match=f"'{word}' is not a move"):
        read_game(f"Game: klondike\nDeal: 1\nMoves: {moves}")


def test_the_player_is_told_of_prose_after_the_moves():
    record = read_record("Game: klondike\nDeal: 1\nMoves: s s\nthen waste to foundation")
    assert (record.replay.played, problems(record)) == (2, [Problem.REMARK_SKIPPED])


@pytest.mark.parametrize("in_rows", [False, True])
def test_a_fresh_spider_deal_hides_its_cards_wherever_the_long_columns_are(in_rows):
    lines = (CASES / "spider-long-columns.txt").read_text().splitlines()
    if in_rows:
        rows = zip_longest(*map(str.split, lines[3:]), fillvalue="  ")
        lines[3:] = map(" ".join, rows)
    start = read_game("\n".join(lines)).start
    hidden = list(map(start.face_down, start.rules.column_piles))
    assert hidden == [5, 4, 4, 5, 4, 4, 5, 4, 4, 5]


def test_the_player_is_told_when_a_later_position_marks_no_card():
    text = re.sub("[<>]|Foundations.*\n", "", write_board(random_game(SPIDER.rules, 7, 9).position))
    assert problems(read_record(text)) == [Problem.ALL_FACE_UP]


@pytest.mark.parametrize("form", ["{columns}Stock:\n{rows}", "Stock: {rows}\n{columns}"])
@pytest.mark.parametrize("colon", ["", ": "])
@pytest.mark.parametrize("ranks_only", [False, True])
def test_spiders_stock_may_be_in_rows(form, colon, ranks_only):
    _, _, stock, *columns = write_board(SPIDER).splitlines(keepends=True)
    rows = re.sub(r"((?:\w\w\s){10})", r"\1\n", stock.removeprefix("Stock: ")).replace("\n\n", "\n")
    text = form.format(rows=rows, columns="".join(colon + line[2:] for line in columns))
    text = re.sub(r"S\b", "", text).replace("T", "10") if ranks_only else text
    assert write_board(read_game(text).start) == write_board(SPIDER)


def test_suits_that_contradict_the_rules_are_named():
    text = nameless(deal(rules_for("spider", suits=2), 1))
    with pytest.raises(InputError, match=r"with suits=1 the suits are S, but the board has H, S$"):
        read_record(text, game="spider", options={"suits": "1"})


@pytest.mark.parametrize("game", sorted(GAMES.keys() - {"freecell", "bakers"}))
@pytest.mark.parametrize("length", [0, 15])
def test_a_nameless_board_is_read_as_its_game_or_refused_with_a_list_that_has_it(game, length):
    position = random_game(rules_for(game), 3, length).position
    try:
        record = read_record(nameless(position))
    except InputError as error:
        assert position.rules.refills
        assert re.search(f"several games .*{game}", str(error))  # noqa: PT017
        return
    assert record.start == with_twins_in_order(position)
    assert problems(record) in ([Problem.GAME_ASSUMED], [Problem.RULES_ASSUMED])


def test_a_board_that_fits_several_games_must_name_one():
    text = nameless(random_game(rules_for("chameleon", reserve=13), 3, 60).position)
    with pytest.raises(InputError, match=r"several games \(chameleon, canfield\)"):
        read_game(re.sub("Redeals.*\n", "", text))


def test_a_board_is_of_the_game_that_its_title_names():
    start = deal(rules_for("bakers"), 3)
    assert read_game(nameless(start) + "It is Baker's Game.").start == start


@pytest.mark.parametrize("game", GAMES)
def test_boards_and_records_round_trip_under_house_rules(game):
    for rules in some_rule_sets(game, 12):
        played = random_game(rules, 11, 12)
        assert read_game(write_record(played)).position == played.position
        record = read_record(write_board(played.position))
        assert (record.start, record.warnings) == (with_twins_in_order(played.position), [])


def test_solvitaire_may_print_a_pile_as_a_string_or_a_list():
    piles = json.loads((CASES / "solvitaire-printed.json").read_text())
    columns = piles["tableau piles"]
    piles["cells"] = [[columns[0].pop()], ""]
    columns[1] += columns[7]
    columns[7] = ""
    piles["foundations"][2] = [columns[5].pop()]
    start = read_game(json.dumps(piles)).start
    assert write_board(start).splitlines()[2:4] == [
        "Foundations: H-A C-0 D-0 S-0",
        "Freecells: 7H -",
    ]
    assert start.empty_columns == [start.rules.column_piles[7]]
