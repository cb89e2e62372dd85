"""Answers each kind of request. This runs in the worker process."""

from functools import lru_cache, singledispatch
from typing import Any

from solitaire_qt.coach.analysis.driver import AnalysisDriver
from solitaire_qt.coach.analysis.judgements import Analysis
from solitaire_qt.coach.chances.estimates import IS_ROUGH, estimate
from solitaire_qt.coach.chances.playouts import Playouts
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.chances.votes import least_chance
from solitaire_qt.coach.deals.finding import daily_deal, find_deal, measure_odds
from solitaire_qt.coach.deals.grades import DealWish, Grade
from solitaire_qt.coach.deals.grading import grade_deal, par_of
from solitaire_qt.coach.deals.odds import Odds
from solitaire_qt.coach.effort import QUICK_WORK, USUAL_WORK
from solitaire_qt.coach.guide.course import GuidedDeal
from solitaire_qt.coach.guide.planning import guided_deal, plan_from
from solitaire_qt.coach.hints.hint import HintReply
from solitaire_qt.coach.hints.policy import HintPolicy
from solitaire_qt.coach.puzzles.finding import find_puzzle
from solitaire_qt.coach.puzzles.marking import judge
from solitaire_qt.coach.puzzles.puzzle import Judgement, RatedPuzzle
from solitaire_qt.coach.review.driver import ReviewDriver
from solitaire_qt.coach.review.findings import Review
from solitaire_qt.coach.worker import requests
from solitaire_qt.engine import Move, Position, deal
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import Cancel
from solitaire_qt.solver.solving import Solver

_CHANCE_DEALS = 120


@lru_cache(maxsize=1)
def _table_solver(start: Position) -> Solver:
    """The solver of the game on the table. Its verdicts, hints and review share their proofs."""
    _hint_policy.cache_clear()
    return Solver(start)


@lru_cache(maxsize=1)
def _other_solver(start: Position) -> Solver:
    """The solver of a past game or a puzzle, so that the table's proofs are not thrown away."""
    return Solver(start, memory_mb=300)


@lru_cache(maxsize=1)
def _hint_policy(solver: Solver, automatic: bool) -> HintPolicy:
    return HintPolicy(solver, automatic=automatic)


@lru_cache(maxsize=1)
def _analysis_driver(text: requests.GameText, peeks: bool, win: tuple[Move, ...]) -> AnalysisDriver:
    game = text.read()
    return AnalysisDriver(game.position, game.seen, peeks=peeks, win=win)


@singledispatch
def answer(request: requests.Request[Any], cancel: Cancel) -> object:
    """The reply to a request. It may be cut short if `cancel` returns true."""
    raise TypeError(f"no job answers {type(request).__name__}")


@answer.register
def _rest(request: requests.Rest, cancel: Cancel) -> None:
    """Do nothing: the arrival of this request has already cancelled the job before it."""


@answer.register
def _find_verdict(request: requests.FindVerdict, cancel: Cancel) -> requests.VerdictReply:
    game = request.game.read()
    solution = _table_solver(game.start).solve(game.position, nodes=request.work, cancel=cancel)
    return requests.VerdictReply(solution.verdict, solution.moves)


@answer.register
def _find_chance(request: requests.FindChance, cancel: Cancel) -> requests.ChanceReply:
    game = request.game.read()
    view = View.of(game.position, game.seen)
    if IS_ROUGH:
        return requests.ChanceReply(estimate(view), is_rough=True)
    playouts = Playouts(view, [()])
    playouts.run(_CHANCE_DEALS, cancel)
    return requests.ChanceReply(max(playouts.chance(0).value, least_chance(view)), is_rough=False)


@answer.register
def _find_hint(request: requests.FindHint, cancel: Cancel) -> HintReply:
    game = request.game.read()
    return _hint_policy(_table_solver(game.start), request.automatic).hint(
        game,
        peeks=request.peeks,
        rank=request.rank,
        verdict=request.verdict,
        win=request.win,
        cancel=cancel,
    )


@answer.register
def _advance_review(request: requests.AdvanceReview, cancel: Cancel) -> Review:
    game = request.game.read()
    solver = (_table_solver if request.is_on_table else _other_solver)(game.start)
    review = ReviewDriver(
        game, request.review, solver, request.work, automatic=request.automatic, cancel=cancel
    ).advance()
    if review.is_finished:
        _other_solver.cache_clear()
    return review


@answer.register
def _advance_analysis(request: requests.AdvanceAnalysis, cancel: Cancel) -> Analysis:
    driver = _analysis_driver(request.game, request.peeks, request.win)
    analysis = driver.advance(request.work, cancel)
    if analysis.is_finished and not (analysis.can_improve or cancel()):
        _analysis_driver.cache_clear()
    return analysis


@answer.register
def _find_deal(request: requests.FindDeal, cancel: Cancel) -> requests.FoundDeal:
    wish = DealWish(request.rules.read(), request.kind)
    return requests.FoundDeal(*find_deal(wish, request.work, cancel))


@answer.register
def _find_daily_deal(request: requests.FindDailyDeal, cancel: Cancel) -> int | None:
    return daily_deal(request.rules.read(), request.day, cancel)


@answer.register
def _check_deal(request: requests.CheckDeal, cancel: Cancel) -> Verdict:
    start = deal(request.rules.read(), request.deal)
    return solve(start, seconds=None, nodes=USUAL_WORK, cancel=cancel).verdict


@answer.register
def _grade_deal(request: requests.GradeDeal, cancel: Cancel) -> Grade:
    return grade_deal(request.rules.read(), request.deal, cancel).grade


@answer.register
def _measure_odds(request: requests.MeasureOdds, cancel: Cancel) -> Odds:
    return measure_odds(request.rules.read(), request.so_far, cancel)


@answer.register
def _find_par(request: requests.FindPar, cancel: Cancel) -> int | None:
    return par_of(request.start.read().start, cancel)


@answer.register
def _find_guided_deal(request: requests.FindGuidedDeal, cancel: Cancel) -> GuidedDeal | None:
    return guided_deal(request.rules.read(), automatic=request.automatic, cancel=cancel)


@answer.register
def _plan_guide(request: requests.PlanGuide, cancel: Cancel) -> requests.VerdictReply:
    position = request.game.read().position
    return requests.VerdictReply(*plan_from(position, QUICK_WORK, request.automatic, cancel))


@answer.register
def _judge_moves(request: requests.JudgeMoves, cancel: Cancel) -> Judgement:
    game = request.game.read()
    actions = game.actions[request.first : request.last]
    return judge(actions, request.better, _other_solver(game.start), cancel)


@answer.register
def _find_puzzle(request: requests.FindPuzzle, cancel: Cancel) -> RatedPuzzle | None:
    rules, seed, kind = request.rules.read(), request.seed, request.kind
    return find_puzzle(rules, seed, kind, request.misses, cancel, is_urgent=request.is_urgent)
