"""Adds up the sounds that are playing, into 16-bit mono samples."""

import os
import sys
import time
import wave
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import cycle, islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from boardgames.bots.processes import follow_parent
from boardgames.core.package import ASSETS
from boardgames.ui.sound.cues import Cue

SOUNDS = ASSETS / "sounds"
RATE = 32_000
FULL_SCALE = 2**15 - 1
_MOST_VOICES = 6
_PATIENCE = 3  # seconds


def read(file: Path) -> "array[int]":
    with wave.open(str(file)) as sound:
        return array("h", sound.readframes(sound.getnframes()))


def takes(cue: Cue) -> list[Path]:
    return sorted(SOUNDS.glob(f"{cue.value}-[0-9].wav"))


class Mixer:
    """`add` may be called while the device's thread reads."""

    def __init__(self) -> None:
        self._takes = {cue: cycle(map(read, takes(cue))) for cue in Cue}
        self._voices: deque[Iterator[float]] = deque()
        self._read_at = time.monotonic()

    @property
    def is_forsaken(self) -> bool:
        """A device that has gone does not always say so; it just stops reading."""
        return time.monotonic() - self._read_at > _PATIENCE

    def add(self, cue: Cue, gain: float) -> None:
        if len(self._voices) < _MOST_VOICES:  # to cut an older one short would click
            self._voices.append(map(gain.__mul__, next(self._takes[cue], ())))

    def mix(self, frames: int) -> "array[int]":
        """The next samples; fewer, or none, as the sounds end."""
        parts, self._read_at = [], time.monotonic()
        for voice in self._voices.copy():
            parts.append(part := list(islice(voice, frames)))
            if len(part) < frames:
                self._voices.remove(voice)
        sums = map(sum, zip_longest(*parts, fillvalue=0))
        return array("h", (max(-FULL_SCALE, min(round(total), FULL_SCALE)) for total in sums))

    def stream(self) -> Generator["array[int]", int, None]:
        """As miniaudio wants it: sent a number of frames, it yields them."""
        frames = 0
        while True:
            frames = yield self.mix(frames)


_PERIOD_MS = 15
_IDLE = 30  # seconds, after which the sound card may sleep
_TOO_LATE = 0.6  # seconds; by then nobody knows what the sound was for
_BACKENDS = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")


class Request(NamedTuple):
    cue: Cue
    gain: float
    made_at: float


class Inlet(Protocol):
    def poll(self, timeout: float | None, /) -> bool: ...

    def recv(self) -> Request: ...


def serve(inlet: Inlet) -> None:
    follow_parent()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # ALSA lists every card that it did not find
    sys.modules["numpy"] = None  # type: ignore[assignment]  # miniaudio would load it for nothing
    with suppress(EOFError, OSError):
        play_requests(inlet)


def play_requests(inlet: Inlet) -> None:
    """Until the window closes its end. With no device to begin with, it returns at once."""
    mixer = Mixer()
    if (device := open_device(mixer)) is None:
        return
    try:
        while True:
            if not inlet.poll(_IDLE):
                _close(device)
                device = None
            request = inlet.recv()
            if _is_late(request):
                continue
            if device is None or not device.running or mixer.is_forsaken:  # asleep or unplugged
                _close(device)
                device = open_device(mixer := Mixer())
            mixer.add(request.cue, request.gain)
    finally:
        _close(device)


def open_device(mixer: Mixer) -> Any:
    """The system's default device, playing what the mixer holds, or None."""
    try:
        import miniaudio
    except ImportError:
        return None
    try:
        device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MS,
            backends=[miniaudio.Backend[name] for name in _BACKENDS],
            app_name="Boardgames",
        )
        next(stream := mixer.stream())
        device.start(stream)
    except miniaudio.MiniaudioError:
        return None
    return device


def _is_late(request: Request) -> bool:
    return time.monotonic() - request.made_at > _TOO_LATE


def _close(device: Any) -> None:
    if device is not None:
        device.close()
