"""Drives the real window with real events, as a player would."""

import time
from contextlib import nullcontext
from unittest import mock

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from solitaire_qt.engine import read_game, rules_for
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.moves import read_move
from solitaire_qt.engine.notation.words import read_card
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE
from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Change
from solitaire_qt.storage.preferences import PreferenceStore, Speed
from solitaire_qt.storage.profile import Profile
from solitaire_qt.ui.shell import coaching
from solitaire_qt.ui.shell.app import Request, open_program
from solitaire_qt.ui.shell.window import MainWindow
from solitaire_qt.ui.table.draw.scene import places_of

# The background study would only take the processor from the tests; its own tests switch it on.
coaching.LULL_MS = 10**9

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier
# Most tests have no use for waiting, or for the solver's process.
QUIET = {
    "animation": Speed.OFF,
    "verdict_in_open_games": False,
    "show_score": False,
    "show_grade": False,
    "guides_offered": " ".join(GAMES),
}


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        QTest.qWait(2)


def press_button(parent, text):
    buttons = parent.findChildren(QAbstractButton)
    (button,) = (
        each for each in buttons if each.isVisible() and each.text().replace("&", "") == text
    )
    QTest.mouseClick(button, LEFT)


def _opening_at(size):
    """A resize would have to settle, and that is half the time of a launch."""
    return mock.patch.object(
        MainWindow, "restoreGeometry", lambda window, _: window.resize(*size) or True
    )


class Player:
    def __init__(self, program, board=None):
        self.program = program
        self.window = board or program.window
        self.view = self.window.view
        self.table = self.view.table
        self.session = board.session if board else program.session
        self._has_quit = False

    @classmethod
    def launch(
        cls, game=None, deal=None, *, rules=None, board=None, size=(900, 700), **preferences
    ):
        """With no game or board, on the profile's own; `preferences=None` changes none.

        A `board` is put on the table itself, as no player can, and does not count.
        """
        if preferences.pop("preferences", True):
            PreferenceStore(Profile()).update(**QUIET | preferences)
        wanted = rules_for(game, **rules or {}) if deal else None
        laid = board and read_game(board)
        with _opening_at(size) if size else nullcontext():
            player = cls(open_program(Request(laid.rules.game if laid else game, wanted, deal)))
        if laid:
            player.session.replace(Round(game=laid, is_guided=bool(laid.deal)), Change.RESUMED)
        player.window.activateWindow()
        wait_until(lambda: player.program.has_started)
        wait_until(lambda: player.board or player.window.isActiveWindow())
        player.rest()
        return player

    def quit(self):
        if not self._has_quit:
            self._has_quit = True
            for dialog in self.window.findChildren(QDialog):
                dialog.close()
            self.window.close_regardless()
            self.window.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def board(self):
        """The same player at the board, if that is open."""
        boards = vars(self.program.coaching).get("boards")
        if boards is None or boards.board is None:
            return None
        if QApplication.activeModalWidget() is boards.board:
            boards.board.activateWindow()
            wait_until(boards.board.isActiveWindow)
        wait_until(lambda: boards.board.view.table.places)
        return Player(self.program, boards.board)

    @property
    def position(self):
        return self.session.position

    @property
    def game(self):
        return self.session.game

    @property
    def message(self):
        return self.window.messages.text().replace("\ufe0e", "")

    @property
    def notice(self):
        """The banner's title, once the search for a loss has ended."""
        wait_until(lambda: not self.program.notices.is_searching)
        banner = self.program.notices.banner
        return banner and banner.title.text()

    @property
    def results(self):
        return self.program.stores.results.all()

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    def rest(self):
        wait_until(lambda: self.table.is_at_rest)

    def assert_table_matches(self):
        """Every card lies where the engine has it, the right side up."""
        self.rest()
        assert self.table.position == self.position
        places = places_of(self.position, self.table.layout, self.table.pixel_ratio)
        for item in self.table.cards.values():
            assert (item.pos(), item.zValue(), item.is_face_up) == places[item.card]
            assert item.transform().isIdentity()
        tops = (self.position.top(pile) for pile in self.game.rules.piles)
        assert all(self.table.cards[card].isVisible() for card in tops if card is not None)

    def point(self, pile, count=1):
        """On the index of the pile's `count`th card from the top, or on its empty slot."""
        rect = self.table.layout.card_rect(self.position, pile, count)
        return (
            rect.topLeft() + QPointF(rect.width() * 0.3, self.table.layout.card.height() * 0.08)
        ).toPoint()

    def card_point(self, name):
        return self.point(*self.table.grip_of(read_card(name, None)))

    def bare_point(self):
        return QPoint(2, 2)

    def press(self, point, button=LEFT):
        QTest.mousePress(self.view.viewport(), button, PLAIN, point)

    def move_to(self, point):
        QTest.mouseMove(self.view.viewport(), point)

    def release(self, point, button=LEFT):
        QTest.mouseRelease(self.view.viewport(), button, PLAIN, point)

    def click(self, point, button=LEFT):
        self.press(point, button)
        self.release(point, button)

    def double_click(self, point):
        self.click(point)
        QTest.mouseDClick(self.view.viewport(), LEFT, PLAIN, point)
        self.release(point)

    def drag(self, start, end):
        self.press(start)
        self.move_to((start + end) / 2)
        self.move_to(end)
        self.release(end)

    def make(self, move):
        """A move, or its text, by mouse."""
        if isinstance(move, str):
            move = read_move(self.position, move)
        if move == STOCK_MOVE:
            self.click(self.point(STOCK) + QPoint(0, 20))
        else:
            self.drag(self.point(move.source, move.count), self.point(move.target))

    def type(self, text):
        QTest.keyClicks(self.view, text.replace(" ", ""))

    def keys(self, *shortcuts):
        for shortcut in shortcuts:
            keys = QKeySequence(shortcut)[0]
            target = QApplication.focusWidget() or self.view
            QTest.keyClick(target, keys.key(), keys.keyboardModifiers())

    def choose(self, action):
        assert self.program.menus.actions[action].isEnabled()
        self.program.menus.actions[action].trigger()

    def close_dialog(self, button):
        press_button(self.dialog, button)
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow)

    def paste(self, text):
        QGuiApplication.clipboard().setText(text)
        self.keys("Ctrl+V")
        self.wait_for_reading()

    def wait_for_reading(self):
        wait_until(lambda: self.message != "Opening…")
