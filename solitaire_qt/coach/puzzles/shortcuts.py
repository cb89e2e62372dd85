"""Other ways to a goal where cards are hidden. They can make an answer or a trap untrue.

The fair player's line is a good one, but it need not be the shortest.
"""

from collections import deque
from collections.abc import Iterator

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.choices import effect, has_place
from solitaire_qt.coach.goals import STOCK_AIMS, Goal, counted_moves
from solitaire_qt.coach.puzzles.drafts import Draft, last_choice
from solitaire_qt.coach.puzzles.links import last_goal
from solitaire_qt.coach.restating import stock_turns
from solitaire_qt.coach.review.reasons.checking import with_safe_moves
from solitaire_qt.engine import Position
from solitaire_qt.engine.assist.intent import distinct_steps
from solitaire_qt.engine.piles import WASTE
from solitaire_qt.engine.steps import Steps

_EFFORT = 300  # positions
_REPAIR = 2  # moves


def has_shortcut(draft: Draft) -> bool:
    """Whether the goal takes fewer moves without the trap, or the one it prepares takes one."""
    wrong, plan = draft.trap[last_choice(draft.trap)], draft.line + draft.sequel
    searches = [(draft.goal, counted_moves(draft.line) - 1, draft.line[-1].after)]
    if draft.sequel and (later := last_goal(plan)):
        searches.append((later, 1, draft.view.position))
    return any(
        wrong.is_turn or effect(wrong) not in map(effect, way)
        for goal, most, end in searches
        if goal.aim not in STOCK_AIMS
        for way in _ways(draft.view, (), goal, most, end)
    )


def is_repairable(draft: Draft) -> bool:
    """Whether the trap only makes the way a little longer, where cards can be taken back.

    Elsewhere the playouts see all that can be repaired.
    """
    view, line, trap = draft.view, draft.line, draft.trap
    if not view.position.rules.comes_down or draft.goal.aim in STOCK_AIMS or view.is_news(trap[-1]):
        return False
    return any(_ways(view, trap, draft.goal, counted_moves(line) + _REPAIR, line[-1].after))


def _ways(view: View, opening: Steps, goal: Goal, most: int, end: Position) -> Iterator[Steps]:
    """Lines that reach the goal by seen cards, in `most` moves and no more passes than `end`."""
    queue, known = deque([opening]), {view.position}
    while queue and len(known) < _EFFORT:
        line = queue.popleft()
        for action in _actions(view, line[-1].after if line else view.position, end):
            longer, table = line + action, action[-1].after
            if table in known or counted_moves(longer) > most:
                continue
            known.add(table)
            if goal.is_reached(view.position, table):
                yield longer
            elif not view.is_news(action[-1]) and counted_moves(longer) < most:
                queue.append(longer)


def _actions(view: View, table: Position, end: Position) -> Iterator[Steps]:
    """Each move that can be made now, or from the waste after some draws."""
    yield from (with_safe_moves(view, step) for step in distinct_steps(table) if not step.is_turn)
    draws: Steps = ()
    for turn in stock_turns(table) if table.rules.has_waste else ():
        draws, turned = (*draws, turn), turn.after
        if view.is_news(turn) or (turned.redeals_left or 0) < (end.redeals_left or 0):
            return
        top = turned.top(WASTE)
        if top is not None and (has_place(turned, top) or turned.empty_columns):
            played = (step for step in distinct_steps(turned) if step.move.source == WASTE)
            yield from (draws + with_safe_moves(view, step) for step in played)
