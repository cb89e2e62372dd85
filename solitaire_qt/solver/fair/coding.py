"""How the fair player numbers cards, piles and moves, and the way to and from the engine's."""

from collections.abc import Iterable, Iterator

from solitaire_qt.engine import Move, Pile, PileKind, Position, Rules, play
from solitaire_qt.engine.piles import STOCK_MOVE, WASTE, column, foundation, reserve

# A seen card is its face, with the rank counted from the base rank. So `code >> 2` cards of its
# suit go up before it, twins are not told apart, and a set of faces fits in a word.
FACES = 52
ALL_FACES = (1 << FACES) - 1
FIRST_SUIT = ALL_FACES // 15  # the faces of the clubs
EMPTY = 52  # the top of a pile with no cards
BLANK = 53  # the first unseen card. The others follow, numbered by where they lie.

# The columns come first, then the reserves. The talon is the waste and the stock in one row.
TALON, FOUNDATION = 10, 11
ROOM = 104  # in each pile

ENDLESS = 255  # as a count of redeals

# A move turns the stock some times, and then moves some cards. Either number may be 0.
# For a card that comes down from a foundation, the count is its suit plus one.
PILE_MASK, TARGET_SHIFT, COUNT_SHIFT, COUNT_MASK, TURNS_SHIFT = 0xF, 4, 8, 0xFF, 16

# What is left of a line's worth after each of these.
MOVE_DISCOUNT = 0.9993  # a move that sends no card up
ROW_DISCOUNT = 0.8  # dealing a row, which can nearly always wait until no card can be turned up
REDEAL_DISCOUNT = 0.985  # a redeal, where there is no limit to them


def encoded(move: Move, rules: Rules) -> int:
    if move == STOCK_MOVE:
        return 1 << TURNS_SHIFT
    count = move.source.number + 1 if move.source.kind is PileKind.FOUNDATION else move.count
    source, target = _number_of(move.source, rules), _number_of(move.target, rules)
    return source | target << TARGET_SHIFT | count << COUNT_SHIFT


def decoded(position: Position, line: Iterable[int]) -> Iterator[Move]:
    """The engine's moves for a line that starts at `position`. The engine checks each one."""
    for code in line:
        for _ in range(code >> TURNS_SHIFT):
            position = play(position, STOCK_MOVE)
            yield STOCK_MOVE
        if code >> COUNT_SHIFT & COUNT_MASK:
            move = _card_move(position, code)
            position = play(position, move)
            yield move


def _number_of(pile: Pile, rules: Rules) -> int:
    match pile.kind:
        case PileKind.COLUMN:
            return pile.number
        case PileKind.RESERVE:
            return rules.columns + pile.number
        case PileKind.FOUNDATION:
            return FOUNDATION
        case _:
            return TALON


def _card_move(position: Position, code: int) -> Move:
    number, target = code & PILE_MASK, code >> TARGET_SHIFT & PILE_MASK
    count, columns = code >> COUNT_SHIFT & COUNT_MASK, position.rules.columns
    if number == FOUNDATION:
        return Move(foundation(count - 1), column(target))
    if number == TALON:
        source = WASTE
    else:
        source = column(number) if number < columns else reserve(number - columns)
    if target == FOUNDATION:
        return Move(source, position.foundation_for(position.cards(source)[-1]))
    return Move(source, column(target), count)
