"""Builds the Linux bundle, its archive and the Debian package into dist/.

Run it on Debian: python3 packaging/build.py
"""

import platform
import shutil
import subprocess
import tarfile
from pathlib import Path

from linux.bundle import build_bundle
from linux.debian_package import build_debian_package
from notices import LINUX_LIBRARIES
from project import DIST, NAME, PACKAGING, ROOT, VERSION, require_packages, run_build

WORK = ROOT / "build" / "linux"
# Debian's own: one built by hand has the paths of its machine in it.
SYSTEM_PYTHON = "/usr/bin/python3"


def build() -> list[Path]:
    require_packages("dpkg-dev", "gcc", "python3-dev", "python3-venv", *LINUX_LIBRARIES.values())
    if WORK.exists():
        shutil.rmtree(WORK)

    python = install_tools(WORK / "tools")
    bundle = build_bundle(python, WORK / "bundle")
    package = build_debian_package(python, bundle, WORK / "package", DIST)
    return [bundle, write_archive(bundle), package]


def install_tools(folder: Path) -> Path:
    """A fresh environment, so that nothing but the pinned versions can reach the bundle."""
    subprocess.run([SYSTEM_PYTHON, "-m", "venv", folder], check=True)
    python = folder / "bin" / "python"
    install = ("install", "--quiet", "--no-compile", "--disable-pip-version-check")
    subprocess.run(
        [python, "-m", "pip", *install, "-r", PACKAGING / "requirements.txt"], check=True
    )
    return python


def write_archive(bundle: Path) -> Path:
    def owned_by_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    path = DIST / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.xz"
    with tarfile.open(path, "w:xz") as archive:
        archive.add(bundle, NAME, filter=owned_by_root)
    return path


if __name__ == "__main__":
    run_build(build)
