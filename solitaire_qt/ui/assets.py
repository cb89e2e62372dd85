"""Finds the art, sounds, translations and rules pages."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the resources inside the package; a checkout has them beside it.
_ROOT = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"


def resource(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)


def stamp_of(path: Path) -> tuple[int, int] | None:
    """It changes when the file does."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
