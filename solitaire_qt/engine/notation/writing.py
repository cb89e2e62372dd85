"""Boards and records, written in Freecell Solver's format, extended."""

from collections.abc import Iterable, Iterator, Set

from solitaire_qt.engine.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    RANKS,
    SPADES,
    SUITS,
    Card,
    card_text,
    rank_of,
)
from solitaire_qt.engine.game import Game
from solitaire_qt.engine.games import FREECELL, changed_options, option_text
from solitaire_qt.engine.piles import STOCK, WASTE, Pile
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Base, Rules
from solitaire_qt.engine.tree import Node

MOVES_PER_LINE = 16
UNKNOWN = "??"
# A record's branches and marks are comments, so a reader that knows neither sees its main line.
BRANCH, MARK = "#branch", "#mark"


def write_board(position: Position, unknown: Set[Card] = frozenset()) -> str:
    """The position as a board, with `??` for the cards that are `unknown`."""
    rule_lines = [] if position.rules == FREECELL else _rule_lines(position.rules)
    return "".join(f"{line}\n" for line in rule_lines) + write_bare_board(position, unknown)


def write_bare_board(position: Position, unknown: Set[Card] = frozenset()) -> str:
    """The cards alone: Freecell Solver takes the game and its rules as flags."""

    def words_of(pile: Pile) -> list[str]:
        return [UNKNOWN if card in unknown else card_text(card) for card in position.cards(pile)]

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
    lines += [_line("Reserve", words_of(fan)) for fan in rules.reserve_piles]
    if rules.has_stock:
        lines.append(_line("Stock", reversed(words_of(STOCK))))
    if rules.has_waste:
        lines.append(_line("Waste", words_of(WASTE)))
        lines.append(f"Redeals: {option_text(position.redeals_left)}")
    for pile in rules.column_piles:
        cards, hidden = words_of(pile), position.face_down(pile)
        lines.append(_line("", [*(f"<{word}>" for word in cards[:hidden]), *cards[hidden:]]))
    return "\n".join(lines) + "\n"


def write_record(game: Game) -> str:
    """The game's start, and every move up to its present position."""
    words = " ".join(action.text for action in game.actions[: game.cursor]).split()
    return write_start(game) + _move_lines(words)


def write_analysis(game: Game) -> str:
    """The record with its branches, notes and marks. With none, it is just `write_record`."""
    nodes = game.tree.walk()
    is_plain = not any(node.note or node.is_marked or node.children[1:] for node in nodes)
    return write_record(game) if is_plain else write_tree(game)


def write_tree(game: Game) -> str:
    """The record of the game's whole tree. Its main line leads to the present position."""
    main = game.node.path()
    lines = [text for _, text in _rows(main)]
    lines[0] = f"Moves: {lines[0]}".rstrip()
    # A branch is read as leaving the latest line that is long enough, so late ones go first.
    waiting = _branches(main)
    while waiting:
        first = waiting.pop()
        line = [first, *first.continuation()]
        lines += [f"{BRANCH} {number}: {text}" if number else text for number, text in _rows(line)]
        waiting += _branches(line)
    return write_start(game) + "\n".join(lines) + "\n"


def _branches(line: list[Node]) -> list[Node]:
    """The first nodes of the branches that leave a line, in the reverse of their written order."""
    own = set(line)
    return [child for node in line for child in reversed(node.children) if child not in own]


def _rows(line: list[Node]) -> Iterator[tuple[int | None, str]]:
    """Rows of moves, each with its first move's number, and the marks and notes between them."""
    words: list[str] = []
    for node in line:
        words += node.word.split()
        if node.note or node.is_marked or len(words) == MOVES_PER_LINE or node is line[-1]:
            yield node.number - len(words) + 1, " ".join(words)
            words = []
        if node.is_marked:
            yield None, MARK
        yield from ((None, f"# {text}".rstrip()) for text in node.note.splitlines())


def write_start(game: Game) -> str:
    if game.deal is None:
        return write_board(game.start, game.unknown)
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
