"""A Wine of the project's own, with Python for Windows in it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from project import PACKAGING, require_packages

COMPILER = "x86_64-w64-mingw32-gcc"
PYTHON_VERSION = "3.11"
STAND_INS = sorted((PACKAGING / "windows" / "stand_ins").glob("*.c"))
_FONTS = Path("/usr/share/fonts/truetype/dejavu")
_UI_SETTINGS = (
    r"HKLM\Software\Microsoft\WindowsRuntime\ActivatableClassId"
    r"\Windows.UI.ViewManagement.UISettings"
)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python_home = folder / "python"
        self.python = self.python_home / "python.exe"
        self.site_packages = self.python_home / "Lib" / "site-packages"
        self._windows = folder / "prefix" / "drive_c" / "windows"

    def set_up(self, requirements: Path) -> None:
        require_packages("wine", "wine64", "gcc-mingw-w64-x86-64-win32", "fonts-dejavu-core")
        if not shutil.which("micromamba"):
            sys.exit("This needs micromamba, to fetch conda-forge's Python for Windows.")
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        self._install_python(requirements)
        self.run("winecfg", "-v", "win10").check_returncode()
        self._install_stand_ins()
        shutil.copytree(_FONTS, self._windows / "Fonts", dirs_exist_ok=True)

    def run(self, *command: str | Path, echoes: bool = False) -> subprocess.CompletedProcess[str]:
        """Always through pipes: Wine gives Python no handle for a stream that is a file."""
        words = [windows_path(each) if isinstance(each, Path) else each for each in command]
        environment = os.environ | {
            "WINEPREFIX": str(self.folder / "prefix"),
            "WINEDEBUG": "-all",
            # Python brings Microsoft's own C library. Wine's lacks functions that NumPy calls.
            "WINEDLLOVERRIDES": "mscms,ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
            "WINEPATH": windows_path(self.python_home / "Library" / "bin"),
        }
        with (
            subprocess.Popen(
                ["wine", *words],
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
            ) as process,
            ThreadPoolExecutor() as reader,
        ):
            output = reader.submit(_read, process.stdout or (), echoes)
            try:
                process.wait()
            finally:
                # Wine can keep the console of a killed process, and with it our pipe, for ever.
                subprocess.run(["wineserver", "--kill"], env=environment, check=False)
        return subprocess.CompletedProcess(words, process.returncode, output.result(), "")

    def _install_python(self, requirements: Path) -> None:
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(self.python_home)]
        source = ["--platform=win-64", "--override-channels", "--channel=conda-forge"]
        subprocess.run([*create, *source, f"python={PYTHON_VERSION}"], check=True)
        pip_install(
            self.site_packages,
            *("--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"),
            *("-r", requirements, "-r", PACKAGING / "windows" / "requirements.txt"),
        )

    def _install_stand_ins(self) -> None:
        """For three parts of Windows that Qt needs and Wine 8 lacks."""
        for source in STAND_INS:
            library = self._windows / "system32" / f"{source.stem}.dll"
            subprocess.run([COMPILER, "-shared", "-o", library, source], check=True)
        entry = ("/v", "DllPath", "/d", "ui_settings.dll", "/f")
        self.run("reg", "add", _UI_SETTINGS, *entry).check_returncode()


def _read(stream: Iterable[str], echoes: bool) -> str:
    lines = []
    for line in stream:
        lines.append(line)
        print(line if echoes else "", end="", flush=True)
    return "".join(lines)


def pip_install(target: Path, *arguments: str | Path) -> None:
    options = ("--quiet", "--no-compile", "--upgrade", "--disable-pip-version-check")
    command = [sys.executable, "-m", "pip", "install", *options, f"--target={target}"]
    subprocess.run([*command, *arguments], check=True)
