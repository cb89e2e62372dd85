"""KPatience's saved games, made here from our own games as KPatience would write them."""

import pytest

from solitaire_qt.engine import InputError, PileKind, deal, rules_for, write_board
from solitaire_qt.engine.cards import rank_of, suit_of
from solitaire_qt.engine.errors import Problem
from solitaire_qt.engine.notation.reading import read_record
from solitaire_qt.engine.piles import STOCK
from support.files import CASES
from support.games import random_game, shown

RANKS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANKS += ["jack", "queen", "king"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]


def places(position):
    """Each card's pile, index and side, under KPatience's names."""
    game, found = position.rules.game, {}
    names = {
        PileKind.COLUMN: {"spider": "stack{}", "klondike": "play{}"}.get(game, "store{}"),
        PileKind.FOUNDATION: "legs{}" if game == "spider" else "target{}",
        PileKind.CELL: "freecell{}",
        PileKind.STOCK: "talon",
        PileKind.WASTE: "pile",
    }
    for pile in position.rules.piles:
        cards = position.cards(pile)
        if pile.kind is PileKind.FOUNDATION and position.rules.whole_suits:
            cards = cards[::-1]
        for index, card in enumerate(cards):
            place = names[pile.kind].format(pile.number), index
            if game == "spider" and pile == STOCK:
                place = f"redeals{4 - index // 10}", index % 10
            found[card] = *place, "down" if index < position.face_down(pile) else "up"
    return found


def saved(game):
    rules, states, before = game.rules, [], {}
    for cursor in range(len(game.actions) + 1):
        now = places(game.position_at(cursor))
        moves = "".join(
            f'<move pile="{pile}" position="{index}"><card id="{card}" turn="face-{side}" '
            f'suit="{SUITS[suit_of(card)]}" rank="{RANKS[rank_of(card)]}"/></move>\n'
            for card, (pile, index, side) in now.items()
            if before.get(card) != now[card]
        )
        states.append(f'<state current="{str(cursor == game.cursor).lower()}">{moves}</state>')
        before = now
    name = "freecell" if rules.is_open and not rules.whole_suits else rules.game.replace("-", "")
    option = rules.draw or rules.suits
    head = f'<kpat-game game-type="{name}" game-type-options="{option}">'
    return head + "".join(states) + "</kpat-game>"


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *((game, {}) for game in ("freecell", "bakers", "eight-off", "seahaven")),
        *((game, {}) for game in ("klondike", "yukon", "spider", "simple-simon")),
        ("freecell", {"columns": 6}),
        ("freecell", {"columns": 10, "cells": 6}),
        ("bakers", {"columns": 9}),
        ("klondike", {"draw": 3}),
        ("spider", {"suits": 2}),
        ("spider", {"suits": 4}),
    ],
)
def test_a_save_gives_its_game_and_its_current_position(game, options):
    played = random_game(rules_for(game, **options), 5, 80)
    played.go_to(len(played.actions) * 3 // 4)
    assert write_board(read_record(saved(played)).start) == write_board(played.position)


@pytest.mark.parametrize(
    ("name", "game", "number"),
    [("kpatience-eight-off.xml", "eight-off", 410), ("kpatience-seahaven.xml", "seahaven", 441)],
)
def test_a_deal_with_cards_in_its_cells_is_not_freecell(name, game, number):
    record = read_record((CASES / name).read_bytes(), on_table=rules_for("freecell"))
    columns = write_board(deal(rules_for(game), number)).splitlines()[3:]
    assert (record.start.rules.game, write_board(record.start).splitlines()[3:]) == (game, columns)
    assert [warning.problem for warning in record.warnings] == [Problem.GAME_ASSUMED]


@pytest.mark.parametrize("game", [None, "eight-off"])
def test_every_cell_is_read(game):
    start = read_record((CASES / "kpatience-eight-cells.xml").read_bytes(), game=game).start
    assert (start.rules.game, shown(start, "e"), len(start.free_cells)) == ("eight-off", "7H", 2)


def test_the_number_of_cells_is_not_saved_so_the_player_is_told_or_gives_it():
    played = random_game(rules_for("freecell", cells=1), 5, 9)
    for game in (None, "freecell"):
        assert "with cells=4" in str(read_record(saved(played), game=game).warnings[0])
    record = read_record(saved(played), game="freecell", options={"cells": "1"})
    assert (record.start, record.warnings) == (played.position, [])


def test_a_game_that_builds_in_any_suit_is_refused():
    played = random_game(rules_for("simple-simon"), 5, 30)
    text = saved(played).replace("simplesimon", "freecell")
    with pytest.raises(InputError, match="custom rules"):
        read_record(text)


def test_a_game_saved_by_kpatience_itself_is_read_as_it_was_on_the_screen():
    start = read_record((CASES / "kpatience-eight-off-played.xml").read_bytes()).start
    assert write_board(start).splitlines()[:5] == [
        "Game: eight-off",
        "Foundations: H-3 C-A D-2 S-0",
        "Freecells: QH - 6D JH JS - QS 7D",
        ": QD",
        ": 3D KC QC JC TC",
    ]
