"""A reason is true after the mistake, and false after the good moves."""

import random
from pathlib import Path

import pytest

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.effort import QUICK_WORK
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.reasons.checking import Outlook
from solitaire_qt.coach.review.reasons.choosing import find_reason
from solitaire_qt.coach.review.reasons.claims import Claim, Kind, Point, reason_text
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import play, read_game, rules_for
from solitaire_qt.engine.assist.intent import distinct_moves, distinct_steps
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.board import with_twins_in_order
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.piles import STOCK_MOVE, column
from solitaire_qt.engine.playing import play_all
from solitaire_qt.solver import solve
from support.claims import is_true, sentences
from support.games import cards, random_game, table, words
from support.reviews import losing_moment

CASES = Path(__file__).with_name("cases")
KINGS = "|KC|KD|KH|KS|QC|QD|QH"


def spider(columns, **piles):
    return with_twins_in_order(table("spider", columns, suits=4, **piles))


def reason(position, played, better, also_good="", unseen=""):
    """The kind and the words, once they have been checked on the tables after both moves."""
    wrong, line = (read_moves(position, each.split()) for each in (played, better))
    good = [read_moves(position, [word])[0] for word in also_good.split()]
    kind, claims = find_reason(View(position, frozenset(cards(unseen))), wrong, line, good)
    text, seen = reason_text(claims, Voice()), set(position.rules.deck) - set(cards(unseen))
    for sentence in sentences(text):
        assert is_true(sentence, play(position, wrong[0]), seen)
        assert is_true(sentence, play(position, line[0]), seen, line[1:]) is False
    return kind, text


@pytest.mark.parametrize(
    ("position", "played", "better", "kind", "text"),
    [
        (
            table("freecell", "2D 9H|AS 4D|2C KC|2H KD|2S KH|3C KS|3D 7C|3H 7S", cells=1),
            *("1a", "2a 2h", Kind.CELL),
            "Whatever you play now, AS stays buried: 4D can never get off it. "
            "No cell ever comes free again.",
        ),
        (
            table("freecell", "2D 5H|3D 4C"),
            *("1a", "21", Kind.CELL),
            "In a cell, 5H cannot hold 4C.",
        ),
        (
            table("freecell", "2D 8D|AS 9C|KC|KD|KH|KS|QC|QD"),
            *("12", "2a 2h", Kind.BURIED),
            "8D is now in the way of AS, the next of its suit to go up.",
        ),
        (
            table("freecell", "2D 5H|3D 9C||KD|KH|KS|KC|QH"),
            *("13", "23", Kind.COLUMN),
            "5H fills the last empty column, so none is left for 9C.",
        ),
        (
            table("chameleon", "TS|KC|KD|KH", fans="9D", waste="9H"),
            *("w1", "r1", Kind.TWIN),
            "9H now lies on TS, where the reserve's 9D could have gone. "
            "Whatever you play now, 9D can never leave the reserve.",
        ),
        (
            table("chameleon", "TS|KC|KD|KH", waste="9H", stock="8C 5D", redeals=0),
            *("s", "w1 s w1", Kind.STOCK),
            "Covered in the waste, 9H cannot hold 8C. "
            "Whatever you play now, 9H can never be brought into play.",
        ),
        (
            table("chameleon", "TS|KC|KD|KH", fans="8C", waste="9H", stock="5C 5D"),
            *("s", "w1 r1", Kind.STOCK),
            "Covered in the waste, 9H cannot hold the reserve's 8C. "
            "Whatever you play now, 8C cannot leave the reserve in this pass.",
        ),
        (
            table("chameleon", "4S|KC|KD|KH", fans="QD", waste="3H", stock="8C"),
            *("w1", "s", Kind.BURIED),
            "While 3H lies on it, 4S cannot go up and bring out a reserve card.",
        ),
        (
            table("klondike", "4H|KD 3S", up="3H"),
            *("1h", "21", Kind.UP),
            "With 4H up, only 4D is left to hold 3S.",
        ),
        (
            table("klondike", "6H|6C|KD 4S", up="5H"),
            *("1h", "h2h 32", Kind.UP),
            "6H now covers 5H on the foundation, so 5H cannot be taken back.",
        ),
        (
            table("canfield", "TS|5C", waste="2C 9H", stock="4H 7C 8C 6C", redeals=1),
            *("w1", "s s s s w2", Kind.SHIFT),
            "4H no longer shows, however far the stock is turned.",
        ),
        (
            spider("2C 7S|8S|5C" + KINGS, stock="AH AD"),
            *("s", "12", Kind.ROW),
            "The new row has covered 8S, where 7S could have gone.",
        ),
        (
            spider("KD 8S 7S|6H|9S"),
            *("21", "13", Kind.SUITS),
            "6H is of another suit, so 8S under it can no longer be moved.",
        ),
    ],
)
def test_a_reason_names_the_cards_that_suffer(position, played, better, kind, text):
    assert reason(position, played, better) == (kind, text)


def test_what_is_as_true_after_another_good_move_is_no_reason():
    position = table("freecell", "2D 8D|AS 9C|3D 8H|KD|KH|KS|QC|QD")
    assert "8D is now in the way of AS" in reason(position, "12", "2a 2h")[1]
    assert "AS" not in reason(position, "12", "2a 2h", also_good="32")[1]


def test_a_hidden_card_is_not_named_and_nothing_is_said_to_be_stuck_while_one_may_turn_up():
    position = table("chameleon", "TS|KC|KD|KH", fans="2C", waste="9H", stock="9D")
    assert reason(position, "w1", "s w1", unseen="9D") == (
        Kind.TWIN,
        "9H now lies on TS, and another card that fits there is still hidden.",
    )


def test_a_search_that_is_cut_short_proves_nothing():
    game = read_game("Game: freecell\nDeal: 11982")
    outlook = Outlook(View.of(game.position, game.seen))
    ace, on_it = game.position.cards(column(0))[:2]
    assert outlook.check(Claim(Point.OUT_OF_REACH, other=ace, count=2)) is True
    assert outlook.check(Claim(Point.BURIED_FOR_GOOD, on_it, ace)) is None
    assert not outlook.is_complete


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("deals", [range(1, 3), pytest.param(range(3, 30), marks=pytest.mark.slow)])
def test_whichever_two_moves_are_compared_the_reason_tells_them_apart(game, deals):
    for number in deals:
        played = random_game(rules_for(game), number, 10 + 3 * number, automatic=True)
        position, seen = played.position, played.seen
        if len(moves := distinct_moves(position)) > 1:
            wrong, better = random.Random(number).sample(moves, 2)
            claims = find_reason(View.of(position, seen), [wrong], [better])[1]
            assert all(claim.named <= seen for claim in claims)
            for sentence in sentences(reason_text(claims, Voice())):
                assert is_true(sentence, play(position, wrong), seen), (number, sentence)
                if position.rules.decks == 1:  # the words cannot tell twins apart
                    assert not is_true(sentence, play(position, better), seen), (number, sentence)


def reviewed_case(name):
    """The action that lost the game in a file, its reason's sentences, and the moment."""
    game = read_game((CASES / name).read_text())
    moment = losing_moment(game, 5 * QUICK_WORK, automatic=False)
    text = reason_text(moment.mistake.reason, Voice())
    return game, game.history[moment.index], sentences(text), moment


@pytest.mark.slow
def test_what_is_said_of_a_buried_ace_is_true_after_no_winning_move():
    _, action, said, _ = reviewed_case("freecell-true-of-both.txt")
    assert said
    assert all(is_true(sentence, action.after) for sentence in said)
    for step in distinct_steps(action.before):
        if win := solve(step.after, seconds=None, nodes=QUICK_WORK // 50).moves:
            assert not any(is_true(sentence, step.after, line=win) for sentence in said)


@pytest.mark.slow
def test_the_moves_that_follow_a_mistake_do_not_belie_its_reason():
    game, _, said, _ = reviewed_case("freecell-nowhere.txt")
    assert any("stays buried" in sentence for sentence in said)
    assert not any("8D" in sentence for sentence in said)
    assert all(is_true(sentence, game.position) for sentence in said)


def test_a_card_that_lies_on_a_twin_of_its_holder_is_not_said_to_have_lost_its_place():
    game = read_game((CASES / "spider-reason.txt").read_text())
    row = game.actions[52]
    view = View.of(row.before, row.seen_before)
    for move in set(distinct_moves(row.before)) - {STOCK_MOVE}:
        text = reason_text(find_reason(view, row.moves, [move])[1], Voice())
        assert not ("QH" in text and "KH" in text)
        is_dealt_too = "JS" in text  # the row put another JS on QH, and words cannot tell twins
        assert is_dealt_too or all(is_true(sentence, row.after) for sentence in sentences(text))


def test_the_better_line_is_the_short_one():
    _, action, _, moment = reviewed_case("freecell-long-way.txt")
    assert words(action.before, moves_of(moment.line(action.before))) == "5d b5"
    assert moment.mistake.goal.text(Voice()) == "Get JS out of its cell."
    assert play_all(action.before, moment.win).is_won
