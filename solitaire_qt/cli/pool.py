"""Spreads a range of deals over several processes.

The standard pools cannot stop a task that has begun, outlive a parent that is killed, and
from solitaire_qt.solver.budget import Cancel, never
import from the current folder. Plain pipes, each read by a thread, work alike on every system.
"""

import pickle
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import BufferedReader, FileIO
from queue import SimpleQueue
from subprocess import PIPE, Popen
from threading import Event, Thread
from typing import IO, Any, TypeAlias, TypeVar, cast

from solitaire_qt.cli.arguments import CommandError
from solitaire_qt.coach.worker.command import worker_command
from solitaire_qt.solver.budget import Cancel, never

Result = TypeVar("Result")
Work: TypeAlias = Callable[[int, Cancel], Result]
Pipe: TypeAlias = IO[bytes]

# How far the other processes may run ahead of a slow deal, whose answer must be printed first.
_LOOKAHEAD = 5000


def map_in_order(work: Work[Result], numbers: range, jobs: int) -> Generator[Result, None, None]:
    """`work` of each number. Closing the generator ends the processes."""
    if jobs == 1:
        yield from (work(number, never) for number in numbers)
        return
    answers: SimpleQueue[tuple[Pipe, Any]] = SimpleQueue()
    try:
        with ExitStack() as workers:
            idle = [workers.enter_context(_worker(work, answers)) for _ in range(jobs)]
            yield from _share_out(numbers, idle, answers)
    except (EOFError, OSError) as error:
        cause = getattr(error, "strerror", None) or "it ended early"
        raise CommandError(f"a solver process failed: {cause}; try fewer --jobs") from None


def _share_out(
    numbers: range, idle: list[Pipe], answers: SimpleQueue[tuple[Pipe, Any]]
) -> Iterator[Any]:
    finished = {}
    unsent = numbers.start
    for number in numbers:
        while number not in finished:
            while idle and unsent < min(numbers.stop, number + _LOOKAHEAD):
                _send(unsent, idle.pop())
                unsent += 1
            worker, answer = answers.get()
            if answer is None:
                raise EOFError
            finished.update(answer)
            idle.append(worker)
        yield finished.pop(number)


@contextmanager
def _worker(work: Work[Result], answers: SimpleQueue[tuple[Pipe, Any]]) -> Iterator[Pipe]:
    with _interrupts_ignored():
        process = Popen(worker_command("solve-pool"), stdin=PIPE, stdout=PIPE)
    with process:
        pipe = cast(Pipe, process.stdin)
        reader = _listen(cast(Pipe, process.stdout), lambda answer: answers.put((pipe, answer)))
        try:
            _send(work, pipe)
            yield pipe
        finally:
            process.kill()
            reader.join()


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """Ctrl+C reaches every process, and is for the parent. A child inherits the ignoring."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def serve() -> None:
    """The other end of `_worker`."""
    requests: SimpleQueue[Any] = SimpleQueue()
    is_orphan = Event()

    def receive(request: object) -> None:
        if request is None:
            is_orphan.set()
        requests.put(request)

    # Not sys.stdin itself, which Python cannot close at exit while a thread reads it.
    _listen(BufferedReader(FileIO(sys.stdin.fileno(), closefd=False)), receive)
    work = requests.get()
    while not is_orphan.is_set() and (number := requests.get()) is not None:
        _send({number: work(number, is_orphan.is_set)}, sys.stdout.buffer)


def _send(message: object, pipe: Pipe) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _listen(pipe: Pipe, receive: Callable[[Any], None]) -> Thread:
    """Hand over each message as it comes, and None when the pipe ends."""

    def read() -> None:
        try:
            with suppress(EOFError, OSError, pickle.UnpicklingError):
                while True:
                    receive(pickle.load(pipe))
        finally:
            receive(None)

    reader = Thread(target=read, daemon=True)
    reader.start()
    return reader
