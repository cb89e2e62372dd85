"""Other programs' decks, and the player's pictures, through the options."""

import gzip
import struct
import sys
import zlib

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QImage

from solitaire_qt.engine.cards import rank_of, suit_of
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.ui.art.own import files

SUITS = ("club", "diamond", "heart", "spade")
RANKS = (*range(1, 11), "jack", "queen", "king")
BACK = "#aa00aa"


def colour_of(rank, suit):
    return f"#{rank * 16:02x}{suit * 64:02x}80"


def deck(naming, spill=0):
    """Each card is one colour. With `spill` it has a rim that lies outside its cell."""

    def card(name, column, row, colour):
        x, y = column * 50, row * 70
        rim = f'<rect x="{x - spill}" y="{y}" width="{50 + spill}" height="70" fill="black"/>'
        face = f'<rect x="{x}" y="{y}" width="50" height="70" fill="{colour}"/>'
        return f'<g id="{name}">{rim}{face}</g>'

    cards = [
        card(naming.format(rank=rank, suit=suit), column, row, colour_of(column, row))
        for row, suit in enumerate(SUITS)
        for column, rank in enumerate(RANKS)
    ]
    body = "".join((*cards, card("back", 2, 4, BACK)))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 650 350">{body}</svg>'.encode()


KDE, AISLERIOT = deck("{rank}_{suit}"), deck("{suit}_{rank}", spill=100)


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def picture(path, colour):
    image = QImage(300, 200, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    image.save(str(path))
    return path


def look_page(player):
    player.choose("options")
    player.dialog.tabs.setCurrentWidget(player.dialog.look)
    return player.dialog.look


def shown(player, point):
    return player.view.grab().toImage().pixelColor(point).name()


def middle(player, pile):
    return player.table.layout.card_rect(player.position, pile, 1).center().toPoint()


@pytest.mark.skipif(sys.platform != "linux", reason="no variable moves the data folders there")
@pytest.mark.parametrize("name", ["Plain (KDE)", "Very Plain (Aisleriot)"])
def test_installed_decks_are_offered_and_reach_the_table(launch, tmp_path, name):
    data = tmp_path / "data"
    write(data / "carddecks/plain/index.desktop", b"[KDE Backdeck]\nName=Plain\nSVG=a.svgz\n")
    write(data / "carddecks/plain/a.svgz", gzip.compress(KDE))
    write(data / "carddecks/broken/index.desktop", b"\xff nonsense")
    write(data / "aisleriot/cards/very_plain.svgz", gzip.compress(AISLERIOT))
    player = launch("klondike", 1)
    choice = look_page(player).fields["deck_file"]
    choice.setCurrentIndex(choice.findText(name))
    player.close_dialog("OK")
    for column in player.game.rules.column_piles:
        top = player.position.top(column)
        assert shown(player, middle(player, column)) == colour_of(rank_of(top), suit_of(top))
    assert shown(player, middle(player, STOCK)) == BACK


def test_a_symbol_is_drawn_at_the_size_that_its_use_gives(launch, tmp_path):
    symbol = b'<symbol id="s" viewBox="-500 -500 1000 1000"><circle r="500" fill="lime"/></symbol>'
    use = b'<use x="115" y="305" width="20" height="20" href="#s"/>'
    data = AISLERIOT.replace(b"</g></svg>", use + b"</g>" + symbol + b"</svg>")
    player = launch("klondike", 1, deck_file=str(write(tmp_path / "a.svg", data)), back="deck")
    assert shown(player, middle(player, STOCK)) == "#00ff00"
    assert shown(player, player.point(STOCK)) == BACK


def test_pictures_become_the_table_and_the_back_and_are_remembered(launch, tmp_path):
    player = launch("klondike", 1)
    fields = look_page(player).fields
    fields["felt"].take_file(picture(tmp_path / "стол, 1.png", "#402010"))
    fields["back"].take_file(picture(tmp_path / "back.png", "#00c0c0"))
    player.close_dialog("OK")
    player.quit()
    player = launch()
    assert shown(player, QPoint(1, 1)) == "#402010"
    assert shown(player, middle(player, STOCK)) == "#00c0c0"


def test_a_light_table_is_shaded_for_the_white_captions(launch, tmp_path):
    player = launch("klondike", 1, table_picture=str(picture(tmp_path / "snow.png", "white")))
    assert QColor(shown(player, QPoint(1, 1))).lightness() <= 101


def png_of_size(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT")


def test_a_broken_or_huge_file_is_refused_with_the_reason(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_MOST_BYTES", 100_000)
    player = launch("klondike", 1)
    page, look = look_page(player), player.table.look
    for field, data, reason in (
        ("deck_file", b"<svg", "is not a deck"),
        ("deck_file", gzip.compress(KDE)[:200], "is not a deck"),
        ("deck_file", KDE.replace(b"queen_heart", b"x"), "lacks the card “queen_heart”"),
        ("deck_file", gzip.compress(bytes(200_000)), "is larger than"),
        ("back", b"words", "is not a picture"),
        ("felt", png_of_size(20_000), "million pixels"),
    ):
        page.fields[field].take_file(write(tmp_path / "mine.x", data))
        assert page.problem.isVisible()
        assert page.problem.text().startswith("mine.x")
        assert reason in page.problem.text()
    player.close_dialog("OK")
    assert player.table.look == look


def test_a_deck_that_has_gone_leaves_ours_and_the_reason(launch, tmp_path):
    player = launch("klondike", 1, deck_file=str(tmp_path / "gone.svgz"))
    assert player.message == "gone.svgz cannot be read. The built-in picture is used instead."
    assert shown(player, middle(player, STOCK)) != shown(player, QPoint(1, 1))


@pytest.mark.parametrize("drawing", [KDE, AISLERIOT], ids=["kde", "aisleriot"])
def test_a_deck_keeps_its_proportions(launch, tmp_path, drawing):
    slim = drawing.replace(b'height="70"', b'height="80"').replace(b"650 350", b"650 400")
    card = launch("freecell", 1, deck_file=str(write(tmp_path / "a.svg", slim))).table.layout.card
    assert card.height() == round(card.width() * 1.6)
