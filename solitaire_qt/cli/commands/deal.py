"""`solitaire-qt deal`."""

from argparse import Namespace

from solitaire_qt.cli.arguments import rules_from
from solitaire_qt.engine import deal, write_board
from solitaire_qt.engine.notation.writing import write_bare_board


def run(arguments: Namespace) -> int:
    write = write_bare_board if arguments.bare else write_board
    print(write(deal(rules_from(arguments), arguments.deal)), end="")
    return 0
