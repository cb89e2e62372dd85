"""A puzzle as data: a position, a goal, the line that reaches it, and the trap on the way."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.goals import (
    LENGTHS,
    STOCK_AIMS,
    Goal,
    counted_moves,
    first_goal,
    is_counted,
)
from solitaire_qt.coach.review.findings import Mistake, Moment
from solitaire_qt.coach.review.history import path_to
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.engine import Game, Move, Rules, read_game
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.notation.writing import write_start
from solitaire_qt.engine.rules import Build, Together
from solitaire_qt.engine.steps import Step, Steps, trace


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
class Judgement:
    """Whether a move keeps the win or, where cards are hidden, the chance of one."""

    is_sound: bool | None  # None if the solver could not tell
    mistake: Mistake | None = None
    chances: tuple[float, float] | None = None  # with the better line, and with the move


@dataclass(frozen=True)
class Puzzle:
    """A position of a real game in which a tempting move goes wrong. The fields are stored."""

    start: str
    actions: tuple[str, ...]  # from `start` to the position
    seen: tuple[Card, ...]
    played: tuple[Move, ...]  # the trap, as far as the move that goes wrong
    mistake: Mistake  # why it does
    win: tuple[Move, ...]  # the better line, at least as far as the goal
    goal: Goal | None = None  # with none, any sound move that decides something is the answer
    chances: tuple[float, float] | None = None  # with `win` and with `played`, if cards are hidden

    @classmethod
    def of(cls, game: Game, moment: Moment) -> Self | None:
        """The position before a mistake of the player's. None if the moment is no mistake."""
        if moment.mistake is None:
            return None
        *earlier, action = (game.history[index] for index in path_to(game, moment.index))
        texts, seen = tuple(each.text for each in earlier), tuple(sorted(action.seen_before))
        win = tuple(step.move for step in moment.plan(action.before))
        puzzle = cls(write_start(game), texts, seen, action.moves, moment.mistake, win)
        chances = None if moment.cost == 1 else (moment.before, moment.after)
        return replace(puzzle, goal=moment.mistake.goal, chances=chances).with_goal()

    @property
    def limit(self) -> int | None:
        """How many counted moves the goal may take. Getting ready for the stock has no limit."""
        has_limit = self.goal and self.goal.aim not in STOCK_AIMS
        return counted_moves(self.line()) if has_limit else None

    def with_goal(self) -> Self:
        """This puzzle with a goal, if it lacks one and its line soon reaches one."""
        found = None if self.goal else first_goal(self.line(), self.mistake.named)
        return replace(self, goal=found[1]) if found else self

    def game(self) -> Game:
        """A new game that stands at the puzzle's position."""
        game = read_game(self.start)
        for text in self.actions:
            game.act(read_moves(game.position, text.split()))
        game.remember(self.seen)
        return game

    def plan(self) -> Steps:
        """The better line as far as the first card that was not seen, or else to its end."""
        game = self.game()
        return View.of(game.position, game.seen).until_news(trace(game.position, self.win))

    def line(self) -> Steps:
        """The plan as far as the goal, with the safe moves that follow it.

        With no goal it is a few moves long.
        """
        plan = self.plan()
        steps: list[Step] = []
        moves, is_over = 0, False
        for step in plan:
            if is_over and (is_counted(step) or step.is_turn):
                break
            steps.append(step)
            moves += is_counted(step)
            if self.goal:
                is_over |= self.goal.is_reached(plan[0].before, step.after)
            else:
                is_over |= moves >= LENGTHS[-1]
        return tuple(steps)


def actions_in(line: Steps) -> list[Steps]:
    """The line as a player makes it: each move, or run of draws, with the safe moves after it."""
    actions: list[Steps] = []
    for step in line:
        goes_on_drawing = step.is_draw and actions and actions[-1][-1].is_draw
        if actions and (goes_on_drawing or not (step.is_turn or is_counted(step))):
            actions[-1] += (step,)
        else:
            actions.append((step,))
    return actions


class RatedPuzzle(NamedTuple):
    """A new puzzle, with an estimate of how hard it is."""

    puzzle: Puzzle
    rating: float
