"""A progress bar on standard error, when that is a terminal."""

import shutil
import sys
import time

_WIDTH = 24
_QUIET_SECONDS = 0.5  # a short range needs no bar


class ProgressBar:
    def __init__(self, total: int) -> None:
        self.is_watched = sys.stderr is not None and sys.stderr.isatty()
        self._total = total
        self._started = time.monotonic()
        self._shown = ""

    def show(self, done: int) -> None:
        elapsed = time.monotonic() - self._started
        if not self.is_watched or elapsed < _QUIET_SECONDS:
            return
        bar = "#" * (_WIDTH * done // self._total)
        minutes, seconds = divmod(round(elapsed * (self._total - done) / done), 60)
        left = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        text = f"[{bar:.<{_WIDTH}}] {done:,} of {self._total:,}, {left} left"
        self._draw(text[: shutil.get_terminal_size().columns - 1])

    def print_above(self, line: str) -> None:
        """Print on standard output, which may be the same terminal."""
        if sys.stdout is not None and sys.stdout.isatty():
            self._draw("")
        print(line, flush=True)

    def close(self) -> None:
        self._draw("")

    def _draw(self, text: str) -> None:
        if text != self._shown:
            print(f"\r{text:{len(self._shown)}}\r", end="", file=sys.stderr, flush=True)
            self._shown = text
