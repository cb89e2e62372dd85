"""All that the first picture needs: the stored game, its session, and the table in a window."""

from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject, QTimer, Signal

from solitaire_qt.engine.games import FREECELL, GAMES
from solitaire_qt.play.autosave import Autosave, Save
from solitaire_qt.play.clock import Clock
from solitaire_qt.play.dealer import new_round
from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Change, Listeners, Session
from solitaire_qt.storage.profile import Profile, Trouble
from solitaire_qt.storage.stores import Stores
from solitaire_qt.ui.shell.window import MainWindow
from solitaire_qt.ui.table.view import TableView
from solitaire_qt.ui.text import language

_PATIENCE_MS = 1000  # a window that opens out of sight is not painted


class Opening(QObject):
    """The session reports through these signals, which `Program` connects."""

    changed = Signal(object)
    refused = Signal(object)
    lost = Signal(object)
    streak_ended = Signal(int)

    def __init__(self, game: str | None, wanted: Round | None) -> None:
        """It opens on the saved round of `game`, else on a new deal.

        `wanted` takes the place of either, unless that round is in progress.
        """
        super().__init__()
        profile = Profile()
        self.troubles: list[tuple[Trouble, Path]] = []  # met before there is a place to say so
        profile.troubled.connect(self._note_trouble)
        self.stores = Stores(profile)
        values = self.stores.preferences.values
        language.install(values.language)

        game = game or values.last_game
        game = game if game in GAMES else FREECELL.game
        saved = self.stores.saves.load(game)
        first = saved or Save(wanted or new_round(self.stores.preferences.rules(game)))
        self.random_round = None if saved or wanted else first.current
        self.session = Session(
            Autosave(self.stores.saves, first),
            self.stores.results,
            lambda: self.stores.archive,
            Clock(),
            Listeners(self.changed.emit, self.refused.emit, self.lost.emit, self.streak_ended.emit),
        )
        if wanted and saved and not saved.current.is_in_progress:
            self.session.replace(wanted, Change.DEALT)
        self.window = MainWindow(self.session, TableView(self.session, values), values.geometry)

    @property
    def has_panel(self) -> bool:
        return self.stores.preferences.values.show_seen_cards and self.session.game.rules.has_stock

    def paint(self) -> None:
        """Shows the window, and returns once the table is on the screen.

        Qt holds back any key or click until the next event loop.
        """
        if not self.window.isVisible():
            loop = QEventLoop()
            self.window.view.painted.connect(loop.quit)
            QTimer.singleShot(_PATIENCE_MS, loop, loop.quit)
            self.window.show()
            self.window.activateWindow()
            if not self.window.view.has_painted:
                loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def _note_trouble(self, trouble: Trouble, path: Path) -> None:
        self.troubles.append((trouble, path))
