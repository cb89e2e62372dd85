"""The requests that wait for the worker, the most urgent first. Nothing here blocks."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import Any, NamedTuple

from solitaire_qt.coach.worker.requests import (
    HEARTBEAT,
    Reply,
    Request,
    Rest,
    decode_reply,
    encode_request,
)

_MOST_DEATHS = 3  # of workers on one request, before it is given up


class Priority(IntEnum):
    """How urgent a request is, the most urgent first. It interrupts any that is less so."""

    WANTED_DEAL = auto()
    GUIDE = auto()
    PUZZLE = auto()
    HINT = auto()
    PAST_GAME = auto()
    ANALYSIS = auto()
    REVIEW = auto()
    VERDICT = auto()
    GRADE_AND_PAR = auto()
    LEFT_DEAL = auto()
    ODDS = auto()
    NEXT_DEAL = auto()
    BACKGROUND = auto()


class _Waiting(NamedTuple):
    request: Request[Any]
    on_reply: Callable[[Any], object]
    on_failure: Callable[[], object]


class Channel:
    """One part's place in the queue. It holds at most one request."""

    def __init__(self, queue: "RequestQueue", priority: Priority) -> None:
        self.priority = priority
        self._queue = queue

    @property
    def is_waiting(self) -> bool:
        return self in self._queue._waiting

    def ask(
        self,
        request: Request[Reply],
        on_reply: Callable[[Reply], object],
        on_failure: Callable[[], object] = lambda: None,
    ) -> None:
        """Replace this channel's request. `on_failure` is called if no worker lives to answer."""
        self._queue._waiting[self] = _Waiting(request, on_reply, on_failure)
        self._queue._send_most_urgent()

    def cancel(self) -> None:
        if self._queue._waiting.pop(self, None):
            self._queue._send_most_urgent()


class RequestQueue:
    """Sends one request at a time. One that is interrupted is sent again later."""

    def __init__(self, send: Callable[[bytes], None]) -> None:
        self.awaits_reply = False
        self._send = send
        self._waiting: dict[Channel, _Waiting] = {}
        self._running: Request[Any] | None = None
        self._number = 0  # of the last request sent; a reply to an earlier one is stale
        self._deaths = 0
        self._is_paused = False

    @property
    def is_idle(self) -> bool:
        return not self._waiting

    def channel(self, priority: Priority) -> Channel:
        return Channel(self, priority)

    def set_paused(self, is_paused: bool) -> None:
        """Pause or go on. While paused, the worker rests and the requests wait."""
        self._is_paused = is_paused
        self._send_most_urgent()

    def receive(self, line: bytes) -> None:
        """Take a line of the worker's output."""
        if line == HEARTBEAT:
            return
        number, data = decode_reply(line)
        if number == self._number:
            if done := self._take_running():
                done.on_reply(done.request.read_reply(data))
            self._send_most_urgent()

    def note_death(self) -> None:
        """Record that the worker has died, and ask again unless the request keeps killing it."""
        self._deaths += self._running is not None
        if self._deaths < _MOST_DEATHS:
            self._running, self.awaits_reply = None, False
        elif failed := self._take_running():
            failed.on_failure()
        self._send_most_urgent()

    def _most_urgent(self) -> Channel | None:
        if self._is_paused:
            return None
        return min(self._waiting, key=lambda channel: channel.priority, default=None)

    def _send_most_urgent(self) -> None:
        channel = self._most_urgent()
        request = self._waiting[channel].request if channel else None
        if request != self._running:
            self._running, self.awaits_reply = request, True
            self._number += 1
            self._send(encode_request(self._number, request or Rest()))

    def _take_running(self) -> _Waiting | None:
        self._running, self.awaits_reply, self._deaths = None, False, 0
        channel = self._most_urgent()
        return self._waiting.pop(channel) if channel else None
