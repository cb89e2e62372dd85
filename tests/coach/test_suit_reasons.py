"""Purposes and moves in words, in the games of whole suits, dealt rows and twin cards."""

import pytest

from solitaire_qt.coach.hints.hint import HintReply, Objection, PassedOver, purpose_text, reply_text
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.restating import restate
from solitaire_qt.coach.review.findings import Mistake, Moment
from solitaire_qt.coach.review.reasons.claims import Claim, Kind, Point
from solitaire_qt.coach.review.report import moment_text
from solitaire_qt.coach.wording import Voice, move_text, telling_twins_apart
from solitaire_qt.coach.worker import requests
from solitaire_qt.engine import Game, rules_for
from solitaire_qt.engine.notation.board import with_twins_in_order
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.engine.steps import trace
from support.games import after, random_game, table, words

KINGS = "|KC|KD|KH|KS|QC|QD|QH"


def spider(columns, **piles):
    return with_twins_in_order(table("spider", columns, suits=4, **piles))


def steps(position, moves):
    return tuple(trace(position, read_moves(position, moves.split())))


@pytest.mark.parametrize(
    ("position", "line", "sentence"),
    [
        (spider("KD 7S 6S|9S 8S"), "12", "It makes one run of spades, from 9S down to 6S."),
        (spider("7S|8S|5C" + KINGS), "12", "It empties a column."),
        (spider("8S 7S|TS 9S 8S"), "12", "It makes a longer run of one suit, from TS down to 7S."),
        (spider("2C 8D|9D|5C" + KINGS, stock="8H"), "s", "It brings new cards into play."),
        (spider("KD 4H 7S|8D|5H"), "12 13", "It frees 4H to join 5H, of its own suit."),
        (spider("AS|KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"), "12", "It finishes a suit."),
        (
            spider("2C 9D||5C" + KINGS, stock="AH"),
            "12 s",
            "It fills an empty column, so that the stock can be dealt.",
        ),
        (
            spider("2C|9D|5C|KC|KD|KH|KS|7C|7D|7H", stock="8H"),
            "s",
            "No move is left that would join a suit or turn up a card.",
        ),
        (spider("2C|9D|5C" + KINGS, stock="8H"), "s 12", "You will reach 8H, which can go on 9D."),
    ],
)
def test_purposes(position, line, sentence):
    assert purpose_text(first_hint(steps(position, line)), Voice()) == sentence


def test_a_move_is_restated_onto_the_twin_of_a_holder_that_is_covered():
    position = spider("2C 7S|8H|8H|2D 7D")
    (step,) = steps(position, "12")
    covered = after(position, "42")
    assert words(covered, restate(covered, step)) == "13"


@pytest.mark.parametrize(
    ("position", "move", "text"),
    [
        (spider("7S|8H|8H"), "13", "7S onto 8H. From column 1 to 3."),
        (table("yukon", "7S 2C|8H"), "12", "7S, with all on it, onto 8H."),
        (table("scorpion", "7S", stock="AH"), "s", "Deal from the stock."),
    ],
)
def test_a_move_is_told_so_that_it_can_be_found(position, move, text):
    assert move_text(position, read_moves(position, [move]), Voice()) == text


def test_the_worker_knows_no_hidden_twin_of_a_game_that_it_gets_as_a_board(monkeypatch):
    monkeypatch.setattr(requests, "LONGEST_GAME", 10)
    monkeypatch.setattr(requests, "RECENT", 5)
    game = random_game(rules_for("spider"), 1, 20)
    received = requests.GameText.of(game).read()
    assert received.cursor == 5
    assert received.seen.isdisjoint(received.position.hidden_cards())


def test_a_hint_tells_the_twin_that_moves_from_the_one_that_waits():
    position = spider("2C QH|KS|5D QH|KS 3D|5C|5H")
    first, second = (position.top(position.rules.column_piles[at]) for at in (0, 2))
    reply = HintReply(None, passed_over=PassedOver(Objection.TAKES_PLACE, second, first))
    assert reply_text(position, reply, Voice()) == (
        "Playing QH (column 3) now would take the place that QH (column 1) needs."
    )


def test_a_twin_that_is_face_down_is_not_given_away():
    position = spider("2C QH|<QH> 3D")
    queen = position.top(position.rules.column_piles[0])
    assert telling_twins_apart(position, Voice()).name(queen) == "QH"


def test_a_reason_names_the_columns_of_cards_that_have_a_twin_in_sight():
    game = Game(spider("2C QS|KH|5C|KC|KD|7H|KS|QC|QD|QH", stock="7S QS"))
    queen, king = map(game.position.top, game.rules.column_piles[:2])
    game.act([STOCK_MOVE])
    claim = Claim(Point.ROW_ON_PLACE, other=queen, holder=king)
    mistake = Mistake(first_hint(steps(game.start, "12")), Kind.ROW, (claim,))
    assert moment_text(game, Moment(0, mistake), Voice()).startswith(
        "The new row has covered KH, where QS (column 1) could have gone."
    )


@pytest.mark.parametrize(
    ("column", "sentence"),
    [
        ("<2C> JD TD 9H", "It helps to reach a face-down card."),
        ("<2C> JD 3H KH 9H", "It uncovers KH."),
    ],
)
def test_a_face_down_card_is_no_goal_while_it_lies_deep(column, sentence):
    line = steps(spider(column + "|TS|5C|5D|5H|5S|7C|7D|7H|7S"), "12")
    assert purpose_text(first_hint(line), Voice()) == sentence
