"""Freezes the program for Windows."""

import struct
from pathlib import Path

from freezing import add_data, keep_only, refuse_build_paths, remove_leftovers, try_out
from notices import WINDOWS_LIBRARIES, write_licences
from project import NAME, PACKAGING, ROOT
from windows.search import compile_for_windows
from windows.wine import STAND_INS, Wine

KEPT_PLUGINS = (
    "iconengines/qsvgicon.dll",
    *(f"imageformats/q{kind}.dll" for kind in ("gif", "jpeg", "svg", "webp")),
    "platforms/qwindows.dll",
    "styles/qmodernwindowsstyle.dll",
)
# Windows has its own C library and its own of each stand-in; the others served plugins that went.
UNWANTED_LIBRARIES = (
    *("api-ms-win-*", "ucrtbase", *(source.stem for source in STAND_INS)),
    *("opengl32sw", "Qt6Network", "Qt6OpenGL", "Qt6Q*", "Qt6VirtualKeyboard"),
)


def build_bundle(wine: Wine, work: Path) -> Path:
    search = compile_for_windows(wine)
    _write_icon(wine, work)
    wine.run(
        *(wine.python, "-m", "PyInstaller", "--log-level=WARN", "--distpath", work),
        *("--workpath", work / "analysis", PACKAGING / "windows" / "bundle.spec"),
        echoes=True,
    ).check_returncode()
    bundle = work / NAME
    add_data(bundle / "_internal", search)
    _trim(bundle / "_internal")
    write_licences(bundle / "licences", wine.site_packages, WINDOWS_LIBRARIES)
    refuse_build_paths(bundle)
    try_out(lambda words: wine.run(bundle / f"{NAME}.exe", *words))
    return bundle


def _write_icon(wine: Wine, work: Path) -> None:
    """An ICO file is a list of sizes and places, and then a PNG file for each."""
    svg, renderer = ROOT / "resources" / "icons" / f"{NAME}.svg", PACKAGING / "render_icons.py"
    wine.run(wine.python, renderer, svg, work / "icons", "icon.png").check_returncode()
    pictures = {
        int(path.parts[-3].partition("x")[0]): path.read_bytes()
        for path in work.glob("icons/*/apps/icon.png")
    }
    head, body = struct.pack("<3H", 0, 1, len(pictures)), b""
    for size, png in sorted(pictures.items()):
        place = 6 + 16 * len(pictures) + len(body)
        head += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), place)
        body += png
    (work / "icon.ico").write_bytes(head + body)


def _trim(contents: Path) -> None:
    keep_only(contents / "PySide6" / "plugins", KEPT_PLUGINS)
    keep_only(contents / "PySide6" / "translations", ("qtbase_ru.qm",))
    for pattern in UNWANTED_LIBRARIES:
        for path in contents.rglob(f"{pattern}.dll"):
            path.unlink()
    remove_leftovers(contents)
