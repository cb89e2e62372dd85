"""Moves as text: standard FreeCell notation, extended."""

import re
from collections.abc import Iterable

from solitaire_qt.engine.assist.intent import aim
from solitaire_qt.engine.cards import SUITS
from solitaire_qt.engine.errors import IllegalMoveError, InputError, Problem, Refusal, Refused
from solitaire_qt.engine.notation.words import latinised
from solitaire_qt.engine.piles import (
    STOCK_MOVE,
    WASTE,
    Move,
    Pile,
    PileKind,
    cell,
    column,
    foundation,
    reserve,
)
from solitaire_qt.engine.playing import play
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Build, Rules, Together

DIGITS = "1234567890"
LETTERS = "abcdefgk"
PILE_KEYS = f"{DIGITS}{LETTERS}rwh"
MOVE_PATTERN = re.compile(rf"s|h[{DIGITS}][cdhs]|[{PILE_KEYS}]{{2}}(v[0-9a-f]{{1,8}})?")
_WITH_TEN = re.compile(r"(10|.)(10|.)(v.*|)")
# What other programs call the foundation. A game that has such a pile keeps the key for that.
_OTHER_FOUNDATION_KEYS = ("f", "0")


def find_move(word: str, *, ten_columns: bool = False) -> str | None:
    """The word as `MOVE_PATTERN` spells it, if it is a move.

    With `ten_columns` the last may be written `10`, as Freecell Solver does.
    """
    plain = latinised(word).lower()
    if ten_columns and (piles := _WITH_TEN.fullmatch(plain)):
        plain = piles[1][-1] + piles[2][-1] + piles[3]
    return plain if MOVE_PATTERN.fullmatch(plain) else None


def pile_key(rules: Rules, pile: Pile) -> str:
    match pile.kind:
        case PileKind.COLUMN:
            return DIGITS[pile.number]
        case PileKind.RESERVE if not rules.fans:
            return "r"
        case PileKind.CELL | PileKind.RESERVE:
            return LETTERS[pile.number]
        case PileKind.STOCK:
            return "s"
        case PileKind.WASTE:
            return "w"
        case PileKind.FOUNDATION:
            return "h"


def pile_for_key(rules: Rules, key: str) -> Pile | None:
    """The pile that one of `PILE_KEYS` names in this game, if it has one."""
    if key.isdigit():
        pile = column(DIGITS.index(key))
    elif key in LETTERS:
        pile = (reserve if rules.fans else cell)(LETTERS.index(key))
    else:
        pile = {"r": reserve(), "w": WASTE, "h": foundation(0)}[key]
    return pile if pile in rules.piles and pile_key(rules, pile) == key else None


def write_move(position: Position, move: Move) -> str:
    if move == STOCK_MOVE:
        return "s"
    rules = position.rules
    word = pile_key(rules, move.source) + pile_key(rules, move.target)
    if move.source.kind is PileKind.FOUNDATION:
        return word + SUITS[move.source.number].lower()
    # Two cards may fit on the same one: in a run of more than 13, or among cards in no order.
    is_unordered = rules.together is Together.FACE_UP and rules.build is not Build.SUIT
    needs_count = move.count > (13 if position.cards(move.target) and not is_unordered else 1)
    return f"{word}v{move.count:x}" if needs_count else word


def write_moves(position: Position, moves: Iterable[Move]) -> list[str]:
    """The words for a line of moves that starts at `position`."""
    words = []
    for move in moves:
        words.append(write_move(position, move))
        position = play(position, move)
    return words


def read_move(position: Position, word: str, *, longest: bool = False) -> Move:
    """The move that a word matching `MOVE_PATTERN` names; it may be an illegal one.

    With no count, a move to an empty column takes one card, or with `longest` all that can go.
    """
    rules = position.rules
    if word == "s":
        return STOCK_MOVE
    source, target = pile_for_key(rules, word[0]), pile_for_key(rules, word[1])
    if target is None and word[1:] in _OTHER_FOUNDATION_KEYS:
        target = foundation(0)
    if source is None or target is None:
        raise IllegalMoveError(Refusal(Refused.NO_SUCH_PILE))
    if source.kind is PileKind.FOUNDATION:
        if not rules.comes_down:
            raise IllegalMoveError(Refusal(Refused.STAYS_UP))
        if len(word) != 3:
            raise IllegalMoveError(Refusal(Refused.NEEDS_SUIT))
        return Move(foundation(SUITS.index(word[2].upper())), target)
    if word[3:]:
        return aim(position, source, target, int(word[3:], 16))
    return aim(position, source, target, None if longest or position.cards(target) else 1)


def read_moves(position: Position, words: Iterable[str]) -> list[Move]:
    """The reverse of `write_moves`. Raises `ValueError`."""
    moves = []
    for word in words:
        if not MOVE_PATTERN.fullmatch(word):
            raise InputError(Problem.NOT_A_MOVE, word=word)
        moves.append(read_move(position, word))
        position = play(position, moves[-1])
    return moves
