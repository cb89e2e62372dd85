"""How long the coach thinks. Work is counted in positions, so a busy machine only answers later."""

from solitaire_qt.solver.budget import positions_in

QUICK_WORK = positions_in(1)  # for an answer that the coach can do without
USUAL_WORK = positions_in(10)
PAR_WORK = positions_in(0.15)

RECENT = 500  # in a game longer than any real one, the coach looks at only so many actions


def longer(work: int) -> int:
    """The new limit for Think Longer, after `work` has been spent without an answer."""
    return 3 * max(work, USUAL_WORK)
