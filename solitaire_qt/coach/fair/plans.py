"""Keeps the latest plans, since one serves for many hints."""

from collections.abc import Callable

from solitaire_qt.coach.chances.view import View
from solitaire_qt.engine.steps import Steps
from solitaire_qt.solver.budget import Cancel

_KEPT = 64


class Plans:
    """Not `functools.lru_cache`: `cancel` is no part of the key, and cancelled work is not kept."""

    def __init__(self, make: Callable[[View, Cancel], Steps]) -> None:
        self._make = make
        self._kept: dict[View, Steps] = {}

    def __call__(self, view: View, cancel: Cancel) -> Steps:
        """There are no steps if the work was cancelled."""
        plan = self._kept[view] if view in self._kept else self._make(view, cancel)
        if cancel():
            return ()
        self._kept[view] = plan
        if len(self._kept) > _KEPT:
            del self._kept[next(iter(self._kept))]
        return plan

    def clear(self) -> None:
        self._kept.clear()
