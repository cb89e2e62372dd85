"""Spreads a range of deals over several processes.

Each thread of a standard pool talks to one process over plain pipes. The standard process pools
would outlive a parent that is killed, and import from the current folder.
"""

import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import islice
from queue import SimpleQueue
from subprocess import PIPE, Popen
from threading import Thread
from typing import Any, TypeAlias, TypeVar

from solitaire_qt.cli.arguments import CommandError
from solitaire_qt.coach.worker.command import worker_command
from solitaire_qt.solver.budget import Cancel, never

Result = TypeVar("Result")
Work: TypeAlias = Callable[[int, Cancel], Result]

# How far the other processes may run ahead of a slow deal, whose answer must be printed first.
_LOOKAHEAD = 5000


def map_in_order(work: Work[Result], numbers: range, jobs: int) -> Generator[Result, None, None]:
    """Yield `work` of each number. Closing the generator ends the processes."""
    if jobs == 1:
        yield from (work(number, never) for number in numbers)
        return
    idle: SimpleQueue[Popen[bytes]] = SimpleQueue()

    def ask(number: int) -> Any:
        process = idle.get()
        assert process.stdout
        try:
            _send(number, process)
            return pickle.load(process.stdout)
        finally:
            idle.put(process)

    try:
        with ExitStack() as stack:
            processes = [stack.enter_context(_start_process()) for _ in range(jobs)]
            threads = ThreadPoolExecutor(jobs)
            stack.callback(threads.shutdown, cancel_futures=True)
            for process in processes:
                stack.callback(process.kill)
                _send(work, process)  # once, since its rules take a while to set up
                idle.put(process)
            unasked = (threads.submit(ask, number) for number in numbers)
            asked = deque(islice(unasked, _LOOKAHEAD))
            while asked:
                yield asked.popleft().result()
                asked.extend(islice(unasked, 1))
    except (EOFError, OSError, pickle.UnpicklingError) as error:
        cause = getattr(error, "strerror", None) or "it ended early"
        raise CommandError(f"a solver process failed: {cause}; try fewer --jobs") from None


def _send(message: object, process: Popen[bytes]) -> None:
    assert process.stdin
    # Unbuffered, or closing the pipe of a process that was killed would fail.
    os.write(process.stdin.fileno(), pickle.dumps(message))


def _start_process() -> Popen[bytes]:
    # Ctrl+C reaches every process, and is for the parent. A child inherits the ignoring.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        return Popen(worker_command("solve-pool"), stdin=PIPE, stdout=PIPE)
    finally:
        signal.signal(signal.SIGINT, handler)


def serve() -> None:
    """Answer the parent's requests. The process ends the moment that its input closes."""
    requests: SimpleQueue[Any] = SimpleQueue()  # the work, and then the numbers

    def listen() -> None:
        # Not sys.stdin itself, which Python cannot close at exit while a thread reads it.
        pipe = os.fdopen(sys.stdin.fileno(), "rb", closefd=False)
        try:
            while True:
                requests.put(pickle.load(pipe))
        finally:
            os._exit(0)

    Thread(target=listen, daemon=True).start()
    work = requests.get()
    while True:
        pickle.dump(work(requests.get(), never), sys.stdout.buffer)
        sys.stdout.buffer.flush()
