"""How a move of a puzzle's answer serves its goal: it allows a move, which allows the next.

A hint names the nearest use of a move, which may have nothing to do with the goal.
"""

from solitaire_qt.coach.goals import Aim, Goal
from solitaire_qt.coach.hints.hint import Hint, Purpose, purpose_text
from solitaire_qt.coach.review.reasons.checking import covering
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import PileKind
from solitaire_qt.engine.piles import WASTE
from solitaire_qt.engine.rules import Together
from solitaire_qt.engine.steps import Step, Steps


def links_to_goal(line: Steps, first: int, goal: Goal, voice: Voice) -> dict[int, str]:
    """The steps that lead from `first` to the goal, by index, each with what it is for.

    The line's last step reaches the goal. The result is empty if no steps lead there.
    """
    step = line[first]
    if text := _direct_text(step, line[-1], goal, voice):
        return {first: text}
    chains = (
        {first: purpose_text(hint, voice), **rest}
        for index in range(first + 1, len(line))
        if (hint := _link(step, line[index])) and (rest := links_to_goal(line, index, goal, voice))
    )
    return next(chains, {})


def _direct_text(step: Step, last: Step, goal: Goal, voice: Voice) -> str:
    """What the step does for the goal by itself, if anything."""
    if step is last:
        is_refill = goal.aim is Aim.RESERVE and step.refills
        return voice.tr(Purpose.REFILLS.text) if is_refill else voice.tr("That reaches the goal.")
    if step.is_turn:
        return ""
    if goal.aim is Aim.EMPTY_COLUMN and step.move.source == last.move.source:
        return voice.tr(Purpose.DIGS_FOR_SPACE.text, card=voice.name(step.card))
    if goal.aim in (Aim.FREE, Aim.SEND_UP) and step.card in covering(step.before, goal.card):
        return voice.tr("It helps to free {card}.", card=voice.name(goal.card))
    return ""


def _link(step: Step, later: Step) -> Hint | None:
    """How `step` allows `later`, if it does."""
    if step.is_turn or later.is_turn:
        return None
    source, target = step.move.source, step.move.target
    if later.move.source == source and _frees(step, later):
        return Hint((), Purpose.FREES, other=later.card)
    if later.onto is None and source.kind is later.move.target.kind is PileKind.CELL:
        is_needed = target.kind is not PileKind.CELL and not later.after.free_cells
        return Hint((), Purpose.FREES_CELL_FOR, other=later.card) if is_needed else None
    if source.kind is PileKind.COLUMN and later.move.target == source:
        if later.before.cards(source) != step.after.cards(source):
            return None
        if later.onto is None:
            return Hint((), Purpose.EMPTIES_COLUMN_FOR, other=later.card)
        return Hint((), Purpose.FREES_AS_PLACE, later.card, later.onto)
    if later.move.target == target and later.before.cards(target) == step.after.cards(target):
        if later.goes_up:
            return Hint((), Purpose.LETS_FOLLOW, step.card, later.card)
        if source.kind is not PileKind.COLUMN:  # in a column, the card was a place already
            return Hint((), Purpose.MAKES_PLACE, other=later.card)
    return None


def _frees(step: Step, later: Step) -> bool:
    """Whether `later` takes cards that `step` has uncovered, and that could not move before."""
    source, rules = step.move.source, step.before.rules
    is_same_pass = source != WASTE or step.after.redeals_left == later.before.redeals_left
    could_move = rules.together is Together.FACE_UP and not later.goes_up
    is_uncovered = later.before.cards(source) == step.after.cards(source)
    return is_uncovered and is_same_pass and not could_move
