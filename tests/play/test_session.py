import pytest

from solitaire_qt.engine import legal_moves, read_game, rules_for
from solitaire_qt.engine.errors import Refused
from solitaire_qt.engine.notation.moves import read_move
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.play.help import Aid
from solitaire_qt.play.scores import score_of
from solitaire_qt.play.session import Change
from solitaire_qt.stats.results import Outcome
from support.boards import winnable


def win(sitting):
    for move in winnable("freecell")[1]:
        sitting.session.play([move])
    return sitting.results[sitting.session.round.id]


@pytest.fixture
def easy(sitting):
    sitting.dealer.start_number(winnable("freecell")[0])
    return sitting


def test_a_win_is_timed_recorded_and_saved_before_anyone_hears_of_it(easy):
    *moves, last = winnable("freecell")[1]
    easy.session.play(moves)
    easy.now += 4
    easy.events.clear()
    easy.session.play([last])
    assert easy.events == ["recorded", "saved", Change.WON]
    assert [result.seconds for result in easy.results.values()] == [4]
    assert easy.load("freecell").current.seconds == 4


def test_a_loss_is_recorded_before_the_save_and_withdrawn_after_it(sitting):
    sitting.play("83")
    sitting.events.clear()
    sitting.dealer.new_deal()
    assert sitting.events[-4:] == ["recorded", "lost", "saved", Change.DEALT]
    sitting.session.undo()
    assert sitting.events[-3:] == ["saved", Outcome.WITHDRAWN, Change.RESUMED]


def test_a_refused_move_changes_nothing(sitting):
    assert not sitting.session.play([STOCK_MOVE])
    assert [event.kind for event in sitting.events] == [Refused.NO_SUCH_PILE]


def test_a_game_that_is_put_away_keeps_its_time_to_the_last_moment(sitting):
    sitting.play("83")
    sitting.now += 3
    sitting.dealer.switch_to("kansas")
    assert sitting.load("freecell").current.seconds == 3


def test_the_clock_counts_play_but_not_the_first_think_a_pause_or_sleep(sitting):
    session = sitting.session
    for seconds, then in [
        (100, lambda: sitting.play("83")),
        (2, lambda: session.set_showing(False)),
        (100, lambda: session.set_showing(True)),
        (3600, session.tick),
    ]:
        sitting.now += seconds
        then()
    assert session.round.seconds == 2 + 5


def test_a_long_think_is_saved_now_and_then(sitting):
    sitting.play("83")
    for _ in range(20):
        sitting.now += 1
        sitting.session.tick()
    assert sitting.load("freecell").current.seconds == 15


@pytest.mark.parametrize("game", ["freecell", "chameleon"])
@pytest.mark.parametrize("aid", Aid)
def test_all_is_help_but_a_verdict_on_open_cards(sitting, game, aid):
    sitting.dealer.switch_to(game)
    sitting.session.note_help(aid)
    assert sitting.load(game).current.had_help == ((game, aid) != ("freecell", Aid.VERDICT))


@pytest.mark.parametrize("moves", ["", "1a"])
def test_a_hint_stays_with_its_deal(easy, moves):
    easy.session.note_help(Aid.MOVE)
    easy.play(moves)
    for number in (617, 618):
        easy.dealer.start_number(number)
        easy.play("1a")
    assert not easy.session.round.had_help
    easy.quit_and_return()
    easy.dealer.start_number(winnable("freecell")[0])
    assert win(easy).had_help


def test_a_hint_in_a_guided_game_stays_with_its_deal_too(sitting):
    sitting.play("83")
    sitting.dealer.start_guided(sitting.session.game.rules, 617)
    sitting.session.note_help(Aid.MOVE)
    sitting.session.take_back()
    assert (sitting.session.game.cursor, sitting.session.round.had_help) == (1, True)


def test_help_after_a_win_counts_only_for_the_next_round_of_that_deal(easy):
    win(easy)
    easy.session.note_help(Aid.MOVE)
    assert not easy.session.round.had_help
    easy.dealer.start_number(easy.session.game.deal)
    assert win(easy).had_help


@pytest.mark.parametrize("then", ["", "1a"])
def test_a_lost_game_has_the_most_cards_up_that_it_reached(easy, then):
    easy.session.play(winnable("freecell")[1][:-30])
    game = easy.session.game
    figures = game.move_count, game.position.cards_up
    easy.session.go_to(0)
    easy.play(then)
    easy.quit_and_return()
    easy.dealer.new_deal()
    assert [(result.moves, result.cards_up) for result in easy.results.values()] == [figures]
    assert figures[1] > 0


def test_a_game_is_archived_when_it_is_won_or_left_but_not_if_it_is_taken_back(easy):
    assert easy.archived == {}
    won = win(easy)
    easy.dealer.start_number(617)
    easy.play("83")
    left = easy.session.round
    easy.dealer.new_deal()
    assert list(easy.archived) == [won.id, left.id]
    easy.session.undo()
    assert list(easy.archived) == [won.id]


def test_being_told_that_the_game_is_lost_is_help_once_a_move_is_taken_back(sitting):
    sitting.play("1a 1b")
    sitting.session.undo()
    sitting.session.note_told_lost()
    sitting.play("2b")
    assert not sitting.session.round.had_help
    sitting.quit_and_return()
    sitting.session.undo()
    assert sitting.session.round.had_help


def test_undos_and_restarts_are_counted_and_a_trip_through_the_history_is_one_undo(sitting):
    sitting.play("83 53 6a")
    session = sitting.session
    for cursor in (2, 1, 0, 3):
        session.go_to(cursor)
    session.undo()
    sitting.quit_and_return()
    for _ in range(2):
        sitting.session.restart()
        sitting.session.undo()
    sitting.dealer.new_deal()
    assert [(each.undos, each.restarts) for each in sitting.results.values()] == [(2, 1)]


def test_with_no_undo_there_is_no_way_back_even_once_the_option_is_off(sitting):
    sitting.session.no_undo = True
    sitting.play("83 53")
    sitting.quit_and_return()
    session, before = sitting.session, sitting.session.position
    assert (session.no_undo, session.can_undo) == (False, False)
    other_line = read_game("Deal: 617\nMoves: 1a")
    for way_back in (
        session.undo,
        session.restart,
        lambda: session.go_to(1),
        lambda: session.step(-1),
        lambda: session.follow(other_line),
    ):
        way_back()
        assert (session.position, sitting.events.pop().kind) == (before, Refused.NO_UNDO)
    assert (session.round.undos, session.round.restarts) == (0, 0)


def test_a_win_with_no_undo_is_marked_and_can_then_be_stepped_through(easy):
    easy.session.no_undo = True
    assert win(easy).no_undo
    assert easy.session.go_to(0)


def test_a_deal_that_was_dealt_again_is_not_marked_as_won_with_no_undo(easy):
    easy.session.no_undo = True
    easy.play("1a")
    easy.dealer.start_number(easy.session.game.deal)
    assert not win(easy).no_undo
    assert [each.outcome for each in easy.results.values()] == [Outcome.LOST, Outcome.WON]


def test_a_game_in_which_undo_was_switched_off_late_is_not_marked(easy):
    easy.play("1a")
    easy.session.undo()
    easy.session.no_undo = True
    assert not win(easy).no_undo


@pytest.mark.parametrize(
    ("game", "word", "is_allowed"), [("freecell", "1a", True), ("klondike", "s", False)]
)
def test_with_no_undo_a_typed_move_is_corrected_only_if_it_showed_no_card(
    sitting, game, word, is_allowed
):
    sitting.dealer.start(rules_for(game), 1)
    sitting.session.no_undo = True
    other = next(
        move
        for move in legal_moves(sitting.session.position)
        if move != read_move(sitting.session.position, word)
    )
    sitting.play(word)
    sitting.session.correct(other)
    assert (sitting.session.game.moves == [other]) == is_allowed


def test_the_cards_that_show_me_sends_up_do_not_score(sitting):
    number, moves = winnable("chameleon")
    sitting.dealer.start(rules_for("chameleon"), number)
    sitting.session.play(moves[:1])
    score = score_of(sitting.session.game)
    sitting.session.play(moves[1:-1], Change.SHOWN)
    sitting.dealer.new_deal()
    assert [each.score for each in sitting.results.values()] == [score]


def test_looking_back_is_not_saved_and_is_no_undo_until_a_move_is_made(sitting):
    session, round_ = sitting.session, sitting.session.round
    sitting.play("83 53 6a")
    session.note_told_lost()
    session.look_at(2)
    session.undo()
    session.save()
    saved = sitting.load("freecell").current
    assert (session.game.cursor, saved.game.cursor, saved.looked_from) == (1, 3, None)
    assert not session.play([STOCK_MOVE])
    assert (round_.own_cursor, round_.undos, round_.had_help) == (3, 0, False)
    sitting.play("6b")
    session.stop_looking()
    assert (session.game.cursor, round_.undos, round_.had_help) == (2, 1, True)
