"""What a move is for, read from the moves that follow it.

A move leaves something behind (a bare card, an empty column, a free cell) and offers something
where it lands (a place, a higher foundation). Its purpose is whichever the line uses first.
"""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice, takewhile
from typing import NamedTuple

from solitaire_qt.coach.advice import Hint, Purpose
from solitaire_qt.coach.hints.relevance import can_go_up, is_to_the_point
from solitaire_qt.coach.restating import replay
from solitaire_qt.engine.assist.automatic import is_safe
from solitaire_qt.engine.cards import Card, suit_of
from solitaire_qt.engine.legality import capacity, run_length
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, WASTE, Pile, PileKind
from solitaire_qt.engine.rules import Runs, Together
from solitaire_qt.engine.steps import Step

SOON = 10  # moves of cards
_GOALS = (Purpose.DIGS_FOR_FOUNDATION, Purpose.DIGS_FOR_PLACE, Purpose.LEADS_UP)
_JOINS = (Purpose.JOINS_CLUBS, Purpose.JOINS_DIAMONDS, Purpose.JOINS_HEARTS, Purpose.JOINS_SPADES)


class _Use(NamedTuple):
    """A purpose, and how many moves pass before the line first profits by it."""

    delay: int
    purpose: Purpose
    other: Card = 0
    card: Card | None = None  # if the sentence is not about the card that moves


def first_hint(steps: Sequence[Step]) -> Hint:
    """The first move of `steps`, or their first run of stock turns, with its purpose.

    No sentence names a card that only the last step shows, so a line that must not peek
    can simply end there.
    """
    first = steps[0]
    if first.is_turn:
        return _row_hint(steps) if first.is_deal else _stock_hint(steps)
    if _fills_for_deal(steps):
        return Hint((first.move,), Purpose.FILLS_FOR_DEAL)
    # A new row covers whatever the move has left or offered.
    later = [
        step for step in takewhile(lambda step: not step.is_deal, steps[1:]) if not step.is_turn
    ]
    use = _milestone(first, later) or _best_use(first, later)
    card = first.card if use.card is None else use.card
    return Hint((first.move,), use.purpose, card, use.other, *_cost(first, later, use))


def _best_use(step: Step, later: Sequence[Step]) -> _Use:
    """The line's first use of the move; but a goal beats what can be seen at a glance."""
    uses = [
        use
        for use in _uses(step, later)
        if use.delay <= SOON and is_to_the_point(step, use.purpose, use.card, use.other)
    ]
    uses.sort(key=lambda use: (use.purpose is Purpose.FREES, use.delay))
    if uses and uses[0].purpose is not Purpose.FREES:
        return uses[0]
    return _goal(step, later) or (uses[0] if uses else _plain_use(step, later))


def _goal(step: Step, later: Sequence[Step]) -> _Use | None:
    """A card that is due up, and that the next moves would not get there without this one."""
    due = [
        _Use(delay, Purpose.LEADS_UP, other.card)
        for delay, other in enumerate(later[:SOON])
        if other.goes_up and other.card != step.card and can_go_up(step.after, other.card)
    ]
    if not due or (blocked := replay(step.before, later[: due[-1].delay + 1])[1]) is None:
        return None
    # One that lies free already needs no way prepared.
    tops = set(map(step.before.top, step.before.rules.playable_piles))
    hindered = (use for use in due if use.delay >= later.index(blocked) and use.other not in tops)
    return next(hindered, None)


def _cost(step: Step, later: Sequence[Step], use: _Use) -> tuple[int, int]:
    """The moves until the goal is used, and the cells that they fill. Zeros if it is no goal."""
    if use.purpose not in _GOALS:
        return 0, 0
    wanted = (index for index, each in enumerate(later) if use.other in (each.card, each.onto))
    moves = [step, *later[: next(wanted, 0)]]
    if not 1 < len(moves) <= SOON:
        return 0, 0
    filled = [len(step.before.free_cells) - len(each.after.free_cells) for each in moves]
    return len(moves), max(0, *filled)


def _stock_hint(steps: Sequence[Step]) -> Hint:
    count = next((index for index, step in enumerate(steps) if not step.is_turn), len(steps))
    turns, shown = (STOCK_MOVE,) * count, steps[count - 1].after
    played = next((step for step in steps if step.move.source == WASTE), None)
    if played is None:
        return Hint(turns, Purpose.DRAWS_UNSEEN)
    if shown.cards(played.move.target) != played.before.cards(played.move.target):
        return Hint(turns, Purpose.DRAWS_FOR_LATER, played.card)
    if played.goes_up:
        return Hint(turns, Purpose.DRAWS_FOR_FOUNDATION, played.card)
    if played.onto is None:
        return Hint(turns, Purpose.DRAWS_FOR_SPACE, played.card)
    return Hint(turns, Purpose.DRAWS_FOR_COLUMN, played.card, played.onto)


def _row_hint(steps: Sequence[Step]) -> Hint:
    deal, *later = steps
    for step in later[:1]:
        if not step.is_turn and step.onto is not None and step.card in deal.before.cards(STOCK):
            return Hint((STOCK_MOVE,), Purpose.DRAWS_FOR_COLUMN, step.card, step.onto)
    return Hint((STOCK_MOVE,), Purpose.DEALS_ROW)


def _fills_for_deal(steps: Sequence[Step]) -> bool:
    """Whether the first step is one of those that only fill the columns before a new row."""
    if steps[0].before.rules.deals_to_empty or steps[0].turns_up:
        return False
    others = dropwhile(lambda step: not step.is_turn and step.onto is None, steps)
    return any(step.is_deal for step in islice(others, 1))


def _joining(step: Step) -> _Use:
    cards = step.after.cards(step.move.target)
    first = cards[-run_length(step.after, step.move.target)]
    return _Use(0, _JOINS[suit_of(first)], first, cards[-1])


def _milestone(step: Step, later: Sequence[Step]) -> _Use | None:
    """What is worth a move whatever comes next."""
    before, after, source = step.before, step.after, step.move.source
    if after.is_won:
        return _Use(0, Purpose.WINS)
    if step.finishes_suit:
        return _Use(0, Purpose.FINISHES_SUIT)
    if before.base != after.base:
        return _Use(0, Purpose.SETS_BASE)
    if step.refills:
        return _Use(0, Purpose.REFILLS)
    if source.kind is PileKind.RESERVE:
        if not after.has_reserve_cards:
            return _Use(0, Purpose.ENDS_RESERVE)
        if after.rules.refills:
            return _Use(0, Purpose.NEXT_RESERVE_CARD)
    if step.turns_up:
        return _Use(0, Purpose.TURNS_UP)
    if step.joins_suit and after.cards(source):
        return _joining(step)
    if _finishes(step, later):
        return _Use(0, Purpose.FINISHES)
    return None


def _finishes(step: Step, later: Sequence[Step]) -> bool:
    wins = bool(later) and later[-1].after.is_won
    return wins and all(other.goes_up for other in later) and not step.after.hidden_cards()


def _uses(step: Step, later: Sequence[Step]) -> Iterator[_Use]:
    if step.move.source == WASTE:
        yield from _uses_of_waste(step, later)
    elif not step.after.cards(step.move.source):
        yield from _uses_of_room(step.move.source, later)
    elif step.move.source.kind is not PileKind.FOUNDATION:
        yield from _uses_of_uncovering(step, later)
    if step.goes_up:
        yield from _uses_of_foundation(step, later)
    elif step.move.target.kind is PileKind.COLUMN:
        yield from _uses_of_place(step, later)


def _uses_of_waste(step: Step, later: Sequence[Step]) -> Iterator[_Use]:
    for delay, other in _touching(WASTE, later)[:1]:
        if other.before.cards(WASTE) == step.after.cards(WASTE) and _same_pass(step, other):
            purpose = Purpose.FREES_FOR_FOUNDATION if other.goes_up else Purpose.FREES
            yield _Use(delay, purpose, other.card)


def _uses_of_room(pile: Pile, later: Sequence[Step]) -> Iterator[_Use]:
    """The first move that needs `pile`, a cell or a column that has just been emptied."""
    for delay, other in enumerate(later):
        if other.move.target == pile and pile.kind is PileKind.COLUMN:
            yield _Use(delay, Purpose.EMPTIES_COLUMN_FOR, other.card)
        elif other.move.target == pile and not other.after.free_cells:
            yield _Use(delay, Purpose.FREES_CELL_FOR, other.card)
        elif other.move.target != pile and _needs_room(other, pile):
            yield _Use(delay, Purpose.ROOM_FOR_RUN, other.card)
        if other.move.target == pile:
            return


def _uses_of_uncovering(step: Step, later: Sequence[Step]) -> Iterator[_Use]:
    """What the line is after in the pile that `step` has taken cards from."""
    pile = step.move.source
    touching = _touching(pile, later)
    if not touching:
        return
    delay, first = touching[0]
    for other in (other for wait, other in touching if wait <= delay + SOON):
        is_direct = other is first
        if other.move.target == pile and other.onto is not None:
            purpose = Purpose.FREES_AS_PLACE if is_direct else Purpose.DIGS_FOR_PLACE
            if other.card != step.card:
                yield _Use(delay, purpose, other.onto, other.card)
        elif other.goes_up:
            purpose = Purpose.FREES_FOR_FOUNDATION if is_direct else Purpose.DIGS_FOR_FOUNDATION
            yield _Use(delay, purpose, other.card)
        elif other.joins_suit and other.onto is not None and other.card in step.after.cards(pile):
            purpose = Purpose.FREES_TO_JOIN if is_direct else Purpose.DIGS_TO_JOIN
            yield _Use(delay, purpose, other.card, other.onto)
        elif other.turns_up:
            yield _Use(delay, Purpose.DIGS_FOR_FACE_DOWN)
        elif pile.kind is PileKind.COLUMN and other.move.count == len(other.before.cards(pile)):
            yield _Use(delay, Purpose.DIGS_FOR_SPACE)
        else:
            continue
        break
    if first.move.source == pile and _was_pinned(step, first):
        yield _Use(delay, Purpose.FREES, first.card)


def _uses_of_foundation(step: Step, later: Sequence[Step]) -> Iterator[_Use]:
    for delay, other in _touching(step.move.target, later)[:1]:
        if other.goes_up:
            yield _Use(delay, Purpose.LETS_FOLLOW, other.card)
    if is_safe(step.before, step.card):
        yield _Use(SOON, Purpose.NOT_NEEDED)


def _uses_of_place(step: Step, later: Sequence[Step]) -> Iterator[_Use]:
    landings = list(_built_on(step, later))
    if not landings:
        return
    delay, first = landings[0]
    for _, other in landings:
        source = other.move.source
        if source.kind is PileKind.RESERVE and step.before.top(source) == other.card:
            purpose = Purpose.PLACE_FOR_RESERVE if other is first else Purpose.BUILDS_TO_RESERVE
            yield _Use(delay, purpose, other.card)
    yield _Use(delay, Purpose.MAKES_PLACE, first.card)


def _built_on(step: Step, later: Sequence[Step]) -> Iterator[tuple[int, Step]]:
    """The steps that build, one on another, on the cards that `step` has put down."""
    holder = step.after.top(step.move.target)
    # A card that was in a column could hold others before; moved again, it owes this move nothing.
    was_holder = step.move.source.kind is PileKind.COLUMN
    for delay, other in enumerate(later):
        if other.onto == holder:
            yield delay, other
            holder = other.after.top(other.move.target)
        elif other.card == holder or (was_holder and other.move.source == step.move.target):
            return


def _plain_use(step: Step, later: Sequence[Step]) -> _Use:
    """What can be said of a move that nothing in the line depends on."""
    source = step.move.source
    uncovered = step.after.top(source)
    if source.kind is PileKind.CELL:
        return _Use(0, Purpose.FREES_CELL)
    if source.kind is PileKind.COLUMN and uncovered is None:
        return _Use(0, Purpose.EMPTIES_COLUMN)
    if source.kind in (PileKind.COLUMN, PileKind.RESERVE) and uncovered is not None:
        return _Use(0, Purpose.UNCOVERS, uncovered)
    if step.goes_up:
        return _Use(0, Purpose.BUILDS_FOUNDATION)
    next_move = next((other for other in later if other.card == step.card), None)
    is_early = not step.after.is_needed(step.card)
    waits = is_early and next_move is not None and next_move.goes_up
    return _Use(0, Purpose.KEEPS_AT_HAND if waits else Purpose.INTO_PLAY)


def _touching(pile: Pile, later: Sequence[Step]) -> list[tuple[int, Step]]:
    """The steps that take from `pile` or add to it, each with its delay."""
    return [
        (delay, step)
        for delay, step in enumerate(later)
        if pile in (step.move.source, step.move.target)
    ]


def _was_pinned(step: Step, other: Step) -> bool:
    """Where any face-up card can move, none needs freeing to go to another column."""
    return other.goes_up or step.before.rules.together is not Together.FACE_UP


def _same_pass(step: Step, other: Step) -> bool:
    return step.after.redeals_left == other.before.redeals_left


def _needs_room(step: Step, pile: Pile) -> bool:
    """Whether the step's run would be too long to move if the empty `pile` held a card."""
    if step.move.count == 1 or step.before.rules.runs not in (Runs.BY_ROOM, Runs.BY_CELLS):
        return False
    return step.move.count > capacity(step.before.with_piles({pile: [step.card]}), step.move.target)
