"""As much of a puzzle's win as is worth stepping through."""

from typing import NamedTuple

from solitaire_qt.coach.advice import Hint
from solitaire_qt.coach.hints.placing import steps_of
from solitaire_qt.coach.practice.puzzle import Puzzle
from solitaire_qt.engine import Position
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.steps import Steps

_LONGEST = 24  # actions; with a stock, the card of the reason may come only in the next pass


class BetterLine(NamedTuple):
    hints: list[Hint]
    goal: Card | None  # the card that its last action sends up, or builds on
    is_goal_up: bool = False


def better_line(position: Position, puzzle: Puzzle, *, automatic: bool) -> BetterLine:
    """The win up to its first use of a card that the reason names, or else its first card up."""
    # Late, for it loads the search, and the window reads puzzles from its start.
    from solitaire_qt.coach.hints.following import opening_hints

    hints = opening_hints(position, puzzle.win, _LONGEST, automatic=automatic)
    actions = list(steps_of(position, hints, automatic=automatic))
    for goals, is_named in (puzzle.mistake.named, True), (frozenset(position.rules.deck), False):
        for count, action in enumerate(actions, start=1):
            if count > 1 and (reached := _reached(action, goals, by_building=is_named)):
                return BetterLine(hints[:count], *reached)
    return BetterLine(hints, None)


def _reached(
    action: Steps, goals: frozenset[Card], *, by_building: bool
) -> tuple[Card, bool] | None:
    for step in (step for step in action if not step.is_turn):
        if step.goes_up and step.card in goals:
            return step.card, True
        if by_building and step.onto is not None and step.onto in goals:
            return step.onto, False
    return None
