"""Positions made for the window's tests."""

from functools import cache

from solitaire_qt.engine import deal, rules_for
from solitaire_qt.solver import Verdict, solve

EASY_DEALS = {
    "freecell": 1,
    "chameleon": 1,
    "bakers": 46,
    "kansas": 65,
    "canfield": 119,
    "storehouse": 4,
    "duchess": 1,
    "klondike": 61,
    "eight-off": 2,
    "seahaven": 2,
    "yukon": 4,
    "forty-thieves": 8,
    "spider": 3,
    "simple-simon": 2,
    "scorpion": 5,
    "rainbow": 7,
}

# One free cell and two empty columns, with a run of nine in column 1 that fits on the KS.
ROOM = """
Foundations: H-0 C-0 D-0 S-0
Freecells: KH KD KC -
: QH JS TH 9S 8H 7S 6H 5S 4H
: AC AD AH AS 2C 2D 2H 2S KS
: 3C 3D 3H 3S 4C 4D 4S QD
: 5C 5D 5H 6C 6D 6S 7C 7D
: 7H 8C 8D 8S 9C 9D 9H
: TC TD TS JC JD JH QC QS
:
:
"""

# `1a` uncovers the queen, and everything else follows by itself.
ALMOST_WON = """
Foundations: H-J C-9 D-9 S-9
: QH KH
: KC QC JC TC
: KD QD JD TD
: KS QS JS TS
:
:
:
:
"""

# `2a` fills the last cell and leaves no move.
NEARLY_STUCK = """
Freecells: - KD KC KH
: AC AD AH AS 2C 2D 3C
: 2H 2S 4C 4D 4H 3D KS
: 4S 5C 5D 5H 5S 3H
: 6C 6D 6H 6S 7C 3S
: 7D 7H 7S 8C 8D 9C
: 8H 8S TC TD TH 9D
: TS JC JD JH JS 9H
: QC QD QH QS 9S
"""

# The longest column that FreeCell can have.
NINETEEN = """
: 2C 2D AC AD AH 3D KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS
: KC QD JC TD 9C
: KD QC JD TC 9D
: KH QS JH TS 9H
: 8C 7D 6C 5D 4C
: 8D 7C 6D 5C 4D
: 8S 7H 6S 5H
: 4S 3H 2S 3C
"""

BASE_SEVEN = """
Game: chameleon
Base: 7
Foundations: H-0 C-9 D-0 S-0
Reserve: 3D QS 5H
Stock: 4H KC 2D AC AD AH 2C 2H 2S 3C 3H 3S 4C 4D 4S 5C 5D 5S 6C 6H 6S 7D 7H 8H 8S 9D 9H TD TH TS
Waste: JC JD JH JS QC QD QH KH 9S 6D
Redeals: 1
: 8D 7S
: AS
: KD
: KS TC
"""


@cache
def winnable(game, **options):
    """A deal that the solver wins quickly, and its moves."""
    number = EASY_DEALS[game] if not options else 2
    solution = solve(deal(rules_for(game, **options), number), seconds=None, nodes=200_000)
    assert solution.verdict is Verdict.WINNABLE
    return number, solution.moves
