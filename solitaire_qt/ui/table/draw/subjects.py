"""What can be printed on the felt."""

from typing import NamedTuple


class Emblem(NamedTuple):
    """What an empty slot shows."""

    rank: int | None = None
    suit: int | None = None
    icon: str | None = None


class Tray(NamedTuple):
    """The frame round the foundations."""

    margin: int


class Ring(NamedTuple):
    """The ranks in the order that they go up."""

    base: int


Subject = Emblem | Tray | Ring | str  # a text is a caption
