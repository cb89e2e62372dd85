"""The games. What is exported here is public; the modules behind it are internal."""

from typing import TYPE_CHECKING

from solitaire_qt.engine.dealing import deal
from solitaire_qt.engine.errors import IllegalMoveError, InputError
from solitaire_qt.engine.game import Game
from solitaire_qt.engine.games import rules_for
from solitaire_qt.engine.legality import legal_moves
from solitaire_qt.engine.notation.moves import write_moves
from solitaire_qt.engine.notation.writing import write_board, write_record
from solitaire_qt.engine.piles import Move, Pile, PileKind
from solitaire_qt.engine.playing import play
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Rules

__all__ = [
    "Game",
    "IllegalMoveError",
    "InputError",
    "Move",
    "Pile",
    "PileKind",
    "Position",
    "Rules",
    "deal",
    "legal_moves",
    "play",
    "read_game",
    "rules_for",
    "write_board",
    "write_moves",
    "write_record",
]

if TYPE_CHECKING:
    from solitaire_qt.engine.notation.reading import read_game
else:

    def __getattr__(name: str) -> object:
        """The readers are as large as all the rest, so they are loaded on first use."""
        if name != "read_game":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from solitaire_qt.engine.notation.reading import read_game

        return read_game

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
