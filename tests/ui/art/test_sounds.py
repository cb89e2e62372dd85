import wave

import miniaudio
import pytest

from solitaire_qt.ui.art import sounds
from solitaire_qt.ui.assets import resource
from support.boards import ALMOST_WON
from support.player import wait_until


@pytest.fixture
def heard(monkeypatch):
    played = []
    monkeypatch.setattr(sounds.Speaker, "_serve", lambda self: None)
    monkeypatch.setattr(sounds.Speaker, "play", lambda self, name: played.append(name))
    return played


def play_a_little(player):
    player.make("1a")
    player.keys("Ctrl+N")
    player.make("1a")


def test_sounds_are_off_until_asked_for(launch, heard):
    play_a_little(launch(board=ALMOST_WON))
    assert heard == []


def test_each_event_has_its_sound(launch, heard):
    play_a_little(launch(board=ALMOST_WON, sounds=True))
    assert heard == ["pick", "win", "deal", "pick", "drop"]


def test_a_sound_reaches_the_device_whole_and_the_device_then_rests(qapp, monkeypatch):
    devices, sent = [], bytearray()

    class Device(miniaudio.PlaybackDevice):
        def __init__(self, **settings):
            super().__init__(**settings, backends=[miniaudio.Backend.NULL])
            devices.append(self)

        def start(self, stream):
            def tapped():
                frames = yield b""
                while True:
                    sent.extend(samples := stream.send(frames))
                    frames = yield samples

            next(tap := tapped())
            super().start(tap)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Device)
    monkeypatch.setattr(sounds, "_REST_SECONDS", 0.8)
    with wave.open(str(resource("sounds", "pick.wav"))) as file:
        samples = file.readframes(file.getnframes())
    playing = sounds.Speaker()
    playing.play("pick")
    wait_until(lambda: sent == samples)
    wait_until(lambda: not devices[0].running)
    playing.close()


def test_a_device_that_comes_late_is_used(qapp, monkeypatch):
    attempts = []

    def open_device(null_device=miniaudio.PlaybackDevice, **settings):
        attempts.append(None)
        if len(attempts) == 1:
            raise miniaudio.MiniaudioError("failed to init device")
        attempts[-1] = null_device(**settings, backends=[miniaudio.Backend.NULL])
        return attempts[-1]

    monkeypatch.setattr(miniaudio, "PlaybackDevice", open_device)
    monkeypatch.setattr(sounds, "_REST_SECONDS", 0)
    speaker = sounds.Speaker()
    wait_until(lambda: speaker.play("pick") or any(attempts))
    speaker.close()


def test_with_no_device_the_game_is_silent_and_says_nothing(launch, monkeypatch):
    def refuse(**settings):
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", refuse)
    player = launch(board=ALMOST_WON, sounds=True)
    play_a_little(player)
    assert (player.message, player.dialog, player.game.cursor) == ("", None, 1)
