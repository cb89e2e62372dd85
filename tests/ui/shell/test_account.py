"""The header, the notices, the statistics and the command line give one account of results."""

import json
import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from solitaire_qt.cli import main
from solitaire_qt.engine import rules_for
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE
from solitaire_qt.play.help import Aid
from solitaire_qt.play.session import Change
from solitaire_qt.solver import solve
from solitaire_qt.stats.results import Outcome, options_text
from solitaire_qt.ui.text.option_wording import variant_name
from solitaire_qt.ui.text.rule_sentences import rule_sentences
from support.boards import ALMOST_WON, winnable
from support.player import wait_until
from support.results import history, result


def record(player, results):
    for each in results:
        player.program.stores.results.record(each)
    player.program.standing.recount()


def counters(player):
    return player.window.counters.text()


def win(player):
    player.session.play(winnable("freecell")[1])
    return player.program.notices.banner.text.text()


@pytest.mark.parametrize("cells", [2, pytest.param(4, marks=pytest.mark.slow)])
def test_an_unwinnable_deal_is_never_said_to_end_a_streak(launch, capsys, cells):
    player = launch("freecell", 11982, rules={"cells": cells})
    player.program.preferences.set_rules(player.game.rules)
    record(player, [each._replace(options=f"cells={cells}") for each in history("WWWWWW")])
    player.type("1a 2b")
    player.keys("Ctrl+N")
    main(["stats", "--json"])
    printed = json.loads(capsys.readouterr().out)
    assert (printed["played"], printed["current_streak"]) == (7, 6)

    def is_judged():
        player.program.standing.recount()
        assert "streak" not in player.message
        assert re.match(r"Streak( \(.*\))?: 6,", counters(player))
        return player.results[-1].outcome is Outcome.UNWINNABLE

    wait_until(is_judged, 120)
    QTest.qWait(20)
    assert is_judged()


def test_a_loss_of_a_winnable_deal_says_that_it_ended_the_streak_and_undo_restores_it(launch):
    player = launch("freecell", 617)
    record(player, history("WW"))
    player.type("83")
    player.keys("Ctrl+N")
    wait_until(lambda: "ended your streak of 2 wins. Undo" in player.message)
    assert "Streak: 0" in counters(player)
    player.keys("Ctrl+Z")
    assert player.game.deal == 617
    wait_until(lambda: "Streak: 2" in counters(player))


def test_a_dead_end_claims_no_more_of_the_streak_than_is_known(launch):
    player = launch("freecell", 170)
    record(player, history("WW"))
    player.type("1a 1b 1c 1d")
    assert player.notice
    text = player.program.notices.banner.text.text()
    assert text.endswith("If this deal can be won at all, your streak of 2 wins is at stake.")


def test_one_deal_won_three_times_is_a_streak_of_one_with_no_record(launch):
    number = winnable("freecell")[0]
    player = launch("freecell", number, automatic_moves=False)
    for seconds in (300, 200, 100):
        player.program.dealer.start_number(number)
        player.session.round.seconds = seconds
        text = win(player)
    assert text.endswith("so it adds to no streak and breaks no record.")
    assert "Streak: 1" in counters(player)
    totals = player.program.account.totals(rules_for("freecell"))
    assert (totals.won, totals.best_streak, totals.best_seconds) == (3, 1, 300)


def test_games_that_do_not_count_count_nowhere(launch):
    player = launch(board=ALMOST_WON, automatic_moves=False)
    record(player, history("WWL"))
    player.type("1a")
    player.program.dealer.start_guided(rules_for("freecell"), winnable("freecell")[0])
    assert "does not count" in win(player)
    player.choose("statistics")
    dialog = player.dialog
    assert [dialog.one_game.figures[name].text() for name in ("played", "won")] == ["3", "2"]
    dialog.tabs.setCurrentWidget(dialog.progress)
    assert dialog.progress.won.text().startswith("Won: 2 of 3,")
    dialog.tabs.setCurrentWidget(dialog.history)
    rows = dialog.history.table.model()
    outcomes = [rows.index(row, 3).data() for row in range(rows.rowCount())]
    assert outcomes == ["not counted", "not counted", "lost", "won", "won"]


def test_the_header_and_the_statistics_name_their_rules_and_open_on_the_same(launch):
    player = launch("chameleon", 1, rules={"redeals": 1}, size=(1400, 700))
    strict = {"game": "chameleon", "options": options_text(player.game.rules)}
    standard = strict | {"options": options_text(rules_for("chameleon"))}
    games = [result(1, **strict), result(2, Outcome.LOST, **standard)]
    record(player, [*games, result(3, **strict), result(4, Outcome.LOST, **standard)])
    assert "Streak (Strict): 2" in counters(player)
    wait_until(lambda: player.window.counters.x() + player.window.counters.width() <= 1400)
    QTest.mouseMove(player.window.counters, QPoint(20, 10))
    assert player.window.counters.toolTip().startswith("Chameleon (Strict). Wins in a row: 2")
    player.choose("statistics")
    dialog = player.dialog
    assert dialog.choice.rule_set.currentText() == "Strict"
    assert dialog.one_game.figures["best_streak"].text() == "2"
    dialog.tabs.setCurrentWidget(dialog.progress)
    wait_until(dialog.choice.isVisible)
    assert dialog.progress.won.text().startswith("Won: 2 of 2,")


def test_a_game_that_show_me_finished_is_not_said_to_count_as_a_loss(launch):
    player = launch("freecell", 1)
    player.type("1a")
    player.session.play(solve(player.position).moves, Change.SHOWN)
    player.paste("617")
    assert "loss" not in player.dialog.text()


def test_help_shows_in_the_header_at_once(launch):
    player = launch("freecell", 11982, rules={"cells": 1}, verdict_in_open_games=True)
    player.make("1a")
    wait_until(lambda: player.session.round.was_told_lost)
    assert "With help" not in player.window.header.title.text()
    player.keys("Ctrl+Z")
    assert "With help" in player.window.header.title.text()
    wait_until(lambda: player.message.startswith("Going back in a game that was shown to be lost"))
    player.program.dealer.start(player.game.rules, 11982)
    wait_until(lambda: player.message.startswith("You have had help with this deal before"))


def test_the_streak_without_help_is_named_when_it_differs(launch):
    player = launch("freecell", 1)
    record(player, history("HWW"))
    assert "Streak (2 without help): 3" in counters(player)


@pytest.mark.parametrize(
    ("no_undo", "ending"),
    [
        (False, "The deal can be won: go back and win it to keep your streak of 2 wins."),
        (True, "With no undo, that ends your streak of 2 wins."),
    ],
)
def test_a_dead_end_does_not_doubt_a_deal_that_has_a_par(launch, no_undo, ending):
    player = launch("freecell", 185, no_undo=no_undo, show_score=True)
    record(player, history("WW"))
    wait_until(lambda: player.program.standing.par)
    player.type("1a 1b 1c 1d")
    assert player.notice
    banner = player.program.notices.banner
    assert banner.text.text().endswith(ending)
    assert ("Restart" in [each.text() for each in banner.findChildren(QPushButton)]) != no_undo


def test_a_deal_that_was_won_before_says_so_and_leaving_it_ends_no_streak(launch):
    player = launch("freecell", 617)
    record(player, history("WW"))
    player.program.dealer.start_number(1)
    assert "Won before" in player.window.header.title.text()
    wait_until(lambda: player.message.startswith("You have won this deal before."))
    player.type("1a")
    player.keys("Ctrl+N")
    wait_until(lambda: not player.program.preferences.values.unjudged)
    player.choose("statistics")
    page, rows = player.dialog.one_game, player.dialog.history
    names = "played", "lost", "current_streak", "current_unaided_streak"
    assert [page.figures[name].text() for name in names] == ["3", "1", "2", "2"]
    assert (page.recent.in_streaks, player.message) == ([True, True, False], "")
    player.dialog.tabs.setCurrentWidget(rows)
    assert rows.table.model().index(0, 2).data() == "1, won before"


def test_a_loss_is_foretold_by_deal_by_number_and_told_after_a_single_win(launch):
    player = launch("freecell", 617)
    record(player, history("W"))
    for move, warns in (("", False), ("83", True)):
        player.type(move)
        player.keys("F3")
        assert player.dialog.warning.isVisible() == warns
        player.close_dialog("Cancel")
    player.program.dealer.start_number(618)
    wait_until(lambda: player.message.startswith("The game that you left counts as a loss. Undo"))


def test_a_restart_says_that_redo_brings_the_moves_back_or_that_the_win_stands(launch):
    player = launch("freecell", winnable("freecell")[0], automatic_moves=False)
    player.session.play(winnable("freecell")[1][:1])
    player.keys("Ctrl+R")
    wait_until(lambda: player.message == "Back at the start. Redo brings your moves back.")
    win(player)
    player.keys("Ctrl+R")
    wait_until(lambda: player.message.startswith("This game is already won"))


def test_a_redeal_says_what_it_cost(launch):
    player = launch("klondike", winnable("klondike")[0], automatic_moves=False, show_score=True)
    moves = iter(winnable("klondike")[1])
    while not (score := player.program.standing.score):
        player.session.play([next(moves)])
    while player.position.cards(STOCK):
        player.session.play([STOCK_MOVE])
    player.type("s")
    wait_until(lambda: player.message.endswith(f"This one cost {score}."))


@pytest.mark.parametrize(
    ("game", "rules", "name"),
    [("klondike", {}, "Draw 1"), ("klondike", {"draw": 3}, "Draw 3"), ("spider", {}, "1 suit")],
)
def test_a_variant_has_one_name(launch, game, rules, name):
    player = launch(game, 1, rules=rules)
    player.choose("statistics")
    assert player.dialog.choice.rule_set.currentText() == variant_name(player.game.rules) == name


def test_a_record_that_was_set_with_help_says_so(launch):
    player = launch("freecell", winnable("freecell")[0], automatic_moves=False)
    record(player, [result(30_000, moves=999)])
    player.session.note_help(Aid.MOVE)
    assert "New records, set with help: fastest win, fewest moves" in win(player)


def test_a_win_by_show_me_says_what_it_does_to_streaks_and_the_review_says_who_played(launch):
    player = launch("freecell", 617, automatic_moves=False)
    record(player, history("WW"))
    player.type("83")
    player.session.play(moves := solve(player.position).moves, Change.SHOWN)
    assert "Your streak stays as it was" in player.program.notices.banner.text.text()
    player.keys("Ctrl+E")
    summary = player.program.coaching.review.summary
    wait_until(lambda: f"{len(moves)} moves came from Show Me" in summary.text())


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("klondike", {}, "A redeal costs 100"),
        ("klondike", {"draw": 3}, "A card up scores 10"),
        ("chameleon", {}, "The deal costs 52"),
        ("spider", {}, "You start with 500"),
    ],
)
def test_the_rules_explain_the_score(qapp, game, options, words):
    text = " ".join(rule_sentences(rules_for(game, **options)))
    assert words in text
    assert ("redeal costs" in text) == ("redeal costs" in words)


def test_the_chosen_square_on_the_map_of_deals_is_not_filled_as_if_won(launch):
    player = launch("freecell", 1)
    player.keys("F3")
    grid = player.dialog.blocks
    centre = grid.visualItemRect(grid.currentItem()).center()
    assert grid.viewport().grab().toImage().pixelColor(centre).lightness() > 200
