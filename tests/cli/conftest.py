import io
import sys

import pytest

from solitaire_qt.cli import main


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command in this process: its status, its output and its errors."""

    def run(command, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return main(command.split() if isinstance(command, str) else command), *capsys.readouterr()

    return run
