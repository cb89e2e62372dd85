"""The worker's main loop. Each request cancels the one before; it ends when its input closes."""

import contextlib
import os
import signal
import sys
import threading
import time
from queue import SimpleQueue
from typing import NoReturn

from solitaire_qt.coach.worker.jobs import answer
from solitaire_qt.coach.worker.requests import HEARTBEAT, decode_request, encode_reply

_HEARTBEAT_SECONDS = 1


def serve() -> NoReturn:
    _lower_priority()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(lines,), daemon=True).start()
    next_beat = time.monotonic() + _HEARTBEAT_SECONDS

    def is_cancelled() -> bool:
        """Whether a newer request has come. Also send the heartbeat, when one is due.

        The search itself asks this, so the heartbeat stops when the search is stuck.
        """
        nonlocal next_beat
        if (now := time.monotonic()) >= next_beat:
            next_beat = now + _HEARTBEAT_SECONDS
            _say(HEARTBEAT)
        return not lines.empty()

    while True:
        number, request = decode_request(lines.get())
        reply = answer(request, is_cancelled)
        if not is_cancelled():  # a cancelled answer may be cut short, and nobody wants it
            _say(encode_reply(number, reply))


def _say(line: bytes) -> None:
    sys.stdout.buffer.write(line)
    sys.stdout.buffer.flush()


def _listen(lines: SimpleQueue[bytes]) -> NoReturn:
    # Unbuffered by `sys.stdin`, whose lock would hang an exit from the main thread.
    with os.fdopen(sys.stdin.fileno(), "rb", closefd=False) as requests:
        for line in requests:
            lines.put(line)
    # The window has gone, however it went: leave now, even in mid-search.
    os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        below_normal = 0x4000
        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(ctypes.c_void_p(kernel.GetCurrentProcess()), below_normal)
    else:
        with contextlib.suppress(OSError):
            os.nice(10)
