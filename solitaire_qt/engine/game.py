"""A game being played: a start, every action made since, and a cursor in the present line."""

from collections.abc import Iterable, Sequence, Set
from typing import Self

from solitaire_qt.engine import dealing
from solitaire_qt.engine.action import Action
from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.errors import IllegalMoveError, InputError, Problem, Refusal, Refused
from solitaire_qt.engine.notation.moves import write_move
from solitaire_qt.engine.piles import STOCK, Move
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Rules
from solitaire_qt.engine.tree import Node
from solitaire_qt.engine.unknown import renaming, showing

# In actions. No real game is longer; in one that is, only the recent ones are looked into.
LONGEST_GAME = 5000


class Game:
    def __init__(
        self, start: Position, deal: int | None = None, unknown: Set[Card] = frozenset()
    ) -> None:
        """Raises `InputError` unless `start` is the start of `deal`, where that is given.

        `unknown` are the cards of `start` that only stand in for cards that are not known.
        """
        if deal is not None and start != dealing.deal(start.rules, deal):
            raise InputError(Problem.NOT_THAT_DEAL, deal=deal)
        self.start = start
        self.deal = deal
        self.unknown = frozenset(unknown)
        self._history: list[Action] = []
        self._actions: list[Action] = []
        self._cursor = 0
        self._seen = frozenset(start.rules.deck) - start.hidden_cards() - self.unknown
        if unknown and start.redeals_left != start.rules.redeals:
            self.remember(start.cards(STOCK))  # an earlier pass has shown those that are named
        self._ends: list[Node] = []  # the root, and the node after each action of the present line
        self._grown = 0  # how much of the history is in the tree, which grows only when looked at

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
        if news := set(cards) - self._seen - self.unknown:  # else the actions share one set
            self._seen |= news

    def position_at(self, cursor: int) -> Position:
        return self._actions[cursor - 1].after if cursor else self.start

    def go_to(self, cursor: int) -> None:
        self._cursor = max(0, min(cursor, len(self._actions)))

    def act(self, moves: Sequence[Move], *, automatic: bool = False) -> None:
        """Make several moves as one action, or none of them if one is illegal.

        No move is automatic while a card is unknown, since a stand-in might decide it.
        """
        if self.cards_to_name:
            raise IllegalMoveError(Refusal(Refused.NAME_CARD))
        steps = action_steps(self.position, moves, automatic=automatic and not self.unknown)
        if any(showing(step.after, self.unknown) for step in steps[:-1]):
            raise IllegalMoveError(Refusal(Refused.NAME_CARD))
        text = " ".join(write_move(step.before, step.move) for step in steps)
        count, made = self.move_count + len(steps), tuple(step.move for step in steps)
        number, before, after = self._cursor + 1, self.position, steps[-1].after
        self._add(Action(number, text, count, self._seen, before, after, made))
        if len(self._seen) < len(self.rules.deck):
            for step in steps:  # after each move, because a redeal hides cards again
                self.remember(set(self.rules.deck) - step.after.hidden_cards())

    def retract(self) -> None:
        """Erase the action just made, as if it had never been. What it showed stays seen."""
        slip, history = self._history[-1], self._history[:-1]
        first = self._line_ends()[slip.number - 1].after(slip.moves[0])
        is_new = all((each.before, each.text) != (slip.before, slip.text) for each in history)
        nodes = list(first.walk())
        is_bare = len(nodes) == len(slip.moves) and not any(n.note or n.is_marked for n in nodes)
        if is_new and is_bare and first.parent:
            first.parent.children.remove(first)
        self._history, self._actions, self._grown = [], [], 0
        del self._ends[1:]
        for action in history:
            self._add(action)
        self._cursor = slip.number - 1

    def restore(self, number: int, text: str, after: Position | None) -> None:
        """Add action `number`, known to be legal, without playing it or noting what it shows."""
        earlier = self._actions[number - 2] if number > 1 else None
        count = (earlier.moves_so_far if earlier else 0) + text.count(" ") + 1
        self._add(Action(number, text, count, self._seen, earlier or self.start, after))

    def _add(self, action: Action) -> None:
        self._history.append(action)
        self._actions[action.number - 1 :] = [action]
        self._cursor = action.number

    # The tree of moves.

    @property
    def tree(self) -> Node:
        """The root of every line that has been played. A move made twice is there once."""
        return self._line_ends()[0]

    @property
    def node(self) -> Node:
        """The present position's place in the tree."""
        return self._line_ends()[self._cursor]

    def visit(self, node: Node) -> None:
        """Go to any node of the tree. Redo then follows its branch to the end."""
        ends, line = self._line_ends(), node.path()
        on_the_way, present = set(line), ends[-1].path()
        if node in present:
            line = present
        line += line[-1].continuation()
        shared = [index for index, end in enumerate(ends) if end in on_the_way]
        self._cursor = len(ends) - 1 if node in ends else shared[-1]
        for each in line[ends[self._cursor].number + 1 :]:
            assert each.step
            self.act([each.step.move])
        self._cursor = self._line_ends().index(node)

    def _line_ends(self) -> list[Node]:
        self._ends = self._ends or [Node(self.start)]
        for action in self._history[self._grown :]:
            node = self._ends[action.number - 1]
            for move in action.moves:
                node = node.after(move)
            self._ends[action.number :] = [node]
        self._grown = len(self._history)
        return self._ends

    # Cards that are not known.

    @property
    def cards_to_name(self) -> list[Card]:
        """The stand-ins that lie face up. No move can be made until they are named."""
        return showing(self.position, self.unknown) if self.unknown else []

    def with_card_named(self, stand_in: Card, face: Card) -> Self:
        """A copy of the game in which `stand_in` is really `face`, the face of an unknown card."""
        names = renaming(self.start, self.unknown, stand_in, face)
        start = self.start.renamed(bytes.maketrans(bytes(names), bytes(names.values())))
        game = type(self)(start, unknown={names[card] for card in self.unknown - {stand_in}})
        copies = {self.tree: game.tree}
        for node in self.tree.walk():
            if node.parent and node.step:
                copies[node] = copies[node.parent].after(node.step.move)
            copies[node].note, copies[node].is_marked = node.note, node.is_marked
        for action in self._actions:
            game.act(action.moves)
        game.remember(names[card] for card in self._seen)
        game.go_to(self._cursor)
        return game
