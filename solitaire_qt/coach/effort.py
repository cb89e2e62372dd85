"""How long the coach thinks. It counts positions, so a busy machine gives the same verdicts."""

from solitaire_qt.solver.budget import positions_in

QUICK_WORK = positions_in(1)  # for what can be done without
USUAL_WORK = positions_in(10)

RECENT = 500  # the actions that the coach looks at, in a game that is longer than any real one


def longer(work: int) -> int:
    """The limit after Think Longer, when `work` has been spent in vain."""
    return 3 * max(work, USUAL_WORK)
