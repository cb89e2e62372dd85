"""Makes the pictures in docs/images from the real window. It needs no display."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.engine import read_game, rules_for
from solitaire_qt.solver import solve
from solitaire_qt.storage.preferences import Felt, Language, Speed
from solitaire_qt.ui.panels.analysis.controller import AnalysisController
from solitaire_qt.ui.shell.app import Request, open_program
from solitaire_qt.ui.shell.program import Program

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
SIZE = 1280, 800
ANALYSED_GAME = """
Game: freecell
Deal: 617
Moves: 83 53 6a 6b 6c 56 c5 a5 b6 2a 4b 45 7c
# One cell is left. Which card may take it?
#mark
#branch 13: 8c
"""


def wait_for(condition: Callable[[], object]) -> None:
    while not condition():
        QTest.qWait(20)


def play_part(program: Program, count: int) -> None:
    program.session.automatic = False
    moves = solve(program.session.position).moves
    for move in moves[:count]:
        program.session.play([move])
    program.session.round.seconds = 143
    program.window.counters.refresh()


def show_hint(program: Program) -> None:
    program.coaching.coach.hint.request()
    wait_for(lambda: program.coaching.coach.hint.hints.hint)


def save(program: Program, window: QWidget, name: str) -> None:
    QTest.qWait(400)
    wait_for(lambda: program.coaching.coach.queue.is_idle and program.window.view.table.is_at_rest)
    QTest.qWait(400)
    picture = window.grab().toImage()
    picture.convertToFormat(QImage.Format.Format_RGB888).save(str(FOLDER / f"{name}.png"))


def picture_hints(program: Program) -> None:
    play_part(program, 24)
    show_hint(program)
    save(program, program.window, "freecell")

    program.dealer.start(rules_for("chameleon"), 5)
    play_part(program, 54)
    program.preferences.update(language=Language.RUSSIAN, felt=Felt.BLUE, back="red")
    show_hint(program)
    save(program, program.window, "chameleon")
    program.preferences.update(language=Language.ENGLISH, felt=Felt.GREEN, back="blue")


def picture_chances(program: Program) -> None:
    """The review of a weak player's lost game, at its worst mistake."""
    program.dealer.start(rules_for("chameleon"), 30)
    for action in weak_game(program.session.position, seed=0).actions:
        program.session.play(action.moves)
    program.session.round.seconds = 412
    review = program.coaching.review
    program.panels.toggle(review)
    wait_for(lambda: review.live.run and not review.live.run.is_thinking and review.moment)
    review.moment_chosen.emit(review.moment)
    save(program, program.window, "chances")


def picture_analysis(program: Program) -> None:
    board = program.coaching.boards.analyses.analyse(program.window, read_game(ANALYSED_GAME))
    assert board
    assert isinstance(board.controller, AnalysisController)
    board.resize(*SIZE)
    board.controller.moves.marked.setChecked(True)
    save(program, board, "analysis")


def main() -> None:
    program = open_program(Request(rules=rules_for("freecell"), deal=617))
    program.preferences.update(animation=Speed.OFF, language=Language.ENGLISH)
    program.window.resize(*SIZE)
    wait_for(lambda: program.has_started)
    picture_hints(program)
    picture_chances(program)
    picture_analysis(program)
    program.window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as profile:
        os.environ["SOLITAIRE_QT_PROFILE"] = profile
        application = QApplication(["solitaire-qt", "-platform", "offscreen"])
        main()
