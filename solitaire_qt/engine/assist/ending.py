"""Whether a game is plainly over: lost in a way that the player can see, or as good as won."""

from collections import deque
from collections.abc import Iterator, Set
from enum import Enum, auto
from itertools import islice, pairwise, permutations

from solitaire_qt.engine.assist.automatic import send_up
from solitaire_qt.engine.cards import Card, face_of
from solitaire_qt.engine.legality import legal_moves, refusal
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, WASTE, Move, PileKind
from solitaire_qt.engine.playing import play
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import Step

SEARCH_LIMIT = 2000
_FINISH_LIMIT = 300  # positions
_MOST_UNSEEN = 3  # cards, whose every order is tried


class Loss(Enum):
    NO_MOVES = auto()
    CIRCLES = auto()


def search_for_loss(start: Position, seen: Set[Card]) -> Iterator[Loss | None]:
    """Yield None after each step, so that a window can breathe, and last the loss if any."""
    if start.is_won or not all(card in seen for card in start.cards(STOCK)):
        return
    if not legal_moves(start):
        yield Loss.NO_MOVES
        return
    known, waiting = {start}, deque([start])
    while waiting:
        position = waiting.pop()
        for move in legal_moves(position):
            step = Step.of(position, move)
            if _is_progress(start, step):
                return
            if step.after not in known:
                known.add(step.after)
                waiting.appendleft(step.after)
        if len(known) > SEARCH_LIMIT:
            return
        yield None
    yield Loss.CIRCLES


def _is_progress(start: Position, step: Step) -> bool:
    if step.is_turn:
        return step.is_deal
    is_new_card = step.move.source.kind in (PileKind.WASTE, PileKind.RESERVE)
    is_newly_up = step.goes_up and not start.is_up(step.card)
    return is_new_card or is_newly_up or step.refills or step.turns_up or step.finishes_suit


def finishing_moves(position: Position, seen: Set[Card]) -> list[Move]:
    """A win that needs only moves to the foundations and stock turns, or the joining of open runs.

    There is none unless it works wherever the unseen cards lie, so offering it gives nothing away.
    """
    rules, unseen = position.rules, position.hidden_cards() - seen
    if (rules.draw, rules.redeals) == (1, None):
        unseen -= set(position.cards(STOCK))  # each of them comes round, whatever their order
    if len(unseen) > _MOST_UNSEEN or position.base is None:
        return []
    # The first of these orders is the real one.
    names = (bytes.maketrans(bytes(unseen), bytes(order)) for order in permutations(unseen))
    wins = (_easy_win(position.renamed(table)) for table in names)
    moves = next(wins)
    return moves if moves and all(wins) else []


def _easy_win(start: Position) -> list[Move]:
    """A short depth-first search. Its one choice is whether to take a card when drawing three."""
    known: set[Position] = set()
    waiting: list[tuple[Position, list[Move]]] = [(start, [])]
    while waiting and len(known) < _FINISH_LIMIT:
        position, moves = waiting.pop()
        sent, position = send_up(position, lambda _now, source, _card: source != WASTE)
        if position.is_won:
            return moves + sent
        if position not in known:
            known.add(position)
            for move in reversed(_easy_moves(position)):
                waiting.append((play(position, move), [*moves, *sent, move]))
    return []


def _easy_moves(position: Position) -> list[Move]:
    rules = position.rules
    if rules.whole_suits:
        is_open = not position.hidden_cards()
        joins = (move for move in legal_moves(position) if is_open and _joins_runs(position, move))
        return list(islice(joins, 1))
    card = position.top(WASTE)
    moves = []
    if card is not None and position.is_needed(card):
        moves.append(Move(WASTE, position.foundation_for(card)))
    if rules.has_waste and refusal(position, STOCK_MOVE) is None and (rules.draw > 1 or not moves):
        moves.append(STOCK_MOVE)
    return moves


def _joins_runs(position: Position, move: Move) -> bool:
    """Whether it puts a column's whole last run of one suit on the next card of that suit."""
    cards, onto = position.cards(move.source), position.top(move.target)
    under, run = cards[-move.count - 1 : -move.count], cards[-move.count :]
    return (
        onto is not None
        and _is_suit_run([onto, *run])
        and not (under and _is_suit_run([*under, *run]))
    )


def _is_suit_run(cards: list[Card]) -> bool:
    return all(face_of(under) == face_of(card) + 4 for under, card in pairwise(cards))
