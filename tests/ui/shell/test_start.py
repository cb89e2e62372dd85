import subprocess
import sys
from pathlib import Path

import pytest

from solitaire_qt.storage.preferences import Language, PreferenceStore
from solitaire_qt.storage.profile import Profile
from solitaire_qt.ui.shell.app import Request, open_program
from solitaire_qt.ui.table.draw.scene import TableScene
from solitaire_qt.ui.table.view import TableView
from support.player import QUIET, Player, wait_until


@pytest.mark.parametrize(
    "preferences", [{}, {"language": Language.RUSSIAN}, {"show_seen_cards": True}]
)
def test_the_table_keeps_the_place_of_its_first_picture(qapp, monkeypatch, preferences):
    """Or it would jump, the cards would be drawn twice, and the cached ones never fit."""
    places, paint = [], TableView.paintEvent

    def note_place(view, event):
        places.append(view.geometry())
        paint(view, event)

    monkeypatch.setattr(TableView, "paintEvent", note_place)
    PreferenceStore(Profile()).update(**QUIET | preferences)
    player = Player(open_program(Request("klondike")))
    wait_until(lambda: player.program.has_started and player.window.header.isVisible())
    player.rest()
    assert places[0] == player.view.geometry()
    player.quit()


def test_the_table_is_laid_out_once(launch, monkeypatch):
    sizes, resize = [], TableScene.resize
    monkeypatch.setattr(
        TableScene, "resize", lambda *given: sizes.append(given[1]) or resize(*given)
    )
    launch("freecell", 617)
    assert len(sizes) == 1


FIRST_PICTURE = """
import os, sys
from PySide6 import QtCore
from solitaire_qt.ui.table.draw.card_pictures import CardPictures
from solitaire_qt.cli import main
from solitaire_qt.ui.table.view import TableView

drawn = []
def picture(deck, card, draw=CardPictures._draw):
    drawn.append(card)
    return draw(deck, card)

def report(view, event, paint=TableView.paintEvent):
    paint(view, event)
    shown = sum(not card.pixmap().isNull() for card in view.table.cards.values())
    print(shown, len(drawn), *sys.modules)
    QtCore.QTimer.singleShot(200, view.window().close)

TableView.paintEvent, CardPictures._draw = report, picture
main([])
"""


@pytest.mark.slow
def test_a_second_start_shows_every_card_with_none_drawn_and_no_dialog_or_solver_loaded():
    command, root = [sys.executable, "-c", FIRST_PICTURE], Path(__file__).parents[3]
    options = {"cwd": root, "timeout": 60, "text": True, "capture_output": True, "check": True}
    runs = [subprocess.run(command, **options) for _ in range(2)]
    assert not any("Traceback" in each.stderr for each in runs)
    first, second = (each.stdout.splitlines()[0].split() for each in runs)
    assert (first[:2], second[:2]) == (["52", "52"], ["52", "0"])
    late = ("solitaire_qt.ui.dialogs", "solitaire_qt.solver.")
    assert not [name for name in second if name.startswith(late)]
