from functools import cache

import pytest

from solitaire_qt.coach.chances.estimates import best_lines
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.hints import following as hints_module
from solitaire_qt.coach.hints.following import hints_along
from solitaire_qt.coach.hints.hint import Hint, Purpose, hint_text, purpose_text
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.restating import follow, moves_of
from solitaire_qt.coach.review.reasons.claims import Point
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import Game, deal, rules_for
from solitaire_qt.engine.assist.intent import is_pointless
from solitaire_qt.engine.cards import face_of
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.engine.steps import trace
from solitaire_qt.solver import Solution, Verdict, solve
from support.boards import EASY_DEALS
from support.games import cards, table, words

RULES = [
    *GAMES.values(),
    rules_for("klondike", draw=3),
    rules_for("chameleon", runs="whole"),
    rules_for("chameleon", draw=3, redeals=None, runs="any"),
]


@cache
def won_deal(rules):
    """An early position that is quickly won, and its line."""
    first = EASY_DEALS[rules.game]
    for number in range(first, first + 50):
        game = Game(deal(rules, number))
        # An open choice of base rank multiplies the search.
        while game.position.base is None:
            game.act(best_lines(View.of(game.position, game.seen))[0].moves)
        if line := solve(game.position, seconds=None, nodes=30_000).moves:
            return game.position, line
    raise AssertionError("no easy deal")


def played(start, hints, automatic):
    game = Game(start)
    for hint in hints:
        game.act(hint.moves, automatic=automatic)
    return game


@pytest.mark.parametrize("automatic", [True, False])
@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
def test_hints_win_without_a_circle_or_a_wasted_move(rules, automatic):
    start, line = won_deal(rules)
    hints = hints_along(start, line, automatic=automatic)
    game = played(start, hints, automatic)
    assert game.position.is_won
    positions = [game.position_at(index) for index in range(game.cursor + 1)]
    assert len(set(positions)) == len(positions)
    for position, hint, following in zip(positions, hints, [*hints[1:], None], strict=False):
        if STOCK_MOVE in hint.moves:
            assert set(hint.moves) == {STOCK_MOVE}
            assert hint.purpose not in (Purpose.DRAWS_UNSEEN, Purpose.ONLY_DRAW)
        else:
            (move,) = hint.moves
            assert not is_pointless(position, move)
        if not automatic and following:
            assert not (STOCK_MOVE in hint.moves and STOCK_MOVE in following.moves)


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
def test_what_a_hint_promises_comes_true(rules):
    start, line = won_deal(rules)
    hints = hints_along(start, line, automatic=True)
    game = played(start, hints, automatic=True)
    steps = list(trace(start, game.moves))
    for hint, action in zip(hints, game.actions, strict=True):
        first, *later = steps[action.moves_so_far - len(action.moves) :]
        landings = {(step.card, step.onto) for step in later if not step.is_turn}
        source = first.move.source
        match hint.purpose:
            case Purpose.FREES_FOR_FOUNDATION | Purpose.UNCOVERS:
                assert first.after.top(source) == hint.other
            case Purpose.DIGS_FOR_FOUNDATION:
                assert hint.other in first.after.cards(source)[:-1]
            case Purpose.FREES_AS_PLACE | Purpose.DIGS_FOR_PLACE:
                assert hint.other in first.after.cards(source)
                assert (hint.card, hint.other) in landings
            case Purpose.MAKES_PLACE | Purpose.PLACE_FOR_RESERVE:
                assert (hint.other, first.before.top(source)) in landings
            case Purpose.LETS_FOLLOW:
                assert first.after.needed(first.move.target.number) == face_of(hint.other)
            case Purpose.EMPTIES_COLUMN_FOR | Purpose.FREES_CELL_FOR | Purpose.ROOM_FOR_RUN:
                assert not first.after.cards(source)


@pytest.mark.parametrize(
    ("position", "line", "sentence"),
    [
        (table("freecell", "AS 9H"), "1a 1h", "It frees AS for the foundation."),
        (table("freecell", "AS 4C 9H"), "1a 1b 1h", "It helps to free AS for the foundation."),
        (table("freecell", "5C 9H|KD 4H"), "1a 21", "It uncovers 5C, so that 4H can go on it."),
        (table("freecell", "9H|KD 4H|TS|KC|KH|KS|QC|QS"), "13 21", "It empties a column for 4H."),
        (table("freecell", "TS|QD 8C", held="9H"), "a1 21", "It makes a place for 8C."),
        # Beside the point: there is an empty column, 8C has a place, and 2S is not due yet.
        (table("freecell", "9H|KD 4H|TS"), "13 21", "It empties a column."),
        (table("freecell", "KD 9H|TS|QD 8C"), "12 32", "It uncovers KD."),
        (
            table("freecell", "2S 9H|AS"),
            "1a 2h 1h",
            "It frees 2S, which will soon be due on the foundation.",
        ),
        (table("freecell", "KD 7S 9H"), "1a 1b", "It frees 7S."),
        # An ace needs no far-fetched reason.
        (
            table("freecell", "JC 4D AS|KD TH"),
            "1h 1a 21",
            "It starts a foundation.",
        ),
        # Where the line is silent, the table speaks.
        (table("freecell", "KD 7S 2H|KC 8D"), "1a", "It frees 7S, which can then go on 8D."),
        (
            table("freecell", "KD 7S 9H|KC 6D|KH|KS|2C|2D|2H|2S"),
            "1a",
            "It uncovers 7S, the only place for 6D.",
        ),
        (
            table("freecell", "TS|KD 8C|KH|KS|2C|2D|2H|2S", held="9H"),
            "a1",
            "It gives a place to 8C, which has none.",
        ),
        (
            table("chameleon", "TS|2S|2C|2D", waste="9H", stock="KD", redeals=0),
            "w1",
            "No redeal is left, so the next turn would cover 9H in the waste.",
        ),
        (
            table("canfield", "TS|5S|5C|5D", waste="9H", stock="KD"),
            "w1",
            "With 9H gone from the waste, the next pass will show other cards.",
        ),
        (table("freecell", "TS|KD 4H", held="9H", cells=1), "a1 2a", "It frees a cell for 4H."),
        (table("freecell", "TS|KD 4H", held="9H"), "a1 2a", "It frees a cell."),
        (
            table("freecell", "TS|KD 4H 3S|5C|KH|KS|KC|QH|QD", held="9H", cells=1),
            "a1 23",
            "It makes room to move the run that starts with 4H.",
        ),
        # The card joins the run, which then needs the room only because it has grown.
        (
            table("freecell", "KS|KD 4H|5C|KH|QS|KC|QH|QD", held="3S", cells=1),
            "a2 23",
            "It frees a cell.",
        ),
        (table("freecell", "KD AS|KH 2S"), "1h 2h", "It lets 2S go up next."),
        (table("freecell", "KD AS"), "1h", "It starts a foundation."),
        (table("freecell", "KD 2S", up="AS"), "1h", "2S is no longer needed to hold another card."),
        (table("freecell", "KS", up="KC KD KH QS"), "1h", "It wins the game."),
        (
            table("freecell", "QS KS", up="KC KD KH JS"),
            "1a 1h ah",
            "After it, all the remaining cards can go up.",
        ),
        (
            table("chameleon", "9H|TS|2C|2D", fans="4C 5C"),
            "12",
            "It empties a column, which brings out the next reserve card.",
        ),
        (
            table("chameleon", "TS|2S|2C|2D", fans="4C 8C", waste="9H"),
            "w1 r1",
            "It makes a place for 8C from the reserve.",
        ),
        (
            table("chameleon", "TS|2S|2C|2D", fans="4C 7D", waste="9H", stock="KD 8C"),
            "w1 s s w1 r1",
            "It helps to build a place for 7D from the reserve.",
        ),
        (
            table("chameleon", "TS", stock="KD 9H"),
            "s s w1",
            "You will reach 9H, which can go on TS.",
        ),
        (table("duchess", "TS", fans="4C 8C", first=None), "ah", "It sets the base rank."),
        (table("klondike", "<AS> 9H|TS"), "12 1h", "It turns up a face-down card."),
    ],
)
def test_the_purpose_is_what_the_line_does_next(position, line, sentence):
    steps = list(trace(position, read_moves(position, line.split())))
    assert purpose_text(first_hint(steps), Voice()) == sentence


@pytest.mark.parametrize(
    ("position", "line", "actions"),
    [
        # The ace goes up by itself, so the two that the line puts on the three follows it.
        (table("freecell", "AS 9H|KD 2S|3H"), "1a 23 1h 3h", ["1a 1h 2h"]),
        # The refill comes early, so the reserve's card is played from the column.
        (
            table("chameleon", "2H|TS|KC|9C", fans="4C 9H", stock="QD", up="AC AD AH AS"),
            "s w3 r2",
            ["s 1h", "w3", "12"],
        ),
        # The stock is turned only when its card is wanted.
        (table("chameleon", "9H|TS|KC|2D", stock="4C QD"), "s 12 s w3", ["12", "s s", "w3"]),
        # A card does not stop on its way, on a foundation or in a cell.
        (table("klondike", "5H|KD", waste="4S", up="3S"), "wh h1s", ["w1"]),
        (table("freecell", "KD 9H|TS"), "1a a2", ["12"]),
    ],
)
def test_the_line_is_followed_by_its_cards(position, line, actions):
    followed = follow(position, read_moves(position, line.split()), automatic=True)
    assert [words(steps[0].before, moves_of(steps)) for steps in followed] == actions


def test_a_circle_in_the_line_is_cut_out():
    position = table("freecell", "QS KS|KH", up="KC KD QH JS")
    line = read_moves(position, ["2a", "a2", "1a", "1h", "ah", "2h"])
    hints = hints_along(position, line, automatic=False)
    assert words(position, [hint.moves[0] for hint in hints]) == "1a 1h ah 2h"


def test_a_line_that_breaks_off_is_solved_again():
    start, line = won_deal(GAMES["freecell"])
    assert played(start, hints_along(start, line[:10], automatic=True), True).position.is_won


@pytest.mark.parametrize(("verdict", "kept"), [(Verdict.UNKNOWN, 3), (Verdict.UNWINNABLE, 1)])
def test_a_failed_repair_leaves_the_hints_that_can_be_trusted(monkeypatch, verdict, kept):
    monkeypatch.setattr(hints_module, "solve", lambda *_, **__: Solution(verdict, (), 0))
    start, line = won_deal(GAMES["freecell"])
    assert len(hints_along(start, line[:3], automatic=False)) == kept


def test_a_sentence_is_translated_whole_and_then_filled_in():
    hint = Hint((), Purpose.FREES, other=cards("AS")[0])
    russian = {"It frees {other}.": "Этот ход освобождает {other}."}
    voice = Voice(lambda text, **fields: russian[text].format(**fields), name=lambda _: "Т♠")
    assert purpose_text(hint, voice) == "Этот ход освобождает Т♠."


@pytest.mark.parametrize("sentences", [Purpose, Point])
def test_no_two_codes_share_a_sentence(sentences):
    assert len(sentences.__members__) == len(sentences)


def test_a_goal_of_several_moves_says_what_it_takes():
    position = table("freecell", "AC 5S 4C 9H|TS")
    steps = tuple(trace(position, read_moves(position, ["12", "1a", "1b", "1h"])))
    assert hint_text(position, first_hint(steps), Voice()) == (
        "Move 9H onto TS. It helps to free AC for the foundation. "
        "The direct way takes 3 moves and 2 free cells."
    )
