"""The board's session, and what analysing means for the game in progress."""

from random import Random

import pytest

from solitaire_qt.engine import Game, read_game, rules_for, write_board, write_record
from solitaire_qt.engine.assist.intent import distinct_moves
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.play.coaching.analysis import BoardSession, LiveAnalysis, admit, copy_for_analysis
from solitaire_qt.play.coaching.chance import LiveChance
from solitaire_qt.play.same_deal import is_same_deal
from support.reviews import Worker
from support.sitting import Sitting


def wandered(rules, number, moves):
    game, random = Game.dealt(rules, number), Random(number)
    for _ in range(moves):
        if choices := distinct_moves(game.position):
            game.play(random.choice(choices))
    return game


def board_of(game, unknown=frozenset()):
    return read_game(write_board(game.position, unknown), takes_unknown=True)


@pytest.mark.parametrize("name", GAMES)
def test_a_deal_is_recognised_in_a_later_position_and_in_no_other_deal(name):
    rules = rules_for(name)
    for number in range(1, 6):
        dealt, later = Game.dealt(rules, number), wandered(rules, number, 25)
        assert is_same_deal(dealt, board_of(later))
        assert is_same_deal(later, board_of(dealt))
        assert is_same_deal(later, board_of(later, later.position.hidden_cards()))
        assert not is_same_deal(dealt, board_of(wandered(rules, number + 10, 25)))


WAYS_IN = {
    "its record": lambda game: read_game(write_record(game)),
    "its position": board_of,
    "its deal's board": lambda game: board_of(Game.dealt(game.rules, game.deal)),
    "a later position": lambda game: board_of(wandered(game.rules, game.deal, 12)),
    "other rules": lambda game: Game.dealt(rules_for("bakers"), game.deal),
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_analysing_the_game_in_progress_is_help_and_no_help_forbids_it(way):
    sitting = Sitting()
    sitting.play("83")
    session, game = sitting.session, WAYS_IN[way](sitting.session.game)
    session.no_help = True
    assert (admit(session, game), session.round.had_help) == (False, False)
    session.no_help = False
    assert admit(session, game)
    sitting.quit_and_return()
    assert sitting.session.round.had_help


def test_another_deal_is_no_help_until_it_is_dealt():
    sitting = Sitting()
    sitting.session.no_help = True
    assert admit(sitting.session, Game.dealt(rules_for("freecell"), 5))
    assert not sitting.session.round.had_help
    sitting.dealer.start_number(5)
    assert sitting.session.round.had_help


def test_a_game_that_waits_in_its_save_is_helped_too():
    sitting = Sitting()
    sitting.play("83")
    board = board_of(sitting.session.game)
    sitting.dealer.switch_to("klondike")
    admit(sitting.session, board)
    assert (sitting.session.round.had_help, sitting.load("freecell").current.had_help) == (
        False,
        True,
    )


def test_the_board_keeps_the_hidden_cards_of_a_game_in_progress_until_a_peek():
    sitting = Sitting()
    sitting.dealer.start(rules_for("klondike"), 1)
    board = BoardSession(copy_for_analysis(sitting.session.game), print, print, sitting.session)
    assert (board.board_text().count("??"), len(board.to_edit().unknown)) == (45, 45)
    board.peeks = True
    assert (board.board_text().count("??"), board.to_edit().unknown) == (0, frozenset())


def test_chances_on_the_board_forget_what_an_undone_move_showed():
    board = BoardSession(Game.dealt(rules_for("klondike"), 1), print, print)
    board.automatic = False
    board.play([STOCK_MOVE])
    assert len(board.as_seen().seen) == 8
    board.undo()
    assert (len(board.game.seen), len(board.as_seen().seen)) == (8, 7)
    worker = Worker()
    LiveChance(board, worker.queue, lambda: True, lambda: None).find()
    assert len(worker.request.game.read().seen) == 7


def test_a_copy_has_the_undone_moves_as_branches():
    sitting = Sitting()
    sitting.play("1a")
    sitting.session.undo()
    sitting.play("83 53")
    sitting.session.undo()
    copy = copy_for_analysis(sitting.session.game)
    assert [child.word for child in copy.tree.children] == ["83", "1a"]
    assert (copy.cursor, len(copy.actions)) == (1, 2)


@pytest.mark.slow
def test_following_the_best_move_shortens_the_win_each_time():
    worker, board = Worker(), BoardSession(Game.dealt(rules_for("freecell"), 25), id, id)
    live, lengths = LiveAnalysis(board, worker.queue, lambda: None), []
    for _ in range(6):
        live.start()
        worker.answer_all()
        lengths.append((best := live.judgements[0]).length)
        board.play([best.move])
    assert lengths == sorted(set(lengths), reverse=True)
