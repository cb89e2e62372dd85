"""`solitaire-qt deal` and `verify`, which need only the engine."""

import json
from argparse import Namespace

from solitaire_qt.cli.arguments import rules_from
from solitaire_qt.cli.complaints import complain
from solitaire_qt.cli.inputs import record_from
from solitaire_qt.engine import deal, write_board
from solitaire_qt.engine.notation.writing import write_bare_board


def run_deal(arguments: Namespace) -> int:
    write = write_bare_board if arguments.bare else write_board
    print(write(deal(rules_from(arguments), arguments.deal)), end="")
    return 0


def run_verify(arguments: Namespace) -> int:
    record = record_from(arguments, must_be_legal=False)
    played, end = record.replay.played, record.replay.position
    is_won = end.is_won and not record.error
    if arguments.json:
        error = {"error": str(record.error)} if record.error else {}
        print(json.dumps({"legal": not record.error, "won": is_won, "played": played, **error}))
    elif record.error:
        complain(record.error)
    elif is_won:
        print(f"Legal and won. Moves played: {played}.")
    else:
        up = f"{end.cards_up} of {len(end.rules.deck)}"
        print(f"Legal, but not won. Moves played: {played}. Cards up: {up}.")
    return 0 if is_won else 1
