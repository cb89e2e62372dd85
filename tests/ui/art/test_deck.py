from collections.abc import Callable
from itertools import combinations

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBitmap, QColor, QImage, QPainter, QRegion, QTransform

from solitaire_qt.engine.cards import ACE, DECK, KING, SPADES, Card, card_of, is_red, rank_of
from solitaire_qt.ui.art import deck
from solitaire_qt.ui.art.deck import BACKS, DeckStyle, pips

pytestmark = pytest.mark.usefixtures("qapp")

PLAIN = DeckStyle()
LARGE = DeckStyle(large_index=True)
COURTS = [card for card in DECK if rank_of(card) >= 10]
BLACK = QColor("black")


def picture(width: int, height: int, paint: Callable[[QPainter, QRectF], None]) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint(painter, QRectF(image.rect()))
    return image


def face(card: Card, style: DeckStyle = PLAIN, width: int = 100) -> QImage:
    height = round(width * DeckStyle().aspect)
    return picture(width, height, lambda painter, rect: deck.paint_face(painter, rect, card, style))


def back(name: str) -> QImage:
    style = DeckStyle(back=name)
    return picture(100, 140, lambda painter, rect: deck.paint_back(painter, rect, style))


def pixels(image: QImage) -> bytes:
    return bytes(image.constBits())


def difference(first: QImage, second: QImage) -> float:
    """The share of the colour channels that differ visibly."""
    pairs = list(zip(pixels(first), pixels(second), strict=True))
    return sum(abs(a - b) > 64 for a, b in pairs) / len(pairs)


def turned(image: QImage) -> QImage:
    return image.transformed(QTransform().rotate(180))


def inked(image: QImage) -> QRect:
    return QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect()


@pytest.mark.parametrize("russian", [False, True])
@pytest.mark.parametrize("large", [False, True])
def test_the_corner_of_a_small_card_tells_it_from_every_other(large: bool, russian: bool) -> None:
    style = DeckStyle(large_index=large, russian_indices=russian)
    corner = QRect(0, 0, int(56 * 0.45), round(78 * style.index_height))
    assert len({pixels(face(card, style, 56).copy(corner)) for card in DECK}) == 52


@pytest.mark.parametrize("style", [PLAIN, LARGE])
def test_the_index_ends_inside_the_corner_that_shows(style: DeckStyle) -> None:
    bottom = round(280 * style.index_height)
    border = [(x, bottom - 1) for x in range(4, 90)] + [(90, y) for y in range(4, bottom)]
    for rank in range(13):
        image = face(card_of(rank, rank % 4), style, 200)
        assert min(image.pixelColor(x, y).lightness() for x, y in border) > 240, rank


def test_the_courts_are_twelve_different_figures() -> None:
    heads = [face(card).copy(50, 10, 25, 40) for card in COURTS]
    assert min(difference(a, b) for a, b in combinations(heads, 2)) > 0.1


@pytest.mark.parametrize("card", COURTS)
def test_a_court_is_double_ended(card: Card) -> None:
    assert difference(face(card), turned(face(card))) < 0.01


@pytest.mark.parametrize("count", range(2, 11))
def test_pips_match_the_rank_and_the_lower_ones_are_inverted(count: int) -> None:
    image = face(card_of(count - 1, SPADES), width=200)
    assert len(set(pips(count))) == count
    for pip in pips(count):
        # A spade is wide below its middle and narrow above it.
        x, down = round(pip.x + 0.36 * pip.size), 0.2 * pip.size * (-1 if pip.y > 140 else 1)
        assert image.pixelColor(x, round(pip.y + down)).lightness() < 80
        assert image.pixelColor(x, round(pip.y - down)).lightness() > 200


@pytest.mark.parametrize(("four_colours", "expected"), [(False, 2), (True, 4)])
def test_suit_colours_keep_red_warm_and_black_cool(four_colours: bool, expected: int) -> None:
    threes = [card_of(2, suit) for suit in range(4)]
    colours = [face(c, DeckStyle(four_colours=four_colours)).pixelColor(50, 70) for c in threes]
    assert len({colour.name() for colour in colours}) == expected
    assert [colour.red() > colour.blue() for colour in colours] == [is_red(c) for c in threes]


def test_the_large_index_changes_every_card_and_needs_more_room() -> None:
    assert all(face(card, LARGE, 56) != face(card, PLAIN, 56) for card in DECK)
    assert PLAIN.index_height < LARGE.index_height <= 0.25


def test_russian_indices_change_only_the_letters() -> None:
    russian = DeckStyle(russian_indices=True)
    changed = {rank_of(card) for card in DECK if face(card, russian, 56) != face(card, PLAIN, 56)}
    assert changed == {ACE, 10, 11, KING}


def test_backs_differ_and_are_the_same_either_way_up() -> None:
    backs = [back(name) for name in BACKS]
    assert len(set(map(pixels, backs))) == len(BACKS) >= 3
    assert max(difference(image, turned(image)) for image in backs) < 0.01


def test_an_unknown_back_is_drawn_as_the_first() -> None:
    assert back("tartan") == back(BACKS[0])


def test_a_card_fills_its_rectangle_and_has_round_corners() -> None:
    rect = QRect(20, 10, 100, 140)
    image = picture(150, 170, lambda p, _: deck.paint_face(p, QRectF(rect), 51, PLAIN))
    assert inked(image) == rect
    assert image.pixelColor(rect.topLeft()).alpha() == 0


def test_painting_leaves_the_painter_as_it_was() -> None:
    def paint(painter: QPainter, rect: QRectF) -> None:
        before = painter.transform(), painter.pen(), painter.brush(), painter.opacity()
        deck.paint_face(painter, rect, 20, LARGE)
        deck.paint_back(painter, rect, PLAIN)
        deck.paint_suit(painter, rect, SPADES, QColor(0, 0, 0, 50))
        assert (painter.transform(), painter.pen(), painter.brush(), painter.opacity()) == before

    picture(50, 70, paint)


@pytest.mark.parametrize("russian", [False, True])
@pytest.mark.parametrize("rank", range(13))
def test_a_rank_is_centred_and_keeps_its_shape(rank: int, russian: bool) -> None:
    box = inked(picture(200, 50, lambda p, r: deck.paint_rank(p, r, rank, BLACK, russian=russian)))
    assert box.height() >= 48
    assert 30 < box.width() < 56
    assert QRectF(box).center().x() == pytest.approx(100, abs=1.5)


@pytest.mark.parametrize("suit", range(4))
def test_a_suit_takes_a_translucent_colour(suit: int) -> None:
    image = picture(40, 90, lambda p, r: deck.paint_suit(p, r, suit, QColor(0, 0, 255, 100)))
    assert image.pixelColor(20, 45).getRgb() == pytest.approx((0, 0, 255, 100), abs=2)
    assert image.pixelColor(20, 20).alpha() == 0


def test_nothing_is_painted_in_an_empty_rectangle() -> None:
    assert inked(picture(20, 20, lambda p, _: deck.paint_suit(p, QRectF(), 0, BLACK))).isEmpty()
