"""A game being played: a start, every action made since, and a cursor in the present line."""

from collections.abc import Iterable, Sequence
from typing import Self

from solitaire_qt.engine import dealing
from solitaire_qt.engine.action import Action
from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.errors import InputError, Problem
from solitaire_qt.engine.notation.moves import write_move
from solitaire_qt.engine.piles import Move
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Rules

# In actions. No real game is longer; in one that is, only the recent ones are looked into.
LONGEST_GAME = 5000


class Game:
    def __init__(self, start: Position, deal: int | None = None) -> None:
        """Raises `InputError` unless `start` is the start of `deal`, where that is given."""
        if deal is not None and start != dealing.deal(start.rules, deal):
            raise InputError(Problem.NOT_THAT_DEAL, deal=deal)
        self.start = start
        self.deal = deal
        self._history: list[Action] = []
        self._actions: list[Action] = []
        self._cursor = 0
        self._seen = frozenset(start.rules.deck) - start.hidden_cards()

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def position(self) -> Position:
        return self.position_at(self._cursor)

    @property
    def moves(self) -> list[Move]:
        """Every move that led to `position`, the automatic ones too."""
        return [move for action in self._actions[: self._cursor] for move in action.moves]

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._actions)

    def play(self, move: Move, *, automatic: bool = False) -> None:
        """Make a move, and with `automatic` the safe ones after it. Raises `IllegalMoveError`."""
        self.act([move], automatic=automatic)

    def undo(self) -> None:
        self.go_to(self._cursor - 1)

    def redo(self) -> None:
        self.go_to(self._cursor + 1)

    # What follows is internal.

    @classmethod
    def dealt(cls, rules: Rules, number: int) -> Self:
        game = cls(dealing.deal(rules, number))
        game.deal = number
        return game

    @property
    def actions(self) -> Sequence[Action]:
        """The present line: those before the cursor, then those that can be redone."""
        return self._actions

    @property
    def history(self) -> Sequence[Action]:
        """Every action in the order made, side lines too.

        Each follows the latest earlier one whose number is one less.
        """
        return self._history

    @property
    def cursor(self) -> int:
        return self._cursor

    @property
    def move_count(self) -> int:
        return self.moves_at(self._cursor)

    def moves_at(self, cursor: int) -> int:
        """The one count that the player is shown: it has the automatic moves too."""
        return self._actions[cursor - 1].moves_so_far if cursor else 0

    @property
    def seen(self) -> frozenset[Card]:
        """The cards that have shown their faces. Undo does not make the player forget."""
        return self._seen

    def remember(self, cards: Iterable[Card]) -> None:
        if news := set(cards) - self._seen:  # else the actions go on sharing one set
            self._seen |= news

    def position_at(self, cursor: int) -> Position:
        return self._actions[cursor - 1].after if cursor else self.start

    def go_to(self, cursor: int) -> None:
        self._cursor = max(0, min(cursor, len(self._actions)))

    def act(self, moves: Sequence[Move], *, automatic: bool = False) -> None:
        """Make several moves as one action, or none of them if one is illegal."""
        steps = action_steps(self.position, moves, automatic=automatic)
        text = " ".join(write_move(step.before, step.move) for step in steps)
        count, made = self.move_count + len(steps), tuple(step.move for step in steps)
        number, before, after = self._cursor + 1, self.position, steps[-1].after
        self._add(Action(number, text, count, self._seen, before, after, made))
        if len(self._seen) < len(self.rules.deck):
            for step in steps:  # after each move, because a redeal hides cards again
                self.remember(set(self.rules.deck) - step.after.hidden_cards())

    def restore(self, number: int, text: str, after: Position | None) -> None:
        """Add action `number`, known to be legal, without playing it or noting what it shows."""
        earlier = self._actions[number - 2] if number > 1 else None
        count = (earlier.moves_so_far if earlier else 0) + text.count(" ") + 1
        self._add(Action(number, text, count, self._seen, earlier or self.start, after))

    def _add(self, action: Action) -> None:
        self._history.append(action)
        self._actions[action.number - 1 :] = [action]
        self._cursor = action.number
