import zlib

import pytest

from solitaire_qt.coach.choices import choices
from solitaire_qt.coach.puzzles.puzzle import Puzzle, kinds_in
from solitaire_qt.coach.review.findings import Findings, Moment, Review
from solitaire_qt.coach.review.history import fork_of, main_line, side_line_ends
from solitaire_qt.coach.review.progress import (
    ReviewedGame,
    commonest_kind,
    mistakes_a_game,
)
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.coach.review.report import moment_text
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import Game, deal, rules_for
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.playing import play_all
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.storage.archive.reviews import packed, unpacked
from solitaire_qt.ui.panels.review.move_list import rows_of
from support.games import cards, table
from support.reviews import OPENING, played, reviewed


def verdict(position):
    return solve(position, seconds=None, nodes=100_000).verdict


@pytest.fixture(scope="module")
def spoiled():
    game = played(f"{OPENING} 43 < 43 < 16 2d")
    return game, reviewed(game)


def test_every_mistake_is_found_once_undone_ones_too(spoiled):
    game, review = spoiled
    assert [(each.index, fork_of(game, each.index)) for each in review.mistakes] == [
        (14, 14),
        (17, 16),
    ]
    assert review.kinds == [Kind.BURIED, Kind.CELL]
    for moment in review.mistakes:
        assert play_all(game.history[moment.index].before, moment.win).is_won
        assert verdict(game.history[moment.index].after) is Verdict.UNWINNABLE


def test_a_review_is_stored_with_its_sentences_by_name(spoiled):
    _, review = spoiled
    assert unpacked(Review, packed(review)) == review
    assert b'"BURIED_FOR_GOOD"' in zlib.decompress(packed(review))
    assert unpacked(Review, packed({"findings": "unheard of"})) is None


def test_the_better_line_ends_at_its_goal(spoiled):
    game, review = spoiled
    puzzle = Puzzle.of(game, review.mistakes[1])
    start, end = puzzle.game().position, puzzle.line()[-1].after
    assert puzzle.goal.is_reached(start, end)
    assert verdict(end) is Verdict.WINNABLE


def test_an_undone_move_is_a_side_line_and_a_retracted_one_is_not():
    game = Game(table("freecell", "KD 9H 8S 7D|KH||QH|QS|QC|QD|KC"))
    for word in ("13v3", "13v2", "1a", "13"):
        game.go_to(0)
        game.act(read_moves(game.position, [word]))
    game.retract()
    assert ([action.text for action in game.actions], game.cursor) == (["1a"], 0)
    assert (side_line_ends(game), main_line(game)) == ([0, 1], [2])
    assert [node.word for node in game.tree.children] == ["13v3", "13v2", "1a"]


def test_an_only_move_is_praised_unless_the_program_made_it():
    columns = "6S 7S|5C 7C 6C|8S 9S|8C 9C|TS JS|TC JC|QS KS|QC KC"
    game = played("1a", Game(table("freecell", columns, up="KD KH 5S 4C", cells=1)))
    assert reviewed(game).moments == (Moment(0),)
    assert reviewed(game, shown_steps=(1,)).moments == ()
    roomy = played("1a", Game(table("freecell", columns, up="KD KH 5S 4C", cells=2)))
    assert reviewed(roomy).moments == ()


def test_a_move_that_could_be_put_off_but_not_avoided_is_an_only_move():
    columns = (
        "3D 2H 8H TD JD 8S 7D|QH 3H KD 5H AS TH 2S|8C KS 6S AC 2D QC 6D 5S 4D 3S|"
        "QD AH QS 9S 5C JS|KH JH 4S 4C|7S 8D KC 6H 4H 2C|9C 9H 6C 7H JC|7C 9D 3C"
    )
    position = table("freecell", columns, held="5D TC TS", up="AD")
    assert verdict(played("1d", Game(position)).position) is Verdict.WINNABLE
    assert reviewed(played("2d", Game(position))).moments == (Moment(0),)


def test_a_move_that_kept_the_win_where_most_lose_it_is_praised(spoiled):
    game, review = spoiled
    narrow = [each for each in review.moments if each.traps]
    assert narrow
    for moment in narrow:
        steps = choices(game.history[moment.index].before)
        assert sum(verdict(step.after) is Verdict.UNWINNABLE for step in steps) >= moment.traps
        assert f"{moment.traps} other moves would have lost" in moment_text(game, moment, Voice())


def test_runs_of_stock_turns_fold_but_the_losing_turn_stands_alone():
    game = Game(deal(rules_for("chameleon"), 1))
    for _ in range(7):
        game.act(read_moves(game.position, ["s"]))
    rows = rows_of(game, Findings(7, last_winnable=3, first_lost=4))
    assert [list(row) for row in rows] == [[0], [1, 2, 3], [4], [5, 6, 7]]


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("freecell", "cell up buried column twin"),
        ("bakers", "cell buried column"),
        ("klondike", "up buried column twin"),
        ("canfield", "up buried column stock shift twin"),
        ("spider", "column twin row"),
    ],
)
def test_only_the_mistakes_that_a_game_allows_are_offered(game, kinds):
    assert kinds_in(GAMES[game]) == kinds.split()


def test_a_stock_that_comes_round_offers_its_cards_and_turning_it_is_no_choice():
    position = table("klondike", "TS|KD QS|KH", stock="2C 9H 5D")
    assert [(step.card, step.onto) for step in choices(position) if step.onto] == [
        tuple(cards("9H TS"))
    ]
    assert not any(step.is_turn for step in choices(position))


def test_progress():
    games = [
        ReviewedGame("a", 1, (Kind.CELL, Kind.CELL, Kind.UP)),
        ReviewedGame("b", 2, ()),
        ReviewedGame("c", 3, ()),
        ReviewedGame("d", 4, (Kind.OTHER,) * 3),
    ]
    assert mistakes_a_game(games, 2) == [3, 1.5, 0, 1.5]
    assert commonest_kind(games) == (Kind.CELL, 2)
