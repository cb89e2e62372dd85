"""Finds what a move is for by looking at how the later moves of a line make use of it.

A move leaves something behind (an uncovered card, an empty column, a free cell) and offers
something where it lands (a card to build on, a higher foundation).
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire_qt.coach.hints.hint import Purpose
from solitaire_qt.engine.assist.automatic import is_safe
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.legality import capacity
from solitaire_qt.engine.piles import WASTE, Pile, PileKind
from solitaire_qt.engine.rules import Runs, Together
from solitaire_qt.engine.steps import Step

SOON = 10  # moves of cards


class Use(NamedTuple):
    """A purpose, and how many moves pass before the line first profits by it."""

    delay: int
    purpose: Purpose
    other: Card = 0
    card: Card | None = None  # if the sentence is not about the card that moves


def uses_in_line(step: Step, later: Sequence[Step]) -> Iterator[Use]:
    """Yield each use that the `later` steps make of `step`."""
    if step.move.source == WASTE:
        yield from _uses_of_waste(step, later)
    elif not step.after.cards(step.move.source):
        yield from _uses_of_room(step, later)
    elif step.move.source.kind is not PileKind.FOUNDATION:
        yield from _uses_of_uncovering(step, later)
    if step.goes_up:
        yield from _uses_of_foundation(step, later)
    elif step.move.target.kind is PileKind.COLUMN:
        yield from _uses_of_place(step, later)


def _uses_of_waste(step: Step, later: Sequence[Step]) -> Iterator[Use]:
    """The use of the waste card that `step` uncovers, if the line plays it in the same pass."""
    for delay, other in _touching(WASTE, later)[:1]:
        if other.before.cards(WASTE) == step.after.cards(WASTE) and _same_pass(step, other):
            purpose = Purpose.FREES_FOR_FOUNDATION if other.goes_up else Purpose.FREES
            yield Use(delay, purpose, other.card)


def _uses_of_room(step: Step, later: Sequence[Step]) -> Iterator[Use]:
    """The uses of the cell or the column that `step` has emptied, until it is filled."""
    pile = step.move.source
    for delay, other in enumerate(later):
        if other.move.target == pile and pile.kind is PileKind.COLUMN:
            yield Use(delay, Purpose.EMPTIES_COLUMN_FOR, other.card)
        elif other.move.target == pile and not other.after.free_cells:
            yield Use(delay, Purpose.FREES_CELL_FOR, other.card)
        elif other.move.target != pile and _needs_room(other, pile) and _makes_room(step, other):
            yield Use(delay, Purpose.ROOM_FOR_RUN, other.card)
        if other.move.target == pile:
            return


def _uses_of_uncovering(step: Step, later: Sequence[Step]) -> Iterator[Use]:
    """The uses of the cards that `step` uncovers: to go up, to be built on, or to move."""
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
                yield Use(delay, purpose, other.onto, other.card)
        elif other.goes_up:
            purpose = Purpose.FREES_FOR_FOUNDATION if is_direct else Purpose.DIGS_FOR_FOUNDATION
            yield Use(delay, purpose, other.card)
        elif other.joins_suit and other.onto is not None and other.card in step.after.cards(pile):
            purpose = Purpose.FREES_TO_JOIN if is_direct else Purpose.DIGS_TO_JOIN
            yield Use(delay, purpose, other.card, other.onto)
        elif other.turns_up:
            yield Use(delay, Purpose.DIGS_FOR_FACE_DOWN)
        elif pile.kind is PileKind.COLUMN and other.move.count == len(other.before.cards(pile)):
            yield Use(delay, Purpose.DIGS_FOR_SPACE)
        else:
            continue
        break
    if first.move.source == pile and _was_pinned(step, first):
        yield Use(delay, Purpose.FREES, first.card)


def _uses_of_foundation(step: Step, later: Sequence[Step]) -> Iterator[Use]:
    for delay, other in _touching(step.move.target, later)[:1]:
        if other.goes_up:
            yield Use(delay, Purpose.LETS_FOLLOW, other.card)
    if is_safe(step.before, step.card):
        is_first = not step.before.cards(step.move.target)
        yield Use(SOON, Purpose.STARTS_FOUNDATION if is_first else Purpose.NOT_NEEDED)


def _uses_of_place(step: Step, later: Sequence[Step]) -> Iterator[Use]:
    landings = list(_built_on(step, later))
    if not landings:
        return
    delay, first = landings[0]
    for _, other in landings:
        source = other.move.source
        if source.kind is PileKind.RESERVE and step.before.top(source) == other.card:
            purpose = Purpose.PLACE_FOR_RESERVE if other is first else Purpose.BUILDS_TO_RESERVE
            yield Use(delay, purpose, other.card)
    yield Use(delay, Purpose.MAKES_PLACE, first.card)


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


def _touching(pile: Pile, later: Sequence[Step]) -> list[tuple[int, Step]]:
    """The steps that take from `pile` or add to it, each with its delay."""
    return [
        (delay, step)
        for delay, step in enumerate(later)
        if pile in (step.move.source, step.move.target)
    ]


def _was_pinned(step: Step, other: Step) -> bool:
    """Whether `other` needed `step` to uncover its card. In Yukon a covered card can move."""
    return other.goes_up or step.before.rules.together is not Together.FACE_UP


def _same_pass(step: Step, other: Step) -> bool:
    return step.after.redeals_left == other.before.redeals_left


def _makes_room(step: Step, later: Step) -> bool:
    """Whether `step` adds to the room, for a run that is built already and is too long to move."""
    source, target = later.move.source, later.move.target
    if target == step.move.target:
        return False  # it makes a place for the run
    run = later.before.cards(source)[-later.move.count :]
    room = capacity(step.before, target)
    is_built = set(run) <= set(step.before.cards(source))
    return is_built and room < min(len(run), capacity(step.after, target))


def _needs_room(step: Step, pile: Pile) -> bool:
    """Whether the step's run would be too long to move if the empty `pile` held a card."""
    if step.move.count == 1 or step.before.rules.runs not in (Runs.BY_ROOM, Runs.BY_CELLS):
        return False
    return step.move.count > capacity(step.before.with_piles({pile: [step.card]}), step.move.target)
