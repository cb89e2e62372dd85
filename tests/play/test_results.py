import pytest

from solitaire_qt.engine import Game, read_game
from solitaire_qt.play.results import result_of
from solitaire_qt.play.round import Round
from solitaire_qt.stats.results import Outcome
from support.results import result

GAME = read_game("Deal: 617\nMoves: 83 53 6a")


def test_a_result_describes_the_round():
    round_ = Round(game=GAME, seconds=61.6, has_moved=True, had_help=True)
    made = result_of(round_)
    facts = {"seconds": 61, "moves": 3, "cards_up": 0, "had_help": True, "undos": 0, "restarts": 0}
    assert made == result(617, Outcome.LOST, id=round_.id, ended_ms=made.ended_ms, **facts)


@pytest.mark.parametrize(
    "round_",
    [
        Round(game=GAME),
        Round(game=GAME, has_moved=True, was_opened=True),
        Round(game=Game(GAME.start), has_moved=True),
    ],
    ids=["no move", "opened", "no deal number"],
)
def test_some_rounds_never_count(round_):
    assert result_of(round_) is None


def test_each_round_of_a_deal_has_its_own_id():
    assert Round(game=GAME).id != Round(game=GAME).id
