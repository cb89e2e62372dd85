"""Finds where a game wasted moves: stretches whose last table could have been reached sooner."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import count, islice, pairwise
from typing import TypeAlias

from solitaire_qt.coach.effort import RECENT
from solitaire_qt.coach.review.history import game_along, main_line
from solitaire_qt.engine import Game, Move, PileKind, Position
from solitaire_qt.engine.assist.intent import distinct_steps
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.steps import trace
from solitaire_qt.solver.budget import Cancel, never

_LEAST_SAVING = 2  # moves
_LONGEST_WAY = 10  # moves; a longer one is no lesson
_LONGEST_STRETCH = 30  # actions
_MOST_SEARCHES = 60
_EFFORT = 80  # positions, for each search

# For each card, the card that it lies on, or else the kind of pile that it lies in.
_Supports: TypeAlias = frozenset[tuple[Card, Card | str]]


@dataclass(frozen=True)
class Detour:
    """The main line from one step to a later one, and a shorter way between the same tables."""

    start: int
    end: int
    way: tuple[Move, ...]
    saving: int  # in moves

    def restless_card(self, game: Game) -> Card:
        """The card that was moved most often beyond what the shorter way needs."""
        played = (step for action in game.actions[self.start : self.end] for step in action.steps)
        moves = Counter(step.card for step in played)
        moves.subtract(step.card for step in trace(game.position_at(self.start), self.way))
        return moves.most_common(1)[0][0]

    def shortened(self, game: Game) -> Game:
        """A copy of the game that stands at the detour's start, with the shorter way to redo."""
        copy = game_along(game, main_line(game)[: self.start])
        for move in self.way:
            copy.act([move])
        copy.go_to(self.start)
        return copy


def find_detours(
    game: Game, shown_steps: Set[int] = frozenset(), cancel: Cancel = never
) -> tuple[Detour, ...]:
    """The detours of a game with every card open, in order. None includes a move of the program's.

    No two overlap, so their savings add up.
    """
    found: list[Detour] = []
    stretches = (
        (start, end)
        for _, _, start, end in sorted(_suspects(game))
        if all(end <= each.start or each.end <= start for each in found)
        and shown_steps.isdisjoint(range(start + 1, end + 1))
    )
    for start, end in islice(stretches, _MOST_SEARCHES):
        taken = game.moves_at(end) - game.moves_at(start)
        most = min(taken - _LEAST_SAVING, _LONGEST_WAY)
        way = None if cancel() else _way(game.position_at(start), game.position_at(end), most)
        if way is not None:
            found.append(Detour(start, end, way, taken - len(way)))
    return tuple(sorted(found, key=lambda each: each.start))


def _suspects(game: Game) -> Iterator[tuple[int, int, int, int]]:
    """The stretches that may be detours, each as (-most saving, least moves, start, end).

    A move gives just one card a new support, so the number of cards whose support has changed is
    a lower bound on the moves. A stretch must both begin and end with a move that may be wasted.
    """
    steps = range(max(len(game.actions) - RECENT, 0), len(game.actions) + 1)
    supports = {step: _supports(game.position_at(step)) for step in steps}

    def slack(start: int, end: int) -> int:
        return game.moves_at(end) - game.moves_at(start) - len(supports[end] - supports[start])

    for start in steps:
        for end in range(start + 1, min(start + _LONGEST_STRETCH + 1, steps.stop)):
            least, spare = len(supports[end] - supports[start]), slack(start, end)
            is_tight = spare > max(slack(start + 1, end), slack(start, end - 1))
            if is_tight and spare >= _LEAST_SAVING and least <= _LONGEST_WAY:
                yield -spare, least, start, end


def _supports(table: Position) -> _Supports:
    """What each card lies on: a key that ignores the order of the cells and the columns."""
    pairs: list[tuple[Card, Card | str]] = []
    for pile in table.rules.piles:
        cards: Sequence[Card] = table.cards(pile)
        pairs += ((card, pile.kind.name) for card in cards[:1])
        is_up = pile.kind is PileKind.FOUNDATION
        pairs += ((card, "up" if is_up else under) for under, card in pairwise(cards))
    return frozenset(pairs)


def _way(start: Position, end: Position, most: int) -> tuple[Move, ...] | None:
    """The shortest way between two tables, if A* soon finds one of `most` moves or fewer."""
    goal, tie_break = _supports(end), count()
    first = _supports(start)
    frontier: list[tuple[int, int, int, Position, tuple[Move, ...]]]
    frontier, known = [(0, len(goal - first), next(tie_break), start, ())], {first: 0}
    for _ in range(_EFFORT):
        if not frontier:
            break
        _, left, _, table, way = heapq.heappop(frontier)
        if not left:
            return way
        for step in distinct_steps(table):
            if step.goes_up and not end.is_up(step.card):
                continue
            supports, length = _supports(step.after), len(way) + 1
            left = len(goal - supports)
            if length + left <= most and length < known.get(supports, most + 1):
                known[supports] = length
                entry = length + left, left, next(tie_break), step.after, (*way, step.move)
                heapq.heappush(frontier, entry)
    return None
