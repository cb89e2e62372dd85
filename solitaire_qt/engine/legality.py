"""Which moves the rules allow, and why not the others."""

from collections.abc import Iterator
from itertools import pairwise

from solitaire_qt.engine.cards import KING, Card, face_of, is_red, rank_of
from solitaire_qt.engine.errors import Refusal, Refused
from solitaire_qt.engine.piles import (
    CELL,
    COLUMN,
    FOUNDATION,
    RESERVE,
    STOCK,
    STOCK_MOVE,
    WASTE,
    Move,
    Pile,
)
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Base, Build, Rules, Runs, Spaces


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, the useless ones too."""
    return [move for move in _candidates(position) if refusal(position, move) is None]


def refusal(position: Position, move: Move) -> Refusal | None:
    """Why `move` is illegal, or None if it is legal."""
    piles = position.rules.pile_set
    is_stock_move = move.source == STOCK and move == STOCK_MOVE  # comparing piles is the quicker
    if move.source not in piles or not (move.target in piles or is_stock_move):
        return Refusal(Refused.NO_SUCH_PILE)
    if position.base is None and position.rules.base is Base.FIRST_MOVE:
        kinds = move.source.kind, move.target.kind
        if kinds != (RESERVE, FOUNDATION):
            return Refusal(Refused.BASE_FIRST)
    if is_stock_move:
        return _deal_refusal(position) if position.rules.deals_to else _draw_refusal(position)
    return lift_refusal(position, move.source, move.count) or _target_refusal(position, move)


def lift_refusal(position: Position, source: Pile, count: int) -> Refusal | None:
    """Why the top `count` cards of `source` cannot be picked up together."""
    cards = position.cards(source)
    if not cards:
        return Refusal(Refused.NO_CARD)
    if count == 1 and source.kind in (COLUMN, CELL):  # the commonest case, which is always allowed
        return None
    if not 0 < count <= len(cards):
        return Refusal(Refused.TOO_FEW_CARDS)
    if count > len(cards) - position.face_down(source):
        return Refusal(Refused.FACE_DOWN)
    if source.kind is FOUNDATION and not position.rules.comes_down:
        return Refusal(Refused.STAYS_UP)
    if count > 1 and source.kind is not COLUMN:
        return Refusal(Refused.COVERED)
    if count > 1 and count > run_length(position, source):
        is_run = all(position.rules.fits(card, onto) for onto, card in pairwise(cards[-count:]))
        return Refusal(Refused.MIXED_SUITS if is_run else Refused.NOT_A_RUN)
    return None


def run_length(position: Position, pile: Pile) -> int:
    """How many of the pile's top cards can be picked up together."""
    cards = position.cards(pile)
    if len(cards) < 2 or pile.kind is not COLUMN:
        return 1 if cards and pile != STOCK else 0
    length, face_up, joining = 1, len(cards) - position.face_down(pile), position.rules.joining
    while length < face_up and cards[-length] in joining[cards[-length - 1]]:
        length += 1
    return length


def capacity(position: Position, target: Pile | None = None) -> int:
    """The longest run that the free cells and empty columns can carry to `target`."""
    columns = sum(pile != target for pile in position.empty_columns)
    doublings = 0 if position.rules.runs is Runs.BY_CELLS else columns
    return (len(position.free_cells) + 1) << doublings


def _deal_refusal(position: Position) -> Refusal | None:
    if not position.cards(STOCK):
        return Refusal(Refused.NOTHING_TO_DEAL)
    heights = [len(position.cards(pile)) for pile in position.rules.column_piles]
    could_be_filled = 0 in heights and sum(heights) >= len(heights)
    if could_be_filled and not position.rules.deals_to_empty:
        return Refusal(Refused.FILL_COLUMNS)
    return None


def _draw_refusal(position: Position) -> Refusal | None:
    if position.cards(STOCK):
        return None
    if not position.cards(WASTE):
        return Refusal(Refused.NOTHING_TO_DRAW)
    return Refusal(Refused.NO_REDEAL) if position.redeals_left == 0 else None


def _target_refusal(position: Position, move: Move) -> Refusal | None:
    if move.source == move.target:
        return Refusal(Refused.SAME_PILE)
    card = position.cards(move.source)[-move.count]
    if move.target.kind is COLUMN:
        onto = position.top(move.target)
        if onto is None:
            return _space_refusal(position, move, card) or _run_refusal(position, move)
        return _fit_refusal(position, card, onto) or _run_refusal(position, move)
    if move.target.kind not in (CELL, FOUNDATION):
        return Refusal(Refused.NOT_A_TARGET)
    if move.source.kind is FOUNDATION:
        return Refusal(Refused.COLUMNS_ONLY)
    if move.target.kind is FOUNDATION and position.rules.whole_suits:
        return Refusal(Refused.WHOLE_SUITS_ONLY)
    if move.count > 1:
        return Refusal(Refused.ONE_AT_A_TIME)
    if move.target.kind is CELL:
        return Refusal(Refused.CELL_TAKEN) if position.cards(move.target) else None
    if move.target != position.foundation_for(card):
        return Refusal(Refused.WRONG_FOUNDATION, card)
    needed = position.needed(move.target.number)
    return None if needed in (None, face_of(card)) else Refusal(Refused.NOT_NEXT, card, needed)


def _fit_refusal(position: Position, card: Card, onto: Card) -> Refusal | None:
    fitting = position.rules.fitting[onto]
    if card in fitting:
        return None
    if not fitting:
        return Refusal(Refused.TAKES_NOTHING, card, onto)
    if all(rank_of(card) != rank_of(other) for other in fitting):
        is_alike = position.rules.build is Build.ALTERNATE and is_red(card) == is_red(onto)
        kind = Refused.WRONG_RANK_AND_COLOUR if is_alike else Refused.WRONG_RANK
        return Refusal(kind, card, onto)
    in_suit = position.rules.build is Build.SUIT
    return Refusal(Refused.WRONG_SUIT if in_suit else Refused.WRONG_COLOUR, card, onto)


def _space_refusal(position: Position, move: Move, card: Card) -> Refusal | None:
    rules = position.rules
    if position.has_reserve_cards:
        return None if move.source.kind is RESERVE else Refusal(Refused.FAN_ONLY)
    if rules.spaces is Spaces.WASTE and move.source != WASTE:
        return Refusal(Refused.WASTE_ONLY)
    if rules.spaces is Spaces.KINGS and rank_of(card) != KING:
        return Refusal(Refused.KINGS_ONLY)
    return None


def _run_refusal(position: Position, move: Move) -> Refusal | None:
    if move.source.kind is not COLUMN:
        return None
    is_whole = move.count == len(position.cards(move.source))
    if move.count == 1 and position.rules.runs is not Runs.WHOLE:
        return None
    match position.rules.runs:
        case Runs.WHOLE if not is_whole:
            return Refusal(Refused.WHOLE_ONLY)
        case Runs.WHOLE_OR_TOP if not is_whole:
            return Refusal(Refused.WHOLE_OR_TOP_ONLY)
        case Runs.BY_ROOM | Runs.BY_CELLS:
            limit = capacity(position, move.target)
            if move.count > limit:
                return Refusal(_lack_of_room(position.rules, limit), limit=limit)
    return None


def _lack_of_room(rules: Rules, limit: int) -> Refused:
    if rules.runs is Runs.BY_CELLS:
        return Refused.FEW_CELLS if limit > 1 else Refused.NO_CELL
    if not rules.cells:
        return Refused.FEW_COLUMNS if limit > 1 else Refused.NO_COLUMN
    return Refused.NO_ROOM if limit > 1 else Refused.ROOM_FOR_ONE


def _candidates(position: Position) -> Iterator[Move]:
    """The legal moves and a few more, found cheaply."""
    rules = position.rules
    holders = [
        (pile, rules.fitting[cards[-1]] if (cards := position.cards(pile)) else None)
        for pile in rules.column_piles
    ]
    free_cells = position.free_cells
    needed = [position.needed(pile.number) for pile in rules.foundation_piles]
    for source in rules.playable_piles + (rules.foundation_piles if rules.comes_down else ()):
        cards = position.cards(source)
        if not cards:
            continue
        if position.base is None or face_of(cards[-1]) in needed:
            yield Move(source, position.foundation_for(cards[-1]))
        for count in range(1, run_length(position, source) + 1):
            for target, fitting in holders:
                if fitting is None or cards[-count] in fitting:
                    yield Move(source, target, count)
        for target in free_cells:
            yield Move(source, target)
    if rules.has_stock:
        yield STOCK_MOVE
