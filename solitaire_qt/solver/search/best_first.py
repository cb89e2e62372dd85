"""Best-first search, which ends in a goal or in a proof that there is none."""

from solitaire_qt.solver.search import bits
from solitaire_qt.solver.search.model import MOST_MOVES, Model
from solitaire_qt.solver.search.store import Store, enlarged, zeros

NOISE_MASK = 0xFF
HARD = 1500  # positions examined
STRAIGHTENINGS = 5
NEIGHBOURS = 60  # positions that straightening looks at, for each one on the line

STAGES = 512  # Cython needs the number itself for the lengths of arrays
BUCKETS = 512  # in each stage; the first position to reach it sets the middle one's cost
COST_SHIFT = 4  # costs closer than this many bits share a bucket
WIDENING_SHIFT = 8  # a turn grows by one position for every 256 examined


class Queues:
    """The positions that wait to be examined, in a priority queue for each stage of the game.

    The stages take turns, so a dead end that looks good cannot take all the time.
    A queue is a row of buckets, the cheapest first. A bucket is a chain of nodes, newest first.
    """

    def __init__(self, capacity: int, turn_length: int) -> None:
        self.waiting = 0
        self._newest = zeros("i", STAGES * BUCKETS)
        self._older = zeros("i", capacity + 1)  # by node
        self._lengths = [0] * 512
        self._origins = [0] * 512  # the cost of the first bucket
        self._cheapest = [0] * 512  # no bucket before this one holds a node
        self._turn = -1
        self._turn_length, self._left_in_turn, self._popped = turn_length, 0, 0
        self._last_stage = 0

    def make_room(self, capacity: int) -> None:
        if capacity >= len(self._older):
            self._older = enlarged(self._older, "i", capacity + 1)

    def push(self, node: int, stage: int, cost: int) -> None:
        if not self._lengths[stage]:
            self._origins[stage] = (cost >> COST_SHIFT) - BUCKETS // 2
            self._cheapest[stage] = BUCKETS
            self._last_stage = max(self._last_stage, stage)
        bucket = min(max((cost >> COST_SHIFT) - self._origins[stage], 0), BUCKETS - 1)
        self._older[node] = self._newest[stage * BUCKETS + bucket]
        self._newest[stage * BUCKETS + bucket] = node
        self._cheapest[stage] = min(self._cheapest[stage], bucket)
        self._lengths[stage] += 1
        self.waiting += 1

    def pop(self) -> int:
        """The cheapest node of the next stage that has any."""
        stage = self._turn
        while not (self._left_in_turn and self._lengths[stage]):
            stage = stage + 1 if stage < self._last_stage else 0
            self._left_in_turn = self._turn_length + (self._popped >> WIDENING_SHIFT)
        self._turn = stage
        self._left_in_turn -= 1
        self._popped += 1
        bucket = stage * BUCKETS + self._cheapest[stage]
        while not self._newest[bucket]:
            bucket += 1
        self._cheapest[stage] = bucket - stage * BUCKETS
        node = self._newest[bucket]
        self._newest[bucket] = self._older[node]
        self._lengths[stage] -= 1
        self.waiting -= 1
        return node


class Search:
    """A best-first search of one model.

    Every position that is reached is examined in the end, so running out of them proves a loss.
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
        """The next node to examine. In a hard search, two measures of progress take turns."""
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


def straightened(model: Model, store: Store, goal: int) -> tuple[Store, int]:
    """The shortest way to a goal through the positions near a line: a store, and its goal node.

    A search that dives deep wins hard deals, but by lines that wander.
    """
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
