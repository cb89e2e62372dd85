"""The review of games with hidden cards."""

import re
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

import pytest

from solitaire_qt.coach.chances.estimates import IS_ROUGH
from solitaire_qt.coach.chances.playouts import fair_game
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.puzzles.puzzle import Puzzle
from solitaire_qt.coach.review import chance_search, story
from solitaire_qt.coach.review.chances import Chances, Luck, Trial
from solitaire_qt.coach.review.curve import smoothed
from solitaire_qt.coach.review.driver import ReviewDriver
from solitaire_qt.coach.review.findings import Findings, Moment, Review
from solitaire_qt.coach.review.progress import ReviewedGame, costs_by_kind, thrown_away_a_game
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.coach.review.report import caveat_text, report, summary_text, tally_text
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import Game, deal, legal_moves, read_game, rules_for
from solitaire_qt.engine.cards import DECK
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.engine.steps import trace
from solitaire_qt.solver.solving import Solver
from solitaire_qt.storage.archive.reviews import packed, unpacked
from support.chances import LAST_PASS
from support.coach import TRAP
from support.games import cards
from support.reviews import played, reviewed

CASES = Path(__file__).with_name("review_cases")
needs_playouts = pytest.mark.skipif(IS_ROUGH, reason="playouts need the compiled search")


@pytest.fixture(scope="module")
def blunder():
    game = game_of(LAST_PASS, [STOCK_MOVE])
    return game, reviewed(game)


def case(name):
    return read_game((CASES / f"{name}.txt").read_text())


def driver_of(game, review=None, **options):
    review = review or Review(Findings(len(game.actions)))
    return ReviewDriver(game, review, Solver(game.start), 1000, automatic=False, **options)


def summed_up(game):
    driver = driver_of(game)
    while not driver.advance().chances.is_done:
        pass
    return driver.review


def game_of(start, moves):
    game = Game(start)
    for move in moves:
        game.play(move)
    return game


def test_the_curve_comes_in_the_first_round():
    game = game_of(deal(rules_for("chameleon"), 1), [STOCK_MOVE] * 3)
    review = driver_of(game).advance()
    assert len(review.chances.curve) == len(game.actions) + 1
    assert all(0 < chance < 1 for chance in review.chances.curve)
    assert not review.can_sum_up(game, 1000)


def test_a_mistake_has_its_cost_a_better_line_and_a_puzzle(blunder):
    game, review = blunder
    (moment,) = review.mistakes
    assert moment.index == len(game.history) - 1
    assert moment.cost >= 0.25
    assert review.chances.points[-3:-1] == pytest.approx((moment.before, moment.after), abs=0.001)
    assert Puzzle.of(game, moment).game().position == game.history[-1].before
    assert f"move {len(game.history)}" in summary_text(game, review, Voice())
    assert "rough" in caveat_text(game, review, Voice()) or not IS_ROUGH


def test_a_review_by_chances_is_stored_whole(blunder):
    assert unpacked(Review, packed(blunder[1])) == blunder[1]


def test_an_undone_mistake_is_found_too_but_not_one_that_the_program_made(blunder):
    game, review = blunder
    assert reviewed(game, shown_steps=(len(game.actions),)).mistakes == []
    again = game_of(game.start, game.moves[:-1])
    again.play(game.moves[-1])
    again.undo()
    again.play(review.mistakes[0].win[0])
    assert [each.index for each in reviewed(again).mistakes] == [len(game.history) - 1]


def test_a_loss_with_every_card_seen_is_proved_and_costs_everything():
    game = Game(TRAP)
    game.remember(DECK)
    review = reviewed(played("4h", game))
    assert [(each.index, each.before, each.after) for each in review.mistakes] == [(0, 1, 0)]
    assert review.chances.curve == (1, 0)


def test_out_of_time_it_gives_every_chance_and_blames_nothing():
    game = case("chameleon-early-loss")
    review = driver_of(game, cancel=lambda: True).finish_main_line()
    assert len(review.chances.curve) == 120
    assert "no time to judge every move" in report(game, review, Voice())
    assert "rough" in report(game, review, Voice())


@needs_playouts
@pytest.mark.slow
@pytest.mark.parametrize("name", ["chameleon-early-loss", "chameleon-strict-loss"])
def test_a_lost_game_is_never_undecided_and_hindsight_comes_second(name):
    game = case(name)
    review = summed_up(game)
    text = report(game, review, Voice())
    cause, *_, hindsight, chance_then = text.split(". ")
    assert "decided the game" in cause or "most harm" in cause
    assert "undecided" not in text
    assert hindsight.startswith("In hindsight")
    assert chance_then.startswith("On the cards seen")
    assert review.chances.curve[-1] == 0


@needs_playouts
@pytest.mark.slow
def test_rows_dealt_blind_are_mistakes_whatever_the_unseen_cards_are():
    game = case("spider-blind-rows")
    review = summed_up(game)
    assert review.kinds
    assert set(review.kinds) == {Kind.ROW}
    for moment in review.mistakes:
        action = game.history[moment.index]
        assert moment.mistake.named <= action.seen_before
        for step in list(trace(action.before, moment.win))[:-1]:
            assert set(game.rules.deck) - step.after.hidden_cards() <= action.seen_before
    names = next(View.of(game.position, game.seen).shuffles())
    twin = summed_up(game_of(game.start.renamed(names), game.moves))
    assert (twin.moments, twin.chances.points) == (review.moments, review.chances.points)


@needs_playouts
@pytest.mark.slow
def test_drawing_through_every_pass_has_a_mistake_among_its_many_doubtful_moves():
    game = read_game("Game: chameleon\nDeal: 858985\nMoves:" + " s" * 143)
    assert reviewed(game, 1000).mistakes


@needs_playouts
@pytest.mark.slow
def test_a_game_that_the_fair_player_won_has_no_mistake():
    starts = (deal(rules_for("klondike"), number) for number in count(1))
    games = (game_of(start, fair_game(start)) for start in starts)
    game = next(each for each in games if each.position.is_won)
    review = summed_up(game)
    assert review.moments == ()
    assert review.chances.curve[-1] == 1
    assert caveat_text(game, review, Voice()) == ""


@needs_playouts
@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name, rules in GAMES.items() if not rules.is_open])
def test_any_legal_play_with_undos_can_be_reviewed(name, monkeypatch):
    monkeypatch.setattr(chance_search, "_MOVES_WORK", {1: 30_000, 2: 30_000})
    game, chooser = Game(deal(GAMES[name], 2)), Random(1)
    for _ in range(50):
        if (moves := legal_moves(game.position)) and chooser.random() > 0.1:
            game.play(chooser.choice(moves), automatic=True)
        else:
            game.go_to(game.cursor - 2)
    review = reviewed(game, 2000)
    assert len(review.chances.curve) == len(game.actions) + 1
    assert all(0 <= chance <= 1 for chance in review.chances.points)
    assert "undecided" not in report(game, review, Voice())


def test_playouts_overrule_estimates_that_are_far_out():
    estimates = [0.9, 0.9, 0.9, 0.3, 0.3]  # the second move seems to cost 60 points
    trial = Trial(1, 0.6, deals=200, before=0.5, after=0.5)
    assert smoothed(estimates, {2: trial}, {}, {}) == pytest.approx([0.5] * 5, abs=0.05)
    assert smoothed(estimates, {}, {}, {4: 0.0})[-1] == 0


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, 0), (0.004, 1), (0.03, 5), (0.68, 70), (0.99, 99), (1, 100)]
)
def test_a_chance_is_rounded_but_never_to_a_certainty(chance, shown):
    assert story.percent(chance) == shown


@pytest.mark.parametrize(
    ("points", "mistakes", "first_lost", "sentence"),
    [
        (
            (0.7, 0.2, 0.2, 0.2, 0.1, 0.1, 0),
            [(0, 0.7, 0.2)],
            None,
            "A mistake at move 1 decided the game: your chances fell from about 70 % to 20 %.",
        ),
        (
            (0.7, 0.7, 0.7, 0.2, 0.1, 0.1, 0),
            [(1, 0.7, 0.2)],
            0,
            "On the cards seen, move 2 did the most harm: your chances fell from about 70 % to "
            "20 %. In hindsight, with every card known, this deal could not be won at all.",
        ),
        (  # Move 1 costs 39 points and shows as 35; move 2 costs 36 and shows as 40.
            (0.77, 0.38, 0.58, 0.22, 0.1, 0.1, 0),
            [(0, 0.77, 0.38), (1, 0.58, 0.22)],
            None,
            "Mistakes decided the game, most of all move 2: your chances fell from about 60 % to "
            "20 %.",
        ),
        (
            (0.7, 0.6, 0.6, 0.6, 0.02, 0.02, 0),
            [(0, 0.7, 0.6)],
            2,
            "Bad luck decided the game, most of all at move 2: your chances fell from about 60 % "
            "to 1 %. In hindsight, with every card known, the game was lost by move 2.",
        ),
        (
            (0.7, 0.7, 0.7, 0.7, 0.4, 0.4, 0),
            [],
            None,
            "Bad luck decided the game: the cards that showed in moves 2 to 3 took your chances "
            "from about 70 % to 0 %.",
        ),
        (
            (0.2, 0.14, 0.14, 0.07, 0.07, 0, 0),
            [],
            None,
            "No one move decided the game: your chances slipped away bit by bit.",
        ),
        (
            (0.1, 0.1, 0.05, 0.05, 0, 0, 0),
            [],
            None,
            "The deal decided the game: it never gave you much of a chance.",
        ),
        (
            (0.7, 0.61, 0.61, 0.52, 0.52, 0.43, 0.43),
            [],
            None,
            "No one move stands out, but small slips have brought your chances down to about 45 %.",
        ),
        (
            (0.25, 0.05, 0.35, 0.35, 0.35, 0.35, 0.35),
            [(0, 0.25, 0.05)],
            None,
            "Move 1 cut your chances from about 25 % to 5 %, but later cards have raised them to "
            "35 %.",
        ),
        (
            (0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0),
            [],
            1,
            "Bad luck decided the game, most of all at move 3: your chances fell from about 80 % "
            "to 0 %. In hindsight, with every card known, the game was lost by move 1. On the "
            "cards seen, your chances after that move were still about 80 %.",
        ),
        ((0.7,) * 7, [], None, "No mistake so far: your chances stand at about 70 %."),
    ],
)
def test_the_closing_sentence_blames_what_did_the_most_harm(
    blunder, points, mistakes, first_lost, sentence
):
    game = game_of(deal(rules_for("chameleon"), 1), [STOCK_MOVE] * 3)
    example = blunder[1].mistakes[0]
    moments = tuple(
        replace(example, index=index, before=before, after=after)
        for index, before, after in mistakes
    )
    findings = Findings(3, first_lost=first_lost)
    review = Review(findings, moments, chances=Chances(points, is_done=True))
    said = summary_text(game, review, Voice()), caveat_text(game, review, Voice())
    assert " ".join(said).strip() == sentence


def test_a_mistake_and_the_card_that_it_showed_quote_the_same_chance(blunder):
    game = game_of(deal(rules_for("chameleon"), 1), [STOCK_MOVE])
    chances = Chances(estimates=(0.8, 0.6, 0.2), luck=(Luck(1, (), 0.6, 0.2),))
    search = chance_search.ChanceSearch(game, chances, frozenset())
    search.draw(Findings(1), [replace(blunder[1].mistakes[0], before=0.8, after=0.5)])
    assert (search.chances.points, search.chances.luck) == (
        (0.8, 0.5, 0.2),
        (Luck(1, (), 0.5, 0.2),),
    )


def test_a_fall_at_one_unlucky_card_is_not_told_as_slipping_away():
    game = game_of(deal(rules_for("chameleon"), 1), [STOCK_MOVE] * 3)
    points = (0.5, 0.4, 0.7, 0.6, 0.1, 0.0, 0.0)
    chances = Chances(points, luck=(Luck(2, (), 0.6, 0.1),), is_done=True)
    text = summary_text(game, Review(Findings(3), chances=chances), Voice())
    assert text.startswith("Bad luck decided the game, most of all at move 2")


def test_only_a_new_card_raises_the_curve():
    game = case("chameleon-early-loss")
    points = driver_of(game).advance().chances.points
    rises = [point for point in range(len(points) - 1) if points[point + 1] > points[point]]
    seen = [*(action.seen_before for action in game.actions), game.seen]
    assert rises
    assert all(point % 2 and seen[point // 2] < seen[point // 2 + 1] for point in rises)


def test_a_few_playouts_that_all_end_alike_do_not_make_the_curve_certain():
    trial = Trial(0, 0.0, deals=8, before=0.0, after=0.0)
    assert min(smoothed([0.6] * 3, {1: trial}, {}, {})) > 0.1


def draws(number):
    return game_of(deal(rules_for("chameleon"), 1), [STOCK_MOVE] * number)


def test_a_game_that_was_all_slips_is_not_said_to_have_thrown_nothing_away():
    chances = Chances((0.9, 0.5, 0.8, 0.4, 0.7, 0.0, 0.0), is_done=True)
    assert tally_text(draws(3), Review(Findings(3), (), chances=chances), Voice()) == ""


def test_skill_and_luck_are_counted_apart(blunder):
    moment = Moment(0, blunder[1].mistakes[0].mistake, before=0.7, after=0.4)
    chances = Chances((0.7, 0.4, 0.6), is_done=True)
    text = tally_text(draws(1), Review(Findings(1), (moment,), chances=chances), Voice())
    assert text == "From 70 % to 60 %: mistakes −30, small slips 0, luck +20."


@pytest.mark.parametrize("seed", range(20))
def test_the_shares_of_skill_and_luck_add_up_without_the_undone_mistakes(blunder, seed):
    game, random, points = draws(1), Random(seed), [0.8]
    game.undo()
    game.act([STOCK_MOVE] * 2)
    game.play(STOCK_MOVE)
    for _ in game.actions:
        points += [points[-1] - random.uniform(0, 0.2), random.uniform(0.3, 0.9)]
    undone = replace(blunder[1].mistakes[0], index=0, before=0.8, after=0.1)
    made = replace(undone, index=1, after=points[1])
    review = Review(Findings(2), (undone, made), chances=Chances(tuple(points), is_done=True))
    text = tally_text(game, review, Voice()).replace("−", "-")
    start, end, mistakes, slips, luck = map(int, re.findall(r"-?\d+", text))
    assert start + mistakes + slips + luck == end
    assert (mistakes, slips <= 0) == (story.shown_change(made), True)


def test_a_game_in_which_nothing_has_changed_has_no_shares():
    review = Review(Findings(0), chances=Chances((0.9,), is_done=True))
    assert tally_text(draws(0), review, Voice()) == ""


@pytest.mark.parametrize(
    ("last_winnable", "opening"),
    [
        (2, "Bad luck had left you chances of about 15 %, and a mistake at move 3 threw them"),
        (None, "Bad luck decided the game"),
    ],
)
def test_a_mistake_that_is_proved_to_have_ended_the_game_is_named(blunder, last_winnable, opening):
    chances = Chances((0.6, 0.6, 0.4, 0.4, 0.15, 0.01, 0), is_done=True)
    mistake = replace(blunder[1].mistakes[0], index=2, before=0.15, after=0.01)
    review = Review(Findings(3, last_winnable, first_lost=3), (mistake,), chances=chances)
    assert summary_text(draws(3), review, Voice()).startswith(opening)


def test_a_few_cards_are_not_blamed_for_a_long_slow_fall():
    curve = [0.6, 0.5, *(0.02 * left for left in reversed(range(25)))]
    chances = Chances(tuple(chance for chance in curve for _ in range(2))[:-1], is_done=True)
    review = Review(Findings(26), chances=chances)
    assert summary_text(draws(26), review, Voice()).startswith("No one move or card decided")


def test_an_unlucky_card_says_what_it_did():
    game = case("chameleon-early-loss")
    text = story.luck_text(game, Luck(85, tuple(cards("QH")), 0.35, 0), Voice())
    assert text.startswith("QH showed, and blocked the reserve")


def test_progress_weighs_each_kind_by_its_cost():
    games = [
        ReviewedGame("a", 1, (Kind.UP, Kind.UP, Kind.STOCK), (10, 10, 50), luck=-20),
        ReviewedGame("b", 2, (), (), luck=30),
    ]
    assert thrown_away_a_game(games, 2) == [70, 35]
    assert costs_by_kind(games) == [(Kind.STOCK, 25), (Kind.UP, 10)]
