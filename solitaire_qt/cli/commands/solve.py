"""`solitaire-qt solve`."""

import json
import textwrap
import time
from argparse import Namespace
from functools import partial
from typing import NamedTuple

from solitaire_qt.cli.arguments import CommandError, rules_from
from solitaire_qt.cli.inputs import record_from
from solitaire_qt.cli.ranges import DealReport, counted, print_range
from solitaire_qt.engine import Position, Rules, deal
from solitaire_qt.engine.notation.moves import write_move
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import Cancel, never
from solitaire_qt.solver.solving import shortest_win


class Answer(NamedTuple):
    """The fields of a line of `--json`."""

    game: str
    deal: int | None
    verdict: Verdict
    moves: list[str]
    seconds: float
    nodes: int


def run_solve(arguments: Namespace) -> int:
    is_single = arguments.file is not None or arguments.deal is not None
    if is_single == (arguments.deals is not None):
        raise CommandError("give one thing to solve: a FILE, --deal N or --deals A-B")
    if not is_single:
        print_range(arguments, partial(_report, arguments, rules_from(arguments)), Verdict)
        return 0

    if arguments.file is None:
        answer = _answer(arguments, deal(rules_from(arguments), arguments.deal), arguments.deal)
    else:
        record = record_from(arguments)
        answer = _answer(arguments, record.replay.position, record.deal)
    print(_line(arguments, answer))
    if answer.moves and not arguments.json:
        print(textwrap.fill(" ".join(answer.moves), 79))
    return 0


def _report(arguments: Namespace, rules: Rules, number: int, cancel: Cancel) -> DealReport:
    answer = _answer(arguments, deal(rules, number), number, cancel)
    return DealReport(answer.verdict, _line(arguments, answer))


def _answer(
    arguments: Namespace, position: Position, number: int | None, cancel: Cancel = never
) -> Answer:
    started = time.monotonic()
    search = shortest_win if arguments.shortest else solve
    solution = search(position, seconds=arguments.seconds, cancel=cancel)
    taken = round(time.monotonic() - started, 4)
    moves = [write_move(step.before, step.move) for step in solution.steps]
    return Answer(position.rules.game, number, solution.verdict, moves, taken, solution.nodes)


def _line(arguments: Namespace, answer: Answer) -> str:
    if arguments.json:
        return json.dumps(answer._asdict())
    subject = answer.game if answer.deal is None else f"{answer.game} {answer.deal}"
    length = f" in {counted(len(answer.moves), 'move')}" * (answer.verdict is Verdict.WINNABLE)
    effort = f"{counted(answer.nodes, 'position')}, {answer.seconds:.2f} s"
    return f"{subject}: {answer.verdict}{length} ({effort})"
