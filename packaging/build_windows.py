"""Builds the installer for Windows into dist/, on Debian: python3 packaging/build_windows.py"""

import subprocess
from pathlib import Path

from notices import WINDOWS_LIBRARIES
from project import DIST, NAME, PACKAGING, RECORD_SUFFIX, ROOT, VERSION, require_packages, run_build
from windows.bundle import build_bundle
from windows.wine import Wine

WORK = ROOT / "build" / "windows"


def build() -> list[Path]:
    require_packages("nsis", *WINDOWS_LIBRARIES.values())
    wine = Wine(WORK)
    wine.set_up(PACKAGING / "requirements.txt")
    bundle = build_bundle(wine, WORK / "bundle")
    installer = DIST / f"{NAME}-{VERSION}-setup.exe"
    values = {
        "BUNDLE": bundle,
        "ICON": bundle.parent / "icon.ico",
        "INSTALLER": installer,
        "RECORD_SUFFIX": RECORD_SUFFIX,
        "VERSION": VERSION,
    }
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    script = PACKAGING / "windows" / "installer.nsi"
    subprocess.run(["makensis", "-V2", "-INPUTCHARSET", "UTF8", *definitions, script], check=True)
    return [bundle, installer]


if __name__ == "__main__":
    run_build(build)
