"""What the table does for ten columns, dealt rows and whole suits."""

from PySide6.QtCore import QPoint

from solitaire_qt.engine import legal_moves
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, column, foundation
from solitaire_qt.ui.table.draw.items import Layer
from solitaire_qt.ui.table.draw.slots import captions
from solitaire_qt.ui.table.speech import describe_pile
from support.games import text_of

TWO_SUITS_LEFT = (
    """
Game: simple-simon
Foundations: H-0 C-K D-K S-0
: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S
: KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2S AS
: 2H AH
"""
    + ":\n" * 7
)


def shaded(player):
    return text_of(sorted(card for card, item in player.table.cards.items() if item.is_shaded))


def test_the_cards_under_the_run_that_moves_are_shaded_and_a_finished_suit_leaves(launch):
    player = launch(board=TWO_SUITS_LEFT)
    assert shaded(player) == "3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
    assert describe_pile(player.position, column(1)).endswith("the run starts with two of spades.")
    player.click(player.card_point("2S"))
    assert (shaded(player), player.position.cards_up) == ("", 39)
    assert describe_pile(player.position, foundation(0)) == "Suits finished: 3 of 4."
    player.assert_table_matches()
    player.type("32")
    assert player.notice == "You won!"


def test_a_double_click_deals_one_row_and_the_stock_says_how_many_are_left(launch):
    player = launch("spider", 1)
    assert list(captions(player.position, player.table.layout)) == ["5 deals left"]
    player.double_click(player.point(STOCK) + QPoint(0, 20))
    assert list(captions(player.position, player.table.layout)) == ["4 deals left"]
    player.assert_table_matches()


def test_a_hint_to_deal_is_marked_on_the_stock(launch):
    player = launch("spider", 1)
    items = len(player.table.items())
    player.view.marks.set(hint=STOCK_MOVE)
    assert len(player.table.items()) == items + 1


def test_the_columns_are_numbered_while_a_hint_names_them_by_number(launch):
    player = launch("spider", 1)

    def is_labelled(pile):
        slot = player.table.layout.slots[pile]
        corner = slot.adjusted(slot.width() / 2, 0, 0, -0.95 * slot.height())
        return any(item.zValue() == Layer.MARKS for item in player.table.items(corner))

    assert not any(map(is_labelled, player.game.rules.column_piles))
    player.view.marks.set(
        hint=next(each for each in legal_moves(player.position) if each != STOCK_MOVE)
    )
    assert all(map(is_labelled, player.game.rules.column_piles))


def test_the_tenth_column_and_the_eighth_cell_have_keys(launch):
    player = launch("seahaven", 1, automatic_moves=False)
    player.type("0a")
    assert text_of(player.position.cards(column(9))) == "KC QD AC 7D"
    player.choose("choose eight-off")
    player.type("1k")
    assert player.game.actions[0].text == "1k"


def test_the_left_handed_layout_applies_at_once(launch):
    player = launch("klondike", 1)
    player.program.preferences.update(left_handed=True)
    player.assert_table_matches()
    assert player.point(STOCK).x() > player.point(foundation(3)).x()


def test_marked_cards_of_a_second_deck_leave_the_table_with_their_game(launch):
    player = launch("forty-thieves", 1, mark_needed=True)
    player.view.marks.set(rank=4)
    player.choose("choose freecell")
    badges = [badge for item in player.table.cards.values() for badge in item.childItems()]
    assert len(badges) == 8
