"""Goals of a few moves, such as freeing a card: which ones a line reaches, and the ways to one.

A puzzle is played to a goal, and the review's better line is shown as far as one.
"""

import heapq
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import count, islice, pairwise

from solitaire_qt.coach.wording import Sentence, Voice
from solitaire_qt.engine import Move, Pile, PileKind, Position
from solitaire_qt.engine.assist.automatic import action_steps, is_safe
from solitaire_qt.engine.assist.intent import distinct_moves
from solitaire_qt.engine.cards import Card, face_of
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.steps import Step, Steps

LENGTHS = range(2, 7)  # how many counted moves a goal may take
_SEQUEL = 2  # counted moves after a goal, that may still show what the way to it was for


class Aim(Sentence):
    """The sorts of goal. Of two that one move reaches, the earlier is the more worth naming."""

    FINISH_SUIT = "Finish a suit."
    RESERVE = "Bring out the reserve's {card}."
    TURN_UP = "Turn up the card under {card}."
    EMPTY_COLUMN = "Empty a column."
    SEND_UP = "Send {card} up."
    JOIN = "Put {card} on {other}."
    FROM_STOCK = "Bring {card} into play."
    LEAVE_CELL = "Get {card} out of its cell."
    FREE = "Free {card}."
    DEAL = "Get the columns ready, then deal a row."
    DRAW = "Play what should be played, then turn the stock."
    REDEAL = "Play what should be played, then redeal."


class Reached(Sentence):
    """What to say once the `Aim` of the same name is reached."""

    FINISH_SUIT = "The suit is finished."
    RESERVE = "{card} has left the reserve."
    TURN_UP = "The card is turned up."
    EMPTY_COLUMN = "A column is empty."
    SEND_UP = "{card} is up."
    JOIN = "{card} is on {other}."
    FROM_STOCK = "{card} is in play."
    LEAVE_CELL = "{card} has left its cell."
    FREE = "{card} is free."
    DEAL = "The row is dealt."
    DRAW = "The stock is turned."
    REDEAL = "The waste is turned over."


STOCK_AIMS = (Aim.DEAL, Aim.DRAW, Aim.REDEAL)


@dataclass(frozen=True)
class Goal:
    """Something to bring about on the table."""

    aim: Aim
    card: Card = 0
    other: Card = 0

    @property
    def named(self) -> frozenset[Card]:
        """The cards that its sentence names."""
        fields = {"{card}": self.card, "{other}": self.other}
        return frozenset(card for field, card in fields.items() if field in self.aim.text)

    def text(self, voice: Voice) -> str:
        return self._say(self.aim, voice)

    def done_text(self, voice: Voice) -> str:
        return self._say(Reached[self.aim.name], voice)

    def _say(self, sentence: Sentence, voice: Voice) -> str:
        return voice.tr(sentence.text, card=voice.name(self.card), other=voice.name(self.other))

    def is_reached(self, start: Position, position: Position) -> bool:
        """Whether `position` meets the goal that was set at `start`."""
        match self.aim:
            case Aim.FINISH_SUIT:
                return position.cards_up > start.cards_up
            case Aim.EMPTY_COLUMN:
                return len(position.empty_columns) > len(start.empty_columns)
            case Aim.DEAL | Aim.DRAW:
                return len(position.cards(STOCK)) < len(start.cards(STOCK))
            case Aim.REDEAL:
                return position.redeals_left != start.redeals_left
            case Aim.TURN_UP:
                column = start.locate(self.card)[0]
                return position.face_down(column) < start.face_down(column)
        pile, index = position.locate(self.card)
        match self.aim:
            case Aim.RESERVE:
                return pile.kind is not PileKind.RESERVE
            case Aim.LEAVE_CELL:
                return pile.kind is not PileKind.CELL
            case Aim.FROM_STOCK:
                return pile not in (STOCK, WASTE)
            case Aim.JOIN if pile.kind is PileKind.COLUMN:
                is_on_face = index > position.face_down(pile)
                return is_on_face and face_of(position.cards(pile)[index - 1]) == face_of(
                    self.other
                )
            case Aim.FREE if position.top(pile) == self.card:
                return True
        return pile.kind is PileKind.FOUNDATION

    def obstacles(self, position: Position) -> dict[Pile, int]:
        """The piles from which a move leads straight to the goal, each with the moves it needs."""
        if self.aim is Aim.EMPTY_COLUMN:
            columns = filter(position.cards, position.rules.column_piles)
            return {pile: _runs_in(position, position.cards(pile)) for pile in columns}
        if not self.named:
            return {}
        pile, index = position.locate(self.card)
        first = index + 1 if self.aim in (Aim.FREE, Aim.SEND_UP) else index
        is_column = pile.kind is PileKind.COLUMN
        return {pile: _runs_in(position, position.cards(pile)[first:]) if is_column else 1}


def _runs_in(position: Position, cards: Sequence[Card]) -> int:
    joining = position.rules.joining
    return bool(cards) + sum(card not in joining[onto] for onto, card in pairwise(cards))


def is_counted(step: Step) -> bool:
    """Whether a move counts towards a goal's limit. Draws and safe moves up are free."""
    if step.is_turn:
        return step.is_deal
    shifts_stock = step.move.source == WASTE and step.before.rules.draw > 1
    return shifts_stock or not (step.goes_up and is_safe(step.before, step.card))


def counted_moves(steps: Iterable[Step]) -> int:
    return sum(map(is_counted, steps))


def goals_along(steps: Sequence[Step]) -> Iterator[tuple[int, Goal]]:
    """Each goal that the line reaches, in order, with the number of steps that it takes.

    A goal names only cards that the line moves or uncovers, so it gives away no later card.
    """
    for number, step in enumerate(steps, start=1):
        start = steps[0].before
        earlier = (start, *(each.after for each in steps[: number - 1]))
        for goal in _goals_of(start, step):
            is_new = not any(goal.is_reached(start, position) for position in earlier)
            if is_new and goal.is_reached(start, step.after):
                yield number, goal


def _goals_of(start: Position, step: Step) -> Iterator[Goal]:
    """The goals that `step` may complete, in the order of `Aim`."""
    if step.is_turn:
        return
    source, card = step.move.source, step.card
    if step.finishes_suit:
        yield Goal(Aim.FINISH_SUIT)
    for pile in start.rules.reserve_piles:
        top = step.before.top(pile)
        if top is not None and start.cards(pile).index(top) >= start.face_down(pile):
            yield Goal(Aim.RESERVE, top)
    if step.turns_up and start.face_down(source) == step.before.face_down(source):
        yield Goal(Aim.TURN_UP, start.cards(source)[start.face_down(source)])
    yield Goal(Aim.EMPTY_COLUMN)
    if step.goes_up:
        yield Goal(Aim.SEND_UP, card)
    if step.joins_suit and step.onto is not None:
        yield Goal(Aim.JOIN, card, step.onto)
    if source == WASTE:
        yield Goal(Aim.FROM_STOCK, card)
    if source.kind is PileKind.CELL:
        yield Goal(Aim.LEAVE_CELL, card)


def first_goal(steps: Iterable[Step], named: Set[Card] = frozenset()) -> tuple[int, Goal] | None:
    """The goal that best sums up the start of a line, with the number of steps that it takes.

    One that names a card of `named` is preferred. None is in reach unless it takes 2 to 6 moves.
    """
    opening: list[Step] = []
    moves = [0]  # counted so far, after each step
    for step in steps:
        moves.append(moves[-1] + is_counted(step))
        if moves[-1] > LENGTHS[-1]:
            break
        opening.append(step)
    goals = [each for each in goals_along(opening) if moves[each[0]] in LENGTHS]
    minor = (Aim.FROM_STOCK, Aim.LEAVE_CELL)
    return min(
        goals,
        key=lambda each: (named.isdisjoint(each[1].named), each[1].aim in minor),
        default=None,
    )


def sequel_text(line: Steps, later: Steps, voice: Voice) -> str:
    """Name a move that comes just after `line`, onto a card that the line has brought into play."""
    brought = {
        step.card
        for step in line
        if not step.is_turn and step.move.source.kind is not PileKind.COLUMN
    }
    for step in islice(filter(is_counted, later), _SEQUEL):
        if step.onto in brought and step.onto is not None:
            card, other = voice.name(step.card), voice.name(step.onto)
            return voice.tr("{other} then gives {card} a place.", card=card, other=other)
    return ""


def ways_to(
    start: Position, goal: Goal, most_moves: int = LENGTHS[-1], effort: int = 400
) -> Iterator[Steps]:
    """Lines that reach the goal, roughly the shortest first, with their safe moves written out.

    This is an A* search of at most `effort` positions. It does not turn the stock, and it takes
    no notice of hidden cards.
    """
    tie_break = count()
    frontier: list[tuple[int, int, int, Steps, Move]] = []
    known = {start}

    def extend(line: Steps, position: Position, length: int) -> None:
        obstacles = goal.obstacles(position)
        nearest = min(obstacles.values(), default=1)
        for move in distinct_moves(position):
            if move.source != STOCK and move.source.kind is not PileKind.FOUNDATION:
                left = min(obstacles.get(move.source, nearest + 1), nearest + 1)
                if (estimate := length + max(left, 1)) <= most_moves:
                    heapq.heappush(frontier, (estimate, -length, next(tie_break), line, move))

    extend((), start, 0)
    while frontier and len(known) < effort:
        *_, line, move = heapq.heappop(frontier)
        line += action_steps(line[-1].after if line else start, [move], automatic=True)
        position = line[-1].after
        if position not in known:
            known.add(position)
            if goal.is_reached(start, position):
                yield line
            else:
                extend(line, position, counted_moves(line))
