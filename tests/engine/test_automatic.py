import pytest

from solitaire_qt.engine import Game
from solitaire_qt.engine.assist.automatic import automatic_moves
from solitaire_qt.engine.notation.moves import read_move
from support.games import table, words


def automatic(position):
    return words(position, automatic_moves(position))


@pytest.mark.parametrize(
    ("game", "card", "up", "moves"),
    [
        ("freecell", "AH", "", "1h"),
        ("freecell", "2H", "AH", "1h"),
        ("freecell", "5H", "4H 4C 4S", "1h"),
        ("freecell", "5H", "4H 4C 3S 3D", "1h"),  # the 4S is next, and can hold nothing
        ("freecell", "5H", "4H 4C 3S 2D", ""),  # the 4S may have to hold the 3D
        ("freecell", "5H", "4H 4C 2S 4D", ""),
        ("bakers", "5H", "4H", "1h"),
        ("kansas", "5H", "4H 4C 4S 2D", ""),
        ("klondike", "6H", "5H 4C 4S 3D", "1h"),
        ("klondike", "6H", "5H 4C 3S 5D", ""),
        ("klondike", "6H", "5H 5C 5S 2D", ""),
    ],
)
def test_a_card_goes_up_only_when_nothing_needs_it(game, card, up, moves):
    assert automatic(table(game, card, up=up)) == moves


def test_a_base_card_stays_to_hold_the_last_rank():
    assert automatic(table("chameleon", "7H", up="7C", first="7")) == ""


@pytest.mark.parametrize(("draw", "moves"), [(1, "wh"), (3, "")])
def test_the_waste_is_left_alone_when_drawing_three(draw, moves):
    assert automatic(table("klondike", "", waste="AH", stock="9C", draw=draw)) == moves


@pytest.mark.parametrize(("game", "options"), [("duchess", {}), ("kansas", {"base": "chosen"})])
def test_the_first_card_up_is_the_players_decision(game, options):
    assert automatic(table(game, "AH", fans="AS", first=None, **options)) == ""


def test_a_refill_may_go_up_in_its_turn():
    start = table("storehouse", "3H | 9C | 9D | 9H", fans="KC 4H", up="2C 2D 2H 2S", first="2")
    assert automatic(start) == "1h 1h"


def test_a_card_just_taken_down_stays_down():
    game = Game(table("klondike", "3D", up="2S 2C 2H AD"))
    game.play(read_move(game.position, "h1s"), automatic=True)
    assert words(game.start, game.moves) == "h1s"


def test_the_game_finishes_when_foundation_moves_alone_win():
    start = table("canfield", "KS", waste="QS JS", up="KC KD KH TS")
    assert automatic(start) == "wh wh 1h"


def test_the_finish_does_not_peek_at_a_hidden_card():
    start = table("canfield", "", fans="KS QS", waste="JS", up="KC KD KH TS")
    assert automatic(start) == ""
