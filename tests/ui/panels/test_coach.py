"""The coach through the window, with the real solver process."""

import os
import signal
import sys

import pytest
from PySide6.QtCore import QProcess
from PySide6.QtTest import QTest

from solitaire_qt.coach.deals.grades import DealKind
from solitaire_qt.coach.wording import Voice, move_text
from solitaire_qt.engine import Game, deal, legal_moves, play, rules_for, write_board, write_moves
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.play import dealer
from solitaire_qt.play.coaching import deals, verdicts
from solitaire_qt.play.coaching import review as live_review
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.stats.results import Outcome
from solitaire_qt.stats.totals import totals_of
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.storage.profile import Profile
from solitaire_qt.ui.panels import show_me
from solitaire_qt.ui.shell import coach as shell_coach
from solitaire_qt.ui.text.wording import short_names
from support.boards import winnable
from support.coach import TRAP
from support.player import LEFT, PLAIN, press_button, wait_until

# With one free cell, games are short and easily lost.
TIGHT = {"cells": 1}


def hint(player):
    player.keys("Ctrl+H")
    wait_until(lambda: player.program.coaching.coach.hint.hints.hint)
    return player.program.coaching.coach.hint.hints.hint


def verdict(player):
    wait_until(lambda: player.program.coaching.coach.mark.verdict is not None)
    return player.program.coaching.coach.mark.text()


def settle(player):
    QTest.qWait(50)
    wait_until(lambda: player.program.coaching.coach.queue.is_idle)


def judged(position):
    return solve(position, seconds=None, nodes=3000).verdict


@pytest.fixture(scope="module")
def blunder():
    """A deal, and moves of which the last but one loses it."""
    number, line = winnable("freecell", **TIGHT)
    game = Game(deal(rules_for("freecell", **TIGHT), number))
    for good in line:
        for bad in legal_moves(game.position) if game.cursor >= 2 else ():
            after = play(game.position, bad)
            if legal_moves(after) and judged(after) is Verdict.UNWINNABLE:
                return number, [*game.moves, bad, legal_moves(after)[0]]
        game.play(good)
    raise AssertionError("this deal cannot be spoiled")


@pytest.fixture
def spoiled(launch, blunder):
    number, moves = blunder
    player = launch(
        "freecell", number, rules=TIGHT, automatic_moves=False, verdict_in_open_games=True
    )
    assert verdict(player) == "Winnable"
    for move in moves:
        player.make(move)
    return player


@pytest.mark.parametrize("game", ["freecell", "chameleon"])
@pytest.mark.slow
def test_hints_alone_win_and_the_win_is_marked_as_helped(launch, game):
    player = launch(game, winnable(game)[0], hints_peek=True)
    visited = set()
    while not player.position.is_won:
        assert player.position not in visited
        visited.add(player.position)
        hint(player)
        assert ("Peeking" in player.message) == (game == "chameleon")
        player.keys("Return")
    assert [(result.outcome, result.had_help) for result in player.results] == [(Outcome.WON, True)]


@pytest.mark.parametrize(
    ("game", "actions"),
    [
        *((game, 15) for game in ("freecell", "chameleon", "klondike", "spider")),
        *(pytest.param(game, None, marks=pytest.mark.slow) for game in GAMES),
    ],
)
def test_every_hinted_move_can_be_made_with_the_mouse(launch, game, actions):
    """The slow cases go on to the win."""
    player = launch(game, winnable(game)[0], hints_peek=True)
    while not player.position.is_won and player.game.cursor != actions:
        assert player.game.cursor < 400
        before, move = player.game.cursor, hint(player).moves[0]
        assert player.view.marks.hint == move
        player.make(move)
        assert player.game.actions[before].moves[0] == move


def test_a_player_who_follows_the_line_needs_no_new_search(launch):
    player = launch("freecell", 617, verdict_in_open_games=True)
    hint(player)
    for _ in range(5):
        player.keys("Return")
        assert player.program.coaching.coach.queue.is_idle
        assert player.program.coaching.coach.mark.verdict is Verdict.WINNABLE
        hint(player)


def test_enter_pressed_before_the_hint_has_come_plays_it(launch):
    player = launch("freecell", 617)
    player.keys("Ctrl+H", "Return")
    wait_until(lambda: player.game.cursor == 1)


def test_a_hint_for_an_old_position_is_dropped(launch):
    player = launch("freecell", 617)
    player.keys("Ctrl+H")
    player.type("1a")
    settle(player)
    assert (player.program.coaching.coach.hint.hints.hint, player.message) == (None, "")


def test_a_hint_does_not_follow_the_player_into_another_game(launch):
    player = launch("freecell", 1)
    while hint(player).moves[0].target not in player.game.rules.cell_piles:
        player.keys("Return")
    player.choose("choose chameleon")
    assert (player.view.marks.hint, player.message) == (None, "")


def test_hidden_cards_get_a_fair_guess_and_no_verdict_unless_asked(launch):
    player = launch("chameleon", 1)
    assert not player.program.coaching.coach.mark.isVisible()
    assert not player.session.round.had_help
    hint(player)
    assert player.message.startswith("A guess from the cards seen.")


def test_a_verdict_that_peeks_says_so_and_counts_as_help(launch):
    player = launch("chameleon", winnable("chameleon")[0], verdict_in_hidden_games=True)
    assert verdict(player) == "Winnable (peeks)"
    assert player.session.round.had_help


def test_a_losing_move_is_marked_and_rewind_goes_to_just_before_it(spoiled, blunder):
    assert verdict(spoiled) == "Lost"
    assert not spoiled.session.round.had_help
    spoiled.keys("Ctrl+B")
    wait_until(lambda: spoiled.game.can_redo)
    assert spoiled.game.moves == blunder[1][:-2]
    losing = move_text(spoiled.position, blunder[1][-2:], Voice(name=short_names(False)))
    assert spoiled.window.messages.text() == (
        f"Went back 2 moves: you can win from here. Your next move lost the game: {losing}"
    )
    press_button(spoiled.window.messages, "Why?")
    assert spoiled.program.coaching.review.isVisible()
    assert (verdict(spoiled), spoiled.session.round.had_help) == ("Winnable", True)
    spoiled.keys("Ctrl+Shift+Z")
    assert spoiled.program.coaching.coach.mark.verdict is Verdict.UNWINNABLE


def test_a_hint_in_a_lost_position_offers_to_go_back(spoiled, blunder):
    spoiled.keys("Ctrl+H")
    wait_until(lambda: spoiled.program.coaching.coach.hint.hints.reply)
    spoiled.program.notices.clear()
    press_button(spoiled.window.messages, "Rewind the Game")
    wait_until(lambda: spoiled.game.moves == blunder[1][:-2])


def test_the_review_names_the_losing_move_and_shows_a_better_one(spoiled, blunder):
    step = len(blunder[1]) - 1
    spoiled.keys("Ctrl+E")
    review = spoiled.program.coaching.review
    wait_until(review.try_again.isVisible)
    assert review.summary.text().startswith(f"The game was lost at move {step}.")
    assert review.steps.model().index(step).data().endswith("Lost here.")
    first = review.steps.visualRect(review.steps.model().index(1)).center()
    QTest.mouseClick(review.steps.viewport(), LEFT, PLAIN, first)
    assert (spoiled.game.cursor, spoiled.view.hasFocus()) == (1, True)
    press_button(review, "Better Line")
    press_button(spoiled.dialog, "Forward")
    press_button(spoiled.dialog, "Play On from Here in My Game")
    assert spoiled.game.cursor == step
    assert judged(spoiled.position) is Verdict.WINNABLE


def test_before_any_move_the_verdict_blames_the_deal(launch):
    player = launch("freecell", 11982, rules=TIGHT, verdict_in_open_games=True)
    assert verdict(player) == "Unwinnable deal"


def test_a_deal_lost_from_the_start_is_not_the_players_fault(launch):
    player = launch("freecell", 11982, rules=TIGHT)
    player.type("1a")
    player.keys("Ctrl+E")
    wait_until(lambda: "not your fault" in player.program.coaching.review.summary.text())


@pytest.mark.parametrize("quits", [False, True])
def test_a_deal_that_was_left_is_judged_afterwards_and_marked_apart(launch, quits):
    player = launch("freecell", 11982, rules=TIGHT)
    player.type("1a")
    player.keys("Ctrl+N")
    if quits:
        player.quit()
        player = launch()
    wait_until(lambda: player.results[0].outcome is Outcome.UNWINNABLE)


def test_an_open_review_does_not_peek_at_the_next_game(launch):
    player = launch("freecell", 1)
    player.keys("Ctrl+E")
    player.choose("choose chameleon")
    assert not player.program.coaching.review.isVisible()
    assert not player.session.round.had_help


def test_the_first_deal_of_a_game_is_winnable_too_when_that_is_asked_for(launch, monkeypatch):
    monkeypatch.setattr(dealer, "random_deal", lambda: 11982)
    PreferenceStore(Profile()).set_deal_kind("freecell", DealKind.WINNABLE)
    player = launch()
    wait_until(lambda: player.game.deal != 11982)


def test_after_a_win_the_review_gives_the_same_par_as_the_header(launch):
    number, moves = winnable("freecell")
    player = launch("freecell", number, automatic_moves=False, show_score=True)
    wait_until(lambda: player.program.standing.par)
    player.type(" ".join(write_moves(player.position, moves)))
    press_button(player.program.notices.banner, "Review")
    summary = player.program.coaching.review.summary
    wait_until(lambda: "Thinking" not in summary.text())
    assert summary.text() == f"This game: {len(moves)} moves. Par: {player.program.standing.par}."
    assert not player.results[0].had_help


def test_a_worker_that_has_failed_is_not_taken_for_an_answer(launch, monkeypatch):
    monkeypatch.setattr(shell_coach, "worker_command", lambda: [sys.executable, "-c", ""])
    player = launch("chameleon", 1)
    player.type("s")
    for command in ("hint", "show", "rewind"):
        player.choose(command)
        wait_until(lambda: "stopped working" in player.message)
        player.keys("Esc")
    assert not player.session.round.had_help
    player.choose("review")
    wait_until(lambda: "stopped working" in player.program.coaching.review.summary.text())
    player.program.preferences.set_deal_kind("chameleon", DealKind.WINNABLE)
    for command in ("new", "guide"):
        player.choose(command)
        wait_until(lambda: player.notice == "The search failed")
        press_button(player.program.notices.banner, "Cancel")


def test_show_me_plays_to_the_end_and_is_not_the_players_win(launch, monkeypatch):
    monkeypatch.setattr(show_me, "STEP_MS", 0)
    player = launch("freecell", 617)
    player.type("83")
    player.choose("show")
    wait_until(lambda: player.position.is_won)
    assert player.notice == "Solved"
    last_move = player.game.actions[-1].moves[0]
    player.keys("Ctrl+Z")
    player.make(last_move)
    assert player.notice == "Solved"
    player.keys("Ctrl+N")
    totals = totals_of(player.results)
    assert [result.outcome for result in player.results] == [Outcome.SHOWN]
    assert (totals.won, totals.best_streak) == (0, 0)


@pytest.mark.parametrize(
    "stop", [lambda it: it.keys("X"), lambda it: it.click(it.card_point("JD"))]
)
def test_any_input_stops_show_me(launch, stop):
    player = launch("freecell", 617)
    player.choose("show")
    wait_until(lambda: player.view.marks.hint)
    stop(player)
    assert not player.program.coaching.coach.show_me.show.is_running
    assert player.view.marks.hint is None


def test_show_me_can_be_paused_stepped_and_hurried(launch, monkeypatch):
    monkeypatch.setattr(show_me, "STEP_MS", 1)
    player = launch("freecell", 617)
    controls = player.program.coaching.coach.show_me.controls
    player.choose("show")
    player.keys("Space")
    wait_until(lambda: player.view.marks.hint)
    QTest.qWait(30)
    assert player.game.cursor == 0
    player.keys("Right")
    wait_until(lambda: player.view.marks.hint)
    QTest.mouseClick(controls.widgetForAction(controls.step), LEFT)
    QTest.qWait(30)
    assert player.game.cursor == 2
    for sign, speed in zip("−−−+++", ("½×", "¼×", "¼×", "½×", "1×", "2×"), strict=True):
        press_button(controls, sign)
        assert controls.speed.text() == speed
    player.keys("Space")
    wait_until(lambda: player.game.cursor > 3)
    player.keys("Esc")
    assert not controls.isVisible()


def test_the_solver_is_killed_in_mid_search_and_play_goes_on(launch):
    player = launch("freecell", 11982, verdict_in_open_games=True)
    process = player.program.coaching.coach.worker.process
    wait_until(lambda: process.state() == QProcess.ProcessState.Running)
    first = process.processId()
    assert not player.program.coaching.coach.queue.is_idle
    process.kill()
    wait_until(lambda: process.processId() not in (0, first))
    player.program.dealer.start_number(617)
    player.type("83")
    assert verdict(player) == "Winnable"
    if hasattr(os, "getpriority"):
        assert os.getpriority(os.PRIO_PROCESS, process.processId()) > 0


def test_winnable_deals_only_has_the_next_one_ready(launch):
    player = launch("bakers", 1)
    player.program.preferences.set_deal_kind("bakers", DealKind.WINNABLE)
    for _ in range(3):
        settle(player)
        before = player.game.deal
        player.keys("Ctrl+N")
        assert player.game.deal != before
        assert solve(player.position, seconds=None).verdict is Verdict.WINNABLE


def test_the_search_for_a_rare_deal_shows_progress_and_can_be_cancelled(launch):
    player = launch("bakers", 1)
    player.program.preferences.set_rules(rules_for("bakers", cells=0))
    player.program.preferences.set_deal_kind("bakers", DealKind.WINNABLE)
    player.keys("Ctrl+N")
    assert player.notice == "Looking for a winnable deal"
    press_button(player.program.notices.banner, "Cancel")
    assert player.program.coaching.coach.queue.is_idle
    assert player.game.deal == 1


def test_the_search_for_a_deal_that_cannot_be_found_gives_up_and_says_so(launch, monkeypatch):
    monkeypatch.setattr(deals, "WORK_LIMIT", 1)
    player = launch("bakers", 1)
    player.program.preferences.set_rules(rules_for("bakers", cells=0))
    player.program.preferences.set_deal_kind("bakers", DealKind.WINNABLE)
    player.keys("Ctrl+N")
    wait_until(lambda: player.notice == "No winnable deal was found")
    assert player.program.coaching.coach.queue.is_idle
    press_button(player.program.notices.banner, "Keep Looking")
    assert player.notice == "Looking for a winnable deal"
    wait_until(lambda: player.notice == "No winnable deal was found")
    press_button(player.program.notices.banner, "Take Any Deal")
    assert player.game.rules == rules_for("bakers", cells=0)


def test_a_verdict_that_is_not_known_offers_to_think_longer(launch, monkeypatch):
    monkeypatch.setattr(verdicts, "USUAL_WORK", 1)
    player = launch("freecell", 1941, verdict_in_open_games=True)
    assert verdict(player) == "Not known"
    press_button(player.window.statusBar(), "Think Longer")
    assert verdict(player) == "Winnable"
    assert not player.program.coaching.coach.mark.longer.isVisible()


def test_a_review_that_runs_out_of_work_offers_its_win_and_to_think_longer(launch, monkeypatch):
    player = launch("freecell", 617, automatic_moves=False)
    hint(player)
    player.type("1a ab")
    monkeypatch.setattr(live_review, "USUAL_WORK", 0)
    player.keys("Ctrl+E")
    review = player.program.coaching.review
    assert "are undecided. The known win begins:" in review.summary.text()
    press_button(review, "Show the Win")
    assert player.game.can_redo
    wait_until(
        lambda: player.message.endswith("Enter plays the hint. Show Me plays the whole win.")
    )
    press_button(review, "Think Longer")
    wait_until(lambda: "Thinking" not in review.summary.text())
    assert "undecided" not in review.summary.text()
    assert not review.longer.isVisible()


def test_nothing_is_searched_while_the_window_is_hidden(launch):
    player = launch("freecell", 617, verdict_in_open_games=True)
    coach = player.program.coaching.coach
    verdict(player)
    player.type("1a")
    player.window.showMinimized()
    wait_until(lambda: not coach.queue.is_idle)
    wait_until(lambda: not coach.queue.awaits_reply)
    assert coach.mark.verdict is None
    player.window.showNormal()
    assert verdict(player) == "Winnable"


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="no way to freeze a process")
def test_a_worker_that_stops_answering_is_replaced(launch, monkeypatch):
    player = launch("freecell", 617)
    hint(player)
    frozen = player.program.coaching.coach.worker.process.processId()
    os.kill(frozen, signal.SIGSTOP)
    player.type("1a")
    with monkeypatch.context() as patch:
        patch.setattr(shell_coach, "SILENCE_MS", 50)
        player.keys("Ctrl+H")
    wait_until(lambda: player.program.coaching.coach.hint.hints.hint)
    assert player.program.coaching.coach.worker.process.processId() != frozen


def test_cards_seen_before_a_restart_make_a_losing_move_a_mistake_and_not_bad_luck(launch):
    player = launch(board=write_board(TRAP), automatic_moves=False)
    player.type("s" * len(TRAP.cards(STOCK)))
    player.keys("Ctrl+R")
    player.type("4h")
    player.keys("Ctrl+E")
    review = player.program.coaching.review
    wait_until(lambda: "A mistake at move 1 decided the game" in review.summary.text())
    assert review.try_again.isVisible()
    assert "luck" not in review.summary.text()
