"""Best-first search, which ends in a goal or in a proof that there is none."""

from solitaire_qt.solver.search import bits
from solitaire_qt.solver.search.model import MOST_MOVES, Model
from solitaire_qt.solver.search.queues import Queues
from solitaire_qt.solver.search.shortcuts import straightened
from solitaire_qt.solver.search.store import Store

NOISE_MASK = 0xFF
HARD = 1500  # positions examined
STRAIGHTENINGS = 5


class Search:
    """Every position that is reached is examined in the end, so running out of them is a proof.

    `lost` holds positions that earlier searches of this model's game have proved lost. A `seed`
    other than 0 blurs the costs, so that a second try goes another way.
    """

    def __init__(self, model: Model, limit: int, lost: Store | None = None, seed: int = 0) -> None:
        """The search starts where the model stands, and holds up to `limit` positions."""
        self.model = model
        self.store = Store(model.key.width, limit)
        self.goals: list[int] = []
        self.depth_limit = 0  # if set, only lines of less depth are sought
        self._queues = Queues(self.store.capacity, model.breadth)
        self._other_queues: Queues | None = None
        self._turn = 0
        self._capacity = self.store.capacity
        self._lost = lost
        self._seed = seed
        self._admit(0, 0, 0)

    @property
    def is_exhausted(self) -> bool:
        return not self._queues.waiting

    @property
    def is_full(self) -> bool:
        return self.store.size + MOST_MOVES > self.store.limit

    def advance(self, positions: int) -> int:
        """Examine positions until there is a goal, or they are that many. Returns how many."""
        model, store = self.model, self.store
        examined = 0
        while examined < positions and self._queues.waiting and not self.goals:
            if store.size + MOST_MOVES > store.limit:
                break
            node = self._next()
            if not store.take(node):
                continue
            model.effort = 0
            store.read(node, model.key)
            model.unpack()
            if not model.is_hopeless():
                depth = store.depth(node)
                for move in range(model.list_moves()):
                    self._admit(node, move, depth + model.make_move(move))
            examined += 1 + model.effort
        return min(examined, positions)

    def line_to(self, node: int, *, straighten: bool = False) -> list[tuple[int, int]]:
        """Each card that moves on the way to a goal, with its place."""
        model, store = self.model, self.store
        for _ in range(STRAIGHTENINGS if straighten else 0):
            store, node = straightened(model, store, node)
        moves = []
        while store.parent(node):
            moves.append(store.move(node))
            node = store.parent(node)
        line: list[tuple[int, int]] = []
        model.trace = line
        store.read(node, model.key)
        for move in reversed(moves):
            model.unpack()
            model.list_moves()
            model.make_move(move)
        model.trace = None
        return line

    def _admit(self, parent: int, move: int, depth: int) -> None:
        model, store, key = self.model, self.store, self.model.key
        if self.depth_limit and depth + model.depth_to_go() >= self.depth_limit:
            return
        known = store.find(key)
        if known and store.clock(known) <= key.clock:
            is_shortcut = self.depth_limit != 0 and depth < store.depth(known)
            if not is_shortcut:
                return
        if self._lost is not None and self._lost.covers(key):
            return
        node = store.add(key, parent, move, depth)
        if store.capacity != self._capacity:
            self._capacity = store.capacity
            self._queues.make_room(store.capacity)
            if self._other_queues is not None:
                self._other_queues.make_room(store.capacity)
        if model.is_goal():
            self.goals.append(node)
            return
        model.rate(depth)
        noise = bits.mixed(self._seed << 32 | node) & NOISE_MASK if self._seed else 0
        self._queues.push(node, model.stage, model.cost + noise)
        if self._other_queues is not None:
            cost = model.cost + noise + model.other_depth_cost * depth
            self._other_queues.push(node, model.other_stage, cost)

    def _next(self) -> int:
        """Where one measure of progress misleads the other seldom does, so they take turns."""
        self._turn += 1
        if self._turn == HARD:
            self._other_queues = self._queued_by_other_stage()
        if self._turn & 1 and self._other_queues is not None and self._other_queues.waiting:
            return self._other_queues.pop()
        return self._queues.pop()

    def _queued_by_other_stage(self) -> Queues:
        model, store, queues = self.model, self.store, Queues(self._capacity, 1)
        for node in range(1, store.size + 1):
            store.read(node, model.key)
            model.unpack()
            if not model.is_goal():
                depth = store.depth(node)
                model.rate(depth)
                queues.push(node, model.other_stage, model.cost + model.other_depth_cost * depth)
        return queues
