"""`solitaire-qt autoplay`."""

import json
import textwrap
import time
from argparse import Namespace
from functools import partial

from solitaire_qt.cli.arguments import rules_from
from solitaire_qt.cli.ranges import DealReport, counted, print_deals
from solitaire_qt.coach.hints.policy import play_by_hints
from solitaire_qt.engine import Rules, deal, write_moves
from solitaire_qt.solver.budget import Cancel

_WON, _LOST = "won", "lost"


def run(arguments: Namespace) -> int:
    report = partial(_report, arguments, rules_from(arguments))
    print_deals(arguments, "play", report, (_WON, _LOST))
    return 0


def _report(arguments: Namespace, rules: Rules, number: int, cancel: Cancel) -> DealReport:
    started = time.monotonic()
    game = play_by_hints(deal(rules, number), cancel)
    seconds = round(time.monotonic() - started, 4)
    moves, is_won = write_moves(game.start, game.moves), game.position.is_won
    outcome = _WON if is_won else _LOST
    if arguments.json:
        fields = {"game": rules.game, "deal": number, "won": is_won}
        return DealReport(outcome, json.dumps(fields | {"moves": moves, "seconds": seconds}))
    line = f"{rules.game} {number}: {outcome} in {counted(len(moves), 'move')} ({seconds:.2f} s)"
    if moves and arguments.deals is None:
        line += "\n" + textwrap.fill(" ".join(moves), 79)
    return DealReport(outcome, line)
