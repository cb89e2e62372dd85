"""The command line. Its commands and flags are public; these modules are internal."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from solitaire_qt.cli.arguments import CommandError, parse_arguments
from solitaire_qt.cli.complaints import complain
from solitaire_qt.engine import InputError


def main(argv: Sequence[str] | None = None) -> int:
    status = 0
    try:
        try:
            arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
            # Only its own module is imported, so that a command that needs no Qt loads none.
            module = import_module(f"{__name__}.commands.{arguments.module}")
            status = int(getattr(module, arguments.function)(arguments))
        finally:
            if sys.stdout is not None:
                sys.stdout.flush()
    except (CommandError, InputError) as error:
        return _refuse(error)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        _drop_output()
        # A reader such as `head` may leave early; a full disk must be told.
        return status if _is_closed_pipe(error) else _refuse(error)
    except Exception:
        if sys.stderr is None:
            import traceback

            complain(traceback.format_exc())
        raise
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument, as it does a bad name, but then it gives the name."""
    is_invalid = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return is_invalid or isinstance(error, BrokenPipeError)


def _refuse(cause: Exception) -> int:
    complain(cause)
    return 2


def _drop_output() -> None:
    """Python flushes standard output again as it exits, and would complain."""
    if sys.stdout is not None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
