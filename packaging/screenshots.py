"""Makes the pictures in docs/images from the real window. It needs no display."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from solitaire_qt.engine import read_game, rules_for
from solitaire_qt.solver import solve
from solitaire_qt.storage.preferences import Felt, Language, Speed
from solitaire_qt.ui.shell.app import Request, open_program
from solitaire_qt.ui.shell.program import Program

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
SPOILED_GAME = "Game: freecell\nDeal: 617\nMoves: 83 53 6a 6b 6c 56 c5 a5 b6 2a 4b 45 7c 8d"


def wait_for(condition: Callable[[], object]) -> None:
    while not condition():
        QTest.qWait(20)


def play_part(program: Program, share: float) -> None:
    program.session.automatic = False
    moves = solve(program.session.position).moves
    for move in moves[: round(len(moves) * share)]:
        program.session.play([move])
    program.session.round.seconds = 143
    program.window.counters.refresh()


def show_hint(program: Program) -> None:
    program.coaching.coach.hint.request()
    wait_for(lambda: program.coaching.coach.hint.hints.hint)


def save(program: Program, name: str) -> None:
    QTest.qWait(400)
    wait_for(lambda: program.coaching.coach.queue.is_idle and program.window.view.table.is_at_rest)
    picture = program.window.grab().toImage()
    picture.convertToFormat(QImage.Format.Format_RGB888).save(str(FOLDER / f"{name}.png"))


def main() -> None:
    program = open_program(Request(rules=rules_for("freecell"), deal=617))
    program.preferences.update(animation=Speed.OFF, language=Language.ENGLISH)
    program.window.resize(1280, 800)
    wait_for(lambda: program.has_started)
    play_part(program, 0.14)
    show_hint(program)
    save(program, "freecell")

    program.dealer.start(rules_for("chameleon"), 5)
    play_part(program, 0.3)
    program.preferences.update(
        language=Language.RUSSIAN, russian_indices=True, felt=Felt.BLUE, back="red"
    )
    show_hint(program)
    save(program, "chameleon")

    program.preferences.update(language=Language.ENGLISH, russian_indices=False, felt=Felt.GREEN)
    program.dealer.start(rules_for("freecell"), 617)
    for move in read_game(SPOILED_GAME).moves:
        program.session.play([move])
    program.session.round.seconds = 96
    program.panels.toggle(program.coaching.review)
    wait_for(program.coaching.review.try_again.isVisible)
    save(program, "review")
    program.window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as profile:
        os.environ["SOLITAIRE_QT_PROFILE"] = profile
        application = QApplication(["solitaire-qt", "-platform", "offscreen"])
        main()
