"""Mixes the sounds and plays them, in a process of its own.

In the window's process, sound would crackle whenever rendering held the GIL, and a sound driver
could print complaints, hang or crash. This module does not load Qt.
"""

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

from boardgames.core.package import ASSETS
from boardgames.core.processes import follow_parent
from boardgames.ui.sound.cues import Cue

SOUNDS = ASSETS / "sounds"
RATE = 32_000
FULL_SCALE = 2**15 - 1
_MAX_VOICES = 6
_STALL_SECONDS = 3
_PERIOD_MS = 15
_IDLE_SECONDS = 30
"""After so long a silence the device is closed, so that the sound card may sleep."""
_MAX_DELAY_SECONDS = 0.6
"""A later sound is dropped, because nobody would know what it was for."""
_BACKENDS = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")


def read(file: Path) -> "array[int]":
    with wave.open(str(file)) as sound:
        return array("h", sound.readframes(sound.getnframes()))


def takes(cue: Cue) -> list[Path]:
    return sorted(SOUNDS.glob(f"{cue.value}-[0-9].wav"))


class Mixer:
    """Adds up sounds into 16-bit mono samples. `add` may run while the device's thread reads."""

    def __init__(self) -> None:
        self._takes = {cue: cycle(map(read, takes(cue))) for cue in Cue}
        self._voices: deque[Iterator[float]] = deque()
        self._read_at = time.monotonic()

    @property
    def is_stalled(self) -> bool:
        """True if the device has stopped reading, which may be the only sign that it has gone."""
        return time.monotonic() - self._read_at > _STALL_SECONDS

    def add(self, cue: Cue, gain: float) -> None:
        if len(self._voices) < _MAX_VOICES:  # Cutting an older sound short would click.
            self._voices.append(map(gain.__mul__, next(self._takes[cue], ())))

    def mix(self, frames: int) -> "array[int]":
        """Return the next samples. There are fewer, or none, when the sounds end."""
        parts, self._read_at = [], time.monotonic()
        for voice in self._voices.copy():
            parts.append(part := list(islice(voice, frames)))
            if len(part) < frames:
                self._voices.remove(voice)
        sums = map(sum, zip_longest(*parts, fillvalue=0))
        return array("h", (max(-FULL_SCALE, min(round(total), FULL_SCALE)) for total in sums))

    def stream(self) -> Generator["array[int]", int, None]:
        """Yield as many frames as are sent in, which is how miniaudio reads."""
        frames = 0
        while True:
            frames = yield self.mix(frames)


class Request(NamedTuple):
    cue: Cue
    gain: float
    made_at: float


class Receiver(Protocol):
    def poll(self, timeout: float | None, /) -> bool: ...

    def recv(self) -> Request: ...


def serve(receiver: Receiver) -> None:
    """Run the process that plays."""
    follow_parent()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # ALSA lists every card that it did not find.
    # Otherwise miniaudio loads numpy, which costs memory and is never used.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    with suppress(EOFError, OSError):
        play_requests(receiver)


def play_requests(receiver: Receiver) -> None:
    """Play until the window closes the pipe. If there is no device at the start, return at once."""
    mixer = Mixer()
    if (device := open_device(mixer)) is None:
        return
    try:
        while True:
            if not receiver.poll(_IDLE_SECONDS):
                _close(device)
                device = None
            request = receiver.recv()
            if _is_late(request):
                continue
            if device is None or not device.running or mixer.is_stalled:
                _close(device)
                device = open_device(mixer := Mixer())
            mixer.add(request.cue, request.gain)
    finally:
        _close(device)


def open_device(mixer: Mixer) -> Any:
    """Start the system's default device on the mixer's samples. Return None if that fails."""
    try:
        # Only the sound's own process loads it, and the app also runs without it.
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
    return time.monotonic() - request.made_at > _MAX_DELAY_SECONDS


def _close(device: Any) -> None:
    if device is not None:
        device.close()
