"""Which cards are wanted, and their shape: all that laying out a table needs to know."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from solitaire_qt.ui.art.own.decks import read_deck
from solitaire_qt.ui.art.own.files import UnusableFileError

CORNER_RADIUS = 0.07  # of a card's width
OUR_ASPECT = 1.4


class DeckStyle(NamedTuple):
    four_colours: bool = False
    large_index: bool = False
    russian_indices: bool = False
    back: str = "blue"
    file: str = ""  # of another program's deck
    back_picture: str = ""

    @property
    def has_large_index(self) -> bool:
        return self.large_index or bool(self.file)

    @property
    def index_height(self) -> float:
        """The fraction of a card's height that must show for its index to be read."""
        return (68 if self.has_large_index else 53) / 280

    @property
    def aspect(self) -> float:
        """A card's height, in widths."""
        if self.file:
            with suppress(UnusableFileError):
                return read_deck(Path(self.file)).aspect
        return OUR_ASPECT
