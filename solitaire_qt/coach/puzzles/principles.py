"""The principle that a puzzle teaches, read from how its answer and its trap part.

A principle is given only if the trap spoils a move that the answer really makes.
"""

from collections.abc import Iterator, Set
from itertools import chain, takewhile
from typing import NamedTuple

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.choices import effect, has_place
from solitaire_qt.coach.goals import STOCK_AIMS, Goal, is_counted
from solitaire_qt.coach.hints.hint import Purpose
from solitaire_qt.coach.puzzles.links import ForGoal, Link, links_in
from solitaire_qt.coach.puzzles.puzzle import Puzzle, actions_in
from solitaire_qt.coach.review.reasons.checking import (
    Outlook,
    covering,
    holders_left,
    is_refuted_by,
    is_true_now,
    reserve_tops,
)
from solitaire_qt.coach.review.reasons.claims import Claim, Kind, Point
from solitaire_qt.coach.wording import Sentence
from solitaire_qt.engine import PileKind, Position, legal_moves
from solitaire_qt.engine.cards import Card, is_red, rank_of
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.steps import Step, Steps, trace


class Principle(Sentence):
    """A rule of good play that holds beyond one position."""

    KEEP_HOLDER = "Keep a card down while another still needs to go on it."
    BUILD_NOT_UP = "Before you send a card up, see whether it is worth more as a step in a column."
    TAKE_BACK = (
        "Leave a card on top of its foundation if you will need to take it back down as a place."
    )
    RUNG = "Keep in the columns the cards from which you can build down to the reserve's card."

    BUILD_BEFORE_CELL = "Before you put a card in a cell, see whether you need to build on it."
    PLACE_NOT_CELL = "Rather than put a card in a cell, make a place for it in a column."
    COLUMN_NOT_CELLS = "An empty column takes a whole run, where a cell takes only one card."
    CELL_BACK = "Spend the last cells first on moves that give a cell back."

    TWIN_FROM_CELL = "When two cards fit one place, the one from a cell also frees that cell."
    TWIN_FOR_NEW_CARD = "When two cards fit one place, play the one that brings out a new card."
    TWIN_UNCOVERS = "When two cards fit one place, play the one that uncovers what you need."
    DEEPEST_COLUMN = (
        "If one place can turn up a card in either of two columns, use it for the column with "
        "more cards face down."
    )
    TWIN_FOR_CHAIN = (
        "When two cards fit one place, a chain of useful moves can be worth more than a card "
        "turned up at once."
    )
    TWIN_TO_BUILD = (
        "When a run and a single card fit one place, play the single card if you need to build "
        "on it."
    )
    CARD_BEFORE_SPACE = (
        "Do not spend a place on emptying a column, if that place can lead to turning up a card."
    )
    COLOUR_FOR_COLUMN = (
        "Fill an empty column with the colour that suits the card which is waiting to move."
    )
    HOLDER_FOR_COLUMN = "Fill an empty column with a card on which the waiting card can go."
    KEEP_COLUMN = "Keep an empty column for the cards that have nowhere else to go."

    CLEAR_TO_RESERVE = (
        "Do not build on a column whose cards can all go up soon: emptying it brings out the "
        "reserve."
    )
    UP_BEFORE_COVER = "Do not build on a card that can soon go up."
    MOVE_BEFORE_COVER = "If a card has to move, move it before you build on it."
    KEEP_PLACE = "Do not bury a card deeper if you will need it as a place."
    KEEP_SUIT = "Move a run before you pin it under a card of another suit."

    USE_WASTE = "Before you turn the stock, see what the card on the waste could lead to."
    MAKE_WAY_FOR_WASTE = (
        "If the card on the waste has no place, try to make one before you turn the stock."
    )
    BEFORE_REDEAL = (
        "Use the end of the waste before you redeal: afterwards those cards are furthest away."
    )
    KEEP_STEP = "Each card that you take from the waste changes which cards the next pass shows."
    BEFORE_ROW = "Before you deal a row, make the moves that it would block."


_KINDS = {
    Kind.UP: (Principle.KEEP_HOLDER, Principle.BUILD_NOT_UP, Principle.TAKE_BACK),
    Kind.TWIN: (
        Principle.TWIN_FROM_CELL,
        Principle.TWIN_FOR_NEW_CARD,
        Principle.TWIN_UNCOVERS,
        Principle.DEEPEST_COLUMN,
        Principle.TWIN_FOR_CHAIN,
        Principle.TWIN_TO_BUILD,
        Principle.CARD_BEFORE_SPACE,
    ),
    Kind.COLUMN: (Principle.COLOUR_FOR_COLUMN, Principle.HOLDER_FOR_COLUMN, Principle.KEEP_COLUMN),
    Kind.SHIFT: (Principle.KEEP_STEP,),
    Kind.SUITS: (Principle.KEEP_SUIT,),
}
_UNCOVERING = (
    Purpose.FREES,
    Purpose.FREES_AS_PLACE,
    Purpose.EMPTIES_COLUMN,
    Purpose.EMPTIES_COLUMN_FOR,
    Purpose.DIGS_FOR_SPACE,
    ForGoal.DIGS,
)
_CHAIN = 3  # moves
_LONGEST_DETOUR = 3  # actions of a trap that fills the cells one by one


class Contrast(NamedTuple):
    """What sets the answer apart from the trap."""

    principle: Principle
    kind: Kind
    harm: Claim | None  # what the trap's last move spoils, unless it only uses up the cells


_Proposals = Iterator[tuple[Principle, Claim]]
_Uses = list[tuple[Step, Link | None]]  # the answer's moves, with what each is for


def parted(line: Steps, trap: Steps) -> tuple[Steps, Steps, Steps]:
    """The steps that the answer shares with the trap, and then the rest of each."""
    sound, wrong = actions_in(line), actions_in(trap)
    fork = 0
    while fork < min(len(sound), len(wrong)) - 1 and _gist(sound[fork]) == _gist(wrong[fork]):
        fork += 1
    shared, rest, detour = (tuple(chain(*it)) for it in (sound[:fork], sound[fork:], wrong[fork:]))
    return shared, rest, detour


def _gist(action: Steps) -> object:
    return len(action) if action[0].is_turn else effect(action[0])


def contrast_of(line: Steps, trap: Steps, goal: Goal | None, unseen: Set[Card]) -> Contrast | None:
    """The principle that the trap breaks and the line keeps. None if no plain one does."""
    shared, rest, detour = parted(line, trap)
    while rest[1:] and detour[1:] and rest[0].is_draw and detour[0].is_draw:
        shared, rest, detour = (*shared, rest[0]), rest[1:], detour[1:]
    links, has_aim = links_in(line, goal), goal is not None and goal.aim not in STOCK_AIMS
    uses = [
        (step, links.get(index))
        for index, step in enumerate(rest, start=len(shared))
        if not step.is_turn and (index in links or not has_aim)
    ]
    wrong, length = detour[0], len(actions_in(detour))
    for principle, harm in _proposals(wrong, uses, has_aim) if length == 1 else ():
        is_true = is_true_now(harm, wrong.after, unseen) and unseen.isdisjoint(harm.named)
        if is_true and not is_true_now(harm, rest[0].after, unseen):
            return Contrast(principle, _kind(principle, wrong), harm)
    is_cramped = wrong.move.target.kind is PileKind.CELL and not detour[-1].after.free_cells
    if is_cramped and length <= _LONGEST_DETOUR and (found := _about_cells(detour, uses)):
        return Contrast(found, Kind.CELL, None)
    return None


def contrast_in(puzzle: Puzzle) -> Contrast | None:
    """What a finished puzzle teaches. A mistake of the player's own may break no principle."""
    plan = puzzle.plan() if puzzle.chances else puzzle.line()
    start = plan[0].before
    unseen = set(start.rules.deck).difference(puzzle.seen)
    return contrast_of(plan, tuple(trace(start, puzzle.played)), puzzle.goal, unseen)


def _kind(principle: Principle, wrong: Step) -> Kind:
    if wrong.is_turn:
        return Kind.ROW if wrong.is_deal else Kind.STOCK
    by_target = {PileKind.FOUNDATION: Kind.UP, PileKind.CELL: Kind.CELL}
    listed = (kind for kind, principles in _KINDS.items() if principle in principles)
    return next(listed, by_target.get(wrong.move.target.kind, Kind.BURIED))


def _proposals(wrong: Step, uses: _Uses, has_aim: bool) -> _Proposals:
    """The principles that the move may break, each with the claim that must then be true."""
    if wrong.is_deal:
        for step, _ in uses:
            for point in (Point.ROW_ON_PLACE, Point.ROW_ON_MOVER) * (step.onto is not None):
                yield Principle.BEFORE_ROW, Claim(point, other=step.card, holder=step.onto or 0)
    elif wrong.is_draw:
        yield from _of_passing(wrong, uses)
    elif wrong.goes_up:
        yield from _of_going_up(wrong, uses, has_aim)
    elif wrong.move.target.kind is PileKind.CELL:
        for step, _ in takewhile(lambda use: use[0].card != wrong.card, uses):
            if step.onto == wrong.card and wrong.move.source.kind is PileKind.COLUMN:
                yield Principle.BUILD_BEFORE_CELL, Claim(Point.IN_CELL, wrong.card, step.card)
    else:
        yield from _of_taking_a_place(wrong, uses)
        yield from _of_covering(wrong, uses)
    if wrong.move.source == WASTE and wrong.before.rules.draw > 1:
        for step, _ in uses:
            yield Principle.KEEP_STEP, Claim(Point.OUT_OF_STEP, other=step.card)


def _guests(holder: Card, uses: _Uses) -> list[Card]:
    return [step.card for step, _ in uses if step.onto == holder]


def _waiting_reserve(wrong: Step) -> list[Card]:
    return [top for top in reserve_tops(wrong.before) if not has_place(wrong.before, top)]


def _of_passing(wrong: Step, uses: _Uses) -> _Proposals:
    table = wrong.before
    card = table.top(WASTE)
    step = next((step for step, _ in uses if step.card == card), None)
    if card is None or step is None or step.before.redeals_left != table.redeals_left:
        return
    if not wrong.after.cards(WASTE):
        if step.goes_up:
            yield Principle.BEFORE_REDEAL, Claim(Point.REDEALT_DUE, card)
        elif step.onto is not None:
            yield Principle.BEFORE_REDEAL, Claim(Point.REDEALT_PLACE, card, holder=step.onto)
        yield Principle.BEFORE_REDEAL, Claim(Point.REDEALT, card)
        return
    principle = Principle.USE_WASTE if has_place(table, card) else Principle.MAKE_WAY_FOR_WASTE
    for guest in _guests(card, uses):
        yield principle, Claim(Point.PASSED_FOR_RESERVE, card, guest)
        yield principle, Claim(Point.PASSED_HOLDER, card, guest)
    if step.goes_up:
        yield principle, Claim(Point.PASSED_DUE, card)
    else:
        for top in _waiting_reserve(wrong):
            yield Principle.RUNG, Claim(Point.PASSED_RUNG, card, top)
    if principle is Principle.MAKE_WAY_FOR_WASTE:
        yield principle, Claim(Point.PASSED, card)


def _of_going_up(wrong: Step, uses: _Uses, has_aim: bool) -> _Proposals:
    card, is_in_column = wrong.card, wrong.move.source.kind is PileKind.COLUMN
    principle = Principle.KEEP_HOLDER if is_in_column else Principle.BUILD_NOT_UP
    for guest in () if _can_come_down(wrong.after, card) else _guests(card, uses):
        yield principle, Claim(Point.UP_FOR_RESERVE, card, guest)
        if not holders_left(wrong.after, guest):
            yield principle, Claim(Point.UP_LAST_HOLDER, card, guest)
        yield principle, Claim(Point.UP_HOLDER, card, guest)
    for step, _ in uses:
        if step.move.source == wrong.move.target and not _can_come_down(wrong.after, card):
            yield Principle.TAKE_BACK, Claim(Point.UP_ON_WANTED, card, step.card)
    if not has_aim and not any(step.goes_up and step.card == card for step, _ in uses):
        for top in _waiting_reserve(wrong):
            yield Principle.RUNG, Claim(Point.UP_FOR_RESERVE, card, top)
            yield Principle.RUNG, Claim(Point.UP_RUNG, card, top)


def _can_come_down(table: Position, card: Card) -> bool:
    """Whether a card that has gone up can be taken back at once, so that little is lost."""
    foundation = table.foundation_for(card)
    sources = (move.source for move in legal_moves(table))
    return table.top(foundation) == card and foundation in sources


def _of_taking_a_place(wrong: Step, uses: _Uses) -> _Proposals:
    """Where the answer puts another card in the same place, what makes that one better."""
    card, holder = wrong.card, wrong.onto
    for step, link in uses:
        if step.card == card or step.onto != holder or step.move.target.kind is not PileKind.COLUMN:
            continue
        sentence, is_built_on = link and link.sentence, bool(_guests(step.card, uses))
        if holder is None:
            harm = Claim(Point.TOOK_COLUMN, card, step.card)
            is_stuck = not has_place(wrong.before, step.card)
            has_gain = sentence in _UNCOVERING or _shows_card(step)
            if is_built_on and rank_of(card) != rank_of(step.card):
                yield Principle.HOLDER_FOR_COLUMN, harm
            elif is_built_on and is_red(card) != is_red(step.card):
                yield Principle.COLOUR_FOR_COLUMN, harm
            elif is_stuck and has_gain:
                yield Principle.KEEP_COLUMN, harm
            continue
        is_reserve = step.move.source.kind is PileKind.RESERVE
        point = Point.TOOK_RESERVE_PLACE if is_reserve else Point.TOOK_PLACE
        harm = Claim(point, card, step.card, holder)
        if _shows_card(wrong):
            if wrong.turns_up and depth_of(uses[-1][0]) > depth_of(wrong):
                yield Principle.DEEPEST_COLUMN, harm
            elif sentence in _UNCOVERING and len(uses) >= _CHAIN:
                yield Principle.TWIN_FOR_CHAIN, harm
        elif _shows_card(step):
            yield Principle.TWIN_FOR_NEW_CARD, harm
        elif step.move.source.kind is PileKind.CELL:
            if wrong.move.source.kind is not PileKind.CELL:
                yield Principle.TWIN_FROM_CELL, harm
        elif not wrong.after.cards(wrong.move.source) and _is_for_a_card(wrong, uses):
            if not _is_space_wanted(wrong):
                yield Principle.CARD_BEFORE_SPACE, harm
        elif wrong.move.count > 1 and step.move.count == 1 and is_built_on:
            yield Principle.TWIN_TO_BUILD, harm
        elif sentence in _UNCOVERING:
            yield Principle.TWIN_UNCOVERS, harm


def _is_for_a_card(wrong: Step, uses: _Uses) -> bool:
    return wrong.move.source.kind is PileKind.COLUMN and uses[-1][0].turns_up


def _is_space_wanted(step: Step) -> bool:
    """Whether the column that the step empties would itself let a card be turned up."""
    table, source = step.after, step.move.source
    waiting = {
        move.source
        for move in legal_moves(table)
        if move.target == source and Step.of(table, move).turns_up
    }
    return len(waiting) >= len(table.empty_columns)


def depth_of(step: Step) -> int:
    """How many cards lay face down in the column, if the step turns one of them up."""
    return step.before.face_down(step.move.source) if step.turns_up else 0


def _shows_card(step: Step) -> bool:
    return step.turns_up or step.refills or step.move.source.kind is PileKind.RESERVE


def _of_covering(wrong: Step, uses: _Uses) -> _Proposals:
    card, under = wrong.card, wrong.before.cards(wrong.move.target)
    moved = wrong.after.cards(wrong.move.target)[len(under) :]
    is_cleared = any(step.goes_up and step.refills and step.card in under for step, _ in uses)
    for step, _ in uses:
        if step.card in under and step.goes_up:
            principle = Principle.CLEAR_TO_RESERVE if is_cleared else Principle.UP_BEFORE_COVER
            points = (Point.COVERS_DUE, Point.COVERS_OWN_SUIT, Point.COVERS_SOONER)
            for point in (Point.COVERS_LONE,) * is_cleared + points:
                yield principle, Claim(point, card, step.card)
        elif step.card in under and step.onto is not None and step.onto not in moved:
            if wrong.before.rules.whole_suits:
                yield Principle.KEEP_SUIT, Claim(Point.MIXED_SUITS, card, step.card)
            yield Principle.MOVE_BEFORE_COVER, Claim(Point.COVERS_MOVER, card, step.card, step.onto)
        elif step.onto is not None and step.onto in under[:-1] and step.card != card:
            yield Principle.KEEP_PLACE, Claim(Point.COVERS_HOLDER, card, step.card, step.onto)


def _about_cells(detour: Steps, uses: _Uses) -> Principle | None:
    """How the answer does without the cells that the trap fills."""
    parked = {step.card for step in detour if step.move.target.kind is PileKind.CELL}
    has_spent = has_regained = False
    for step, _ in uses:
        source, target = step.move.source, step.move.target
        is_parked = not parked.isdisjoint(step.before.cards(source)[-step.move.count :])
        if is_parked and target.kind is PileKind.COLUMN:
            is_run = step.onto is None and step.move.count > 1
            return Principle.COLUMN_NOT_CELLS if is_run else Principle.PLACE_NOT_CELL
        if is_parked and has_regained and target.kind is PileKind.CELL:
            return Principle.CELL_BACK
        has_regained |= has_spent and source.kind is PileKind.CELL
        has_spent |= target.kind is PileKind.CELL
    return None


def reason_for(contrast: Contrast, rest: Steps, view: View) -> tuple[Claim, ...]:
    """Why the trap is wrong: its harm, and what is then stuck that the answer gets moving.

    `view` is the table after the trap, and `rest` is the answer from where the two part.
    """
    outlook, harm = Outlook(view), contrast.harm
    refuted = (claim for claim in _outcomes(view, rest) if is_refuted_by(claim, rest, view.unseen))
    outcome = next((claim for claim in refuted if outlook.check(claim)), None)
    details = [Claim(Point.NO_CELL_FOR_GOOD)] * bool(view.position.rules.cells)
    details += [Claim(Point.LAST_PASS, harm.card)] if harm and not outcome else []
    detail = next((claim for claim in details if outlook.check(claim)), None)
    return tuple(filter(None, (harm, outcome, detail)))


def _outcomes(view: View, rest: Steps) -> Iterator[Claim]:
    """What may be stuck after the trap, the nearest to the goal first."""
    table = view.position
    points = [Point.RESERVE_FOR_GOOD]
    if table.redeals_left:
        points += [Point.RESERVE_NEXT_PASS] * (table.redeals_left > 1)
        points += [Point.RESERVE_THIS_PASS] * bool(table.cards(STOCK))
    yield from (Claim(point, other=top) for point in points for top in reserve_tops(table))
    for step in reversed(rest):
        if is_counted(step) and (other := step.after.top(step.move.source)) is not None:
            for card in covering(table, other)[-1:] if other not in view.unseen else ():
                yield Claim(Point.BURIED_FOR_GOOD, card, other)
