"""Straightens a line that wanders: a search that dives wins hard deals, but by long ways."""

from solitaire_qt.solver.search.model import MOST_MOVES, Model
from solitaire_qt.solver.search.store import Store

NEIGHBOURS = 60  # positions looked at, for each on the line


def straightened(model: Model, store: Store, goal: int) -> tuple[Store, int]:
    """The shortest way to a goal among the positions near this one's way: a store, and a node."""
    near = _neighbourhood(model, store, goal)
    ways = Store(model.key.width, 4 * near.size + MOST_MOVES)
    store.read(1, model.key)
    _add_new(ways, model, 0, 0)
    node = 0
    while node < ways.size < ways.limit - MOST_MOVES:  # breadth first
        node += 1
        ways.read(node, model.key)
        model.unpack()
        for move in range(model.list_moves()):
            model.make_move(move)
            if near.find(model.key) and _add_new(ways, model, node, move) and model.is_goal():
                return ways, ways.size
    return store, goal


def _neighbourhood(model: Model, store: Store, goal: int) -> Store:
    limit = NEIGHBOURS * (store.depth(goal) + 104)
    near, node = Store(model.key.width, limit + MOST_MOVES), goal
    while node and near.size < limit:
        store.read(node, model.key)
        _add_new(near, model, 0, 0)
        node = store.parent(node)
    node = 0
    while node < near.size < limit:
        node += 1
        near.read(node, model.key)
        model.unpack()
        for move in range(model.list_moves()):
            model.make_move(move)
            _add_new(near, model, 0, 0)
    return near


def _add_new(store: Store, model: Model, parent: int, move: int) -> bool:
    if store.covers(model.key):
        return False
    store.add(model.key, parent, move, store.depth(parent) + 1)
    return True
