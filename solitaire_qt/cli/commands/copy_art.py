"""`solitaire-qt copy-art`: the window's process for reading a player's deck or picture."""

from argparse import Namespace
from pathlib import Path

from solitaire_qt.ui.art.own.copies import Role
from solitaire_qt.ui.art.own.copying import serve


def run(arguments: Namespace) -> int:
    serve(Role(arguments.role), Path(arguments.file))
    return 0
