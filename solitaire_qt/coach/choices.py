"""What a player can do in a position: where a card could go, and which moves decide something."""

from solitaire_qt.coach.restating import replay, stock_turns
from solitaire_qt.engine import Move, PileKind, Position, play
from solitaire_qt.engine.assist.intent import distinct_steps
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.legality import refusal
from solitaire_qt.engine.piles import STOCK_MOVE, WASTE
from solitaire_qt.engine.steps import Step, Steps, trace


def can_go_up(table: Position, card: Card) -> bool:
    return table.is_needed(card) and not table.is_up(card)


def has_place(table: Position, card: Card) -> bool:
    """Whether its foundation, or the top card of a column, would take it."""
    tops = (table.top(pile) for pile in table.rules.column_piles)
    return can_go_up(table, card) or any(
        top is not None and table.rules.fits(card, top) for top in tops
    )


def choices(position: Position) -> list[Step]:
    """The moves that decide something, as opposed to idle ones.

    Where the stock can be turned full circle at no cost, every card that it shows counts as
    playable.
    """
    steps = [step for step in distinct_steps(position) if not is_idle(step)]
    for turned in _free_turns(position):
        steps += _steps_from_waste(turned)
    return steps


def is_idle(step: Step) -> bool:
    """Whether a move decides nothing, because it can be reversed at no cost.

    That is a turn of a stock that will come round again, or a shift between columns that can be
    shifted back. A move to or from a free cell always counts as a decision.
    """
    if step.is_turn:
        return bool(_free_turns(step.before))
    builds_from_cell = step.move.source.kind is PileKind.CELL and step.onto is not None
    return step.move.target.kind is PileKind.COLUMN and not builds_from_cell and _can_go_back(step)


def opens_nothing(start: Position, step: Step) -> bool:
    """Whether the move can be taken straight back, and leads to no choice that `start` lacked."""

    def final_moves(position: Position) -> set[object]:
        return {effect(each) for each in distinct_steps(position) if not _can_go_back(each)}

    return _can_go_back(step) and final_moves(step.after) <= final_moves(start)


def _can_go_back(step: Step) -> bool:
    back = Move(step.move.target, step.move.source, step.move.count)
    return refusal(step.after, back) is None and play(step.after, back) == step.before


def with_idle_moves_later(line: Steps) -> Steps:
    """The line with its first real choice put before the idle moves, if that changes nothing."""
    # Its last step stays last, since that may show a new card.
    first = next((at for at, step in enumerate(line[:-1]) if not is_idle(step)), 0)
    if not first or any(step.is_turn for step in line[: first + 1]):
        return line
    start = line[0].before
    opening = tuple(trace(start, replay(start, (line[first], *line[:first]))[0]))
    is_same = bool(opening) and opening[-1].after == line[first].after
    return opening + line[first + 1 :] if is_same else line


def effect(step: Step) -> object:
    """A key that is equal for moves which do the same to the same card, on any table."""
    return None if step.is_turn else (step.card, step.onto, step.move.target.kind)


def _steps_from_waste(position: Position) -> list[Step]:
    if (card := position.top(WASTE)) is None:
        return []
    targets = {position.top(pile): pile for pile in position.rules.column_piles}
    piles = [pile for top, pile in targets.items() if top is None or position.rules.fits(card, top)]
    moves = (Move(WASTE, pile) for pile in (*piles, position.foundation_for(card)))
    return [Step.of(position, move) for move in moves if not refusal(position, move)]


def _free_turns(position: Position) -> list[Position]:
    """Where the stock's turns lead, if they come round to `position` again."""
    if position.redeals_left is not None:
        return []
    turned = [turn.after for turn in stock_turns(position)]
    return turned if turned and play(turned[-1], STOCK_MOVE) == position else []
