"""What the winning line wants of a card, in facts that are true of the table."""

from dataclasses import replace

from solitaire_qt.coach.choices import has_place
from solitaire_qt.coach.review.reasons.facts import Cause, Fact
from solitaire_qt.coach.review.reasons.plights import card_under, covering, due_up, is_at_hand
from solitaire_qt.engine import Pile, PileKind, Position
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.steps import Steps


def buried_goals(table: Position, plan: Steps) -> dict[Card, Fact]:
    """The buried cards that the line sends up or builds on, each with why it is first wanted."""
    goals: dict[Card, Fact] = {}
    for step in plan:
        goal = step.card if step.goes_up else step.onto
        if goal is not None and covering(table, goal) and (why := why_wanted(goal, table, plan)):
            if why.cause is Cause.PLACE_FOR:  # a card that lies higher may do as well
                places = (goal, *covering(table, goal)[:-1])
                goal = [card for card in places if table.rules.fits(why.other, card)][-1]
            goals.setdefault(goal, replace(why, card=goal))
    return goals


def why_wanted(card: Card, table: Position, plan: Steps) -> Fact | None:
    guests = (step.card for step in plan if step.onto == card)
    guest = next((each for each in guests if each not in covering(table, card)), None)
    is_waiting = guest is not None and not table.is_up(guest) and not has_place(table, guest)
    place = Fact(Cause.PLACE_FOR, card, guest) if guest is not None and is_waiting else None
    return due_up(table, card) or place


def is_far_fetched(why: Fact, table: Position) -> bool:
    """Whether the other card that it speaks of is buried too."""
    return why.cause is not Cause.NEXT_UP and not is_at_hand(table, why.other)


def use_of(card: Card, table: Position, plan: Steps) -> Fact | None:
    """What the line gains by a card that is now out of reach."""
    step = next((step for step in plan if card in (step.card, step.onto)), None)
    if step is None or step.onto == card:
        return why_wanted(card, table, plan)
    if step.goes_up and (why := why_wanted(card, table, plan)):
        return why
    if step.move.source.kind is PileKind.COLUMN:
        pile, index = table.locate(card)
        if (under := card_under(table, card)) is not None:
            return Fact(Cause.WOULD_FREE, card, under)
        if index == 0 and pile.kind is PileKind.COLUMN:
            return _use_of_column(card, pile, table, plan)
    elif built := built_on(card, table, plan):
        return built
    is_free = step.onto in map(table.top, table.rules.column_piles)
    return Fact(Cause.HAD_PLACE, card, step.onto) if step.onto is not None and is_free else None


def _use_of_column(card: Card, column: Pile, table: Position, plan: Steps) -> Fact:
    if table.rules.refills and table.has_reserve_cards:
        return Fact(Cause.WOULD_REFILL, card)
    guests = (step.card for step in plan if step.move.target == column and step.onto is None)
    guest = next(guests, card)
    return Fact(Cause.WOULD_EMPTY if guest == card else Cause.WOULD_EMPTY_FOR, card, guest)


def built_on(card: Card, table: Position, plan: Steps) -> Fact | None:
    guests, holder = [], card
    for step in plan:
        if step.onto == holder:
            guests.append(holder := step.card)
    for guest in guests[1:]:
        if guest in map(table.top, table.rules.reserve_piles):
            return Fact(Cause.WOULD_REACH_RESERVE, card, guest)
    return Fact(Cause.WOULD_HOLD, card, guests[0]) if guests else None
