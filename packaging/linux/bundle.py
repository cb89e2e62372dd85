"""Freezes the program, with Python and Qt, into a folder that runs from anywhere."""

import shutil
import subprocess
from pathlib import Path

from freezing import HIDDEN_MODULES, UNUSED_MODULES, add_data, refuse_build_paths, try_out
from linux.trimming import trim
from notices import LINUX_LIBRARIES, write_licences
from project import DESKTOP_ENTRY, MEDIA_TYPES, NAME, PACKAGING, ROOT


def build_bundle(python: Path, work: Path) -> Path:
    subprocess.run([python, PACKAGING / "compile_search.py", work / "search"], check=True)
    bundle = _freeze(python, work)
    contents = bundle / "_internal"
    add_data(contents, next((work / "search").iterdir()))
    for path in (DESKTOP_ENTRY, MEDIA_TYPES):
        shutil.copy(path, contents / "solitaire_qt")
    trim(contents)
    site_packages = next(python.parent.parent.glob("lib/*/site-packages"))
    write_licences(bundle / "licences", site_packages, LINUX_LIBRARIES)
    refuse_build_paths(bundle)
    try_out(
        lambda words: subprocess.run([bundle / NAME, *words], capture_output=True, errors="replace")
    )
    return bundle


def _freeze(python: Path, work: Path) -> Path:
    options = [
        f"--name={NAME}",
        f"--distpath={work}",
        f"--workpath={work / 'analysis'}",
        f"--specpath={work / 'analysis'}",
        f"--paths={ROOT}",
        "--log-level=WARN",
        "--noupx",
        *(f"--hidden-import={module}" for module in HIDDEN_MODULES),
        *(f"--exclude-module={module}" for module in (*UNUSED_MODULES, "ctypes")),
    ]
    script = ROOT / "solitaire_qt" / "__main__.py"
    subprocess.run([python, "-m", "PyInstaller", *options, script], cwd=work, check=True)
    return work / NAME
