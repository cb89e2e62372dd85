"""`solitaire-qt solve-pool`: a process of a pool. A command, so that a frozen build has it too."""

from argparse import Namespace

from solitaire_qt.cli.pool import serve


def run(_arguments: Namespace) -> int:
    serve()
    return 0
