"""Every move of a position judged."""

import pytest

from solitaire_qt.coach.analysis.driver import AnalysisDriver
from solitaire_qt.engine import Game, legal_moves, play, read_game, rules_for
from solitaire_qt.engine.assist.intent import gist
from solitaire_qt.engine.notation.moves import read_move
from solitaire_qt.engine.playing import play_all
from solitaire_qt.solver import Verdict, solve
from support.boards import ALMOST_WON
from support.coach import with_unseen_shuffled
from support.reviews import OPENING, played


def judged(game, *, peeks=False, work=None):
    driver = AnalysisDriver(game.position, game.seen, peeks=peeks)
    return (driver.finish() if work is None else driver.finish(work)).judgements


def test_each_legal_move_is_judged_once_and_the_solver_agrees():
    position = (game := played(OPENING)).position
    judgements = judged(game)
    gists = [gist(position, each.move) for each in judgements]
    assert len(gists) == len(set(gists))
    assert set(gists) == {gist(position, move) for move in legal_moves(position)}
    assert {each.verdict for each in judgements} == {Verdict.WINNABLE, Verdict.UNWINNABLE}
    for each in judgements:
        assert each.verdict is solve(play(position, each.move), seconds=None).verdict
        assert (each.length is None, each.chance) == (each.verdict is Verdict.UNWINNABLE, None)
    lengths = [each.length or 10**6 for each in judgements]
    assert lengths == sorted(lengths)


def test_a_move_that_must_be_taken_back_wins_later_than_the_move_that_the_win_starts_with():
    game = read_game("Game: freecell\nDeal: 617\nMoves: 83 53 4a 46 7b 7c")
    judgements = {each.move: each for each in judged(game, work=100_000)}
    king, jack = (judgements[read_move(game.position, word)] for word in ("2d", "3d"))
    assert next(iter(judgements.values())) == king
    assert jack.length == king.length + 2
    for each in judgements.values():
        assert not each.rest or play_all(game.position, (each.move, *each.rest)).is_won


def test_a_length_counts_the_move_itself():
    assert judged(read_game(ALMOST_WON))[0].length == 15


def test_a_search_that_is_cut_short_says_unknown():
    game = Game.dealt(rules_for("freecell"), 11982)
    analysis = AnalysisDriver(game.position, game.seen, peeks=False).finish(cancel=lambda: True)
    assert {each.verdict for each in analysis.judgements} == {Verdict.UNKNOWN}
    assert analysis.can_improve


@pytest.mark.parametrize("name", ["chameleon", "klondike", "spider"])
def test_chances_depend_on_the_seen_cards_alone(name):
    game = Game.dealt(rules_for(name), 1)
    judgements = judged(game, work=20_000)
    assert judgements == judged(with_unseen_shuffled(game, 1), work=20_000)
    assert {(each.verdict, each.length) for each in judgements} == {(None, None)}
    chances = [each.chance for each in judgements]
    assert chances == sorted(chances, reverse=True)
    assert 0 <= chances[-1] <= chances[0] <= 1


def test_the_first_round_gives_every_move_an_estimate():
    game = Game.dealt(rules_for("klondike"), 1)
    first = AnalysisDriver(game.position, game.seen, peeks=False).advance()
    assert [0 < each.chance < 1 for each in first.judgements] == [True] * 3
