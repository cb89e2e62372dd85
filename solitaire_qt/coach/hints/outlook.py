"""Whether the seen cards alone show that a game is lost, so that a fair hint can say so."""

from itertools import islice

from solitaire_qt.coach.chances.estimates import best_lines
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.hints.hint import Remark
from solitaire_qt.engine.steps import Steps
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel, never, positions_in
from solitaire_qt.solver.solving import glance

DEALS = 20  # of the unseen cards, which must all be proved lost
WORK = max(positions_in(0.1), 2000)  # for them all


def outlook(view: View, plan: Steps, cancel: Cancel = never) -> Remark | None:
    """What a fair hint along `plan` rests on. None if the plan is a sure win.

    A game looks lost when no way to an unseen card is found, and no deal of those cards can be won.
    """
    if plan[-1].after.is_won:
        return None
    if view.is_certain:
        verdict = glance(view.position, WORK, cancel)
        return {Verdict.UNWINNABLE: Remark.LOST, Verdict.UNKNOWN: Remark.UNDECIDED}.get(verdict)
    if view.is_news(plan[-1]) or _leads_to_news(view):
        return Remark.FAIR
    verdicts = (
        glance(deal, WORK // DEALS, cancel) for deal in islice(view.possible_deals(), DEALS)
    )
    is_lost = all(verdict is Verdict.UNWINNABLE for verdict in verdicts)
    return Remark.LOOKS_LOST if is_lost else Remark.FAIR


def _leads_to_news(view: View) -> bool:
    """Whether the quick player reaches an unseen card. A plan may stop short, after safe moves."""
    return any(view.is_news(view.known_steps(line.moves)[-1]) for line in best_lines(view))
