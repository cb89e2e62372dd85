"""The fair player's considered choice, which may take a few tenths of a second. Hints follow it.

The network judges best while much is unseen. Once most of a waste's stock is known the game is
more of a puzzle, which the solver reads better, so there the solver votes on the candidate lines.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from solitaire_qt.coach.chances.estimates import IS_ROUGH, Line, estimate, player_for, table_after
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.chances.votes import vote
from solitaire_qt.coach.restating import follow, moves_of, restate, stock_turns
from solitaire_qt.engine import Move
from solitaire_qt.engine.assist.automatic import automatic_moves
from solitaire_qt.engine.cards import face_of
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.steps import Step, Steps
from solitaire_qt.solver import solve
from solitaire_qt.solver.budget import Cancel, never, positions_in
from solitaire_qt.solver.fair.coding import MOVE_DISCOUNT, REDEAL_DISCOUNT, decoded
from solitaire_qt.solver.fair.table import Deal, Table
from solitaire_qt.solver.solving import trial

EFFORT = 20  # times the size of the search in a playout, for each deck
RIVALS = 8  # of the fair player's lines
AS_GOOD = 0.04  # a difference in chance that is within the estimates' error
TIE = 0.005  # one that is not worth a strange-looking move
SECOND_LOOKS = 5  # lines
SETTLED = 0.03  # a chance this near to 0 or 1 is not worth a second look
WORK_WHEN_CERTAIN = max(positions_in(0.25), 3000)

VOTE_WORK = positions_in(0.18)  # once the stock is known
EARLY_VOTE_WORK = positions_in(0.15)  # before that, when the network's best lines are close
EARLY_VOTE_CARDS = 15  # unseen in the stock, at the most
EARLY_VOTE_REDEALS = 2  # with fewer, the solver gains too much from peeking at the stock
WINNING_LINES = 6  # random deals that are solved, to see how their wins begin
WINNING_WORK = 1500  # positions, for each of those
ESTIMATE_WEIGHT = 0.3  # of the network's opinion, beside the solver's score
TURN_COST = 0.003  # where passes are counted: one who cannot peek needs more of them


def plan_for(view: View, cancel: Cancel = never) -> Steps:
    """The steps to the next unseen card, to the win, or to some progress.

    There are none only when the search finds no progress left to make.
    """
    lines = _rival_lines(view)
    if not lines:
        return ()
    best = view.known_steps(lines[0].moves)
    if view.is_certain:
        return best if best[-1].after.is_won else _solved(view, cancel) or best
    if safe := view.known_steps(automatic_moves(view.position)):
        return safe
    if plain := _plain_gain(view, lines):
        return plain
    if _is_look_free(view):
        return view.until_news(stock_turns(view.position))
    if _is_for_the_solver(view):
        rivals = chain((view.known_steps(line.moves) for line in lines), _winning_lines(view))
        return _gain_first(view, _vote(view, _distinct(view, rivals) or [best], VOTE_WORK, cancel))
    return _gain_first(view, _second_look(view, lines, cancel))


def _rival_lines(view: View) -> list[Line]:
    """The best line and some close ones from the same search, with the quick player's chances.

    Where that finds nothing useful, the moves that it leaves out are searched too.
    """
    rules = view.position.rules
    player = player_for(rules, 2 if IS_ROUGH else EFFORT * rules.decks)
    if (table := table_after(view, ())).is_won():
        return []
    if not (player.choose(table) or player.choose(table, is_wide=True)):
        return []
    lines = [(player.line(table), player.chance), *player.rivals(table, RIVALS)]
    return [Line(tuple(decoded(view.position, line)), chance) for line, chance in lines]


def _closer_estimate(view: View, moves: Sequence[Move]) -> float:
    """The mean of the estimates for each card that the last of `moves` might show.

    The network's errors partly cancel out in it. The move must show just one card.
    """
    player, start, table = player_for(view.position.rules), table_after(view, moves), Table()
    total = 0.0
    for face, count in sorted(Counter(map(face_of, view.unseen)).items()):
        table.copy(start)
        total += count * player.play_out(table, Deal([face] * len(view.unseen)), 1)
    return total / len(view.unseen)


def _followed(view: View, win: Iterable[Move]) -> Steps:
    """How one of the solver's wins begins, with the safe moves made as soon as they can be."""
    moves = tuple(win)
    steps = view.until_news(chain.from_iterable(follow(view.position, moves, automatic=True)))
    return steps or view.known_steps(moves)


def _solved(view: View, cancel: Cancel) -> Steps:
    win = solve(view.position, seconds=None, nodes=WORK_WHEN_CERTAIN, cancel=cancel).moves
    followed = _followed(view, win)
    is_whole = followed and (followed[-1].after.is_won or view.is_news(followed[-1]))
    return followed if is_whole else view.known_steps(win)


def _plain_gain(view: View, lines: Sequence[Line]) -> Steps:
    """A line that turns a card up without the stock, if it is as good as any.

    A player makes such a move before looking further, and the look will be no dearer after it.
    """
    if view.unseen.isdisjoint(view.position.cards(STOCK)):
        return ()
    least = lines[0].chance - (AS_GOOD if view.position.redeals_left is None else TIE)
    for line in lines:
        if line.chance >= least and all(move.source not in (STOCK, WASTE) for move in line.moves):
            return view.known_steps(line.moves)
    return ()


def _gain_first(view: View, plan: Steps) -> Steps:
    """The plan's last move alone, if it turns a card up now and the rest can as well follow it.

    That needs a stock which can be turned round without end.
    """
    rules, last = view.position.rules, plan[-1]
    if rules.redeals is not None or not rules.draw or len(plan) == 1 or last.is_turn:
        return plan
    moves = restate(view.position, last) or ()
    if len(moves) != 1 or not view.is_news((now := view.known_steps(moves))[-1]):
        return plan
    return now if estimate(view, moves) >= estimate(view, moves_of(plan)) - AS_GOOD else plan


def _is_look_free(view: View) -> bool:
    """Whether a stock drawn in threes has unseen cards, and can be turned right round for free."""
    position, draw = view.position, view.position.rules.draw
    if draw < 2 or position.redeals_left is not None or position.base is None:
        return False
    is_in_step = len(position.cards(WASTE)) % draw == 0
    return is_in_step and not view.unseen.isdisjoint(position.cards(STOCK))


def _is_for_the_solver(view: View) -> bool:
    """Whether the solver should vote on the lines: in a one-deck game whose stock is known.

    It should not where any stock card can be had at any time, since it would spend redeals freely.
    """
    position, rules = view.position, view.position.rules
    if IS_ROUGH or rules.decks > 1 or not rules.draw or position.base is None:
        return False
    is_open_stock = rules.draw == 1 and position.redeals_left is None
    return not is_open_stock and view.unseen.isdisjoint(position.cards(STOCK))


def _second_look(view: View, lines: Sequence[Line], cancel: Cancel) -> Steps:
    """Of the lines that are close to the best, the one that stands up best to the next card.

    Late in the first of many passes, the solver decides among them.
    """
    close = [line for line in lines[:SECOND_LOOKS] if line.chance > lines[0].chance - AS_GOOD]
    plans = [view.known_steps(line.moves) for line in close]
    comparable = [plan for plan in plans if _shows_one_card(view, plan[-1])]
    is_settled = not SETTLED < lines[0].chance < 1 - SETTLED
    if IS_ROUGH or is_settled or len(comparable) < 2 or plans[0] not in comparable:
        return plans[0]
    if _is_late_in_first_pass(view):
        return _vote(view, _distinct(view, comparable), EARLY_VOTE_WORK, cancel)
    return max(comparable, key=lambda plan: _closer_estimate(view, moves_of(plan)) - _cost(plan))


def _is_late_in_first_pass(view: View) -> bool:
    position = view.position
    has_passes = (position.redeals_left or 0) >= EARLY_VOTE_REDEALS and position.rules.decks == 1
    unseen = len(view.unseen.intersection(position.cards(STOCK)))
    return has_passes and position.base is not None and unseen <= EARLY_VOTE_CARDS


def _shows_one_card(view: View, step: Step) -> bool:
    return view.is_news(step) and (not step.is_turn or step.before.rules.draw == 1)


def _cost(plan: Steps) -> float:
    """What a plan's moves and its free redeals take from its chance."""
    is_free = plan[0].before.redeals_left is None
    redeals = sum(step.is_draw and not step.before.cards(STOCK) for step in plan)
    moves = sum(not (step.is_turn or step.goes_up) for step in plan)
    return 1 - MOVE_DISCOUNT**moves * REDEAL_DISCOUNT ** (redeals * is_free)


def _winning_lines(view: View) -> Iterator[Steps]:
    for deal in islice(view.possible_deals(), WINNING_LINES):
        if (win := trial(deal, WINNING_WORK).win) is not None:
            yield _followed(view, moves_of(view.known_steps(win)))


def _distinct(view: View, lines: Iterable[Steps]) -> list[Steps]:
    """The lines that show an unseen card. Of those that end alike, only the shortest."""
    by_outcome: dict[object, Steps] = {}
    for line in sorted(lines, key=len):
        if line and view.is_news(line[-1]):
            end, piles = line[-1].after, view.position.rules.column_piles
            outcome = frozenset(map(end.cards, piles)), end.with_piles(dict.fromkeys(piles, ()))
            by_outcome.setdefault(outcome, line)
    return list(by_outcome.values())


def _vote(view: View, lines: Iterable[Steps], work: int, cancel: Cancel) -> Steps:
    turn_cost = 0 if view.position.redeals_left is None else TURN_COST
    merits = {
        line: ESTIMATE_WEIGHT * _closer_estimate(view, moves_of(line))
        - _cost(line)
        - turn_cost * sum(step.is_turn for step in line)
        for line in lines
    }
    return vote(view, merits, work, cancel)
