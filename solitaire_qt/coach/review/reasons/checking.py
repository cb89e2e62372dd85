"""Tests a claim on a table. Some claims need a look at every way to play on from it."""

from collections import deque
from collections.abc import Iterator, Sequence, Set
from copy import copy
from dataclasses import replace
from itertools import pairwise, tee

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.choices import has_place
from solitaire_qt.coach.restating import turns_to_show
from solitaire_qt.coach.review.reasons.claims import Claim, Point
from solitaire_qt.engine import PileKind, Position
from solitaire_qt.engine.assist.automatic import automatic_moves
from solitaire_qt.engine.assist.intent import distinct_steps
from solitaire_qt.engine.cards import Card, face_of, suit_of
from solitaire_qt.engine.legality import lift_refusal
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.steps import Step, Steps, trace

EFFORT = 1500  # positions; about 0.2 s
_FOR_GOOD = (
    Point.BURIED_FOR_GOOD,
    Point.RESERVE_FOR_GOOD,
    Point.STOCK_FOR_GOOD,
    Point.NO_PLACE_FOR_GOOD,
    Point.NO_CELL_FOR_GOOD,
)
_REDEALS = {Point.RESERVE_THIS_PASS: 0, Point.RESERVE_NEXT_PASS: 1}  # that the claim allows
_LONGEST_LADDER = 3  # cards to be built between a card and the place that it leads to


class Outlook:
    """A table, and the tables that can follow it, found breadth first and only when asked for.

    Safe moves to the foundations are made at once and are not counted. The search stops at the
    first unseen card, or after `EFFORT` positions.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self.is_complete = False  # whether every table that can follow has been found
        self._moves_searched = 0  # every table that so many moves can lead to has been found
        (self._found,) = tee(self._search(), 1)

    def tables(self) -> Iterator[tuple[int, Position]]:
        """Each table, with the fewest moves that lead to it."""
        return copy(self._found)

    def _search(self) -> Iterator[tuple[int, Position]]:
        start, unseen = self.view
        yield 0, start
        if not unseen.isdisjoint(map(start.top, start.rules.playable_piles)):
            return
        queue, known = deque([(0, start)]), {_key(start)}
        while queue:
            self._moves_searched, table = queue.popleft()
            for step in distinct_steps(table):
                if (key := _key(step.after)) in known:
                    continue
                last = with_safe_moves(self.view, step)[-1]
                if last is step or _key(last.after) not in known:
                    queue.append((self._moves_searched + 1, last.after))
                    yield queue[-1]
                if len(known) > EFFORT or (unseen and self.view.is_news(last)):
                    return
                known |= {key, _key(last.after)}
        self.is_complete = True

    def moves_true_for(self, claim: Claim, most: int) -> int:
        """For how many moves, up to `most`, the claim is known to stay true however one plays."""
        for moves, table in self.tables():
            if moves > most or not is_true_now(claim, table, self.view.unseen):
                return moves - 1
        return most if self.is_complete else self._moves_searched

    def check(self, claim: Claim) -> bool | None:
        """Whether the claim is true. None if the search did not get far enough to tell."""
        start, unseen = self.view
        if not looks_ahead(claim):
            return is_true_now(claim, start, unseen)
        if (redeals := _REDEALS.get(claim.point)) is not None:
            sooner = Outlook(View(replace(start, redeals_left=redeals), unseen))
            return sooner.check(replace(claim, point=Point.RESERVE_FOR_GOOD))
        for moves, table in self.tables():
            if 0 < claim.count < moves:
                return True
            if not is_true_now(claim, table, unseen):
                return False
        return self.is_complete or 0 < claim.count <= self._moves_searched or None


def looks_ahead(claim: Claim) -> bool:
    """Whether the claim speaks of the tables that can follow, and not only of the present one."""
    return claim.point in (*_FOR_GOOD, *_REDEALS, Point.OUT_OF_REACH)


def is_fatal(claim: Claim) -> bool:
    """Whether the claim leaves no win. Then it is false after every move that keeps one."""
    return claim.point in _FOR_GOOD


def is_refuted_by(claim: Claim, line: Steps, unseen: Set[Card]) -> bool:
    """Whether the line shows a claim that looks ahead to be false after the line's first move."""
    redeals = _REDEALS.get(claim.point, len(line))
    for step in line[: claim.count + 1 if claim.count else None]:
        redeals -= step is not line[0] and step.is_draw and not step.before.cards(STOCK)
        if redeals >= 0 and not is_true_now(claim, step.after, unseen):
            return True
    return False


def with_safe_moves(view: View, step: Step) -> Steps:
    """The step and the safe moves that follow it, as far as the next unseen card."""
    steps = (step, *trace(step.after, automatic_moves(step.after)))
    return view.until_news(steps) if view.unseen else steps


def _key(table: Position) -> object:
    """A key for a table that, in an open game, ignores the order of the cells and the columns."""
    rules = table.rules
    if not rules.is_open:
        return table
    return tuple(
        frozenset(map(table.cards, each)) for each in (rules.column_piles, rules.cell_piles)
    )


def is_true_now(claim: Claim, table: Position, unseen: Set[Card]) -> bool:
    """Whether the claim is true of this one table, whatever it may also say of later ones."""
    card, other, holder, fits = claim.card, claim.other, claim.holder, table.rules.fits
    is_passed = card in table.cards(WASTE)[:-1]
    is_redealt = not table.cards(WASTE) and card in table.cards(STOCK)[:1]
    match claim.point:
        case Point.PASSED_DUE:
            return is_passed and table.is_needed(card)
        case Point.PASSED_FOR_RESERVE:
            return is_passed and fits(other, card) and other in reserve_tops(table)
        case Point.PASSED_RUNG:
            return is_passed and leads_to(table, card, other) and other in reserve_tops(table)
        case Point.PASSED_HOLDER:
            return is_passed and fits(other, card) and not table.is_up(other)
        case Point.PASSED_PLACE:
            return is_passed and fits(card, holder) and holder in column_tops(table)
        case Point.PASSED | Point.PASSED_BLIND:
            return is_passed
        case Point.LAST_PASS:
            return is_passed and table.redeals_left == 0
        case Point.REDEALT:
            return is_redealt
        case Point.REDEALT_DUE:
            return is_redealt and table.is_needed(card)
        case Point.REDEALT_PLACE:
            return is_redealt and fits(card, holder) and holder in column_tops(table)
        case Point.OUT_OF_STEP:
            return turns_to_show(table, other) is None

        case Point.UP_FOR_RESERVE:
            return table.is_up(card) and fits(other, card) and other in reserve_tops(table)
        case Point.UP_RUNG:
            is_rung = leads_to(table, card, other)
            return table.is_up(card) and is_rung and other in reserve_tops(table)
        case Point.UP_LAST_HOLDER | Point.UP_ONE_HOLDER | Point.UP_HOLDER:
            left = {Point.UP_LAST_HOLDER: [], Point.UP_ONE_HOLDER: [holder]}.get(claim.point)
            is_lost = table.is_up(card) and fits(other, card) and not table.is_up(other)
            return is_lost and left in (None, holders_left(table, other))
        case Point.UP_ON_WANTED:
            return (other, card) in pairwise(table.cards(table.foundation_for(card)))
        case Point.UP_UNSEEN:
            return table.is_up(card) and not unseen.isdisjoint(table.rules.fitting[card])
        case Point.IN_CELL:
            return _lies_in(table, card, PileKind.CELL) and fits(other, card)
        case Point.HOLDS_CELL:
            return _lies_in(table, card, PileKind.CELL) and not has_place(table, card)

        case Point.TOOK_RESERVE_PLACE:
            is_taken = card in covering(table, holder)[:1]
            return is_taken and fits(other, holder) and other in reserve_tops(table)
        case Point.TOOK_PLACE:
            is_taken = card in covering(table, holder)[:1] and face_of(card) != face_of(other)
            return is_taken and fits(other, holder) and not table.is_up(other)
        case Point.TOOK_HIDDEN_PLACE:
            is_taken = card in covering(table, holder)[:1]
            hidden = table.rules.fitting[holder] & unseen
            tops = column_tops(table)  # a place that is as good may still be free
            return is_taken and any(not any(fits(each, top) for top in tops) for each in hidden)
        case Point.TOOK_COLUMN:
            heads = [table.cards(pile)[:1] for pile in table.rules.column_piles]
            return all(heads) and any(card in head for head in heads) and card != other
        case Point.COVERS_OWN_SUIT:
            is_lower = suit_of(other) == suit_of(card) and table.order(other) < table.order(card)
            return card in covering(table, other) and is_lower and table.rules.decks == 1
        case Point.COVERS_DUE:
            return card in covering(table, other) and table.is_needed(other)
        case Point.COVERS_SOONER:
            return card in covering(table, other) and wait_of(table, other) < wait_of(table, card)
        case Point.COVERS_LONE:
            columns = map(table.cards, table.rules.column_piles)
            is_paired = any(list(cards[:2]) == [other, card] for cards in columns)
            return is_paired and table.rules.refills and table.has_reserve_cards
        case Point.COVERS_MOVER:
            is_pinned = card in covering(table, other) and not can_go_on(table, other, holder)
            return is_pinned and fits(other, holder) and holder in column_tops(table)
        case Point.COVERS_HOLDER:
            return card in covering(table, holder) and _is_parted(table, other, holder)
        case Point.MIXED_SUITS:
            is_mixed = card in covering(table, other) and suit_of(card) != suit_of(other)
            return is_mixed and not can_be_lifted(table, other)
        case Point.ROW_ON_PLACE:
            is_covered = face_of(holder) not in map(face_of, set(column_tops(table)) - unseen)
            return is_covered and bool(covering(table, holder)) and _is_parted(table, other, holder)
        case Point.ROW_ON_MOVER:
            return bool(covering(table, other)) and _is_parted(table, other, holder)

        case Point.BURIED_FOR_GOOD:
            return card in covering(table, other)
        case Point.RESERVE_FOR_GOOD | Point.RESERVE_THIS_PASS | Point.RESERVE_NEXT_PASS:
            return _lies_in(table, other, PileKind.RESERVE)
        case Point.STOCK_FOR_GOOD:
            return _lies_in(table, other, PileKind.STOCK, PileKind.WASTE)
        case Point.NO_PLACE_FOR_GOOD:
            return not (table.is_up(card) or has_place(table, card))
        case Point.NO_CELL_FOR_GOOD:
            return bool(table.rules.cells) and not table.free_cells
        case Point.OUT_OF_REACH:
            return bool(covering(table, other))


def covering(table: Position, card: Card) -> Sequence[Card]:
    """The cards that lie on a card of a column, from the lowest."""
    columns = map(table.cards, table.rules.column_piles)
    return next((cards[cards.index(card) + 1 :] for cards in columns if card in cards), ())


def column_tops(table: Position) -> list[Card]:
    return [top for pile in table.rules.column_piles if (top := table.top(pile)) is not None]


def reserve_tops(table: Position) -> list[Card]:
    return [top for pile in table.rules.reserve_piles if (top := table.top(pile)) is not None]


def holders_left(table: Position, card: Card) -> list[Card]:
    """The cards that `card` fits on, except those that are up."""
    rules = table.rules
    return [each for each in rules.deck if rules.fits(card, each) and not table.is_up(each)]


def wait_of(table: Position, card: Card) -> int:
    """How many more cards must go up before this one can."""
    return table.order(card) - len(table.cards(table.foundation_for(card)))


def leads_to(table: Position, start: Card, card: Card) -> bool:
    """Whether a few cards that are not yet up, built down from `start`, make a place for `card`."""
    rungs = {start}
    for _ in range(_LONGEST_LADDER):
        lower = {each for rung in rungs for each in table.rules.fitting[rung]}
        rungs = {each for each in lower if not table.is_up(each)}
        if any(table.rules.fits(card, rung) for rung in rungs):
            return True
    return False


def _lies_in(table: Position, card: Card, *kinds: PileKind) -> bool:
    return any(card in table.cards(pile) for pile in table.rules.piles if pile.kind in kinds)


def can_be_lifted(table: Position, card: Card) -> bool:
    pile, index = table.locate(card)
    return lift_refusal(table, pile, len(table.cards(pile)) - index) is None


def can_go_on(table: Position, card: Card, holder: Card) -> bool:
    steps = (step for step in distinct_steps(table) if not step.is_turn)
    return any((step.card, step.onto) == (card, holder) for step in steps)


def _is_parted(table: Position, card: Card, holder: Card) -> bool:
    """Whether `card` fits on `holder`, and no two cards that look like them lie so already."""
    columns = (table.cards(pile)[table.face_down(pile) :] for pile in table.rules.column_piles)
    faces = face_of(holder), face_of(card)
    is_joined = any(faces in pairwise(map(face_of, cards)) for cards in columns)
    return table.rules.fits(card, holder) and not (is_joined or table.is_up(card))
