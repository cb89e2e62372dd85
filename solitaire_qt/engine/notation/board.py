"""Reads a board, and checks that it is a position of the game."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain, takewhile
from typing import NamedTuple

from solitaire_qt.engine.cards import (
    ACE,
    DECK,
    KING,
    RANKS,
    SUITS,
    SUITS_KEPT,
    TWO,
    Card,
    card_of,
    card_text,
    cards_with_faces,
    face_of,
    rank_of,
    suit_of,
)
from solitaire_qt.engine.dealing import deal, lay_out
from solitaire_qt.engine.errors import InputError, InputMessage, Problem
from solitaire_qt.engine.games import option_text
from solitaire_qt.engine.notation.columns import (
    Columns,
    Direction,
    could_follow_deal,
    face_down_as_dealt,
    find_columns,
    without_label,
)
from solitaire_qt.engine.notation.moves import find_move
from solitaire_qt.engine.notation.outline import Outline, is_marked_column
from solitaire_qt.engine.notation.prose import LABEL, is_card
from solitaire_qt.engine.notation.words import (
    SUIT_SIGNS,
    Line,
    Word,
    find_card,
    find_rank,
    is_gap,
    is_unknown_card,
    latinised,
    read_card,
    split_words,
)
from solitaire_qt.engine.piles import STOCK, WASTE, Pile
from solitaire_qt.engine.playing import with_whole_suits_up
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Base, Rules
from solitaire_qt.engine.unknown import showing

_SUITS = {sign: suit for signs in (SUITS, SUIT_SIGNS) for suit, sign in enumerate(signs)}
_ARROW = re.compile("==>|<==")
_FOUNDATION = re.compile(r"(.)-?(.+)")
_FIXED_BASES = {Base.ACE: ACE, Base.TWOS: TWO}


class Board(NamedTuple):
    position: Position
    moves: list[Line]  # what came straight after the cards
    warnings: list[InputMessage]
    unknown: frozenset[Card] = frozenset()  # the cards that stand in for `??`
    could_follow_deal: bool = True  # whether play by these rules could have led to it


def read_board(outline: Outline, rules: Rules, layout: Direction | None) -> Board:
    if not outline.has_named_piles and (board := _read_deck(outline, rules)):
        return board
    _check_headings(outline, rules)
    headings = outline.headings
    base = _read_base(headings.get("base"), rules)
    piles = _read_foundations(headings.get("foundations"), base, rules)
    piles |= _read_cells(headings.get("freecells"), rules)
    piles |= zip(rules.reserve_piles, map(_words, outline.reserves), strict=False)
    piles |= {STOCK: _words(headings.get("stock")), WASTE: _words(headings.get("waste"))}

    lines, moves = _split_off_moves(outline, len(rules.deck) - sum(map(len, piles.values())))
    lines, stock_rows = _split_off_stock(lines, outline, rules)
    piles[STOCK] = [*piles[STOCK], *chain.from_iterable(map(_words, stock_rows))][::-1]
    columns, read_as, is_doubtful = find_columns(lines, rules, layout)
    face_down, is_unsure = _face_down(columns, outline, rules)
    for pile, words in zip(rules.column_piles, columns, strict=True):
        piles[pile] = [Word(word.line, word.text.strip("<>")) for word in words]

    missing = _missing_cards([word for words in piles.values() for word in words], rules)
    if rules.refills and any(line.words for line in outline.reserves) and not all(columns):
        raise InputError(Problem.UNFILLED_COLUMN, outline.reserves[0].number)
    if is_doubtful:
        raise InputError(Problem.ROWS_OR_COLUMNS, next(line.number for line in lines if line.words))
    cards, unknown = _with_stand_ins({pile: piles.get(pile, []) for pile in rules.piles}, missing)
    redeals = _read_redeals(headings.get("redeals"), rules)
    position = Position.build(rules, cards, base=base, redeals_left=redeals, face_down=face_down)
    position = with_whole_suits_up(position) if rules.whole_suits else position
    if shown := showing(position, set(unknown)):
        raise InputError(Problem.UNKNOWN_FACE_UP, min(unknown[card] for card in shown))

    is_as_dealt = face_down_as_dealt(columns, rules) is not None
    warnings = [InputMessage(Problem.ALL_FACE_UP)] * is_unsure
    if read_as is Direction.ROWS and layout is None and not is_as_dealt:
        warnings.append(InputMessage(Problem.READ_AS_ROWS))
    is_likely = (
        could_follow_deal(columns, rules) and not is_unsure and _has_piles(outline, position)
    )
    stand_ins = frozenset(map(cards_as_read(position).__getitem__, unknown))
    return Board(with_twins_in_order(position), moves, warnings, stand_ins, is_likely)


def with_twins_in_order(position: Position) -> Position:
    """The position as its board is read: a text does not say which twin is which."""
    piles = {pile: position.cards(pile) for pile in position.rules.piles}
    twins = iter(cards_with_faces(face_of(card) for cards in piles.values() for card in cards))
    return position.with_piles({pile: [next(twins) for _ in old] for pile, old in piles.items()})


def cards_as_read(position: Position) -> dict[Card, Card]:
    """The number that each card has once the position is written and read."""
    read, piles = with_twins_in_order(position), position.rules.piles
    pairs = (zip(position.cards(pile), read.cards(pile), strict=True) for pile in piles)
    return dict(chain.from_iterable(pairs))


def refuse_unknown_cards(outline: Outline) -> None:
    """Raise `InputError` for a board with `??`, before any other fault in it is named."""
    piles = [line for name, line in outline.headings.items() if name in ("stock", "waste")]
    remarks = set(outline.remarks)
    for line in sorted(piles + outline.reserves + outline.body):
        if line.text and line not in remarks and any(map(is_unknown_card, line.words)):
            raise InputError(Problem.UNKNOWN_CARD, line.number)


def _read_deck(outline: Outline, rules: Rules) -> Board | None:
    """A whole deal on one line, in dealing order."""
    lines, moves = _split_off_moves(outline, len(rules.deck))
    filled = [line for line in lines if line.words]
    if len(filled) != 1 or len(words := _words(filled[0])) <= len(rules.deck) // 2:
        return None
    faces = [read_card(text, line) for line, text in words]
    _missing_cards(words, rules)
    return Board(lay_out(rules, list(cards_with_faces(faces))), moves, [])


def _with_stand_ins(
    piles: dict[Pile, list[Word]], missing: list[Card]
) -> tuple[dict[Pile, list[Card]], dict[Card, int]]:
    """The piles' cards, with the `missing` ones for the unknown; and the line of each of those."""
    words, spare = list(chain.from_iterable(piles.values())), iter(sorted(missing))
    faces = (
        next(spare) if is_unknown_card(text) else read_card(text, line) for line, text in words
    )
    cards = cards_with_faces(faces)
    pairs, supply = zip(cards, words, strict=True), iter(cards)
    unknown = {card: word.line for card, word in pairs if is_unknown_card(word.text)}
    return {pile: [next(supply) for _ in own] for pile, own in piles.items()}, unknown


def _split_off_moves(outline: Outline, wanted: int) -> tuple[list[Line], list[Line]]:
    """The lines of cards, and the moves. `4C` is a move once the board has its `wanted` cards."""
    lines: list[Line] = []
    remarks = set(outline.remarks)
    for index, line in enumerate(outline.body):
        if line in remarks:
            continue
        label = LABEL.match(line.text)
        words = split_words(line.text[label.end() if label else 0 :])
        cards, moves = sum(map(is_card, words)), sum(find_move(word) is not None for word in words)
        if moves > cards or (wanted <= 0 and 0 < moves == len(words)):
            return lines, outline.body[index:]
        lines.append(line)
        wanted -= cards
    return lines, []


def _split_off_stock(
    lines: list[Line], outline: Outline, rules: Rules
) -> tuple[list[Line], list[Line]]:
    """The lines of the columns, and the rows of cards that go on from the `Stock:` line."""
    if not (heading := outline.headings.get("stock")) or not rules.has_stock:
        return lines, []
    others = [line.number for line in (*outline.headings.values(), *outline.reserves)]
    end = min((number for number in others if number > heading.number), default=math.inf)
    filled = [line for line in lines if line.words]
    below = (line for line in filled if heading.number < line.number < end)
    rows = list(takewhile(lambda line: not is_marked_column(line.text), below))
    if rows and rows == filled:
        # The columns follow with no heading between. A blank line parts them from the stock.
        rows = [line for place, line in enumerate(rows) if line.number == rows[0].number + place]
        if rows == filled or len(filled) <= rules.columns:
            return lines, []
    taken = set(rows)
    rest = [line for line in lines if line not in taken]
    return rest, [without_label(line, place) for place, line in enumerate(rows, start=1)]


def _face_down(columns: Columns, outline: Outline, rules: Rules) -> tuple[list[int], bool]:
    """How many cards each column hides, and whether the board may have left out its marks."""
    # Our own boards, which have these lines, mark every face-down card.
    ours = {"redeals"} if rules.has_waste else {"game", "foundations"}
    has_marks = any(word.text.startswith("<") for words in columns for word in words)
    is_unmarked = any(rules.dealt_face_down) and not (has_marks or outline.headings.keys() >= ours)
    if is_unmarked and (as_dealt := face_down_as_dealt(columns, rules)):
        return as_dealt, False
    counts = [_count_face_down(words, rules) for words in columns]
    return counts, is_unmarked and not any(counts)


def _has_piles(outline: Outline, position: Position) -> bool:
    """Whether the board names the piles that its game has, and they are no larger than a deal's."""
    rules, names = position.rules, outline.headings.keys()
    in_stock = len(position.cards(STOCK)) + len(position.cards(WASTE))
    return (
        (rules.cells > 0 or "freecells" not in names)
        and (not rules.has_waste or bool(names & {"stock", "waste"}))
        and sum(len(position.cards(pile)) for pile in rules.reserve_piles) <= rules.reserve
        and in_stock <= len(deal(rules, 1).cards(STOCK))
    )


def _words(line: Line | None) -> list[Word]:
    """A pile's cards. Dashes, arrows and face-down marks say nothing that its kind does not."""
    if line is None:
        return []
    words = split_words(_ARROW.sub(" ", line.text))
    return [Word(line.number, word.strip("<>") or word) for word in words if not is_gap(word)]


def _check_headings(outline: Outline, rules: Rules) -> None:
    lines = {**outline.headings, "reserve": next(iter(outline.reserves), None)}
    present = {"stock": rules.has_stock, "waste": rules.has_waste, "reserve": rules.reserve}
    for name, is_in_game in present.items():
        if not is_in_game and (line := lines.get(name)) and _words(line):
            word = name.capitalize()
            raise InputError(Problem.FOREIGN_HEADING, line.number, game=rules.game, word=word)
    found, expected = len(outline.reserves), len(rules.reserve_piles)
    if expected and found not in (0, expected):
        last = outline.reserves[-1].number
        raise InputError(Problem.FAN_COUNT, last, found=found, game=rules.game, expected=expected)


def _read_base(line: Line | None, rules: Rules) -> int | None:
    fixed = _FIXED_BASES.get(rules.base)
    if line is None or not line.words:
        if rules.base is Base.DEALT:
            raise InputError(Problem.NO_BASE)
        return fixed
    base = find_rank(" ".join(line.words))
    if base is None:
        raise InputError(Problem.NOT_A_RANK, line.number, word=line.text.strip())
    if fixed is not None and base != fixed:
        raise InputError(Problem.FIXED_BASE, line.number, game=rules.game, expected=RANKS[fixed])
    return base


def _read_foundations(line: Line | None, base: int | None, rules: Rules) -> dict[Pile, list[Word]]:
    piles: dict[Pile, list[Word]] = {}
    for number, word in _words(line):
        suit, top = _read_foundation(word, number)
        if top is None and not rules.foundations_by_suit[suit]:
            continue
        pile = next((pile for pile in rules.foundations_by_suit[suit] if pile not in piles), None)
        if pile is None:
            raise InputError(Problem.FOUNDATION_TWICE, number, word=word)
        piles[pile] = []
        if top is None:
            continue
        if base is None:
            raise InputError(Problem.NO_BASE, number)
        if rules.whole_suits and top != KING:
            raise InputError(Problem.PART_OF_A_SUIT, number, word=word, game=rules.game)
        ranks = [(base + step) % 13 for step in range((top - base) % 13 + 1)]
        piles[pile] = [Word(number, card_text(card_of(rank, suit))) for rank in ranks]
    return piles


def _read_foundation(word: str, line: int) -> tuple[int, int | None]:
    """The suit and the top rank, from `H-5`, `H-0` or the top card itself."""
    if (card := find_card(word)) is not None:
        return suit_of(card), rank_of(card)
    parts = _FOUNDATION.fullmatch(latinised(word).upper())
    suit_text, rank_text = parts.groups() if parts else ("", "")
    suit, top = _SUITS.get(suit_text), find_rank(rank_text)
    if suit is None or (top is None and rank_text != "0"):
        raise InputError(Problem.NOT_A_FOUNDATION, line, word=word)
    return suit, top


def _read_cells(line: Line | None, rules: Rules) -> dict[Pile, list[Word]]:
    if line is None:
        return {}
    slots = [[] if is_gap(word) else [Word(line.number, word)] for word in line.words]
    for word in (word for slot in slots for word in slot):
        if is_unknown_card(word.text):
            raise InputError(Problem.UNKNOWN_FACE_UP, word.line)
        read_card(word.text, word.line)
    if any(slots[rules.cells :]):
        slots = list(filter(None, slots))
    if any(slots[rules.cells :]):
        raise InputError(Problem.CELL_COUNT, line.number, expected=rules.cells)
    return dict(zip(rules.cell_piles, slots, strict=False))


def _read_redeals(line: Line | None, rules: Rules) -> int | None:
    if line is None or not line.words:
        return rules.redeals
    word = " ".join(line.words).lower()
    possible: Iterable[int | None] = [None] if rules.redeals is None else range(rules.redeals + 1)
    for left in possible:
        if option_text(left) == word:
            return left
    raise InputError(
        Problem.BAD_REDEALS, line.number, word=word, expected=option_text(rules.redeals)
    )


def _count_face_down(words: list[Word], rules: Rules) -> int:
    """An unknown card needs no mark, where it could lie face down."""
    hidden = 0
    for index, word in enumerate(words):
        is_marked = word.text.startswith("<")
        can_hide = any(rules.dealt_face_down) and index == hidden and index < len(words) - 1
        if is_marked and not can_hide:
            raise InputError(Problem.MISPLACED_FACE_DOWN, word.line, word=word.text)
        hidden += can_hide and (is_marked or is_unknown_card(word.text))
    return hidden


def _missing_cards(words: list[Word], rules: Rules) -> list[Card]:
    """The faces that are left for the unknown cards. Raises unless the words make up the deck."""
    left, unknown = Counter(map(face_of, rules.deck)), 0
    repeats: dict[Card, int] = {}
    for line, text in sorted(words):
        if is_unknown_card(text):
            unknown += 1
            continue
        face = read_card(text, line)
        left[face] -= 1
        if left[face] < 0:
            repeats.setdefault(face, line)
    absent = list(left.elements())
    if len(absent) == unknown and not repeats:
        return absent

    line_at_fault = min(repeats.values(), default=None)
    twice, missing = (", ".join(map(card_text, cards)) or "-" for cards in (repeats, absent))
    if any(not rules.foundations_by_suit[suit_of(face)] for face in repeats):
        kept = ", ".join(sorted(set(SUITS_KEPT[rules.suits])))
        suits = {suit_of(card) for _, text in words if (card := find_card(text)) is not None}
        found = ", ".join(SUITS[suit] for suit in sorted(suits))
        raise InputError(
            Problem.WRONG_SUITS, line_at_fault, expected=rules.suits, choices=kept, found=found
        )
    if unknown and not repeats:
        raise InputError(
            Problem.UNKNOWN_COUNT, found=unknown, expected=len(absent), missing=missing
        )
    problem = {
        (1, 0): Problem.TWICE,
        (0, 1): Problem.MISSING,
        (1, 1): Problem.TWICE_AND_MISSING,
    }.get((len(repeats), len(absent) * (not unknown)), Problem.MANY_WRONG)
    if not repeats and len(absent) > 1:
        problem = Problem.MANY_MISSING
    if repeats and rules.deck != tuple(DECK):
        problem = Problem.WRONG_TWINS
    raise InputError(problem, line_at_fault, twice=twice, missing=missing)
