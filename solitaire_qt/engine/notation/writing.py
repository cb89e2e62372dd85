"""Boards and records, written in Freecell Solver's format, extended."""

from collections.abc import Iterable

from solitaire_qt.engine.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    RANKS,
    SPADES,
    SUITS,
    card_text,
    rank_of,
)
from solitaire_qt.engine.game import Game
from solitaire_qt.engine.games import FREECELL, changed_options, option_text
from solitaire_qt.engine.piles import STOCK, WASTE, Pile
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Base, Rules

MOVES_PER_LINE = 16


def write_board(position: Position) -> str:
    rule_lines = [] if position.rules == FREECELL else _rule_lines(position.rules)
    return "".join(f"{line}\n" for line in rule_lines) + write_bare_board(position)


def write_bare_board(position: Position) -> str:
    """The cards alone: Freecell Solver takes the game and its rules as flags."""
    rules, lines = position.rules, []
    if rules.base is not Base.ACE and position.base is not None:
        lines.append(f"Base: {RANKS[position.base]}")
    cells = [position.top(pile) for pile in rules.cell_piles]
    if not rules.is_open or position.cards_up or any(card is not None for card in cells):
        suits = (HEARTS, CLUBS, DIAMONDS, SPADES)
        piles = (pile for suit in suits for pile in rules.foundations_by_suit[suit])
        lines.append(_line("Foundations", (_foundation_text(position, pile) for pile in piles)))
        if cells:
            words = ("-" if card is None else card_text(card) for card in cells)
            lines.append(_line("Freecells", words))
    lines += [_line("Reserve", map(card_text, position.cards(fan))) for fan in rules.reserve_piles]
    if rules.has_stock:
        lines.append(_line("Stock", map(card_text, reversed(position.cards(STOCK)))))
    if rules.has_waste:
        lines.append(_line("Waste", map(card_text, position.cards(WASTE))))
        lines.append(f"Redeals: {option_text(position.redeals_left)}")
    lines += [_line("", _column_words(position, pile)) for pile in rules.column_piles]
    return "\n".join(lines) + "\n"


def write_record(game: Game) -> str:
    """The game's start, and every move up to its present position."""
    words = " ".join(action.text for action in game.actions[: game.cursor]).split()
    return write_start(game) + _move_lines(words)


def write_start(game: Game) -> str:
    if game.deal is None:
        return write_board(game.start)
    return "\n".join([*_rule_lines(game.rules), f"Deal: {game.deal}"]) + "\n"


def _move_lines(words: list[str]) -> str:
    starts = range(0, len(words), MOVES_PER_LINE)
    rows = "\n".join(" ".join(words[start : start + MOVES_PER_LINE]) for start in starts)
    return f"Moves: {rows}".rstrip() + "\n"


def write_options(options: dict[str, str]) -> str:
    return " ".join(f"{name}={text}" for name, text in options.items())


def _rule_lines(rules: Rules) -> list[str]:
    options = write_options(changed_options(rules))
    return [f"Game: {rules.game}", *([f"Rules: {options}"] if options else [])]


def _line(heading: str, words: Iterable[str]) -> str:
    return " ".join([f"{heading}:", *words])


def _foundation_text(position: Position, pile: Pile) -> str:
    top, suit = position.top(pile), position.rules.foundation_suits[pile.number]
    return f"{SUITS[suit]}-{'0' if top is None else RANKS[rank_of(top)]}"


def _column_words(position: Position, pile: Pile) -> list[str]:
    hidden = position.face_down(pile)
    words = map(card_text, position.cards(pile))
    return [f"<{word}>" if index < hidden else word for index, word in enumerate(words)]
