"""Plays written moves: literally, or in the styles that leave something out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self, TypeAlias

from solitaire_qt.engine.assist.automatic import send_up
from solitaire_qt.engine.cards import TWO, Card, rank_of
from solitaire_qt.engine.errors import IllegalMoveError, Refusal
from solitaire_qt.engine.games import FREECELL
from solitaire_qt.engine.notation.moves import read_move
from solitaire_qt.engine.piles import Move, Pile
from solitaire_qt.engine.playing import play
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Rules

# Going back for shorter runs could take exponential time; no real solution needs this many steps.
_SPARE_STEPS = 2_000

# The moves that a style leaves unwritten after each move, and where they lead.
_Style: TypeAlias = Callable[[Position], tuple[list[Move], Position]]


@dataclass(slots=True, eq=False, repr=False)
class Replay:
    """Where the first `played` written moves lead, and why the next was refused if it was."""

    position: Position
    played: int = 0
    last_action: Sequence[Move] = ()
    earlier: Self | None = None
    refusal: Refusal | None = None

    def actions(self) -> list[Sequence[Move]]:
        actions = []
        step = self
        while step.earlier is not None:
            actions.append(step.last_action)
            step = step.earlier
        return actions[::-1]


def replay(start: Position, words: Sequence[str], *, is_literal: bool = False) -> Replay:
    """The first reading that wins, else the one that gets furthest; on a tie, the earlier."""
    best = _replay_literally(start, words)
    for style in _styles(start.rules):
        if is_literal or _wins(best):
            break
        reading = _replay_without_counts(start, words, style)
        if _wins(reading) or reading.played > best.played:
            best = reading
    return best


def _styles(rules: Rules) -> Iterator[_Style]:
    if rules.game == FREECELL.game:
        yield _published_style
    if rules.is_open:
        yield _solver_style


def _wins(reading: Replay) -> bool:
    return reading.position.is_won and reading.refusal is None


def _replay_literally(start: Position, words: Sequence[str]) -> Replay:
    step = Replay(start)
    try:
        for word in words:
            move = read_move(step.position, word)
            step = Replay(play(step.position, move), step.played + 1, [move], step)
    except IllegalMoveError as error:
        step.refusal = error.refusal
    return step


def _replay_without_counts(start: Position, words: Sequence[str], style: _Style) -> Replay:
    """Each move to an empty column takes the longest run, and a shorter one if that fails."""
    furthest = Replay(start)
    waiting: list[tuple[Replay, int | None]] = [(furthest, None)]  # with the count to try
    tried: set[tuple[int, Position]] = set()
    for _ in range(len(words) + 1 + _SPARE_STEPS):
        if not waiting:
            break
        step, count = waiting.pop()
        if step.played < len(words):
            try:
                waiting += _next_steps(step, words[step.played], count, style, tried)
                continue
            except IllegalMoveError as error:
                step.refusal = error.refusal
        if _wins(step):
            return step
        furthest = max(furthest, step, key=lambda each: each.played)
    return furthest


def _next_steps(
    step: Replay, word: str, count: int | None, style: _Style, tried: set[tuple[int, Position]]
) -> list[tuple[Replay, int | None]]:
    """The same step with a shorter run, if there is one, and the step after it."""
    moves, after = _meaning(step.position, word, count, style)
    move = moves[0]
    is_vague = move.count > 1 and not word[2:] and not step.position.cards(move.target)
    if is_vague and count is None:
        if (step.played, step.position) in tried:
            return []
        tried.add((step.played, step.position))
    shorter = [(step, move.count - 1)] if is_vague else []
    return [*shorter, (Replay(after, step.played + 1, moves, step), None)]


@lru_cache(maxsize=1024)  # going back meets the same positions again and again
def _meaning(
    position: Position, word: str, count: int | None, style: _Style
) -> tuple[tuple[Move, ...], Position]:
    move = read_move(position, word, longest=True)
    move = replace(move, count=count) if count else move
    unwritten, after = style(play(position, move))
    return (move, *unwritten), after


def _published_style(position: Position) -> tuple[list[Move], Position]:
    return send_up(position, _microsoft_sends_up)


def _solver_style(position: Position) -> tuple[list[Move], Position]:
    """Freecell Solver's `-sn` writes every move."""
    return [], position


def _microsoft_sends_up(position: Position, _source: Pile, card: Card) -> bool:
    return rank_of(card) <= TWO or all(map(position.is_up, position.rules.fitting[card]))
