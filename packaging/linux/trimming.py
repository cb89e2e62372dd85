"""Takes out of a frozen program the parts of Qt that it never loads, and the system's libraries."""

import re
import subprocess
from pathlib import Path

from freezing import keep_only, remove_leftovers
from project import files_in

# Accessibility needs no plugin: it is in Qt's GUI and D-Bus libraries.
KEPT_PLUGINS = (
    "iconengines/libqsvgicon.so",
    "imageformats/libqgif.so",
    "imageformats/libqjpeg.so",
    "imageformats/libqsvg.so",
    "imageformats/libqwebp.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqwayland.so",
    "platforms/libqxcb.so",
    "platformthemes/libqxdgdesktopportal.so",
    "wayland-decoration-client/libadwaita.so",
    "wayland-decoration-client/libbradient.so",
    "wayland-graphics-integration-client/libqt-plugin-wayland-egl.so",  # title bars need it
    "wayland-shell-integration/libxdg-shell.so",
)
KEPT_LIBRARIES = ("libpython", "libsqlite3")  # Qt does not bring these to a system
KEPT_TRANSLATIONS = ("qtbase_ru.qm",)
UNSTRIPPED = (
    "_*.so",
    "*__mypyc*.so",
    "chardet/**/*.so",
    "msgspec/*.so",
    "solitaire_qt/**/*.so",
    "PySide6/Qt/lib/libicu*",
)


def trim(contents: Path) -> None:
    qt = contents / "PySide6" / "Qt"
    keep_only(qt / "plugins", KEPT_PLUGINS)
    keep_only(qt / "translations", KEPT_TRANSLATIONS)
    _remove_system_libraries(contents)
    _remove_unlinked_libraries(qt / "lib", contents)
    remove_leftovers(contents)
    unstripped = [path for pattern in UNSTRIPPED for path in contents.glob(pattern)]
    subprocess.run(["strip", "--strip-unneeded", *unstripped], check=True)


def binaries_in(folder: Path) -> list[Path]:
    return [path for path in files_in(folder) if _is_binary(path)]


def _is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _remove_system_libraries(contents: Path) -> None:
    """PyInstaller copies these to the top, where the wheels' own libraries have only links."""
    for path in contents.glob("lib*.so*"):
        if not path.is_symlink() and not path.name.startswith(KEPT_LIBRARIES):
            path.unlink()


def _remove_unlinked_libraries(libraries: Path, contents: Path) -> None:
    unlinked = {path.name: path for path in files_in(libraries)}
    linked = [path for path in binaries_in(contents) if path.parent != libraries]
    while linked:
        linked = [unlinked.pop(name) for name in _needed_by(linked) if name in unlinked]
    for path in unlinked.values():
        path.unlink()


def _needed_by(binaries: list[Path]) -> set[str]:
    headers = subprocess.check_output(["objdump", "--private-headers", *binaries], text=True)
    return set(re.findall(r"NEEDED\s+(\S+)", headers))
