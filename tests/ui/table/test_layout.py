from itertools import combinations, pairwise, product

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF

from solitaire_qt.engine import deal, rules_for
from solitaire_qt.engine.cards import DECK
from solitaire_qt.engine.games import GAMES, option_values
from solitaire_qt.engine.piles import FOUNDATIONS, STOCK, WASTE, column, reserve
from solitaire_qt.ui.art.deck import DeckStyle
from solitaire_qt.ui.table.draw.layout import lay_out
from solitaire_qt.ui.table.draw.slots import captions

SIZES = [(300, 240), (640, 380), (1280, 700), (3840, 2050), (500, 900), (900, 901), (2000, 300)]
STYLE, LARGE_PRINT = DeckStyle(), DeckStyle(large_print=True)


def crowded(rules, length):
    """Not a legal position, but as large as one can get."""
    start = deal(rules, 1)
    return start.with_piles({column(0): DECK[:length], WASTE: DECK[:5] if rules.draw else ()})


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", GAMES)
def test_piles_stay_on_the_table_and_apart_with_every_index_readable(game, size):
    options = {"draw": 3} if "draw" in GAMES[game].options else {}
    for length, left_handed, style in product((1, 13, 19, 30), (False, True), (STYLE, LARGE_PRINT)):
        position = crowded(rules_for(game, **options), length)
        layout = lay_out(position, QSizeF(*size), style, left_handed=left_handed)
        zones = [
            layout.zone(position, pile).united(layout.card_rect(position, pile, 52))
            for pile in layout.slots
        ]
        zones += filter(None, [layout.ring])
        table = QRectF(QPointF(), QSizeF(*size)).adjusted(-1, -1, 1, 1)
        assert all(table.contains(zone) for zone in zones)
        assert not any(one.intersects(other) for one, other in combinations(zones, 2))
        steps = [
            lower.y() - upper.y()
            for upper, lower in pairwise(
                layout.card_places(position, column(0))[position.face_down(column(0)) :]
            )
        ]
        assert all(step >= 0.9 * style.index_height * layout.card.height() for step in steps)


@pytest.mark.parametrize("size", [(800, 400), (1900, 900), (600, 900)])
@pytest.mark.parametrize("game", ["freecell", "chameleon", "canfield", "yukon"])
def test_house_rules_and_large_print_keep_piles_and_captions_apart(game, size):
    names = [name for name in ("cells", "columns") if name in GAMES[game].options]
    table = QRectF(QPointF(), QSizeF(*size)).adjusted(-1, -1, 1, 1)
    for values in product(*(option_values(GAMES[game], name) for name in names)):
        position = deal(rules_for(game, **dict(zip(names, values, strict=True))), 1)
        for style, text in ((STYLE, 13), (LARGE_PRINT, 27)):
            layout = lay_out(position, QSizeF(*size), style, text_pixels=text)
            zones = [layout.card_rect(position, pile, 52) for pile in layout.slots]
            zones += (box.adjusted(0, 2, 0, -2) for box in captions(position, layout).values())
            assert all(table.contains(zone) for zone in zones)
            assert not any(one.intersects(other) for one, other in combinations(zones, 2))


@pytest.mark.parametrize(("style", "text"), [(STYLE, 13), (LARGE_PRINT, 25)])
@pytest.mark.parametrize("game", GAMES)
def test_no_pile_moves_across_as_a_column_grows(game, style, text):
    first, *later = (
        lay_out(crowded(GAMES[game], length), QSizeF(1600, 700), style, text_pixels=text).slots
        for length in (1, 13, 19, 30)
    )
    for slots, pile in product(later, first):
        assert slots[pile].center().x() == pytest.approx(first[pile].center().x(), abs=1)


@pytest.mark.parametrize("game", ["klondike", "freecell"])
def test_large_print_cards_keep_their_size_under_a_run_from_king_to_two(game):
    size = QSizeF(1600, 700)
    first = lay_out(deal(GAMES[game], 1), size, LARGE_PRINT, text_pixels=25).card
    assert first.width() >= 100
    assert lay_out(crowded(GAMES[game], 12), size, LARGE_PRINT, text_pixels=25).card == first


def test_face_down_cards_close_up_before_the_cards_shrink():
    start, size, last = deal(GAMES["klondike"], 1), QSizeF(1280, 680), column(6)
    position = start.with_piles({last: bytes([*start.cards(last), *DECK[:9]])})
    assert position.face_down(last) == 6
    layout = lay_out(position, size, STYLE)
    assert layout.card == lay_out(start, size, STYLE).card
    drops = [low.y() - high.y() for high, low in pairwise(layout.card_places(position, last))]
    assert min(drops[:6]) >= 4
    assert min(drops[6:]) >= 0.9 * STYLE.index_height * layout.card.height()
    assert layout.card_rect(position, last).bottom() <= layout.floor + 1


def test_yukons_cards_keep_their_size_as_a_column_grows():
    rules, size = rules_for("yukon"), QSizeF(1280, 680)
    first = lay_out(deal(rules, 1), size, STYLE).card
    assert first.width() >= 120
    assert lay_out(crowded(rules, 13), size, STYLE).card == first


def test_chameleons_stock_stands_left_in_a_wide_window_and_below_in_a_tall_one():
    position = deal(rules_for("chameleon"), 1)
    wide, tall = (lay_out(position, QSizeF(*size), STYLE) for size in ((1200, 700), (600, 1000)))
    for pile in (STOCK, WASTE, reserve()):
        assert wide.slots[pile].right() < wide.slots[column(0)].left()
        assert tall.slots[pile].top() > tall.floor
    for layout in (wide, tall):
        assert layout.slots[FOUNDATIONS[0]].bottom() < layout.slots[column(0)].top()


def test_drawing_three_fans_the_top_three_of_the_waste():
    position = crowded(rules_for("canfield"), 1)
    places = lay_out(position, QSizeF(1200, 700), STYLE).card_places(position, WASTE)
    assert places[0] == places[2]
    assert places[2].x() < places[3].x() < places[4].x()


def test_spiders_cards_stay_large_with_a_column_of_thirty():
    rules, size = rules_for("spider"), QSizeF(1280, 600)
    assert lay_out(deal(rules, 1), size, STYLE).card.width() >= 100
    assert lay_out(crowded(rules, 30), size, STYLE).card.width() >= 70


def test_a_tall_table_is_used_by_fanning_the_columns_wider():
    position = deal(rules_for("freecell"), 1)
    layout = lay_out(position, QSizeF(600, 950), STYLE)
    assert layout.card_rect(position, column(0)).bottom() > 950 * 2 / 3


@pytest.mark.parametrize("game", ["klondike", "chameleon", "spider"])
def test_for_the_left_hand_the_stock_changes_sides_and_the_columns_keep_their_order(game):
    position = deal(rules_for(game), 1)
    usual, left = (
        lay_out(position, QSizeF(1200, 700), STYLE, left_handed=hand).slots
        for hand in (False, True)
    )
    assert usual[STOCK].center().x() == pytest.approx(1200 - left[STOCK].center().x(), abs=1)
    assert left[column(0)].x() < left[column(1)].x()
