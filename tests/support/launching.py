"""The fixture that starts the program."""

from functools import cache, lru_cache, partial

import pytest
from PySide6.QtCore import QSizeF

from solitaire_qt.storage.preferences import Language
from solitaire_qt.ui.table.draw.card_pictures import CardPictures
from solitaire_qt.ui.text import language
from support.player import Player


@lru_cache(maxsize=40)
def shared_faces(width, height, pixel_ratio, style, draw=CardPictures._draw):
    """Drawing the same faces again for each window would be an eighth of the suite's time."""
    return cache(partial(draw, CardPictures(QSizeF(width, height), pixel_ratio, style)))


def shared_face(deck, card):
    return shared_faces(*deck.size.toTuple(), deck.pixel_ratio, deck.style)(card)


@pytest.fixture
def launch(qtbot, monkeypatch):
    """Starts the program as `Player.launch` does, and closes it after the test."""
    monkeypatch.setattr(CardPictures, "_draw", shared_face)
    players = []

    def start(*arguments, **options):
        players.append(Player.launch(*arguments, **options))
        return players[-1]

    yield start
    for player in players:
        player.quit()
    language.install(Language.ENGLISH)
