"""A position with hidden cards in which one move plainly throws the game away."""

import pytest

from solitaire_qt.coach.chances.estimates import IS_ROUGH
from support.games import table

# The 2H can go up. Whichever card is drawn next will bury it for good.
LAST_PASS = table(
    "chameleon",
    "KH|QH JH TH|9H 8H|7H 6H",
    waste="5H 2H",
    stock="4H 3H",
    up="KC KD KS AH",
    redeals=0,
)


def measured(chances):
    """Exactly those by playouts; with no compiler, on the same side of an even chance."""
    return pytest.approx(chances, abs=0.49 * IS_ROUGH)
