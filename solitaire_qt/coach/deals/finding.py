"""Finds deals that can be won, and counts how many can."""

import time
import zlib
from itertools import count

from solitaire_qt.coach.chances.playouts import fair_game
from solitaire_qt.coach.deals.grades import DealWish
from solitaire_qt.coach.deals.grading import grade_deal
from solitaire_qt.coach.deals.odds import FIRST_DEAL, Odds
from solitaire_qt.coach.hints.policy import play_by_hints
from solitaire_qt.engine import Position, Rules, deal
from solitaire_qt.engine.dealing import CHOSEN_DEALS, random_deal
from solitaire_qt.engine.playing import play_all
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import Cancel, never, positions_in
from solitaire_qt.solver.models.choice import is_kept_in_sets

# Another deal is a better bet than more time on a hard one.
_MOST_WORK_A_DEAL = positions_in(0.5)
_LEAST_WORK_A_DEAL = positions_in(0.005)  # setting a search up is work too
_WORK_A_GRADE = positions_in(0.1)  # beyond the verdict
_REPORT_SECONDS = 0.5
_DAILY_POSITIONS = 20_000  # not by the build's speed: everybody must accept the same deal


def find_deal(wish: DealWish, work: int, cancel: Cancel) -> tuple[int | None, int, int]:
    """Try random deals for about `work` positions.

    Returns a deal as wished or None, the number of deals tried, and the work spent.
    """
    tried = spent = 0
    while spent < work and not cancel():
        number = random_deal()
        is_wanted, cost = _try_deal(wish, number, cancel)
        tried += 1
        spent += max(cost, _LEAST_WORK_A_DEAL)
        if is_wanted:
            return number, tried, spent
    return None, tried, spent


def _try_deal(wish: DealWish, number: int, cancel: Cancel) -> tuple[bool, int]:
    if wish.kind.grade is None:
        start = deal(wish.rules, number)
        solution = solve(start, seconds=None, nodes=_MOST_WORK_A_DEAL, cancel=cancel)
        return solution.verdict is Verdict.WINNABLE, solution.nodes
    grade, difficulty, positions = grade_deal(wish.rules, number, cancel)
    return grade is wish.kind.grade, positions + (0 if difficulty is None else _WORK_A_GRADE)


def daily_deal(rules: Rules, day: str, cancel: Cancel) -> int | None:
    """The first of the day's candidates that is proved winnable. None only when cancelled."""
    for candidate in count():
        number = zlib.crc32(f"{rules.game} {day} {candidate}".encode()) % CHOSEN_DEALS + 1
        solution = solve(deal(rules, number), seconds=None, nodes=_DAILY_POSITIONS, cancel=cancel)
        if cancel():
            break
        if solution.verdict is Verdict.WINNABLE:
            return number
    return None


def measure_odds(rules: Rules, odds: Odds, cancel: Cancel) -> Odds:
    """The counts with some more deals added: about half a second's worth."""
    deadline = time.monotonic() + _REPORT_SECONDS
    while not odds.is_complete and time.monotonic() < deadline:
        start = deal(rules, FIRST_DEAL + odds.solved)
        is_won = not rules.is_open and good_play_wins(start, cancel)
        verdict = Verdict.WINNABLE
        if not is_won:
            verdict = solve(start, seconds=None, nodes=_MOST_WORK_A_DEAL, cancel=cancel).verdict
        if cancel():
            break
        odds = Odds(
            solved=odds.solved + 1,
            winnable=odds.winnable + (verdict is Verdict.WINNABLE),
            unwinnable=odds.unwinnable + (verdict is Verdict.UNWINNABLE),
            played=odds.played + (not rules.is_open),
            won=odds.won + is_won,
        )
    return odds


def good_play_wins(start: Position, cancel: Cancel = never) -> bool:
    """Whether following the hints wins the deal, with no peeking and no undo.

    In the long games that takes seconds a deal, so the quick fair player stands in. It wins a
    little less often.
    """
    if not is_kept_in_sets(start.rules):
        return play_all(start, fair_game(start, cancel=cancel)).is_won
    return play_by_hints(start, cancel).position.is_won
