"""The transposition table: every position that a search has reached, and the way to it."""

import mmap
import sys
from contextlib import suppress
from typing import Literal

from solitaire_qt.solver.search import bits
from solitaire_qt.solver.search.model import Key

# A node is a word of these fields, from the lowest bit, and then the words of its key.
CLOCK_MASK = 0xFF
SUPERSEDED = 1 << 8  # by a later node with the same words
TAKEN = 1 << 9  # from a queue
MOVE_SHIFT, MOVE_MASK = 10, 0x3FF  # which of its parent's moves led here
DEPTH_SHIFT, DEPTH_MASK = 20, 0xFFF
PARENT_SHIFT = 32

# A slot of the index is a node and a few bits of its hash, which save most looks at wrong nodes.
NODE_MASK, TAG_MASK = 0x03FFFFFF, 0x7C000000

_FIRST_SLOTS = 1 << 12
_SMALL, _HUGE_PAGE = 1 << 20, 2 << 20  # bytes
_GROWTH = 8  # of the nodes' array: unused pages cost nothing, and copying does


def nodes_fitting(size: int, width: int) -> int:
    """How many nodes fit in `size` bytes, with their slots and their links in a queue."""
    best, slots = 0, _FIRST_SLOTS
    while slots <= NODE_MASK:
        best = max(best, min((size - 4 * slots) // (8 * width + 16), 3 * slots // 4))
        slots *= 2
    return best


class Store:
    """An open-addressed table of whole keys. Nodes are numbered from 1; 0 is none."""

    def __init__(self, width: int, limit: int) -> None:
        self.limit = limit
        self.size = 0
        self._stride = width + 1
        self.capacity = limit
        while self.capacity > _GROWTH * _FIRST_SLOTS:
            self.capacity //= _GROWTH
        self._nodes = zeros("q", (self.capacity + 1) * self._stride)
        self._slots = zeros("i", _FIRST_SLOTS)
        self._last_slot = _FIRST_SLOTS - 1
        self._slot = self._tag = 0  # where the last `find` ended
        self._spare = Key(width)

    @property
    def bytes_held(self) -> int:
        return self.size * (8 * self._stride + 8) + 4 * self._last_slot

    def find(self, key: Key) -> int:
        """The newest node with the key's words."""
        hashed = 0
        for index in range(key.width):
            hashed = bits.mixed(hashed ^ key.words[index])
        self._tag = hashed >> 32 & TAG_MASK
        self._slot = hashed & self._last_slot
        while True:
            entry = self._slots[self._slot]
            if not entry or (entry & TAG_MASK == self._tag and self._has(entry & NODE_MASK, key)):
                return entry & NODE_MASK
            self._slot = (self._slot + 1) & self._last_slot

    def covers(self, key: Key) -> bool:
        """Whether this position is here, or one that can do all that it can."""
        node = self.find(key)
        return node != 0 and self.clock(node) <= key.clock

    def add(self, key: Key, parent: int, move: int, depth: int) -> int:
        """Add a node for the key that `find` last looked for. There must be room for it."""
        older = self._slots[self._slot] & NODE_MASK
        if older:
            self._nodes[older * self._stride] |= SUPERSEDED
        self.size += 1
        start = self.size * self._stride
        self._nodes[start] = (
            key.clock
            | move << MOVE_SHIFT
            | min(depth, DEPTH_MASK) << DEPTH_SHIFT
            | parent << PARENT_SHIFT
        )
        for index in range(key.width):
            self._nodes[start + 1 + index] = key.words[index]
        self._slots[self._slot] = self._tag | self.size
        if self.size == self.capacity or 4 * self.size > 3 * (self._last_slot + 1):
            self._grow()
        return self.size

    def absorb(self, other: "Store") -> None:
        """Take in the other's positions, for as long as there is room."""
        key = Key(self._stride - 1)
        for node in range(1, other.size + 1):
            other.read(node, key)
            if self.size < self.limit and not self.covers(key):
                self.add(key, 0, 0, 0)

    def read(self, node: int, key: Key) -> None:
        start = node * self._stride
        key.clock = self._nodes[start] & CLOCK_MASK
        for index in range(key.width):
            key.words[index] = self._nodes[start + 1 + index]

    def clock(self, node: int) -> int:
        return self._nodes[node * self._stride] & CLOCK_MASK

    def is_superseded(self, node: int) -> bool:
        return self._nodes[node * self._stride] & SUPERSEDED != 0

    def take(self, node: int) -> bool:
        """Mark the node as examined. False if it was already, or has been superseded."""
        fields = self._nodes[node * self._stride]
        self._nodes[node * self._stride] = fields | TAKEN
        return not fields & (TAKEN | SUPERSEDED)

    def move(self, node: int) -> int:
        return self._nodes[node * self._stride] >> MOVE_SHIFT & MOVE_MASK

    def depth(self, node: int) -> int:
        return self._nodes[node * self._stride] >> DEPTH_SHIFT & DEPTH_MASK

    def parent(self, node: int) -> int:
        return self._nodes[node * self._stride] >> PARENT_SHIFT

    def _has(self, node: int, key: Key) -> bool:
        start, difference = node * self._stride + 1, 0
        for index in range(key.width):
            difference |= self._nodes[start + index] ^ key.words[index]
        return difference == 0

    def _grow(self) -> None:
        if self.size == self.limit:
            return
        if self.size == self.capacity:
            self.capacity = min(_GROWTH * (self.capacity + 1), self.limit)
            self._nodes = enlarged(self._nodes, "q", (self.capacity + 1) * self._stride)
            return
        self._last_slot = 2 * self._last_slot + 1
        self._slots = zeros("i", self._last_slot + 1)
        for node in range(1, self.size + 1):
            if not self.is_superseded(node):
                self.read(node, self._spare)
                self.find(self._spare)
                self._slots[self._slot] = self._tag | node


def zeros(kind: Literal["i", "q"], length: int) -> memoryview:
    """An array of 32-bit or 64-bit zeros. A large one takes memory only where it is written."""
    size = length * (4 if kind == "i" else 8)
    if size <= _SMALL:  # clearing used memory is quicker than having new pages mapped
        return memoryview(bytearray(size)).cast(kind)
    pages = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    if sys.platform == "linux" and size > 2 * _HUGE_PAGE:
        with suppress(OSError):  # a kernel without them
            pages.madvise(mmap.MADV_HUGEPAGE)  # scattered reads are a third quicker
    return memoryview(pages).cast(kind)


def enlarged(numbers: memoryview, kind: Literal["i", "q"], length: int) -> memoryview:
    larger = zeros(kind, length)
    larger[: len(numbers)] = memoryview(numbers)
    return larger
