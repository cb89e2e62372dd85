"""Compiles the search for Windows, with MinGW."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compile_search import FOLDER, translate_to_c
from project import PACKAGING
from windows.wine import COMPILER, PYTHON_VERSION, Wine, pip_install

_TAG = PYTHON_VERSION.replace(".", "")
_SUFFIX = f".cp{_TAG}-win_amd64.pyd"


def compile_for_windows(wine: Wine) -> Path:
    """Beside this machine's own build, where Python for Windows looks for it."""
    folder = FOLDER.with_name(f"{FOLDER.name.partition('.')[0]}{_SUFFIX}.d")
    if folder.is_dir():
        return folder
    work = wine.folder / "search"
    pip_install(work / "tools", "-c", PACKAGING / "requirements.txt", "Cython", "setuptools")
    sys.path.insert(0, str(work / "tools"))
    sources = translate_to_c(work)

    def compile_module(name: str) -> None:
        module = work / "modules" / f"{name.replace('.', '/')}{_SUFFIX}"
        module.parent.mkdir(parents=True, exist_ok=True)
        flags = ["-shared", "-s", "-O2", "-mpopcnt", "-fwrapv", "-DNDEBUG", "-DMS_WIN64"]
        python = [f"-I{wine.python_home / 'include'}", f"{wine.python_home}/python{_TAG}.dll"]
        command = [COMPILER, *flags, str(sources[name]), *python, "-o", str(module)]
        subprocess.run(command, cwd=work, check=True)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(compile_module, sources))
    whole = shutil.copytree(work / "modules" / "solitaire_qt" / "solver", folder.with_name("new"))
    return whole.rename(folder)
