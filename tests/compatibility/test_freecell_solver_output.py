"""We read each style of Freecell Solver's output, even where it is not installed to ask.

`freecell_solver/GAME.FLAGS.txt` is what it printed for `GAME.board` with those flags.
"""

from pathlib import Path

import pytest

from solitaire_qt.engine import read_game

OUTPUTS = sorted(Path(__file__).with_name("freecell_solver").glob("*.txt"))


@pytest.mark.parametrize("path", OUTPUTS, ids=lambda path: path.stem)
def test_its_solution_is_read_and_wins(path):
    game, _, flags = path.stem.partition(".")
    board, output = path.with_name(f"{game}.board").read_text(), path.read_text()
    text = f"{board}Moves:\n{output}" if flags.startswith("m") else f"Game: {game}\n{output}"
    played = read_game(text)
    assert played.position.is_won
    assert played.start.cards_up == read_game(board).position.cards_up
