"""Replays a line of moves on a table that differs slightly from the one it was found for.

Automatic moves, or one move of the player's own, can leave cards in other piles. So each move is
restated by its cards ("the 9♥ onto the 10♠") instead of by its piles.
"""

from collections.abc import Iterable, Iterator

from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.cards import Card, face_of
from solitaire_qt.engine.legality import refusal
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, WASTE, Move, Pile, PileKind
from solitaire_qt.engine.playing import play, play_all
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import Step, Steps, trace


def moves_of(steps: Iterable[Step]) -> tuple[Move, ...]:
    return tuple(step.move for step in steps)


def stock_turns(position: Position) -> Iterator[Step]:
    """Yield each turn of the stock, until it is used up or has gone full circle."""
    known = {position}
    while position.rules.draw and refusal(position, STOCK_MOVE) is None:
        before, position = position, play(position, STOCK_MOVE)
        if position in known:
            return
        known.add(position)
        yield Step(before, STOCK_MOVE, position)


def turns_to_show(position: Position, card: Card) -> tuple[Move, ...] | None:
    """The fewest turns that leave `card` neither in the stock nor covered in the waste."""
    if card not in position.cards(STOCK) and card not in position.cards(WASTE)[:-1]:
        return ()
    for count, turn in enumerate(stock_turns(position), start=1):
        if turn.after.top(WASTE) == card:
            return (STOCK_MOVE,) * count
    return None


def restate(position: Position, step: Step) -> tuple[Move, ...] | None:
    """The moves that do in `position` what `step` did in its own position.

    They are the turns of the stock that show its card, then the card's move. The result is empty if
    the step is done already, and None if it cannot be done.
    """
    if step.is_deal:
        return (STOCK_MOVE,) if refusal(position, STOCK_MOVE) is None else None
    if position.is_up(step.card) and step.move.source.kind is not PileKind.FOUNDATION:
        return ()
    turns = turns_to_show(position, step.card)
    if turns is None:
        return None
    position = play_all(position, turns)
    source, index = _find(position, step.card, step.move.source)
    target = _target(position, step, source, index)
    if target == source:
        return ()
    if target is None:
        return None
    move = Move(source, target, len(position.cards(source)) - index)
    return (*turns, move) if refusal(position, move) is None else None


def replay(position: Position, steps: Iterable[Step]) -> tuple[list[Move], Step | None]:
    """Restate `steps` one after another. Returns the moves, and the step that fails, if any."""
    line: list[Move] = []
    for step in steps:
        moves = () if step.is_draw else restate(position, step)
        if moves is None:
            return line, step
        line += moves
        position = play_all(position, moves)
    return line, None


def follow(position: Position, line: Iterable[Move], *, automatic: bool) -> Iterator[Steps]:
    """The actions that play `line`, for as long as it can be followed.

    A waste's stock is turned only to show a card that is played at once.
    """
    for step in _straightened(trace(position, line)):
        actions = [] if step.is_draw else _actions_for(position, step, automatic)
        if actions is None:
            return
        yield from actions
        position = actions[-1][-1].after if actions else position


def _straightened(steps: Iterable[Step]) -> Iterator[Step]:
    """Merge two successive moves of one card into a single move, if the result is the same."""
    last: Step | None = None
    for step in steps:
        if last and not (last.is_turn or step.is_turn) and last.card == step.card:
            move = Move(last.move.source, step.move.target, last.move.count)
            if refusal(last.before, move) is None and play(last.before, move) == step.after:
                last = Step(last.before, move, step.after)
                continue
        if last:
            yield last
        last = step
    if last:
        yield last


def _actions_for(position: Position, step: Step, automatic: bool) -> list[Steps] | None:
    """The actions that do what `step` did: none if it is done already, None if it cannot be."""
    moves = restate(position, step)
    if not moves:
        return None if moves is None else []
    *turns, move = moves
    if not turns:
        return [action_steps(position, [move], automatic=automatic)]
    # The automatic moves after the turns may play the card, or change where it can go.
    turning = action_steps(position, turns, automatic=automatic)
    rest = _actions_for(turning[-1].after, step, automatic)
    return None if rest is None else [turning, *rest]


def _column_ending_in(position: Position, face: Card, *, but: Pile) -> Pile | None:
    tops = ((pile, position.top(pile)) for pile in position.rules.column_piles if pile != but)
    return next((pile for pile, top in tops if top is not None and face_of(top) == face), None)


def _find(position: Position, card: Card, likely: Pile) -> tuple[Pile, int]:
    cards = position.cards(likely)
    return (likely, cards.index(card)) if card in cards else position.locate(card)


def _target(position: Position, step: Step, source: Pile, index: int) -> Pile | None:
    """The pile to which the step's card should now go. `source` if it is there already."""
    onto = step.onto
    # A card whose holder has gone up can often follow it.
    if step.goes_up or (onto is not None and position.is_up(onto)):
        return position.foundation_for(step.card)
    if onto is not None:
        pile, below = _find(position, onto, step.move.target)
        is_free = pile.kind is PileKind.COLUMN and position.top(pile) == onto and pile != source
        if is_free or (pile, below + 1) == (source, index):
            return pile
        return _column_ending_in(position, face_of(onto), but=source)  # its twin will do
    kind = step.move.target.kind
    if source.kind is kind and index == 0:
        return source
    piles = (step.move.target, *position.rules.playable_piles)
    return next((pile for pile in piles if pile.kind is kind and not position.cards(pile)), None)
