"""Finds the reason for a mistake: claims that are true after it, and false after the good moves.

The better line only suggests which claims are worth making. Each is then checked on the tables.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.choices import effect, has_place, is_idle
from solitaire_qt.coach.review.reasons.checking import (
    Outlook,
    can_be_lifted,
    can_go_on,
    column_tops,
    covering,
    holders_left,
    is_fatal,
    is_refuted_by,
    is_true_now,
    looks_ahead,
    reserve_tops,
    wait_of,
    with_safe_moves,
)
from solitaire_qt.coach.review.reasons.claims import Claim, Kind, Point
from solitaire_qt.engine import Move, PileKind, Position
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.steps import Step, Steps, before_next_row

_HORIZON = 12  # moves of cards; what the better line does later is no reason for this move
_SOON = 2  # cards that must go up first, for a card to count as close to going up
_FAR = range(4, 13)  # the numbers of moves for which a card is worth calling out of reach


class Use(NamedTuple):
    """A move that is worth having, now or soon."""

    card: Card
    onto: Card | None = None
    takes_column: bool = False
    is_in_line: bool = False  # the better line makes it


def find_reason(
    view: View, played: Sequence[Move], better: Sequence[Move], also_good: Iterable[Move] = ()
) -> tuple[Kind, tuple[Claim, ...]]:
    """The kind of a mistake, and its reason. The reason is empty if no claim tells the moves apart.

    All the moves start from `view`. `also_good` are other moves that are known to be no mistake.
    """
    wrong, line = view.known_steps(played), view.known_steps(better)
    while wrong[1:] and line[1:] and wrong[0].is_draw and line[0].is_draw:
        wrong, line, also_good = wrong[1:], line[1:], ()
    own = tuple(takewhile(lambda step: step.is_draw, wrong)) or wrong[:1]
    good = [line[0], *(Step.of(view.position, move) for move in also_good)]
    comparison = _Comparison(view, own[-1], good, line)
    table, uses = own[-1].after, _uses(view, own[0], line)

    harm = comparison.first(_harms(own, uses, line))
    outcome = comparison.first(_outcomes(comparison.outlook, line))
    outcome = outcome or comparison.first(_delays(comparison.outlook, line))
    if not (harm or outcome) and not own[0].is_turn:
        harm = comparison.first([Claim(Point.HOLDS_CELL, own[0].card)])
    detail = comparison.first(_details(outcome or harm, table))
    return _kind(own[0], harm or outcome), tuple(filter(None, (harm, outcome, detail)))


class _Comparison:
    """Checks claims on the table after a mistake, and on those after the good moves."""

    def __init__(self, view: View, wrong: Step, good: Sequence[Step], line: Steps) -> None:
        def outlook(step: Step) -> Outlook:
            return Outlook(view._replace(position=with_safe_moves(view, step)[-1].after))

        self.outlook = outlook(wrong)
        self._wrong, self._line, self._unseen = wrong, line, view.unseen
        self._good = [(step, outlook(step)) for step in good]

    def first(self, claims: Iterable[Claim]) -> Claim | None:
        """The first claim that tells the mistake from every good move."""
        return next(filter(self._tells_apart, claims), None)

    def _tells_apart(self, claim: Claim) -> bool:
        # With automatic moves or without, the player must find it true.
        return (
            self._unseen.isdisjoint(claim.named)
            and is_true_now(claim, self._wrong.after, self._unseen)
            and self.outlook.check(claim) is True
            and all(self._is_false_after(claim, *each) for each in self._good)
        )

    def _is_false_after(self, claim: Claim, step: Step, outlook: Outlook) -> bool:
        if looks_ahead(claim):
            if step is self._line[0] and is_refuted_by(claim, self._line, self._unseen):
                return True
            is_winnable = self._line[-1].after.is_won
            return (is_winnable and is_fatal(claim)) or outlook.check(claim) is False
        # Nor may the same be said of the card that the good move has moved, for good.
        alike = (
            claim
            if step.is_turn or self._wrong.is_turn or is_idle(step)
            else replace(claim, card=step.card)
        )
        is_alike = alike.card != alike.other and outlook.check(alike) is not False
        return outlook.check(claim) is False and not is_alike


def _uses(view: View, wrong: Step, line: Steps) -> list[Use]:
    """The better line's first moves and, unless it wins, others that the table suggests."""
    table = wrong.before
    uses = [
        Use(
            step.card,
            step.onto,
            step.onto is None and step.move.target.kind is PileKind.COLUMN,
            is_in_line=True,
        )
        for step in before_next_row(line)[:_HORIZON]
        if effect(step) != effect(wrong)
    ]
    if line[-1].after.is_won:
        return uses
    columns = filter(table.cards, table.rules.column_piles)
    heads = [table.cards(pile)[table.face_down(pile)] for pile in columns]
    heads = [head for head in heads if can_be_lifted(table, head)]
    to_come = [*table.cards(WASTE)[-1:], *table.cards(STOCK)[::-1], *table.cards(WASTE)[::-1]]
    for card in dict.fromkeys((*reserve_tops(table), *heads, *to_come)):
        if card not in view.unseen:
            uses += (Use(card, holder) for holder in holders_left(table, card))
    return uses


def _harms(own: Steps, uses: Sequence[Use], line: Steps) -> Iterator[Claim]:
    """What the move may have spoiled, the most telling first."""
    wrong = own[0]
    if wrong.is_deal:
        for card, onto, *_ in uses:
            if onto is not None and onto in column_tops(wrong.before):
                yield Claim(Point.ROW_ON_PLACE, other=card, holder=onto)
            if onto is not None and wrong.before.top(wrong.before.locate(card)[0]) == card:
                yield Claim(Point.ROW_ON_MOVER, other=card, holder=onto)
    elif wrong.is_draw:
        played = {step.card for step in before_next_row(line)[:_HORIZON]}
        for turn in own:
            top = turn.before.top(WASTE)
            if top is not None and (top in played or has_place(turn.before, top)):
                yield from _harms_of_passing(top, turn.after, uses)
        is_blind = not (line[-1].after.is_won or any(step.is_turn for step in line))
        if is_blind and (top := wrong.before.top(WASTE)) is not None:
            yield Claim(Point.PASSED_BLIND, top)
    elif wrong.goes_up:
        for step in before_next_row(line)[:_HORIZON]:
            if step.move.source == wrong.move.target:
                yield Claim(Point.UP_ON_WANTED, wrong.card, step.card)
        yield from _harms_of_going_up(wrong.card, wrong.after, uses)
    else:
        yield from _harms_of_placing(wrong, uses)
    if wrong.move.source == WASTE and wrong.before.rules.draw > 1:
        yield from (Claim(Point.OUT_OF_STEP, other=use.card) for use in uses)


def _guests(holder: Card, table: Position, uses: Sequence[Use]) -> list[Card]:
    """The cards that the better line puts on `holder`, then others that fit it and lack a place."""
    uses = [use for use in uses if use.onto == holder]
    return [use.card for use in uses if use.is_in_line or not has_place(table, use.card)]


def _harms_of_passing(card: Card, table: Position, uses: Sequence[Use]) -> Iterator[Claim]:
    yield Claim(Point.REDEALT_DUE, card)
    yield from (Claim(Point.REDEALT_PLACE, card, holder=top) for top in column_tops(table))
    yield Claim(Point.REDEALT, card)
    blocked = [top for top in reserve_tops(table) if not has_place(table, top)]
    is_built = any(use.card == card and use.onto is not None and use.is_in_line for use in uses)
    if is_built or not table.is_needed(card):
        yield from (Claim(Point.PASSED_FOR_RESERVE, card, top) for top in blocked)
        yield from (Claim(Point.PASSED_RUNG, card, top) for top in blocked)
    yield Claim(Point.PASSED_DUE, card)
    yield from (Claim(Point.PASSED_HOLDER, card, guest) for guest in _guests(card, table, uses))
    yield from (Claim(Point.PASSED_PLACE, card, holder=top) for top in column_tops(table))
    yield Claim(Point.PASSED, card)


def _harms_of_going_up(card: Card, table: Position, uses: Sequence[Use]) -> Iterator[Claim]:
    blocked = [top for top in reserve_tops(table) if not has_place(table, top)]
    yield from (Claim(Point.UP_FOR_RESERVE, card, top) for top in blocked)
    yield from (Claim(Point.UP_RUNG, card, top) for top in blocked)
    for guest in _guests(card, table, uses):
        yield Claim(Point.UP_LAST_HOLDER, card, guest)
        for holder in holders_left(table, guest):
            yield Claim(Point.UP_ONE_HOLDER, card, guest, holder)
        yield Claim(Point.UP_HOLDER, card, guest)
    yield Claim(Point.UP_UNSEEN, card)


def _harms_of_placing(wrong: Step, uses: Sequence[Use]) -> Iterator[Claim]:
    card, table = wrong.card, wrong.after
    if wrong.move.target.kind is PileKind.CELL:
        if wrong.move.source.kind is PileKind.COLUMN:
            yield from (Claim(Point.IN_CELL, card, each) for each in _guests(card, table, uses)[:1])
        return
    under = wrong.before.cards(wrong.move.target)[::-1]
    for other, onto, takes_column, is_in_line in (use for use in uses if use.card != card):
        if onto is not None and onto == wrong.onto and (is_in_line or not has_place(table, other)):
            yield Claim(Point.TOOK_RESERVE_PLACE, card, other, onto)
            yield Claim(Point.TOOK_PLACE, card, other, onto)
        elif takes_column and wrong.onto is None:
            yield Claim(Point.TOOK_COLUMN, card, other)
        elif other in under:
            yield Claim(Point.COVERS_DUE, card, other)
            if table.rules.whole_suits and can_be_lifted(wrong.before, other):
                yield Claim(Point.MIXED_SUITS, card, other)
            if onto is not None and can_go_on(wrong.before, other, onto):
                yield Claim(Point.COVERS_MOVER, card, other, onto)
        elif is_in_line and onto is not None and onto in under:
            yield Claim(Point.COVERS_HOLDER, card, other, onto)
    yield from (Claim(Point.COVERS_DUE, card, other) for other in under)
    if wrong.onto is not None and not table.rules.whole_suits:
        yield from (Claim(Point.COVERS_OWN_SUIT, card, other) for other in under[:2])
        for other in under:
            if wait_of(table, other) <= min(_SOON, wait_of(table, card) - _SOON):
                yield Claim(Point.COVERS_SOONER, card, other)
        yield Claim(Point.TOOK_HIDDEN_PLACE, card, holder=wrong.onto)
        if wait_of(table, wrong.onto) <= 2 * _SOON:
            yield Claim(Point.COVERS_LONE, card, wrong.onto)


def _outcomes(outlook: Outlook, line: Steps) -> Iterator[Claim]:
    """What may be stuck for good: the reserve, or a suit's first card that never goes up."""
    table = outlook.view.position
    ends = [each for _, each in outlook.tables()]
    if not outlook.is_complete:
        return
    yield from (Claim(Point.RESERVE_FOR_GOOD, other=top) for top in reserve_tops(table))
    furthest = (
        max(ends, key=lambda end: len(end.cards(pile))).needed(pile.number)
        for pile in table.rules.foundation_piles
    )
    due = [card for card in furthest if card is not None]
    sent_up = [step.card for step in line if step.goes_up and step.card in due]
    moved = [step.card for step in before_next_row(line)]
    for other in dict.fromkeys((*sent_up, *due, *moved)):
        yield Claim(Point.STOCK_FOR_GOOD, other=other)
        yield from (
            Claim(Point.BURIED_FOR_GOOD, card, other) for card in covering(table, other)[::-1]
        )


def _delays(outlook: Outlook, line: Steps) -> Iterator[Claim]:
    """What the better line soon reaches, and how far off it may be now."""
    table = outlook.view.position
    if table.rules.has_waste:  # there time is counted in passes
        if table.redeals_left != 0:
            points = (Point.RESERVE_THIS_PASS,) * bool(table.cards(STOCK))
            points = (Point.RESERVE_NEXT_PASS,) * (table.redeals_left != 1) + points
            yield from (Claim(point, other=top) for point in points for top in reserve_tops(table))
        return
    for step in before_next_row(line)[:_HORIZON]:
        if (other := step.card if step.goes_up else step.onto) is not None:
            claim = Claim(Point.OUT_OF_REACH, other=other)
            if (count := outlook.moves_true_for(claim, _FAR[-1])) in _FAR:
                yield replace(claim, count=count)


def _details(claim: Claim | None, table: Position) -> Iterator[Claim]:
    """What may explain a claim, or make it worse."""
    if claim and claim.point is Point.BURIED_FOR_GOOD:
        yield Claim(Point.NO_CELL_FOR_GOOD)
        yield Claim(Point.NO_PLACE_FOR_GOOD, claim.card)
    elif claim and "{card}" in claim.point.text:
        yield Claim(Point.LAST_PASS, claim.card)


def _kind(wrong: Step, claim: Claim | None) -> Kind:
    if wrong.is_turn:
        return Kind.ROW if wrong.is_deal else Kind.STOCK
    match claim and claim.point:
        case Point.OUT_OF_STEP:
            return Kind.SHIFT
        case Point.TOOK_PLACE | Point.TOOK_RESERVE_PLACE | Point.TOOK_HIDDEN_PLACE:
            return Kind.TWIN
        case Point.MIXED_SUITS:
            return Kind.SUITS
    if wrong.move.target.kind is not PileKind.COLUMN:
        return Kind.UP if wrong.goes_up else Kind.CELL
    if wrong.onto is None:
        return Kind.COLUMN
    return Kind.BURIED if claim else Kind.OTHER
