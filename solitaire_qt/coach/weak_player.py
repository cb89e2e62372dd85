"""A plausible weak player: it takes the move that looks best now, and never looks ahead."""

import random

from solitaire_qt.engine import Game, Move, PileKind, Position, legal_moves, play
from solitaire_qt.engine.assist.intent import is_pointless
from solitaire_qt.solver.budget import Cancel, never

_PATIENCE = 400  # actions


def weak_game(
    start: Position,
    seed: int,
    cancel: Cancel = never,
    longest: int = _PATIENCE,
    noise: float = 1,
) -> Game:
    """A game that is played until it is won, or no move that appeals leads to a new position.

    With more `noise`, a move that appeals less is chosen more often.
    """
    game, chance = Game(start), random.Random(seed)
    visited = {start}
    while not game.position.is_won and game.cursor < longest and not cancel():
        position = game.position
        choices = [
            (points + chance.gauss(0, noise), move)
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
