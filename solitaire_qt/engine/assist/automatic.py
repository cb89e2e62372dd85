"""Moves to the foundations that the program may make for the player."""

from collections.abc import Callable, Iterable

from solitaire_qt.engine.cards import Card, is_red, suit_of
from solitaire_qt.engine.piles import STOCK, WASTE, Move, Pile, PileKind
from solitaire_qt.engine.playing import play, play_all
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Together
from solitaire_qt.engine.steps import Steps, trace


def is_safe(position: Position, card: Card) -> bool:
    """Whether `card`, which its foundation needs next, is of no more use on the table.

    All that a card can do on the table is hold another. If each card that fits on it is up,
    or could go up instead and would itself never hold one, then any winning line still wins
    with this card's moves left out and those cards sent up. The room that it leaves only
    helps. A refill that comes early does no harm either: the reserve card, alone in its
    column, can make every move that it could make from the reserve.

    Where ranks wrap, the last rank to go up fits on the base rank, so a base card is not safe.
    With twins, every foundation of the suit must be ready, or one might take another's place.
    Where a buried card moves with all that lie on it, it cannot go up instead.
    """
    rules = position.rules
    if not rules.deals_to_empty and position.cards(STOCK):
        return False  # the card may be needed to keep its column filled for the next row
    if rules.comes_down:
        return _is_never_fetched_back(position, card)
    if rules.together is Together.FACE_UP:
        return _is_due(position, card) and _is_spent(position, card)
    return _is_due(position, card) and all(
        position.is_up(lower) or (_is_due(position, lower) and _is_spent(position, lower))
        for lower in rules.fitting[card]
    )


def action_steps(position: Position, moves: Iterable[Move], *, automatic: bool) -> Steps:
    """One action: `moves`, and with `automatic` the safe moves that follow them."""
    steps = tuple(trace(position, moves))
    if not (automatic and steps):
        return steps
    last = steps[-1]
    leave = last.card if last.move.source.kind is PileKind.FOUNDATION else None
    return (*steps, *trace(last.after, automatic_moves(last.after, leave=leave)))


def after_automatic_moves(position: Position) -> Position:
    return play_all(position, automatic_moves(position))


def automatic_moves(position: Position, *, leave: Card | None = None) -> list[Move]:
    """The moves that finish the game if there are such, else every safe move to a foundation.

    `leave` is a card that the player has just taken down.
    """

    def may_go(now: Position, source: Pile, card: Card) -> bool:
        # Drawing three, one card less in the waste changes what the later passes show.
        shifts_stock = source == WASTE and now.rules.draw > 1
        return card != leave and not shifts_stock and is_safe(now, card)

    moves, after = send_up(position, may_go)
    if leave is None and not after.hidden_cards():
        finish, end = send_up(after, lambda *_: True)
        if end.is_won:
            return moves + finish
    return moves


def send_up(
    position: Position, may_go: Callable[[Position, Pile, Card], bool]
) -> tuple[list[Move], Position]:
    """Play to the foundations, lowest card first, for as long as `may_go` agrees.

    While the base rank is still to be chosen no card is needed, so none goes.
    """
    moves: list[Move] = []
    while True:
        ready = [
            (position.order(card), source, card)
            for source in position.rules.playable_piles
            if (card := position.top(source)) is not None
            and position.is_needed(card)
            and may_go(position, source, card)
        ]
        if not ready:
            return moves, position
        _, source, card = min(ready)
        moves.append(Move(source, position.foundation_for(card)))
        position = play(position, moves[-1])


def _is_due(position: Position, card: Card) -> bool:
    """Whether no foundation of its suit still waits for a lower card."""
    piles, order = position.rules.foundations_by_suit[suit_of(card)], position.order(card)
    return position.base is not None and all(len(position.cards(pile)) >= order for pile in piles)


def _is_spent(position: Position, card: Card) -> bool:
    return all(map(position.is_up, position.rules.fitting[card]))


def _is_never_fetched_back(position: Position, card: Card) -> bool:
    """Where cards come down, one that is up may be wanted again to hold a lower card.

    None is, once the other colour is within two ranks and the card's own within three.
    """
    rank = position.order(card) + 1
    return all(
        len(position.cards(pile)) >= rank - (3 if is_red(pile.number) == is_red(card) else 2)
        for pile in position.rules.foundation_piles
    )
