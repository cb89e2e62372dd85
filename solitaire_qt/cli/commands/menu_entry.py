"""`solitaire-qt menu-entry`: the entry, icon and file type, for an install that brings none."""

import os
import re
import subprocess
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from solitaire_qt import APPLICATION_ID
from solitaire_qt.cli.arguments import CommandError
from solitaire_qt.ui.assets import resource

_ENTRY_NAME = f"{APPLICATION_ID}.desktop"
_PACKAGE = Path(__file__).parents[2]
_OTHER_SYSTEMS = {
    "win32": "Windows; make a shortcut to solitaire-qt-gui.exe instead",
    "darwin": "macOS, which has no such menu",
}
_STRING_ESCAPES = str.maketrans({"\\": r"\\", "\n": r"\n", "\t": r"\t", "\r": r"\r"})


def run_menu_entry(arguments: Namespace) -> int:
    if sys.platform in _OTHER_SYSTEMS:
        raise CommandError(f"menu-entry does not apply to {_OTHER_SYSTEMS[sys.platform]}")
    entry = _data_home() / "applications" / _ENTRY_NAME
    theme = _data_home() / "icons" / "hicolor"
    icon = theme / "scalable" / "apps" / f"{APPLICATION_ID}.svg"
    types = _data_home() / "mime" / "packages" / f"{APPLICATION_ID}.xml"
    try:
        report = (_add if arguments.action == "add" else _remove)(entry, icon, types)
    except OSError as error:
        cause = f"{error.filename or entry}: {error.strerror}"
        raise CommandError(f"cannot {arguments.action} the menu entry: {cause}") from None
    with suppress(OSError):
        os.utime(theme)  # desktops look for new icons only when this time changes
    _refresh("update-mime-database", types.parent.parent)
    _refresh("update-desktop-database", entry.parent)
    print(report)
    return 0


def _refresh(tool: str, folder: Path) -> None:
    """Without the tool, the menu entry still works; only the double click does not."""
    with suppress(OSError):
        subprocess.run([tool, folder], capture_output=True, check=False)


def _add(entry: Path, icon: Path, types: Path) -> str:
    contents = {
        icon: resource("icons", "solitaire-qt.svg").read_bytes(),
        types: _packaged(f"{APPLICATION_ID}.mime.xml").read_bytes(),
        entry: _entry_text().encode(errors="surrogateescape"),
    }
    for path, content in contents.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return f"Added {entry}"


def _remove(entry: Path, icon: Path, types: Path) -> str:
    report = f"Removed {entry}" if entry.exists() else f"There is no {entry} to remove."
    for path in (entry, icon, types):
        path.unlink(missing_ok=True)
    return report


def _data_home() -> Path:
    folder = Path(os.environ.get("XDG_DATA_HOME", ""))
    return folder if folder.is_absolute() else Path.home() / ".local" / "share"


def _packaged(name: str) -> Path:
    installed = _PACKAGE / name
    return installed if installed.exists() else _PACKAGE.parent / "packaging" / name


def _entry_text() -> str:
    """The packaged entry, with this very program in place of a command on the PATH."""
    command = _running_command()
    location = f"\nTryExec={_escaped(command[0])}"
    if "-m" in command:
        # From there `-m` finds this very package, installed or not.
        location += f"\nPath={_escaped(str(_PACKAGE.parent))}"
    replacements = {"\nTryExec": location, "\nExec": f"\nExec={_exec_value(command)}"}
    text = _packaged(_ENTRY_NAME).read_text(encoding="utf-8")
    return re.sub(r"(\n\w*Exec)=solitaire-qt", lambda key: replacements[key[1]], text)


def _running_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    script = Path(sys.argv[0])
    if script.name.startswith("solitaire-qt"):
        return [str(script.absolute())]
    return [sys.executable, "-m", _PACKAGE.name]


def _exec_value(command: list[str]) -> str:
    # The specification forbids "=" in the program's path, and GLib looks for the program
    # before it turns "%%" back into "%". Both are safe in an argument.
    if re.search("[=%]", command[0]):
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    return _escaped(" ".join(map(_quoted, command)).replace("%", "%%"))


def _quoted(argument: str) -> str:
    if re.fullmatch(r"[\w./-]+", argument):
        return argument
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument) + '"'


def _escaped(value: str) -> str:
    return value.translate(_STRING_ESCAPES)
