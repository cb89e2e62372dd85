"""The program's own child processes. They are commands so that a frozen build has them too.

Each imports only what it needs: the solver's processes load no Qt.
"""

from argparse import Namespace
from pathlib import Path


def run_worker(_arguments: Namespace) -> int:
    """The coach's worker, which answers the window."""
    from solitaire_qt.coach.worker.serving import serve

    serve()


def run_solve_pool(_arguments: Namespace) -> int:
    """One of the processes that share a range of deals."""
    from solitaire_qt.cli.pool import serve

    serve()
    return 0


def run_copy_art(arguments: Namespace) -> int:
    """The process that reads a deck or a picture of the player's."""
    from solitaire_qt.ui.art.own.copies import Role
    from solitaire_qt.ui.art.own.copying import serve

    serve(Role(arguments.role), Path(arguments.file))
    return 0
