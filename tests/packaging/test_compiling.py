"""A missing compiler is forgiven, and a solver that does not compile is not."""

import os
import shutil
import subprocess
import sys

import pytest

from support.files import ROOT


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="no variable chooses the compiler there")
@pytest.mark.parametrize(("compiler", "status"), [("false", 3), ("cc", 1)])
def test_the_exit_status_tells_no_compiler_from_a_broken_source(tmp_path, compiler, status):
    if not shutil.which(compiler):
        status = 3
    (hot := tmp_path / "solitaire_qt" / "solver" / "search").mkdir(parents=True)
    (hot / "broken.py").write_text("")
    (hot / "broken.pxd").write_text("cdef nonsense here(")
    shutil.copy(ROOT / "solitaire_qt" / "solver" / "build.py", hot.parent)
    (tmp_path / "packaging").mkdir()
    script = shutil.copy(ROOT / "packaging" / "compile_search.py", tmp_path / "packaging")
    environment = os.environ | {"CC": compiler}
    run = subprocess.run([sys.executable, script], env=environment, capture_output=True)
    assert run.returncode == status, run.stderr
