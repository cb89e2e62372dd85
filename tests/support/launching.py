"""The fixture that starts the program."""

from functools import cache, lru_cache

import pytest
from PySide6.QtCore import QSizeF

from solitaire_qt.storage.preferences import Language
from solitaire_qt.ui.table.draw import printing
from solitaire_qt.ui.table.draw.printing import CardPress
from solitaire_qt.ui.text import language
from support.player import Player


@lru_cache(maxsize=40)
def shared_press(width, height, *rest):
    """Drawing the same faces again for each window would be an eighth of the suite's time."""
    press = CardPress(QSizeF(width, height), *rest)
    press.picture = cache(press.picture)
    return press


def press_for(size, margin, pixel_ratio, style):
    if style.file or style.back_picture:  # a test may change the file
        return CardPress(size, margin, pixel_ratio, style)
    return shared_press(*size.toTuple(), margin, pixel_ratio, style)


@pytest.fixture
def launch(qtbot, monkeypatch):
    """Starts the program as `Player.launch` does, and closes it after the test."""
    monkeypatch.setattr(printing, "CardPress", press_for)
    players = []

    def start(*arguments, **options):
        players.append(Player.launch(*arguments, **options))
        return players[-1]

    yield start
    for player in players:
        player.quit()
    language.install(Language.ENGLISH)
