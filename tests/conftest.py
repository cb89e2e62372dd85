import compileall
import gc
import os
import runpy
import subprocess
import sys
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

from solitaire_qt.cli.arguments import CommandError
from solitaire_qt.cli.complaints import require_qt

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LC_ALL"] = "C.UTF-8"
os.environ.pop("LANGUAGE", None)
if sys.platform == "win32":  # off the screen, Qt finds no fonts there by itself
    os.environ["QT_QPA_FONTDIR"] = os.path.expandvars(r"%WINDIR%\Fonts")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def compile_search(script):
    """With no compiler the tests run the search interpreted. With one, it must compile."""
    status = subprocess.run([sys.executable, script], check=False).returncode
    if status not in (0, runpy.run_path(script)["NO_COMPILER"]):
        raise pytest.UsageError("The solver does not compile: see the messages above.")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    # For whatever runs outside a test, such as a module's fixture.
    shared_profile = TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(shared_profile.cleanup)
    os.environ["SOLITAIRE_QT_PROFILE"] = shared_profile.name
    if "PYTEST_XDIST_WORKER" not in os.environ:
        if not os.environ.get("SOLITAIRE_QT_INTERPRETED"):
            compile_search(config.rootpath / "packaging" / "compile_search.py")
        # Many tests start a process, and Python may have been told to keep no bytecode.
        compileall.compile_dir(config.rootpath / "solitaire_qt", quiet=1)
    try:
        require_qt("QtWidgets")
    except CommandError as advice:
        raise pytest.UsageError(advice) from None


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk through all the tests


@pytest.fixture(autouse=True)
def clean_profile(tmp_path, monkeypatch):
    """Each test has its own settings, statistics and saves, and its own desktop folders."""
    monkeypatch.setenv("SOLITAIRE_QT_PROFILE", str(tmp_path))
    for name in ("config", "data", "state", "cache"):
        monkeypatch.setenv(f"XDG_{name.upper()}_HOME", str(tmp_path / name))
