"""Large type, from the system or the options, and the large-print cards."""

import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QToolButton

from solitaire_qt.storage.preferences import Language, TextSize
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.table.draw.slots import captions
from support.player import wait_until


@pytest.fixture(autouse=True)
def ordinary_type_afterwards(qapp):
    before = qapp.font()
    yield
    QApplication.setFont(before)
    theme._system_font.cache_clear()


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.RUSSIAN])
@pytest.mark.parametrize("size", [(800, 600), (1280, 820)])
def test_with_a_twenty_point_font_the_buttons_keep_their_names(launch, language, size):
    QApplication.setFont(QFont(QApplication.font().family(), 20))
    theme._system_font.cache_clear()
    player = launch("chameleon", 1, size=size, language=language)
    header = player.window.header
    assert header.has_names
    assert header.counters.width() > 200
    for button in header.findChildren(QToolButton):
        if button.defaultAction():
            assert button.isVisible()
            assert button.size().expandedTo(button.sizeHint()) == button.size()
            assert header.rect().contains(button.geometry())
    assert min(box.height() for box in captions(player.position, player.table.layout).values()) > 40


def test_the_text_size_takes_effect_at_once_and_can_be_taken_back(launch):
    player = launch("klondike", 1, size=(1280, 820))
    window = player.window

    def sizes():
        fonts = (window.menuBar().font(), window.messages.words.font())
        return [*(font.pointSizeF() for font in fonts), player.table.look.text_pixels]

    before = sizes()
    player.choose("options")
    player.dialog.look.fields["text_size"].choose(TextSize.LARGEST)
    player.close_dialog("OK")
    assert all(now > 1.3 * then for now, then in zip(sizes(), before, strict=True))
    player.program.preferences.update(text_size=TextSize.NORMAL)
    wait_until(lambda: sizes() == before)


def test_large_print_shows_each_cards_whole_rank_in_a_column(launch):
    player = launch("freecell", 1, large_print=True)
    layout, column = player.table.layout, player.game.rules.column_piles[0]
    first, second, *_ = layout.card_places(player.position, column)
    assert second.y() - first.y() >= 0.33 * layout.card.height()
