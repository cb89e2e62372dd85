"""Tells the user why a command failed, and what to install when Qt would abort."""

import os
import re
import sys
from importlib import import_module
from pathlib import Path

from solitaire_qt.cli.arguments import CommandError

_ERROR_ICON = 0x10
# Debian's and Ubuntu's names, where they do not follow from the library's own.
_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
}
# With what they depend on, all that Qt's widgets and its X11 and Wayland plugins link to.
_QT_PACKAGES = (
    "libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libwayland-cursor0 libwayland-egl1 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
)


def complain(cause: object) -> None:
    """Say it on standard error, or in a message box where there is no console."""
    if sys.stderr is not None:
        print(f"solitaire-qt: {cause}", file=sys.stderr)
    elif sys.platform == "win32" and sys.stdout is None:
        # The windowed launcher. The box is the system's own, since the fault may be in loading Qt.
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, str(cause), "Solitaire Qt", _ERROR_ICON)


def require_qt(module: str) -> None:
    try:
        import_module(f"PySide6.{module}")
    except ModuleNotFoundError:
        raise CommandError("Qt is not installed. Run: pip install PySide6-Essentials") from None
    except ImportError as error:
        raise CommandError(_advice(error)) from None


def require_display() -> None:
    """Call after `require_qt`. Only X11 and Wayland can be absent, or lack a library."""
    if sys.platform in ("win32", "darwin"):
        return
    chosen = os.environ.get("QT_QPA_PLATFORM")
    if chosen and chosen != "xcb":
        return
    platforms = ["xcb"] if os.environ.get("DISPLAY") else []
    if not chosen and os.environ.get("WAYLAND_DISPLAY"):
        platforms.insert(0, "wayland")
    if not platforms:
        raise CommandError("there is no display to open the window on: DISPLAY is not set")
    # Qt tries them in this order, and one is enough.
    if all(map(_plugin_error, platforms)):
        raise CommandError(_advice(_plugin_error(platforms[0])))


def _plugin_error(platform: str) -> str | None:
    from PySide6.QtCore import QLibrary, QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    # Older versions of Qt have libqwayland-generic.so, after libqwayland-egl.so.
    path = max(plugins.glob(f"libq{platform}*.so"), default=None)
    if path is None:
        return None
    plugin = QLibrary(str(path))
    return None if plugin.load() else plugin.errorString()


def _advice(error: object) -> str:
    missing = re.search(r"(lib[\w.+-]+\.so[.\d]*): cannot open", str(error))
    if missing is None:
        return f"Qt cannot be loaded: {error}"
    packages = dict.fromkeys(f"{_package(missing[1])} {_QT_PACKAGES}".split())
    return (
        f"Qt needs the system library {missing[1]}. On Debian or Ubuntu, run:\n"
        f"sudo apt install {' '.join(packages)}"
    )


def _package(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return _PACKAGES.get(library, name + "-" * name[-1].isdigit() + version)
