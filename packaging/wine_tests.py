"""Runs the tests under Wine, on Debian: python3 packaging/wine_tests.py [PYTEST'S ARGUMENTS]"""

import os
import sys

from project import ROOT
from windows.search import compile_for_windows
from windows.wine import Wine

if __name__ == "__main__":
    os.chdir(ROOT)
    wine = Wine(ROOT / "build" / "wine-tests")
    wine.set_up(ROOT / "requirements-test.txt")
    compile_for_windows(wine)
    sys.exit(wine.run(wine.python, "-m", "pytest", *sys.argv[1:], echoes=True).returncode)
