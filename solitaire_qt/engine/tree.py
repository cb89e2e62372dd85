"""Every line of play from one start, as a tree of moves with notes and marks."""

import re
from collections.abc import Iterator

from solitaire_qt.engine.notation.moves import write_move
from solitaire_qt.engine.piles import Move
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import Step

# Control characters other than the tab, and halves of characters, which no file can hold.
_NOT_TEXT = re.compile("[\0-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff]")


class Node:
    """A position in the tree, and the one move that led to it. The root has no move.

    The first child continues the node's own line, and the others begin branches.
    """

    __slots__ = ("_note", "children", "is_marked", "number", "parent", "position", "step", "word")

    def __init__(self, position: Position) -> None:
        self.position = position
        self.parent: Node | None = None
        self.step: Step | None = None
        self.word = ""  # the move as it is written
        self.number = 0  # of moves from the start
        self.children: list[Node] = []
        self.is_marked = False
        self._note = ""

    @property
    def note(self) -> str:
        """Plain text of any number of lines. Setting it drops what a record could not keep."""
        return self._note

    @note.setter
    def note(self, text: str) -> None:
        lines = (_NOT_TEXT.sub("", line).rstrip() for line in text.splitlines())
        self._note = "\n".join(lines).strip()

    def after(self, move: Move) -> "Node":
        """The child that `move` leads to, added if it is new. Raises `IllegalMoveError`."""
        for child in self.children:
            if child.step and child.step.move == move:
                return child
        step = Step.of(self.position, move)
        child = Node(step.after)
        child.parent, child.step, child.number = self, step, self.number + 1
        child.word = write_move(self.position, move)
        self.children.append(child)
        return child

    def path(self) -> list["Node"]:
        """The nodes from the root to this one. A node's index there is its `number`."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]

    def continuation(self) -> list["Node"]:
        """The nodes that follow this one in its line: each is the first child of the last."""
        nodes = [self]
        while nodes[-1].children:
            nodes.append(nodes[-1].children[0])
        return nodes[1:]

    def walk(self) -> Iterator["Node"]:
        """This node and all that follow from it, each before its children."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)
