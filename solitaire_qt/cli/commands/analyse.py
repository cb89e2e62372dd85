"""`solitaire-qt analyse`."""

import json
import time
from argparse import Namespace

from solitaire_qt.cli.inputs import record_from
from solitaire_qt.coach.analysis.driver import AnalysisDriver
from solitaire_qt.coach.analysis.judgements import Judgement
from solitaire_qt.coach.effort import USUAL_WORK
from solitaire_qt.coach.wording import Voice, move_text
from solitaire_qt.engine.notation.moves import write_move
from solitaire_qt.solver import Verdict

_USUAL_SECONDS = 10


def run_analyse(arguments: Namespace) -> int:
    deadline = time.monotonic() + arguments.seconds
    game = record_from(arguments).to_game()
    position, has_verdicts = game.position, arguments.peek or game.rules.is_open
    # A verdict is sought until the time is up, but playouts must have an end of their own.
    effort = max(arguments.seconds / _USUAL_SECONDS, 1)
    work = round(USUAL_WORK * min(effort * (10 if game.rules.is_open else 1), 1e6))
    driver = AnalysisDriver(position, game.seen, peeks=arguments.peek, with_chances=True)
    judgements = driver.finish(work, lambda: time.monotonic() >= deadline).judgements
    for each in judgements:
        word = write_move(position, each.move)
        shown = each if has_verdicts else each._replace(verdict=None, length=None)
        if arguments.json:
            chance = None if each.chance is None else round(each.chance, 3)
            print(
                json.dumps(
                    {
                        "move": word,
                        "verdict": shown.verdict,
                        "length": shown.length,
                        "chance": chance,
                    }
                )
            )
        else:
            print(f"{word:6}{_summary(shown):24}{move_text(position, [each.move], Voice())}")
    if not (judgements or arguments.json):
        print("The game is won." if position.is_won else "There is no legal move.")
    return 0


def _summary(judgement: Judgement) -> str:
    words = {
        Verdict.WINNABLE: f"wins in {judgement.length}",
        Verdict.UNWINNABLE: "loses",
        Verdict.UNKNOWN: "not known",
        None: "",
    }
    chance = "" if judgement.chance is None else f"{judgement.chance * 100:.0f} %"
    return ", ".join(filter(None, (words[judgement.verdict], chance)))
