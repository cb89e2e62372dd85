"""`solitaire-qt grade`."""

import json
from argparse import Namespace
from functools import partial

from solitaire_qt.cli.arguments import rules_from
from solitaire_qt.cli.ranges import DealReport, print_deals
from solitaire_qt.coach.deals.grades import Grade
from solitaire_qt.coach.deals.grading import grade_deal
from solitaire_qt.engine import Rules
from solitaire_qt.solver.budget import Cancel


def run(arguments: Namespace) -> int:
    print_deals(arguments, "grade", partial(_report, arguments, rules_from(arguments)), Grade)
    return 0


def _report(arguments: Namespace, rules: Rules, number: int, cancel: Cancel) -> DealReport:
    grade, difficulty, _ = grade_deal(rules, number, cancel)
    if arguments.json:
        fields = {"game": rules.game, "deal": number, "grade": grade, "difficulty": difficulty}
        return DealReport(grade, json.dumps(fields))
    figure = "" if difficulty is None else f" ({difficulty:.2f})"
    return DealReport(grade, f"{rules.game} {number}: {grade}{figure}")
