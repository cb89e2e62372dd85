"""A position in which a tempting move loses, and the better line from it."""

from dataclasses import dataclass
from typing import Self

from solitaire_qt.coach.advice import Kind, Mistake
from solitaire_qt.coach.study.lines import path_to
from solitaire_qt.coach.study.study import Moment
from solitaire_qt.engine import Game, Move, Rules, read_game
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.notation.writing import write_start
from solitaire_qt.engine.rules import Build, Together

LEVELS = range(1, 6)


def kinds_in(rules: Rules) -> list[Kind]:
    """The mistakes that can be made under the rules."""
    has_rivals = rules.build is not Build.SUIT or rules.decks > 1  # for the place on a card
    possible = {
        Kind.CELL: rules.cells,
        Kind.UP: has_rivals and not rules.whole_suits,
        # A run of one suit is no burden on its card. Suits that are mixed have their own kind.
        Kind.BURIED: rules.together is not Together.SUIT_RUN and (has_rivals or not rules.wraps),
        Kind.STOCK: rules.has_waste and (rules.redeals is not None or rules.draw > 1),
        Kind.SHIFT: rules.draw > 1,
        Kind.TWIN: has_rivals,
        Kind.ROW: rules.deals_to,
        Kind.SUITS: rules.together is Together.SUIT_RUN and rules.suits > 1,
        Kind.OTHER: False,
    }
    return [kind for kind in Kind if possible.get(kind, True)]


@dataclass(frozen=True)
class Puzzle:
    start: str
    actions: tuple[str, ...]  # up to the position
    seen: tuple[Card, ...]
    played: tuple[Move, ...]  # the action that loses
    mistake: Mistake
    win: tuple[Move, ...]
    level: int = 0  # from 1 for the easiest; a mistake of the player's own has none

    @classmethod
    def of(cls, game: Game, moment: Moment) -> Self | None:
        if moment.mistake is None:
            return None
        *earlier, action = (game.history[index] for index in path_to(game, moment.index))
        texts, seen = tuple(each.text for each in earlier), tuple(sorted(action.seen_before))
        return cls(write_start(game), texts, seen, action.moves, moment.mistake, moment.win)

    def game(self) -> Game:
        game = read_game(self.start)
        for text in self.actions:
            game.act(read_moves(game.position, text.split()))
        game.remember(self.seen)
        return game
