"""Chooses the purpose that a hint gives for its move.

In order of preference: a milestone, such as turning a card up; what the line first uses the move
for (`line_uses.py`); what the table shows that it gains (`table_uses.py`).
"""

from collections.abc import Sequence
from itertools import dropwhile, islice

from solitaire_qt.coach.choices import can_go_up, has_place, is_idle
from solitaire_qt.coach.hints.hint import Hint, Purpose
from solitaire_qt.coach.hints.line_uses import SOON, Use, uses_in_line
from solitaire_qt.coach.hints.table_uses import plain_use, uses_on_table
from solitaire_qt.coach.restating import replay
from solitaire_qt.engine.assist.automatic import is_safe
from solitaire_qt.engine.assist.intent import distinct_steps
from solitaire_qt.engine.cards import Card, face_of, suit_of
from solitaire_qt.engine.legality import run_length
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, WASTE, PileKind
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Build
from solitaire_qt.engine.steps import Step, before_next_row, trace

_GOALS = (
    Purpose.DIGS_FOR_FOUNDATION,
    Purpose.DIGS_FOR_PLACE,
    Purpose.DIGS_FOR_SPACE,
    Purpose.LEADS_UP,
)
_SENDING_UP = (
    *(Purpose.FREES_FOR_FOUNDATION, Purpose.DIGS_FOR_FOUNDATION, Purpose.LETS_FOLLOW),
    *(Purpose.FREES_FOR_LATER, Purpose.NEARS_UP),
)
_DIRECT = (
    *(Purpose.FREES_FOR_FOUNDATION, Purpose.LETS_FOLLOW, Purpose.DIGS_FOR_FOUNDATION),
    *(Purpose.EMPTIES_COLUMN_FOR, Purpose.NOT_NEEDED, Purpose.STARTS_FOUNDATION),
)
_JOINS = (Purpose.JOINS_CLUBS, Purpose.JOINS_DIAMONDS, Purpose.JOINS_HEARTS, Purpose.JOINS_SPADES)


def first_hint(steps: Sequence[Step]) -> Hint:
    """The first move of `steps`, or their first run of stock turns, with its purpose.

    No sentence names a card that only the last step shows, so a line that must not peek
    can simply end there.
    """
    first = steps[0]
    if first.is_turn:
        return row_hint(steps) if first.is_deal else stock_hint(steps)
    if fills_for_deal(steps):
        return Hint((first.move,), Purpose.FILLS_FOR_DEAL)
    later = before_next_row(steps[1:])
    use = _milestone(first, later) or _best_use(first, later)
    card = first.card if use.card is None else use.card
    return Hint((first.move,), use.purpose, card, use.other, *_cost(first, later, use))


def _milestone(step: Step, later: Sequence[Step]) -> Use | None:
    """A purpose that justifies the move by itself, whatever comes next."""
    before, after, source = step.before, step.after, step.move.source
    if after.is_won:
        return Use(0, Purpose.WINS)
    if step.finishes_suit:
        return Use(0, Purpose.FINISHES_SUIT)
    if before.base != after.base:
        return Use(0, Purpose.SETS_BASE)
    if step.refills:
        return Use(0, Purpose.REFILLS)
    if source.kind is PileKind.RESERVE:
        if not after.has_reserve_cards:
            return Use(0, Purpose.ENDS_RESERVE)
        if after.rules.refills:
            return Use(0, Purpose.NEXT_RESERVE_CARD)
    if step.turns_up:
        return Use(0, Purpose.TURNS_UP)
    if step.joins_suit and (after.cards(source) or before.empty_columns):
        return _joining(step)
    if _finishes(step, later):
        return Use(0, Purpose.FINISHES)
    return None


def _joining(step: Step) -> Use:
    cards = step.after.cards(step.move.target)
    first = cards[-run_length(step.after, step.move.target)]
    return Use(0, _JOINS[suit_of(first)], first, cards[-1])


def _finishes(step: Step, later: Sequence[Step]) -> bool:
    wins = bool(later) and later[-1].after.is_won
    return wins and all(other.goes_up for other in later) and not step.after.hidden_cards()


def _best_use(step: Step, later: Sequence[Step]) -> Use:
    """The purpose of a move that is no milestone: usually its first use in the line."""
    uses = [
        use
        for use in uses_in_line(step, later)
        if use.delay <= SOON and is_to_the_point(step, use.purpose, use.card, use.other)
    ]
    if step.goes_up and is_safe(step.before, step.card):  # it needs no far-fetched reason
        return min(uses, key=lambda use: use.delay if use.purpose in _DIRECT else SOON + 1)
    freeing = next((use for use in uses if use.purpose is Purpose.FREES), None)
    for use in sorted(uses, key=lambda use: use.delay):
        if use.purpose is not Purpose.FREES and _is_needed(step, later, use):
            return use
    gains = (
        use
        for use in uses_on_table(step)
        if use.purpose not in _SENDING_UP or _goes_straight_up(use.other, later)
    )
    return _goal(step, later) or next(gains, None) or freeing or plain_use(step)


def _goes_straight_up(card: Card, later: Sequence[Step]) -> bool:
    """Whether the line leaves the card alone until it goes up, as a hint would seem to promise."""
    return next((each.goes_up for each in later if each.card == card), True)


def _goal(step: Step, later: Sequence[Step]) -> Use | None:
    """Find a card that is due on a foundation, and that the line needs this move to reach."""
    due = [
        Use(delay, Purpose.LEADS_UP, other.card)
        for delay, other in enumerate(later[:SOON])
        if other.goes_up and other.card != step.card and can_go_up(step.after, other.card)
    ]
    if not due or (blocked := replay(step.before, later[: due[-1].delay + 1])[1]) is None:
        return None
    # One that lies free already needs no way prepared.
    tops = set(map(step.before.top, step.before.rules.playable_piles))
    hindered = (
        use
        for use in due
        if use.delay >= later.index(blocked) and use.other not in tops
        if _goes_straight_up(use.other, later) and _is_needed(step, later, use)
    )
    return next(hindered, None)


def _way_to_goal(step: Step, later: Sequence[Step], use: Use) -> list[Step]:
    """The steps that the use's goal cannot do without. Empty if it has none, or a distant one."""
    if use.purpose is Purpose.DIGS_FOR_SPACE:
        reaching = [not each.after.cards(step.move.source) for each in later[:SOON]]
    else:
        reaching = [use.other in (each.card, each.onto) for each in later[:SOON]]
    if use.purpose not in _GOALS or not any(reaching):
        return []
    way = [step, *later[: reaching.index(True) + 1]]
    for index in reversed(range(len(way) - 1)):
        if replay(way[index].before, way[index + 1 :])[1] is None:
            del way[index]
    return way


def _is_needed(step: Step, later: Sequence[Step], use: Use) -> bool:
    return step in (_way_to_goal(step, later, use) or [step])


def _cost(step: Step, later: Sequence[Step], use: Use) -> tuple[int, int]:
    """How many moves and free cells a goal of several moves takes. Zeros for any other purpose."""
    moves = list(trace(step.before, replay(step.before, _way_to_goal(step, later, use))[0]))
    if use.purpose is not Purpose.DIGS_FOR_SPACE:
        del moves[-1:]  # it is the move that the goal allows
    if not 1 < len(moves) <= SOON:
        return 0, 0
    filled = [len(step.before.free_cells) - len(each.after.free_cells) for each in moves]
    return len(moves), max(0, *filled)


def is_to_the_point(step: Step, purpose: Purpose, card: Card | None, other: Card) -> bool:
    before, after = step.before, step.after
    match purpose:
        case Purpose.MAKES_PLACE | Purpose.PLACE_FOR_RESERVE | Purpose.BUILDS_TO_RESERVE:
            return not has_place(before, other)
        case Purpose.FREES_AS_PLACE | Purpose.DIGS_FOR_PLACE if card is not None:
            return not has_place(after.with_piles({step.move.source: []}), card)
        case Purpose.FREES_FOR_FOUNDATION | Purpose.DIGS_FOR_FOUNDATION:
            return can_go_up(after, other)
        case Purpose.EMPTIES_COLUMN_FOR:
            is_ambiguous = face_of(other) in (face_of(step.card), face_of(step.onto or step.card))
            return not (before.empty_columns or is_ambiguous or _is_buried(after, other))
        case Purpose.DIGS_FOR_SPACE:
            return after.empty_columns >= before.empty_columns
    return True


def _is_buried(table: Position, card: Card) -> bool:
    """Whether it lies in a column, and cannot be picked up."""
    pile, index = table.locate(card)
    is_column = pile.kind is PileKind.COLUMN
    return is_column and len(table.cards(pile)) - index > run_length(table, pile)


def stock_hint(steps: Sequence[Step]) -> Hint:
    """The hint for a run of stock turns, named after the card that the line then plays."""
    count = next((index for index, step in enumerate(steps) if not step.is_turn), len(steps))
    turns, shown = (STOCK_MOVE,) * count, steps[count - 1].after
    played = next((step for step in steps if step.move.source == WASTE), None)
    if played is None:
        others = (each for each in distinct_steps(steps[0].before) if not each.is_turn)
        has_choice = any(not is_idle(each) for each in others)
        return Hint(turns, Purpose.DRAWS_UNSEEN if has_choice else Purpose.ONLY_DRAW)
    if shown.cards(played.move.target) != played.before.cards(played.move.target):
        return Hint(turns, Purpose.DRAWS_FOR_LATER, played.card)
    if played.goes_up:
        return Hint(turns, Purpose.DRAWS_FOR_FOUNDATION, played.card)
    if played.onto is None:
        return Hint(turns, Purpose.DRAWS_FOR_SPACE, played.card)
    return Hint(turns, Purpose.DRAWS_FOR_COLUMN, played.card, played.onto)


def row_hint(steps: Sequence[Step]) -> Hint:
    """The hint for dealing a new row onto the columns."""
    table, step = steps[0].before, steps[:2][-1]
    if not step.is_turn and step.onto is not None and step.card in table.cards(STOCK):
        return Hint((STOCK_MOVE,), Purpose.DRAWS_FOR_COLUMN, step.card, step.onto)
    is_spent = not any(map(_makes_progress, distinct_steps(table)))
    return Hint((STOCK_MOVE,), Purpose.DEALS_LAST if is_spent else Purpose.DEALS_ROW)


def _makes_progress(step: Step) -> bool:
    is_in_suit = step.before.rules.build is Build.SUIT  # then every card that is built on joins
    return not step.is_turn and (step.turns_up or step.joins_suit or is_in_suit)


def fills_for_deal(steps: Sequence[Step]) -> bool:
    """Whether the first step is one of those that only fill the columns before a new row."""
    if steps[0].before.rules.deals_to_empty or steps[0].turns_up:
        return False
    others = dropwhile(lambda step: not step.is_turn and step.onto is None, steps)
    return any(step.is_deal for step in islice(others, 1))
