"""What the builds share: the project's names and places, and a few small tools."""

import runpy
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent

_constants = runpy.run_path(str(ROOT / "solitaire_qt" / "__init__.py"))
NAME = "solitaire-qt"
VERSION: str = _constants["__version__"]
APPLICATION_ID: str = _constants["APPLICATION_ID"]
RECORD_SUFFIX: str = _constants["RECORD_SUFFIX"]
DESKTOP_ENTRY = PACKAGING / f"{APPLICATION_ID}.desktop"
MEDIA_TYPES = PACKAGING / f"{APPLICATION_ID}.mime.xml"
DIST = ROOT / "dist"


def run_build(build: Callable[[], list[Path]]) -> None:
    """Print the size of each product, or the tool that failed."""
    DIST.mkdir(exist_ok=True)
    try:
        products = build()
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build failed: {' '.join(map(str, error.cmd[:3]))} gave {error.returncode}")
    for product in products:
        print(f"{size_of(product) / 1e6:6.1f} MB  {product.relative_to(ROOT)}")


def require_packages(*names: str) -> None:
    if missing := [name for name in names if not Path("/usr/share/doc", name).exists()]:
        sys.exit(f"This needs more of Debian. Run: sudo apt install {' '.join(missing)}")


def files_in(folder: Path) -> list[Path]:
    """At any depth, without the links."""
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def size_of(path: Path) -> int:
    return sum(file.stat().st_size for file in (files_in(path) if path.is_dir() else [path]))
