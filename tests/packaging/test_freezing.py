"""A bundle has all that the program needs."""

import re
import subprocess
import sys
import tomllib
from importlib import import_module

import pytest

from solitaire_qt.solver.build import hot_files
from support.files import ROOT

IMPORT_ALL = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import chardet, fsrs, miniaudio, solitaire_qt, tqdm
chardet.detect("Расклад".encode("cp1251"))
list(tqdm.tqdm(range(2)))
for module in pkgutil.walk_packages(solitaire_qt.__path__, "solitaire_qt."):
    importlib.import_module(module.name)
"""


@pytest.fixture
def freezing(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return import_module("freezing")


def test_every_data_file_is_bundled_and_so_is_the_source_that_names_the_search(freezing, tmp_path):
    (search := tmp_path / "search").mkdir()
    freezing.add_data(tmp_path, search)
    data = [
        path
        for path in freezing.files_in(ROOT / "solitaire_qt")
        if path.suffix != ".py" and not {"__pycache__", "_compiled"} & set(path.parts)
    ]
    for path in (*data, *hot_files()):
        assert (tmp_path / path.relative_to(ROOT)).read_bytes() == path.read_bytes()


@pytest.mark.slow
def test_no_module_needs_one_that_the_bundles_leave_out(freezing):
    command = [sys.executable, "-c", IMPORT_ALL, "numpy", *freezing.UNUSED_MODULES]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr


@pytest.mark.usefixtures("freezing")
def test_every_dependency_is_pinned_for_the_bundles_and_credited_in_them():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    names = {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]}
    pinned = (ROOT / "packaging" / "requirements.txt").read_text()
    summary = (ROOT / "packaging" / "bundled-software.txt").read_text()
    for name in names - {"PySide6-Essentials"}:
        assert f"\n{name}==" in pinned
        assert f"\n{name}, which" in summary
        assert name in import_module("notices").PYTHON_PACKAGES
