"""What each move of a puzzle's answer is for: it allows a move, which allows the next.

A hint names the nearest use of a move, which may have nothing to do with the goal.
"""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire_qt.coach.goals import STOCK_AIMS, Aim, Goal, goals_along, is_counted
from solitaire_qt.coach.hints.hint import Purpose
from solitaire_qt.coach.restating import replay
from solitaire_qt.coach.review.reasons.checking import can_be_lifted, covering
from solitaire_qt.coach.wording import Sentence, Voice
from solitaire_qt.engine import PileKind, Position
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.legality import refusal
from solitaire_qt.engine.piles import WASTE
from solitaire_qt.engine.steps import Step, Steps


class ForGoal(Sentence):
    """What a move does for the goal, where no `Purpose` says so."""

    REACHES = "That reaches the goal."
    DIGS = "It helps to free {card}."


class Link(NamedTuple):
    """What a step is for."""

    sentence: Purpose | ForGoal
    card: Card = 0
    other: Card = 0

    def text(self, voice: Voice) -> str:
        card, other = voice.name(self.card), voice.name(self.other)
        return voice.tr(self.sentence.text, card=card, other=other)


def links_in(line: Steps, goal: Goal | None) -> dict[int, Link]:
    """The steps that lead to the goal, by index, each with what it is for.

    Where the goal is only to turn the stock, or there is none, any later move is worth allowing.
    """
    if goal is None or goal.aim in STOCK_AIMS:
        found = {index: next(_links(line, index, None), None) for index in range(len(line))}
        return {index: link for index, link in found.items() if link}
    start = line[0].before
    ends = (index for index, step in enumerate(line) if goal.is_reached(start, step.after))
    if (last := next(ends, None)) is None:
        return {}
    links = {last: _last_link(line[last], goal)}
    for index in reversed(range(last)):
        direct = _direct_link(line[index], line[last], goal)
        if link := direct or next(_links(line, index, links), None):
            links[index] = link
    return links


def last_goal(line: Steps) -> Goal | None:
    """The goal that the line's last step reaches, if any."""
    return next((goal for count, goal in goals_along(line) if count == len(line)), None)


def side_moves(line: Steps, goal: Goal) -> int:
    """How many counted moves of the line do not lead to the goal."""
    links = links_in(line, goal)
    return sum(is_counted(step) and index not in links for index, step in enumerate(line))


def _last_link(step: Step, goal: Goal) -> Link:
    match goal.aim:
        case Aim.RESERVE if step.refills:
            return Link(Purpose.REFILLS)
        case Aim.RESERVE if step.after.has_reserve_cards:
            return Link(Purpose.NEXT_RESERVE_CARD)
        case Aim.TURN_UP:
            return Link(Purpose.TURNS_UP)
        case Aim.EMPTY_COLUMN:
            return Link(Purpose.EMPTIES_COLUMN)
        case Aim.FREE:
            return Link(Purpose.FREES, other=goal.card)
    return Link(ForGoal.REACHES)


def _direct_link(step: Step, last: Step, goal: Goal) -> Link | None:
    """What the step does for the goal by itself, if anything."""
    if step.is_turn:
        return None
    if goal.aim is Aim.EMPTY_COLUMN and step.move.source == last.move.source:
        return Link(Purpose.DIGS_FOR_SPACE, step.card)
    if goal.aim in (Aim.FREE, Aim.SEND_UP) and step.card in covering(step.before, goal.card):
        return Link(ForGoal.DIGS, goal.card)
    return None


def _links(line: Steps, index: int, useful: dict[int, Link] | None) -> Iterator[Link]:
    """The ways in which a step allows later ones, which must be `useful` if that is given."""
    step = line[index]
    if step.is_turn:
        return
    later = [line[at] for at in range(index + 1, len(line)) if useful is None or at in useful]
    if index and line[index - 1].is_draw:  # a card that has just been covered needed no freeing
        shown = line[index - 1].before
        later = [it for it in later if it.is_turn or not _could_be_played(it, shown)]
    links = filter(None, (_link(step, each) for each in later if not each.is_turn))
    # To show the next card of the waste is the least that a move from there can do.
    is_from_waste = step.move.source == WASTE
    yield from sorted(links, key=lambda link: is_from_waste and link.sentence is Purpose.FREES)
    if _room_in(step) > 0:
        blocked = replay(step.before, line[index + 1 :])[1]
        if blocked and blocked in later and blocked.move.count > 1:
            yield Link(Purpose.ROOM_FOR_RUN, other=blocked.card)


def _could_be_played(step: Step, table: Position) -> bool:
    return step.card == table.top(WASTE) and refusal(table, step.move) is None


def _room_in(step: Step) -> int:
    """How many cells and columns the step clears, where those limit the length of a run."""
    before, after = (len(it.free_cells) + len(it.empty_columns) for it in (step.before, step.after))
    return after - before if step.before.rules.cells else 0


def _link(step: Step, later: Step) -> Link | None:
    """How `step` allows `later`, if it does."""
    source, target = step.move.source, step.move.target
    if later.move.source == source and _frees(step, later):
        return Link(Purpose.FREES, other=later.card)
    if later.onto is None and source.kind is later.move.target.kind is PileKind.CELL:
        is_needed = target.kind is not PileKind.CELL and not later.after.free_cells
        return Link(Purpose.FREES_CELL_FOR, other=later.card) if is_needed else None
    if source.kind is PileKind.COLUMN and later.move.target == source:
        if later.before.cards(source) != step.after.cards(source):
            return None
        if later.onto is None:
            return Link(Purpose.EMPTIES_COLUMN_FOR, other=later.card)
        return Link(Purpose.FREES_AS_PLACE, later.card, later.onto)
    if later.move.target == target and later.before.cards(target) == step.after.cards(target):
        if later.goes_up:
            return Link(Purpose.LETS_FOLLOW, step.card, later.card)
        if source.kind is not PileKind.COLUMN:  # in a column, the card was a place already
            return Link(Purpose.MAKES_PLACE, other=later.card)
    return None


def _frees(step: Step, later: Step) -> bool:
    """Whether `later` takes cards that `step` has uncovered, and that could not move before."""
    source = step.move.source
    if later.before.cards(source) != step.after.cards(source):
        return False
    if source == WASTE:
        left = step.after.redeals_left
        is_always_at_hand = left is None and step.before.rules.draw == 1
        return left == later.before.redeals_left and not is_always_at_hand
    is_shift = source.kind is later.move.target.kind is PileKind.COLUMN
    return not (is_shift and can_be_lifted(step.before, later.card))
