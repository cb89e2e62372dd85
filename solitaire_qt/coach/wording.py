"""Moves and hints in words, the same for the window and the commands."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from solitaire_qt.coach.advice import Cause, Fact, Hint
from solitaire_qt.engine.cards import Card, card_text
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, Move, PileKind
from solitaire_qt.engine.playing import play
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Together


def _english(text: str, /, **fields: object) -> str:
    return text.format(**fields) if fields else text


def _english_plural(singular: str, plural: str, count: int) -> str:
    return (singular if count == 1 else plural).replace("%n", str(count))


class Voice(NamedTuple):
    """A language, and a way to name cards. The window brings its own."""

    tr: Callable[..., str] = _english
    trn: Callable[[str, str, int], str] = _english_plural
    name: Callable[[Card], str] = card_text


class Remark(StrEnum):
    """What a hint rests on, or why there is none."""

    PEEKS = "Peeking at hidden cards."
    FAIR = "A guess from the cards seen."
    LOST = "This position is lost, so here is a guess."
    UNDECIDED = "The solver has no answer, so here is a guess."
    NO_MOVE = "No useful move is in sight. Try Undo or a new deal."


class Joint(StrEnum):
    AND = "{first} and {last}"
    OR = "{first} or {last}"


def join_sentences(*sentences: str) -> str:
    """One that follows a colon goes on in lower case, unless it begins with a card."""
    text = ""
    for sentence in filter(None, sentences):
        goes_on = text.endswith(":") and sentence[1:2].islower()
        text += " " * bool(text) + (sentence[0].lower() + sentence[1:] if goes_on else sentence)
    return text


def build_text(voice: Voice) -> str:
    from solitaire_qt.solver.build import IS_COMPILED  # late: the table must open without it

    if IS_COMPILED:
        return voice.tr("The solver is compiled.")
    return voice.tr(
        "The solver is interpreted. For a much faster one, install a C compiler and Python's "
        "headers, then reinstall the program."
    )


def hint_text(position: Position, hint: Hint, voice: Voice) -> str:
    move, purpose = move_text(position, hint.moves, voice), purpose_text(hint, voice)
    return join_sentences(move, purpose, _cost_text(hint, voice) if hint.length else "")


def purpose_text(hint: Hint, voice: Voice) -> str:
    return voice.tr(hint.purpose.value, card=voice.name(hint.card), other=voice.name(hint.other))


def facts_text(facts: Sequence[Fact], voice: Voice) -> str:
    return " ".join(_fact_text(fact, voice) for fact in facts)


def _fact_text(fact: Fact, voice: Voice) -> str:
    *names, last = [*map(voice.name, fact.cards)] or [""]
    joint = Joint.OR if fact.cause in (Cause.WAITS_FOR, Cause.LEAVES_ONLY_FOR) else Joint.AND
    cards = voice.tr(joint, first=", ".join(names), last=last) if names else last
    card, other = voice.name(fact.card), voice.name(fact.other)
    return voice.tr(fact.cause.value, card=card, other=other, cards=cards, count=fact.room)


def moves_text(count: int, voice: Voice) -> str:
    return voice.trn("%n move", "%n moves", count)


def _cost_text(hint: Hint, voice: Voice) -> str:
    moves = moves_text(hint.length, voice)
    if not hint.cells:
        return voice.tr("That takes {moves}.", moves=moves)
    cells = voice.trn("%n free cell", "%n free cells", hint.cells)
    return voice.tr("That takes {moves} and {cells}.", moves=moves, cells=cells)


def move_text(position: Position, moves: Sequence[Move], voice: Voice) -> str:
    """The player's part of an action: its first move, or its run of stock turns."""
    move = moves[0]
    if move == STOCK_MOVE:
        return (
            voice.tr("Deal from the stock.")
            if position.rules.deals_to
            else _stock_text(position, moves, voice)
        )
    return join_sentences(_cards_text(position, move, voice), _columns_text(position, move, voice))


def _columns_text(position: Position, move: Move, voice: Voice) -> str:
    """Where cards have twins, their names do not say which is meant."""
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


def _stock_text(position: Position, moves: Sequence[Move], voice: Voice) -> str:
    draws, redeals = 0, False
    for move in moves:
        if move != STOCK_MOVE:
            break
        draws += bool(position.cards(STOCK))
        redeals |= not position.cards(STOCK)
        position = play(position, move)
    if not draws:
        return voice.tr("Redeal.")
    if redeals:
        return voice.trn(
            "Turn the stock once, with a redeal.", "Turn the stock %n times, with a redeal.", draws
        )
    if draws == 1:
        return voice.tr("Turn the stock.")
    return voice.trn("Turn the stock once.", "Turn the stock %n times.", draws)
