# For PyInstaller: two launchers of one program, the second without a console.
import sys
from pathlib import Path

from PyInstaller.utils.win32 import versioninfo

sys.path.insert(0, str(Path(SPECPATH).parent))
from freezing import HIDDEN_MODULES, UNUSED_MODULES
from project import NAME, ROOT, VERSION

analysis = Analysis(
    [str(ROOT / "solitaire_qt" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=list(HIDDEN_MODULES),
    excludes=list(UNUSED_MODULES),
)
modules = PYZ(analysis.pure)
icon = str(Path(DISTPATH, "icon.ico"))
# Windows shows the description in its task manager, and among the programs that open a file.
facts = {"FileDescription": "Solitaire Qt", "ProductName": "Solitaire Qt", "ProductVersion": VERSION}
strings = versioninfo.StringTable("040904B0", [versioninfo.StringStruct(*f) for f in facts.items()])
numbers = (*map(int, VERSION.split(".")), 0)
version = versioninfo.VSVersionInfo(
    versioninfo.FixedFileInfo(numbers, numbers),
    [
        versioninfo.StringFileInfo([strings]),
        versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [0x0409, 0x04B0])]),
    ],
)
shared = {"exclude_binaries": True, "icon": icon, "version": version}
launchers = [
    EXE(modules, analysis.scripts, name=name, console=console, **shared)
    for name, console in ((NAME, True), (f"{NAME}-gui", False))
]
COLLECT(*launchers, analysis.binaries, analysis.datas, name=NAME)
