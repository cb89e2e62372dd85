"""The rules of Spider, Simple Simon, Scorpion, Yukon, Forty Thieves, Eight Off and Seahaven."""

import pytest

from solitaire_qt.engine import InputError, deal, read_game, rules_for, write_board
from solitaire_qt.engine.assist.automatic import automatic_moves
from solitaire_qt.engine.assist.ending import Loss, search_for_loss
from solitaire_qt.engine.assist.intent import best_move
from solitaire_qt.engine.cards import RANKS
from solitaire_qt.engine.errors import Refused
from solitaire_qt.engine.notation.moves import read_move
from solitaire_qt.engine.piles import Move, column
from support.games import after, refused, shown, table, words
from support.safe_moves import audit_safe_moves


def run(suit, high="K", low="A"):
    return " ".join(rank + suit for rank in RANKS[RANKS.index(low) : RANKS.index(high) + 1][::-1])


def spider(columns, **piles):
    return table("spider", columns, suits=4, **piles)


TEN = "2C|3C|4C|5C|6C|7C|8C|9C|TC|JC"


@pytest.mark.parametrize(
    ("position", "moves", "reason"),
    [
        (spider("7H|8S"), "12", None),
        (spider("7H 6H|8S"), "12", None),
        (spider("7H 6S|8S"), "12v2", Refused.MIXED_SUITS),
        (spider("7H 5H|8S"), "12v2", Refused.NOT_A_RUN),
        (spider("AS|KS"), "21", Refused.TAKES_NOTHING),
        (spider("AS"), "1h", Refused.WHOLE_SUITS_ONLY),
        (spider(TEN, stock="AH"), "s", None),
        (spider(TEN, stock="AH"), "12 s", Refused.FILL_COLUMNS),
        (spider(TEN[3:], stock="AH"), "s", None),
        (spider(TEN), "s", Refused.NOTHING_TO_DEAL),
        (table("simple-simon", TEN), "s", Refused.NO_SUCH_PILE),
        (table("scorpion", TEN[:17], stock="AH 2H 3H"), "s", None),
        (table("scorpion", "7H 2C KD|8H"), "12", None),
        (table("scorpion", "7H|8D"), "12", Refused.WRONG_SUIT),
        (table("yukon", "<7H> 2C|8S"), "12v2", Refused.FACE_DOWN),
        (table("yukon", "2C KH 5D"), "12v2", None),
        (table("yukon", "2C KH 5D"), "12", Refused.KINGS_ONLY),
        (table("yukon", "2H", up="AS"), "h1s", Refused.STAYS_UP),
        (table("seahaven", "7H 6H|8H", held="2C 3C 4C"), "12", None),
        (table("seahaven", "7H 6H 5H|8H", held="2C 3C 4C"), "12", Refused.FEW_CELLS),
        (table("seahaven", "7H 6H|8H", held="2C 3C 4C 5C"), "12", Refused.NO_CELL),
        (table("eight-off", "QH"), "12", Refused.KINGS_ONLY),
        (table("eight-off", "QH 2C"), "1k 1f", None),
        (table("forty-thieves", "7H 6H|8H|" + TEN[9:]), "12", None),
        (table("forty-thieves", "7H 6H 5H|8H|" + TEN[9:]), "12", Refused.FEW_COLUMNS),
        (table("forty-thieves", TEN, stock="AH"), "s s", Refused.NO_REDEAL),
    ],
)
def test_what_is_allowed(position, moves, reason):
    assert refused(position, moves) == reason


def test_a_row_goes_onto_the_columns_from_the_left():
    dealt = after(deal(rules_for("scorpion"), 1), "s")
    assert [shown(dealt, key)[-2:] for key in "123"] == ["9C", "2H", "6H"]
    assert (deal(rules_for("spider"), 1).deals_left, dealt.deals_left) == (5, 0)


def test_a_finished_suit_goes_up_with_its_move_and_turns_up_the_card_under_it():
    done = after(spider(f"<5D> {run('S', low='3')}|2S AS"), "21")
    assert (done.cards_up, shown(done, "1"), done.face_down(column(0))) == (13, "5D", 0)


@pytest.mark.parametrize(
    ("position", "moves", "cards_up"),
    [
        (spider(f"{run('S')} 5D|6C"), "12", 13),
        (spider(f"{run('H')} {run('S', low='2')}|AS"), "21", 26),
        (spider(f"{run('S', low='2')}|{TEN[3:]}", stock="AS"), "s", 13),
        (spider(f"<KS> {run('S', 'Q', '2')}|AS"), "21", 0),
        (spider(f"{run('S', low='2')}|AH"), "21", 0),
        (table("scorpion", f"{run('S', low='3')}|2S AS 5D|6D"), "21", 0),
        (table("scorpion", f"{run('S', low='3')}|2S AS 5D|6D"), "21 13", 13),
    ],
)
def test_a_suit_goes_up_once_it_is_face_up_at_the_end_of_a_column(position, moves, cards_up):
    assert after(position, moves).cards_up == cards_up


def test_no_single_card_goes_up_by_itself():
    assert automatic_moves(spider("AS|2S")) == []


def test_of_two_cards_that_fit_no_count_means_the_fewer_and_a_count_is_always_written():
    position = table("yukon", "7H 2C 7D KC|8S")
    assert read_move(position, "12").count == 2
    assert words(position, [Move(column(0), column(1), 4)]) == "12v4"


def test_a_click_prefers_the_cards_own_suit():
    assert best_move(spider("2C 7H|8S|8H"), column(0), 1).target == column(2)


@pytest.mark.parametrize(
    ("position", "loss"),
    [
        (table("scorpion", "2C|4C"), Loss.NO_MOVES),
        (table("scorpion", "2C|4C", stock="6C 8C TC"), None),
        (spider("8H 7S|8D|KC|KD|KH|KS|2C|2D|2H|2S"), Loss.CIRCLES),
        (spider(f"{run('S', low='2')}|5D AS|KC|KD|KH|5S|5C|9D|9H|9S"), None),
    ],
)
def test_the_end_of_a_game(position, loss):
    assert [None, *search_for_loss(position, set(position.rules.deck))][-1] == loss


def test_a_board_with_a_whole_suit_in_a_column_opens_with_it_up():
    columns = [run(suit) for suit in "CDH"] + [run("S", low="2"), "AS"]
    board = "Game: simple-simon\n" + "".join(f": {cards}\n" for cards in columns + [""] * 5)
    assert read_game(board).position.cards_up == 39


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("S-0", "S-5", "only whole suits go up"), ("7S", "8S", "too often: 8S; missing: 7S")],
)
def test_a_spider_board_that_cannot_be_is_refused(old, new, cause):
    with pytest.raises(InputError, match=cause):
        read_game(write_board(deal(rules_for("spider"), 1)).replace(old, new, 1))


def test_a_fresh_spider_board_needs_no_face_down_marks():
    board = write_board(deal(rules_for("spider", suits=2), 1))
    lines = (line for line in board.splitlines(True) if not line.startswith("Foundations"))
    assert write_board(read_game("".join(lines).replace("<", "").replace(">", "")).start) == board


@pytest.mark.parametrize("game", ["eight-off", "seahaven", "forty-thieves", "yukon"])
def test_automatic_moves_lose_no_endgame(game):
    tally = audit_safe_moves(rules_for(game), 40, limit=300)
    assert min(tally["winnable"], tally["lost"]) > 1


def test_a_card_stays_down_while_a_buried_one_could_be_freed_by_moving_onto_it():
    position = table("yukon", "2H|AS 9D", up="AH AC")
    assert automatic_moves(position) == []
