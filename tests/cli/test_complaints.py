import os
import subprocess
import sys
from pathlib import Path

import pytest


def start_window(**environment):
    command = [sys.executable, "-m", "solitaire_qt"]
    options = {"capture_output": True, "text": True, "timeout": 30}
    return subprocess.run(
        command, cwd=Path(__file__).parents[2], env=os.environ | environment, **options
    )


def test_a_missing_system_library_is_named_with_its_package(tmp_path):
    (tmp_path / "PySide6.py").write_text(
        "raise ImportError('libEGL.so.1: cannot open shared object')"
    )
    ended = start_window(PYTHONPATH=str(tmp_path))
    assert ended.returncode == 2
    assert "libEGL.so.1" in ended.stderr
    assert "apt install libegl1" in ended.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_program_says_so_instead_of_aborting():
    ended = start_window(QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="")
    assert (ended.returncode, "no display" in ended.stderr) == (2, True)
