"""Finds the art, sounds, translations, rules pages and manuals."""

from pathlib import Path

Stamp = tuple[int, int, int]

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the resources inside the package; a checkout has them beside it.
_ROOT = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"


def resource(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)


def stamp_of(path: Path) -> Stamp | None:
    """Return something that changes when the file does, or is replaced by an older one."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size
