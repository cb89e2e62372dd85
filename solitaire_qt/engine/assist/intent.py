"""The move that a player means, who gave only part of it."""

from collections.abc import Sequence
from typing import TypeAlias

from solitaire_qt.engine.assist.automatic import is_safe
from solitaire_qt.engine.cards import KING, Card, rank_of
from solitaire_qt.engine.errors import LACKS_OF_ROOM, Refusal, Refused
from solitaire_qt.engine.legality import legal_moves, refusal, run_length
from solitaire_qt.engine.piles import Move, Pile, PileKind
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import Step

# The card to lie on, if any. One empty cell or column is as good as another.
_Place: TypeAlias = tuple[PileKind, Card | None]

REMEMBERED_MOVES = 16  # more than a card has places
_WORTH_SAYING = (Refused.BASE_FIRST, *LACKS_OF_ROOM)


def aim(position: Position, source: Pile, target: Pile, count: int | None = None) -> Move:
    """A move between two piles; if none is legal, the one whose refusal says most.

    Any foundation stands for the card's own. With no `count`, a move onto a card takes the
    run that fits there, and a move to an empty column the longest that can go.
    """
    if source not in position.rules.piles or (card := position.top(source)) is None:
        return Move(source, target)
    if target.kind is PileKind.FOUNDATION:
        target = position.foundation_for(card)
    if count is not None or target not in position.rules.column_piles:
        return Move(source, target, 1 if count is None else count)

    counts = list(range(1, run_length(position, source) + 1))
    if (onto := position.top(target)) is None:
        counts.reverse()
    else:
        cards = position.cards(source)
        counts = [size for size in counts if position.rules.fits(cards[-size], onto)]
    moves = [Move(source, target, size) for size in counts or [1]]
    return next((move for move in moves if refusal(position, move) is None), moves[0])


def best_move(
    position: Position,
    source: Pile,
    count: int,
    earlier: Sequence[Step] = (),
    *,
    only_safe_up: bool = False,
) -> Move | None:
    """Where a click sends the top `count` cards of `source`, after the player's `earlier` moves.

    Of the places on the table it takes the one that the card has been longest away from, so
    further clicks reach them all.
    """
    moves = [
        move
        for move in legal_moves(position)
        if (move.source, move.count) == (source, count) and not is_pointless(position, move)
    ]
    if position.base is not None:  # else the first card up sets it, which is no light matter
        up = [move for move in moves if move.target.kind is PileKind.FOUNDATION]
        if up and (not only_safe_up or is_safe(position, position.cards(source)[-1])):
            return up[0]
        moves = [move for move in moves if move not in up]
    if not moves:
        return None
    visits = _visits(position.cards(source)[-count], earlier)
    return min(
        moves,
        key=lambda move: (
            visits.get(_place(position, move.target), 0),
            _preference(position, move),
        ),
    )


def why_stuck(position: Position, source: Pile, count: int) -> Refusal:
    """Why a click finds no place: the rule that bars a column where the run would fit."""
    card = position.cards(source)[-count]
    if refusal(position, Move(source, position.foundation_for(card), count)) is None:
        return Refusal(Refused.NOT_SAFE_YET, card)
    for target in position.rules.column_piles:
        refused = refusal(position, Move(source, target, count))
        onto = position.top(target)
        fits = onto is not None and target != source and position.rules.fits(card, onto)
        if refused and (fits or refused.kind in _WORTH_SAYING):
            return refused
    return Refusal(Refused.NOWHERE_TO_GO, card)


def is_pointless(position: Position, move: Move) -> bool:
    """Whether a move only exchanges one cell or column for another just like it."""
    takes_all = move.count == len(position.cards(move.source))
    return takes_all and move.source.kind is move.target.kind and not position.cards(move.target)


def distinct_moves(position: Position) -> list[Move]:
    """The legal moves, with one free cell or empty column standing for all."""
    distinct: dict[object, Move] = {}
    for move in legal_moves(position):
        if not is_pointless(position, move):
            distinct.setdefault(gist(position, move), move)
    return list(distinct.values())


def distinct_steps(position: Position) -> list[Step]:
    return [Step.of(position, move) for move in distinct_moves(position)]


def gist(position: Position, move: Move) -> object:
    """Equal for moves that differ only in which free cell or empty column they take."""
    is_taken = move.target in position.rules.column_piles and position.cards(move.target)
    return move.source, move.count, move.target if is_taken else move.target.kind


def _place(position: Position, pile: Pile, under: int = 0) -> _Place:
    cards = position.cards(pile)
    return pile.kind, cards[-under - 1] if len(cards) > under else None


def _visits(card: Card, earlier: Sequence[Step]) -> dict[_Place, int]:
    """When the card last left each place, since another card was played."""
    visits: dict[_Place, int] = {}
    for time, step in enumerate(earlier, start=1):
        if step.is_turn or step.card != card:
            visits.clear()
        else:
            visits[_place(step.before, step.move.source, step.move.count)] = time
    return visits


def _preference(position: Position, move: Move) -> int:
    if move.target.kind is PileKind.FOUNDATION:
        return 5
    if move.target.kind is PileKind.CELL:
        return 3
    if (onto := position.top(move.target)) is not None:
        return 0 if position.cards(move.source)[-move.count] in position.rules.joining[onto] else 1
    # An empty column is worth more than a cell, but a king in a cell would stay there.
    return 2 if rank_of(position.cards(move.source)[-move.count]) == KING else 4
