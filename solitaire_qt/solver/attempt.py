"""Runs the searches that decide one position. They can be stopped, and taken up again."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from solitaire_qt.engine import Position, legal_moves, play
from solitaire_qt.engine.rules import Base, Spaces
from solitaire_qt.solver.budget import Budget
from solitaire_qt.solver.lines.plays import Play, play_of
from solitaire_qt.solver.lines.spelling import spelled_out
from solitaire_qt.solver.models.choice import can_merge_peers, is_kept_in_sets, model_for
from solitaire_qt.solver.search.best_first import Search
from solitaire_qt.solver.search.store import Store, nodes_fitting

TURN = 256  # positions, after which the budget is checked and another search has its turn
_LARGE_SEARCH = (
    10_000  # positions reached; a smaller search finds direct lines, which stay as they are
)
_LONG_LINE = 70  # moves that do not go to a foundation
_MOST_RESTARTS = 16  # of a search that has filled its memory


class Proofs:
    """The positions of one game that are proved lost, as far as `size` bytes hold them."""

    def __init__(self, size: int) -> None:
        self._size = size
        self.by_base: dict[int, Store] = {}

    def add(self, base: int, search: Search, shares: int) -> None:
        """Record every position of an exhausted search as lost.

        The memory is divided into `shares`, one for each base rank that is being searched.
        """
        width = search.model.key.width
        if base not in self.by_base:
            self.by_base[base] = Store(width, nodes_fitting(self._size // shares, width))
        self.by_base[base].absorb(search.store)


@dataclass
class Branch:
    """What one search is to do: its start, its base rank, and the kind of model that it uses."""

    position: Position
    opening: list[Play]  # what leads to `position`
    base: int
    exact: bool = False  # set once a win with merged peers could not be played
    narrow: bool = True  # cleared once the search of the likely moves has found no win
    is_eased: bool = False  # its rules allow more than the game's, so only its loss counts
    restarts: int = 0
    safe_plays: list[Play] = field(default_factory=list)  # made before the search starts

    def plays_to(self, search: Search, node: int) -> list[Play]:
        is_long = search.store.depth(node) > _LONG_LINE and search.store.size > _LARGE_SEARCH
        # In the other games every win is long, and gains too little.
        is_long = is_long and is_kept_in_sets(self.position.rules)
        return self.opening + self.safe_plays + search.line_to(node, straighten=is_long)

    def plays_to_goal(self, search: Search) -> list[Play]:
        return self.plays_to(search, min(search.goals, key=search.store.depth))


def branches_of(position: Position) -> list[Branch]:
    """A branch for each base rank that the game may still have."""
    if position.base is not None or not is_kept_in_sets(position.rules):
        return [Branch(position, [], position.base or 0)]
    if position.rules.base is not Base.FIRST_MOVE:
        return [Branch(position, [], base) for base in range(13)]
    firsts = {play(position, move): play_of(position, move) for move in legal_moves(position)}
    return [Branch(after, [first], after.base or 0) for after, first in firsts.items()]


def _eased(position: Position) -> Position | None:
    """The position under easier rules: drawing one, with endless redeals. None if of no use.

    What is lost under them is lost. In Klondike that is much quicker to prove, since a card then
    leaves the talon only for the move that needs it.
    """
    rules = position.rules
    is_at_hand = (rules.draw, rules.redeals) == (1, None)
    if is_at_hand or not rules.draw or rules.spaces is not Spaces.KINGS or position.base is None:
        return None
    return replace(position, rules=replace(rules, draw=1, redeals=None), redeals_left=None)


class Attempt:
    """The searches of one position, which take turns until one wins or all have ended."""

    def __init__(
        self,
        start: Position,
        position: Position,
        size: int,
        proofs: Proofs | None = None,
        spare_cells: int = 0,
    ) -> None:
        """Prepare to search `position`, which follows from `start`, within `size` bytes.

        With `spare_cells` that many cells are never used, so no loss can be proved.
        """
        self.win: list[Play] | None = None
        self._winner: tuple[Branch, Search] | None = None
        self._start, self._position, self._proofs = start, position, proofs
        self._spare_cells = spare_cells
        self._can_prove = not spare_cells
        branches = branches_of(position)
        if easier := _eased(position):
            branches.append(Branch(easier, [], branches[0].base, is_eased=True))
        self._shares = len(branches)
        self._size = size // max(self._shares, 1)
        self._turns = deque((branch, self._search(branch)) for branch in branches)

    @property
    def is_lost(self) -> bool:
        return self.win is None and not self._turns and self._can_prove

    @property
    def bytes_held(self) -> int:
        return sum(search.store.bytes_held for _, search in self._turns)

    def advance(self, budget: Budget) -> None:
        """Search until there is a win, every search has ended, or the budget is spent."""
        while self._turns and self.win is None:
            branch, search = self._turns[0]
            if search.goals or search.is_exhausted or search.is_full:
                self._conclude(branch, search)
            elif allowance := budget.allowance(TURN):
                budget.nodes_spent += search.advance(allowance)
                if not search.goals:
                    self._turns.rotate(-1)
            else:
                return

    def improve(self, budget: Budget, positions: float) -> Iterator[list[Play]]:
        """Go on with the search that won, for that many positions, and yield each shorter win."""
        assert self._winner is not None
        branch, search = self._winner
        while positions > 0 and not (search.is_exhausted or search.is_full):
            if search.goals:
                search.depth_limit = min(map(search.store.depth, search.goals))
                search.goals.clear()
            allowance = budget.allowance(int(min(positions, TURN)))
            if not (allowance and search.depth_limit):
                return
            examined = search.advance(allowance)
            budget.nodes_spent += examined
            positions -= examined
            if search.goals:
                yield branch.plays_to_goal(search)

    def _conclude(self, branch: Branch, search: Search) -> None:
        """Act on a search that has ended: keep its win or its proof, or start it another way."""
        self._turns.popleft()
        if branch.is_eased:
            if search.is_exhausted and not search.goals:
                self._turns.clear()
                self._can_prove = True
            return
        if search.goals:
            plays = branch.plays_to_goal(search)
            is_sure = branch.exact or not can_merge_peers(self._start.rules)
            if is_sure or spelled_out(self._position, plays) is not None:
                self.win, self._winner = plays, (branch, search)
                return
            branch.exact = True
        elif search.is_exhausted and search.model.is_narrow:
            branch.narrow = False
        elif search.is_exhausted:
            if self._proofs is not None and not branch.exact:
                self._proofs.add(branch.base, search, self._shares)
            if self._can_prove and all(other.is_eased for other, _ in self._turns):
                self._turns.clear()
            return
        elif branch.restarts == _MOST_RESTARTS:
            self._can_prove = False
            return
        else:
            branch.restarts += 1
        self._turns.append((branch, self._search(branch)))

    def _search(self, branch: Branch) -> Search:
        model = model_for(
            branch.position if branch.is_eased else self._start,
            branch.base,
            exact=branch.exact,
            narrow=branch.narrow,
            spare_cells=self._spare_cells,
        )
        proofs = None if branch.exact or branch.is_eased else self._proofs
        lost = proofs.by_base.get(branch.base) if proofs else None
        limit = max(nodes_fitting(self._size, model.key.width), 4096)
        branch.safe_plays = model.set_up(branch.position)
        return Search(model, limit, lost, branch.restarts)
