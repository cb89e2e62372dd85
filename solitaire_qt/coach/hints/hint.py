"""A hint as data, and in words: a move, its purpose, and what the hint rests on."""

from dataclasses import dataclass
from typing import NamedTuple

from solitaire_qt.coach.wording import (
    Sentence,
    Voice,
    advice_text,
    join_sentences,
    moves_text,
    telling_twins_apart,
)
from solitaire_qt.engine import Move, Position
from solitaire_qt.engine.cards import Card
from solitaire_qt.solver import Verdict


class Purpose(Sentence):
    """What a move is for. "It" is the move."""

    WINS = "It wins the game."
    FINISHES = "After it, all the remaining cards can go up."
    SETS_BASE = "It sets the base rank."

    NEXT_RESERVE_CARD = "It brings out the next reserve card."
    ENDS_RESERVE = "It uses up the reserve."
    REFILLS = "It empties a column, which brings out the next reserve card."
    TURNS_UP = "It turns up a face-down card."
    FINISHES_SUIT = "It finishes a suit."

    JOINS_CLUBS = "It makes one run of clubs, from {other} down to {card}."
    JOINS_DIAMONDS = "It makes one run of diamonds, from {other} down to {card}."
    JOINS_HEARTS = "It makes one run of hearts, from {other} down to {card}."
    JOINS_SPADES = "It makes one run of spades, from {other} down to {card}."
    FREES_TO_JOIN = "It frees {other} to join {card}, of its own suit."
    DIGS_TO_JOIN = "It helps to free {other}, which can then join {card}."
    FILLS_FOR_DEAL = "It fills an empty column, so that the stock can be dealt."
    LENGTHENS_SUIT = "It makes a longer run of one suit, from {other} down to {card}."
    DEALS_LAST = "No move is left that would join a suit or turn up a card."
    DEALS_ROW = "It brings new cards into play."

    UNCOVERS = "It uncovers {other}."
    FREES = "It frees {other}."
    FREES_FOR_FOUNDATION = "It frees {other} for the foundation."
    FREES_FOR_LATER = "It frees {other}, which will soon be due on the foundation."
    FREES_TO_MOVE = "It frees {other}, which can then go on {card}."
    OPENS_PLACE = "It uncovers {other}, the only place for {card}."
    FREES_AS_PLACE = "It uncovers {other}, so that {card} can go on it."
    DIGS_FOR_FOUNDATION = "It helps to free {other} for the foundation."
    LEADS_UP = "It prepares the way for {other} to go up."
    DIGS_FOR_PLACE = "It helps to uncover {other}, so that {card} can go on it."
    DIGS_FOR_FACE_DOWN = "It helps to reach a face-down card."
    DIGS_FOR_SPACE = "It helps to empty a column."

    EMPTIES_COLUMN = "It empties a column."
    EMPTIES_COLUMN_FOR = "It empties a column for {other}."
    FREES_CELL = "It frees a cell."
    FREES_CELL_FOR = "It frees a cell for {other}."
    ROOM_FOR_RUN = "It makes room to move the run that starts with {other}."

    MAKES_PLACE = "It makes a place for {other}."
    PLACE_FOR_RESERVE = "It makes a place for {other} from the reserve."
    BUILDS_TO_RESERVE = "It helps to build a place for {other} from the reserve."
    GIVES_PLACE = "It gives a place to {other}, which has none."
    KEEPS_AT_HAND = "It keeps {card} at hand until it can go up."
    SAVES_FROM_WASTE = "No redeal is left, so the next turn would cover {card} in the waste."
    SHIFTS_STOCK = "With {card} gone from the waste, the next pass will show other cards."
    INTO_PLAY = "It brings {card} into play."

    LETS_FOLLOW = "It lets {other} go up next."
    NEARS_UP = "It brings {other} nearer to its turn to go up."
    NOT_NEEDED = "{card} is no longer needed to hold another card."
    STARTS_FOUNDATION = "It starts a foundation."
    BUILDS_FOUNDATION = "It puts one more card on the foundation."

    DRAWS_FOR_FOUNDATION = "You will reach {card}, which can go up."
    DRAWS_FOR_COLUMN = "You will reach {card}, which can go on {other}."
    DRAWS_FOR_SPACE = "You will reach {card}, which can fill an empty column."
    DRAWS_FOR_LATER = "You will reach {card}, for which a place can be made."
    DRAWS_UNSEEN = "It is best to see more of the stock first."
    ONLY_DRAW = "No card on the table has a useful move."


class Remark(Sentence):
    """What a hint rests on, or why there is none."""

    PEEKS = "Peeking at hidden cards."
    FAIR = "A guess from the cards seen."
    LOST = "This position is lost. To play on all the same:"
    LOOKS_LOST = "By the cards seen, this game is all but lost. To play on all the same:"
    UNDECIDED = "The solver has no answer, so this move may not win."
    NEEDS_HIDDEN = "This move relies on hidden cards."
    NEXT_BEST = "Here is the next best move."
    NO_OTHER = "No other good move was found."
    NO_MOVE = "No useful move is in sight. Try Undo or a new deal."
    FAILED = "The solver stopped working before it could answer. Try again."


class Objection(Sentence):
    """Why a hint passes over an obvious move of {card}."""

    WILL_HOLD = "{card} does not go up yet, because it is about to hold {other}."
    MAY_HOLD = "{card} does not go up yet, because it may be needed to hold {other}."
    TAKES_PLACE = "Playing {card} now would take the place that {other} needs."
    SHIFTS_STOCK = "Playing {card} now would change which cards the next pass shows."
    LATER_PASS = "{card} can wait for the next pass, when you know more cards."
    CAN_WAIT = "{card} can still go on {other} later."
    UP_CAN_WAIT = "{card} can still go up later."
    SPACE_CAN_WAIT = "{card} can still go to an empty column later."
    SUIT_CAN_WAIT = "{card} onto {other} would finish a suit, and that can still be done later."
    WINS_LESS = "Playing {card} now seems to win less often."


class PassedOver(NamedTuple):
    objection: Objection
    card: Card
    other: Card = 0


@dataclass(frozen=True)
class Hint:
    """One move, or a run of stock turns, and what it is for."""

    moves: tuple[Move, ...]
    purpose: Purpose
    card: Card = 0
    other: Card = 0
    length: int = 0  # of a goal that takes several moves, with this one
    cells: int = 0  # the most free cells that those moves have filled at once


@dataclass(frozen=True)
class HintReply:
    """The answer to a request for a hint."""

    hint: Hint | None
    remarks: tuple[Remark, ...] = ()
    verdict: Verdict | None = None  # of the position, if the solver was asked
    win: tuple[Move, ...] = ()  # every move of the win that the hints follow, when it is new
    long_win: int = 0  # the moves of that win, if they are more than a person would make
    passed_over: PassedOver | None = None

    @property
    def has_failed(self) -> bool:
        return Remark.FAILED in self.remarks

    @property
    def is_hopeless(self) -> bool:
        """Whether the player had better go back than on."""
        is_stuck = self.hint is None and not self.has_failed
        return is_stuck or self.verdict is Verdict.UNWINNABLE or Remark.LOOKS_LOST in self.remarks


def reply_text(position: Position, reply: HintReply, voice: Voice) -> str:
    sentences = [voice.tr(remark.text) for remark in reply.remarks]
    if reply.long_win:
        moves = moves_text(reply.long_win, voice)
        sentences.insert(0, voice.tr("The only win found is very long: {moves}.", moves=moves))
    if reply.hint:
        sentences.append(hint_text(position, reply.hint, voice))
    if reply.passed_over:
        objection, card, other = reply.passed_over
        name = telling_twins_apart(position, voice).name
        sentences.append(voice.tr(objection.text, card=name(card), other=name(other)))
    return join_sentences(*sentences)


def hint_text(position: Position, hint: Hint, voice: Voice) -> str:
    move, purpose = advice_text(position, hint.moves, voice), purpose_text(hint, voice)
    return join_sentences(move, purpose, _cost_text(hint, voice) if hint.length else "")


def purpose_text(hint: Hint, voice: Voice) -> str:
    return voice.tr(hint.purpose.text, card=voice.name(hint.card), other=voice.name(hint.other))


def _cost_text(hint: Hint, voice: Voice) -> str:
    moves = moves_text(hint.length, voice)
    if not hint.cells:
        return voice.tr("The direct way takes {moves}.", moves=moves)
    cells = voice.trn("%n free cell", "%n free cells", hint.cells)
    return voice.tr("The direct way takes {moves} and {cells}.", moves=moves, cells=cells)
