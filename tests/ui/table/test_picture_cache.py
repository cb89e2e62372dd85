import pytest
from PySide6.QtCore import QSizeF, QThreadPool

from solitaire_qt.ui.art.deck import DeckStyle
from solitaire_qt.ui.table.draw.card_pictures import CardPictures, PictureCache

CARDS = (None, 0, 51)


def pictures(width=50, ratio=1.5, **style):
    return CardPictures(QSizeF(width, 70), ratio, DeckStyle(**style))


def images(deck):
    return [deck.picture(card).toImage() for card in CARDS]


@pytest.fixture
def path(qapp, tmp_path):
    path, drawn = tmp_path / "cards.raw", pictures()
    images(drawn)
    PictureCache(path).keep(drawn, {"slot": drawn.picture(0).copy(0, 0, 9, 7)})
    QThreadPool.globalInstance().waitForDone()
    return path


def test_the_cards_come_back_as_they_were_drawn_and_are_not_written_again(path):
    cache, loaded = PictureCache(path), pictures()
    printed = cache.fill(loaded)
    assert printed["slot"].toImage() == loaded.picture(0).copy(0, 0, 9, 7).toImage()
    assert tuple(loaded.drawn) == CARDS
    assert images(loaded) == images(pictures())
    path.unlink()
    cache.keep(loaded, printed)
    QThreadPool.globalInstance().waitForDone()
    assert not path.exists()


@pytest.mark.parametrize("change", [{"width": 51}, {"ratio": 2}, {"four_colours": True}])
def test_another_size_or_style_is_drawn_afresh(path, change):
    PictureCache(path).fill(other := pictures(**change))
    assert other.drawn == {}


def test_a_damaged_file_is_ignored(path):
    whole = path.read_bytes()
    sizes = (whole.replace(b"9, 7,", size) for size in (b"9, 6,", b"-9, 7,", b"9,", b"9, 1e99,"))
    middle = len(whole) // 2
    zeroed = whole[:middle] + bytes(4096) + whole[middle + 4096 :]
    renamed = whole.replace(b"[51, ", b"[50, ", 1)
    for damaged in (b"", whole[:-9], whole.replace(b"\n[[", b"\nxx", 1), zeroed, renamed, *sizes):
        path.write_bytes(damaged)
        PictureCache(path).fill(loaded := pictures())
        assert loaded.drawn == {}
