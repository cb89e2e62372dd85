"""Why a move lost, in the games that deal rows onto the columns or move suits or heaps."""

from solitaire_qt.coach.restating import restate
from solitaire_qt.coach.review.reasons.facts import Cause, Fact
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Together
from solitaire_qt.engine.steps import Step, Steps, before_next_row


def cause_in_row(deal: Step, line: Steps) -> Fact | None:
    """A move that `line` makes before it deals, and that the new row has put out of reach."""
    before_row = before_next_row(line)
    spoiled = [
        step
        for step in before_row
        if restate(deal.before, step) and restate(deal.after, step) is None
    ]
    step = max(spoiled, key=lambda step: step.joins_suit, default=None)
    if step is None:
        return next(filter(None, (_covered_by_row(deal, each) for each in before_row)), None)
    if step.onto is None:
        return Fact(Cause.DEALT_OVER_SPACE, step.card)
    cause = Cause.DEALT_OVER_JOIN if step.joins_suit else Cause.DEALT_TOO_SOON
    return Fact(cause, step.card, step.onto)


def _covered_by_row(deal: Step, step: Step) -> Fact | None:
    before, after = deal.before, deal.after
    for pile in before.rules.column_piles[: before.rules.deals_to]:
        if (top := before.top(pile)) is not None and top == step.onto:
            return Fact(Cause.DEALT_OVER_PLACE, step.card, top)
        is_heap = before.rules.together is Together.FACE_UP
        if is_heap and step.card in before.cards(pile)[before.face_down(pile) :]:
            return Fact(Cause.DEALT_OVER_CARD, step.card, after.cards(pile)[-1])
    return None


def cause_in_next_row(wrong: Step) -> Fact | None:
    """Where a row covers only some columns, a move changes which cards those are."""
    rules = wrong.before.rules
    if rules.deals_to == rules.columns or not wrong.after.cards(STOCK) or wrong.is_turn:
        return None
    for pile in rules.column_piles[: rules.deals_to]:
        now, earlier = wrong.after.top(pile), wrong.before.top(pile)
        if now is not None and earlier is not None and now != earlier:
            return Fact(Cause.ROW_FALLS, now, earlier)
    return None


def cause_in_heaps(wrong: Step, line: Steps) -> Fact | None:
    """A card that `line` builds on another, which `wrong` has brought into the same column."""
    if wrong.before.rules.together is not Together.FACE_UP or wrong.onto is None:
        return None
    pile, table = wrong.move.target, wrong.after
    under = set(wrong.before.cards(pile)[table.face_down(pile) :])
    brought = set(table.cards(pile)[-wrong.move.count :])
    for step in (step for step in line if not step.is_turn):
        pair = {step.card, step.onto}
        if step.onto is not None and pair & under and pair & brought:
            is_made = (step.card, step.onto) == (wrong.card, wrong.onto)
            return None if is_made else Fact(Cause.KNOTTED, step.card, step.onto)
    return None


def cause_in_suits(wrong: Step, position: Position, blocked: Step) -> Fact | None:
    """How `wrong` has pinned the run that the line's step `blocked` would move in `position`."""
    if position.rules.together is not Together.SUIT_RUN or blocked.card == wrong.card:
        return None
    pile, index = position.locate(wrong.card)
    under = position.cards(pile)[index - 1] if index else None
    if under is None or wrong.card in position.rules.joining[under]:
        return None
    is_on_run = under == wrong.onto == blocked.before.top(blocked.move.source)
    return Fact(Cause.MIXED_SUITS, wrong.card, blocked.card) if is_on_run else None
