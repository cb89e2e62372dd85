"""Why a move lost: where the winning line breaks down, if it is tried after that move."""

from collections.abc import Sequence

from solitaire_qt.coach.restating import replay, restate, turns_to_show
from solitaire_qt.coach.review.reasons.facts import Cause, Fact
from solitaire_qt.coach.review.reasons.suit_causes import (
    cause_in_heaps,
    cause_in_row,
    cause_in_suits,
)
from solitaire_qt.engine.cards import Card, face_of, rank_of
from solitaire_qt.engine.piles import STOCK, WASTE, PileKind
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import Step, Steps


def find_cause(played: Steps, line: Steps) -> Fact | None:
    """`played`, one move or a run of turns, is proved to lose; `line` wins from the same start."""
    if played[0].is_deal:
        return cause_in_row(played[0], line) if len(played) == 1 else None
    if played[0].is_turn:
        return _cause_in_turns(played, line)
    (wrong,) = played
    if wrong.before.base != wrong.after.base:
        first_up = next(step.card for step in line if step.goes_up)
        if rank_of(first_up) != rank_of(wrong.card):
            return Fact(Cause.WRONG_BASE, wrong.card, first_up)
    moves, blocked = replay(wrong.after, line)
    if blocked is None or blocked.is_deal:
        return cause_in_heaps(wrong, line)
    return _obstacle(wrong, play_all(wrong.after, moves), blocked) or cause_in_heaps(wrong, line)


def _cause_in_turns(turns: Sequence[Step], line: Steps) -> Fact | None:
    """Turns can change places with any move but one from the waste.

    So if one turn loses, every winning line plays the waste's top card before it.
    """
    first_play = next((i for i, step in enumerate(line) if step.move.source == WASTE), None)
    if first_play is None or sum(step.is_turn for step in line[:first_play]) >= len(turns):
        return None
    card = line[first_play].card
    if len(turns) > 1:
        return Fact(Cause.PASSED_OVER, card)
    is_redeal = not turns[0].before.cards(STOCK)
    return Fact(Cause.WASTED_REDEAL if is_redeal else Cause.TURNED_TOO_SOON, card)


def _obstacle(wrong: Step, position: Position, blocked: Step) -> Fact | None:
    """How `wrong` stands in the way of the line's step `blocked` in `position`, if it does."""
    if found := cause_in_suits(wrong, position, blocked):
        return found
    card, wanted = wrong.card, blocked.card
    if wrong.goes_up and blocked.onto == card:
        is_sure = _is_only_use(wrong, wanted)
        return Fact(Cause.STILL_NEEDED if is_sure else Cause.UP_TOO_EARLY, card, wanted)
    if wrong.goes_up and blocked.move.source == wrong.move.target:
        return Fact(Cause.STAYS_UP, card, wanted)
    if turns_to_show(position, wanted) is None:
        is_gone = turns_to_show(wrong.before, wanted) and turns_to_show(wrong.after, wanted) is None
        cause = Cause.OUT_OF_STEP if is_gone else Cause.SHIFTED_STOCK
        return Fact(cause, card, wanted) if _shifts_stock(wrong) else None
    if wrong.move.target.kind is PileKind.CELL and blocked.onto == card:
        was_holder = wrong.move.source.kind is PileKind.COLUMN
        is_in_cell = position.top(wrong.move.target) == card
        return Fact(Cause.LEFT_COLUMN, card, wanted) if was_holder and is_in_cell else None
    if wrong.goes_up or not _is_in_the_way(wrong, position, blocked):
        return None
    if wrong.onto is None:
        is_cell = wrong.move.target.kind is PileKind.CELL
        return Fact(Cause.TOOK_CELL if is_cell else Cause.TOOK_COLUMN, card, wanted)
    if wrong.onto != blocked.onto:
        return Fact(Cause.BURIED, card, wanted)
    is_twin = face_of(card) == face_of(wanted)
    return Fact(Cause.TOOK_TWINS_PLACE if is_twin else Cause.TOOK_PLACE, card, wanted)


def _is_in_the_way(wrong: Step, position: Position, blocked: Step) -> bool:
    """Whether the card lies where `wrong` put it, and lifting it off the table frees the step."""
    pile, index = wrong.move.target, len(wrong.before.cards(wrong.move.target))
    cards = position.cards(pile)
    if position.locate(wrong.card) != (pile, index):
        return False
    if not {blocked.card, blocked.onto}.isdisjoint(cards[index:]):
        return False
    return restate(position.with_piles({pile: cards[:index]}), blocked) is not None


def _is_only_use(wrong: Step, other: Card) -> bool:
    """Whether every winning line puts `other` on the card that went up.

    Sending a card up costs only its use as a holder, unless it also sets the base rank or
    shifts the stock. Then it is enough that no third card could have wanted it.
    """
    before = wrong.before
    if before.base is None or before.rules.comes_down or _shifts_stock(wrong):
        return False
    return all(card == other or before.is_up(card) for card in before.rules.fitting[wrong.card])


def _shifts_stock(step: Step) -> bool:
    return step.move.source == WASTE and step.before.rules.draw > 1
