"""`solitaire-qt autoplay`."""

import json
import textwrap
import time
from argparse import Namespace
from functools import partial

from solitaire_qt.cli.arguments import CommandError
from solitaire_qt.cli.inputs import rules_from
from solitaire_qt.cli.ranges import DealReport, counted, print_range
from solitaire_qt.coach.adviser import play_by_hints
from solitaire_qt.engine import Rules, deal, write_moves
from solitaire_qt.solver.budget import Cancel, never

_WON, _LOST = "won", "lost"


def run(arguments: Namespace) -> int:
    if (arguments.deal is None) == (arguments.deals is None):
        raise CommandError("give one thing to play: --deal N or --deals A-B")
    play = partial(_play, arguments, rules_from(arguments))
    if arguments.deals is None:
        print(play(arguments.deal, never).line)
    else:
        print_range(arguments, play, (_WON, _LOST))
    return 0


def _play(arguments: Namespace, rules: Rules, number: int, cancel: Cancel) -> DealReport:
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
