"""A win that keeps a cell free, as a beginner is told to."""

from collections.abc import Sequence

from solitaire_qt.engine import Move, PileKind, Position, play
from solitaire_qt.solver.budget import Cancel, never
from solitaire_qt.solver.solving import solve_with_room


def roomy_win(position: Position, line: Sequence[Move], cancel: Cancel = never) -> tuple[Move, ...]:
    """`line`, unless it fills the last cell and a win that does not is soon found."""
    if position.rules.cells > 1 and fills_last_cell(position, line):
        return solve_with_room(position, None, cancel).moves or tuple(line)
    return tuple(line)


def fills_last_cell(position: Position, line: Sequence[Move]) -> bool:
    for move in line:
        position = play(position, move)
        if move.target.kind is PileKind.CELL and all(
            map(position.cards, position.rules.cell_piles)
        ):
            return True
    return False
