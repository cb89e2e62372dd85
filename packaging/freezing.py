"""What freezing the program with PyInstaller needs on every system."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from project import NAME, ROOT, files_in

# Modules that the program never loads, most of which would bring more libraries with them.
UNUSED_MODULES = (
    *("PySide6.QtDBus", "PySide6.QtNetwork", "_hashlib", "_uuid", "bz2", "readline", "ssl"),
    *("asyncio", "multiprocessing", "xmlrpc"),
    # cffi imports these to build an extension, and fsrs to tune itself.
    *("Cython", "pycparser", "setuptools", "distutils", "fsrs.optimizer"),
)
# Commands are imported by name. The others are imported by C code: miniaudio's, and msgspec's.
_COMMANDS = sorted(path.stem for path in ROOT.glob("solitaire_qt/cli/commands/[a-z]*.py"))
HIDDEN_MODULES = (
    *(f"solitaire_qt.cli.commands.{name}" for name in _COMMANDS),
    *("_cffi_backend", "decimal", "uuid"),
)
_XML_BOARD = ROOT / "tests" / "engine" / "notation" / "cases" / "kpatience-freecell.xml"
_ICON = ROOT / "resources" / "icons" / f"{NAME}.svg"
# In Windows-1251 this needs chardet's models to be read, and the fair player's weights for a hint.
_RUSSIAN_RECORD = "Game: Хамелеон\nDeal: 1\n".encode("cp1251")


def add_data(contents: Path, compiled_search: Path) -> None:
    """Into a bundle's `_internal`: all that the program reads beside its modules."""
    package, skipped = contents / "solitaire_qt", ("__pycache__", "_compiled", "*.ts")
    ignore = shutil.ignore_patterns(*skipped, "*.py")
    shutil.copytree(ROOT / "solitaire_qt", package, ignore=ignore)
    shutil.copytree(ROOT / "resources", package / "resources", ignore=ignore)
    for declarations in package.rglob("*.pxd"):  # the search is found by the digest of its source
        source = declarations.relative_to(contents).with_suffix(".py")
        shutil.copyfile(ROOT / source, contents / source)
    shutil.copytree(compiled_search, package / "solver" / "_compiled" / compiled_search.name)


def keep_only(folder: Path, names: tuple[str, ...]) -> None:
    kept = {folder / name for name in names}
    present = set(files_in(folder))
    if missing := kept - present:
        raise FileNotFoundError(f"PyInstaller did not collect {sorted(map(str, missing))}")
    for path in present - kept:
        path.unlink()


def remove_leftovers(contents: Path) -> None:
    for path in sorted(contents.rglob("*"), reverse=True):
        if not path.exists():
            path.unlink()  # a link to something removed
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def refuse_build_paths(bundle: Path) -> None:
    """No file may name the checkout, or the home of whoever built it."""
    folders = [f"{folder}/" for folder in (ROOT, Path.home())]
    spellings = [each.replace("/", slash).encode() for each in folders for slash in "/\\"]
    for path in files_in(bundle):
        content = path.read_bytes()
        if found := [each.decode() for each in spellings if each in content]:
            sys.exit(f"The build failed: {path.relative_to(bundle)} names {found[0]}")


def try_out(run: Callable[[list[str]], subprocess.CompletedProcess[str]]) -> None:
    """A frozen program fails only when it misses a module or a file, so use each kind."""
    with TemporaryDirectory() as folder:
        record = Path(folder, "record.txt")
        record.write_bytes(_RUSSIAN_RECORD)
        for arguments, expected in _trials(record).items():
            result = run(list(arguments))
            if expected not in result.stdout:
                output = result.stdout + result.stderr
                sys.exit(f"The bundle failed `{' '.join(arguments)}`:\n{output}")


def _trials(record: Path) -> dict[tuple[str, ...], str]:
    """The arguments of each trial, and something that it must print."""
    return {
        ("--version",): "is compiled",
        ("solve", "--deals", "1-2", "--jobs", "2"): "2 winnable",
        ("solve", "--game", "klondike", "--deal", "1"): "winnable in",
        ("solve", "--seconds", "30", str(_XML_BOARD)): "winnable",
        ("grade", "--deal", "1"): "freecell 1",
        ("hint", "--json", str(record)): '"moves": ["',
        ("analyse", "--json", "--seconds", "1", str(record)): '"chance": 0.',
        ("copy-art", "back", str(_ICON)): "SafeCopy",
    }
