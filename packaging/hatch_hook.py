"""Puts the compiled search into the wheel, if this machine can compile it."""

import runpy
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools.errors import CCompilerError


class CompileSearch(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        script = runpy.run_path(str(Path(self.root, "packaging", "compile_search.py")))
        self._work = TemporaryDirectory()
        modules = folder = script["FOLDER"]
        if not folder.is_dir():
            try:
                modules = script["compile_search"](Path(self._work.name))
            except CCompilerError as error:  # an untried compiler must not keep a player out
                self.app.display_warning(f"The search will run interpreted: {error}")
                return
            if modules is None:
                return
            with suppress(OSError):  # a read-only checkout can still be installed
                script["keep_in_checkout"](modules)
        if version != "editable":
            place = folder.relative_to(script["ROOT"]).as_posix()
            build_data["force_include"][str(modules)] = place
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._work.cleanup()
