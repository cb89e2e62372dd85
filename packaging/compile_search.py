"""Compiles the solver's hot files with Cython: python packaging/compile_search.py [FOLDER]

The modules go into FOLDER, or where `solitaire_qt.solver.build` looks for them. Without them the
program runs the same files interpreted. The exit status is 3 if this machine has no compiler, and 1
if it has one and the build fails.
"""

import os
import platform
import runpy
import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
# Run by its path, since the package would import the modules that are being replaced.
_BUILD = runpy.run_path(str(ROOT / "solitaire_qt" / "solver" / "build.py"))
FOLDER: Path = _BUILD["compiled_folder"]()
# Cython's code for memory views, which each module would otherwise compile again.
SHARED_MODULE = "solitaire_qt.solver.search._views"
NO_COMPILER = 3  # an exit status
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # the `.pxd` files give the types
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
}


def compile_search(work: Path) -> Path | None:
    """Build the modules into a folder under `work`, or return None if there is no compiler.

    Where there is one, a failure is a fault in our source, and is raised.
    """
    from setuptools.errors import BaseError, CCompilerError

    # Translating takes seconds, so first see whether there is a compiler, with Python's headers.
    (work / "trial.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_trial() {return 0;}")
    try:
        _compile({"trial": Path("trial.c")}, work)
    except (BaseError, CCompilerError) as error:
        print(f"The search was not compiled, and will run interpreted: {error}", file=sys.stderr)
        return None
    _compile(translate_to_c(work), work)
    return work / "modules" / "solitaire_qt" / "solver"


def translate_to_c(work: Path) -> dict[str, Path]:
    """Each module's C file, by a path relative to `work`, so that no binary names that folder."""
    from Cython.Build import cythonize
    from setuptools import Extension

    sources = [
        str(path.relative_to(ROOT))
        for path in _BUILD["hot_files"]()
        if path.suffix == ".py" and path.name != "bits.py"
    ]
    with chdir(ROOT):
        modules = cythonize(  # type: ignore[no-untyped-call]
            [Extension(SHARED_MODULE, []), *sources],
            build_dir=str(work),
            compiler_directives=DIRECTIVES,
            shared_utility_qualified_name=SHARED_MODULE,
            quiet=True,
        )
    return {module.name: Path(module.sources[0]).relative_to(work) for module in modules}


def keep_in_checkout(modules: Path) -> None:
    """In place of any older build. The folder appears whole or not at all."""
    shutil.rmtree(FOLDER.parent, ignore_errors=True)
    shutil.copytree(modules, FOLDER.with_name("new")).rename(FOLDER)


def _compile(sources: dict[str, Path], work: Path) -> None:
    from setuptools import Distribution, Extension
    from setuptools.command.build_ext import build_ext

    class BuildWithoutPaths(build_ext):
        def build_extensions(self) -> None:
            # A Python built by hand would have its own folder written into every module.
            if linker := getattr(self.compiler, "linker_so", None):
                linker[:] = [word for word in linker if not word.startswith("-Wl,-rpath,/")]
            super().build_extensions()

    modules = [
        Extension(name, [str(path)], extra_compile_args=_flags()) for name, path in sources.items()
    ]
    command: Any = BuildWithoutPaths(Distribution({"ext_modules": modules}))
    command.build_lib, command.build_temp = "modules", "objects"
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    with chdir(work):
        command.run()


def _flags() -> list[str]:
    if sys.platform == "win32":
        return []
    # Qt asks for that instruction too.
    return ["-O3", "-g0", *(["-mpopcnt"] if platform.machine() == "x86_64" else [])]


if __name__ == "__main__" and (sys.argv[1:] or not FOLDER.is_dir()):
    with TemporaryDirectory() as scratch:
        built = compile_search(Path(scratch)) or sys.exit(NO_COMPILER)
        if sys.argv[1:]:
            shutil.copytree(built, Path(sys.argv[1], FOLDER.name))
        else:
            keep_in_checkout(built)
