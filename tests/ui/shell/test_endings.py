"""The offer to finish a game that is as good as won, and what follows a hopeless deal."""

from PySide6.QtWidgets import QPushButton

from solitaire_qt.coach.deals.grades import DealKind
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.engine import Game, deal, rules_for
from solitaire_qt.engine.assist.ending import finishing_moves, search_for_loss
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.stats.results import Outcome
from support.player import press_button, wait_until


def buttons_of(widget):
    return [each.text() for each in widget.findChildren(QPushButton) if each.isVisible()]


def dead_end(rules, verdict):
    """The first deal with that verdict on which a weak player runs out of moves, and its game."""
    for number in range(1, 200):
        start = deal(rules, number)
        game = weak_game(start, seed=1)
        is_over = game.cursor and any(search_for_loss(game.position, game.seen))
        if is_over and solve(start, seconds=None, nodes=1000).verdict is verdict:
            return number, game
    raise AssertionError("no such deal")


def play_to_a_dead_end(launch, verdict):
    number, game = dead_end(rules_for("bakers", cells=3), verdict)
    player = launch("bakers", number, rules={"cells": 3}, automatic_moves=False)
    player.session.play(game.moves)
    assert player.notice in ("No moves left", "No way forward")
    wait_until(lambda: player.program.coaching.coach.queue.is_idle)
    return player


def test_finish_plays_the_rest_as_one_action_and_the_win_is_the_players_own(launch):
    player = launch("klondike", 2, automatic_moves=False)
    game = Game(player.position)
    for move in solve(game.position, seconds=None).moves:
        if not finishing_moves(game.position, game.seen):
            game.play(move)
    player.session.play(game.moves)
    before = player.position
    assert before.cards_up < 50
    assert player.notice == "As good as won"
    press_button(player.window, "Finish")
    assert player.position.is_won
    player.assert_table_matches()
    assert [(each.outcome, each.had_help) for each in player.results] == [(Outcome.WON, False)]
    player.keys("Ctrl+Z")
    assert player.position == before
    player.keys("Ctrl+F")
    assert player.position.is_won


def test_after_a_hopeless_deal_new_deal_comes_first_and_winnable_deals_are_offered(launch):
    player = play_to_a_dead_end(launch, Verdict.UNWINNABLE)
    banner = player.program.notices.banner
    assert banner.text.text() == "This deal could not be won, however it was played."
    assert buttons_of(banner) == ["New Deal", "Only Winnable Deals", "Review"]
    press_button(banner, "Only Winnable Deals")
    wait_until(lambda: not player.game.cursor)
    assert player.program.preferences.deal_kind("bakers") is DealKind.WINNABLE
    assert solve(player.position, seconds=None).verdict is Verdict.WINNABLE


def test_after_a_deal_that_could_be_won_rewind_still_comes_first(launch):
    player = play_to_a_dead_end(launch, Verdict.WINNABLE)
    assert buttons_of(player.program.notices.banner)[0] == "Rewind the Game"


def test_a_rewind_that_finds_the_deal_hopeless_offers_another(launch):
    number, _ = dead_end(rules_for("bakers", cells=3), Verdict.UNWINNABLE)
    player = launch("bakers", number, rules={"cells": 3})
    player.type("1a")
    player.keys("Ctrl+B")
    wait_until(lambda: "could not be won from the start" in player.message)
    assert buttons_of(player.window.messages) == ["New Deal", "Only Winnable Deals"]
