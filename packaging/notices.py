"""Gathers the licences of all that a bundle holds."""

import shutil
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path

from project import PACKAGING, ROOT

PYTHON_PACKAGES = ("cffi", "chardet", "fsrs", "miniaudio", "msgspec", "tqdm", "typing_extensions")
_WINDOWS_PACKAGES = ("colorama",)  # for tqdm
# Qt's wheels carry no licence texts, so those come from Debian's packages of the same libraries.
_EVERYWHERE = {
    "double-conversion": "libdouble-conversion3",
    "HarfBuzz": "libharfbuzz0b",
    "libffi": "libffi8",
    "libjpeg-turbo": "libjpeg62-turbo",
    "libwebp": "libwebp7",
    "libpng": "libpng16-16",
    "MD4C": "libmd4c0",
    "PCRE2": "libpcre2-8-0",
    "Python": "python3.11",
    "SQLite": "libsqlite3-0",
}
LINUX_LIBRARIES = _EVERYWHERE | {"ICU": "libicu72"}
WINDOWS_LIBRARIES = _EVERYWHERE | {
    "Expat": "libexpat1",
    "FreeType": "libfreetype6",
    "liblzma": "liblzma5",
    "MinGW-w64": "mingw-w64-common",
    "NSIS": "nsis-common",
    "zlib": "zlib1g",
}
_COMMON_LICENCES = ("Apache-2.0", "GPL-3", "LGPL-3", "MPL-2.0")


def write_licences(folder: Path, site_packages: Path, libraries: dict[str, str]) -> None:
    packages = PYTHON_PACKAGES + (_WINDOWS_PACKAGES if libraries is WINDOWS_LIBRARIES else ())
    texts = {
        "Solitaire-Qt": ROOT / "LICENSE",
        **{name: Path("/usr/share/common-licenses", name) for name in _COMMON_LICENCES},
        **{name: _copyright_of(package) for name, package in libraries.items()},
        **{name: _licence_in(site_packages.glob(f"{name}-*")) for name in packages},
    }
    folder.mkdir()
    for name, source in texts.items():
        shutil.copyfile(source, folder / f"{name}.txt")
    (qt,) = distributions(name="PySide6_Essentials", path=[str(site_packages)])
    summary = (PACKAGING / "bundled-software.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text(summary.format(qt=qt.version), encoding="utf-8")


def _copyright_of(package: str) -> Path:
    return Path("/usr/share/doc", package, "copyright")


def _licence_in(records: Iterable[Path]) -> Path:
    return next(path for record in records for path in record.rglob("LICEN[CS]E*"))
