"""Branches, marks and notes, in the game and in its record."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire_qt.engine import Game, InputError, legal_moves, read_game, rules_for, write_record
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.notation.writing import write_analysis, write_tree

START = "Game: freecell\nDeal: 617\n"
TRICKY_NOTES = [
    *("6a 6b", "#branch 1: 1a", "branch 1: 1a", "#mark", "mark", "Moves: 1a", "Game: spider"),
    *('"tableau piles"', "<kpat-game a>", "Move a card from stack 1 to freecell 0", "-----"),
    *("one\n1a\r2b\u20283c", "№5 — «так» ❤️\n\n\tand  so", "; x", "// x", "617", "??", "A K Q " * 9),
]
notes = st.one_of(st.sampled_from(TRICKY_NOTES), st.text(st.characters(), max_size=20))


def play(game, moves, **how):
    for word in moves.split():
        game.act(read_moves(game.position, [word]), **how)


def lines_of(game):
    """Every node, by the moves that lead to it."""
    return {
        " ".join(each.word for each in node.path()): (node.note, node.is_marked)
        for node in game.tree.walk()
    }


def wandered(game_name, seed):
    game, chooser = Game.dealt(rules_for(game_name), seed), random.Random(seed)
    for _ in range(40):
        if chooser.random() < 0.2 or not (moves := legal_moves(game.position)):
            node = chooser.choice(list(game.tree.walk()))
            game.visit(node)
            assert game.node is node
        else:
            game.play(chooser.choice(moves), automatic=chooser.random() < 0.5)
        assert game.position == game.node.position
    return game


def test_undo_and_another_move_makes_a_branch_and_the_same_move_does_not():
    game = read_game(START + "Moves: 83 53 6a")
    game.go_to(1)
    play(game, "53 6b")
    assert list(lines_of(game)) == ["", " 83", " 83 53", " 83 53 6a", " 83 53 6b"]


def test_redo_follows_the_branch_that_was_visited():
    game = read_game(START + "Moves: 83 53 6a")
    old = game.tree.continuation()
    game.go_to(0)
    play(game, "1a 2b")
    game.visit(old[0])
    game.go_to(99)
    assert write_record(game) == START + "Moves: 83 53 6a\n"


def test_a_move_is_one_node_with_or_without_its_automatic_moves():
    game = read_game("Deal: 26\nMoves: 1a 1h")
    game.go_to(0)
    play(game, "1a", automatic=True)
    assert not any(node.children[1:] for node in game.tree.walk())
    game.visit(game.tree.children[0])
    assert (game.move_count, game.position.cards_up) == (1, 0)


def test_a_record_with_no_branch_and_no_note_is_the_ordinary_one():
    game = read_game(START + "Moves: 83 53 6a")
    assert write_tree(game) == write_record(game)
    game.undo()
    assert write_analysis(game) == START + "Moves: 83 53\n"
    assert write_tree(game) == START + "Moves: 83 53\n#branch 3: 6a\n"


def test_comments_are_kept_as_notes():
    text = "# From Ann\nDeal: #617\n#-------\nMoves: 83 53 # so far\n; so good\n6a // a cell\n6b"
    notes = [node.note for node in read_game(text).tree.walk()]
    assert notes == ["From Ann", "", "so far\nso good", "a cell", ""]


@pytest.mark.parametrize(
    ("branch", "message"),
    [
        ("#branch 4: 1a", "line 4: a branch cannot begin at move 4"),
        ("#branch 2: 1a 2a", "line 4: move 3, '2a', is illegal"),
        ("#branch 2: 1a zz", "line 4: 'zz' is not a move"),
    ],
)
def test_a_broken_branch_is_refused(branch, message):
    with pytest.raises(InputError, match=f"^{message}"):
        read_game(f"{START}Moves: 83 53\n{branch}")


@pytest.mark.parametrize("note", TRICKY_NOTES, ids=lambda note: ascii(note[:12]))
def test_a_note_is_only_text(note):
    game = read_game(START + "Moves: 83 53")
    for node in game.tree.walk():
        node.note = note
    read = read_game(write_analysis(game).encode())
    assert (write_record(read), lines_of(read)) == (write_record(game), lines_of(game))
    assert read.node.note.split() == note.split()


@pytest.mark.parametrize("game_name", GAMES)
def test_a_tree_comes_back_from_its_record(game_name):
    check_round_trip(game_name, 1, TRICKY_NOTES[:5])


@pytest.mark.slow
@given(st.sampled_from(sorted(GAMES)), st.integers(1, 10**6), st.lists(notes, max_size=5))
def test_any_tree_with_any_notes_comes_back(game_name, seed, texts):
    check_round_trip(game_name, seed, texts)


def check_round_trip(game_name, seed, texts):
    game, chooser = wandered(game_name, seed), random.Random(seed)
    nodes = list(game.tree.walk())
    for text in texts:
        chooser.choice(nodes).note = text
        chooser.choice(nodes).is_marked = True
    written = write_tree(game)
    read = read_game(written)
    assert (lines_of(read), read.position) == (lines_of(game), game.position)
    assert write_tree(read) == written
    assert read.moves == game.moves
