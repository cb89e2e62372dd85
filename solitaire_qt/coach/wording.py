"""Moves in words, the same for the window and the commands."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple, Self

from solitaire_qt.engine.cards import Card, card_text, face_of
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, WASTE, Move, PileKind
from solitaire_qt.engine.playing import play
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Together
from solitaire_qt.engine.steps import Step


class Sentence(Enum):
    """A set of sentences, each declared as `NAME = "English text"`.

    Its value, which is what gets stored, is its name, so the text can be reworded freely.
    """

    def __init__(self, text: str) -> None:
        self.text, self._value_ = text, self.name

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return cls.__members__.get(str(value))


def _english(text: str, /, **fields: object) -> str:
    return text.format(**fields) if fields else text


def _english_plural(singular: str, plural: str, count: int) -> str:
    return (singular if count == 1 else plural).replace("%n", str(count))


class Voice(NamedTuple):
    """A language, and a way to name cards. The window brings its own."""

    tr: Callable[..., str] = _english
    trn: Callable[[str, str, int], str] = _english_plural
    name: Callable[[Card], str] = card_text


class _Turns(NamedTuple):
    draws: int
    cards: int
    redeals: int


def join_sentences(*sentences: str) -> str:
    """Join sentences with spaces. After a colon, a word that is no card goes on in lower case."""
    text = ""
    for sentence in filter(None, sentences):
        goes_on = text.endswith(":") and sentence[1:2].islower()
        text += " " * bool(text) + (sentence[0].lower() + sentence[1:] if goes_on else sentence)
    return text


def telling_twins_apart(position: Position, voice: Voice) -> Voice:
    """A voice that adds a card's column to its name, if a twin of it shows too."""
    rules = position.rules
    columns = {
        card: pile.number + 1
        for pile in rules.column_piles
        for card in position.cards(pile)[position.face_down(pile) :]
    }
    showing = {*columns, *(position.cards(WASTE)[-1:] if rules.has_waste else ())}

    def name(card: Card) -> str:
        if card in columns and face_of(card) in map(face_of, showing - {card}):
            return voice.tr("{card} (column {number})", card=voice.name(card), number=columns[card])
        return voice.name(card)

    return voice._replace(name=name)


def build_text(voice: Voice) -> str:
    from solitaire_qt.solver.build import IS_COMPILED  # late: the table must open without it

    if IS_COMPILED:
        return voice.tr("The solver is compiled.")
    return voice.tr(
        "The solver is interpreted. For a much faster one, install a C compiler and Python's "
        "headers, then reinstall the program."
    )


def moves_text(count: int, voice: Voice) -> str:
    return voice.trn("%n move", "%n moves", count)


def move_text(position: Position, moves: Sequence[Move], voice: Voice) -> str:
    """Name the player's part of an action: its first move, or its run of stock turns."""
    move = moves[0]
    if move == STOCK_MOVE:
        return (
            voice.tr("Deal from the stock.")
            if position.rules.deals_to
            else _stock_text(position, moves, voice)
        )
    return join_sentences(_cards_text(position, move, voice), _columns_text(position, move, voice))


def advice_text(position: Position, moves: Sequence[Move], voice: Voice) -> str:
    """Tell the player to make the move that `move_text` would name."""
    move = moves[0]
    if move != STOCK_MOVE:
        return join_sentences(
            cards_advice(position, move, voice), _columns_text(position, move, voice)
        )
    if position.rules.deals_to:
        return voice.tr("Deal a new row.")
    turns = _count_turns(position, moves)
    is_last = turns.redeals > 0 and turns.redeals == position.redeals_left
    warning = voice.tr("That uses the last redeal.") if is_last else ""
    return join_sentences(_turns_advice(position, turns, voice), warning)


def _turns_advice(position: Position, turns: _Turns, voice: Voice) -> str:
    draws, cards, redeals = turns
    left = len(position.cards(STOCK))
    if not draws:
        return voice.tr("Turn the waste over.")
    if not redeals and cards == 1:
        return voice.tr("Draw the next card.")
    if not redeals and draws in (1, cards):
        return voice.trn("Draw %n more card.", "Draw %n more cards.", cards)
    if position.rules.draw > 1 or redeals > 1 or cards == left:
        if draws + redeals == 2:
            return voice.tr("Click the stock twice.")
        return voice.trn("Click the stock once.", "Click the stock %n times.", draws + redeals)
    if left:
        return voice.trn(
            "Draw the rest of the stock, turn the waste over and draw %n card.",
            "Draw the rest of the stock, turn the waste over and draw %n cards.",
            cards - left,
        )
    if cards == 1:
        return voice.tr("Turn the waste over and draw a card.")
    return voice.trn(
        "Turn the waste over and draw %n card.", "Turn the waste over and draw %n cards.", cards
    )


def drawing_text(draws: Sequence[Step], card: Card, voice: Voice) -> str:
    """Tell the player to make those turns of the stock, by the card that they show."""
    name = voice.name(card)
    if all(step.before.cards(STOCK) for step in draws):
        return voice.tr("Turn the stock until {card} shows.", card=name)
    return voice.tr("Turn the stock, with a redeal, until {card} shows.", card=name)


def cards_advice(position: Position, move: Move, voice: Voice) -> str:
    source = position.cards(move.source)
    card = voice.name(source[-move.count])
    if move.target.kind is PileKind.FOUNDATION:
        return voice.tr("Send {card} up.", card=card)
    if move.target.kind is PileKind.CELL:
        return voice.tr("Move {card} to a free cell.", card=card)
    is_heap = position.rules.together is Together.FACE_UP
    if (onto := position.top(move.target)) is None:
        if move.count == 1:
            return voice.tr("Move {card} to an empty column.", card=card)
        if is_heap:
            return voice.tr("Move {card}, with all on it, to an empty column.", card=card)
        return voice.tr("Move the run from {card} to an empty column.", card=card)
    cards = {"card": card, "other": voice.name(onto)}
    if move.count == 1:
        return voice.tr("Move {card} onto {other}.", **cards)
    if move.count == len(source):
        return voice.tr("Move the whole column from {card} onto {other}.", **cards)
    if is_heap:
        return voice.tr("Move {card}, with all on it, onto {other}.", **cards)
    return voice.tr("Move the run from {card} onto {other}.", **cards)


def _columns_text(position: Position, move: Move, voice: Voice) -> str:
    """Name the move's columns if there are two decks, where a card's name is ambiguous."""
    if position.rules.decks == 1:
        return ""
    source, target = move.source.number + 1, move.target.number + 1
    match move.source.kind, move.target.kind:
        case PileKind.COLUMN, PileKind.COLUMN:
            return voice.tr("From column {source} to {target}.", source=source, target=target)
        case PileKind.COLUMN, _:
            return voice.tr("From column {source}.", source=source)
        case PileKind.WASTE, PileKind.COLUMN:
            return voice.tr("From the waste to column {target}.", target=target)
    return ""


def _cards_text(position: Position, move: Move, voice: Voice) -> str:
    card = voice.name(position.cards(move.source)[-move.count])
    if move.target.kind is PileKind.FOUNDATION:
        return voice.tr("{card} goes up.", card=card)
    if move.target.kind is PileKind.CELL:
        return voice.tr("{card} to a free cell.", card=card)
    is_heap = move.count > 1 and position.rules.together is Together.FACE_UP
    if (onto := position.top(move.target)) is None:
        if is_heap:
            return voice.tr("{card}, with all on it, to an empty column.", card=card)
        if move.count > 1:
            return voice.tr("The run from {card} to an empty column.", card=card)
        return voice.tr("{card} to an empty column.", card=card)
    if is_heap:
        return voice.tr("{card}, with all on it, onto {other}.", card=card, other=voice.name(onto))
    if move.count > 1:
        return voice.tr("The run from {card} onto {other}.", card=card, other=voice.name(onto))
    return voice.tr("{card} onto {other}.", card=card, other=voice.name(onto))


def _count_turns(position: Position, moves: Sequence[Move]) -> _Turns:
    """Count the stock moves with which `moves` begin."""
    draws, cards, redeals = 0, 0, 0
    for move in moves:
        if move != STOCK_MOVE:
            break
        left = len(position.cards(STOCK))
        draws += bool(left)
        cards += min(left, position.rules.draw)
        redeals += not left
        position = play(position, move)
    return _Turns(draws, cards, redeals)


def _stock_text(position: Position, moves: Sequence[Move], voice: Voice) -> str:
    draws, cards, redeals = _count_turns(position, moves)
    if not draws:
        return voice.tr("Redeal.")
    if cards == 1 and not redeals:
        return voice.tr("Draw a card.")
    drawn = voice.trn("%n card", "%n cards", cards)
    if redeals:
        passes = voice.trn("%n redeal", "%n redeals", redeals)
        return voice.tr("Draw {cards}, with {redeals}.", cards=drawn, redeals=passes)
    return voice.tr("Draw {cards}.", cards=drawn)
