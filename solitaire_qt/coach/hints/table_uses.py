"""Finds a purpose for a hint's move by looking at the table before and after it.

This is the fallback for `line_uses`, which looks at how the later moves of the line use the move.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from solitaire_qt.coach.choices import can_go_up, has_place
from solitaire_qt.coach.hints.hint import Purpose
from solitaire_qt.coach.hints.line_uses import Use
from solitaire_qt.engine import PileKind, Position, legal_moves
from solitaire_qt.engine.assist.intent import distinct_moves
from solitaire_qt.engine.cards import Card, suit_of
from solitaire_qt.engine.legality import run_length
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.steps import Step

_NEAR = 2  # cards of its suit that must go up first


def uses_on_table(step: Step) -> Iterator[Use]:
    """The gains that the table shows, the best first. None if the move turns up an unseen card."""
    is_from_reserve = step.move.source.kind is PileKind.RESERVE and step.before.rules.refills
    if not (step.turns_up or step.refills or is_from_reserve):
        yield from _uses(step)


def plain_use(step: Step) -> Use:
    """The obvious effect of the move, for when there is nothing better to say."""
    source, uncovered = step.move.source, step.after.top(step.move.source)
    if source.kind is PileKind.CELL:
        return Use(0, Purpose.FREES_CELL)
    if source.kind in (PileKind.COLUMN, PileKind.RESERVE) and uncovered is not None:
        return Use(0, Purpose.UNCOVERS, uncovered)
    if step.goes_up:
        is_first = not step.before.cards(step.move.target)
        return Use(0, Purpose.STARTS_FOUNDATION if is_first else Purpose.BUILDS_FOUNDATION)
    waits = source == WASTE and not can_go_up(step.after, step.card)
    return Use(0, Purpose.KEEPS_AT_HAND if waits else Purpose.INTO_PLAY)


def _uses(step: Step) -> Iterator[Use]:
    before, after, source = step.before, step.after, step.move.source
    left = after.cards(source)[after.face_down(source) :]
    if source.kind is PileKind.FOUNDATION:
        left = ()
    if source.kind is PileKind.COLUMN and not left:
        yield Use(0, Purpose.EMPTIES_COLUMN)
    if left and can_go_up(after, left[-1]):
        yield Use(0, Purpose.FREES_FOR_FOUNDATION, left[-1])
    yield from _longer_suit(step)
    yield from _new_moves(step)
    if step.goes_up:
        tops = (top for pile in after.rules.playable_piles if (top := after.top(pile)) is not None)
        for top in sorted(tops, key=after.order):
            if suit_of(top) == suit_of(step.card) and _is_near(after, top):
                yield Use(
                    0, Purpose.LETS_FOLLOW if can_go_up(after, top) else Purpose.NEARS_UP, top
                )
    if source == WASTE:
        if before.redeals_left == 0 and before.cards(STOCK):
            yield Use(0, Purpose.SAVES_FROM_WASTE)
        elif before.rules.draw > 1 and before.redeals_left != 0 and before.cards(STOCK):
            yield Use(0, Purpose.SHIFTS_STOCK)
    elif left:
        yield from _digging(step, left)


def _new_moves(step: Step) -> Iterator[Use]:
    """The moves that `step` makes possible for cards that had no place, or none in their suit."""
    before, after, source = step.before, step.after, step.move.source
    fit_in_space = {
        after.cards(move.source)[-move.count]
        for move in legal_moves(after)
        if move.target in after.empty_columns
    }
    for move in distinct_moves(after):
        other = Step(after, move, after)  # where it leads does not matter
        if other.is_turn or other.onto is None or other.card == step.card or _is_settled(other):
            continue
        is_homeless = not (has_place(before, other.card) or other.card in fit_in_space)
        if move.target == source and is_homeless:
            yield Use(0, Purpose.OPENS_PLACE, other.onto, other.card)
        elif move.target == step.move.target and is_homeless:
            yield Use(0, Purpose.GIVES_PLACE, other.card)
        elif move.source == source and not _could_be_lifted(step):
            yield Use(0, Purpose.FREES_TO_MOVE, other.card, other.onto)


def _is_settled(step: Step) -> bool:
    """Whether the move is pointless: its card is up, or already lies on as good a holder."""
    table, source = step.before, step.move.source
    under = table.cards(source)[table.face_down(source) : -step.move.count]
    if source.kind is not PileKind.COLUMN or not under:
        return source.kind is PileKind.FOUNDATION
    return table.rules.fits(step.card, under[-1]) and not step.joins_suit


def _could_be_lifted(step: Step) -> bool:
    """Whether the card that `step` uncovers could already be picked up, with the cards on it."""
    uncovered = step.after.top(step.move.source)
    is_column = step.move.source.kind is PileKind.COLUMN
    return is_column and uncovered is not None and step.card in step.before.rules.joining[uncovered]


def _digging(step: Step, left: Sequence[Card]) -> Iterator[Use]:
    after = step.after
    for card in reversed(left):
        if can_go_up(after, card):
            yield Use(0, Purpose.DIGS_FOR_FOUNDATION, card)
    if _is_near(after, left[-1]):
        yield Use(0, Purpose.FREES_FOR_LATER, left[-1])
    if after.face_down(step.move.source) and run_length(after, step.move.source) >= len(left):
        yield Use(0, Purpose.DIGS_FOR_FACE_DOWN)


def _is_near(table: Position, card: Card) -> bool:
    gap = table.order(card) - len(table.cards(table.foundation_for(card)))
    return not table.rules.whole_suits and table.base is not None and 0 <= gap <= _NEAR


def _longer_suit(step: Step) -> Iterator[Use]:
    if step.before.rules.whole_suits:
        old, new = _suit_around(step.before, step.card), _suit_around(step.after, step.card)
        if len(new) > len(old):
            yield Use(0, Purpose.LENGTHENS_SUIT, new[0], new[-1])


def _suit_around(table: Position, card: Card) -> list[Card]:
    """The run of one suit in which the card lies."""
    pile, index = table.locate(card)
    cards = table.cards(pile)

    def is_linked(pair: tuple[Card, Card]) -> bool:
        return table.rules.fits(pair[1], pair[0]) and suit_of(pair[0]) == suit_of(pair[1])

    below = [*pairwise(cards[table.face_down(pile) : index + 1])][::-1]
    under = [pair[0] for pair in takewhile(is_linked, below)]
    over = [pair[1] for pair in takewhile(is_linked, pairwise(cards[index:]))]
    return [*under[::-1], card, *over]
