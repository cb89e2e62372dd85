"""A plausible weak player: it takes the move that looks best now, and never looks ahead."""

import random

from solitaire_qt.engine import Game, Move, PileKind, Position, legal_moves, play
from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.assist.intent import distinct_moves, is_pointless
from solitaire_qt.solver.budget import Cancel, never

_PATIENCE = 400  # actions
_DULL_MOVES = 12


def weak_game(
    start: Position,
    seed: int,
    cancel: Cancel = never,
    longest: int = _PATIENCE,
) -> Game:
    """Played until it is won, or no move that appeals leads to a new position."""
    game, chance = Game(start), random.Random(seed)
    visited = {start}
    while not game.position.is_won and game.cursor < longest and not cancel():
        position = game.position
        choices = [
            (points + chance.gauss(0, 1), move)
            for move in legal_moves(position)
            if (points := appeal(position, move)) is not None
            and play(position, move) not in visited
        ]
        if not choices:
            break
        move = max(choices, key=lambda choice: choice[0])[1]
        game.play(move, automatic=True)
        visited |= {play(position, move), game.position}
    return game


def careless_game(start: Position, chance: random.Random) -> list[Position]:
    """Its positions. This player strays further, and makes dull moves rather than give up."""
    positions, visited, dull = [start], {start}, 0
    while len(positions) < _PATIENCE and dull < _DULL_MOVES:
        position = positions[-1]
        points = {move: appeal(position, move) for move in distinct_moves(position)}
        moves = sorted(
            (move for move in points if move.source.kind is not PileKind.FOUNDATION),
            key=lambda move: (points[move] is None, chance.gauss(0, 2.5) - (points[move] or 0)),
        )
        move = next((move for move in moves if play(position, move) not in visited), None)
        if move is None:
            break
        dull += points[move] is None
        steps = action_steps(position, [move], automatic=True)
        visited.update(step.after for step in steps)
        positions.append(steps[-1].after)
    return positions


def appeal(position: Position, move: Move) -> float | None:
    source, target = move.source, move.target
    if source.kind is PileKind.FOUNDATION or is_pointless(position, move):
        return None
    if target.kind is PileKind.FOUNDATION:
        return 8
    if source.kind is not PileKind.COLUMN:
        return {PileKind.RESERVE: 7, PileKind.CELL: 5, PileKind.WASTE: 4}.get(source.kind, 1)
    cards = position.cards(source)
    left, card = cards[position.face_down(source) : -move.count], cards[-move.count]
    if not left:
        return 2 if target.kind is PileKind.CELL else 6
    if position.top(target) is not None:
        return None if position.rules.fits(card, left[-1]) else 5
    if position.rules.fits(card, left[-1]) and not position.rules.is_open:
        return None
    # Into a cell or an empty column, to dig for a low card that is not far down.
    return 3 - min(position.order(each) + depth for depth, each in enumerate(left[::-1])) / 2
