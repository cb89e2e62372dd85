"""The best line for a player who does not see every card."""

from collections.abc import Set
from enum import Enum, auto

from solitaire_qt.engine import Move, Position
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.solver.lines.plays import make_plays, moves_in, without_circles
from solitaire_qt.solver.piles import coding
from solitaire_qt.solver.piles.choice import piles_model
from solitaire_qt.solver.piles.model import PilesModel
from solitaire_qt.solver.search.best_first import Search

_CHILDREN = 5  # room for that many positions reached, for each one examined


class Ending(Enum):
    QUIET = auto()
    TURNS_A_CARD = auto()
    USES_THE_STOCK = auto()


def blind_line(position: Position, unseen: Set[Card], positions: int) -> tuple[Move, ...]:
    """Moves that turn a card up or end with a stock move, if that many `positions` show any.

    The unseen cards are searched as blanks, so where they lie makes no difference. The stock
    waits for as long as the best table within reach has a card turned up.
    """
    model = piles_model(position.rules, narrow=True, blind=True)
    model.hide(unseen, len(position.cards(STOCK)))
    safe = model.set_up(position)
    search = Search(model, _CHILDREN * positions + 4096)
    search.advance(positions)
    best = _best_by_ending(search, model, position)
    turning, quiet = best.get(Ending.TURNS_A_CARD), best.get(Ending.QUIET)
    is_worth_it = turning and (quiet is None or turning < quiet)
    if (chosen := turning if is_worth_it else best.get(Ending.USES_THE_STOCK, turning)) is None:
        return ()
    line = make_plays(position, safe + search.line_to(chosen[1]))
    return moves_in(without_circles(position, line))


def _best_by_ending(
    search: Search, model: PilesModel, start: Position
) -> dict[Ending, tuple[int, int]]:
    """The least cost, and the node that has it."""
    store, piles = search.store, model.piles
    stock, face_down = len(start.cards(STOCK)), sum(map(start.face_down, start.rules.column_piles))
    best: dict[Ending, tuple[int, int]] = {}
    for node in range(1, store.size + 1):
        store.read(node, model.key)
        model.unpack()
        model.rate(store.depth(node))
        if piles.size(coding.STOCK) < stock:
            ending = Ending.USES_THE_STOCK
        else:
            ending = Ending.TURNS_A_CARD if piles.face_down() < face_down else Ending.QUIET
        if ending not in best or model.cost < best[ending][0]:
            best[ending] = model.cost, node
    return best
