"""A position in which a tempting move loses, and the better line from it."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from solitaire_qt.coach.hints.hint import Hint
from solitaire_qt.coach.review.findings import Mistake, Moment
from solitaire_qt.coach.review.history import path_to
from solitaire_qt.coach.review.reasons.facts import Kind
from solitaire_qt.engine import Game, Move, Position, Rules, read_game
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.notation.writing import write_start
from solitaire_qt.engine.rules import Build, Together
from solitaire_qt.engine.steps import Steps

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


_LONGEST = 24  # actions; with a stock, the card of the reason may come only in the next pass


class BetterLine(NamedTuple):
    hints: list[Hint]
    goal: Card | None  # the card that its last action sends up, or builds on
    is_goal_up: bool = False


def better_line(position: Position, puzzle: Puzzle, *, automatic: bool) -> BetterLine:
    """The win up to its first use of a card that the reason names, or else its first card up."""
    # Late, for it loads the search, and the window reads puzzles from its start.
    from solitaire_qt.coach.hints.following import opening_hints, steps_of

    hints = opening_hints(position, puzzle.win, _LONGEST, automatic=automatic)
    actions = list(steps_of(position, hints, automatic=automatic))
    for goals, is_named in (puzzle.mistake.named, True), (frozenset(position.rules.deck), False):
        for count, action in enumerate(actions, start=1):
            if count > 1 and (reached := _reached(action, goals, by_building=is_named)):
                return BetterLine(hints[:count], *reached)
    return BetterLine(hints, None)


def _reached(
    action: Steps, goals: frozenset[Card], *, by_building: bool
) -> tuple[Card, bool] | None:
    for step in (step for step in action if not step.is_turn):
        if step.goes_up and step.card in goals:
            return step.card, True
        if by_building and step.onto is not None and step.onto in goals:
            return step.onto, False
    return None
