"""New puzzles: they come from real games, and their lines and traps are what they claim."""

from itertools import pairwise

import pytest

from solitaire_qt.coach.chances import playouts
from solitaire_qt.coach.chances.estimates import IS_ROUGH, best_lines
from solitaire_qt.coach.chances.playouts import Playouts
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.deals.finding import good_play_wins
from solitaire_qt.coach.goals import LENGTHS, STOCK_AIMS, Aim, Goal, counted_moves
from solitaire_qt.coach.puzzles import finding
from solitaire_qt.coach.puzzles.finding import find_puzzle
from solitaire_qt.coach.puzzles.marking import judge
from solitaire_qt.coach.puzzles.puzzle import Puzzle
from solitaire_qt.coach.puzzles.telling import Explanation, task_text
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.reasons.checking import Outlook
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import Game, deal, read_game, rules_for
from solitaire_qt.engine.cards import card_text
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.playing import play_all
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.solving import Solver, glance
from solitaire_qt.storage.archive.reviews import packed, unpacked
from support.puzzles import first_puzzle

HEADLINE = [GAMES["freecell"], GAMES["chameleon"]]
OPTIONS = [
    rules_for("freecell", cells=1),
    rules_for("chameleon", redeals=1),
    rules_for("klondike", draw=3, redeals=2),
    rules_for("spider", suits=2),
]
RULES = [
    pytest.param(rules, id=rules.game, marks=() if rules == GAMES["freecell"] else pytest.mark.slow)
    for rules in [*GAMES.values(), *OPTIONS]
    if rules in HEADLINE or not IS_ROUGH
]


@pytest.mark.parametrize("rules", RULES)
def test_a_puzzle_comes_from_a_deal_and_its_line_reaches_the_goal(rules):
    puzzle = first_puzzle(rules)
    game, line = puzzle.game(), puzzle.line()
    assert (game.rules, game.start) == (rules, deal(rules, game.deal))
    assert puzzle.goal.is_reached(game.position, line[-1].after)
    assert counted_moves(line) + (puzzle.goal.aim in STOCK_AIMS) >= LENGTHS[0]
    assert counted_moves(line) <= LENGTHS[-1]
    assert unpacked(Puzzle, packed(puzzle)) == puzzle


@pytest.mark.parametrize("rules", RULES)
def test_the_line_is_clearly_better_than_the_trap(rules):
    puzzle = first_puzzle(rules)
    game = puzzle.game()
    if rules.is_open:
        assert play_all(game.position, puzzle.win).is_won
        assert solve(play_all(game.position, puzzle.played)).verdict is Verdict.UNWINNABLE
    elif not IS_ROUGH:
        view = View.of(game.position, game.seen)
        fresh = Playouts(view, [moves_of(puzzle.line()), puzzle.played], seed=1)
        fresh.run(200)
        assert fresh.gap(0, 1).value > 0.05


@pytest.mark.parametrize("rules", RULES)
def test_no_word_of_a_puzzle_names_an_unseen_card(rules):
    puzzle = first_puzzle(rules)
    voice = Voice(name=lambda it: f"<{it}>")
    text = puzzle.goal.text(voice) + Explanation(puzzle, voice).text()
    named = {card for card in rules.deck if f"<{card}>" in text}
    assert named
    assert named <= set(puzzle.seen), [card_text(card) for card in named - set(puzzle.seen)]


@pytest.mark.parametrize("rules", RULES)
def test_a_puzzle_has_a_principle_and_a_trap_whose_harm_is_true(rules):
    puzzle = first_puzzle(rules)
    game, reason = puzzle.game(), puzzle.mistake.reason
    after_trap = Outlook(View.of(play_all(game.position, puzzle.played), game.seen))
    assert "The principle:" in Explanation(puzzle, Voice()).text()
    assert reason
    assert all(after_trap.check(claim) for claim in reason)


@pytest.mark.slow
def test_a_move_is_judged_alike_however_the_unseen_cards_lie():
    puzzle = first_puzzle(GAMES["chameleon"])
    game, judgements = puzzle.game(), []
    for laid_out, _ in zip(
        View.of(game.position, game.seen).possible_deals(), range(3), strict=False
    ):
        other = Game(laid_out)
        other.remember(game.seen)
        other.act(puzzle.played)
        judgements.append(judge(other.actions, puzzle.win, Solver(laid_out)))
    assert judgements[0].is_sound is False
    assert judgements[0] == judgements[1] == judgements[2]


@pytest.mark.slow
@pytest.mark.skipif(IS_ROUGH, reason="it takes the compiled player many games to find one")
def test_some_puzzles_are_choices_of_the_first_pass():
    rules = GAMES["chameleon"]
    found = filter(None, (find_puzzle(rules, seed, Kind.STOCK) for seed in range(60)))
    assert any(each.puzzle.game().position.redeals_left == rules.redeals for each in found)


TAKE_BACK = """Game: klondike
Foundations: H-2 C-4 D-3 S-0
Stock: 6D
Waste: 4D TD 4H KD 5H JC QH 5C
: 8S
: 9S 8H 7C 6H
:
: <??> <??> <??> KH QS JD TC 9D 8C 7H 6C 5D
: <??> <??> <??> <??> 3S
: <??> <??> KC QD JS TH 9C
: <??> <??> <??> QC JH
"""


def test_a_card_sent_up_is_no_mistake_if_taking_it_back_gives_the_answer():
    game = read_game(TAKE_BACK, takes_unknown=True)
    answer = read_moves(game.position, ["w2", "s", "s", "s", "w2", "52"])
    game.act(read_moves(game.position, ["wh"]))
    assert judge(game.actions, answer, Solver(game.start)).is_sound


def test_a_cancelled_search_finds_nothing():
    assert find_puzzle(GAMES["freecell"], 1, None, cancel=lambda: True) is None


@pytest.mark.parametrize(
    "play",
    [
        lambda cancel: find_puzzle(GAMES["chameleon"], 1, None, cancel=cancel),
        lambda cancel: good_play_wins(deal(GAMES["spider"], 1), cancel),
    ],
)
def test_the_fair_player_asks_whether_to_stop_before_each_decision(play, monkeypatch):
    """The question is the worker's heartbeat, and with no compiler a whole game takes seconds."""
    events = []

    def decide(*arguments, **options):
        events.append("decision")
        return best_lines(*arguments, **options)

    def cancel():
        events.append("question")
        return events.count("decision") >= 3

    for module in (playouts, finding):
        monkeypatch.setattr(module, "best_lines", decide)
    play(cancel)
    assert events.count("decision") == 3
    assert ("decision", "decision") not in pairwise(events)


def test_a_cancelled_glance_gives_no_verdict():
    assert glance(deal(GAMES["freecell"], 1), 100_000, lambda: True) is Verdict.UNKNOWN


@pytest.mark.parametrize(
    ("rules", "limit"),
    [
        (GAMES["freecell"], "You have 2 moves. Safe moves up are free."),
        (GAMES["chameleon"], "2 moves, not counting turns of the stock. Safe moves up are free."),
        (rules_for("klondike", draw=3), "Safe moves up are free, except from the waste."),
        (GAMES["spider"], "You have 2 moves."),
    ],
)
def test_a_task_says_which_moves_are_free(rules, limit):
    assert task_text(rules, Goal(Aim.EMPTY_COLUMN), 2, True, Voice()).endswith(limit)
