"""Makes puzzles from new deals: where a tempting move loses, and few moves do not.

The search starts where a weak player goes wrong, and follows the positions with most losing moves.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush
from typing import NamedTuple

from solitaire_qt.coach.advice import Kind
from solitaire_qt.coach.practice.puzzle import LEVELS, Puzzle, Wish
from solitaire_qt.coach.review.analysis import Analysis
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.review.mistake import follows_from_seen
from solitaire_qt.coach.study.lines import game_along
from solitaire_qt.coach.study.study import Moment
from solitaire_qt.coach.weak_player import appeal, weak_game
from solitaire_qt.engine import Game, Move, play
from solitaire_qt.engine.assist.intent import distinct_moves
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import Cancel, positions_in
from solitaire_qt.solver.solving import Solver

_WORK_A_DEAL = positions_in(0.2)
_WORK_A_CHOICE = positions_in(0.05)
_MOST_WINNERS = 4
_POSITIONS = 12  # looked at in a deal


class _Spot(NamedTuple):
    game: Game  # it ends with the tempting move
    level: int


def compose(deal: Game, wish: Wish, *, automatic: bool, cancel: Cancel) -> Puzzle | None:
    """The deal's puzzle that is nearest to the wish, if it readily gives any."""
    solver, other = Solver(deal.start), None
    spots = _tight_spots(deal, solver, automatic, cancel)
    for spot in sorted(spots, key=lambda spot: abs(spot.level - wish.level)):
        puzzle = _puzzle_at(spot, solver, automatic, cancel)
        if puzzle and wish.kind in (None, puzzle.mistake.kind):
            return puzzle
        other = other or puzzle
    return other


def _tight_spots(deal: Game, solver: Solver, automatic: bool, cancel: Cancel) -> Iterator[_Spot]:
    game = weak_game(deal.start, deal.deal or 0, cancel)
    game.deal = deal.deal
    analysis = Analysis(game, Findings(game.cursor), solver, automatic=automatic, cancel=cancel)
    while analysis.findings.undecided and analysis.findings.work < _WORK_A_DEAL and not cancel():
        analysis.advance(_WORK_A_DEAL)
    if not (step := analysis.findings.losing_step):
        return
    frontier = [(0.0, 0, game_along(game, range(step - 1)))]
    visited = {game.position_at(step - 1)}
    for _ in range(_POSITIONS):
        if not frontier or cancel():
            return
        here = heappop(frontier)[2]
        verdicts = {
            move: solver.solve(
                play(here.position, move), nodes=_WORK_A_CHOICE, cancel=cancel
            ).verdict
            for move in distinct_moves(here.position)
        }
        losers = [move for move in verdicts if verdicts[move] is Verdict.UNWINNABLE]
        yield from _spots(here, losers, len(verdicts), automatic)
        for move in (move for move in verdicts if verdicts[move] is Verdict.WINNABLE):
            onward = _after(here, move, automatic)
            if onward.position not in visited:
                visited.add(onward.position)
                heappush(frontier, (-len(losers) / len(verdicts), -len(visited), onward))


def _spots(game: Game, losers: list[Move], count: int, automatic: bool) -> Iterator[_Spot]:
    """If few moves may win: the most tempting loser to each kind of pile."""
    points = {move: score for move in losers if (score := appeal(game.position, move)) is not None}
    winners = count - len(losers)
    if 0 < winners <= min(_MOST_WINNERS, count // 2):
        best = {move.target.kind: move for move in sorted(points, key=lambda move: points[move])}
        for move in best.values():
            fallen = _after(game, move, automatic)
            proof = solve(fallen.position, seconds=None, nodes=_WORK_A_CHOICE)
            yield _Spot(fallen, _level(count / winners, proof.nodes))


def _after(game: Game, move: Move, automatic: bool) -> Game:
    onward = game_along(game, range(game.cursor))
    onward.remember(game.seen | set(game.rules.deck) - game.position.hidden_cards())
    onward.play(move, automatic=automatic)
    return onward


def _puzzle_at(spot: _Spot, solver: Solver, automatic: bool, cancel: Cancel) -> Puzzle | None:
    game, step = spot.game, spot.game.cursor
    win = solver.solve(game.position_at(step - 1), nodes=_WORK_A_DEAL, cancel=cancel).moves
    if not win:
        return None
    known = Findings(step, step - 1, win, step)
    findings = Analysis(game, known, solver, automatic=automatic, cancel=cancel).advance(0)
    puzzle = Puzzle.of(game, Moment(step - 1, findings.mistake, findings.win))
    if puzzle is None or puzzle.mistake.was_bad_luck or puzzle.mistake.kind is Kind.OTHER:
        return None
    is_fair = follows_from_seen(puzzle.game(), puzzle.played, puzzle.mistake.better, cancel)
    return replace(puzzle, level=spot.level) if is_fair else None


def _level(odds: float, proof: int) -> int:
    """Harder when a guess is less likely to be right, and when the loss takes longer to show."""
    hardness = math.log2(odds) + math.log10(max(proof, 1))
    return min(max(round(hardness), LEVELS[0]), LEVELS[-1])
