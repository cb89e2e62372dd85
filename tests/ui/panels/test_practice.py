"""Practice through the window: a round of puzzles, played with the mouse."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from solitaire_qt.coach.puzzles.principles import contrast_in
from solitaire_qt.coach.puzzles.puzzle import RatedPuzzle
from solitaire_qt.engine import Game, read_game
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.writing import write_start
from solitaire_qt.engine.piles import STOCK_MOVE, WASTE
from solitaire_qt.engine.steps import trace
from solitaire_qt.play.coaching import practice
from solitaire_qt.play.coaching.attempt import Stage
from solitaire_qt.solver.build import IS_COMPILED
from solitaire_qt.ui.panels.seen_cards import SeenCardsPanel
from solitaire_qt.ui.table.speech import describe_cards, describe_pile
from solitaire_qt.ui.text import screen_reader
from solitaire_qt.ui.text.mistake_wording import kind_name
from support.player import press_button, wait_until
from support.puzzles import first_puzzle


@pytest.fixture
def puzzle():
    return first_puzzle(GAMES["freecell"])


@pytest.fixture
def player(launch, monkeypatch, puzzle):
    """At the first of five puzzles that are all alike."""
    monkeypatch.setattr(practice, "SEARCHES_AHEAD", 0)
    player = launch("freecell", 1)
    for _ in range(practice.ROUND):
        player.program.coaching.boards.puzzles.add(GAMES["freecell"], RatedPuzzle(puzzle, 1500))
    player.choose("practice")
    return player


def follow(board, steps):
    page = board.window.controller
    for step in steps:
        if step.before == board.position:
            board.rest()
            board.make(step.move)
            wait_until(lambda: page.attempt.stage is not Stage.CHECKING)
    return page.verdict.text()


def test_a_round_is_played_to_its_goals_and_ends_in_a_summary(player, puzzle):
    board = player.board
    page = board.window.controller
    assert page.words.text().startswith(puzzle.goal.text(board.window.voice))
    assert board.view.marks.named == puzzle.goal.named
    assert not board.window.toolbar.commands["undo"].isEnabled()
    assert follow(board, puzzle.line()) == "Right!"
    assert "The principle:" in page.words.text()
    assert "The idea:" in page.words.text()
    # The interpreted search finds another puzzle first.
    assert ("The trap:" if IS_COMPILED else "The trap, after step 3:") in page.words.text()
    assert "(+" in page.source.text()
    press_button(page, "Next Puzzle")
    assert follow(board, tuple(trace(board.position, puzzle.played))) == "That loses"
    assert "The principle:" in page.words.text()
    for _ in range(3):
        press_button(page, "Next Puzzle")
        press_button(page, "Show Answer")
    press_button(page, "Next Puzzle")
    assert page.verdict.text() == "Round over"
    commands = board.window.toolbar.commands
    assert not any(commands[name].isEnabled() for name in ("restart", "undo", "redo"))
    assert page.words.text().startswith("Solved: 1 of 5. Your rating: 1")
    assert page.words.text().endswith(f"this round:\n• {contrast_in(puzzle).principle.text}")
    assert player.results == []

    board.window.reject()
    player.choose("past")
    statistics = player.dialog
    statistics.tabs.setCurrentWidget(statistics.progress)
    rating = statistics.progress.rating
    assert (rating.isVisible(), len(rating.chart.values)) == (True, 5)
    assert rating.kinds.text() == f"Weak: “{kind_name(puzzle.mistake.kind)}”, 1 of 5 solved."


def test_a_puzzle_is_copied_and_once_answered_is_analysed(player, puzzle):
    board = player.board
    page = board.window.controller
    board.keys("Ctrl+C")
    assert read_game(QApplication.clipboard().text()).position == puzzle.game().position
    assert not page.analyse.isVisible()
    follow(board, puzzle.line())
    press_button(page, "Analyse")
    assert (board.position, page.isVisible()) == (puzzle.game().position, False)
    press_button(board.window, "Return to the Puzzle")
    assert (board.position, page.verdict.text()) == (puzzle.line()[-1].after, "Right!")


@pytest.mark.slow
def test_copying_a_puzzle_gives_away_no_hidden_card(launch, monkeypatch):
    monkeypatch.setattr(practice, "SEARCHES_AHEAD", 0)
    player, puzzle = launch("klondike", 1), first_puzzle(GAMES["klondike"])
    player.program.coaching.boards.puzzles.add(GAMES["klondike"], RatedPuzzle(puzzle, 1500))
    player.choose("practice")
    player.board.keys("Ctrl+C")
    unseen = 52 - len(puzzle.game().seen)
    assert QApplication.clipboard().text().count("??") == unseen > 0


@pytest.mark.parametrize("is_compiled", [True, False])
def test_a_search_names_no_deal_and_says_why_it_is_slow(launch, monkeypatch, puzzle, is_compiled):
    waiting = []
    monkeypatch.setattr(practice.Practice, "next", lambda _, then: waiting.append(then))
    monkeypatch.setattr("solitaire_qt.solver.build.IS_COMPILED", is_compiled)
    monkeypatch.setattr("solitaire_qt.ui.panels.puzzle.practice.IS_COMPILED", is_compiled)
    player = launch("freecell", 1)
    player.choose("practice")
    window = player.board.window
    page = window.controller
    assert (window.windowTitle(), window.toolbar.title.text()) == ("Practice", "")
    assert ("install a C compiler" in page.words.text()) is not is_compiled
    waiting[0](None)
    assert (window.windowTitle(), page.verdict.text()) == ("Practice", "No puzzle")
    assert ("install a C compiler" in page.words.text()) is not is_compiled
    waiting[0](practice.PosedPuzzle(practice.Entry("", None, 1500, None, True), puzzle, 0))
    assert str(puzzle.game().deal) in window.windowTitle()


@pytest.mark.slow
def test_a_puzzle_is_found_ahead_so_that_practice_opens_on_it(launch, monkeypatch):
    monkeypatch.setattr("solitaire_qt.ui.shell.coaching.LULL_MS", 0)
    player = launch("freecell", 1)
    store = player.program.coaching.boards.puzzles
    wait_until(lambda: store.untried(GAMES["freecell"], None), 120)
    player.program.coaching.coach.queue.set_paused(True)
    player.choose("practice")
    assert player.board.window.controller.verdict.text() == "Your move"


def test_the_seen_cards_overlap_so_that_the_end_of_the_waste_shows(player):
    page = player.board.window.controller
    game = Game.dealt(GAMES["chameleon"], 1)
    for _ in range(34):
        game.play(STOCK_MOVE)
    actions = tuple(action.text for action in game.actions)
    draws = {"played": (STOCK_MOVE,), "win": (STOCK_MOVE,), "goal": None}
    seen = tuple(sorted(game.seen))
    page.start(
        replace(page.attempt.puzzle, start=write_start(game), actions=actions, seen=seen, **draws)
    )
    rows = page.findChild(SeenCardsPanel).rows[WASTE]
    tops = sorted({place.y() for place in rows.places()})
    assert len(tops) == 4
    assert tops[1] - tops[0] < 0.7 * (rows.height() - tops[-1])


def test_the_list_of_games_shows_them_all(player):
    games = player.board.window.controller.games
    games.showPopup()
    view = games.view()
    rows = [view.visualRect(view.model().index(row, 0)) for row in range(len(GAMES))]
    assert all(view.viewport().rect().contains(row) for row in rows)
    games.hidePopup()


def test_a_screen_reader_meets_a_puzzles_cards_in_order(player, monkeypatch, puzzle):
    monkeypatch.setattr(screen_reader, "is_listening", lambda: True)
    board = player.board
    follow(board, puzzle.line())
    press_button(board.window.controller, "Next Puzzle")
    board.rest()
    table, position = QAccessible.queryAccessibleInterface(board.view.viewport()), board.position
    names = [table.child(at).text(QAccessible.Text.Name) for at in range(table.childCount())]
    assert names == [
        name
        for pile in position.rules.piles
        for name in (describe_pile(position, pile), *describe_cards(position, pile))
    ]
