"""Four quiet sounds, and the thread that plays them."""

import os
import sys
import wave
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from io import BytesIO
from queue import Empty, SimpleQueue
from threading import Thread

from solitaire_qt.play.session import Change, Session
from solitaire_qt.ui.assets import resource

_RATE, _SAMPLE_BYTES = 22050, 2  # of every file, in one channel
_BUFFER_MS = 30
_REST_SECONDS = 3  # longer than any sound; a running device costs time even when silent


class Sounds:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._speaker: Speaker | None = None

    def set_on(self, is_on: bool) -> None:
        if is_on and not self._speaker:
            self._speaker = Speaker()
        elif self._speaker and not is_on:
            self._speaker.close()
            self._speaker = None

    def on_pick(self) -> None:
        self._play("pick")

    def on_change(self, change: Change) -> None:
        if change is Change.DEALT:
            self._play("deal")
        elif change.is_move:
            self._play("win" if self._session.position.is_won else "drop")

    def _play(self, name: str) -> None:
        if self._speaker:
            self._speaker.play(name)


class Speaker:
    """Plays on a thread, since opening a device can take a while. A new sound cuts off the last.

    The device is opened anew after each silence, so one that is plugged in late is found.
    """

    def __init__(self) -> None:
        self._wanted: SimpleQueue[str] = SimpleQueue()
        self._playing = BytesIO()
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()

    def play(self, name: str) -> None:
        self._wanted.put(name)

    def close(self) -> None:
        self._wanted.put("")
        self._thread.join(timeout=1)

    def _serve(self) -> None:
        while name := self._wanted.get():
            with suppress(Empty), self._open_device():
                while name:
                    self._playing = BytesIO(_samples(name))
                    name = self._wanted.get(timeout=_REST_SECONDS)
                return

    @contextmanager
    def _open_device(self) -> Iterator[None]:
        """With no device, it is silent."""
        import miniaudio  # type: ignore[import-untyped]  # slow to load, and most play in silence

        with ExitStack() as stack:
            with suppress(miniaudio.MiniaudioError, OSError), _alsa_hushed():
                device = miniaudio.PlaybackDevice(
                    nchannels=1,
                    sample_rate=_RATE,
                    buffersize_msec=_BUFFER_MS,
                    app_name="Solitaire Qt",
                )
                stack.callback(device.close)
                next(stream := self._stream())
                device.start(stream)
            yield

    def _stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self._playing.read(frames * _SAMPLE_BYTES)


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """Where there is no sound card, ALSA prints dozens of lines about it."""
    with ExitStack() as stack:
        if sys.platform == "linux":
            errors, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
            for descriptor in (errors, nowhere):
                stack.callback(os.close, descriptor)
            os.dup2(nowhere, 2)
            stack.callback(os.dup2, errors, 2)
        yield


@cache
def _samples(name: str) -> bytes:
    with wave.open(str(resource("sounds", f"{name}.wav"))) as file:
        return bytes(file.readframes(file.getnframes()))
