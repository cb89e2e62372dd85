"""`solitaire-qt review`."""

import json
import sys
import textwrap
import time
from argparse import Namespace

from solitaire_qt.cli.inputs import record_from
from solitaire_qt.coach.review.driver import ReviewDriver
from solitaire_qt.coach.review.findings import Findings, Review
from solitaire_qt.coach.review.report import report
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import write_moves
from solitaire_qt.solver.solving import Solver


def run(arguments: Namespace) -> int:
    game = record_from(arguments).to_game()
    deadline = time.monotonic() + arguments.seconds
    driver = ReviewDriver(
        game,
        Review(Findings(game.cursor)),
        Solver(game.start),
        sys.maxsize,
        automatic=False,
        cancel=lambda: time.monotonic() >= deadline,
    )
    review = driver.finish_main_line()
    findings = review.findings
    step = findings.last_winnable
    better = [] if step is None else write_moves(game.position_at(step), findings.win)
    text = report(game, review, Voice())
    if arguments.json:
        bounds = {"last_winnable": step, "first_lost": findings.first_lost}
        print(json.dumps(bounds | {"better": better, "text": text}))
        return 0
    print(textwrap.fill(text, 79))
    if better and step is not None:
        print(textwrap.fill(f"A win after move {game.moves_at(step)}: {' '.join(better)}", 79))
    if findings.undecided:
        print("To think longer, give more --seconds.")
    return 0
