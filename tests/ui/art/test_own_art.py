"""Other programs' decks, and the player's pictures, through the options."""

import base64
import gzip
import os
import struct
import sys
import zlib

import pytest
from PySide6.QtCore import QPoint, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from solitaire_qt.engine.cards import rank_of, suit_of
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.ui.art.own import copies
from solitaire_qt.ui.art.own.copies import Copier, Problem, Role, fitted_picture, ready_copy
from solitaire_qt.ui.art.own.decks import deck_of, installed_decks
from support.player import wait_until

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
    wait_until(lambda: player.table.look.deck.other_deck)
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
    wait_until(lambda: player.table.look.table_picture)
    assert QColor(shown(player, QPoint(1, 1))).lightness() <= 101


def png_of_size(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT")


@pytest.mark.slow
def test_a_broken_or_huge_file_is_refused_with_the_reason(launch, tmp_path):
    player = launch("klondike", 1)
    page, look = look_page(player), player.table.look
    for field, data, reason in (
        ("deck_file", b"<svg", "is not a deck"),
        ("deck_file", gzip.compress(KDE)[:200], "is not a deck"),
        ("deck_file", KDE.replace(b"queen_heart", b"x"), "lacks the card “queen_heart”"),
        ("deck_file", gzip.compress(bytes(41_000_000), 1), "is larger than"),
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
    wait_until(lambda: player.message)
    assert player.message == "gone.svgz cannot be read. The built-in picture is used instead."
    assert shown(player, middle(player, STOCK)) != shown(player, QPoint(1, 1))


@pytest.mark.parametrize("drawing", [KDE, AISLERIOT], ids=["kde", "aisleriot"])
def test_a_deck_keeps_its_proportions(launch, tmp_path, drawing):
    slim = drawing.replace(b'height="70"', b'height="80"').replace(b"650 350", b"650 400")
    table = launch("freecell", 1, deck_file=str(write(tmp_path / "a.svg", slim))).table
    wait_until(lambda: table.look.deck.other_deck)
    assert table.layout.card.height() == round(table.layout.card.width() * 1.6)


def with_back(extra):
    """A deck with something more on its back, which lies at 100, 280."""
    return KDE.replace(b"</g></svg>", f"{extra}</g></svg>".encode())


def showing(address):
    return with_back(f'<image x="100" y="280" width="50" height="70" href="{address}"/>')


def copy_of(path, role=Role.DECK):
    return Copier(role, path).outcome()


def back_of(copy):
    image = QImage(50, 70, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        deck_of(copy).paint(painter, QRectF(image.rect()), None)
    return image.pixelColor(25, 35).name()


def test_a_deck_may_use_a_picture_in_its_own_folder_and_follows_its_changes(qapp, tmp_path):
    path = write(tmp_path / "a.svg", showing("my%20back.png"))
    picture(tmp_path / "my back.png", "#00c0c0")
    assert back_of(copy_of(path)) == "#00c0c0"
    assert ready_copy(Role.DECK, str(path))
    picture(tmp_path / "my back.png", "#c0c000")
    assert ready_copy(Role.DECK, str(path)) is None


@pytest.mark.parametrize(
    "address",
    [
        "{outside}",
        *(
            pytest.param(address, marks=pytest.mark.slow)
            for address in ("../secret.png", "file://{outside}", "link.png", "pipe", "{nested}")
        ),
    ],
)
@pytest.mark.parametrize("role", [Role.DECK, Role.BACK])
def test_a_drawing_uses_no_other_file(qapp, tmp_path, address, role):
    outside = picture(tmp_path / "secret.png", "red")
    nested = "data:image/svg+xml;base64," + base64.b64encode(showing(outside)).decode()
    path = write(tmp_path / "deck/a.svg", showing(address.format(outside=outside, nested=nested)))
    if sys.platform != "win32":
        (path.parent / "link.png").symlink_to(outside)
        os.mkfifo(path.parent / "pipe")
    assert copy_of(path, role).problem is Problem.REACHES_OUT


def test_an_index_names_no_drawing_outside_its_folder(qapp, tmp_path):
    write(tmp_path / "a.svg", KDE)
    index = write(tmp_path / "deck/index.desktop", b"[KDE Backdeck]\nSVG=../a.svg\n")
    assert copy_of(index).problem is Problem.NOT_A_DECK


def test_the_pictures_of_a_deck_are_counted_together(qapp, tmp_path):
    write(tmp_path / "big.png", png_of_size(3000))
    path = write(tmp_path / "a.svg", with_back('<image width="9" height="9" href="big.png"/>' * 3))
    assert copy_of(path).problem is Problem.TOO_MANY_PIXELS


@pytest.mark.slow
def test_a_deck_that_takes_for_ever_is_refused_while_the_player_plays(launch, tmp_path):
    levels = "".join(
        f'<g id="n{level}">' + f'<use href="#n{level - 1}"/>' * 10 + "</g>" for level in range(1, 9)
    )
    dot = '<circle id="n0" cx="120" cy="300" r="9"/>'
    path = write(tmp_path / "a.svg", with_back(f'<defs>{dot}{levels}</defs><use href="#n8"/>'))
    player = launch("freecell", 1, deck_file=str(path))
    player.make("1a")
    assert (player.game.cursor, player.message) == (1, "")
    wait_until(lambda: player.message.startswith("a.svg takes too much time"), seconds=60)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="only time is limited there")
def test_a_deck_whose_filter_needs_a_gigabyte_is_refused(qapp, tmp_path):
    floods = "".join(f'<feFlood result="r{number}"/>' for number in range(12))
    huge = f'<filter id="f" x="-15" y="-15" width="30" height="30">{floods}</filter>'
    back = with_back(f'{huge}<rect x="100" y="280" width="50" height="70" filter="url(#f)"/>')
    assert copy_of(write(tmp_path / "a.svg", back)).problem is Problem.TOO_COSTLY


def test_a_kde_deck_whose_drawing_is_replaced_is_drawn_anew(qapp, tmp_path):
    index = write(tmp_path / "index.desktop", b"[KDE Backdeck]\nSVG=a.svg\n")
    write(tmp_path / "a.svg", KDE)
    old = copy_of(index)
    write(tmp_path / "a.svg", KDE.replace(BACK.encode(), b"#00aa00"))
    assert ready_copy(Role.DECK, str(index)) is None
    new = copy_of(index)
    assert back_of(new) == "#00aa00"
    assert repr(new) != repr(old)  # the cached pictures are filed under it


def test_a_copy_is_there_at_the_next_start_unless_it_is_damaged(qapp, tmp_path):
    path = write(tmp_path / "a.svg", KDE)
    copy = copy_of(path)
    copies._shelf.cache_clear()
    assert ready_copy(Role.DECK, str(path)) == copy
    (stored,) = (copies.Profile().cache / "art").iterdir()
    stored.write_bytes(stored.read_bytes().replace(b"aa00aa", b"aa00ab"))
    copies._shelf.cache_clear()
    assert ready_copy(Role.DECK, str(path)) is None


def test_a_small_svg_picture_stays_sharp(qapp, tmp_path):
    halves = '<rect width="4" height="4" fill="white"/><rect width="2" height="4"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">{halves}</svg>'
    copy = copy_of(write(tmp_path / "a.svg", svg.encode()), Role.BACK)
    image = fitted_picture(copy, QSizeF(400, 400))
    assert [image.pixelColor(x, 200).name() for x in (198, 201)] == ["#000000", "#ffffff"]


@pytest.mark.slow
def test_a_large_picture_of_sixteen_bits_is_read(qapp, tmp_path):
    image = QImage(6000, 6000, QImage.Format.Format_RGBA64)
    image.fill(QColor("#402010"))
    image.save(str(tmp_path / "a.png"), quality=80)
    copy = copy_of(tmp_path / "a.png", Role.TABLE)
    assert fitted_picture(copy, QSizeF(9, 9)).pixelColor(4, 4).name() == "#402010"


@pytest.mark.slow
@pytest.mark.parametrize("path", installed_decks(), ids=str)
def test_each_installed_deck_can_be_used(qapp, path):
    assert isinstance(copy_of(path), copies.SafeCopy)
