"""`solitaire-qt grade`."""

import json
from argparse import Namespace
from functools import partial

from solitaire_qt.cli.arguments import CommandError
from solitaire_qt.cli.inputs import rules_from
from solitaire_qt.cli.ranges import DealReport, print_range
from solitaire_qt.coach.deals.grades import Grade
from solitaire_qt.coach.deals.grading import grade_deal
from solitaire_qt.engine import Rules
from solitaire_qt.solver.budget import Cancel, never


def run(arguments: Namespace) -> int:
    if (arguments.deal is None) == (arguments.deals is None):
        raise CommandError("give one thing to grade: --deal N or --deals A-B")
    report = partial(_report, arguments, rules_from(arguments))
    if arguments.deals is None:
        print(report(arguments.deal, never).line)
    else:
        print_range(arguments, report, Grade)
    return 0


def _report(arguments: Namespace, rules: Rules, number: int, cancel: Cancel) -> DealReport:
    grade, difficulty, _ = grade_deal(rules, number, cancel)
    if arguments.json:
        fields = {"game": rules.game, "deal": number, "grade": grade, "difficulty": difficulty}
        return DealReport(grade, json.dumps(fields))
    figure = "" if difficulty is None else f" ({difficulty:.2f})"
    return DealReport(grade, f"{rules.game} {number}: {grade}{figure}")
