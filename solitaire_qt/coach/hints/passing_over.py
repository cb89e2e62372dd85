"""Why a fair hint passes over the move that a player would reach for first."""

from solitaire_qt.coach.choices import effect
from solitaire_qt.coach.hints.hint import Objection, PassedOver
from solitaire_qt.engine import PileKind, Position
from solitaire_qt.engine.assist.automatic import is_safe
from solitaire_qt.engine.assist.intent import distinct_steps
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.steps import Step, Steps


def passed_over(line: Steps) -> PassedOver | None:
    """The most obvious move that `line` does not begin with, and what is wrong with it.

    None if the line's own first move is as obvious, or the line only puts that move off.
    """
    steps = [step for step in distinct_steps(line[0].before) if not step.is_turn]
    finishing = next((step for step in steps if step.finishes_suit), None)
    if finishing and not line[0].finishes_suit:
        return _objection_to_finishing(finishing, line)
    played = {step.card for step in line if not step.is_turn}
    holders = {step.onto for step in line if not step.is_turn}
    rivals = (s for s in steps if s.card not in played or (s.goes_up and s.card in holders))
    rival = max(rivals, key=_appeal, default=None)
    if rival is None or _appeal(rival) <= max(_appeal(line[0]), not line[0].is_turn):
        return None
    return _objection(rival, line)


def _appeal(step: Step) -> int:
    if step.is_turn:
        return 0
    source = step.move.source
    if step.goes_up or step.turns_up or step.refills or source.kind is PileKind.RESERVE:
        return 0 if step.before.base is None else 2
    return int(source == WASTE or step.joins_suit)


def _objection_to_finishing(step: Step, line: Steps) -> PassedOver:
    later = (*line, *distinct_steps(line[-1].after))
    if step.onto is not None and any(each.finishes_suit for each in later if not each.is_turn):
        return PassedOver(Objection.SUIT_CAN_WAIT, step.card, step.onto)
    return PassedOver(Objection.WINS_LESS, step.card)


def _objection(step: Step, line: Steps) -> PassedOver | None:
    table, card = step.before, step.card
    for later in line:
        if not later.is_turn and later.onto == card and step.goes_up:
            return PassedOver(Objection.WILL_HOLD, card, later.card)
        if not later.is_turn and later.onto is not None and later.onto == step.onto:
            return PassedOver(Objection.TAKES_PLACE, card, later.card)
    if step.move.source == WASTE and table.rules.draw > 1 and table.redeals_left != 0:
        return PassedOver(Objection.SHIFTS_STOCK, card)
    if step.goes_up and not is_safe(table, card):
        for other in sorted(table.rules.fitting[card] & _wanting_places(table)):
            return PassedOver(Objection.MAY_HOLD, card, other)
    if step.onto is not None:
        for other in sorted(table.rules.fitting[step.onto] & _wanting_places(table) - {card}):
            return PassedOver(Objection.TAKES_PLACE, card, other)
    if step.move.source == WASTE and line[0].is_turn:
        is_scouting = table.redeals_left != 0 and line[-1].is_turn and table.cards(STOCK)
        return PassedOver(Objection.LATER_PASS if is_scouting else Objection.WINS_LESS, card)
    if effect(step) not in map(effect, distinct_steps(line[-1].after)):
        return PassedOver(Objection.WINS_LESS, card)
    if step.onto is not None:
        return PassedOver(Objection.CAN_WAIT, card, step.onto)
    return PassedOver(Objection.UP_CAN_WAIT if step.goes_up else Objection.SPACE_CAN_WAIT, card)


def _wanting_places(table: Position) -> set[Card]:
    """The face-up cards that hold others back: on top of a reserve, or first in a column."""
    rules = table.rules
    firsts = (table.cards(pile)[table.face_down(pile) :][:1] for pile in rules.column_piles)
    tops = (table.cards(pile)[-1:] for pile in rules.reserve_piles)
    return {card for cards in (*firsts, *tops) for card in cards}
