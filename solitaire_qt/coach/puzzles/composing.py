"""Makes puzzles from new deals: where a tempting move loses, and few moves do not.

It works backward, as a composer of chess problems does. A move is taken back from a dead end, so
it loses; if the game can then be won, harmless moves are played until few are left.
"""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from random import Random
from typing import NamedTuple

from solitaire_qt.coach.choices import choices, effect, is_idle
from solitaire_qt.coach.hints.following import opening_hints
from solitaire_qt.coach.puzzles.dead_ends import dead_ends, is_doomed, is_lost, unseen_in
from solitaire_qt.coach.puzzles.puzzle import LEVELS, Puzzle, kinds_in
from solitaire_qt.coach.puzzles.retracting import retractions
from solitaire_qt.coach.restating import restate
from solitaire_qt.coach.review.findings import Mistake
from solitaire_qt.coach.review.reasons.facts import Kind
from solitaire_qt.coach.review.reasons.reason import reason_for
from solitaire_qt.coach.weak_player import appeal
from solitaire_qt.engine import Move, Position, Rules, write_board
from solitaire_qt.engine.assist.automatic import after_automatic_moves, automatic_moves
from solitaire_qt.engine.legality import refusal
from solitaire_qt.engine.notation.board import with_twins_in_order
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.steps import Step, trace
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import Cancel, never
from solitaire_qt.solver.build import IS_COMPILED
from solitaire_qt.solver.solving import glance

_MOST_WINNERS = 4
_SEARCH, _LONG_SEARCH = 700, 5000  # positions, for each move
_DEALS = 20 if IS_COMPILED else 2
_TRAPS = 20  # tried in a deal
_ALIKE = 2  # of those that can be won, with the same card and place
_SEARCHES = 40  # that are no quick proofs, in a deal
_COVERING = {Kind.BURIED, Kind.TWIN}


class _Spot(NamedTuple):
    trap: Step
    answer: Step
    odds: float  # against a guess


def compose(rules: Rules, seed: int, kind: Kind | None, cancel: Cancel = never) -> Puzzle | None:
    """A puzzle of that kind if a few deals give one, or else of any that they give."""
    chance, other = Random(seed), None
    for _ in range(_DEALS):
        for puzzle in _Composer(chance, cancel).puzzles(rules, kind):
            if kind in (None, puzzle.mistake.kind):
                return puzzle
            other = puzzle
        if cancel():
            break
    return other


class _Composer:
    """Of one deal."""

    def __init__(self, chance: Random, cancel: Cancel) -> None:
        self._chance = chance
        self._cancel = cancel
        self._searches = 0

    def puzzles(self, rules: Rules, kind: Kind | None) -> Iterator[Puzzle]:
        ends = dead_ends(rules, self._chance, keeps_reserve=kind is not Kind.COLUMN)
        kinds = [kind] if kind else kinds_in(rules)
        self._chance.shuffle(kinds)
        by_turns = chain.from_iterable(zip_longest(*(self._traps(ends, each) for each in kinds)))
        tried = Counter[object]()
        for trap in islice(filter(None, by_turns), _TRAPS):
            if tried[effect(trap)] < _ALIKE and self._judge(trap.before) is Verdict.WINNABLE:
                tried[effect(trap)] += 1
                if (spot := self._tightened(trap)) and (puzzle := _puzzle_at(spot, self._chance)):
                    yield puzzle

    def _traps(self, ends: list[Position], kind: Kind) -> Iterator[Step]:
        found = [each for end in ends for each in retractions(end, kind)]
        self._chance.shuffle(found)
        for before, move in found:
            if self._cancel():
                return
            trap = _tempting(before, move)
            if trap and is_lost(trap.after) and _looks_like(kind, trap):
                yield trap

    def _tightened(self, trap: Step) -> _Spot | None:
        """A winning move after which the trap is still set decides nothing, so it is played."""
        while True:
            steps = choices(trap.before)
            self._chance.shuffle(steps)
            most, unproved = min(_MOST_WINNERS, len(steps) // 2), 0
            answer = later = None
            for step in steps:
                verdict = self._judge(step.after)
                unproved += verdict is not Verdict.UNWINNABLE
                if verdict is Verdict.WINNABLE:
                    again = _set_again(trap, step)
                    answer, later = (answer or step, again) if again else (step, later)
                if unproved > most and later:
                    break
            if answer and unproved <= most:
                return _Spot(trap, answer, len(steps) / unproved)
            if later is None:
                return None
            trap = later

    def _judge(self, position: Position) -> Verdict:
        if self._searches >= _SEARCHES or self._cancel():
            return Verdict.UNKNOWN
        verdict = glance(position, _work(position.rules))
        self._searches += verdict is not Verdict.UNWINNABLE
        return verdict


def _work(rules: Rules) -> int:
    """A win takes longer with two decks, and where no card goes up before its whole suit."""
    return _LONG_SEARCH if rules.whole_suits or rules.decks > 1 else _SEARCH


def _tempting(before: Position, move: Move) -> Step | None:
    if refusal(before, move) or appeal(before, move) is None or automatic_moves(before):
        return None
    step = Step.of(before, move)
    return None if is_idle(step) else step


def _looks_like(kind: Kind, trap: Step) -> bool:
    """Two kinds come of covering a card: by whether it could have moved, or held another."""
    if kind not in _COVERING or not set(kinds_in(trap.before.rules)) >= _COVERING:
        return True
    others = [step for step in choices(trap.before) if not step.is_turn]
    built = (step for step in others if step.onto is not None)
    has_rival = any((step.card == trap.card) != (step.onto == trap.onto) for step in built)
    could_move = any(step.move.source == trap.move.target for step in others)
    return has_rival if kind is Kind.TWIN else could_move and not has_rival


def _set_again(trap: Step, harmless: Step) -> Step | None:
    table = after_automatic_moves(harmless.after)
    moves = (trap.move,) if trap.is_turn else restate(table, trap)
    if not moves or (len(moves) > 1 and table.redeals_left is not None):  # turns must be free
        return None
    again = _tempting(play_all(table, moves[:-1]), moves[-1])
    return again if again and effect(again) == effect(trap) and is_lost(again.after) else None


def _puzzle_at(spot: _Spot, chance: Random) -> Puzzle | None:
    # A card that the trap turns up was not seen when the move was chosen.
    if not is_doomed(spot.trap.after, unseen_in(spot.trap.before), chance):
        return None
    table, answer = spot.trap.before, spot.answer
    opening = (answer.move,) if answer.before == table else restate(table, answer) or ()
    win = (*opening, *solve(answer.after, seconds=None, nodes=2 * _work(table.rules)).moves)
    table = with_twins_in_order(table)  # as its board will be read
    line, played = tuple(trace(table, win)), tuple(trace(table, [spot.trap.move]))
    kind, reason = reason_for(played, played[-1].after, line)
    if kind is Kind.OTHER or not reason or not line[-1].after.is_won:
        return None
    mistake = Mistake(opening_hints(table, win, 1, automatic=True)[0], kind, reason)
    seen = tuple(sorted(set(table.rules.deck) - unseen_in(table)))
    proof = solve(spot.trap.after, seconds=None, nodes=_work(table.rules)).nodes
    level = _level(spot.odds, proof)
    return Puzzle(write_board(table), (), seen, (spot.trap.move,), mistake, win, level)


def _level(odds: float, proof: int) -> int:
    """Harder when a guess is less likely to be right, and when the loss takes longer to show."""
    hardness = math.log2(odds) + math.log10(max(proof, 1))
    return min(max(round(1.5 * hardness - 0.7), LEVELS[0]), LEVELS[-1])
