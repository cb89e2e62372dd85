"""Recognises the moves that deserve praise.

Without an *only move* the game could not have been won. In a *narrow place* a few moves keep the
win, and at least as many lose it.
"""

from collections.abc import Callable

from solitaire_qt.coach.choices import choices, effect, is_idle
from solitaire_qt.coach.weak_player import appeal
from solitaire_qt.engine import Position
from solitaire_qt.engine.action import Action
from solitaire_qt.engine.assist.automatic import after_automatic_moves, is_safe
from solitaire_qt.engine.assist.intent import distinct_steps
from solitaire_qt.engine.steps import Step

_MOST_DELAYS = 2  # other moves that keep the win, by putting this one off
_MOST_TABLES = 16  # that such moves reach
_MOST_WAYS = 4  # moves that keep the win in a narrow place
_FEWEST_TRAPS = 3


def traps_avoided(action: Action, is_lost: Callable[[Position], bool]) -> int:
    """How many other moves are proved to lose, if the action kept the win in a narrow place."""
    own = action.first_step
    if _is_routine(own):
        return 0
    traps, ways = 0, 0
    for step in choices(own.before):
        if is_lost(step.after):
            traps += 1
        elif (ways := ways + 1) > _MOST_WAYS:
            return 0
    return traps if traps >= max(_FEWEST_TRAPS, ways) else 0


def _is_routine(own: Step) -> bool:
    """Whether nobody would have to find the move."""
    return is_idle(own) or (own.goes_up and is_safe(own.before, own.card))


def is_only_move(action: Action, is_lost: Callable[[Position], bool]) -> bool:
    """Whether the action, which must be known to keep the win, deserves praise as an only move."""
    own = action.first_step
    if _is_routine(own):
        return False
    traps, delays = [], 0
    for step in (step for step in choices(own.before) if effect(step) != effect(own)):
        if is_lost(step.after):
            traps.append(step)
        elif own.is_turn or (delays := delays + 1) > _MOST_DELAYS:
            return False
    return len(traps) > delays and _is_a_find(own, traps) and _is_unavoidable(own, is_lost)


def _is_a_find(own: Step, traps: list[Step]) -> bool:
    """Whether the move was hard to find: several others lose, or a tempting one does."""
    points = appeal(own.before, own.move) or 0
    is_tempted = any((appeal(step.before, step.move) or 0) >= points for step in traps)
    return is_tempted or (len(traps) > 1 and not own.is_turn)


def _is_unavoidable(own: Step, is_lost: Callable[[Position], bool]) -> bool:
    """Whether every way of playing on without that move is proved to lose."""
    tables = [own.before]
    for table in tables:
        shifts = (step for step in distinct_steps(table) if not step.is_turn and is_idle(step))
        for step in (*choices(table), *shifts):
            after = after_automatic_moves(step.after)
            if effect(step) != effect(own) and after not in tables and not is_lost(after):
                tables.append(after)
                if after.is_won or len(tables) > _MOST_TABLES:
                    return False
    return True
