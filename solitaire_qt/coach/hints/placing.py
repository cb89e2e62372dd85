"""Where a player who follows a run of hints comes to."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from solitaire_qt.coach.advice import Hint
from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import Steps


def steps_of(position: Position, hints: Iterable[Hint], *, automatic: bool) -> Iterator[Steps]:
    for hint in hints:
        steps = action_steps(position, hint.moves, automatic=automatic)
        yield steps
        position = steps[-1].after


def hints_by_position(
    position: Position, hints: Sequence[Hint], *, automatic: bool
) -> dict[Position, Hint]:
    """A player who turns the stock by hand, a card at a time, is still following the hint."""
    return {
        step.before: replace(hint, moves=hint.moves[made:])
        for hint, steps in zip(hints, steps_of(position, hints, automatic=automatic), strict=True)
        for made, step in enumerate(steps[: len(hint.moves)])
    }
