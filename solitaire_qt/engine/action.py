"""What one undo takes back: a move, and the automatic moves that followed it."""

from dataclasses import dataclass
from typing import Self

from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.piles import Move
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import Step, Steps, trace


@dataclass(eq=False, repr=False, slots=True)
class Action:
    """One that comes from a long saved game is only text, until something looks at it."""

    number: int  # its place in its line, from 1
    text: str  # kept, so that saving a long game replays nothing
    moves_so_far: int
    seen_before: frozenset[Card]  # what the player knew when choosing it
    _origin: Position | Self  # the position before it, or the action that leads there
    _after: Position | None = None
    _moves: tuple[Move, ...] = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(self._facts())

    def _facts(self) -> tuple[object, ...]:
        return self.number, self.text, self.moves_so_far, self.seen_before, self.before

    @property
    def before(self) -> Position:
        return self._origin if isinstance(self._origin, Position) else self._origin.after

    @property
    def moves(self) -> tuple[Move, ...]:
        self._moves = self._moves or tuple(read_moves(self.before, self.text.split()))
        return self._moves

    @property
    def first_step(self) -> Step:
        return Step.of(self.before, self.moves[0])

    @property
    def steps(self) -> Steps:
        return tuple(trace(self.before, self.moves))

    @property
    def after(self) -> Position:
        unplayed: list[Action] = []
        origin: Position | Action = self
        while isinstance(origin, Action):
            if origin._after is None:
                unplayed.append(origin)
            origin = origin._after or origin._origin
        for action in reversed(unplayed):
            origin = action._after = play_all(origin, action.moves)
        return origin
