"""Finds puzzles in games that are played from new deals, by a player who slips now and then.

A position makes a puzzle if a goal can be reached soundly in a few moves, a tempting move on the
way goes wrong, and neither random play nor the weak player is likely to stumble on the answer.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from random import Random
from typing import TypeAlias

from solitaire_qt.coach.chances.estimates import best_lines, estimate
from solitaire_qt.coach.chances.playouts import fair_game
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.choices import effect
from solitaire_qt.coach.goals import (
    LENGTHS,
    STOCK_AIMS,
    Aim,
    Goal,
    counted_moves,
    goals_along,
    is_counted,
    ways_to,
)
from solitaire_qt.coach.puzzles.drafts import (
    WEAK_TRIES,
    Draft,
    Standard,
    ease_of,
    last_choice,
    rated,
    reason_to_the_point,
    spoils,
    temptations,
)
from solitaire_qt.coach.puzzles.judging import SMALL_LOSS, clear_gap
from solitaire_qt.coach.puzzles.puzzle import RatedPuzzle
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.findings import Mistake
from solitaire_qt.coach.review.mistake import explain
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.engine import Game, Move, Position, Rules, deal
from solitaire_qt.engine.assist.automatic import automatic_moves
from solitaire_qt.engine.assist.intent import distinct_moves
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.engine.steps import Steps, trace
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import Cancel, never
from solitaire_qt.solver.build import IS_COMPILED
from solitaire_qt.solver.solving import glance

_GAMES = 12 if IS_COMPILED else 1  # looked through in one search

# Where every card is open
_DEALS = 400 if IS_COMPILED else 20  # tried for one that can be won
_LOSABLE = 0.6  # of a win; after that much of it, a game can hardly be lost
_BEFORE_THE_LOSS = 4  # positions of a game that are looked at
_FEWEST_CHOICES = 3
_GOALS = 3  # tried in a position
_WAYS = 25  # tried to a goal

# Where cards are hidden
_SLIPS = 0.25
_HOPELESS = 0.02  # as a deal's chance
_HOPELESS_DEALS = 10 if IS_COMPILED else 2
_TRAPS = 2  # tried on a line
_MOST_DRAWS = 24  # in a line
_PLAYOUTS = 120
_SURE_GAP = 0.4  # by the estimate alone

_USUAL = Standard(
    weak_solves=2,
    random_solves=3,
    weak_moves=30,
    least_chance=0.2,
    suspect_gap=0.06,
    clear_gap=0.15,
    dullness=0,
)
_LOWER = Standard(
    weak_solves=WEAK_TRIES,
    random_solves=6,
    weak_moves=100,
    least_chance=0.1,
    suspect_gap=0.04,
    clear_gap=0.1,
    dullness=math.inf,
)
# Later passes repair most mistakes of the first, so its puzzles need searches of their own.
_FIRST_PASS = _LOWER._replace(random_solves=3, clear_gap=0.12, is_first_pass=True)
_FIRST_PASS_SHARES = {None: 0.1, Kind.STOCK: 0.5}  # by the kind that is wanted
_MISSES_BEFORE_LOWER = 4  # searches

_Plan: TypeAlias = tuple[object, ...]  # the effects of a line's counted moves


def find_puzzle(
    rules: Rules, seed: int, kind: Kind | None, misses: int = 0, cancel: Cancel = never
) -> RatedPuzzle | None:
    """A puzzle, of that kind if one is given. None if a few games hold none.

    Some rules leave little to decide. So after several `misses`, an easier puzzle will do.
    """
    chance, standard = Random(seed), _USUAL if misses < _MISSES_BEFORE_LOWER else _LOWER
    if rules.redeals and chance.random() < _FIRST_PASS_SHARES.get(kind, 0):
        standard = _FIRST_PASS
    searcher = _OpenSearch if rules.is_open else _HiddenSearch
    search = searcher(rules, chance, kind, standard, cancel)
    found = (search.in_a_new_game() for _ in range(_GAMES) if not cancel())
    return next(filter(None, found), None)


class _Search:
    """What the searches in open and in hidden games have in common."""

    def __init__(
        self, rules: Rules, chance: Random, kind: Kind | None, standard: Standard, cancel: Cancel
    ) -> None:
        self._rules = rules
        self._chance = chance
        self._kind = kind
        self._standard = standard
        self._cancel = cancel
        # A win takes longer to find where no card goes up before its whole suit.
        self._work = 5000 if rules.whole_suits or rules.decks > 1 else 1000
        self._verdict = cache(partial(glance, nodes=self._work, cancel=cancel))

    def _new_deal(self) -> int:
        return self._chance.randint(1, 1_000_000)

    def _mistake(self, draft: Draft, better: Sequence[Move]) -> Mistake | None:
        """What is wrong with the trap, unless that is of the wrong kind."""
        last = last_choice(draft.trap)
        view = View(draft.trap[last].before, draft.view.unseen)
        mistake = explain(view, moves_of(draft.trap[last:]), better)
        return mistake if self._kind in (None, mistake.kind) else None


class _OpenSearch(_Search):
    """Finds puzzles in open games, where the solver says which moves lose.

    The best trap is the direct way to the goal, where that loses.
    """

    _noise = 1.0  # of the weak player; it grows under rules that make a game hard to lose

    def in_a_new_game(self) -> RatedPuzzle | None:
        if (game := self._lost_game()) is None:
            return None
        steps = range(game.cursor, 0, -1)
        winnable = (each for each in steps if self._wins(game.position_at(each)))
        for step in sorted(islice(winnable, _BEFORE_THE_LOSS)):
            game.go_to(step)
            for goal in self._goals(game.position):
                draft = None if self._cancel() else self._draft(game.position, goal)
                if draft and (puzzle := self._puzzle(game, draft)):
                    return puzzle
        return None

    def _wins(self, position: Position) -> bool:
        return self._verdict(position) is Verdict.WINNABLE

    def _loses(self, position: Position) -> bool:
        return self._verdict(position) is Verdict.UNWINNABLE

    def _may_win(self, line: Steps) -> bool:
        return not self._loses(line[-1].after)

    def _win_from(self, position: Position) -> tuple[Move, ...]:
        return solve(position, seconds=None, nodes=4 * self._work, cancel=self._cancel).moves

    def _lost_game(self) -> Game | None:
        """A game that is played well for a while, and then by the weak player until it is lost."""
        numbers = (self._new_deal() for _ in range(_DEALS) if not self._cancel())
        number = next((each for each in numbers if self._wins(deal(self._rules, each))), None)
        if number is None:
            return None
        game = Game.dealt(self._rules, number)
        win = self._win_from(game.position)
        share = self._chance.random() ** 2 * _LOSABLE
        for move in win[: int(share * len(win))]:
            game.play(move)
        if safe := automatic_moves(game.position):
            game.act(safe)
        longest = self._standard.weak_moves
        for action in weak_game(game.position, number, self._cancel, longest, self._noise).actions:
            game.act(action.moves)
            if self._loses(game.position):
                return game
        self._noise *= 1.5
        return None

    def _goals(self, position: Position) -> list[Goal]:
        """A few of the goals that a player would think of, each some moves away."""
        if automatic_moves(position) or len(distinct_moves(position)) < _FEWEST_CHOICES:
            return []
        rules = position.rules
        buried = [card for pile in rules.column_piles for card in position.cards(pile)[:-1]]
        goals = [Goal(Aim.FREE, card) for card in buried if position.is_needed(card)]
        goals += [Goal(Aim.EMPTY_COLUMN)] * (not position.empty_columns or rules.whole_suits)
        if rules.whole_suits:
            tops = [cards[-1] for cards in map(position.cards, rules.column_piles) if cards]
            fitting = ((card, top) for top in tops for card in rules.joining[top])
            goals += [Goal(Aim.JOIN, card, top) for card, top in fitting if card in buried]
        near = [goal for goal in goals if min(goal.obstacles(position).values(), default=0) <= 4]
        return self._chance.sample(near, min(len(near), _GOALS))

    def _draft(self, position: Position, goal: Goal) -> Draft | None:
        trap: Steps | None = None
        for way in islice(ways_to(position, goal, effort=120), _WAYS):
            if not self._wins(way[-1].after):
                trap = trap or self._until_lost(way)
            elif counted_moves(way) in LENGTHS:
                tempting = (each for each in temptations(way, goal) if self._loses(each[-1].after))
                trap = trap or next(tempting, None)
                return Draft(View(position, frozenset()), goal, way, trap) if trap else None
            else:
                break
        return None

    def _until_lost(self, way: Steps) -> Steps | None:
        """The way as far as the action that is proved to lose, if there is one."""
        ends = [index for index, step in enumerate(way) if index and is_counted(step)] + [len(way)]
        end = next((end for end in ends if not self._wins(way[end - 1].after)), len(way))
        return way[:end] if self._loses(way[end - 1].after) else None

    def _puzzle(self, game: Game, draft: Draft) -> RatedPuzzle | None:
        ease = ease_of(draft, self._may_win, self._standard, self._chance, self._cancel)
        if ease is None or not (rest := self._win_from(draft.line[-1].after)):
            return None
        win = (*moves_of(draft.line), *rest)
        last = last_choice(draft.trap)
        is_on_line = draft.trap[:last] == draft.line[:last]
        better = win[last:] if is_on_line else self._win_from(draft.trap[last].before)
        mistake = better and self._mistake(draft, better)
        return rated(game, draft, mistake, win, ease) if mistake and mistake.reason else None


class _HiddenSearch(_Search):
    """Finds puzzles in games with hidden cards, where moves are compared by their chances.

    The answer is the fair player's line, and the trap is a tempting move that leaves it.
    """

    def in_a_new_game(self) -> RatedPuzzle | None:
        game, moves = self._hopeful_game()
        plans: set[_Plan] = set()
        for move in moves:
            seen = game.seen
            game.play(move)
            if len(self._rules.deck) - len(game.seen) <= 1 or self._cancel():
                return None
            if self._standard.is_first_pass and _has_redealt(game.position):
                return None
            if move == STOCK_MOVE and game.seen == seen:
                continue
            for lines in islice(self._traps(View.of(game.position, game.seen), plans), _TRAPS):
                if (found := _near_its_trap(*lines)) and (puzzle := self._puzzle(game, *found)):
                    return puzzle
        return None

    def _hopeful_game(self) -> tuple[Game, list[Move]]:
        """A new game and its moves. Where few deals are won, the longest of many, with no slips."""
        game = Game.dealt(self._rules, self._new_deal())
        if estimate(View.of(game.start, game.seen)) >= _HOPELESS:
            seed = self._chance.getrandbits(32)
            return game, fair_game(game.start, slips=_SLIPS, seed=seed, cancel=self._cancel)
        games = (Game.dealt(self._rules, self._new_deal()) for _ in range(_HOPELESS_DEALS))
        played = ((game, fair_game(game.start, cancel=self._cancel)) for game in games)
        return max(played, key=lambda each: len(each[1]))

    def _traps(self, view: View, plans: set[_Plan]) -> Iterator[tuple[View, Steps, Steps]]:
        """The fair player's line, with each trap that spoils it, the worst first.

        `plans` holds the lines that were tried earlier in the game, since draws do not change them.
        """
        standard = self._standard
        moves, chance = next(iter(best_lines(view)), ((), 0.0))
        if chance < standard.least_chance or len(moves) < LENGTHS[0]:
            return
        line = tuple(trace(view.position, moves))
        plan = tuple(effect(step) for step in line if is_counted(step))
        if not plan or any(plan == earlier[-len(plan) :] for earlier in plans):
            return
        plans.add(plan)
        traps = map(view.until_news, temptations(line, None, standard.dullness))
        gaps = [
            (chance - estimate(view, moves_of(trap)), trap) for trap in traps if not self._cancel()
        ]
        for gap, trap in sorted(gaps, key=lambda each: -each[0]):
            if gap >= standard.suspect_gap and spoils(trap, line):
                yield view, line, trap

    def _puzzle(self, game: Game, opening: Steps, draft: Draft) -> RatedPuzzle | None:
        view, line = draft.view, moves_of(draft.line)
        if self._standard.is_first_pass and _has_redealt(view.position):
            return None
        ease = ease_of(
            draft, partial(_may_be_sound, draft), self._standard, self._chance, self._cancel
        )
        if ease is None:
            return None
        mistake = self._mistake(draft, line[last_choice(draft.trap) :])
        if mistake is None:
            return None
        mistake = replace(mistake, reason=reason_to_the_point(mistake.reason, draft.line))
        if self._standard is _USUAL and not mistake.reason:
            return None
        chances = clear_gap(
            view, line, moves_of(draft.trap), self._standard.clear_gap, _PLAYOUTS, self._cancel
        )
        if chances is None:
            return None
        for step in opening:
            game.play(step.move)
        return rated(game, draft, mistake, line, ease, chances)


def _has_redealt(position: Position) -> bool:
    return position.redeals_left != position.rules.redeals


def _near_its_trap(view: View, line: Steps, trap: Steps) -> tuple[Steps, Draft] | None:
    """Start a puzzle as near to its trap as leaves a goal of a few moves.

    Returns the steps to skip, and the draft that begins after them.

    A trap at the last move catches nobody, since the goal names the card to be moved.
    """
    fork = last_choice(trap)
    for start in range(fork, -1, -1):
        later = View(line[start].before, view.unseen)
        found = None if automatic_moves(later.position) else _goal_of(later, line[start:])
        if found and start + len(found[1]) > fork:
            is_short = sum(step.is_draw for step in found[1]) <= _MOST_DRAWS
            is_given_away = found[0].named and counted_moves(line[fork:]) == 1
            return (
                (line[:start], Draft(later, *found, trap[start:]))
                if is_short and not is_given_away
                else None
            )
    return None


def _may_be_sound(draft: Draft, steps: Steps) -> bool:
    """Whether a try that reaches the goal might pass. Estimates are too rough to be strict with.

    But any try can turn the stock, so there they must decide.
    """
    wrong = draft.trap[last_choice(draft.trap)]
    if not wrong.is_turn and effect(wrong) in map(effect, steps):
        return False
    gap = estimate(draft.view, moves_of(draft.line)) - estimate(draft.view, moves_of(steps))
    return gap < (SMALL_LOSS if draft.goal.aim in STOCK_AIMS else _SURE_GAP)


def _goal_of(view: View, line: Steps) -> tuple[Goal, Steps] | None:
    """What a fair line is for, and the line as far as that. None unless it takes a few moves."""
    last, length = line[-1], counted_moves(line)
    goal = next((goal for count, goal in goals_along(line) if count == len(line)), None)
    if goal and length in LENGTHS:
        return goal, line
    is_first_turn = last.is_turn and not any(step.is_turn for step in line[:-1])
    if is_first_turn and view.is_news(last) and length + last.is_draw in LENGTHS:
        return Goal(Aim.DEAL if last.is_deal else Aim.DRAW), line
    return None
