"""Random input of every kind. MONKEY_STEPS and MONKEY_SEED make a long run by hand."""

import os
import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QPushButton,
    QWidget,
)

from solitaire_qt.engine import deal, legal_moves, rules_for, write_board
from solitaire_qt.storage.preferences import Speed
from support.boards import ALMOST_WON, BASE_SEVEN, NEARLY_STUCK, NINETEEN
from support.player import LEFT, RIGHT

STEPS = int(os.environ.get("MONKEY_STEPS", 400))
SEED = int(os.environ.get("MONKEY_SEED", 1))
KEYS = [*"12345678ABCDHRWSV", "Left", "Right", "Up", "Down", "Shift+Up", "Space", "Return", "Esc"]
CHAMELEON = deal(rules_for("chameleon"), 7)
OPENED = [
    *(
        ALMOST_WON,
        BASE_SEVEN,
        NEARLY_STUCK,
        "Deal: 617\nMoves: 83 53 3a",
        "Game: klondike\nDeal: 1",
    ),
    write_board(CHAMELEON, CHAMELEON.hidden_cards()),
]


class Monkey:
    def __init__(self, player, seed):
        self.player = player
        self.random = random.Random(seed)
        self.moves_made = 0
        player.program.changed.connect(self.count)

    def count(self, change):
        self.moves_made += change.is_move

    def step(self):
        if self.player.dialog:
            self.answer_dialog()
            return
        antics = {
            self.legal_drag: 20, self.half_drag: 10, self.release: 6, self.click: 12, self.key: 20,
            self.history: 8, self.menu: 6, self.resize: 1, self.paste: 1, self.banner: 2,
            self.wait: 8, self.check: 3,
        }  # fmt: skip
        self.random.choices(list(antics), list(antics.values()))[0]()

    def point(self):
        if self.random.random() < 0.2:
            size = self.player.view.size()
            return QPoint(self.random.randrange(size.width()), self.random.randrange(size.height()))
        return self.player.point(
            *self.player.table.grip_of(self.random.choice(self.player.game.rules.deck))
        )

    def legal_drag(self):
        if moves := legal_moves(self.player.position):
            self.player.make(self.random.choice(moves))

    def half_drag(self):
        self.player.press(self.point(), self.random.choice([LEFT, LEFT, LEFT, RIGHT]))
        self.player.move_to(self.point())

    def release(self):
        self.player.release(self.point(), self.random.choice([LEFT, RIGHT]))

    def click(self):
        self.random.choice([self.player.click, self.player.double_click])(self.point())

    def key(self):
        self.player.keys(self.random.choice(KEYS))

    def history(self):
        self.player.keys(self.random.choice(["Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+H"]))

    def menu(self):
        actions = self.player.program.menus.actions
        actions[self.random.choice([name for name in actions if name != "quit"])].trigger()

    def resize(self):
        self.player.window.resize(self.random.randint(320, 1300), self.random.randint(320, 900))

    def paste(self):
        self.player.paste(self.random.choice([ALMOST_WON, BASE_SEVEN, NEARLY_STUCK, NINETEEN, "?"]))

    def banner(self):
        if banner := self.player.program.notices.banner:
            self.random.choice(banner.findChildren(QPushButton)).click()

    def wait(self):
        QTest.qWait(self.random.choice([0, 1, 15, 40]))

    def answer_dialog(self):
        dialog = self.player.dialog
        if isinstance(dialog, QFileDialog):
            dialog.reject()
        else:
            for box in dialog.findChildren(QComboBox):
                box.setCurrentIndex(self.random.randrange(box.count()))
            for box in dialog.findChildren(QCheckBox):
                box.setChecked(self.random.random() < 0.3)
            self.random.choice(dialog.findChildren(QPushButton)).click()
        self.player.window.activateWindow()
        QTest.qWait(0)

    def check(self):
        for button in (LEFT, RIGHT):
            self.player.release(self.point(), button)
        self.player.program.coaching.coach.interrupt()
        self.player.view.controls.celebration.stop()
        self.player.assert_table_matches()


class BoardMonkey(Monkey):
    """It plays on the analysis board, and opens it again if it has closed."""

    def __init__(self, player, seed):
        super().__init__(player, seed)
        self.main = player

    def step(self):
        if self.main.board is None and not self.main.dialog:
            self.main.paste(self.random.choice(OPENED))
        board = self.main.board
        if board is None or self.main.dialog is not board.window:
            self.answer_dialog()
            return
        self.player, before = board, board.game.move_count
        antics = {
            self.legal_drag: 25, self.half_drag: 4, self.release: 4, self.click: 6, self.key: 10,
            self.history: 10, self.menu: 5, self.paste: 2, self.panel: 12, self.wait: 10,
        }  # fmt: skip
        self.random.choices(list(antics), list(antics.values()))[0]()
        self.moves_made += board.game.move_count > before

    def menu(self):
        commands = self.player.window.toolbar.commands
        commands[self.random.choice([name for name in commands if name != "quit"])].trigger()

    def paste(self):
        self.player.paste(self.random.choice(OPENED))

    def panel(self):
        parts = self.player.window.controller.findChildren(QWidget)
        part = self.random.choice([each for each in parts if each.isVisible()])
        QTest.mouseClick(part, LEFT, pos=QPoint(8, self.random.randrange(max(part.height(), 1))))

    def answer_dialog(self):
        dialog = self.main.dialog
        if isinstance(dialog, QFileDialog):
            dialog.reject()
        else:
            buttons = (each for each in dialog.findChildren(QAbstractButton) if each.isEnabled())
            self.random.choice([*buttons, *dialog.findChildren(QPushButton)[:2] * 5]).click()
        QTest.qWait(0)


@pytest.mark.slow
def test_no_input_on_the_board_raises_or_touches_the_game(launch):
    player = launch("spider", SEED, animation=Speed.FAST)
    monkey = BoardMonkey(player, SEED)
    for _ in range(STEPS):
        monkey.step()
    assert monkey.moves_made > STEPS / 40
    assert (player.game.deal, player.game.history, player.results) == (SEED, [], [])


@pytest.mark.slow
def test_no_input_raises_or_parts_the_picture_from_the_game(launch):
    player = launch("freecell", SEED, animation=Speed.FAST, verdict_in_open_games=True)
    monkey = Monkey(player, SEED)
    for _ in range(STEPS):
        monkey.step()
    monkey.check()
    assert monkey.moves_made > STEPS / 20
