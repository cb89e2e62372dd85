"""A quick move by rule of thumb: a short look ahead, over the cards that the player has seen."""

from collections.abc import Iterator, Set
from heapq import heappop, heappush
from itertools import count, takewhile

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.fair.scoring import is_scouting, progress, promise
from solitaire_qt.coach.hints.hint import Hint
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.restating import stock_turns
from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.assist.intent import distinct_moves
from solitaire_qt.engine.game import Game
from solitaire_qt.engine.piles import WASTE, Move, PileKind
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Build
from solitaire_qt.engine.steps import Steps

LOOK_AHEAD = 200  # positions
MOVE_COST = 1  # in points of promise


def rule_of_thumb(game: Game, *, automatic: bool) -> Hint | None:
    """The first move of a short line that gains something, or None if there is no such line.

    No move of cards brings back an earlier position, and the stock is turned only to show a
    card that is new or of use, so following these hints comes to an end.
    """
    view = View.of(game.position, game.seen)
    past = {View.of(position, game.seen).position for position in _since_progress(game)}
    if line := _best_line(view, past, automatic):
        return first_hint(line)
    turns: Steps = ()
    for turn in stock_turns(view.position):
        turns += (turn,)
        if view.is_news(turn):
            return first_hint(turns)
        line = _best_line(View(turn.after, view.unseen), past, automatic)
        if any(step.move.source == WASTE for step in line):
            return first_hint(turns + line)
    return None


def _since_progress(game: Game) -> Iterator[Position]:
    """The positions that could come again, the present one first."""
    positions = map(game.position_at, range(game.cursor, -1, -1))
    now = progress(game.position)
    return takewhile(lambda position: progress(position) >= now, positions)


def _best_line(view: View, past: Set[Position], automatic: bool) -> Steps:
    """The most promising line that makes progress, or leaves the table better than it has been.

    On a first look through the stock progress alone is not enough: it can wait a pass.
    """
    start = view.position
    # Where columns are built in suit, no two cards want the same place.
    patient = is_scouting(view) and start.rules.build is not Build.SUIT

    def points_for(position: Position) -> int:
        return promise(View(position, view.unseen), patient=patient)

    to_beat = max(map(points_for, past))
    known = {start, *past}
    order = count()
    waiting: list[tuple[int, int, Steps]] = [(0, next(order), ())]
    gains = []
    while waiting and len(known) < len(past) + LOOK_AHEAD:
        *_, line = heappop(waiting)
        position = line[-1].after if line else start
        for move in _table_moves(position):
            longer = line + view.until_news(action_steps(position, [move], automatic=automatic))
            reached = longer[-1].after
            if reached in known:
                continue
            known.add(reached)
            points = points_for(reached)
            entry = MOVE_COST * len(longer) - points, next(order), longer
            if points > to_beat or (not patient and progress(reached) > progress(start)):
                gains.append(entry)
            if not view.is_news(longer[-1]):
                heappush(waiting, entry)
    return min(gains)[-1] if gains else ()


def _table_moves(position: Position) -> list[Move]:
    left_alone = PileKind.STOCK, PileKind.FOUNDATION
    return [move for move in distinct_moves(position) if move.source.kind not in left_alone]
