"""What a review has found, as plain data from which any process can go on.

Step n is the position after n actions. The *main line* is the one that ends with the last move
made; a *side line* was undone.
"""

from dataclasses import dataclass, replace
from typing import Self

from solitaire_qt.coach.choices import with_idle_moves_later
from solitaire_qt.coach.goals import LENGTHS, Goal, counted_moves
from solitaire_qt.coach.hints.hint import Hint
from solitaire_qt.coach.review.chances import Chances
from solitaire_qt.coach.review.detours import Detour
from solitaire_qt.coach.review.history import main_line
from solitaire_qt.coach.review.reasons.claims import Claim, Kind
from solitaire_qt.engine import Game, Move, Position
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.game import LONGEST_GAME
from solitaire_qt.engine.steps import Steps, trace
from solitaire_qt.solver import Verdict


@dataclass(frozen=True)
class Findings:
    """The verdicts on the steps of one line.

    A win at a step settles every step before it, and a proof of loss every step after it, so
    two numbers hold them all.
    """

    last_step: int
    last_winnable: int | None = None
    win: tuple[Move, ...] = ()  # every move, from `last_winnable`
    first_lost: int | None = None
    work: int = 0  # spent so far, in positions

    @property
    def undecided(self) -> range:
        first = 0 if self.last_winnable is None else self.last_winnable + 1
        return range(first, self.last_step + 1 if self.first_lost is None else self.first_lost)

    @property
    def losing_step(self) -> int | None:
        """The step whose action is proved to have lost a game that could be won."""
        return None if self.undecided or self.first_lost == 0 else self.first_lost

    @property
    def is_won(self) -> bool:
        return self.last_winnable == self.last_step and not self.win

    def verdict(self, step: int) -> Verdict:
        if step in self.undecided:
            return Verdict.UNKNOWN
        return Verdict.WINNABLE if step < self.undecided.start else Verdict.UNWINNABLE

    def needs_search(self, work_limit: int) -> bool:
        """Whether a step is undecided, and less than `work_limit` has been spent."""
        return bool(self.undecided) and self.work < work_limit


@dataclass(frozen=True)
class Mistake:
    """Why a move lost the game, or much of its chance, and what to play instead."""

    better: Hint
    kind: Kind = Kind.OTHER
    reason: tuple[Claim, ...] = ()
    goal: Goal | None = None  # that the better line, if it is a win, reaches first

    @property
    def named(self) -> frozenset[Card]:
        """The cards that the reason names."""
        return frozenset(card for claim in self.reason for card in claim.named)


@dataclass(frozen=True)
class Moment:
    """An action that mattered: a mistake, or else one of few moves that kept the win."""

    index: int  # in the game's history
    mistake: Mistake | None = None
    # The better line, from just before the mistake: to the win, or as far as the next new card.
    win: tuple[Move, ...] = ()
    before: float = 1.0  # the chance with the better line
    after: float = 0.0  # and with the mistake
    traps: int = 0  # in a narrow place, how many other moves lose; 0 for a mistake or an only move

    @property
    def cost(self) -> float:
        return self.before - self.after

    def plan(self, start: Position) -> Steps:
        """The whole better line. One that was not chosen for its goal comes to the point first."""
        steps = tuple(trace(start, self.win))
        return steps if self.mistake and self.mistake.goal else with_idle_moves_later(steps)

    def line(self, start: Position) -> Steps:
        """The better line as far as its goal or the next new card, or else its first few moves."""
        steps = self.plan(start)
        if not (self.mistake and steps and steps[-1].after.is_won):
            return steps
        goal = self.mistake.goal
        for count, step in enumerate(steps, start=1):
            is_long = counted_moves(steps[:count]) >= LENGTHS[-1]
            if goal.is_reached(start, step.after) if goal else is_long:
                return steps[:count]
        return steps


@dataclass(frozen=True)
class Review:
    """All that has been found in one game, side lines included."""

    findings: Findings  # of the main line
    moments: tuple[Moment, ...] = ()  # in the order played
    par: int | None = None  # of a won game with every card open; 0 if no win was found
    shown_steps: tuple[int, ...] = ()  # the program's own moves, which earn no praise
    lines_done: tuple[int, ...] = ()  # the side lines examined, by their last action
    lines_undecided: int = 0
    moves_done: tuple[int, ...] = ()  # the actions that the solver has judged one by one
    work: int = 0  # spent on side lines and only moves
    is_finished: bool = False
    chances: Chances | None = None  # where cards are hidden; `findings` are then only hindsight
    detours: tuple[Detour, ...] | None = None  # of a won game with every card open
    former_mistakes: tuple[Moment, ...] = ()  # found by peeking, and kept for their puzzles

    @property
    def mistakes(self) -> list[Moment]:
        return [each for each in self.moments if each.mistake]

    @property
    def kinds(self) -> list[Kind]:
        return [each.mistake.kind for each in self.moments if each.mistake]

    @property
    def was_winnable(self) -> bool | None:
        if self.findings.last_winnable is not None:
            return True
        return False if self.findings.first_lost == 0 else None

    def losing_moment(self, game: Game) -> Moment | None:
        """The mistake that lost the main line, once it has been found and explained."""
        if (step := self.findings.losing_step) is None:
            return None
        index = main_line(game)[step - 1]
        return next((each for each in self.moments if each.index == index and each.mistake), None)

    def can_sum_up(self, game: Game, work_limit: int) -> bool:
        """Whether the review can already say how the game was won or lost."""
        if self.chances:
            return self.chances.is_done
        return self.is_main_line_done(game, work_limit)

    def is_main_line_done(self, game: Game, work_limit: int) -> bool:
        findings = self.findings
        if self.chances and not self.chances.is_done:
            return False
        if findings.undecided:
            return not findings.needs_search(work_limit)
        if (step := findings.losing_step) is not None:
            is_judged = main_line(game)[step - 1] in self.moves_done and not game.rules.is_open
            return is_judged or self.losing_moment(game) is not None
        return not (findings.is_won and game.rules.is_open and self.par is None)

    def suited_to(self, game: Game) -> Self:
        """This review, ready to judge by chances if the game hides cards.

        One from archive format 1 judged such a game by peeking, so only its proofs still stand.
        """
        if self.chances or game.rules.is_open:
            return self
        return type(self)(
            self.findings,
            shown_steps=self.shown_steps,
            chances=Chances(),
            former_mistakes=tuple(self.mistakes),
        )

    def reopened(self) -> Self:
        """This review, ready for more work on whatever it left undecided."""
        return replace(self, lines_done=(), lines_undecided=0, work=0, is_finished=False)


def can_review(game: Game) -> bool:
    return len(game.history) <= LONGEST_GAME
