import pytest

from solitaire_qt.coach.review.findings import Findings, Review
from solitaire_qt.coach.review.loss_search import LossSearch
from solitaire_qt.coach.review.report import report
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import deal, read_game, rules_for
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.engine.playing import play_all
from solitaire_qt.solver import Solution, Verdict, solve
from solitaire_qt.solver.budget import positions_in
from solitaire_qt.solver.solving import Solver
from support.reviews import losing_moment

PLENTY = positions_in(100)
SECOND = positions_in(1)


class PricedSolver:
    """Each step of a game has its verdict, which costs so many positions."""

    def __init__(self, game, prices, losing_step):
        self.steps = {game.position_at(step): step for step in range(game.cursor + 1)}
        self.prices, self.losing_step, self.asked = prices, losing_step, []

    def solve(self, position, *, nodes, cancel):
        step = self.steps[position]
        self.asked.append(step)
        if self.prices[step] > nodes:
            return Solution(Verdict.UNKNOWN, (), nodes)
        if step >= self.losing_step:
            return Solution(Verdict.UNWINNABLE, (), self.prices[step])
        return Solution(Verdict.WINNABLE, (STOCK_MOVE,), self.prices[step])


@pytest.fixture
def game():
    return read_game("Game: chameleon\nDeal: 5\nMoves:" + " s" * 20)


def search_of(game, solver=None, findings=None, **details):
    findings = findings or Findings(game.cursor)
    return LossSearch(game, findings, solver or Solver(game.start), **details)


def searched(search, limit):
    while search.findings.needs_search(limit):
        search.advance(limit)
    return search.findings


@pytest.mark.parametrize("number", range(1, 5))
@pytest.mark.parametrize(("name", "options"), [("storehouse", {}), ("freecell", {"cells": 1})])
def test_the_findings_agree_with_a_search_of_each_step_alone(name, options, number):
    game = weak_game(deal(rules_for(name, **options), number), number)
    findings = search_of(game).finish(PLENTY)
    assert not findings.undecided
    if findings.last_winnable is not None:
        assert play_all(game.position_at(findings.last_winnable), findings.win).is_won
    if findings.first_lost is not None:
        lost = game.position_at(findings.first_lost)
        assert solve(lost, seconds=None).verdict is Verdict.UNWINNABLE
    assert (losing_moment(game, PLENTY) is None) == (findings.losing_step is None)


@pytest.mark.parametrize("losing_step", range(22))
def test_the_losing_step_is_found_wherever_it_lies(game, losing_step):
    prices = [SECOND * (step * 7 % 5) // 4 for step in range(21)]
    findings = searched(search_of(game, PricedSolver(game, prices, losing_step)), PLENTY)
    assert findings.undecided.start == findings.undecided.stop == losing_step


def test_the_start_is_tried_first_however_little_work_is_allowed(game):
    solver = PricedSolver(game, [1] + [PLENTY] * 20, losing_step=9)
    assert search_of(game, solver).finish(1).last_winnable == 0
    assert solver.asked[0] == 0


def test_an_open_ending_says_what_is_known_and_more_work_goes_on_from_it(game):
    prices = [1] * 4 + [3 * SECOND] * 9 + [1] * 8
    findings = search_of(game, PricedSolver(game, prices, 9)).finish(SECOND)
    assert SECOND <= findings.work < 1.5 * SECOND
    assert report(game, Review(findings), Voice()) == (
        "The game could still be won after move 3. By move 13 the game was lost. "
        "Moves 4 to 12 are undecided. The known win begins: Draw the next card."
    )
    another = PricedSolver(game, prices, 9)
    assert searched(search_of(game, another, findings), PLENTY).losing_step == 9
    assert set(another.asked) <= set(findings.undecided)


def test_a_solver_that_gives_up_at_once_does_not_make_the_rounds_endless(game):
    class OutOfMemory:
        def solve(self, position, *, nodes, cancel):
            return Solution(Verdict.UNKNOWN, (), 0)

    findings = search_of(game, OutOfMemory()).finish(PLENTY)
    assert report(game, Review(findings), Voice()).startswith("The solver has not decided whether")


def test_the_same_work_gives_the_same_findings():
    game = weak_game(deal(rules_for("chameleon", redeals=1), 3), 3)
    first, second = (searched(search_of(game), SECOND // 5) for _ in range(2))
    assert first == second


def test_cancelling_ends_it(game):
    assert search_of(game, cancel=lambda: True).finish(PLENTY) == Findings(20)
