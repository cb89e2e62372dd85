"""A mistake's kind, and its reason: what the move did, what is stuck now, and why that matters.

The winning line only chooses which cards to speak of. What is said of them is read from the table.
"""

from dataclasses import replace

from solitaire_qt.coach.restating import replay
from solitaire_qt.coach.review.reasons.causes import find_cause
from solitaire_qt.coach.review.reasons.facts import Cause, Fact, Kind
from solitaire_qt.coach.review.reasons.plights import (
    covering,
    is_held,
    lack_of_room,
    stuck,
    waiting,
)
from solitaire_qt.coach.review.reasons.suit_causes import cause_in_next_row
from solitaire_qt.coach.review.reasons.wants import (
    built_on,
    buried_goals,
    is_far_fetched,
    use_of,
    why_wanted,
)
from solitaire_qt.engine import PileKind, Position
from solitaire_qt.engine.cards import Card, face_of, suit_of
from solitaire_qt.engine.piles import WASTE
from solitaire_qt.engine.steps import Step, Steps, before_next_row

_HORIZON = 30  # moves of cards; what the line does later is no reason for this move
_MOST_FACTS = 3
_IN_REACH = 2  # cards with no room; one move is not to blame for a card under more
Facts = list[Fact | None]


def reason_for(played: Steps, table: Position, line: Steps) -> tuple[Kind, tuple[Fact, ...]]:
    """`played` is proved to lose, and leaves `table`; `line` wins from the same start."""
    cause, wrong = find_cause(played, line), played[0]
    plan = before_next_row(line)[:_HORIZON]
    if not wrong.is_turn:
        cause = _sharpened(cause, wrong, table, plan)
    facts: Facts
    match kind := kind_of(wrong, cause):
        case Kind.ROW:
            facts = [cause]
        case Kind.STOCK:
            facts = _of_turns(cause, table, plan)
        case Kind.CELL | Kind.COLUMN:
            facts = _of_room(cause, wrong, table, plan, kind)
        case _:
            facts = _of_card(cause, table, plan)
    if not any(facts) and table.rules.deals_to:  # the line breaks only after its next row
        facts = [cause_in_next_row(wrong), *_of_break(table, line)]
    return kind, tuple(dict.fromkeys(filter(None, facts)))[:_MOST_FACTS]


def _sharpened(cause: Fact | None, wrong: Step, table: Position, plan: Steps) -> Fact | None:
    better = plan[0].onto if plan and plan[0].card == wrong.card else None
    if better is not None and wrong.onto is not None:
        is_twin = face_of(better) == face_of(wrong.onto)
        holder = Cause.WRONG_TWIN_HOLDER if is_twin else Cause.WRONG_HOLDER
        return Fact(holder, wrong.card, better, (wrong.onto,))
    _, blocked = replay(table, plan)
    if cause is None and blocked and blocked.card == wrong.onto:
        cause = Fact(Cause.BURIED, wrong.card, blocked.card)
    if cause is None or cause.cause is not Cause.BURIED:
        return cause
    card, other = cause.card, cause.other
    if card not in covering(table, other):
        return None
    is_earlier = suit_of(card) == suit_of(other) and table.order(other) < table.order(card)
    is_sure = is_earlier and table.rules.decks == 1
    return replace(cause, cause=Cause.BURIED_OWN_SUIT) if is_sure else cause


def _of_turns(cause: Fact | None, table: Position, plan: Steps) -> Facts:
    if cause is None:
        return []
    card = cause.card
    is_gone = table.redeals_left == 0 and card in table.cards(WASTE)[:-1]
    return [cause, use_of(card, table, plan), Fact(Cause.LAST_PASS, card) if is_gone else None]


def _of_room(cause: Fact | None, wrong: Step, table: Position, plan: Steps, kind: Kind) -> Facts:
    """Best is the card that the better move digs for; then one that there was room to reach."""
    blames_column = kind is Kind.COLUMN
    lost_hold = cause if cause and cause.cause is Cause.LEFT_COLUMN else None
    goals = buried_goals(table, plan)
    lacks = [lack_of_room(table, goal, blames_column=blames_column) for goal in goals]
    ranked = sorted(
        filter(None, lacks),
        key=lambda lack: (
            is_far_fetched(goals[lack.card], table) or len(lack.cards) > lack.room + _IN_REACH,
            lack.card not in table.cards(plan[0].move.source),
            lack_of_room(wrong.before, lack.card, blames_column=blames_column) is not None,
            len(lack.cards),
        ),
    )
    if ranked:
        is_missed = lost_hold and not is_held(table, lost_hold.other)
        why = goals[ranked[0].card]
        return [lost_hold if is_missed else None, ranked[0], why, _of_guest(why, table, plan)]
    if lost_hold or (cause and stuck(table, cause.other)):
        facts = _of_stuck(cause.other if cause else wrong.card, table, plan)
        return [lost_hold, *(each for each in facts if each and each.cards != (wrong.card,))]
    if not goals:
        return [cause] if cause else _of_break(table, plan)
    goal, why = next(iter(goals.items()))
    return [Fact(Cause.DUG_OUT, goal, cards=tuple(covering(table, goal))[::-1]), why, cause]


def _of_guest(why: Fact, table: Position, plan: Steps) -> Fact | None:
    """That a card waits in a cell speaks for itself; why one should leave a column does not."""
    if why.cause is not Cause.PLACE_FOR or table.locate(why.other)[0].kind is not PileKind.COLUMN:
        return None
    return use_of(why.other, table, plan)


def _of_card(cause: Fact | None, table: Position, plan: Steps) -> Facts:
    if cause is None:
        return _of_break(table, plan)
    card, other = cause.card, cause.other
    match cause.cause:
        case Cause.BURIED | Cause.BURIED_OWN_SUIT | Cause.MIXED_SUITS:
            pinned = stuck(table, card) and waiting(table, card)
            return [cause, *_of_use(other, table, plan), pinned]
        case Cause.KNOTTED:
            return [cause, stuck(table, card)]
        case Cause.WRONG_HOLDER | Cause.WRONG_TWIN_HOLDER:
            return [cause, *_of_use(cause.cards[0], table, plan)]
        case Cause.STAYS_UP:
            return [cause, built_on(other, table, plan)]
        case Cause.SHIFTED_STOCK | Cause.OUT_OF_STEP:
            return [cause, use_of(other, table, plan)]
        case Cause.STILL_NEEDED | Cause.UP_TOO_EARLY | Cause.TOOK_PLACE | Cause.TOOK_TWINS_PLACE:
            facts = _of_stuck(other, table, plan)
            return [cause, *(facts if any(facts) else [use_of(other, table, plan)])]
    return [cause]


def _of_use(card: Card, table: Position, plan: Steps) -> Facts:
    """That a card would have been freed is no reason, without what it is wanted for."""
    use = use_of(card, table, plan)
    if use is None or use.cause is not Cause.WOULD_FREE:
        return [use]
    wanted = why_wanted(use.other, table, plan)
    if wanted and not is_far_fetched(wanted, table):
        return [use, wanted]
    for goal, why in buried_goals(table, plan).items():
        if why.cause is Cause.NEXT_UP and card in (cards := covering(table, goal)):
            return [Fact(Cause.DUG_OUT, goal, cards=tuple(cards[cards.index(card) :: -1])), why]
    return [use, wanted]


def _of_break(table: Position, plan: Steps) -> Facts:
    """With no cause to name, the card at which the line breaks down."""
    if (blocked := replay(table, plan)[1]) is None or blocked.is_turn:
        return []
    facts = _of_stuck(blocked.card, table, plan)
    if any(facts) or blocked.onto is None:
        return facts
    return [Fact(Cause.LINE_BREAKS, blocked.card, blocked.onto)]


def _of_stuck(card: Card, table: Position, plan: Steps) -> Facts:
    plight = stuck(table, card)
    if plight and plight.cause is Cause.STUCK_ON:
        return [plight, why_wanted(plight.other, table, plan) or waiting(table, card)]
    if plight and plight.cause is Cause.SHORT_OF_ROOM:
        return [plight, why_wanted(plight.card, table, plan) or waiting(table, card)]
    if plight and plight.cause is Cause.NO_PLACE:
        return [plight, built_on(card, table, plan) or waiting(table, card)]
    return [plight, waiting(table, card)]


_KINDS = {
    Cause.STILL_NEEDED: Kind.UP,
    Cause.UP_TOO_EARLY: Kind.UP,
    Cause.STAYS_UP: Kind.UP,
    Cause.SHIFTED_STOCK: Kind.SHIFT,
    Cause.OUT_OF_STEP: Kind.SHIFT,
    Cause.TOOK_TWINS_PLACE: Kind.TWIN,
    Cause.WRONG_TWIN_HOLDER: Kind.TWIN,
    Cause.TURNED_TOO_SOON: Kind.STOCK,
    Cause.WASTED_REDEAL: Kind.STOCK,
    Cause.PASSED_OVER: Kind.STOCK,
    Cause.BURIED: Kind.BURIED,
    Cause.BURIED_OWN_SUIT: Kind.BURIED,
    Cause.KNOTTED: Kind.BURIED,
    Cause.TOOK_PLACE: Kind.TWIN,
    Cause.WRONG_HOLDER: Kind.TWIN,
    Cause.LEFT_COLUMN: Kind.CELL,
    Cause.TOOK_CELL: Kind.CELL,
    Cause.TOOK_COLUMN: Kind.COLUMN,
    Cause.MIXED_SUITS: Kind.SUITS,
}


def kind_of(wrong: Step, cause: Fact | None) -> Kind:
    """By its cause; or, with none, by where the card went."""
    if wrong.is_turn:
        return Kind.ROW if wrong.is_deal else Kind.STOCK
    if cause:
        return _KINDS.get(cause.cause, Kind.OTHER)
    if wrong.goes_up:
        return Kind.UP
    if wrong.move.target.kind is PileKind.CELL:
        return Kind.CELL
    return Kind.COLUMN if wrong.onto is None else Kind.OTHER
